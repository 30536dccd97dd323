"""The questions that the solver answers: can this be won, and what is the best score?"""

from typing import NamedTuple

from ...engine.cards import is_ace
from ...engine.play import stock_of
from ...engine.position import Position
from ..work import Work
from .lines import Line, line_to, positions_along
from .search import Search, cards_in_game
from .stock import idle_tail

DEFAULT = 3_000_000
"""The page's budget, in steps: about ten seconds of CPython."""
THOROUGH = 30_000_000
"""The terminal's budget."""

_STEPS_PER_HELD_TABLE = 6
_SHARE_TO_AVOID_SHIFTS = 20
"""Once a line is known, one part in this many of the budget goes on one without shifts."""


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
        self._earliest = earliest
        self._stock = stock
        self._budget = budget
        self._shifts = shifts
        self._search: Search | None = None
        self._aces = sum(map(is_ace, cards_in_game(earliest, stock)))
        self._doomed = not all(map(is_ace, idle_tail(earliest.rules, stock)))
        self.spent = 0

    def decide(self, position: Position, steps: int) -> Work[Solution]:
        """Solve `earliest` or a position that follows from it."""
        if self._doomed and position.unseen:
            return LOST
        search = self._search or Search(
            self._earliest, self._stock, self._aces + 1, shifts=self._shifts
        )
        self._search, before = None, search.spent
        room = _room(self._budget)
        complete = yield from search.run(position, position.stock_size, steps=steps, room=room)
        self.spent += search.spent - before
        win = search.frontier.best
        if complete and not win:
            self._search = search
            return LOST
        yield from search.frontier.release()
        plain = UNDECIDED
        if self._shifts and (not win or search.best_has_shift()):
            stock = stock_of(position, self._stock)
            steps //= _SHARE_TO_AVOID_SHIFTS
            plain = yield from solve(position, stock, budget=steps, shifts=False)
        if plain.winnable:
            return plain
        if not win:
            return UNDECIDED
        line = yield from line_to(win, position, self._stock)
        return Solution(True, line, needs_shift=plain.winnable is False)

    def release(self) -> Work[None]:
        """Forget the lost tables, a few at a time."""
        search, self._search = self._search, None
        if search:
            yield from search.frontier.release()


def solve(
    position: Position, stock: bytes, *, budget: int = DEFAULT, shifts: bool = True
) -> Work[Solution]:
    """Whether the position can be won, and how. The line shifts no lone card if it need not.

    With `shifts=False`, the verdict is about play that never shifts one.
    """
    solver = Solver(position, stock, budget=budget, shifts=shifts)
    solution = yield from solver.decide(position, budget)
    yield from solver.release()
    return solution


def best_score(position: Position, stock: bytes, *, budget: int = DEFAULT) -> Work[BestScore]:
    """The highest final score that the position allows, and a line that deals out the stock."""
    idle = len(idle_tail(position.rules, stock))
    live = stock[: len(stock) - idle]
    cards = len(cards_in_game(position, live))
    search = Search(position, live, cards + 1, shifts=True)
    exact = yield from search.run(position, len(live), steps=budget, room=_room(budget))
    yield from search.frontier.release()
    ending, fewest = search.frontier.best, search.frontier.fewest
    if search.best_has_shift():
        plain = Search(position, live, fewest + 1, shifts=False)
        steps = budget // _SHARE_TO_AVOID_SHIFTS
        yield from plain.run(position, len(live), steps=steps, room=_room(budget), enough=fewest)
        yield from plain.frontier.release()
        ending = plain.frontier.best or ending
    line = yield from line_to(ending, position, stock, idle)
    return BestScore(positions_along(position, stock, line)[-1].score, line, exact)


def _room(budget: int) -> int:
    """The most tables that a search may hold, which is what bounds its memory."""
    return budget // _STEPS_PER_HELD_TABLE
