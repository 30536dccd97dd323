"""The solver's moves under any rules. The tests hold them equal to the engine's."""

from collections.abc import Iterator
from functools import cache
from operator import getitem

from ...engine.cards import SUITS, is_ace
from ...engine.moves import CELL, DEAL, DISCARD, Move
from ...engine.rules import Rules
from .frontier import Frontier, Node
from .piles import EMPTY, Pile, Piles, Table
from .stock import Landing, landing

DISCARD_ALL = Move(DISCARD, DISCARD)
"""Stands for every discard that can be made, where the player may hold them back."""

_move = cache(Move)
_NOWHERE = -1
_CELL_PLACE = -1


class Mover:
    """Makes every discard as soon as it can be made."""

    effort = 2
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
        self._deals: dict[tuple[int, ...], tuple[int, Landing]] = {}

    def start(self, table: Table, left: int) -> None:
        self._follow([*table], left, None, None)

    def expand(self, nodes: list[Node], left: int) -> int:
        """Queue all that one move or deal leads to from these nodes, and say how many it tried."""
        tried = len(nodes)
        for node in nodes:
            if left:
                self._follow(*self._dealt(node[0], left), DEAL, node)
            for move, after in self._moves(node[0], left):
                self._follow(after, left, move, node)
                tried += 1
        return tried

    def _follow(
        self, table: list[Pile], left: int, move: Move | None, parent: "Node | None"
    ) -> None:
        """Make the discards and the deals that are forced, and queue the next real choice."""
        while not self._knotted(table, left):
            self._settle(table)
            if EMPTY in table or not left:
                self._reach(tuple(table), left, move, parent)
                return
            table, left = self._dealt(table, left)

    def _knotted(self, table: list[Pile], left: int) -> bool:
        return left <= self.frontier.knots_from and sum(map(self.piles.knot.__getitem__, table)) > 0

    def _reach(self, table: Table, left: int, move: Move | None, parent: "Node | None") -> None:
        frontier = self.frontier
        if table in frontier.seen[left]:
            return
        if not left:
            cards = sum(map(self.piles.size.__getitem__, table))
            if cards < frontier.fewest:
                frontier.end(cards, (table, left, move, parent))
            if not self._has_choice(table):
                return
        frontier.add((table, left, move, parent), self._burden(table))

    def _has_choice(self, table: Table) -> bool:
        return EMPTY in table

    def _burden(self, table: Table) -> int:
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

    def _dealt(self, table: Table | list[Pile], left: int) -> tuple[list[Pile], int]:
        """The table and the size of the stock after a deal."""
        gaps = self._gaps(table) if self.rules.deal_fills_gaps_only else ()
        key = (left, *gaps)
        if key not in self._deals:
            targets = gaps or self._columns
            cards = self.stock[-left:][: len(targets)]
            discard = not self.rules.deal_while_beaten
            maps = landing(self.piles, self._places, targets, cards, discard=discard)
            self._deals[key] = left - len(cards), maps
        left, maps = self._deals[key]
        return [*map(getitem, maps, table)], left

    def _gaps(self, table: Table | list[Pile]) -> list[int]:
        return [column for column in self._columns if not table[column]]

    def _moves(self, table: Table, left: int) -> Iterator[tuple[Move, list[Pile]]]:
        """Every move between piles, with the table that it makes before any discard."""
        rules, piles = self.rules, self.piles
        # Once the stock is gone no gap differs from another, and a shift changes nothing.
        gaps = self._gaps(table)[: None if left else 1]
        shifts = self.shifts and left > 0
        for source in self._columns if gaps else ():
            pile = below = table[source]
            length = 0
            while below and (rules.moves_runs or not length):
                lowest, below, length = piles.top[below], piles.rest[below], length + 1
                if (below or shifts) and (is_ace(lowest) or not rules.only_aces_fill_gaps):
                    run = piles.pile(piles.cards[pile][-length:])
                    for gap in gaps:
                        after = [*table]
                        after[source], after[gap] = below, run
                        yield _move(source, gap, length), after
        if rules.has_cell:
            yield from self._cell_moves(table, gaps)

    def _cell_moves(self, table: Table, gaps: list[int]) -> Iterator[tuple[Move, list[Pile]]]:
        if held := table[_CELL_PLACE]:
            for gap in gaps:
                after = [*table]
                after[_CELL_PLACE], after[gap] = EMPTY, held
                yield _move(CELL, gap), after
            return
        piles = self.piles
        for source in self._columns:
            if pile := table[source]:
                after = [*table]
                after[source] = piles.rest[pile]
                after[_CELL_PLACE] = piles.onto[piles.top[pile]][EMPTY]
                yield _move(source, CELL), after


class PatientMover(Mover):
    """For rules that deal onto beaten cards, where holding a discard back may be what wins."""

    effort = 3

    def _follow(
        self, table: list[Pile], left: int, move: Move | None, parent: "Node | None"
    ) -> None:
        if not self._knotted(table, left):
            if move == DISCARD_ALL:
                self._settle(table)
            self._reach(tuple(table), left, move, parent)

    def _has_choice(self, table: Table) -> bool:
        return True

    def _burden(self, table: Table) -> int:
        """Judge a table by what its discards would leave, plus a little for holding them."""
        settled = [*table]
        self._settle(settled)
        return (SW * super()._burden(tuple(settled)) + super()._burden(table)) // (SW + 1)

    def _moves(self, table: Table, left: int) -> Iterator[tuple[Move, list[Pile]]]:
        top = self.piles.top
        tops = [top[pile] for pile in table if pile]
        beaten = [
            column
            for column, pile in enumerate(table)
            if pile and any(top[pile] < card <= top[pile] | 15 for card in tops)
        ]
        # With no deal to come, a discard loses nothing by being made at once.
        if left or not beaten:
            yield from super()._moves(table, left)
        for column in beaten if left else ():
            after = [*table]
            after[column] = self.piles.rest[table[column]]
            yield _move(column, DISCARD), after
        if beaten:
            yield DISCARD_ALL, [*table]


SW = 1
