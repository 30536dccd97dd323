"""The solver's speed beside a plain search, and how many deals can be won."""

import time

from aces_up.analysis.solver import DEFAULT, Solution, solve
from aces_up.analysis.work import finish
from aces_up.engine.cards import card_names
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules

from . import _baseline, _quoted
from ._figures import print_table, share

_TIMED_DEALS = 500
_ACES_ONLY = RULE_SETS["aces-only"]


def run(full: bool) -> None:
    _speed()
    _classic_shares(full)
    _variants(range(1, 201 if full else 9))


def _solve(rules: Rules, number: int, budget: int = DEFAULT, *, shifts: bool = True) -> Solution:
    deck = numbered_deck(number)
    start = opening(rules, deck)
    return finish(solve(start, stock_of(start, deck), budget=budget, shifts=shifts))


def _checked(
    rules: Rules, number: int, budget: int = DEFAULT, *, shifts: bool = True
) -> tuple[bool | None, bool]:
    """The verdict and whether it needs a shift. A winning line is replayed by the engine."""
    winnable, moves, needs_shift = _solve(rules, number, budget, shifts=shifts)
    if winnable and not replay(rules, numbered_deck(number), moves)[-1].is_won():
        raise SystemExit(f"The line for {rules.name} deal {number} does not win.")
    return winnable, needs_shift


def _speed() -> None:
    """Both take each deal in turn, so that a busy machine slows them alike."""
    seconds: dict[str, list[float]] = {kind: [0, 0, 0] for kind in ("yes", "no", "all")}
    for number in range(1, _TIMED_DEALS + 1):
        names = card_names(numbered_deck(number))
        started = time.process_time()
        winnable = _baseline.winnable(names)
        between = time.process_time()
        solution = _solve(CLASSIC, number)
        spent = (1, between - started, time.process_time() - between)
        if solution.winnable is not winnable:
            raise SystemExit(f"The solver and the plain search differ on deal {number}.")
        for kind in ("yes" if winnable else "no", "all"):
            seconds[kind] = [sum(pair) for pair in zip(seconds[kind], spent, strict=True)]
    print(f"CPU time on classic deals 1 to {_TIMED_DEALS}. The solver also makes a tidy line.\n")
    print_table(
        ["Winnable", "Deals", "Plain search", "Solver", "Times faster"],
        [
            [label, deals, f"{plain:.1f} s", f"{ours:.1f} s", f"{plain / ours:.1f}"]
            for label, (deals, plain, ours) in seconds.items()
        ],
    )


def _share_row(name: str, verdicts: list[bool | None]) -> list[str]:
    return [name, *(share(verdicts.count(kind), len(verdicts)) for kind in (True, False, None))]


def _print_shares(rows: list[list[str]]) -> None:
    print_table(["Rules", "Winnable", "Unwinnable", "Undecided"], rows)


def _classic_shares(full: bool) -> None:
    deals = 5000 if full else _TIMED_DEALS
    numbers = range(1, deals + 1)
    classic = [_checked(CLASSIC, number) for number in numbers]
    plain = [
        winnable and not needs_shift and _checked(CLASSIC, number, shifts=False)[0]
        for number, (winnable, needs_shift) in zip(numbers, classic, strict=True)
    ]
    if full:
        _quoted.write({"winnable": [won for won, _ in classic], "winnable without a shift": plain})
    print(f"Deals 1 to {deals:,}, with the stock known and the page's budget.\n")
    _print_shares(
        [
            _share_row("classic and manual", [winnable for winnable, _ in classic]),
            _share_row("the same, no lone card shifted", plain),
            _share_row(_ACES_ONLY.name, [_checked(_ACES_ONLY, number)[0] for number in numbers]),
        ]
    )


def _variants(numbers: range) -> None:
    rows = [
        _share_row(name, [_checked(RULE_SETS[name], n, DEFAULT // 10)[0] for n in numbers])
        for name in ("free", "reserve", "five", "russian", "fortunes")
    ]
    print(f"Deals 1 to {len(numbers)}, with the stock known and a tenth of the page's budget.\n")
    _print_shares(rows)
