"""Judging the moves of one puzzle. Nothing is searched until the first question."""

from typing import NamedTuple

from ...engine.cards import WINNING_SCORE
from ...engine.moves import DEAL, Move
from ...engine.numbering import numbered_deck
from ...engine.play import advance, end_of, positions_along, replay
from ...engine.position import Position
from ...engine.rules import CLASSIC
from .collection import Puzzle
from .search import ORDERS, Search


class Refutation(NamedTuple):
    """How a wrong move fails, against the best play that follows it."""

    line: tuple[Move, ...]
    """Starts with the wrong move, and ends with the game."""
    deck: bytes
    """What to play the line with. In `odds` it ends in an order that the solution would win."""
    left: int
    """The cards besides the aces that the line leaves: 1 or more."""
    wins: int
    """In `odds`, how many orders can still be won after the move. Otherwise 0."""
    best_wins: int
    """In `odds`, how many could be won before it. Otherwise 0."""


class Judge:
    """Answers for any position that legal moves lead to from `start`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.deck = numbered_deck(puzzle.deal)
        self.start = replay(CLASSIC, self.deck, puzzle.moves)[-1]
        self._hidden = puzzle.kind == "odds"
        self._search = Search(None if self._hidden else self.deck)

    def right_moves(self, position: Position) -> list[Move]:
        """Every move that keeps the task within reach, the shortest solution's first.

        A lone card's shift can be taken back, so it is right wherever any move is.
        """
        outlooks = {m: self._search.outlook_of(position, m) for m in position.legal_moves()}
        allowed = (
            self._search.outlook(self.start).loss if self._is_before_hidden_deal(position) else 0
        )
        right = [move for move, outlook in outlooks.items() if outlook.loss <= allowed]
        return sorted(right, key=outlooks.__getitem__)

    def solution(self, position: Position) -> list[Move]:
        """A shortest line to the best end that is left. In `odds` it stops at the deal, and from
        a position after the deal it plays out the game."""
        return self._search.best_line(position)

    def is_solved(self, position: Position, move: Move) -> bool:
        """Whether this legal move completes the task."""
        if self._hidden:
            return move == DEAL and move in self.right_moves(position)
        return advance(position, move, self.deck).is_won()

    def wins(self, position: Position) -> int:
        """In `odds`, before the deal: how many of the orders the best table from here wins."""
        return ORDERS - self._search.outlook(position).loss

    def can_win(self, position: Position) -> bool:
        """Whether the best play wins from here. In `odds`, ask it only after the deal."""
        return not self._search.outlook(position).loss

    def refutation(self, position: Position, move: Move) -> Refutation:
        """How a legal move that is not among the position's right ones fails."""
        search, deck, wins, best_wins = self._search, self.deck, 0, 0
        line = [move]
        if self._is_before_hidden_deal(position):
            if move != DEAL:
                line += search.best_line(advance(position, move))
            won = search.winning_orders(end_of(position, line))
            best = search.winning_orders(end_of(self.start, self.solution(self.start)))
            order = next(order for order in best if order not in won)
            deck, wins, best_wins = deck[: -len(order)] + order, len(won), len(best)
        line += search.best_line(positions_along(position, deck, line)[-1])
        left = WINNING_SCORE - positions_along(position, deck, line)[-1].score
        return Refutation(tuple(line), deck, left, wins, best_wins)

    def _is_before_hidden_deal(self, position: Position) -> bool:
        return self._hidden and position.unseen != 0
