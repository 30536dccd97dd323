"""A sample of the recorded verdicts. The `solver` benchmark checks all of them."""

import pytest

from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import RULE_SETS
from tests.naive import follow, known_verdicts

CLASSIC = known_verdicts("verdicts.csv")
VARIANTS = known_verdicts("variant-verdicts.csv")


def solved(name, number, **options):
    """The solution, whose line has been played through the engine."""
    deck = numbered_deck(number)
    start = opening(RULE_SETS[name], deck)
    solution = finish(solve(start, stock_of(start, deck), **options))
    end, shifts = follow(start, solution.moves, deck)
    assert end.is_won() == bool(solution.winnable)
    return solution, shifts


@pytest.mark.parametrize("number", range(1, 41))
def test_classic(number):
    row = CLASSIC[number]
    solution, shifts = solved("classic", number)
    assert solution.winnable is (row["winnable"] == "1")
    needs_shift = solution.winnable and row["winnable_without_lone_moves"] == "0"
    assert solution.needs_shift is bool(shifts) is needs_shift
    plain, _ = solved("classic", number, shifts=False)
    assert plain.winnable is (row["winnable_without_lone_moves"] == "1")


@pytest.mark.parametrize("number", range(2, 27))
def test_best_score(number):
    deck = numbered_deck(number)
    start = opening(RULE_SETS["classic"], deck)
    best = finish(best_score(start, stock_of(start, deck)))
    assert best.exact
    assert best.score == follow(start, best.moves, deck)[0].score
    assert best.score == int(CLASSIC[number]["best_score"])


def test_manual_has_the_classic_verdicts():
    for number in range(2, 25):
        assert solved("manual", number)[0].winnable is (CLASSIC[number]["winnable"] == "1")


def test_aces_only():
    for number in range(1, 301):
        known = CLASSIC[number]["winnable_aces_only"] == "1"
        assert solved("aces-only", number)[0].winnable is known


@pytest.mark.parametrize("name", ["free", "reserve", "five", "russian", "fortunes"])
def test_variants(name):
    for number in [number for number, row in VARIANTS.items() if row[name]][:12]:
        solution, _ = solved(name, number)
        assert solution.winnable is (VARIANTS[number][name] == "1"), number
