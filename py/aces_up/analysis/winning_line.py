"""The solver's line for a player who can see the stock, found quickly enough for a hint."""

from dataclasses import replace

from ..engine.play import positions_along, status, stock_of
from ..engine.position import Position
from .promises import HARD_BUDGET
from .solver import solve
from .solver.lines import Line
from .work import Work

_rest_of_line: dict[tuple[Position, bytes], Line] = {}
"""The latest line, from each position on it. Hints keep to it, since a fresh search might take
back the shift that the last one made, or run out of budget where the last one did not."""


def winning_line(position: Position, stock: bytes) -> Work[tuple[bool | None, Line]]:
    """Whether a win is left, or None if that is undecided, and the moves that win."""
    if known := _rest_of_line.get((position, stock)):
        return True, known
    if status(position) != "playing":
        return position.is_won(), ()
    # The search that picks Hard deals comes first, so a hint is sure to find their win.
    discarding_at_once = position._replace(rules=replace(position.rules, deal_while_beaten=False))
    solution = yield from solve(discarding_at_once, stock, budget=HARD_BUDGET, shifts=False)
    if not solution.winnable:
        solution = yield from solve(position, stock, budget=2 * HARD_BUDGET)
    if not solution.winnable:
        return solution.winnable, ()
    _rest_of_line.clear()
    for index, each in enumerate(positions_along(position, stock, solution.moves)):
        _rest_of_line[each, stock_of(each, stock)] = solution.moves[index:]
    return True, _rest_of_line[position, stock]
