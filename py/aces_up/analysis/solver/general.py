"""The solver's moves under any rules. The tests hold them equal to the engine's."""

from collections.abc import Iterator
from functools import cache

from ...engine.cards import SUITS, Card, beats, is_ace
from ...engine.moves import CELL, DEAL, DISCARD
from ...engine.rules import Rules
from .frontier import NO_PARENT, Edge, Frontier, Node
from .piles import EMPTY, Layout, Pile, Piles
from .stock import landing

DEAL_STEP: Edge = (DEAL.source, DEAL.target, DEAL.length)
DISCARD_ALL: Edge = (DISCARD, DISCARD, 1)
"""Stands for every discard that can be made, where the player may hold them back."""

KNOWN_RULES = {
    *("columns", "auto_discard", "deal_while_beaten", "only_aces_fill_gaps"),
    *("has_cell", "deal_fills_gaps_only", "moves_runs"),
}
"""The fields of `Rules` that these moves obey."""

_NOWHERE = -1
_CELL_PLACE = -1


@cache
def _step(source: int, target: int, length: int = 1) -> Edge:
    """One tuple for each move, however many nodes record it."""
    return source, target, length


class Mover:
    """Tries each move from a table and queues the results, with every discard made at once."""

    effort = 3
    """The steps of a budget that one move takes."""
    batch = 4
    """The most nodes to expand at one go, so that a slice stays short."""

    def __init__(self, rules: Rules, stock: bytes, frontier: Frontier, *, shifts: bool) -> None:
        self.rules = rules
        self.stock = stock
        self.frontier = frontier
        self.shifts = shifts
        self.piles = Piles(runs_move=rules.moves_runs)
        self._columns = range(rules.columns)
        self._places = rules.columns + rules.has_cell
        self._deals: dict[tuple[int, ...], tuple[int, list[Card]]] = {}

    def start(self, table: Layout, left: int) -> None:
        self._follow([*table], left, None, NO_PARENT)

    def expand(self, nodes: list[Node], left: int, first: int) -> int:
        """Queue all that one move or deal leads to from these nodes, and say how many it tried.

        `first` is the first node's index in `Frontier.tried`.
        """
        tried = len(nodes)
        for parent, (table, _, _, _) in enumerate(nodes, first):
            if left:
                self._follow(*self._dealt(table, left), DEAL_STEP, parent)
            for move, after in self._moves(table, left):
                self._follow(after, left, move, parent)
                tried += 1
        return tried

    def _follow(self, table: list[Pile], left: int, move: Edge | None, parent: int) -> None:
        """Make the discards and the deals that are forced, and queue the next real choice."""
        while not self._knotted(table, left):
            self._settle(table)
            if EMPTY in table or not left:
                self._reach(tuple(table), left, move, parent)
                return
            table, left = self._dealt(table, left)

    def _knotted(self, table: list[Pile], left: int) -> bool:
        return left <= self.frontier.knots_from and sum(map(self.piles.knot.__getitem__, table)) > 0

    def _reach(self, table: Layout, left: int, move: Edge | None, parent: int) -> None:
        frontier = self.frontier
        if table in frontier.seen[left]:
            return
        if not left:
            cards = sum(map(self.piles.size.__getitem__, table))
            if cards < frontier.fewest:
                frontier.end(cards, (table, left, move, parent))
            if not self._has_choice(table):
                return
        frontier.seen[left].add(table)
        frontier.waiting[left][self._burden(table)].append((table, left, move, parent))

    def _has_choice(self, table: Layout) -> bool:
        return EMPTY in table

    def _burden(self, table: Layout) -> int:
        return sum(map(self.piles.burden.__getitem__, table))

    def _settle(self, table: list[Pile]) -> None:
        """Bring the columns into play one by one, discarding wherever two show one suit."""
        top, suit, rest = self.piles.top, self.piles.suit, self.piles.rest
        showing = [_NOWHERE] * len(SUITS)
        for column in self._columns:
            while pile := table[column]:
                rival = showing[suit[pile]]
                if rival == _NOWHERE:
                    showing[suit[pile]] = column
                    break
                if top[pile] > top[table[rival]]:
                    showing[suit[pile]], column = column, rival
                table[column] = rest[table[column]]

    def _dealt(self, table: Layout | list[Pile], left: int) -> tuple[list[Pile], int]:
        """The table and the size of the stock after a deal."""
        gaps = self._gaps(table) if self.rules.deal_fills_gaps_only else ()
        key = (left, *gaps)
        if key not in self._deals:
            targets = gaps or self._columns
            cards = self.stock[-left:][: len(targets)]
            discard = not self.rules.deal_while_beaten
            landed = landing(self._places, targets, cards, discard=discard)
            self._deals[key] = left - len(cards), landed
        left, landed = self._deals[key]
        return [*map(self.piles.put, landed, table)], left

    def _gaps(self, table: Layout | list[Pile]) -> list[int]:
        return [column for column in self._columns if not table[column]]

    def _moves(self, table: Layout, left: int) -> Iterator[tuple[Edge, list[Pile]]]:
        """Every move between piles, with the table that it makes before any discard."""
        rules, piles = self.rules, self.piles
        # Once the stock is gone no gap differs from another, and a shift changes nothing.
        gaps = self._gaps(table)[: None if left else 1]
        shifts = self.shifts and left > 0
        for source in self._columns if gaps else ():
            below = table[source]
            cards: list[Card] = []
            while below and (rules.moves_runs or not cards):
                cards.insert(0, piles.top[below])
                below = piles.rest[below]
                if (below or shifts) and (is_ace(cards[0]) or not rules.only_aces_fill_gaps):
                    run = piles.pile(cards)
                    for gap in gaps:
                        after = [*table]
                        after[source], after[gap] = below, run
                        yield _step(source, gap, len(cards)), after
        if rules.has_cell:
            yield from self._cell_moves(table, gaps)

    def _cell_moves(self, table: Layout, gaps: list[int]) -> Iterator[tuple[Edge, list[Pile]]]:
        if held := table[_CELL_PLACE]:
            for gap in gaps:
                after = [*table]
                after[_CELL_PLACE], after[gap] = EMPTY, held
                yield _step(CELL, gap), after
            return
        piles = self.piles
        for source in self._columns:
            if pile := table[source]:
                after = [*table]
                after[source] = piles.rest[pile]
                after[_CELL_PLACE] = piles.put(piles.top[pile], EMPTY)
                yield _step(source, CELL), after


