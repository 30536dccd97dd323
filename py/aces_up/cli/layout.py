"""Tables, decks and lines as text for people."""

import textwrap
from collections.abc import Iterable
from itertools import zip_longest

from ..engine.cards import card_label
from ..engine.moves import CELL, Move, move_names, pile_name
from ..engine.position import Position

_WIDTH = 79
_INDENT = "  "
_CARD_WIDTH = 5


def table(position: Position) -> str:
    """The piles side by side, as on the page: the card that plays is the lowest."""
    piles = [*range(position.rules.columns), *[CELL] * position.rules.has_cell]
    columns = [[pile_name(pile), *map(card_label, position.pile(pile))] for pile in piles]
    for column in columns:
        if len(column) == 1:
            column.append("--")
    return "\n".join(map(_row, zip_longest(*columns, fillvalue="")))


def rows(cards: bytes, width: int) -> str:
    starts = range(0, len(cards), width)
    return "\n".join(_row(map(card_label, cards[start : start + width])) for start in starts)


def paragraph(text: str, lead: str = _INDENT) -> str:
    """Wrapped text. Its later lines hang under the end of `lead`."""
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )


def line_of_play(moves: Iterable[Move]) -> str:
    return paragraph(" ".join(move_names(moves)))


def _row(cells: Iterable[str]) -> str:
    return "".join(cell.rjust(_CARD_WIDTH) for cell in cells).rstrip()
