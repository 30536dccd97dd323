"""The recorded verdicts: a sample, and under `--full` all of them."""

import pytest

from aces_up.analysis.solver import THOROUGH, best_score, solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import RULE_SETS
from tests.naive import follow, known_verdicts

CLASSIC = known_verdicts("verdicts.csv")
VARIANTS = known_verdicts("variant-verdicts.csv")
SLOW = {("free", 16), ("free", 17)}


def solved(name, number, **options):
    """The solution, whose line has been played through the engine."""
    deck = numbered_deck(number)
    start = opening(RULE_SETS[name], deck)
    solution = finish(solve(start, stock_of(start, deck), **options))
    end, shifts = follow(start, solution.moves, deck)
    assert end.is_won() == bool(solution.winnable)
    return solution, shifts


def some_and_all(some):
    every = pytest.param(list(CLASSIC), id="all", marks=pytest.mark.full)
    return pytest.mark.parametrize("numbers", [pytest.param(some, id="some"), every])


@some_and_all(range(1, 41))
def test_classic(numbers):
    for number in numbers:
        row = CLASSIC[number]
        solution, shifts = solved("classic", number)
        assert solution.winnable is (row["winnable"] == "1"), number
        needs_shift = solution.winnable and row["winnable_without_lone_moves"] == "0"
        assert solution.needs_shift is bool(shifts) is needs_shift, number
        plain, _ = solved("classic", number, shifts=False)
        assert plain.winnable is (row["winnable_without_lone_moves"] == "1"), number


@some_and_all(range(2, 27))
def test_best_score(numbers):
    for number in numbers:
        deck = numbered_deck(number)
        start = opening(RULE_SETS["classic"], deck)
        best = finish(best_score(start, stock_of(start, deck)))
        assert best.exact, number
        assert best.score == follow(start, best.moves, deck)[0].score, number
        assert best.score == int(CLASSIC[number]["best_score"]), number


def test_manual_has_the_classic_verdicts():
    for number in range(2, 25):
        assert solved("manual", number)[0].winnable is (CLASSIC[number]["winnable"] == "1")


@some_and_all(range(1, 301))
def test_aces_only(numbers):
    for number in numbers:
        known = CLASSIC[number]["winnable_aces_only"] == "1"
        assert solved("aces-only", number)[0].winnable is known, number


@pytest.mark.parametrize("name", ["free", "reserve", "five", "russian", "fortunes"])
@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.full)])
def test_variants(name, whole):
    known = [number for number, row in VARIANTS.items() if row[name]]
    sample = [number for number in known[:12] if (name, number) not in SLOW]
    for number in known if whole else sample:
        solution, _ = solved(name, number, budget=THOROUGH)
        assert solution.winnable is (VARIANTS[number][name] == "1"), number
