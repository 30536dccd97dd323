"""The search: best first within each size of the stock, and round and round the sizes.

The first round is a narrow beam that finds most wins. Each later round takes the next best
nodes, so no work is repeated, and a search that runs out of nodes has tried everything.
"""

from itertools import pairwise

from ...engine.position import Position
from ...engine.rules import Rules
from ..work import Work
from .four import FourMover
from .frontier import Frontier, free_old_tables
from .general import KNOWN_RULES, HoldingBackMover, Mover

_FIRST_BREADTH = 4
_STEPS_PER_WIDENING = 200
_STEPS_PER_SLICE = 400


def cards_in_game(position: Position, stock: bytes) -> bytes:
    return b"".join(position.columns) + position.cell + stock


def _mover_for(rules: Rules) -> type[Mover]:
    rules.require_only(KNOWN_RULES, "the solver")
    if rules.deal_while_beaten and not rules.auto_discard:
        return HoldingBackMover
    return FourMover if FourMover.can_play(rules) else Mover


class Search:
    """Looks for an ending that leaves fewer than `fewer_than` cards, and then for better ones.

    It may be started from `earliest` and from any later position of the same game, one after
    another. What failed from one start is not tried again from the next.
    """

    def __init__(self, earliest: Position, stock: bytes, fewer_than: int, *, shifts: bool) -> None:
        rules = earliest.rules
        self.frontier = Frontier(rules, cards_in_game(earliest, stock), stock, fewer_than)
        self.spent = 0
        self._mover = _mover_for(rules)(rules, stock, self.frontier, shifts=shifts)

    def run(
        self, start: Position, left: int, *, steps: int, room: int, enough: int = 0
    ) -> Work[bool]:
        """Search with `left` cards in the stock, until an ending leaves no more than `enough`.

        The result is False if the steps, or the room for tables, ran out first.
        """
        yield from free_old_tables()
        self._mover.start(self._mover.piles.table(start), left)
        try:
            return (yield from self._rounds(steps, room, max(enough, self.frontier.least)))
        except GeneratorExit:
            self.frontier.abandon()
            raise

    def close(self) -> Work[None]:
        """Free the tables. The best ending stays."""
        self.frontier.abandon()
        return free_old_tables()

    def best_has_shift(self) -> bool:
        """Whether the line to the best ending shifts a lone card."""
        size = self._mover.piles.size
        for (table, _, _, _), (_, _, step, _) in pairwise(self.frontier.best):
            assert step
            source, target, length = step
            if source >= 0 and target >= 0 and size[table[source]] == length:
                return True
        return False

    def _rounds(self, steps: int, room: int, enough: int) -> Work[bool]:
        frontier, mover = self.frontier, self._mover
        began = pause = self.spent
        while any(frontier.waiting):
            breadth = _FIRST_BREADTH + (self.spent - began) // _STEPS_PER_WIDENING
            for left in range(len(frontier.waiting) - 1, -1, -1):
                quota = breadth
                while quota and frontier.waiting[left]:
                    if frontier.fewest <= enough:
                        return True
                    if self.spent >= pause:
                        if self.spent - began >= steps or frontier.held() > room:
                            return False
                        pause = self.spent + _STEPS_PER_SLICE
                        yield
                    nodes = frontier.take(left, min(quota, mover.batch))
                    quota -= len(nodes)
                    first = len(frontier.tried)
                    frontier.tried += nodes
                    self.spent += mover.effort * mover.expand(nodes, left, first)
        return True
