"""What a reply carries besides the view."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..engine.play import Flight
from ..player.fields import Json


def sends(label: str, kind: str, **more: object) -> Json:
    """A button that sends a message back."""
    return {"label": label, "send": {"type": kind, **more}}


def opens(label: str, dialog: str) -> Json:
    """A button that opens a dialog."""
    return {"label": label, "open": dialog}


class Note(NamedTuple):
    """The one line under the board."""

    kind: Literal["refusal", "hint", "tip", "info"]
    text: str
    actions: tuple[Json, ...] = ()


@dataclass
class Outbox:
    flights: list[Flight] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    alerts: list[Json] = field(default_factory=list)
    """Notices that stay until they are dismissed."""
    store: dict[str, str | None] = field(default_factory=dict)
    """Writes, in the order in which they must happen. None removes a key."""
    swaps: list[tuple[str, str, str]] = field(default_factory=list)
    """Key, old text, new text: writes to drop if the key has changed meanwhile."""
    panel: Json | None = None
    refused: str | None = None
    """Why a dialog's request was turned down."""
    due: bool = False
    """Set by background work that has something to show or store."""

    def alert(self, text: str, *actions: Json, topic: str = "") -> None:
        """Add a notice, which replaces any earlier one on its topic."""
        self.alerts.append({"text": text, "actions": actions, "topic": topic or text})
