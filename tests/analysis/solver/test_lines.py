import pytest

from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.solver.lines import tidy
from aces_up.analysis.work import finish
from aces_up.engine.cards import parse_cards
from aces_up.engine.errors import IllegalMoveError
from aces_up.engine.moves import parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.naive import follow


def does_as_well(start, moves, deck, score, shifts):
    try:
        end, used = follow(start, moves, deck)
    except IllegalMoveError:
        return False
    return end.score >= score and not end.unseen and used <= shifts


def assert_needs_every_move(start, moves, deck):
    end, shifts = follow(start, moves, deck)
    for index in range(len(moves)):
        assert not does_as_well(start, moves[:index] + moves[index + 1 :], deck, end.score, shifts)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_no_move_of_a_winning_line_can_be_left_out(rules):
    for number in (25, 58) if rules.only_aces_fill_gaps else (2, 4, 11):
        deck = numbered_deck(number)
        start = opening(rules, deck)
        solution = finish(solve(start, stock_of(start, deck), budget=400_000))
        assert solution.winnable
        assert_needs_every_move(start, solution.moves, deck)


@pytest.mark.parametrize("number", [3, 5, 7])
def test_no_move_of_a_best_line_can_be_left_out(number):
    deck = numbered_deck(number)
    start = opening(CLASSIC, deck)
    assert_needs_every_move(start, finish(best_score(start, deck[4:])).moves, deck)


@pytest.mark.parametrize(
    ("wandering", "straight"),
    [
        ("2-3 3-2 1-4", "1-4"),
        ("2-3 1-4", "1-4"),
        ("2-3 3-4 1-3", "1-3"),
        ("1-4", "1-4"),
    ],
)
def test_detours_are_straightened(wandering, straight):
    start = Position(CLASSIC, (parse_cards("2H AH"), parse_cards("AC"), b"", b""), b"", 0, 0)
    assert finish(tidy(start, b"", parse_moves(wandering))) == parse_moves(straight)


def test_two_moves_of_one_card_become_one():
    columns = (parse_cards("2H AH"), parse_cards("AC"), parse_cards("AS"), b"")
    start = Position(RULE_SETS["reserve"], columns, b"", 0, 0)
    assert finish(tidy(start, b"", parse_moves("1-r r-4"))) == parse_moves("1-4")
