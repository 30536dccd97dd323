"""What a page answered by itself before Python was up, for Python to play through."""

import re
from typing import NamedTuple

from . import old_formats
from .fields import Fields, Json, SaveError, TooLongError, not_valid
from .packing import MOST_MOVES

_LATEST = 10**15 - 1
_ANSWERED_EARLY = ("tap", "drop", "undo", "redo", "restart", "hint", "cancel", "set", "sync")


class Entry(NamedTuple):
    message: Json
    elapsed: int
    now: int


def _entry(value: object, now: int) -> Entry | None:
    """One that is damaged is skipped, as it is by the page."""
    try:
        entry = Fields(value)
        made = entry.whole("now", _LATEST) if entry.has("now") else now
        entry.child("message").choice("type", _ANSWERED_EARLY)
        return Entry(entry.child("message").values, entry.whole("elapsed"), made)
    except SaveError:
        return None


class Journal(NamedTuple):
    game: str
    """The identity that the page gave its first game."""
    deal: str
    """That game's number. Empty on a later visit, when only settings are taken early."""
    entries: list[Entry]

    @classmethod
    def read(cls, key: str, text: str, now: int, *, has_old_games: bool) -> "Journal":
        fields = Fields.parse(text)
        if key == old_formats.JOURNAL_KEY:
            fields = old_formats.upgrade_journal(fields, was_taken_over=has_old_games)
        if not isinstance(given := fields.values.get("entries"), list):
            raise not_valid("entries")
        entries = [entry for each in given if (entry := _entry(each, now))]
        if len(entries) > MOST_MOVES:
            raise TooLongError(MOST_MOVES)
        if not re.fullmatch("g[0-9a-f]{12}", fields.text("game")):
            raise not_valid("game")
        return cls(fields.text("game"), fields.text("deal"), entries)

    def continues(self, other: "Journal") -> bool:
        return self._replace(entries=self.entries[: len(other.entries)]) == other
