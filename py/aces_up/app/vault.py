"""Keeps the session and the page's storage in step."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ..engine.errors import AcesUpError
from ..player.fields import Fields, Json, NewerSaveError
from ..player.saves import (
    ASIDE_PREFIX,
    RESULT_PREFIX,
    History,
    aside_key,
    read_history,
    read_save,
    write_save,
)
from .outbox import Outbox
from .wording import records

T = TypeVar("T")

EVERYTHING = (RESULT_PREFIX, ASIDE_PREFIX)


class HistoryNeededError(Exception):
    """The page must send the same message again, with the stored keys that start like these."""

    def __init__(self, prefixes: tuple[str, ...]) -> None:
        self.prefixes = prefixes


class Vault:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self.frozen = False
        """A newer release has taken the storage over, and nothing may be written."""

    def load(
        self, key: str, saved: Mapping[str, str], read: Callable[[Fields], T], out: Outbox
    ) -> T | None:
        """What is stored under the key, if it is news and can be read."""
        text, running = saved.get(key), key in self._texts
        if text == self._texts.get(key) or self.frozen:
            return None
        self._texts.pop(key, None)
        if text is None:
            return None
        try:
            return read_save(text, read)
        except AcesUpError as error:
            if running and isinstance(error, NewerSaveError):
                self.frozen = True
                out.alert(records.NEWER_TAB)
            else:
                out.store[aside_key(key, text)] = text
                out.alert(records.set_aside(key, error))
            return None

    def agree(self, key: str, fields: Json) -> None:
        """Note that storage holds this already."""
        self._texts[key] = write_save(fields)

    def save(self, key: str, fields: Json, out: Outbox) -> None:
        text = write_save(fields)
        if text != self._texts.get(key):
            self._texts[key] = out.store[key] = text


def history_of(message: Fields, out: Outbox, prefixes: tuple[str, ...] = EVERYTHING) -> History:
    """The stored results. Call it before changing anything, since the message may come again."""
    if not message.has("history"):
        raise HistoryNeededError(prefixes)
    history = read_history(message.texts("history"))
    for key, text in history.unreadable.items():
        kept = aside_key(key, text)
        history.aside[kept] = out.store[kept] = text
        out.store[key] = None
    if history.unreadable:
        out.alert(records.results_set_aside(len(history.unreadable)))
    return history
