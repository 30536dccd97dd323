"""Saves, other tabs, and the export file."""

import json
from unittest.mock import ANY

import pytest

from aces_up.app.modes import CHECKS
from aces_up.engine.errors import AcesUpError
from aces_up.player.backup import LIMIT_BYTES, read_backup
from aces_up.player.old_formats import SHARED_KEYS
from tests.app.page import Page
from tests.app.saves import EXPORT, STORAGE, export_of, in_old_format, old_game, storage_of
from tests.decks import WINNABLE, losing_line, winning_line


def assert_is_the_fixture(page):
    figures = page.figures(rules="classic")
    assert [figures[label] for label in ("Played", "Clean wins", "Abandoned")] == ["4", "2", "1"]
    assert figures["Daily streak"] == "1 day"
    assert (page.view["settings"]["theme"], page.view["settings"]["four_colour"]) == ("dark", True)
    assert page.view["address"] == "#deal=617&rules=manual"
    assert page.piles == {"1": ["5S"], "2": ["AD", "8C"], "3": ["5C", "2D"], "4": ["3S", "AH"]}
    assert page.send("redo")["view"]["stock"]["left"] == 10
    page.send("daily", date="2026-12-24")
    assert (page.view["stock"]["left"], page.alerts) == (11, [])


def assert_holds(results, older):
    """Each has all that its older form had. It may have gained fields."""
    assert results == [new | old for new, old in zip(results, older, strict=True)]


def test_a_save_of_format_1_opens_whole():
    assert_is_the_fixture(Page(dict(STORAGE)))


@pytest.mark.parametrize(
    "data",
    [
        EXPORT.encode(),
        EXPORT.encode("utf-8-sig"),
        EXPORT.replace("\n", "\r\n").encode(),
        EXPORT.encode("utf-16"),
        EXPORT.encode("utf-16-be"),
        json.dumps(json.loads(EXPORT), indent=4, sort_keys=True).encode(),
        json.dumps(json.loads(EXPORT, parse_int=float)).encode(),
    ],
    ids=["plain", "bom", "crlf", "utf-16", "utf-16-be", "indented", "floats"],
)
def test_an_export_of_format_1_imports_whole_however_it_was_saved(data):
    page = Page()
    assert page.preview(data)["lines"] == ["4 new results", "2 open games", "Your settings"]
    page.send("import")
    assert page.preview(data)["lines"] == []
    assert_is_the_fixture(page)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_week_that_was_saved_in_format_2_opens_whole(source):
    stored = storage_of(2)
    page = Page(dict(stored) if source == "storage" else {}, today="2026-12-20")
    if source == "export":
        page.take_in(export_of(2).encode())
    assert page.view["address"] == "#deal=617&rules=manual"
    assert page.send("redo")["view"]["stock"]["left"] == 10
    assert (page.view["settings"]["table"], page.view["settings"]["large_print"]) == (
        "walnut",
        True,
    )

    figures = page.figures()
    labels = ("Played", "Clean wins", "Assisted wins", "Daily streak", "Trophy")
    assert [figures[label] for label in labels] == ["11", "8", "1", "7 days", "1"]
    outcomes = " ".join(game["outcome"] for game in page.panel["games"])
    assert "Unwinnable" in outcomes
    assert "stock shown" in outcomes
    tiles = dict(page.ask("puzzles")["tiles"])
    assert (tiles["Solved"], tiles["At first try"]) == ("3", "2")
    assert page.press(page.panel["mistakes"]["actions"][0])["view"]["deal"] == "20000883"

    page.send("daily", date="2026-12-13")
    assert (page.view["stock"]["left"], page.alerts) == (11, [])
    records = {f"3:{key}" for key in stored if key.startswith(("r:", "t:"))}
    assert records == {key for key in page.storage if key.startswith(("3:r:", "3:t:"))}
    assert not page.storage.keys() & stored.keys() - {"view", "clock", "language"}
    before, after = (json.loads(text)["results"] for text in (export_of(2), page.export()))
    assert_holds(after, [row | {"accuracy": ANY} for row in before])


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_save_of_format_3_opens_whole(source):
    stored = storage_of(3)
    page = Page(stored if source == "storage" else {}, today="2026-12-31")
    if source == "export":
        page.take_in(export_of(3).encode())
    assert page.view["address"] == "#deal=617&rules=manual"
    assert page.view["settings"]["shortcuts"] is False
    assert page.send("redo")["view"]["stock"]["left"] == 10
    figures = page.figures()
    labels = ("Played", "Clean wins", "Assisted wins", "Abandoned", "Best daily streak")
    assert [figures[label] for label in labels] == ["5", "2", "1", "1", "2 days"]
    assert page.ask("puzzles")["mistakes"]["text"].startswith("4 positions")
    assert (page.games["2026-12-27"]["aids"], page.alerts) == (["hint"], [])
    records = {key: text for key, text in stored.items() if key.startswith(("3:r:", "3:t:"))}
    assert records.items() <= page.storage.items()
    assert_holds(*(json.loads(text)["results"] for text in (page.export(), export_of(3))))


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_save_of_format_3_with_stages_and_open_cards_opens_whole(source):
    stored, exported = storage_of("3-journey"), export_of("3-journey")
    page = Page(stored if source == "storage" else {}, today="2026-12-31")
    if source == "export":
        page.take_in(exported.encode())
    assert (page.view["address"], page.alerts) == ("#deal=445&level=hard", [])
    assert len(page.view["shownStock"]["rows"]) == 4
    assert [each["stars"] for each in page.ask("journey")["chapters"][0]["stages"][:3]] == [3, 1, 0]
    assert page.send("stage", number=14)["view"]["stock"]["left"] == 10
    assert page.results == {key: text for key, text in stored.items() if key.startswith("3:r:")}
    assert_holds(*(json.loads(text)["results"] for text in (page.export(), exported)))


