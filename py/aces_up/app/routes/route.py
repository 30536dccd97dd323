"""What a route says of its message."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from ..state.session import Session

M = TypeVar("M")


class Kind(Enum):
    """What a message does to the game on the screen, beside its own action."""

    BOARD = auto()
    """As `NAVIGATION`, but it is dropped if another tab has changed the position that it meant."""
    NAVIGATION = auto()
    """Ends the note under the board, Watch, and any search that the player waits for."""
    PASSIVE = auto()
    """Leaves all that alone."""


class Route(NamedTuple):
    shape: type
    action: Callable[[Session, Any], None]
    kind: Kind
    needs: Callable[[Session, Any], list[str]]
    """The stored keys that the action reads, as `Request.asked` takes them."""


def reads(*keys: str) -> Callable[[Session, Any], list[str]]:
    """The `needs` of an action that reads the same stored keys whatever its message says."""
    return lambda session, message: list(keys)


def route(
    shape: type[M],
    action: Callable[[Session, M], None],
    kind: Kind,
    needs: Callable[[Session, M], list[str]] = lambda session, message: [],
) -> Route:
    """Holds the action to the shape of its message."""
    return Route(shape, action, kind, needs)