class HoldingBackMover(Mover):
    """For rules that deal onto beaten cards, where holding a discard back may be what wins."""

    effort = 5

    def _follow(self, table: list[Pile], left: int, move: Edge | None, parent: int) -> None:
        if not self._knotted(table, left):
            if move == DISCARD_ALL:
                self._settle(table)
            self._reach(tuple(table), left, move, parent)

    def _has_choice(self, table: Layout) -> bool:
        return True

    def _burden(self, table: Layout) -> int:
        """Halfway between the table as it stands and what its discards would leave."""
        settled = [*table]
        self._settle(settled)
        return (super()._burden(tuple(settled)) + super()._burden(table)) // 2

    def _moves(self, table: Layout, left: int) -> Iterator[tuple[Edge, list[Pile]]]:
        top = self.piles.top
        columns = table[: self.rules.columns]
        tops = [top[pile] for pile in columns if pile]
        beaten = [
            column
            for column, pile in enumerate(columns)
            if pile and any(beats(card, top[pile]) for card in tops)
        ]
        # With no deal to come, a discard loses nothing by being made at once.
        if left or not beaten:
            yield from super()._moves(table, left)
        for column in beaten if left else ():
            after = [*table]
            after[column] = self.piles.rest[table[column]]
            yield _step(column, DISCARD), after
        if beaten:
            yield DISCARD_ALL, [*table]
