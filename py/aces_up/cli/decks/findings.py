"""What a stretch of a decks file turns out to be."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ...engine.errors import NotationError

T = TypeVar("T")


class Deck(NamedTuple):
    line: int
    cards: bytes


class Unreadable(NamedTuple):
    line: int
    cause: str


class Title(NamedTuple):
    """Words above the first deck."""

    line: int
    text: str


class Words(NamedTuple):
    """A line with no card on it."""

    line: int
    cells: list[str]


class Part(NamedTuple):
    """A line with a few cards, which may be a piece of a deck that runs down the file."""

    line: int
    cards: bytes


def read_deck(line: int, parse: Callable[[T], bytes], written: T) -> Deck | Unreadable:
    try:
        return Deck(line, parse(written))
    except NotationError as error:
        return Unreadable(line, str(error))
