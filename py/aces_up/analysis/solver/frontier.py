"""What a search holds: the tables it has met, those still to try, and the best ending so far."""

from typing import TypeAlias

from ...engine.cards import is_ace
from ...engine.moves import Move
from ...engine.rules import Rules
from ..work import Work
from .piles import Table
from .stock import cards_after_last_ace

Node: TypeAlias = "tuple[Table, int, Move | None, Node | None]"
"""A table, the size of its stock, the move that led there, and the node that it was made from.

Deals that left no choice are not recorded: they follow the move until the stock has this size.
"""

_NEVER = -1
_FREED_PER_SLICE = 2000


class Frontier:
    """Nodes in layers, one for each size of the stock."""

    def __init__(self, rules: Rules, cards: bytes, stock: bytes, fewer_than: int) -> None:
        """`cards` are all that are still in the game, the stock included."""
        self.seen: list[set[Table]] = [set() for _ in range(len(stock) + 1)]
        self.waiting: list[dict[int, list[Node]]] = [{} for _ in range(len(stock) + 1)]
        """Each layer's untried nodes, by burden."""
        self.least = len({card >> 4 for card in cards})
        """No ending leaves fewer cards than this: the highest of each suit stays."""
        self.fewest = fewer_than
        """An ending counts only if it leaves fewer cards than this."""
        self.best: Node | None = None
        self.knots_from = _NEVER
        """A knotted table is dropped once the stock is no larger than this."""
        crowded = sum(map(is_ace, cards)) == rules.columns + rules.has_cell
        self._after_last_ace = cards_after_last_ace(stock) if crowded else _NEVER
        self.end(fewer_than, None)

    def end(self, cards: int, node: "Node | None") -> None:
        """Record an ending that leaves fewer cards than any before it."""
        self.fewest, self.best = cards, node
        # A knot rules out a win, and says nothing about lesser endings.
        if cards <= self.least + 1:
            self.knots_from = self._after_last_ace

    def held(self) -> int:
        return sum(map(len, self.seen))

    def add(self, node: Node, burden: int) -> None:
        """Queue a node whose table is not yet in `seen`."""
        table, left, _, _ = node
        self.seen[left].add(table)
        self.waiting[left].setdefault(burden, []).append(node)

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

    def release(self) -> Work[None]:
        """Free the nodes a few at a time: all at once would stall the page."""
        for layer, seen in zip(self.waiting, self.seen, strict=True):
            holders: list[list[Node] | set[Table]] = [*layer.values(), seen]
            for holder in holders:
                while len(holder) > _FREED_PER_SLICE:
                    for _ in range(_FREED_PER_SLICE):
                        holder.pop()
                    yield
                if len(holder) > _FREED_PER_SLICE // 10:
                    yield
                holder.clear()
            layer.clear()
