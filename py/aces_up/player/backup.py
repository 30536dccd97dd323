"""The export file, and the copy of its storage that a page offers when it cannot start."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..engine.errors import AcesUpError
from ..language import tr
from .fields import FORMAT, Fields, SaveError, check_format, not_valid, to_json
from .open_games import OpenGames
from .practice import parse_practice
from .results import better, read_result
from .saves import (
    ASIDE_PREFIX,
    GAMES,
    SETTINGS,
    SUPPLY,
    History,
    aside_key,
    read_history,
    read_save,
)
from .settings import Settings
from .sitting import Sitting
from .supply import Supply
from .text import decode

T = TypeVar("T")

LIMIT_MB = 20
"""More than the export of a full localStorage."""
LIMIT_BYTES = LIMIT_MB * 1_000_000
_PRODUCT = "aces-up"
_SIGNATURE = rf'"product"\s*:\s*"{_PRODUCT}"'
_MOST_BRACKETS = LIMIT_BYTES // 50
"""A result takes over 150 characters, and opens two. Each costs far more memory than text."""
_LONGEST_GAMES = 250_000
"""Characters of open games, all of which are replayed at every start: about 1,000 dailies."""


class Backup(NamedTuple):
    """Everything that a player has. A copy of a damaged store may lack a part."""

    settings: Settings
    games: OpenGames | None
    supply: Supply | None
    history: History


def write_backup(backup: Backup) -> str:
    """JSON, with one result to a line."""
    head = {
        "product": _PRODUCT,
        "format": FORMAT,
        "settings": backup.settings.fields(),
        "games": backup.games and backup.games.fields(),
        "supply": backup.supply and backup.supply.fields(),
        "practice": {key: record.line() for key, record in backup.history.practice.items()},
        "aside": backup.history.aside,
    }
    lines = [f"{json.dumps(name)}: {json.dumps(value)}," for name, value in head.items()]
    results = sorted(backup.history.results.values(), key=lambda result: result.ended)
    rows = ",\n".join(json.dumps(result.fields()) for result in results)
    return "\n".join(("{", *lines, '"results": [', rows, "]}", ""))


def check_size(size: int) -> None:
    if size > LIMIT_BYTES:
        raise SaveError(tr("it is larger than the limit of {limit} MB", limit=LIMIT_MB))


def read_backup(data: bytes, fits: Callable[[Sitting], bool]) -> Backup:
    """Read a whole file, or raise an `AcesUpError` with the cause."""
    check_size(len(data))
    text = decode(data).strip("\0\x1a \t\n")
    if not text:
        raise SaveError(tr("it is empty"))
    if not (text.startswith("{") and re.search(_SIGNATURE, text)):
        raise SaveError(tr("it is not an Aces Up export"))
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise SaveError(tr("it has more entries than any export can hold"))
    fields = Fields.parse(text)

    def games(fields: Fields) -> OpenGames:
        if len(to_json(fields.values)) > _LONGEST_GAMES:
            raise SaveError(tr("its open games are too long to keep"))
        return OpenGames.read(fields, fits)

    if fields.has("storage"):
        return _read_storage(fields.texts("storage"), games)
    check_format(fields.whole("format"))
    history = History(aside=fields.texts("aside"))
    if not all(key.startswith(ASIDE_PREFIX) for key in history.aside):
        raise not_valid("aside")
    for number, row in enumerate(fields.children("results"), 1):
        try:
            result = read_result(row)
        except AcesUpError as error:
            cause = tr("result {number} is damaged: {cause}", number=number, cause=error)
            raise SaveError(cause) from None
        history.results[result.id] = better(history.results.get(result.id), result)
    for identity, line in (fields.texts("practice") if fields.has("practice") else {}).items():
        try:
            history.practice[identity] = parse_practice(identity, line)
        except AcesUpError:
            raise not_valid("practice") from None
    return Backup(
        Settings().changed(fields.child("settings")),
        games(fields.child("games")),
        Supply.read(fields.child("supply")),
        history,
    )


def _read_storage(stored: dict[str, str], games: Callable[[Fields], OpenGames]) -> Backup:
    """Whatever cannot be read is set aside, as it would be in the browser that it came from."""
    history, unreadable = read_history(stored)

    def part(key: str, read: Callable[[Fields], T]) -> T | None:
        try:
            return read_save(stored[key], read) if key in stored else None
        except AcesUpError:
            unreadable[key] = stored[key]
            return None

    settings = part(SETTINGS, lambda fields: Settings().changed(fields, faults=[])) or Settings()
    backup = Backup(settings, part(GAMES, games), part(SUPPLY, Supply.read), history)
    history.aside.update({aside_key(key, text): text for key, text in unreadable.items()})
    return backup
