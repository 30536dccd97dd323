"""The solver under the browser's Pyodide (run by Node): its time, its slices and its memory."""

import time
from collections.abc import Callable

from aces_up.analysis.players import autoplay
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS

from ._figures import percentile, print_table
from ._in_pyodide import print_from_pyodide

_IN_PYODIDE = """
from pyodide_js import _module
from aces_up_bench.solver_limits import print_limits
print_limits({full}, lambda: _module.HEAPU8.length)
"""
_FIRST_DEAL = 1001
_GAMES = {"classic": 100, "manual": 10, "aces-only": 10, "reserve": 10, "five": 10, "russian": 10}
_SAMPLE_SHARE = 10
_BEYOND_THE_BUDGET = (("free", 5), ("fortunes", 5))


def run(full: bool) -> None:
    print_from_pyodide(_IN_PYODIDE.format(full=full))


def print_limits(full: bool, heap_bytes: Callable[[], int]) -> None:
    rows = []
    for name, games in _GAMES.items():
        rules = RULE_SETS[name]
        decks = [
            numbered_deck(_FIRST_DEAL + n) for n in range(games if full else games // _SAMPLE_SHARE)
        ]
        positions = [
            (position, deck)
            for deck in decks
            for position in replay(rules, deck, finish(autoplay(rules, deck)).moves)[:-1]
        ]
        rows.append(_row(name, positions, heap_bytes))
    for name, number in _BEYOND_THE_BUDGET if full else ():
        deck = numbered_deck(number)
        start = opening(RULE_SETS[name], deck)
        rows.append(_row(f"{name}, deal {number}", [(start, deck)], heap_bytes))
    print("Every position of the coach's games. The heap is all of Python's, and never shrinks.\n")
    header = ["Rules", "Positions", "Undecided", "Median", "95%", "Slowest"]
    print_table([*header, "Slice, 99%", "Longest slice", "Heap"], rows)


def _row(name: str, positions: list[tuple[Position, bytes]], heap: Callable[[], int]) -> list[str]:
    verdicts, totals, slices = [], [], []
    for position, deck in positions:
        winnable, times = _timed(position, stock_of(position, deck))
        verdicts.append(winnable)
        totals.append(sum(times))
        slices += times
    figures = [percentile(totals, percent) for percent in (50, 95, 100)]
    figures += [percentile(slices, percent) for percent in (99, 100)]
    return [
        name,
        f"{len(positions):,}",
        str(verdicts.count(None)),
        *(f"{1000 * seconds:,.1f} ms" for seconds in figures),
        f"{heap() / 1e6:.0f} MB",
    ]


def _timed(position: Position, stock: bytes) -> tuple[bool | None, list[float]]:
    """The verdict, and the seconds that each slice took."""
    work = solve(position, stock)
    slices: list[float] = []
    while True:
        started = time.process_time()
        try:
            next(work)
        except StopIteration as stop:
            return stop.value.winnable, slices
        finally:
            slices.append(time.process_time() - started)
