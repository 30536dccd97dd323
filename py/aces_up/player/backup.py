"""The export file, and what importing one would add."""

import json
import re
from typing import NamedTuple

from ..engine.errors import AcesUpError
from .fields import FORMAT, Fields, SaveError, check_format
from .results import Result, read_result
from .saves import ASIDE_PREFIX, History
from .settings import Settings
from .sitting import Sitting
from .supply import Supply
from .table import Table
from .text import decode

LIMIT_MB = 20
"""More than the export of a full localStorage."""
LIMIT_BYTES = LIMIT_MB * 1_000_000
_PRODUCT = "aces-up"
_SIGNATURE = re.compile(rf'"product"\s*:\s*"{_PRODUCT}"')


class Backup(NamedTuple):
    """Everything that a player has."""

    settings: Settings
    table: Table
    supply: Supply
    history: History


class Additions(NamedTuple):
    """What one backup has that another lacks."""

    results: list[Result]
    """New results, and later ones of games that are already there."""
    updated: int
    sittings: list[Sitting]
    passed_over: bool
    """Whether the file's game in progress stays out, since there is one here."""
    settings: Settings | None
    aside: dict[str, str]


def write_backup(backup: Backup) -> str:
    """JSON, with one result to a line."""
    head = {
        "product": _PRODUCT,
        "format": FORMAT,
        "settings": backup.settings.fields(),
        "games": backup.table.fields(),
        "supply": backup.supply.fields(),
        "aside": backup.history.aside,
    }
    lines = [f"{json.dumps(name)}: {json.dumps(value)}," for name, value in head.items()]
    results = sorted(backup.history.results.values(), key=lambda result: result.ended)
    rows = ",\n".join(json.dumps(result.fields()) for result in results)
    return "\n".join(("{", *lines, '"results": [', rows, "]}", ""))


def check_size(size: int) -> None:
    if size > LIMIT_BYTES:
        raise SaveError(f"it is larger than the limit of {LIMIT_MB} MB")


def read_backup(data: bytes) -> Backup:
    """Read a whole file, or raise an `AcesUpError` with the cause."""
    check_size(len(data))
    text = decode(data).strip("\0\x1a \t\n")
    if not text:
        raise SaveError("it is empty")
    if not (text.startswith("{") and _SIGNATURE.search(text)):
        raise SaveError("it is not an Aces Up export")
    fields = Fields.parse(text)
    check_format(fields.whole("format"))
    history = History({}, fields.texts("aside"), {})
    if not all(key.startswith(ASIDE_PREFIX) for key in history.aside):
        raise SaveError("“aside” is not valid")
    for number, row in enumerate(fields.children("results"), 1):
        try:
            result = read_result(row)
        except AcesUpError as error:
            raise SaveError(f"result {number} is damaged: {error}") from None
        if result.outranks(history.results.get(result.id)):
            history.results[result.id] = result
    return Backup(
        Settings.read(fields.child("settings")),
        Table.read(fields.child("games")),
        Supply.read(fields.child("supply")),
        history,
    )


def additions(here: Backup, file: Backup) -> Additions:
    """Merge by identity. Nothing here is replaced, except by a later state of itself."""
    known = here.history.results
    results = [
        result for result in file.history.results.values() if result.outranks(known.get(result.id))
    ]

    def is_new(sitting: Sitting) -> bool:
        result, twin = known.get(sitting.id), here.table.find(sitting.id)
        if result and (result.won or result.revision > sitting.revision):
            return False
        return bool(sitting.game.moves) and not (twin and twin.game.moves)

    sittings = [daily for daily in file.table.dailies if is_new(daily)]
    wanted = is_new(file.table.own)
    if wanted and not here.table.own.in_progress:
        sittings.append(file.table.own)
    theirs, ours = (_preferences(backup.settings) for backup in (file, here))
    return Additions(
        results,
        sum(result.id in known for result in results),
        sittings,
        wanted and here.table.own.in_progress and file.table.own.in_progress,
        file.settings if ours == Settings() != theirs else None,
        {key: text for key, text in file.history.aside.items() if key not in here.history.aside},
    )


def _preferences(settings: Settings) -> Settings:
    return settings._replace(welcomed=False, reminded=0)
