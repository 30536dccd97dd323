"""Moves as they are stored: a character for a move, or for two deals or discards in a row.

The table is part of the save format, so nothing in it may move.
"""

from collections.abc import Iterable
from itertools import permutations, product

from ..engine.moves import Move, move_names, parse_moves
from .fields import TooLongError, not_valid

MOST_MOVES = 5000
"""In one game, undone moves included. Real games have under a hundred."""
PACKED_PATTERN = rf"(?:[0-9A-Za-y](?:\.[0-9A-Za-z])?){{0,{MOST_MOVES}}}+"

_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_COMMON = ("deal", "x1", "x2", "x3", "x4")
_TABLE = (
    *_COMMON,
    "x5",
    *map("-".join, permutations("12345r", 2)),
    *map(",".join, product(_COMMON, repeat=2)),
)
_SIGN_OF = dict(zip(_TABLE, _SIGNS, strict=False))
_NOTATION_OF = dict(zip(_SIGNS, _TABLE, strict=False))
_RUN = "."
"""After a move, this and one more sign give the length of the run that it takes."""


def check_length(notation: str) -> str:
    """Refuse an endless game before any of it is read."""
    if len(notation.replace(",", " ").split(None, MOST_MOVES)) > MOST_MOVES:
        raise TooLongError(MOST_MOVES)
    return notation


def pack(notation: str) -> str:
    """Pack moves that are given in the standard notation, with commas between them."""
    signs: list[str] = []
    last = ""
    for name in filter(None, check_length(notation).split(",")):
        if pair := _SIGN_OF.get(f"{last},{name}"):
            signs[-1], last = pair, ""
            continue
        move, _, length = name.partition("/")
        try:
            signs.append(_SIGN_OF[move] + (length and _RUN + _SIGNS[int(length)]))
        except (LookupError, ValueError):
            raise not_valid("moves") from None
        last = name
    return "".join(signs)


def unpack(packed: str) -> str:
    """The notation that `pack` was given."""
    signs, notation = iter(packed), ""
    for sign in signs:
        if sign == _RUN:
            notation += f"/{_SIGNS.index(next(signs))}"
        else:
            notation += f",{_NOTATION_OF[sign]}"
    return notation[1:]


def pack_moves(moves: Iterable[Move]) -> str:
    return pack(",".join(move_names(moves)))


def unpack_moves(packed: str) -> tuple[Move, ...]:
    return parse_moves(check_length(unpack(packed)))
