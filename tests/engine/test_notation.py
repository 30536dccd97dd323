from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aces_up.engine.cards import ALL_CARDS, card_names, parse_deck
from aces_up.engine.errors import NotationError
from aces_up.engine.moves import move_names, parse_moves
from aces_up.engine.numbering import LAST_DEAL, numbered_deck, parse_deal_number
from aces_up.engine.rules import Rules, parse_rules
from tests.decks import seeded

DEALS = (Path(__file__).parents[1] / "data/numbered-deals.txt").read_text().splitlines()
DECK = DEALS[0].split(maxsplit=1)[1]


@pytest.mark.parametrize("line", DEALS, ids=lambda line: line.split()[0])
def test_numbered_deals_are_those_of_pysolfc(line):
    number, *cards = line.split()
    assert card_names(numbered_deck(int(number))) == cards


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(NotationError, match=r"from 1 to 9{20}"):
        numbered_deck(number)


@pytest.mark.parametrize("text", ["1234567", " 1 234 567\n", "1-234-567", "#1,234,567", "01234567"])
def test_a_deal_number_may_be_grouped(text):
    assert parse_deal_number(text) == 1234567


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "1e3", "abc", "1" * 21, "9" * 5000, "²"])
def test_what_is_not_a_deal_number(text):
    with pytest.raises(NotationError, match="deal numbers run from"):
        parse_deal_number(text)


@pytest.mark.parametrize(
    "text",
    [
        DECK.lower(),
        DECK.replace(" ", ""),
        DECK.replace("T", "10"),
        DECK.replace("T", "10").replace(" ", ""),
        "\ufeff" + DECK.replace(" ", ",\r\n"),
        DECK.replace("S", "♠\ufe0f").replace("H", "♥").replace("D", "♦").replace("C", "♣"),
        DECK.replace("H", "❤\ufe0f"),
        str(DECK.split()),
    ],
)
def test_a_deck_may_be_written_in_the_usual_ways(text):
    assert card_names(parse_deck(text)) == DECK.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECK[:-3], "has 51"),
        (DECK.replace("6H", "JD"), "repeats JD and lacks 6H"),
        (DECK.replace("6H", "6X"), "“6X” is not a card"),
    ],
)
def test_a_bad_deck_names_its_problem(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_deck(text)


def test_moves_may_be_written_in_the_usual_ways():
    moves = parse_moves(" DEAL, X2\n2 - 4,2\u2013r R-4 2-4/3 2-4/1,")
    assert move_names(moves) == ["deal", "x2", "2-4", "2-r", "r-4", "2-4/3", "2-4"]


@pytest.mark.parametrize("text", ['["deal", "2-4"]', "['deal', '2-4']", "[deal, 2-4]"])
def test_moves_may_be_a_list(text):
    assert move_names(parse_moves(text)) == ["deal", "2-4"]


def test_a_bad_move_is_reported_by_number():
    with pytest.raises(NotationError, match="move 2: “2>4” is not a move"):
        parse_moves("deal 2>4")


def test_rule_sets_are_found_in_any_case():
    assert parse_rules(" Aces Only ").name == "aces-only"
    with pytest.raises(NotationError, match="choose classic, manual"):
        parse_rules("spider")


def test_a_cell_cannot_go_with_gaps_for_aces_only():
    with pytest.raises(ValueError, match="a cell cannot go with"):
        Rules("both", has_cell=True, only_aces_fill_gaps=True)


@seeded
@given(st.permutations(ALL_CARDS))
def test_decks_round_trip(cards):
    assert parse_deck("".join(card_names(cards))) == bytes(cards)


@seeded
@given(st.integers(0, len(DECK)), st.integers(0, 6), st.text(max_size=4))
def test_a_damaged_deck_is_refused_or_is_a_whole_deck(start, length, noise):
    try:
        deck = parse_deck(DECK[:start] + noise + DECK[start + length :])
    except NotationError:
        return
    assert sorted(deck) == sorted(ALL_CARDS)
