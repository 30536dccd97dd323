"""Whatever a reader accepts, the rest of the game handles. Every field is spoilt in turn."""

import copy
import json
import random
from itertools import product

import pytest

from aces_up.player import old_formats
from tests.app.page import SHARED, Page
from tests.app.saves import EXPORT, STORAGE, journal

NUMBERS = [-1, 0, 1, 48, 1.5, 10**9 - 1, 10**13 - 1, 10**15 - 1, 2**53, 10**30]
TEXTS = ["", "deal", "1-2,x9", "\ud800", "2026-12-24", "9999-12-31", "g1", "AS" * 52, "1" * 20]
NAMES = ["own", "daily", "replay", "stage", "_base", "won", "resumed", "five", "hard"]
SHAPES = [None, True, [], [[]], ["hinthint", ","], ["watch"], {}, {"a": 1}]


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def spoilt(whole, thorough):
    """Copies of a JSON value, each with one part replaced. Values of its own kind matter most."""
    dice = random.Random(0)
    for *way, last in list(paths(whole))[1:]:
        holder = changed = copy.deepcopy(whole)
        for key in way:
            holder = holder[key]
        alike = {int: NUMBERS, str: TEXTS + NAMES}.get(type(holder[last]), SHAPES)
        others = [junk for junk in NUMBERS + TEXTS + NAMES + SHAPES if junk not in alike]
        for junk in alike + others if thorough else [*dice.sample(alike, 4), dice.choice(others)]:
            holder[last] = junk
            yield json.dumps(changed)


def use_everything(page):
    """Visit all that stored data reaches, and see that what is then stored opens again."""
    page.alerts.clear()
    clock = {"id": page.view["id"], "elapsed": page.view["elapsed"] + 999}
    page.send("cancel", clock=clock)
    for game in page.ask("statistics")["games"]:
        page.send("replay", id=game["id"])
        page.send("review", id=game["id"])
    for day in ("2026-12-24", "2026-12-25", None):
        page.send("daily" if day else "home", date=day)
        page.shared()
        for kind in ("redo", "undo", "restart", "take_back", "tracker"):
            page.send(kind)
    page.send("calendar")
    page.send("new", confirmed=True)
    assert Page().preview(page.export())
    assert page.reloaded().alerts == []


THOROUGH = [False, pytest.param(True, marks=pytest.mark.full)]


@pytest.mark.parametrize("thorough", THOROUGH)
@pytest.mark.parametrize("key", [*SHARED, *old_formats.SHARED_KEYS, "early:tab"])
def test_any_damage_to_a_save_leaves_a_playable_game_and_loses_no_text(key, thorough):
    stored = Page(STORAGE).storage if key in SHARED else STORAGE | {"early:tab": journal("deal")}
    # The saves of older formats are read by the same code, once they have been reshaped.
    step = 1 if thorough else 2 if key in SHARED else 7
    for text in list(spoilt(json.loads(stored[key]), thorough))[::step]:
        page = Page({**stored, key: text})
        assert bool(page.alerts) == any(name.startswith("aside:") for name in page.storage)
        assert not page.alerts or text in page.storage.values()
        use_everything(page)


@pytest.mark.parametrize("thorough", THOROUGH)
def test_any_damage_to_an_export_is_refused_or_imports_readably(thorough):
    for text in list(spoilt(json.loads(EXPORT), thorough))[:: 1 if thorough else 2]:
        page = Page()
        if page.preview(text.encode()):
            page.send("import")
            page = page.reloaded()
            page.figures()
            assert page.alerts == [], text
            use_everything(page)
        else:
            assert "Nothing was changed" in page.reply["refused"]


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("3:t:p-1", "1798189200000|2|first"),
        ("3:t:m-0000abcd", "2026-12-01|g1|card|classic|617|00|2026-12-02?2026-12-02!2026-12-04+"),
    ],
)
def test_any_damage_to_a_record_of_practice_is_set_aside_or_handled(key, line):
    fields = line.split("|")
    for index, junk in product(range(len(fields)), [*NUMBERS, *TEXTS, "five", "9999-12-31+"]):
        text = "|".join([*fields[:index], str(junk), *fields[index + 1 :]])
        page = Page({key: text})
        page.send("puzzles")
        assert text in page.storage.values()
        for kind in ("statistics", "puzzle", "mistake", "hint", "solution", "retry"):
            page.send(kind)
        page.send("tap", pile="stock")
        assert Page().preview(page.export())
        assert page.reloaded().alerts == []


@pytest.mark.parametrize(
    ("kind", "fields", "named"),
    [("nonsense", {}, "nonsense"), ("tap", {}, "pile"), ("tap", {"pile": 1}, "pile")],
)
def test_a_message_that_is_not_in_the_protocol_is_refused(kind, fields, named):
    page = Page()
    assert f"“{named}”" in page.send(kind, **fields)["refused"]
    assert page.play("deal").view["stock"]["left"] == 11
