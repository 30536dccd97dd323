"""Piles as small integers, so that a table is a short tuple and a discard is a list look-up."""

from collections.abc import Callable

from ...engine.cards import RANKS, SUITS, Card, is_ace
from ...engine.position import Position

Pile = int
EMPTY: Pile = 0

Table = tuple[Pile, ...]
"""The columns, then the cell where the rules have one."""

_CARD_SLOTS = len(SUITS) << 4

# What makes a pile a burden. These weights order the search and never change a verdict.
_PER_CARD = 2
_PER_COVERING_COURT = 1
_PER_COVERING_ACE = 6
_COURT = RANKS.index("Q")

_SPARES_A_COLUMN = -len(SUITS)


class _Onto(dict[Pile, Pile]):
    """Maps a pile to that pile with one particular card on top, which is made on first use."""

    def __init__(self, card: Card, make: Callable[[Card, Pile], Pile]) -> None:
        self._card = card
        self._make = make

    def __missing__(self, pile: Pile) -> Pile:
        self[pile] = made = self._make(self._card, pile)
        return made


class Piles:
    """Every pile met so far. Each list holds one fact, and is indexed by pile."""

    def __init__(self, *, runs_move: bool) -> None:
        self._runs_move = runs_move
        self.cards = [b""]
        self.top: list[Card] = [0]
        self.suit = [len(SUITS)]
        self.size = [0]
        self.rest = [EMPTY]
        """The pile without its top card."""
        self.same = [EMPTY]
        """The pile itself: stands in for `onto[card]` where no card lands."""
        self.burden = [0]
        self.knot = [0]
        """1 if an ace traps a card, but far below 0 if two aces can share this column for good.

        With an ace out for every pile, a table whose knots sum above 0 is lost: when the last
        trapping ace has to move, the other aces stand in all the other columns.
        """
        self._aces = [0]
        self.onto = [_Onto(card, self._make) for card in range(_CARD_SLOTS)]
        """`onto[card][pile]` is the pile with that card on top."""

    def table(self, position: Position) -> Table:
        cell = (position.cell,) if position.rules.has_cell else ()
        return tuple(map(self.pile, position.columns + cell))

    def pile(self, cards: bytes) -> Pile:
        pile = EMPTY
        for card in cards:
            pile = self.onto[card][pile]
        return pile

    def _make(self, card: Card, rest: Pile) -> Pile:
        pile = len(self.top)
        cards, size, aces = self.cards[rest] + bytes((card,)), self.size[rest], self._aces[rest]
        knot = self.knot[rest]
        if is_ace(card):
            burden = _PER_COVERING_ACE * (size > aces)
            if aces and (self._runs_move or is_ace(cards[0])):
                knot = _SPARES_A_COLUMN
            else:
                knot = int(size > 0)
            aces += 1
        else:
            burden = _PER_CARD + _PER_COVERING_COURT * (size > 0 and card & 15 >= _COURT)
        self.cards.append(cards)
        self.top.append(card)
        self.suit.append(card >> 4)
        self.size.append(size + 1)
        self.rest.append(rest)
        self.same.append(pile)
        self.burden.append(self.burden[rest] + burden)
        self.knot.append(knot)
        self._aces.append(aces)
        return pile
