import doctest
from pathlib import Path

import pytest

import aces_up
from aces_up import Game, IllegalMoveError, NotationError
from tests.decks import SPREAD_BY_HAND, UNWINNABLE, WINNABLE


def test_the_public_names_stay():
    assert set(aces_up.__all__) >= {
        *("AcesUpError", "IllegalMoveError", "NotationError"),
        *("Game", "RULE_SETS", "Verdict", "deal"),
    }


def test_the_documented_example_runs():
    page = Path(__file__).parents[1] / "docs/python.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("deal", ["617", "6-17", aces_up.deal(617), " ".join(aces_up.deal(617))])
def test_a_game_starts_from_a_number_or_from_cards(deal):
    assert Game(deal).columns == Game(617).columns == [[], ["AD"], ["5C"], ["3S"]]


def test_undo_redo_and_restart():
    game = Game(617)
    assert not game.undo()
    game.play("deal")
    dealt = game.columns
    assert game.undo()
    assert game.redo()
    assert (game.columns, game.moves, game.redo()) == (dealt, ["deal"], False)
    game.restart()
    game.play("2-1")
    assert (game.moves, game.redo()) == (["2-1"], False)


def test_malformed_and_illegal_moves_are_different_errors():
    game = Game(617)
    with pytest.raises(NotationError):
        game.play("jump")
    with pytest.raises(IllegalMoveError):
        game.play("2-3")
    assert game.moves == []


def test_the_solver_gives_a_line_that_wins():
    game = Game(WINNABLE)
    for move in game.solve().moves:
        game.play(move)
    assert (game.status, game.score, game.hint(), game.legal_moves()) == ("won", 48, None, [])
    assert Game(UNWINNABLE).solve() == (False, [])


def test_the_aces_may_be_spread_by_hand_after_a_win():
    number, log = SPREAD_BY_HAND
    game, (*win, spread) = Game(number), log.split()
    for move in [*win, spread]:
        game.play(move)
    assert (game.status, game.moves, game.redo()) == ("won", win, False)
    for move in (spread, "deal"):
        with pytest.raises(IllegalMoveError, match="already won"):
            game.play(move)
    assert game.undo()
    game.play(win[-1])
    game.play(spread)
