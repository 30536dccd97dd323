"""The search of one turn: every table that moves can reach before the next deal.

The coach, the habits and the greedy player share it, and differ in how they value a table.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from ...engine.moves import DEAL, DISCARD, Move
from ...engine.play import advance, status
from ...engine.position import Position
from ..data import played_as
from ..work import Work
from .table import Table, canonical, settle, short_deal, successors, table_of

Value = tuple[int, int]
"""Compared as a tuple: the higher, the better."""

TURN_BUDGET = 70
"""Tables valued in a turn."""
LAST_TURN_BUDGET = 500
"""Tables valued once the stock is gone, when that only takes counting their cards."""

_TABLES_PER_SLICE = 10


class Turn:
    """A graph of settled, canonical tables, each with the value of stopping there."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._rules = played_as(position.rules)
        self._short = short_deal(self._rules, position.unseen)
        self.root = self.node(position)
        self.values: dict[Table, Value] = {}
        self._edges: dict[Table, list[Table]] = {}
        self.complete = True
        """False once a budget has run out."""

    def node(self, position: Position) -> Table:
        return canonical(settle([*position.columns, position.cell]), self._short)

    def explore(self, evaluate: Callable[[Table], Value], budget: int = TURN_BUDGET) -> Work[None]:
        """Grow the graph from its most valuable tables, within the budget."""
        rules, short, values = self._rules, self._short, self.values
        budget = budget if self.position.unseen else LAST_TURN_BUDGET
        values[self.root] = evaluate(self.root)
        waiting = [(0, 0, self.root)]
        while waiting and self.complete:
            table = heappop(waiting)[-1]
            edges = [canonical(after, short) for _, after in successors(rules, table, short)]
            self._edges[table] = edges
            for after in edges:
                if after not in values:
                    first, second = values[after] = evaluate(after)
                    heappush(waiting, (-first, -second, after))
                    if len(values) % _TABLES_PER_SLICE == 0:
                        yield
            self.complete = len(values) <= budget

    def best_path(self, start: Table) -> list[Table]:
        """The shortest way to the most valuable table, both ends included."""
        came_from, queue = {start: start}, [start]
        for table in queue:
            for after in self._edges.get(table, ()):
                if after not in came_from and (table != self.root or self._is_safe(after)):
                    came_from[after] = table
                    queue.append(after)
        path = [max(queue, key=self.values.__getitem__)]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def best_value(self, start: Table) -> Value:
        return self.values[self.best_path(start)[-1]]

    def _is_safe(self, after: Table) -> bool:
        """Whether following hints cannot go round in circles after this first move.

        Only a move that carries off a whole column can be reversed. Complete searches from its
        two sides agree on where to go, but searches that were cut short might not.
        """
        if self.complete or (self.root[-1] and not after[-1]):
            return True
        return sorted(after) != sorted(self.root)

    def plan(self, position: Position, path: list[Table]) -> tuple[Move, ...]:
        """The moves that follow a path, and then deal or finish the game."""
        moves = []
        while move := self.next_move(position, path):
            moves.append(move)
            if move == DEAL:
                break
            position = advance(position, move)
            if move.target != DISCARD:
                path = path[1:]
        return tuple(moves)

    def next_move(self, position: Position, path: list[Table]) -> Move | None:
        """The first move of that plan, or None if the game is over."""
        if position.is_won():
            return None
        if discard := due_discard(position):
            return discard
        if len(path) > 1:
            steps = successors(self._rules, table_of(position), self._short)
            return next(Move(*s) for s, after in steps if canonical(after, self._short) == path[1])
        if position.unseen:
            return DEAL
        if status(position) != "playing":
            return None
        # Nothing more is to be gained, but the game goes on while a card can be uncovered.
        moves = position.legal_moves()
        uncovering = [move for move in moves if position.uncovers(move) is not None]
        return max(uncovering or moves, key=lambda move: advance(position, move).score)


def due_discard(position: Position) -> Move | None:
    """The discard that automatic rules would make next."""
    beaten = [] if position.rules.auto_discard else position.beaten()
    return Move(beaten[0], DISCARD) if beaten else None


def forced_move(position: Position) -> Move | None:
    """A discard that is due, or the deal where no other move makes a difference."""
    rules, unseen = played_as(position.rules), position.unseen
    if discard := due_discard(position):
        return discard
    if unseen and not successors(rules, table_of(position), short_deal(rules, unseen)):
        return DEAL
    return None


def choose(position: Position, study: Callable[[Position], Work[Turn]]) -> Work[Move | None]:
    """The move of a player who studies a turn in that way. A forced move takes no study."""
    if forced := forced_move(position):
        return forced
    turn = yield from study(position)
    return turn.next_move(position, turn.best_path(turn.root))
