"""The search of every line of a classic game's last few deals, by the engine's own moves."""

from itertools import permutations
from typing import NamedTuple

from ...engine.cards import WINNING_SCORE, cards_in
from ...engine.moves import DEAL, Move
from ...engine.play import advance
from ...engine.position import Position

ORDERS = 24
"""In how many orders the last four cards can come."""


class Outlook(NamedTuple):
    """Where the best play leads. Compared as a tuple: the lower, the better."""

    loss: int
    """The cards left besides the aces or, before a last deal that is hidden, the orders lost."""
    moves: int


class TooLargeError(Exception):
    """The search has made more moves than its budget allows."""


class Search:
    """With no `deck`, the stock is one deal whose order is hidden, and a line ends with it."""

    def __init__(self, deck: bytes | None, budget: int | None = None) -> None:
        self._deck = deck
        self.budget = budget
        self._known: dict[tuple[int, tuple[bytes, ...]], Outlook] = {}
        self.spent = 0
        """How many moves the search has made."""

    def outlook(self, position: Position) -> Outlook:
        columns = position.columns
        if self._columns_differ(position):
            if (position.unseen, columns) not in self._known:
                self._study_arrangements(position)
            return self._known[position.unseen, columns]
        key = position.unseen, tuple(sorted(columns))
        if key not in self._known:
            self._known[key] = self._best_without_shifts(position)
        return self._known[key]

    def outlook_of(self, position: Position, move: Move) -> Outlook:
        """The outlook of a line that starts with this move, which it counts."""
        if self.is_hidden_deal(move):
            return Outlook(ORDERS - len(self.winning_orders(position)), 1)
        loss, moves = self.outlook(self.after(position, move))
        return Outlook(loss, moves + 1)

    def best_line(self, position: Position) -> list[Move]:
        """A shortest line to the best end."""
        line: list[Move] = []
        while moves := position.legal_moves():
            line.append(min(moves, key=lambda move: self.outlook_of(position, move)))
            if self.is_hidden_deal(line[-1]):
                break
            position = self.after(position, line[-1])
        return line

    def winning_orders(self, position: Position) -> list[bytes]:
        """The orders of the last four cards that can be won, if they are dealt on this table."""
        orders = map(bytes, permutations(cards_in(position.unseen)))
        return [each for each in orders if not self.outlook(self._made(position, DEAL, each)).loss]

    def is_hidden_deal(self, move: Move) -> bool:
        return self._deck is None and move == DEAL

    def after(self, position: Position, move: Move) -> Position:
        return self._made(position, move, self._deck or b"")

    def _made(self, position: Position, move: Move, deck: bytes) -> Position:
        self.spent += 1
        if self.budget is not None and self.spent > self.budget:
            raise TooLargeError
        return advance(position, move, deck)

    def _columns_differ(self, position: Position) -> bool:
        """Only a known card that will land on it sets one column apart from another."""
        return self._deck is not None and position.unseen != 0

    def _best_without_shifts(self, position: Position) -> Outlook:
        """Every other move deals or uncovers a card, so this never comes back to a position."""
        moves = position.moves_without_shifts()
        if not moves:
            return Outlook(WINNING_SCORE - position.score, 0)
        if not self._columns_differ(position):
            moves = [move for move in moves if move == DEAL or move.target == moves[0].target]
        return min([self.outlook_of(position, move) for move in moves])

    def _study_arrangements(self, start: Position) -> None:
        """Shifts go round in circles, so all the tables that they lead to are valued together."""
        shifted = self.arrangements(start)
        found = {position: self._best_without_shifts(position) for position in shifted}
        # A shift can be taken back, so the tables that lead to one are those that it leads to.
        improved = sorted(found, key=found.__getitem__)
        for position in improved:
            by_shift = Outlook(found[position].loss, found[position].moves + 1)
            for other in shifted[position]:
                if by_shift < found[other]:
                    found[other] = by_shift
                    improved.append(other)
        for position, outlook in found.items():
            self._known[position.unseen, position.columns] = outlook

    def arrangements(self, start: Position) -> dict[Position, list[Position]]:
        """Each table that shifts of lone cards can make, with those that are one shift from it."""
        shifted: dict[Position, list[Position]] = {}
        waiting = [start]
        for position in waiting:
            if position not in shifted:
                shifts = filter(position.is_lone_shift, position.legal_moves())
                shifted[position] = [self.after(position, move) for move in shifts]
                waiting += shifted[position]
        return shifted
