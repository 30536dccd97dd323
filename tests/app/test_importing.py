"""Import does what its preview says, and never puts a worse result in place of a better one."""

import json
import tracemalloc
from datetime import date, timedelta

import pytest

from aces_up.engine.play import replay
from aces_up.player import game
from aces_up.player.packing import MOST_MOVES
from tests.app.page import Page, daily_line
from tests.app.saves import EXPORT, STORAGE, imported, many_results
from tests.app.test_journey import by_habit
from tests.decks import WINNABLE, losing_line, winning_line

DAY = "2026-12-25"
DAILY, DEAL = f"#daily={DAY}", f"#deal={WINNABLE}"
NOTHING = {
    "name": "preview",
    "lines": [],
    "remarks": ["Everything in this export is already here."],
}


def copy_of(page):
    return Page().take_in(page.export())


def test_an_imported_win_finishes_its_open_twin():
    page = Page(address=DAILY).play("deal")
    lines = page.preview(imported("won-daily"))["lines"]
    assert lines == ["1 new result", "Further moves in 1 game that is open here"]
    assert page.send("import")["view"]["status"] == "won"
    assert page.preview(imported("won-daily")) == NOTHING


def test_an_imported_win_outlasts_the_loss_of_its_open_twin():
    page = Page(address=DAILY).play("deal deal").take_in(imported("won-daily"))
    page.send("restart")
    page.lose()
    assert "Your win stands" in page.view["end"]["line"]
    assert [page.figures()[name] for name in ("Played", "Won", "Daily streak")] == [
        "1",
        "1",
        "1 day",
    ]


def test_a_win_that_is_stored_without_its_game_outlasts_a_loss():
    page = Page(address=DAILY).play("deal deal")
    page.storage |= Page().take_in(imported("won-daily")).results
    assert page.lose().figures()["Won"] == "1"


@pytest.mark.parametrize(("hour", "wins"), [(8, "Assisted wins"), (10, "Clean wins")])
@pytest.mark.parametrize("moves", [0, 99])
def test_help_on_another_device_counts_if_it_came_before_the_win(hour, wins, moves):
    clean, helped = Page(address=DAILY).play(daily_line(DAY)), Page(address=DAILY)
    helped.hour = hour
    helped.send("hint")
    files = helped.play(daily_line(DAY)[:moves]).export(), clean.export()
    for page, file in zip((clean, helped), files, strict=True):
        page.hour = 11
        assert page.take_in(file).figures()[wins] == "1"
    assert clean.results == helped.results


@pytest.mark.parametrize("address", [DEAL, DAILY])
@pytest.mark.parametrize("moves_here", [0, 2])
def test_a_game_that_was_won_elsewhere_is_won_here_though_it_is_closed_there(address, moves_here):
    here = Page(address=address).play("deal")
    there = copy_of(here)
    there.send("restart")
    there.play(winning_line(there.view["deal"]))
    there.send("daily", date="2026-12-01")
    there.send("new")
    here.play(["deal"] * moves_here).take_in(there.export())
    assert (here.view["status"], here.figures()["Played"]) == ("won", "1")


def test_the_preview_tells_of_all_that_it_leaves_out():
    here, there = Page(address=DAILY), Page(address=DAILY).play(daily_line(DAY)[:4])
    here.lose().send("daily", date="2026-12-01")
    here.set(theme="dark")
    there.set(theme="light")
    assert here.preview(there.export())["remarks"] == [
        "The export has other settings. Yours stay as they are.",
        "A game went another way in the export. It stays as you played it here.",
    ]


@pytest.mark.parametrize("address", [DEAL, DAILY])
def test_further_progress_is_offered_once_and_taken_with_the_help_of_both(address):
    here = Page(address=address).play("deal")
    there = copy_of(here).play("deal deal")
    here.send("hint")
    assert here.preview(there.export())["lines"] == ["Further moves in 1 game that is open here"]
    here.send("import")
    assert (here.piles, here.games[here.view["id"]]["aids"]) == (there.piles, ["hint"])
    lines = there.preview(here.export())["lines"]
    assert lines == ["Help that was taken in 1 game that is open here"]
    there.send("import")
    assert there.games[here.view["id"]]["aids"] == ["hint"]
    assert here.preview(there.export()) == there.preview(here.export()) == NOTHING


