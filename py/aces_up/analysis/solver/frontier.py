"""What a search holds: the tables it has met, those still to try, and the best ending so far."""

from collections import defaultdict

from ...engine.cards import is_ace
from ...engine.rules import Rules
from ..work import Work
from .piles import Layout
from .stock import cards_after_last_ace

Edge = tuple[int, int, int]
"""The fields of a `Move`."""

Node = tuple[Layout, int, Edge | None, int]
"""A table, the size of its stock, the move that led there, and its parent's index in `tried`.

Deals that left no choice are not recorded: they follow the move until the stock has this size.
Nodes are plain, shallow tuples because the garbage collector learns to skip those. Named or
linked ones would make it stall the page for half a second.
"""

NO_PARENT = -1

_NEVER = -1
_FREED_PER_SLICE = 2000

_old_tables: list[list[Node] | set[Layout]] = []
"""What searches have abandoned, until `free_old_tables` gets to it."""


class Frontier:
    """Nodes in layers, one for each size of the stock."""

    def __init__(self, rules: Rules, cards: bytes, stock: bytes, fewer_than: int) -> None:
        """`cards` are all that are still in the game, the stock included."""
        self.seen: list[set[Layout]] = [set() for _ in range(len(stock) + 1)]
        self.waiting: list[dict[int, list[Node]]] = [
            defaultdict(list) for _ in range(len(stock) + 1)
        ]
        """Each layer's untried nodes, by burden."""
        self.tried: list[Node] = []
        self.least = len({card >> 4 for card in cards})
        """No ending leaves fewer cards than this: the highest of each suit stays."""
        self.fewest = fewer_than
        """An ending counts only if it leaves fewer cards than this."""
        self.best: list[Node] = []
        """The nodes from the start to the best ending, if there is one."""
        self.knots_from = _NEVER
        """A knotted table is dropped once the stock is no larger than this."""
        an_ace_for_each_pile = sum(map(is_ace, cards)) == rules.columns + rules.has_cell
        self._after_last_ace = cards_after_last_ace(stock) if an_ace_for_each_pile else _NEVER
        self.end(fewer_than, None)

    def end(self, cards: int, node: Node | None) -> None:
        """Record an ending that leaves fewer cards than any before it."""
        self.fewest, self.best = cards, []
        while node:
            self.best.insert(0, node)
            node = None if node[3] == NO_PARENT else self.tried[node[3]]
        # Knotted aces (see `Piles.knot`) rule out only a win, so they prune once nothing less
        # than a win would be an improvement.
        if cards <= self.least + 1:
            self.knots_from = self._after_last_ace

    def held(self) -> int:
        return sum(map(len, self.seen))

    def take(self, left: int, most: int) -> list[Node]:
        """Some of the least burdened nodes of a layer that has any waiting."""
        layer = self.waiting[left]
        burden = min(layer)
        nodes = layer[burden]
        if len(nodes) <= most:
            return layer.pop(burden)
        taken = nodes[-most:]
        del nodes[-most:]
        return taken

    def abandon(self) -> None:
        """Leave the nodes to `free_old_tables`: freeing all at once would stall the page."""
        for layer, seen in zip(self.waiting, self.seen, strict=True):
            if seen:
                _old_tables.extend([seen, *layer.values()])
        _old_tables.append(self.tried)
        self.seen, self.waiting, self.tried = [], [], []


def free_old_tables() -> Work[None]:
    """Free what finished and cancelled searches have left behind, a slice at a time."""
    room = _FREED_PER_SLICE
    while _old_tables:
        try:
            holder = _old_tables.pop()
        except IndexError:  # Another thread was quicker.
            return
        if len(holder) <= room:
            room -= len(holder)
            holder.clear()
            continue
        for _ in range(room):
            holder.pop()
        _old_tables.append(holder)
        room = _FREED_PER_SLICE
        yield
