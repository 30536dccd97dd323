"""What is stored under which key. The page does the storing; docs/saves.md has the format."""

import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from ..engine.errors import AcesUpError
from .fields import FORMAT, Fields, Json, check_format, to_json
from .results import Result, parse_result

T = TypeVar("T")

SETTINGS, SUPPLY, GAMES = "settings", "supply", "games"
RESULT_PREFIX = "r:"
"""Each result has a key of its own, so that no tab can overwrite another's."""
ASIDE_PREFIX = "aside:"


def write_save(fields: Json) -> str:
    return to_json({"format": FORMAT, **fields})


def read_save(text: str, read: Callable[[Fields], T]) -> T:
    fields = Fields.parse(text)
    check_format(fields.whole("format"))
    return read(fields)


def aside_key(key: str, text: str) -> str:
    """Where an unreadable save is kept: a place that depends on it, so none replaces another."""
    return f"{ASIDE_PREFIX}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"


def result_key(result: Result) -> str:
    return RESULT_PREFIX + result.id


class History(NamedTuple):
    """The part of storage that grows, and so is read only when a screen needs it."""

    results: dict[str, Result]
    """By identity."""
    aside: dict[str, str]
    """Saves that were set aside, by key."""
    unreadable: dict[str, str]
    """Results that are yet to be set aside, by key."""


def read_history(stored: Mapping[str, str]) -> History:
    history = History({}, {}, {})
    for key, text in stored.items():
        if key.startswith(ASIDE_PREFIX):
            history.aside[key] = text
        elif key.startswith(RESULT_PREFIX):
            identity = key.removeprefix(RESULT_PREFIX)
            try:
                history.results[identity] = parse_result(identity, text)
            except AcesUpError:
                history.unreadable[key] = text
    return history
