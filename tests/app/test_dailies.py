"""The daily as a habit: its greeting, its ending, its trophies and what it shares."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aces_up.app.wording.endings import loss_heading
from aces_up.player.daily import daily_deal
from aces_up.player.streaks import Dailies
from tests.app.page import Page, daily_line
from tests.app.saves import in_old_format, old_game
from tests.decks import WINNABLE, losing_line, seeded, winning_line
from tests.player.test_statistics import result

TODAY = "2026-12-25"


def won(first, days, seconds=100):
    dates = (str(date.fromisoformat(first) + timedelta(n)) for n in range(days))
    return {
        f"3:r:{day}": result(1, seconds=seconds)._replace(level="daily").line() for day in dates
    }


def win_the_daily(storage, today=TODAY):
    page = Page(storage, today=today)
    page.send("daily")
    return page.play(daily_line(today))


def test_a_new_day_is_announced_with_the_streak_one_tap_away():
    page = win_the_daily(won("2026-12-23", 2))
    assert (page.view["dailyWaits"], page.reloaded().view["banner"]) == (False, None)
    page.today = "2026-12-26"
    for each in (page.reloaded(), page):
        each.send("new_day")
        assert each.view["dailyWaits"]
        assert each.view["banner"]["text"] == "Today’s deal is ready. Your streak is 3 days."
        assert each.view["end"]["onward"]["label"] == "Play today’s deal"
        assert each.view["banner"]["actions"] == []
    assert page.button("Play today’s deal").view["id"] == "2026-12-26"
    assert not page.play(daily_line("2026-12-26")[:1]).view["dailyWaits"]


def test_the_greeting_spares_a_newcomer_and_a_game_in_progress_and_does_not_nag():
    assert (Page().view["banner"], Page().view["dailyWaits"]) == (None, True)
    page = Page(address=f"#deal={WINNABLE}").play(winning_line()[:2]).reloaded()
    assert page.view["banner"] is None
    assert page.play(winning_line()[2:]).view["banner"]["text"] == "Today’s deal is ready."
    assert [each["label"] for each in page.view["banner"]["actions"]] == ["Play today’s deal"]
    page.send("new")
    assert page.lose().view["banner"] is None


def test_an_ending_tells_the_streak_the_records_and_when_the_next_deal_comes():
    midnight = "The next deal comes at midnight."
    assert win_the_daily({}).view["end"]["facts"] == ["Your streak is 1 day.", midnight]
    page = win_the_daily(won("2026-12-23", 2))
    facts = ["3 days in a row: your best yet!", "Your fastest daily yet!", midnight]
    assert page.view["end"]["facts"] == page.reloaded().view["end"]["facts"] == facts
    equalled = won("2026-12-23", 2, seconds=0) | won("2026-11-01", 3)
    assert win_the_daily(equalled).view["end"]["facts"] == ["Your streak is 3 days.", midnight]


def test_a_full_week_and_a_full_month_earn_trophies():
    page = win_the_daily(won("2026-12-21", 6), today="2026-12-27")
    assert "A trophy for the full week!" in page.view["end"]["facts"]
    calendar = page.ask("calendar")
    assert [day["day"] for day in calendar["days"] if day["trophy"]] == [27]
    assert (calendar["trophy"], dict(calendar["tiles"])["Trophy"]) == (None, "1")
    page = win_the_daily(won("2026-11-01", 29), today="2026-11-30")
    assert "A trophy for the full month!" in page.view["end"]["facts"]
    calendar = Page().take_in(page.export()).ask("calendar", date="2026-11-01")
    assert (calendar["trophy"], dict(calendar["tiles"])["Trophies"]) == ("A full month", "5")


@pytest.mark.parametrize("first", range(1, 8))
def test_any_seven_days_in_a_row_earn_the_weeks_trophy(first):
    page = win_the_daily(won(f"2026-12-0{first}", 6), today=f"2026-12-{first + 6:02}")
    assert "A trophy for the full week!" in page.view["end"]["facts"]
    assert [day["day"] for day in page.ask("calendar")["days"] if day["trophy"]] == [first + 6]
    page = win_the_daily(page.storage, today=f"2026-12-{first + 7:02}")
    assert not any("trophy" in fact for fact in page.view["end"]["facts"])


@seeded
@given(st.permutations(range(40)))
def test_no_win_takes_a_trophy_away(order):
    results, trophies = [], 0
    for number in order:
        day = date(2026, 11, 25) + timedelta(number)
        dailies = Dailies(results := [*results, result(1, id=str(day), level="daily")])
        assert dailies.trophies() - trophies == dailies.makes_week(day) + (
            day.month == 12 and dailies.has_month(day)
        )
        trophies = dailies.trophies()
    assert trophies == 6


def test_the_greeting_is_true_whenever_it_is_drawn():
    page = Page(won("2026-12-22", 2), f"#deal={WINNABLE}").reloaded()
    assert page.view["banner"]["text"] == "Today’s deal is ready."
    page.take_in(Page(won("2026-12-24", 1)).export())
    assert page.view["banner"]["text"].endswith("Your streak is 3 days.")
    assert page.send("reset")["view"]["banner"]["text"] == "Today’s deal is ready."
    assert page.button("Play today’s deal").view["banner"] is None


def test_the_greeting_leaves_the_way_back_in_view():
    page = Page(address=f"#deal={WINNABLE}").play("deal").reloaded()
    page.send("daily", date="2026-12-20")
    assert page.button("Back to your game").view["deal"] == str(WINNABLE)


def test_a_won_daily_tells_of_its_streak_when_it_is_opened_again():
    page = win_the_daily(won("2026-12-23", 2))
    facts = page.view["end"]["facts"]
    page.send("daily", date="2026-12-01")
    assert page.send("daily")["view"]["end"]["facts"] == facts


def test_the_shared_daily_has_a_mark_for_each_decision_and_the_streak():
    clean = win_the_daily(won("2026-12-23", 2)).shared()[0]["text"]
    assert clean.endswith("🔥 3 days in a row")
    assert {char for char in clean if char in "🟩🔵🔶❌"} == {"🟩"}
    page = Page()
    page.send("daily")
    lost = page.lose().shared()[0]["text"]
    grades = [point["grade"] for point in page.review()["points"]]
    assert lost.count("🔶") == grades.count("inaccuracy") > 0
    assert not any(sign in lost + clean for sign in ("♣", "♦", "♥", "♠", page.view["deal"]))


def test_a_win_shares_a_sentence_and_its_replay_plays_from_the_start_with_one_tap():
    page = Page(address=f"#deal={WINNABLE}")
    opening = page.piles
    sentence, replay = page.play(winning_line()).shared()
    assert sentence["text"].startswith("I won this Aces Up deal in")
    assert sentence["url"].endswith(f"#deal={WINNABLE}")
    friend = Page(address=replay["url"].removeprefix("https://example.org/"))
    assert friend.button("Watch it").piles == opening
    assert (friend.watch_out().view["status"], friend.results) == ("won", {})


def test_an_ending_has_a_verdict_one_clear_step_and_a_heading_that_fits_the_score():
    page = Page(address=f"#deal={WINNABLE}").play(losing_line())
    assert page.view["end"]["verdict"] == ""
    end = page.work().view["end"]
    assert end["verdict"]
    assert (end["onward"]["label"], end["aside"]["label"]) == ("Review", "New game")
    headings = [loss_heading(score) for score in (47, 40, 25)]
    assert headings == ["So close! 1 card short", "A good run", "No more moves"]


@pytest.mark.parametrize(
    ("day", "level"),
    list(enumerate(["Easy", "Standard", "Standard", "Tricky", "Tricky", "Hard", "Hard"], 11)),
)
def test_the_daily_names_its_level_and_has_its_rule(day, level):
    page = Page(address=f"#daily=2027-01-{day}", today="2027-01-17")
    assert page.view["title"].endswith(f" · {level}")
    assert page.play(["deal"] * 7).view["shownStock"] is None
    assert bool(page.play("deal").reloaded().view["shownStock"]) == (level == "Hard")
    assert page.lose().shared()[0]["text"].splitlines()[0].endswith(level)


def test_an_earlier_daily_names_no_level():
    page = Page(address="#daily=2027-01-10", today="2027-01-17")
    assert page.view["subtitle"].startswith("Deal")
    assert page.lose().shared()[0]["text"].splitlines()[0].endswith("(Classic)")


def test_a_weekend_daily_under_other_rules_gives_no_card_away():
    page = Page(address="#daily=2027-01-16&rules=free", today="2027-01-16")
    assert page.view["shownStock"] is None
    assert Page(address=page.view["address"]).alerts == []


SATURDAY = "2027-01-16"


def with_old_daily(source, **parts):
    """Where it is imported, that day's new cards have been looked at."""
    here = Page(address=f"#daily={SATURDAY}", today="2027-02-01") if source == "export" else None
    page = in_old_format(2, source, here=here, **parts).reloaded()
    page.send("daily", date=SATURDAY)
    assert page.alerts == []
    return page


