"""No game ends without the player knowing, and what is shown is what was recorded."""

import json
import re
from gettext import NullTranslations

import pytest

from aces_up import language
from aces_up.app.wording import choices
from aces_up.app.wording.statistics import win_rate
from aces_up.player.packing import pack
from tests.app.page import Page, daily_line
from tests.app.test_assisting import rescued
from tests.decks import UNWINNABLE, WINNABLE, losing_line, winning_line

DAY = "2026-12-25"
DAILY, DEAL = f"#daily={DAY}", f"#deal={WINNABLE}"


def after(page, seconds):
    page.send("cancel", clock={"id": page.view["id"], "elapsed": seconds * 1000})
    return page


@pytest.mark.parametrize("away", [DAILY, "#deal=5&moves=deal"])
def test_new_game_asks_before_it_ends_a_game_that_is_out_of_sight(away):
    page = Page(address="#deal=617").play("deal")
    page.send("link", address=away)
    end = page.lose().view["end"]
    assert [end[key]["send"] for key in ("onward", "aside") if "send" in end[key]] == [
        {"type": "home"}
    ]
    question = page.ask("new", level="hard")
    assert "Deal 617" in question["text"]
    assert (page.figures()["Abandoned"], page.view["settings"]["level"]) == ("0", "standard")
    page.press(question["action"])
    assert (page.figures()["Abandoned"], page.view["subtitle"]) == ("1", "Hard")


@pytest.mark.parametrize("link", [DAILY, f"{DAILY}&rules=classic"])
@pytest.mark.parametrize("left", [False, True])
def test_a_link_opens_a_won_daily_as_it_stands(link, left):
    page = Page(address=f"{DAILY}&rules=manual").play(daily_line(DAY, "manual"))
    if left:
        page.send("daily", date="2026-12-24")
    page = Page(page.storage, link)
    assert (page.view["status"], page.view["address"]) == ("won", f"{DAILY}&rules=manual")
    assert "(Manual)" in page.shared()[0]["text"]


def test_a_link_without_rules_leaves_a_daily_in_progress_alone():
    page = Page(address=f"{DAILY}&rules=manual").play(daily_line(DAY, "manual")[:4])
    before = page.piles
    assert (page.ask("link", address=DAILY), page.piles) == (None, before)


def test_a_tab_resumes_its_own_game_and_a_bookmark_the_latest():
    first = Page(address="#deal=617").play("deal")
    Page(first.storage, DAILY).play("deal")
    assert Page(dict(first.storage)).view["address"] == DAILY
    assert first.reloaded().view["deal"] == "617"


def test_a_win_that_is_undone_and_redone_is_still_the_win_that_was_recorded():
    line = daily_line(DAY)
    page = after(Page(address=DAILY), 61).play(line)
    first = (page.view["end"]["line"], page.view["elapsed"], page.shared()[0], page.results)
    for kind in ["undo"] * len(line) + ["redo"] * len(line):
        after(page, 300).send(kind)
    assert (page.view["end"]["line"], page.view["elapsed"], page.shared()[0], page.results) == first
    assert first[0] == "A clean win in 1:01, with no help."
    page.send("restart")
    assert page.shared()[0] == page.lose().shared()[0] == first[2]


def test_a_worse_loss_says_that_the_better_one_stands():
    page = Page(address="#deal=617")
    while page.view["status"] == "playing":
        page.follow_hint()
    best = page.view["score"]
    page.send("restart")
    assert page.lose().view["score"] < best
    assert f"Your best, {best}, stands" in page.view["end"]["line"]
    assert page.ask("statistics")["games"][0]["outcome"] == f"Lost at {best}"


def test_a_link_warns_only_of_what_will_happen():
    won = Page(address=DEAL).play(winning_line())
    won.send("undo")
    assert (won.ask("link", address="#deal=5"), won.figures()["Won"]) == (None, "1")
    lost = Page(address=DEAL).play(losing_line())
    lost.send("undo")
    assert "its loss stands" in lost.ask("link", address="#deal=5")["text"]


@pytest.mark.parametrize("back", [["restart"], ["undo"] * 10])
def test_an_abandoned_game_is_recorded_as_far_as_it_went(back):
    page = Page(address=DEAL).play(winning_line()[:10])
    score = page.view["score"]
    for kind in [*back, "new"]:
        page.send(kind)
    assert page.ask("statistics")["games"][0]["outcome"] == f"Abandoned at {score}"
    assert next(iter(page.results.values())).endswith("|" + pack(",".join(winning_line()[:10])))


