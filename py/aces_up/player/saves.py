"""What is stored under which key. The page does the storing; docs/saves.md has the format."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ..engine.errors import AcesUpError, quoted
from ..language import tr
from . import old_formats
from .fields import FORMAT, Fields, Json, SaveError, Unreadable, check_format, to_json
from .playthrough import Playthrough
from .practice import Practice, joined, parse_practice
from .results import Result, better, parse_result

T = TypeVar("T")

# Each format has keys of its own, so that a tab of an older release can go on saving.
SETTINGS, SUPPLY, GAMES = (f"{FORMAT}:{name}" for name in ("settings", "supply", "games"))
MERGED = f"{FORMAT}:merged"
RESULT_PREFIX = f"{FORMAT}:r:"
"""Each result has a key of its own, so that no tab can overwrite another's."""
DAILY_KEYS = tuple(f"{RESULT_PREFIX}{digit}*" for digit in range(10))
"""The results of dailies, where `*` stands for any ending."""
PRACTICE_PREFIX = f"{FORMAT}:t:"
JOURNAL_PREFIX = "early"
ASIDE_PREFIX = "aside:"
_PAGE_PREFIX = "aces-up:"
"""What the page puts before every key."""


class Checks(NamedTuple):
    """What a reader has to ask the modes."""

    fits: Callable[[Playthrough], bool]
    """Whether a game is one that its mode could have made."""
    owns: Callable[[Result], bool]
    """Whether a mode files its results under this category and this identity."""

    def result(self, result: Result) -> Result:
        if not self.owns(result):
            raise SaveError(tr("{name} cannot name a game", name=quoted(result.id)))
        return result


def write_save(fields: Json) -> str:
    return to_json({"format": FORMAT, **fields})


def read_save(
    key: str, text: str, read: Callable[[Fields, Unreadable], T], unreadable: Unreadable
) -> T | None:
    """As much of a save as can be read. The rest is added to `unreadable`."""
    try:
        fields = Fields.parse(text)
        check_format(fields.whole("format"))
        return read(old_formats.upgrade_save(key, fields), unreadable)
    except AcesUpError as error:
        unreadable[:] = [(text, error)]
        return None


def aside_key(key: str, text: str) -> str:
    """Where an unreadable save is kept: a place that depends on it, so none replaces another."""
    return f"{ASIDE_PREFIX}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"


def result_key(identity: str) -> str:
    return RESULT_PREFIX + identity


def practice_key(identity: str) -> str:
    return PRACTICE_PREFIX + identity


def size_of(key: str, text: str) -> int:
    """The characters that an entry takes of the browser's quota."""
    return len(_PAGE_PREFIX) + len(key) + len(text)


@dataclass
class History:
    """The part of storage that grows, and so is read only when a screen needs it."""

    results: dict[str, Result] = field(default_factory=dict)
    practice: dict[str, Practice] = field(default_factory=dict)
    """Both by identity."""
    aside: dict[str, str] = field(default_factory=dict)
    """Saves that were set aside, by key."""

    def add(self, record: Result | Practice, now: int) -> bool:
        """Join a record with the one of its identity, and say whether that changed anything."""
        if isinstance(record, Result):
            result = self.results.get(record.id)
            self.results[record.id] = better(result, record)
            return self.results[record.id] != result
        practice = self.practice.get(record.id)
        self.practice[record.id] = joined(practice, record, now)
        return self.practice[record.id] != practice

    def set_aside(self, key: str, text: str) -> None:
        self.aside[aside_key(key, text)] = text


def read_record(key: str, text: str, checks: Checks) -> Result | Practice | None:
    """What is stored under a key, in any format. None if it is not the key of a record."""
    prefixes = (RESULT_PREFIX, PRACTICE_PREFIX, *old_formats.RECORD_PREFIXES)
    prefix = next(filter(key.startswith, prefixes), "")
    identity = key.removeprefix(prefix)
    if prefix in (RESULT_PREFIX, "r:"):
        line = text if prefix == RESULT_PREFIX else old_formats.upgrade_result_line(text)
        return checks.result(parse_result(identity, line))
    if prefix in (PRACTICE_PREFIX, "t:"):
        line = text if prefix == PRACTICE_PREFIX else old_formats.upgrade_practice_line(text)
        return parse_practice(identity, line)
    return None


def read_history(stored: Mapping[str, str], checks: Checks, now: int) -> tuple[History, list[str]]:
    """The history among these stored texts, and the keys of the records that it set aside."""
    history, unreadable = History(), []
    for key, text in stored.items():
        try:
            if key.startswith(ASIDE_PREFIX):
                history.aside[key] = text
            elif record := read_record(key, text, checks):
                history.add(record, now)
        except AcesUpError:
            history.set_aside(key, text)
            unreadable.append(key)
    return history, unreadable
