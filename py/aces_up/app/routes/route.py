"""What a route says of its message."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from ..state.session import Session

M = TypeVar("M")


class Bearing(Enum):
    ON_THE_BOARD = auto()
    """Aimed at the position on screen, and so dropped if another tab has changed it. Moves on."""
    MOVES_ON = auto()
    """Ends the note under the board, Watch, and any search that the player waits for."""
    BESIDE = auto()


class Route(NamedTuple):
    shape: type
    action: Callable[[Session, Any], None]
    bearing: Bearing
    needs: Callable[[Session, Any], list[str]]
    """The stored keys that the action reads, where a last `*` stands for any ending."""


def route(
    shape: type[M],
    action: Callable[[Session, M], None],
    bearing: Bearing,
    needs: Callable[[Session, M], list[str]] = lambda session, message: [],
) -> Route:
    """Holds the action to the shape of its message."""
    return Route(shape, action, bearing, needs)
