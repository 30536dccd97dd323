"""Turns what earlier releases stored or exported into today's format. Nothing else knows them.

Formats 1 and 2 had no number in their keys, and wrote the moves of a record in full.
"""

import re
import zlib

from .fields import Fields, Json, bad_line, check_format, to_json
from .packing import pack
from .results import AIDS

SHARED_KEYS = ("settings", "supply", "games")
RECORD_PREFIXES = ("r:", "t:")
JOURNAL_KEY = "early"


def upgrade_save(name: str, fields: Fields) -> Fields:
    """The settings, the supply or the games, from storage or from an export."""
    values = fields.values
    if name == "games" and not fields.has("open"):
        guest = [values["guest"]] if fields.has("guest") else []
        games = [*guest, *fields.items("dailies", dict), fields.child("own").values]
        return Fields(values | {"open": games})
    if name == "supply" and not fields.has("found"):
        # Format 1 found its Easy and Standard deals without a proof.
        queues = fields.child("ready").values
        return Fields(values | {"found": {k: v for k, v in queues.items() if k.endswith("/hard")}})
    return fields


def upgrade_result_line(line: str) -> str:
    fields = _fields_of(line)
    if len(fields) not in (12, 13) or fields[12:] not in ([], [""], ["unwinnable"]):
        raise bad_line()
    fields[4] = fields[4][:1] + "!" * any(fields[12:])
    fields[8] = "".join(letter for letter, aid in AIDS.items() if aid in fields[8])
    return "|".join([*fields[:11], pack(fields[11])])


def upgrade_exported_result(fields: Fields) -> Fields:
    """Format 1 let aids repeat and run together."""
    given = ",".join(fields.items("aids", str))
    return Fields(fields.values | {"aids": [aid for aid in AIDS.values() if aid in given]})


def upgrade_practice_line(line: str) -> str:
    fields = _fields_of(line)
    if len(fields) == 7:  # a mistake
        fields[5] = pack(fields[5])
    return "|".join(fields)


def upgrade_journal(fields: Fields, *, was_taken_over: bool) -> Fields:
    """Its game had no identity. Once an engine has begun on it, it no longer starts at the deal."""
    entries = fields.items("entries", dict)
    identity = f"g{zlib.crc32(to_json(entries[:1]).encode()):012x}"
    timed: list[Json] = [e | e["clock"] if isinstance(e.get("clock"), dict) else e for e in entries]
    deal = "" if was_taken_over else fields.text("deal")
    return Fields({"game": identity, "deal": deal, "entries": timed})


def _fields_of(line: str) -> list[str]:
    """Those after the first, which was the format."""
    version, *fields = line.split("|")
    if not re.fullmatch(r"[0-9]{1,9}", version):
        raise bad_line()
    check_format(int(version))
    return fields