def test_a_new_device_is_told_of_no_help_that_nobody_took():
    there, here = Page().play("deal"), Page()
    there.send("stage", number=1)
    here.send("stage", number=1)
    assert here.preview(there.lose().export())["lines"] == ["1 new result", "1 open game"]


def test_another_attempt_at_a_stage_is_no_help_on_any_device():
    here, other = Page(address="#stage=2"), by_habit(Page(address="#stage=2"))
    by_habit(here, lambda: here.view["stock"]["left"] < 10)
    assert here.preview(other.export())["lines"] == ["1 new result"]
    there = by_habit(copy_of(here.take_in(other.export())))
    end = here.take_in(there.export()).view["end"]
    assert (end["reward"]["stars"], here.figures()["Clean wins"]) == (3, "2")


@pytest.mark.parametrize("further", [0, 3])
@pytest.mark.parametrize("device", [0, 1])
def test_a_stock_that_was_shown_on_either_device_is_face_up_after_an_import(device, further):
    here = Page(address="#deal=445&level=hard").play("deal")
    there = copy_of(here).play(["deal"] * further)
    (here, there)[device].send("show_stock")
    assert here.take_in(there.export()).reloaded().view["shownStock"]


def test_a_game_that_went_another_way_stays_and_the_preview_says_so():
    here = Page(address=DEAL).play(winning_line()[:2])
    there = copy_of(here).play("deal")
    assert winning_line()[2] != "deal"
    assert (
        "went another way" in here.play(winning_line()[2:3]).preview(there.export())["remarks"][0]
    )


@pytest.mark.parametrize("line", [winning_line, losing_line])
def test_a_finished_game_is_a_result_and_no_open_game(line):
    file = Page(address=DEAL).play(line()).export()
    page = Page()
    assert page.preview(file)["lines"] == ["1 new result"]
    assert page.take_in(file).preview(file) == NOTHING


def test_a_game_that_was_taken_back_is_no_result():
    page = Page(address=DEAL).play("deal")
    page.send("new")
    other = copy_of(page)
    page.send("take_back")
    assert page.ask("data")["holdings"] == "This browser holds 0 results."
    assert Page().preview(page.export())["lines"] == ["1 open game"]
    assert "taken back" in other.preview(page.export())["lines"][0]
    assert other.take_in(page.export()).figures()["Played"] == "0"


def test_import_never_switches_the_solver_on():
    file = EXPORT.replace('"outlook": false', '"outlook": true').encode()
    page = Page(address="#deal=106").play(winning_line(106)[:2])
    assert "stays off" in page.preview(file)["remarks"][-1]
    page.send("import")
    assert (page.view["settings"]["theme"], page.view["deal"]) == ("dark", "106")
    assert "clean" in page.work().play(winning_line(106)[2:]).view["end"]["line"]
    assert page.preview(file)["lines"] == []


def test_an_import_fills_all_the_room_that_there_is_and_strips_nothing():
    results = many_results(1000)
    file, size = Page(results).export(), sum(len(f"aces-up:{k}{v}") for k, v in results.items())
    assert Page().preview(file, size - 1) is None
    assert Page().take_in(file, size).results == results


def test_an_export_with_years_of_unfinished_dailies_imports():
    export, days = json.loads(EXPORT), [date(2026, 1, 1) + timedelta(n) for n in range(1400)]
    first = export["games"]["dailies"][0] | {"moves": "deal", "cursor": 1}
    export["games"]["dailies"] = [first | {"id": str(day)} for day in days]
    export["results"] = []
    page = Page(today="2030-01-01").take_in(json.dumps(export).encode())
    assert Page().preview(page.export())["lines"][0] == "1,401 open games"


