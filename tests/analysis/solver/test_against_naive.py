"""The solver has its own form of the rules. These tests hold it equal to the engine's."""

from dataclasses import dataclass

import pytest

from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.solver.four import FourMover
from aces_up.analysis.work import finish
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import RULE_SETS, Rules
from tests.naive import MIXES, can_win, follow, reachable, small_deck, wander

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def check(position, deck):
    """Compare every answer with the naive search's, and return whether the position is won."""
    stock = stock_of(position, deck)
    everything = reachable(position, deck)
    winnable = any(end.is_won() for end in everything)
    plainly = winnable and can_win(position, deck, shifts=False)

    solution = finish(solve(position, stock))
    assert solution.winnable is winnable
    assert solution.needs_shift is (winnable and not plainly)
    end, shifts = follow(position, solution.moves, deck)
    assert end.is_won() is winnable
    assert bool(shifts) is solution.needs_shift

    plain = finish(solve(position, stock, shifts=False))
    end, shifts = follow(position, plain.moves, deck)
    assert (plain.winnable, end.is_won(), shifts) == (plainly, plainly, 0)

    best = finish(best_score(position, stock))
    end, _ = follow(position, best.moves, deck)
    assert best.exact
    assert best.score == end.score == max(end.score for end in everything)
    assert not end.unseen
    return winnable


def is_roomy(rules):
    """Whether there are so many moves that the naive search needs smaller games."""
    return rules.has_cell or rules.deal_while_beaten or rules.moves_runs or rules.columns > 4


def check_openings(rules, seeds, sizes):
    decks = [small_deck(seed, sizes[seed % len(sizes)]) for seed in seeds]
    return {check(opening(rules, deck), deck) for deck in decks}


def check_endings(rules, seeds, size, stock_size):
    verdicts = set()
    for seed in seeds:
        deck = small_deck(seed, size)
        verdicts.add(check(wander(rules, deck, seed, stock_size)[1], deck))
    return verdicts


@every_rule_set
def test_openings_of_small_decks(rules):
    sizes = (8, 9, 7) if is_roomy(rules) else (12, 8, 12, 11, 12)
    assert check_openings(rules, range(15), sizes) == {True, False}


@every_rule_set
def test_positions_reached_by_random_play(rules):
    size, stock_size = (12, 3) if is_roomy(rules) else (16, 8)
    assert check_endings(rules, range(100, 130), size, stock_size) == {True, False}


@every_rule_set
@pytest.mark.parametrize("size", [4, 5])
def test_decks_that_barely_fill_the_table(rules, size):
    assert check_openings(rules, range(10), (size,)) == {True, False}


@pytest.mark.full
@every_rule_set
def test_many_larger_games(rules):
    sizes, size, stock_size = ((12, 11), 16, 6) if is_roomy(rules) else ((16, 12, 15), 24, 12)
    assert check_openings(rules, range(1000, 1060), sizes) == {True, False}
    assert check_endings(rules, range(2000, 2150), size, stock_size) == {True, False}


@pytest.mark.parametrize(
    "mixes",
    [
        pytest.param([rules for rules in MIXES if rules.columns == 3], id="three columns"),
        pytest.param(MIXES, id="all", marks=pytest.mark.full),
    ],
)
def test_every_mix_of_the_known_fields(mixes):
    for rules in mixes:
        if rules.auto_discard or not rules.has_cell:
            check_openings(rules, range(4), (6,))


def test_the_unrolled_moves_are_not_used_with_a_new_field():
    @dataclass(frozen=True)
    class Wider(Rules):
        kings_high: bool = False

    assert FourMover.can_play(Wider("plain"))
    assert not FourMover.can_play(Wider("kings", kings_high=True))
