"""A position: all that the player can know, and nothing of the stock's order."""

from typing import NamedTuple

from .cards import Card, beats, is_ace
from .moves import CELL, DEAL, DISCARD, Move
from .rules import Rules


class Position(NamedTuple):
    """The table at one moment. Immutable and hashable."""

    rules: Rules
    columns: tuple[bytes, ...]
    """Each column, bottom card first."""
    cell: bytes
    """The reserve cell: no card or one."""
    unseen: int
    """The cards that are still in the stock, as a mask."""
    score: int

    @property
    def stock_size(self) -> int:
        return self.unseen.bit_count()

    @property
    def deals_left(self) -> int | None:
        """None where the size of a deal depends on the play."""
        if self.rules.deal_fills_gaps_only:
            return None
        return -(-self.stock_size // self.rules.columns)

    def pile(self, pile: int) -> bytes:
        """The cards of a column or of the cell."""
        return self.cell if pile == CELL else self.columns[pile]

    def gaps(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if not column]

    def beater(self, column: int) -> Card | None:
        """The highest card that beats this column's top card, if any does."""
        if not self.columns[column]:
            return None
        card = self.columns[column][-1]
        return max((c[-1] for c in self.columns if c and beats(c[-1], card)), default=None)

    def beaten(self) -> list[int]:
        """The columns whose top card is beaten."""
        return [index for index in range(len(self.columns)) if self.beater(index) is not None]

    def deal_targets(self) -> list[int]:
        """The columns that the next deal lands on, in order."""
        gaps = self.gaps() if self.rules.deal_fills_gaps_only else []
        return (gaps or list(range(len(self.columns))))[: self.stock_size]

    def is_won(self) -> bool:
        return not self.unseen and all(map(is_ace, b"".join(self.columns) + self.cell))

    def uncovers(self, move: Move) -> Card | None:
        """The card that a move off a column lays bare."""
        if move.source < 0 or len(self.columns[move.source]) <= move.length:
            return None
        return self.columns[move.source][-move.length - 1]

    def is_lone_shift(self, move: Move) -> bool:
        """Whether the move only carries all of a column over to another column."""
        return move.source >= 0 and move.target >= 0 and self.uncovers(move) is None

    def legal_moves(self) -> list[Move]:
        """Discards, then moves between piles from left to right, then the deal."""
        if self.is_won():
            return []
        rules = self.rules
        discards = [] if rules.auto_discard else [Move(index, DISCARD) for index in self.beaten()]
        moves = discards + self.transfers()
        if self.unseen and (rules.deal_while_beaten or not discards):
            moves.append(DEAL)
        return moves

    def moves_without_shifts(self) -> list[Move]:
        return [move for move in self.legal_moves() if not self.is_lone_shift(move)]

    def transfers(self) -> list[Move]:
        """The moves into a gap or the cell that the table allows, even if the game is won."""
        rules, gaps = self.rules, self.gaps()
        moves = []
        for source, column in enumerate(self.columns):
            if not column:
                continue
            for length in range(1, len(column) + 1 if rules.moves_runs else 2):
                if not rules.only_aces_fill_gaps or is_ace(column[-length]):
                    moves += [Move(source, gap, length) for gap in gaps]
            if rules.has_cell and not self.cell:
                moves.append(Move(source, CELL))
        if self.cell:
            moves += [Move(CELL, gap) for gap in gaps]
        return moves
