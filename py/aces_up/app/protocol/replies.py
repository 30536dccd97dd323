"""What Python answers."""

from typing import TYPE_CHECKING, Literal, TypedDict

from .view import Notice, View

if TYPE_CHECKING:  # Declaring the panels would slow every start.
    from .panels import Panel

Flight = TypedDict("Flight", {"card": str, "from": str, "to": str, "by": str | None})
Write = tuple[str, str | None, str | None]
"""A key, its old text and its new text, where None stands for no entry."""


class Alert(Notice):
    """It stays until it is dismissed, or replaced by another on its topic."""

    topic: str


class Reply(TypedDict):
    """A write is a key, its old text and its new text. Those in `store` happen in the order that
    bridge/storage.js gives them, and only a removal minds the old text. `swaps` happen at once, and
    are dropped if the key has changed. `working` says that work is waiting.
    """

    view: View
    events: list[Flight]
    say: str
    alerts: list[Alert]
    store: list[Write]
    swaps: list[Write]
    panel: "Panel | None"
    refused: str | None
    working: bool


class Need(TypedDict):
    """The message has not been acted on. Send it again, asking for these stored keys."""

    need: list[str]


class WorkReply(TypedDict):
    """`resting` means that only work is left which nobody waits for."""

    state: Literal["more", "resting", "done"]
    reply: Reply | None