@pytest.mark.parametrize(
    ("won", "shown"),
    [(3000, "100%"), (2999, "99.9%"), (2991, "99.7%"), (1500, "50%"), (1, "0.1%"), (0, "0%")],
)
def test_only_all_is_a_hundred_per_cent_and_only_none_is_nought(won, shown):
    assert win_rate(won, 3000) == shown


def test_statistics_open_on_all_rules():
    page = Page(address=f"{DEAL}&rules=manual").play(winning_line(rules="manual"))
    page.send("link", address=DAILY)
    assert (page.figures()["Played"], page.figures(rules="classic")["Played"]) == ("1", "0")
    assert page.panel["ruleSets"][0] == ["", "All rules"]


@pytest.mark.parametrize("shown_by", ["go back", "review", "later review", "indicator"])
def test_a_loss_that_the_solver_has_shown_to_be_certain_is_marked(shown_by):
    page = rescued(UNWINNABLE, 0) if shown_by == "go back" else Page(address=f"#deal={UNWINNABLE}")
    if shown_by == "indicator":
        page.set(outlook=True)
        page.work(urgent=True).set(outlook=False)
    identity = page.lose().view["id"]
    if "review" in shown_by:
        assert "Unwinnable" not in page.ask("statistics")["games"][0]["outcome"]
        if "later" in shown_by:
            page.send("new")
        page.review(id=identity)
    for device in (page.work().reloaded(), Page().take_in(page.export())):
        assert "Unwinnable deal" in device.ask("statistics")["games"][0]["outcome"]


@pytest.mark.parametrize("picked", ["easy", "random"])
def test_trying_five_leaves_the_level_of_other_games(picked):
    page = Page()
    page.send("new", level="hard")
    page.send("new", rules="five", level=picked)
    assert page.send("new")["view"]["subtitle"] == f"{picked.title()} · Five"
    assert page.send("new", rules="classic")["view"]["subtitle"] == "Hard"


def test_every_rule_set_has_words_and_one_without_goes_by_its_name(monkeypatch):
    assert all(each["line"] for each in Page().ask("chooser")["ruleSets"])
    monkeypatch.delitem(choices._RULE_SETS, "russian")
    page = Page(address="#deal=617&rules=russian")
    assert page.view["subtitle"] == "russian"
    assert "russian" in [each["label"] for each in page.ask("chooser")["ruleSets"]]
    assert ["russian", "russian"] in page.ask("statistics")["ruleSets"]


@pytest.mark.parametrize(("hour", "opens"), [(9, False), (10, True)])
def test_tomorrows_daily_opens_once_it_is_tomorrow_somewhere(hour, opens):
    page = Page()
    page.hour = hour
    page.send("link", address="#daily=2026-12-26")
    assert (page.view["id"] == "2026-12-26", not page.alerts) == (opens, opens)
    assert page.send("link", address="#daily=2026-12-27")["alerts"]


def test_todays_daily_is_that_of_the_moment_when_it_is_asked_for():
    page = Page()
    page.ask("calendar")
    page.today = "2026-12-26"
    assert page.send("daily")["view"]["id"] == "2026-12-26"


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"!{message}"

    def pgettext(self, context, message):
        return f"!{message}"

    def ngettext(self, msgid1, msgid2, n):
        return f"!{msgid2}"


@pytest.mark.parametrize("address", [DEAL, DAILY, "#stage=11", "#stage=71", "#puzzle=713"])
def test_no_word_on_the_screen_outlasts_a_change_of_language(address, monkeypatch):
    def words(page):
        with monkeypatch.context() as patch:
            patch.setattr(language, "_catalogue", Shouting())
            view = json.dumps(page.send("cancel")["view"])
        return re.findall(r'"(?:text|label|title|heading|line|verdict)": "([^"]+)', view)

    page = Page(address=address).reloaded()
    page.send("hint")
    at_the_start = words(page)
    page.send("solution" if "puzzle" in address else "watch")
    assert page.watch_out().work(urgent=True).view["end"]
    assert [text for text in at_the_start + words(page) if text[0] != "!"] == []


def test_a_copy_with_no_address_shares_no_address():
    page = Page(address=DAILY).play(daily_line(DAY))
    items = page.shared(site="")
    assert [item["url"] for item in items] == ["", "", ""]
    assert Page(address=items[2]["text"]).piles == page.piles


def test_no_link_is_offered_that_the_game_would_refuse():
    page = Page(address="#deal=617")
    page.send("link", address="#deal=617&moves=" + "2-1,1-2," * 2490)
    assert page.shared()[-1]["url"]
    item = page.play(["2-1", "1-2"] * 10).shared()[-1]
    assert (item["url"], item["text"], "too many moves" in item["line"]) == ("", "", True)
