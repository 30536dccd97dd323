"""Turns what earlier releases stored or exported into today's format. Nothing else knows them.

Formats 1 and 2 had no number in their keys, and wrote the moves of a record in full.
"""

import re
import zlib

from .daily import FIRST_WEEK
from .fields import Fields, Json, bad_line, check_format, to_json
from .packing import pack
from .results import AIDS, SHOWN_STOCK

SHARED_KEYS = ("settings", "supply", "games")
RECORD_PREFIXES = ("r:", "t:")
JOURNAL_KEY = "early"


def upgrade_save(key: str, fields: Fields) -> Fields:
    """The settings, the supply or the games, from storage or from an export."""
    name, values = key.rpartition(":")[2], fields.values
    if name == "games" and not fields.has("open"):
        guest = [values["guest"]] if fields.has("guest") else []
        games = [*guest, *fields.items("dailies", dict), fields.child("own").values]
        kept = [_with_sight(game) for game in games if not _is_replaced(game)]
        shelved = values.get("shelved")
        shelved = None if _is_replaced(shelved) else _with_sight(shelved)
        return Fields(values | {"open": kept, "shelved": shelved})
    if name == "supply" and not fields.has("queued"):
        # Levels under classic and manual ask more now. Format 1 proved no Easy or Standard deal.
        has_proofs = fields.has("found")
        queues = fields.child("found" if has_proofs else "ready").values
        valid = {
            key: queue
            for key, queue in queues.items()
            if not key.startswith(("classic/", "manual/")) and (has_proofs or key.endswith("/hard"))
        }
        return Fields(values | {"queued": valid})
    return fields


def _with_sight(game: object) -> object:
    """They did not note when the stock was shown, so it is taken to have been from the start."""
    match game:
        case dict({"aids": list(aids)}) if SHOWN_STOCK in aids:
            return game | {"shown_at": 0}
    return game


def _is_replaced(game: object) -> bool:
    """Whether it is the tutorial, or a daily that was only looked at and has other cards now."""
    match game:
        case {"level": "lesson"}:
            return True
        case {"level": "daily", "id": str(day), "moves": "", "aids": []}:
            return day >= str(FIRST_WEEK)
    return False


def upgrade_result_line(line: str) -> str:
    fields = _fields_of(line)
    if len(fields) not in (12, 13) or fields[12:] not in ([], [""], ["unwinnable"]):
        raise bad_line()
    fields[4] = fields[4][:1] + "!" * any(fields[12:])
    shown_at = ["0"] if SHOWN_STOCK in fields[8] else []
    fields[8] = "".join(letter for letter, aid in AIDS.items() if aid in fields[8])
    return "|".join([*fields[:11], pack(fields[11]), *shown_at])


def upgrade_exported_result(fields: Fields) -> Fields:
    """Format 1 let aids repeat and run together."""
    given = ",".join(fields.items("aids", str))
    aids = [aid for aid in AIDS.values() if aid in given]
    return Fields(_with_sight(fields.values | {"aids": aids}))


def upgrade_practice_line(line: str) -> str:
    fields = _fields_of(line)
    if len(fields) == 7:  # a mistake
        fields[5] = pack(fields[5])
    return "|".join(fields)


def upgrade_journal(fields: Fields, *, was_taken_over: bool) -> Fields:
    """Its game had no identity. Once an engine has begun on it, it no longer starts at the deal.

    Moves in the tutorial were made on other cards.
    """
    entries = fields.items("entries", dict)
    identity = f"g{zlib.crc32(to_json(entries[:1]).encode()):012x}"
    timed: list[Json] = [e | e["clock"] if isinstance(e.get("clock"), dict) else e for e in entries]
    played, in_tutorial = [], False
    for entry in timed:
        match entry:
            case {"message": {"type": "tutorial" | "home" as kind}}:
                in_tutorial = kind == "tutorial"
            case {"message": {"type": kind}} if kind == "set" or not in_tutorial:
                played.append(entry)
    deal = "" if was_taken_over else fields.text("deal")
    return Fields({"game": identity, "deal": deal, "entries": played})


def _fields_of(line: str) -> list[str]:
    """Those after the first, which was the format."""
    version, *fields = line.split("|")
    if not re.fullmatch(r"[0-9]{1,9}", version):
        raise bad_line()
    check_format(int(version))
    return fields
