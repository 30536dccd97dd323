"""The questions that the solver answers: can this be won, and what is the best score?"""

from dataclasses import replace
from typing import NamedTuple

from ...engine.cards import is_ace
from ...engine.play import positions_along, stock_of
from ...engine.position import Position
from ..work import Work
from .general import KNOWN_RULES
from .lines import Line, line_along, tidy
from .search import Search, cards_in_game
from .stock import idle_tail

DEFAULT = 4_000_000
"""The page's budget, in steps: about ten seconds of CPython."""
THOROUGH = 24_000_000
"""The terminal's budget."""

_STEPS_PER_HELD_TABLE = 8
_SHARE_FOR_A_SIDE_SEARCH = 20
"""A search of fewer moves, such as the one without shifts, gets one part in this many."""


class Solution(NamedTuple):
    winnable: bool | None
    """None if the budget ran out first."""
    moves: Line
    needs_shift: bool
    """True only if it is proved that no win exists without shifting a lone card."""


class BestScore(NamedTuple):
    score: int
    moves: Line
    exact: bool
    """False if the budget ran out first: the line scores this much, and another may do better."""


LOST = Solution(False, (), False)
UNDECIDED = Solution(None, (), False)


class Solver:
    """Decides positions of one game, and remembers from one to the next which tables are lost."""

    def __init__(self, earliest: Position, stock: bytes, *, budget: int, shifts: bool) -> None:
        earliest.rules.require_only(KNOWN_RULES, "the solver")
        self._earliest = earliest
        self._stock = stock
        self._budget = budget
        self._shifts = shifts
        self._search: Search | None = None
        self._aces = sum(map(is_ace, cards_in_game(earliest, stock)))
        self._last_deal_loses = not all(map(is_ace, idle_tail(earliest.rules, stock)))
        self.spent = 0

    def decide(self, position: Position, steps: int) -> Work[Solution]:
        """Solve `earliest` or a position that follows from it."""
        if self._last_deal_loses and position.unseen:
            return LOST
        if position.rules.deal_while_beaten:
            at_once = yield from self._without_holding_back(position, steps)
            if at_once.winnable:
                return at_once._replace(
                    moves=(yield from tidy(position, self._stock, at_once.moves))
                )
        search = self._search or Search(
            self._earliest, self._stock, self._aces + 1, shifts=self._shifts
        )
        self._search, before = None, search.spent
        complete = yield from search.run(
            position, position.stock_size, steps=steps, room=_room(self._budget)
        )
        self.spent += search.spent - before
        win = search.frontier.best
        if complete and not win:
            self._search = search
            return LOST
        yield from search.close()
        plain = UNDECIDED
        if self._shifts and (not win or search.best_has_shift()):
            plain = yield from self._without_shifts(position, steps)
        if plain.winnable:
            return plain
        if not win:
            return UNDECIDED
        line = yield from line_along(win, position, self._stock)
        return Solution(True, line, needs_shift=plain.winnable is False)

    def close(self) -> Work[None]:
        """Forget the lost tables, a few at a time."""
        search, self._search = self._search, None
        if search:
            yield from search.close()

    def _without_shifts(self, position: Position, steps: int) -> Work[Solution]:
        stock = stock_of(position, self._stock)
        return solve(position, stock, budget=steps // _SHARE_FOR_A_SIDE_SEARCH, shifts=False)

    def _without_holding_back(self, position: Position, steps: int) -> Work[Solution]:
        """Nearly every win is there with each discard made at once, a far smaller search."""
        at_once = position._replace(rules=replace(position.rules, deal_while_beaten=False))
        stock, budget = stock_of(position, self._stock), steps // _SHARE_FOR_A_SIDE_SEARCH
        solution = yield from solve(at_once, stock, budget=budget, shifts=self._shifts)
        if not solution.needs_shift:
            return solution
        plain = yield from self._without_shifts(position, steps)
        return plain if plain.winnable else solution._replace(needs_shift=plain.winnable is False)


def solve(
    position: Position, stock: bytes, *, budget: int = DEFAULT, shifts: bool = True
) -> Work[Solution]:
    """Whether the position can be won, and how. The line shifts no lone card if it need not.

    With `shifts=False`, the verdict is about play that never shifts one.
    """
    solver = Solver(position, stock, budget=budget, shifts=shifts)
    solution = yield from solver.decide(position, budget)
    yield from solver.close()
    return solution


def best_score(position: Position, stock: bytes, *, budget: int = DEFAULT) -> Work[BestScore]:
    """The highest final score that the position allows, and a line that deals out the stock."""
    idle = len(idle_tail(position.rules, stock))
    live = stock[: len(stock) - idle]
    cards = len(cards_in_game(position, live))
    search = Search(position, live, cards + 1, shifts=True)
    exact = yield from search.run(position, len(live), steps=budget, room=_room(budget))
    yield from search.close()
    ending, fewest = search.frontier.best, search.frontier.fewest
    if search.best_has_shift():
        plain = Search(position, live, fewest + 1, shifts=False)
        steps = budget // _SHARE_FOR_A_SIDE_SEARCH
        yield from plain.run(position, len(live), steps=steps, room=_room(budget), enough=fewest)
        yield from plain.close()
        ending = plain.frontier.best or ending
    line = yield from line_along(ending, position, stock, idle)
    return BestScore(positions_along(position, stock, line)[-1].score, line, exact)


def _room(budget: int) -> int:
    """The most tables that a search may hold, which is what bounds its memory."""
    return budget // _STEPS_PER_HELD_TABLE