def test_results_that_cannot_all_fit_are_refused_whole():
    page = Page()
    before = dict(page.storage)
    assert page.preview(Page(many_results(2000, moves="")).export(), room=100_000) is None
    assert "has no room for it" in page.reply["refused"]
    assert page.send("import")["refused"]
    assert page.storage == before


def test_another_tabs_write_does_not_cancel_an_import():
    page = Page()
    other = page.reloaded()
    page.preview(EXPORT.encode())
    other.send("new")
    page.send("sync")
    page.exchange("import")  # The page drops this reply, as the other tab writes meanwhile.
    other.send("new")
    assert page.send("import")["refused"] is None
    assert (page.figures()["Played"], page.reloaded().view["deal"]) == ("4", "617")


def test_a_clock_beyond_all_reason_stops_at_its_limit():
    page = Page().take_in(imported("huge-elapsed"))
    page.send("cancel", clock={"id": page.view["id"], "elapsed": page.view["elapsed"] + 999})
    page = page.reloaded().lose()
    assert (page.view["deal"], page.figures()["Played"], page.alerts) == ("68", "4", [])


def test_aids_that_were_run_together_are_read_apart():
    page = Page().take_in(imported("odd-aid"))
    assert page.send("daily", date="2026-12-24")["view"]["end"]["line"].endswith("from hints.")


def test_the_copy_of_a_store_that_would_not_start_imports_all_that_can_be_read():
    page = Page().take_in(json.dumps({"product": "aces-up", "storage": STORAGE}).encode())
    assert (page.figures()["Played"], page.view["deal"]) == ("4", "617")
    damaged = {"product": "aces-up", "storage": STORAGE | {"games": "{", "r:gx": "junk"}}
    lines = Page().preview(json.dumps(damaged).encode())["lines"]
    assert lines == ["4 new results", "Your settings", "2 unreadable saves, kept aside"]


@pytest.mark.parametrize("filler", ["{},", "[],"])
def test_a_file_of_nothing_is_refused_without_being_built(filler):
    data = EXPORT.replace('"results": [', '"results": [' + filler * 1_000_000).encode()
    page = Page()
    tracemalloc.start()
    page.preview(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "more entries" in page.reply["refused"]
    assert peak < 12 * len(data)


def test_an_export_imports_whatever_was_set_aside():
    page = Page({"aside:games:1": "{" * 500_000})
    assert Page().preview(page.export())["lines"] == ["1 unreadable save, kept aside"]


ENDLESS = "x1" + ",2-1,1-2" * 200_000


@pytest.mark.parametrize("where", ["game", "result"])
@pytest.mark.parametrize("source", ["storage", "export"])
def test_an_endless_game_is_set_aside_unplayed_and_costs_only_itself(where, source, monkeypatch):
    won = json.loads(EXPORT)["results"][0]["moves"]
    moves = {"game": "x1,deal,deal", "result": won}[where]
    monkeypatch.setattr(game, "replay", short_replay)
    if source == "export":
        page = Page().take_in(EXPORT.replace(f'"{moves}"', f'"{ENDLESS}"').encode())
    else:
        page = Page({key: text.replace(moves, ENDLESS) for key, text in STORAGE.items()})
        assert "set aside" in page.alerts[0]
    assert [ENDLESS in text for key, text in page.storage.items() if "aside" in key] == [True]
    assert page.figures()["Played"] == {"game": "4", "result": "3"}[where]
    assert page.send("daily", date="2026-12-24")["view"]["stock"]["left"] == 11


def short_replay(rules, deck, moves):
    assert len(moves) <= MOST_MOVES
    return replay(rules, deck, moves)


def test_play_stops_at_the_limit_so_that_every_game_can_be_stored():
    export = EXPORT.replace('"x1,deal,deal"', f'"x1{",2-1,1-2" * (MOST_MOVES // 2 - 1)},deal"')
    page = Page().take_in(export.replace('"cursor": 2', f'"cursor": {MOST_MOVES}').encode())
    assert "can have 5,000 moves" in page.send("tap", pile="stock")["refused"]
    page.send("new")
    assert page.reloaded().figures()["Played"] == "5"
