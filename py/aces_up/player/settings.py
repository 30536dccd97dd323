"""What a player has chosen."""

from typing import Any, NamedTuple

from ..engine.rules import RULE_SETS
from .fields import Fields, Json
from .results import LEVELS

CHOICES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("slow", "normal", "fast", "instant"),
    "level": LEVELS,
    "rules": tuple(RULE_SETS),
}


class Settings(NamedTuple):
    theme: str = "auto"
    speed: str = "normal"
    sound: bool = True
    four_colour: bool = False
    left_handed: bool = False
    timer: bool = True
    tips: bool = True
    outlook: bool = False
    """Whether the solver says if the game can still be won."""
    level: str = "standard"
    rules: str = "classic"
    welcomed: bool = False
    """Whether the tutorial's offer is over."""
    reminded: int = 0
    """How many results there were at the last export, or reminder to export."""

    def fields(self) -> Json:
        return self._asdict()

    def changed(self, fields: Fields) -> "Settings":
        """These settings, with any that `fields` names replaced."""

        def read(name: str, old: object) -> object:
            if not fields.has(name):
                return old
            if name in CHOICES:
                return fields.choice(name, CHOICES[name])
            return fields.flag(name) if isinstance(old, bool) else fields.whole(name)

        values: list[Any] = [read(name, old) for name, old in self._asdict().items()]
        return Settings(*values)

    @classmethod
    def read(cls, fields: Fields) -> "Settings":
        return cls().changed(fields)