def test_export_reset_import_restores_everything():
    page = Page(dict(STORAGE))
    results, data = page.results, page.export()
    page.send("reset")
    assert (page.results, page.view["settings"]["theme"]) == ({}, "auto")
    page.preview(data)
    page.send("import")
    assert page.results == results
    assert_is_the_fixture(page)


def test_import_keeps_the_game_in_progress_and_later_results():
    page = Page(address=f"#deal={WINNABLE}").play(losing_line())
    old = page.export()
    page.send("restart")
    page.play(winning_line()).send("new")
    assert page.preview(old)["lines"] == []
    deal = page.play("deal").view["deal"]
    page.take_in(EXPORT.encode())
    assert (page.view["deal"], page.figures(rules="classic")["Played"]) == (deal, "5")
    assert page.view["banner"]["text"] == "Another game of yours is waiting: Deal 617."
    assert page.reloaded().button("Go to it").view["address"] == "#deal=617&rules=manual"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("\x89PNG", "not an Aces Up export"),
        ('{"name": "other"}', "not an Aces Up export"),
        (EXPORT[:-40], "cut off"),
        (EXPORT[: EXPORT.rindex(",\n")], "cut off"),
        (EXPORT.replace("\n]}", ",\n]}"), "damaged on line"),
        (EXPORT.replace('"format": 1', '"format": 99'), "newer version"),
        (EXPORT.replace('"score": 48', '"score": 49', 1), "“score” is out of range"),
        (EXPORT.replace('"theme": "dark"', '"theme": "<b>"'), "“theme” cannot be “<b>”"),
        (EXPORT.replace('"aside": {}', '"aside": {"games": ""}'), "“aside” is not valid"),
        ('{"product": "aces-up", "x": ' + "[" * 100_000 + "}", "damaged"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(text, cause):
    page = Page()
    before = dict(page.storage)
    assert page.preview(text.encode()) is None
    assert cause in page.reply["refused"]
    assert page.send("import")["refused"]
    assert page.storage == before


def test_a_file_that_is_cut_anywhere_is_said_to_be():
    for size in range(len('{\n"product": "aces-up"'), len(EXPORT.rstrip())):
        with pytest.raises(AcesUpError, match="cut off"):
            read_backup(EXPORT[:size].encode(), CHECKS, 0)


def test_a_file_over_the_limit_is_refused_unread():
    refusal = Page().send("preview", size=LIMIT_BYTES + 1, content="")["refused"]
    assert "limit of 64 MB" in refusal


@pytest.mark.parametrize("key", SHARED_KEYS)
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: text.replace('"format":1', '"format":99'), "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_first_and_reported(key, spoil, cause):
    text = spoil(STORAGE[key])
    page = Page({**STORAGE, key: text})
    writes = page.reply["store"]
    order = [name for name, _, new in writes if new == text or name == key]
    assert (order[0].startswith("aside:"), order[1:]) == (True, [key])
    assert cause in page.alerts[0]
    assert page.figures(rules="classic")["Played"] == "4"
    assert text in json.loads(page.ask("export")["text"])["aside"].values()
    assert page.reloaded().alerts == []


def test_an_unreadable_result_is_set_aside_and_the_others_count():
    page = Page({**STORAGE, "r:gx": "1|junk", "r:gy": "99|of a later kind"})
    assert page.figures(rules="classic")["Played"] == "4"
    assert "2 stored results" in page.alerts[0]
    assert {"1|junk", "99|of a later kind"} <= set(page.storage.values())


def test_a_stale_tab_cannot_erase_a_newer_game():
    first = Page(address=f"#deal={WINNABLE}")
    second = first.reloaded()
    first.play(winning_line())
    saved = dict(first.storage)
    second.send("tap", pile="stock")
    assert second.view["status"] == "won"
    assert "another tab" in second.note
    assert second.storage == saved


def test_two_tabs_can_play_the_daily_and_another_game_at_once():
    first = Page(address="#deal=617")
    second = Page(first.storage, "#daily=2026-12-25")
    for _ in range(3):
        first.play("deal")
        second.play("deal")
    assert (first.view["deal"], second.view["address"]) == ("617", "#daily=2026-12-25")
    assert first.reloaded().view["stock"]["left"] == second.reloaded().view["stock"]["left"] == 9


def test_a_long_history_is_reminded_to_export_once():
    page = Page()
    for results in (99, 100, 120):
        page.send("remind", results=results)
    assert len(page.alerts) == 1
    assert "100 games" in page.alerts[0]


def test_one_unknown_setting_costs_only_itself():
    text = STORAGE["settings"].replace('"normal"', '"warp"')
    page = Page({**STORAGE, "settings": text})
    assert [page.view["settings"][name] for name in ("speed", "theme")] == ["normal", "dark"]
    assert "“speed” cannot be “warp”" in page.alerts[0]
    assert text in page.storage.values()
    assert page.reloaded().alerts == []


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_tutorial_that_an_older_release_left_open_goes_without_a_word(source):
    tutorial = old_game(617, ["deal"], id="g2", level="lesson")
    own = old_game(618, ["deal"])
    page = in_old_format(2, source, own=own, guest=tutorial, shelved=tutorial, shown="g2")
    assert (page.view["deal"], page.alerts) == ("618", [])
