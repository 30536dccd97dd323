"""Real saves, and files that once did harm."""

import json
from pathlib import Path

from aces_up.player.packing import pack
from tests.app.page import Page

FIRST_DEAL = 20_008_155
DATA = Path(__file__).parents[1] / "data"


def storage_of(version):
    stored = json.loads((DATA / f"saves/format-{version}-storage.json").read_text("utf-8"))
    return {key.removeprefix("aces-up:"): text for key, text in stored.items()}


def export_of(version):
    return (DATA / f"saves/format-{version}-export.json").read_text("utf-8")


def imported(name):
    return (DATA / f"imports/{name}.json").read_bytes()


def many_results(count, first=0, moves="deal,deal,4-2," * 7):
    line = "1|classic|standard|{}|l|30|160|{}||1|50|" + pack(moves)
    numbers = range(first, first + count)
    return {f"3:r:g{n:012x}": line.format(10**8 + n, 17 * 10**11 + n) for n in numbers}


def journal(moves="", game="g0123456789ab", deal=FIRST_DEAL):
    """What a page writes of its play before Python is up. Other words than moves are messages."""
    page, entries = Page(address=f"#deal={deal}"), []
    for word in moves.split() if isinstance(moves, str) else moves:
        if word.isalpha() and word != "deal":
            page.send(word)
        else:
            page.play([word])
        entries.append({"message": page.sent, "elapsed": 1000 * len(entries), "now": 17 * 10**11})
    return json.dumps({"game": game, "deal": str(deal), "entries": entries})


STORAGE, EXPORT = storage_of(1), export_of(1)
