"""What the next reply carries besides the view."""

from typing import TYPE_CHECKING

from ...engine.play import Flight
from ..protocol.replies import Alert, Write
from ..protocol.view import Button

if TYPE_CHECKING:
    from ..protocol.panels import Panel


class Outbox:
    def __init__(self) -> None:
        self.empty()

    def empty(self) -> None:
        self.flights: list[Flight] = []
        self.said: list[str] = []
        self.alerts: list[Alert] = []
        self.store: dict[str, Write] = {}
        self.swaps: list[Write] = []
        self.panel: Panel | None = None
        self.refused: str | None = None
        """Why a request was turned down."""
        self.due = False
        """Set by background work that has something to show or store."""

    def write(self, key: str, text: str) -> None:
        self.store[key] = (key, None, text)

    def erase(self, key: str, text: str) -> None:
        """Remove this text once its copy is safe, unless a tab has changed it."""
        self.store[key] = (key, text, None)

    def alert(self, text: str, *actions: Button, topic: str = "") -> None:
        """Add a notice, which replaces any earlier one on its topic."""
        self.alerts.append({"text": text, "actions": list(actions), "topic": topic or text})
