"""Real saves, and files that once did harm."""

import json
from pathlib import Path

from aces_up import Game
from aces_up.player.journey import stages
from aces_up.player.packing import pack
from tests.app.page import Page

FIRST_DEAL = stages()[0].deal_number
DATA = Path(__file__).parents[1] / "data"


def storage_of(version):
    stored = json.loads((DATA / f"saves/format-{version}-storage.json").read_text("utf-8"))
    return {key.removeprefix("aces-up:"): text for key, text in stored.items()}


def export_of(version):
    return (DATA / f"saves/format-{version}-export.json").read_text("utf-8")


def old_game(deal, moves=(), **more):
    """An open game, as formats 1 and 2 wrote it."""
    game = {"id": "g1", "level": "chosen", "rules": "classic", "deal": str(deal), "elapsed": 0}
    played = {"moves": ",".join(moves), "cursor": len(moves), "aids": [], "attempts": 1}
    return game | played | more


def in_old_format(version, source, results=None, here=None, today="2027-02-01", **parts):
    """A page that has opened an older release's storage, or imported its export.

    `results` gives each identity its deal, moves, level and outcome. `parts` are those of the open
    games, or else other stored keys. `here` is the page that imports.
    """
    games = {"own": old_game(617), "dailies": [], "guest": None, "shelved": None}
    games |= {"shown": "g1", "home": ""}
    games |= {name: parts.pop(name) for name in games.keys() & parts.keys()}
    rows = []
    for identity, (deal, moves, level, outcome) in (results or {}).items():
        game = Game(deal)
        for move in moves:
            game.play(move)
        row = {"id": identity, "revision": 1, "rules": "classic", "level": level, "deal": str(deal)}
        row |= {"outcome": outcome, "score": game.score, "seconds": 60, "ended": 17 * 10**11}
        rows.append(row | {"aids": [], "attempts": 1, "accuracy": 50, "moves": ",".join(moves)})
    if source == "export":
        file = json.loads(export_of(version)) | {"games": games, "results": rows, "practice": {}}
        return (here or Page(today=today)).take_in(json.dumps(file).encode())
    for row in rows:
        parts[f"r:{row['id']}"] = "|".join(map(str, (row | {"id": 1, "aids": ""}).values()))
    return Page({"games": json.dumps({"format": version, **games}), **parts}, today=today)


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
