"""The guide's pages are plain fragments, and what each picture's caption says is so."""

import re
from itertools import permutations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from aces_up.analysis.coach import CERTAIN, advise, options
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.cards import card_names, is_ace, parse_cards
from aces_up.engine.moves import DEAL, parse_move
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, play, status
from aces_up.engine.rules import RULE_SETS
from tests.pictures import position_of

GUIDE = Path(__file__).parents[2] / "static" / "guide"
PAGES = {
    name: ElementTree.fromstring(f"<div>{(GUIDE / f'{name}.html').read_text('utf-8')}</div>")
    for name in ("rules", "faq", "strategy")
}
FIGURES = {
    figure.get("id").removeprefix("guide-"): figure
    for page in PAGES.values()
    for figure in page.iter("figure")
}


def shown(name, **more):
    return position_of(FIGURES[name][0].get("data-picture"), **more)


def marked(name):
    return FIGURES[name][0].get("data-mark", "").split()


def discards(position, move):
    flights = []
    play(position, parse_move(move), b"", flights)
    return [card_names((f.card, f.beater)) for f in flights if f.beater is not None]


def coach_moves(name, **more):
    """The card that the coach moves in the picture, which must be the marked one."""
    position = shown(name, **more)
    move = advise(position).move
    return card_names(position.columns[move.source][-1:]) if move != DEAL else []


def test_pages_are_fragments_without_script_or_style():
    for page in PAGES.values():
        for element in page.iter():
            assert element.tag not in {"head", "script", "style", "h1", "h2", "img", "a"}
            assert set(element.attrib) <= {"id", "class", "data-picture", "data-mark", "data-rules"}


def test_the_rules_cover_every_rule_set():
    assert [term.get("data-rules") for term in PAGES["rules"].iter("dt")] == list(RULE_SETS)


def test_every_picture_has_a_test_and_shows_the_cards_that_it_marks():
    tested = set(re.findall(r'shown\("([a-z-]+)"', Path(__file__).read_text("utf-8")))
    assert tested == set(FIGURES)
    for name, (picture, caption) in FIGURES.items():
        cards = parse_cards(picture.get("data-picture"))
        assert len(set(cards)) == len(cards)
        assert set(marked(name)) <= set(card_names(cards))
        assert caption.text.strip()


def test_what_is_beaten():
    for position, victims, beater in (
        (shown("beaten"), marked("beaten"), ["TC"]),
        (shown("aces-high"), marked("aces-high"), ["AD"]),
        (shown("colour"), [], []),
    ):
        assert card_names(position.columns[c][-1] for c in position.beaten()) == victims
        assert card_names(map(position.beater, position.beaten())) == beater


def test_a_gap_uncovers_a_card():
    assert discards(shown("gap"), "1-3") == [["9H", "QH"]]


def test_a_last_row_of_four_suits_loses():
    assert status(shown("last-row", stock="")) == "lost"


def test_using_the_gap_gives_it_back():
    position = shown("use-the-gap")
    assert discards(position, "1-3") == [["8D", "KD"]]
    assert advance(position, parse_move("1-3")).gaps()
    assert coach_moves("use-the-gap") == marked("use-the-gap")


def test_the_lower_card_is_the_better_move():
    position = shown("compare")
    assert discards(position, "1-3") == []
    assert discards(position, "2-3") == [["8H", "JH"]]
    assert parse_move("1-2") in advance(position, parse_move("2-3")).legal_moves()
    assert coach_moves("compare") == marked("compare")


def test_the_ace_moves_when_nothing_discards():
    position = shown("ace")
    assert discards(position, "1-3") == discards(position, "2-3") == []
    assert coach_moves("ace") == marked("ace")


def test_a_shift_chooses_the_card_for_the_gap():
    stock = "AC AD AH AS"
    position = shown("lone-card", stock=stock)
    shifted = advance(position, parse_move("1-2"))
    assert card_names(advance(position, DEAL, parse_cards(stock)).columns[0]) == ["KH", "AC"]
    assert card_names(advance(shifted, DEAL, parse_cards(stock)).columns[0]) == ["AC"]


def test_the_coach_keeps_a_way_to_a_gap():
    position = shown("way-to-a-gap")
    assert all(is_ace(column[0]) for column in advance(position, parse_move("2-3")).columns)
    assert advise(position).move == DEAL


def test_the_last_deal_worked_out():
    stock = "JC 9D 3S QS"
    position = shown("last-deal", stock=stock)
    chances = {str(option.move): option.chance for option in options(position)}
    assert (chances["deal"], chances["4-2"]) == (0, CERTAIN // 4)
    assert coach_moves("last-deal", stock=stock) == marked("last-deal")
    moved = advance(position, parse_move("4-2"))
    orders = map(bytes, permutations(parse_cards(stock)))
    assert sum(advance(moved, DEAL, order).is_won() for order in orders) == 6


@pytest.mark.parametrize("number", range(1, 6))
def test_five_columns_are_won_even_by_casual_play(number):
    assert finish(autoplay(RULE_SETS["five"], numbered_deck(number), "casual")).won
