"""What counts, and that nothing counts twice."""

import random

import pytest

from tests.app.page import Page, daily_line
from tests.decks import TALL, WINNABLE, losing_line, winning_line


def counts(page, *labels, **query):
    figures = page.figures(**query)
    return [figures[label] for label in labels]


def test_undo_restart_and_reload_never_count_a_game_twice():
    page = Page(address=f"#deal={WINNABLE}").play(winning_line())
    page.send("undo")
    page.send("redo")
    page = page.reloaded()
    page.send("restart")
    page.play(losing_line()).send("new")
    assert counts(page, "Played", "Won", "Clean wins") == ["1", "1", "1"]


def test_a_win_after_a_loss_replaces_it_as_assisted():
    page = Page(address=f"#deal={WINNABLE}").play(losing_line())
    assert counts(page, "Played", "Won") == ["1", "0"]
    while page.view["can"]["undo"]:
        page.send("undo")
    page.play(winning_line())
    assert counts(page, "Played", "Assisted wins", "Best time") == ["1", "1", "–"]


@pytest.mark.parametrize(("undone", "clean"), [("deal", "0"), ("move", "1")])
def test_undo_is_help_only_if_it_takes_back_a_deal(undone, clean):
    line = winning_line()
    index = next(i for i, move in enumerate(line) if (move == "deal") == (undone == "deal"))
    page = Page(address=f"#deal={WINNABLE}").play(line[: index + 1])
    page.send("undo")
    assert counts(page.play(line[index:]), "Won", "Clean wins") == ["1", clean]


def test_leaving_a_game_after_a_move_ends_the_streak():
    page = Page(address=f"#deal={WINNABLE}").play(winning_line())
    page.send("new")
    page.send("new")
    assert counts(page, "Played", "Current streak") == ["1", "1"]
    page.play("deal").send("new")
    assert "abandoned" in page.note
    assert counts(page, "Played", "Abandoned", "Current streak") == ["2", "1", "0"]


def test_a_game_counts_once_under_its_own_level_and_rules():
    page = Page()
    page.send("new", level="hard")
    page.lose().send("restart")
    page.play(winning_line(page.view["deal"]))
    tiles = page.ask("statistics", level="hard")["tiles"]
    assert tiles[:2] == [["Played", "1"], ["Won", "1"]]
    assert counts(page, "Played", level="easy") == counts(page, "Played", rules="five") == ["0"]


def test_the_time_is_kept_with_the_result():
    page = Page(address=f"#deal={WINNABLE}")
    page.send("cancel", clock={"id": page.view["id"], "elapsed": 83_400})
    assert counts(page.play(winning_line()), "Best time") == ["1:23"]


def test_a_link_asks_before_it_ends_a_game():
    page = Page(address="#deal=617").play("deal")
    question = page.ask("link", address="#deal=618")
    assert (question["action"]["label"], page.view["deal"]) == ("Open", "617")
    page.press(question["action"])
    assert (page.view["deal"], page.figures()["Abandoned"]) == ("618", "1")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=x", "not a deal number"),
        ("#deal=1&moves=1-3", "is illegal"),
        ("#daily=2026-12-26", "opens on that day"),
        ("#daily=2026-02-30", "not a day in the calendar"),
        ("#daily=25/12/2026", "not a date"),
        ("#own=1", "“own” is not a kind of game"),
    ],
)
def test_a_bad_link_leaves_the_game_alone(link, cause):
    page = Page(address="#deal=617").play("deal")
    before = dict(page.storage)
    page.send("link", address=link)
    assert "That link cannot be opened" in page.alerts[0]
    assert cause in page.alerts[0]
    assert page.storage == before


def test_a_replay_link_is_playable_and_touches_nothing():
    page = Page(address="#deal=617").play("deal")
    page.send("link", address=f"#deal={WINNABLE}&moves={','.join(winning_line()[:-1])}")
    page = page.reloaded().play(winning_line()[-1:])
    assert (page.view["status"], page.results) == ("won", {})
    page.send("home")
    assert (page.view["deal"], page.view["stock"]["left"]) == ("617", 11)


def test_a_log_that_ends_by_spreading_the_aces_reads_as_won():
    moves = "deal deal deal 2-3 2-3 2-3 1-2 deal deal 3-1 deal 4-3 1-3 " + "deal " * 6
    page = Page(address=f"#deal=30010300&moves={moves}2-3 4-3 4-3 1-3".replace(" ", ","))
    assert (page.view["status"], page.alerts) == ("won", [])


