"""What a player has chosen."""

import re
from typing import Any, NamedTuple

from ..engine.levels import LEVELS
from ..engine.rules import RULE_SETS
from .fields import Fields, Json, SaveError, Unreadable, not_valid
from .practice import TOP_LEVEL

ANY_THEME, OWN_LEVEL = "any", "level"
"""The puzzles that are chosen at first: of any theme, and as hard as the player's level."""

CHOICES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("slow", "normal", "fast", "instant"),
    "text_size": ("normal", "large", "larger", "largest"),
    "level": LEVELS,
    "rules": tuple(RULE_SETS),
    "puzzle_difficulty": (OWN_LEVEL, *map(str, range(1, TOP_LEVEL + 1))),
}
_NAME = re.compile(r"[a-z-]{1,24}")
"""A card back, a table or a theme of puzzles. Their lists are elsewhere, each with a default."""
_NOTED = ("welcomed", "introduced", "losses", "reminded")
"""What the game notes by itself."""


class Settings(NamedTuple):
    theme: str = "auto"
    table: str = "green"
    back: str = "crimson"
    speed: str = "normal"
    text_size: str = "normal"
    sound: bool = True
    four_colour: bool = False
    large_print: bool = False
    left_handed: bool = False
    score: bool = True
    timer: bool = True
    tips: bool = True
    shortcuts: bool = True
    """Whether a single letter, digit or sign acts as a key."""
    tracker: bool = False
    """Whether the card tracker lies on the felt."""
    late_tracker: bool = True
    """Whether it comes by itself for the last two deals."""
    outlook: bool = False
    """Whether the solver says if the game can still be won."""
    level: str = "standard"
    rules: str = "classic"
    puzzle_theme: str = ANY_THEME
    """The theme, or the kind, of the puzzles that Next puzzle picks from."""
    puzzle_difficulty: str = OWN_LEVEL
    welcomed: bool = False
    """Whether the player has played, and so is no newcomer at the next visit."""
    introduced: bool = False
    """Whether they have heard of the journey."""
    losses: int = 0
    """Their own games lost in a row, until an easier way has been offered."""
    reminded: int = 0
    """How many results there were at the last export, or reminder to export."""

    def choices(self) -> dict[str, Any]:
        """What the player has changed from the defaults."""
        changed = self._asdict().items() - self._field_defaults.items()
        return {name: value for name, value in changed if name not in _NOTED}

    def fields(self) -> Json:
        return self._asdict()

    def changed(self, fields: Fields, unreadable: Unreadable | None = None) -> "Settings":
        """These settings, with any that `fields` names replaced.

        A bad value is raised. Given `unreadable`, it is added there instead, and the rest are read.
        """
        values: dict[str, Any] = self._asdict()
        for name in filter(fields.has, self._fields):
            try:
                values[name] = _read(fields, name, values[name])
            except SaveError as error:
                if unreadable is None:
                    raise
                unreadable.append((name, error))
        return Settings(**values)


def _read(fields: Fields, name: str, old: object) -> object:
    if name in CHOICES:
        return fields.choice(name, CHOICES[name])
    if isinstance(old, str):
        if not _NAME.fullmatch(fields.text(name)):
            raise not_valid(name)
        return fields.text(name)
    return fields.flag(name) if isinstance(old, bool) else fields.whole(name)
