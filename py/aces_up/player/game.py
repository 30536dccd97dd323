"""A game with its history."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.cards import SUIT_SIGNS, card_names, parse_deck
from ..engine.moves import DISCARD, Move
from ..engine.numbering import numbered_deck, parse_deal_number
from ..engine.play import Flight, Status, advance, opening, play, replay, status, stock_of
from ..engine.position import Position
from ..engine.rules import Rules

DEAL_PATTERN = r"[1-9]\d{0,19}|(?:[2-9TJQKA][CDHS]){52}"
"""The shape of a deal in a stored line."""


class Deal(NamedTuple):
    """A deck, and its number if it has one. `str(deal)` is the number, or else the cards."""

    deck: bytes
    number: int | None = None
    level: str | None = None
    """The level whose promise it was picked to keep. Deals from older releases have none."""

    @classmethod
    def numbered(cls, number: int, level: str | None = None) -> "Deal":
        return cls(numbered_deck(number), number, level)

    @classmethod
    def parse(cls, text: str, level: str | None = None) -> "Deal":
        """Read a deal number, or else a deck: text with a letter or a suit sign in it."""
        if not any(char.isalpha() or char in SUIT_SIGNS for char in text):
            return cls.numbered(parse_deal_number(text), level)
        return cls(parse_deck(text), None, level)

    @property
    def cards(self) -> str:
        return "".join(card_names(self.deck))

    def __str__(self) -> str:
        return str(self.number or self.cards)


class Game:
    """Rules, a deal, a line of moves, and a cursor. Moves past the cursor are there to redo."""

    def __init__(self, rules: Rules, deal: Deal, moves: Iterable[Move] = ()) -> None:
        self.rules = rules
        self.deal = deal
        self.moves = list(moves)
        self.cursor = len(self.moves)
        self.positions = replay(rules, deal.deck, self.moves)
        self._flights: list[list[Flight]] = [[] for _ in self.positions]
        opening(rules, deal.deck, self._flights[0])
        for position, move, log in zip(self.positions, self.moves, self._flights[1:], strict=False):
            advance(position, move, deal.deck, log)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def status(self) -> Status:
        return status(self.position)

    @property
    def nears_end(self) -> bool:
        """Whether the next move could end it, as far as the stock tells."""
        return self.position.stock_size <= self.rules.columns

    @property
    def played(self) -> list[Move]:
        return self.moves[: self.cursor]

    @property
    def stock(self) -> bytes:
        return stock_of(self.position, self.deal.deck)

    @property
    def last_flights(self) -> list[Flight]:
        """How the cards reached this position from the one before it."""
        return self._flights[self.cursor]

    @property
    def discards(self) -> bytes:
        """The discard pile, bottom card first."""
        steps = self._flights[: self.cursor + 1]
        return bytes(flight.card for step in steps for flight in step if flight.target == DISCARD)

    @property
    def has_just_shifted(self) -> bool:
        """Whether the last move that was played shifted a lone card."""
        last = self.cursor - 1
        return last >= 0 and self.positions[last].is_lone_shift(self.moves[last])

    @property
    def next_move(self) -> Move | None:
        """The move that Redo would make."""
        return self.moves[self.cursor] if self.cursor < len(self.moves) else None

    def play(self, move: Move) -> None:
        """Make a move. What there was to redo is kept only if the move follows it."""
        if move != self.next_move:
            log: list[Flight] = []
            position = play(self.position, move, self.deal.deck, log)
            self.moves[self.cursor :] = [move]
            self.positions[self.cursor + 1 :] = [position]
            self._flights[self.cursor + 1 :] = [log]
        self.cursor += 1

    def forget_redo(self) -> None:
        del self.moves[self.cursor :], self.positions[self.cursor + 1 :]
        del self._flights[self.cursor + 1 :]

    def copy(self) -> "Game":
        twin = Game(self.rules, self.deal, self.moves)
        twin.seek(self.cursor)
        return twin

    def seek(self, cursor: int) -> None:
        """Undo or redo until this many moves are played, as far as the line allows."""
        self.cursor = max(0, min(cursor, len(self.moves)))