def test_abandoned_is_said_only_where_leaving_counts():
    dice, page, said = random.Random(1), Page(address=f"#deal={WINNABLE}"), 0
    for _ in range(150):
        before = int(page.figures()["Abandoned"])
        match dice.choice(["deal", "deal", "lose", "undo", "restart", "daily", "new", "link"]):
            case "deal":
                page.send("tap", pile="stock")
            case "lose" if page.view["status"] == "playing":
                page.lose()
            case "new" | "link" as kind:
                address = f"#deal={dice.randrange(1, 999)}" if kind == "link" else None
                question = page.ask(kind, address=address)
                if question:
                    page.press(question["action"])
                says = "abandoned" in (question["text"] if question else page.note or "")
                assert int(page.figures()["Abandoned"]) == before + says
                said += says
            case "undo" | "restart" | "daily" as kind:
                page.send(kind)
    assert said > 5


def test_an_unfinished_daily_is_shared_as_the_daily():
    page = Page(address="#daily=2026-12-25").play("deal")
    assert page.shared("site")[0]["url"] == "site#daily=2026-12-25"


def test_a_replay_from_statistics_is_shared_whole():
    page = Page(address=f"#deal={WINNABLE}").play(winning_line())
    page.send("replay", id=page.view["id"])
    assert (
        page.shared("site")[-1]["url"] == f"site#deal={WINNABLE}&moves={','.join(winning_line())}"
    )


def test_shared_links_open_the_deal_and_the_game():
    page = Page(address=f"#deck={TALL}&rules=free").play("deal deal")
    deal, game = (item["url"].removeprefix("site") for item in page.shared("site"))
    assert Page(address=game).piles == page.piles
    assert Page(address=deal).view["stock"]["left"] == 12


def test_the_daily_keeps_the_game_in_progress_and_itself():
    page = Page(address="#deal=617").play("deal")
    page.send("daily", date="2026-12-25")
    page.play("deal deal")
    assert page.view["address"] == "#daily=2026-12-25"
    page.send("daily", date="2026-12-24")
    page.send("home")
    assert (page.view["deal"], page.view["stock"]["left"]) == ("617", 11)
    page.send("daily", date="2026-12-25")
    assert (page.view["stock"]["left"], page.results) == (10, {})


def test_a_daily_finished_after_midnight_belongs_to_its_own_date():
    page = Page(address="#daily=2026-12-25").play(daily_line("2026-12-25")[:3])
    page.today = "2026-12-26"
    page.play(daily_line("2026-12-25")[3:])
    states = {day["day"]: day["state"] for day in page.ask("calendar")["days"]}
    assert (states[25], states[26], states[27]) == ("clean", "open", "future")
    assert page.panel["next"] is None
    page.send("daily", date="2026-12-26")
    assert page.play(daily_line("2026-12-26")).figures()["Daily streak"] == "2 days"


def test_a_lost_daily_cannot_be_played_afresh_for_a_clean_win():
    page = Page(address="#daily=2026-12-20").lose()
    page.send("daily", date="2026-12-21")
    page.send("link", address="#daily=2026-12-20&rules=manual")
    page.play(daily_line("2026-12-20", "manual"))
    assert list(page.results) == ["3:r:2026-12-20"]
    assert counts(page, "Played", "Assisted wins") == ["1", "1"]


def test_the_daily_under_other_rules_does_not_count():
    page = Page(address="#daily=2026-12-25&rules=five")
    assert [each["label"] for each in page.view["banner"]["actions"]] == ["Back to your game"]
    page.play(daily_line("2026-12-25", "five"))
    assert (page.view["status"], page.results) == ("won", {})


def test_a_daily_left_long_ago_is_still_where_it_was():
    page = Page(address="#daily=2026-01-01").play("deal deal")
    for day in range(1, 32):
        page.send("daily", date=f"2026-03-{day}")
        page.play("deal")
    page = page.reloaded()
    assert (page.results, page.ask("calendar", date="2026-01-01")["days"][0]["state"]) == (
        {},
        "started",
    )
    page.send("daily", date="2026-01-01")
    assert page.view["stock"]["left"] == 10


def test_the_daily_result_gives_nothing_away():
    page = Page(address="#daily=2026-12-25").play(daily_line("2026-12-25"))
    item = page.shared()[0]
    assert item["url"] == "https://example.org/#daily=2026-12-25"
    assert [line for line in item["text"].splitlines() if line.strip("🟩")] == [
        "Aces Up daily 2026-12-25 (Classic)",
        "48/48 · Clean win in 0:00",
        "🔥 1 day in a row",
    ]
