"""The guide's pages are plain fragments, and what each picture's caption says is so."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from aces_up.analysis.coach import advise
from aces_up.analysis.coach.table import table_of
from aces_up.analysis.habits import (
    ACE_POINTS,
    CARD_POINTS,
    HABITS,
    STUBBORN_POINTS,
    WAY_POINTS,
    count,
    preferred_moves,
    stubborn_cards,
)
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.app.wording import habits as wording
from aces_up.engine.cards import card_names, is_ace, parse_cards
from aces_up.engine.levels import FINALE
from aces_up.engine.moves import DEAL, Move, parse_move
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
LAST_CARDS = "JC 9D 3S QS"
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


def shown(name, **more):
    return position_of(FIGURES[name][0].get("data-picture"), **more)


def marked(name):
    return FIGURES[name][0].get("data-mark", "").split()


def discards(position, move):
    flights = []
    play(position, parse_move(move), b"", flights)
    return [card_names((f.card, f.beater)) for f in flights if f.beater is not None]


def words(element):
    return " ".join("".join(element.itertext()).split())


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
        assert set(marked(name)) <= {*card_names(cards), "-"}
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


def test_the_guide_has_each_habits_name_lesson_and_picture_in_order():
    blocks = list(PAGES["strategy"])[1:]
    for index, habit in enumerate(HABITS):
        heading, lesson, figure = blocks[3 * index : 3 * index + 3]
        assert (words(heading), words(lesson)) == (wording.name(habit), wording.lesson(habit))
        assert wording.lesson(habit).count(".") == 2
        assert figure is FIGURES[habit]
        drawn = figure[0].get("data-picture").split()
        starred = " ".join(word + "*" * (word in marked(habit)) for word in drawn)
        assert starred == wording.picture(habit)


def test_the_guide_takes_three_minutes():
    assert len(words(PAGES["strategy"]).split()) <= 480


@pytest.mark.parametrize("habit", HABITS)
def test_a_pictures_move_is_preferred_because_of_its_habit(habit):
    position = shown(habit, stock=LAST_CARDS if habit == "last" else None)
    assert not position.beaten()
    tops = [card_names(column[-1:]) for column in position.columns]
    sources = [tops.index([card]) for card in marked(habit) if card != "-"]
    move = Move(*sources, *position.gaps()) if sources else DEAL
    assert advise(position).move == move

    learnt = HABITS[: HABITS.index(habit) + 1]
    for known in (learnt, HABITS):
        assert finish(preferred_moves(position, known)) == [move]
        without = finish(preferred_moves(position, set(known) - {habit}))
        # A player who does not even count cards finds every move alike.
        assert len(without) > 1 if habit == "cards" else move not in without


def test_what_the_habits_captions_say_is_cleared():
    assert discards(shown("cards"), "2-3") == [["8H", "JH"]]
    assert advance(shown("cards"), parse_move("2-3")).gaps()
    assert discards(shown("ace"), "2-3") == [["8C", "JC"]]
    stubborn = shown("stubborn")
    assert card_names(stubborn_cards(table_of(stubborn), stubborn.unseen)) == ["KC"]
    assert discards(stubborn, "2-3") == [["KC", "AC"]]
    assert len(discards(stubborn, "4-3")) == 2
    assert all(is_ace(column[0]) for column in advance(shown("way"), parse_move("2-3")).columns)


def test_the_last_deal_worked_out():
    position = shown("last", stock=LAST_CARDS)
    assert (count(position).last, count(advance(position, parse_move("4-2"))).last) == (0, 6)
    assert "J♣, 9♦, 3♠ and Q♠" in words(FIGURES["last"])
    assert "6 orders of 24" in words(FIGURES["last"])


def test_the_points_and_the_worked_sum_are_the_counts():
    points = [int(item[0].text) for item in PAGES["strategy"].iter("li")]
    assert points == [CARD_POINTS, ACE_POINTS, STUBBORN_POINTS, WAY_POINTS]
    assert f"worth {NUMBERS[ACE_POINTS]} discards" in wording.lesson("ace")
    assert f"worth {NUMBERS[CARD_POINTS + STUBBORN_POINTS]} ordinary" in wording.lesson("stubborn")
    ace, five = (count(advance(shown("ace"), parse_move(move))) for move in ("1-3", "2-3"))
    assert (
        f"the A♠ leaves {ace.cards} cards: {ace.points} points. Moving the 5♥ leaves "
        f"{five.cards} cards, plus {five.ace} for the ace: {five.points} points."
    ) in words(PAGES["strategy"])


@pytest.mark.parametrize("page", ["faq", "strategy"])
def test_the_finale_has_its_true_length(page):
    assert f"last {FINALE} cards turn face up" in words(PAGES[page])


@pytest.mark.parametrize("number", range(1, 6))
def test_five_columns_are_won_even_by_casual_play(number):
    assert finish(autoplay(RULE_SETS["five"], numbered_deck(number), "casual")).won