@pytest.mark.parametrize("source", ["storage", "export"])
@pytest.mark.parametrize("state", ["begun", "hinted", "won", "lost", "abandoned"])
def test_a_daily_that_was_played_with_an_older_release_keeps_its_cards(source, state):
    moves = {"hinted": [], "won": winning_line(), "lost": losing_line()}.get(state, ["deal"] * 8)
    if state in ("begun", "hinted"):
        aids = [] if moves else ["hint"]
        parts = {"dailies": [old_game(WINNABLE, moves, id=SATURDAY, level="daily", aids=aids)]}
    else:
        parts = {"results": {SATURDAY: (WINNABLE, moves, "daily", state)}}
    page = with_old_daily(source, **parts)
    assert (page.view["id"], page.view["subtitle"]) == (SATURDAY, f"Deal {WINNABLE}")
    assert page.view["shownStock"] is None
    assert page.shared("site")[0]["url"] == f"site#deal={WINNABLE}"


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_daily_that_was_only_looked_at_gets_the_new_cards(source):
    looked_at = old_game(WINNABLE, id=SATURDAY, level="daily")
    page = with_old_daily(source, dailies=[looked_at], shown=SATURDAY)
    assert page.view["deal"] == str(daily_deal(date.fromisoformat(SATURDAY)).number)
