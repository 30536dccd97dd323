"""Every game that a player has open. Opening one kind never ends another."""

from dataclasses import dataclass, field

from .fields import Fields, Json
from .results import CHOSEN, DAILY, LEVELS
from .sitting import LESSON, REPLAY, SOLVER_LINE, Sitting

_OWN_LEVELS = (*LEVELS, CHOSEN)
_GUEST_LEVELS = (REPLAY, SOLVER_LINE, LESSON)


@dataclass
class Table:
    own: Sitting
    """The game that New game replaces."""
    dailies: list[Sitting] = field(default_factory=list)
    guest: Sitting | None = None
    """A replay, a solver's line or the tutorial: a game that never counts."""
    shelved: Sitting | None = None
    """The game as it was before New game or Restart, until the next move."""
    shown_id: str = ""
    home_id: str = ""
    """The game to go back to from the guest."""

    @property
    def shown(self) -> Sitting:
        return self.find(self.shown_id) or self.own

    @property
    def home(self) -> Sitting:
        """Where the way back leads from the game that is shown."""
        return (self.find(self.home_id) if self.shown is self.guest else None) or self.own

    def find(self, identity: str) -> Sitting | None:
        sittings = (self.own, *self.dailies, self.guest)
        return next((sitting for sitting in sittings if sitting and sitting.id == identity), None)

    def show(self, sitting: Sitting) -> None:
        """Show a game, in place of the one of its kind."""
        if sitting.level == DAILY:
            self.dailies = [*(daily for daily in self.dailies if daily.id != sitting.id), sitting]
        elif sitting.counts:
            self.own = sitting
        else:
            if self.shown is not self.guest:
                self.home_id = self.shown.id
            self.guest = sitting
        self.shown_id = sitting.id

    def fields(self) -> Json:
        return {
            "own": self.own.fields(),
            "dailies": [daily.fields() for daily in self.dailies],
            "guest": self.guest and self.guest.fields(),
            "shelved": self.shelved and self.shelved.fields(),
            "shown": self.shown_id,
            "home": self.home_id,
        }

    @classmethod
    def read(cls, fields: Fields) -> "Table":
        def optional(name: str, levels: tuple[str, ...]) -> Sitting | None:
            return Sitting.read(fields.child(name), levels) if fields.has(name) else None

        return cls(
            Sitting.read(fields.child("own"), _OWN_LEVELS),
            [Sitting.read(daily, (DAILY,)) for daily in fields.children("dailies")],
            optional("guest", _GUEST_LEVELS),
            optional("shelved", (*_OWN_LEVELS, DAILY, *_GUEST_LEVELS)),
            fields.text("shown"),
            fields.text("home"),
        )
