"""Keeps the settings, the supply and the open games in step with the page's storage."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ...player.fields import Fields, Json, Unreadable
from ...player.saves import aside_key, read_save, write_save
from ..wording import data as words
from .outbox import Outbox

T = TypeVar("T")


class Saves:
    def __init__(self, out: Outbox) -> None:
        self._out = out
        self._texts: dict[str, str] = {}

    def has(self, key: str) -> bool:
        """Whether anything has been found or written under the key."""
        return key in self._texts

    def load(
        self, key: str, saved: Mapping[str, str], read: Callable[[Fields, Unreadable], T]
    ) -> T | None:
        """What is stored under the key, if it is news and can be read."""
        if key not in saved:
            self._texts.pop(key, None)
        elif saved[key] != self._texts.get(key):
            self._texts[key] = saved[key]
            return self.read(key, saved[key], read)
        return None

    def read(self, key: str, text: str, read: Callable[[Fields, Unreadable], T]) -> T | None:
        """As much of a save as can be read. If that is not all, the text is set aside."""
        unreadable: Unreadable = []
        found = read_save(key, text, read, unreadable)
        if unreadable:
            self._out.write(aside_key(key, text), text)
            self._out.alert(words.set_aside(key, unreadable[0][1], in_part=found is not None))
        return found

    def agree(self, key: str, fields: Json) -> None:
        """Note that storage holds as good as this, so that two tabs do not write in turn."""
        self._texts[key] = write_save(fields)

    def save(self, key: str, fields: Json) -> None:
        text = write_save(fields)
        if text != self._texts.get(key):
            self._texts[key] = text
            self._out.write(key, text)
