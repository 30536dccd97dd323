import json

import pytest

from aces_up import RULE_SETS, Game
from aces_up.analysis import levels
from aces_up.analysis.proof import prove
from aces_up.analysis.work import finish
from aces_up.app.actions import dealing
from aces_up.app.wording import board
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, parse_rules
from tests.app.page import Page, coach_game
from tests.decks import NEEDS_SHIFT, UNWINNABLE, WINNABLE, losing_line, winning_line


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("level", ["easy", "standard"])
def test_tapping_what_hint_marks_wins_a_promised_deal(rules, level):
    page = Page()
    page.send("new", rules=rules, level=level)
    while page.view["status"] == "playing":
        page.follow_hint()
    assert page.view["status"] == "won"
    assert page.figures()["Assisted wins"] == "1"


def test_urgent_work_answers_the_player_and_leaves_the_rest_for_later():
    page = Page()
    page.set(outlook=True)
    assert page.work(urgent=True).view["outlook"]["state"] == "yes"
    assert page.reply["working"]
    assert not page.work().send("sync")["working"]


def test_watch_plays_the_coachs_game_until_it_is_stopped():
    page = Page(address="#deal=617")
    page.send("watch")
    page.send("step")
    page.press(page.view["note"]["actions"][0])
    assert not page.send("step")["events"]
    page.send("watch")
    while page.view["watching"]:
        page.send("step")
    assert page.view["score"] == coach_game(617).score


def test_the_gap_tip_never_contradicts_the_hint():
    tips = 0
    for deal in range(1, 6):
        page, game = Page(address=f"#deal={deal}"), Game(deal)
        page.set(level="random")
        while move := game.hint():
            shown = page.work().note == board.gap_tip()
            assert not (shown and move == "deal")
            tips += shown
            game.play(move)
            page.play([move])
    assert tips > 5


def test_the_gap_tip_can_be_turned_off():
    page = Page(address="#deal=617").play("deal deal").work()
    assert page.note == board.gap_tip()
    page.set(tips=False)
    assert page.work().note is None


@pytest.mark.parametrize(
    ("deal", "state"), [(WINNABLE, "yes"), (NEEDS_SHIFT, "shift"), (UNWINNABLE, "no")]
)
def test_the_indicator_is_off_until_asked_and_says_that_it_peeks(deal, state):
    page = Page(address=f"#deal={deal}")
    assert page.view["outlook"] is None
    page.set(outlook=True)
    page.work(lambda: page.view["outlook"]["state"] != "thinking")
    assert page.view["outlook"]["state"] == state
    assert "sees the stock" in page.view["outlook"]["question"]
    assert page.games[page.view["id"]]["aids"] == ["solver"]


def rescued(deal, which):
    page = Page(address=f"#deal={deal}").play(losing_line(deal))
    page.press(page.view["end"]["solver"]["actions"][which])
    return page.work(lambda: "is looking" not in (page.note or ""))


@pytest.mark.parametrize("deal", [WINNABLE, NEEDS_SHIFT])
def test_going_back_leads_to_a_win_that_replaces_the_loss(deal):
    page = rescued(deal, 0)
    assert ("shifting a lone card" in page.note) == (deal == NEEDS_SHIFT)
    game = Game(deal)
    while game.columns != list(page.piles.values()):
        game.play(losing_line(deal)[len(game.moves)])
    page.play(game.solve().moves)
    figures = page.figures()
    assert (figures["Played"], figures["Assisted wins"]) == ("1", "1")


def test_a_winning_line_is_stepped_through_and_does_not_count():
    page = rescued(WINNABLE, 1)
    assert "saw the stock" in page.view["banner"]["text"]
    assert json.loads(page.export())["results"][0]["aids"] == ["solver"]
    while page.view["status"] == "playing":
        page.press(page.view["note"]["actions"][0])
    assert (page.view["status"], page.figures()["Won"]) == ("won", "0")
    page.send("home")
    assert page.view["status"] == "lost"


def test_a_hopeless_deal_is_called_so():
    assert "no play could have won" in rescued(UNWINNABLE, 0).note


def test_a_search_can_be_cancelled():
    page = Page(address=f"#deal={WINNABLE}").play(losing_line())
    page.send("rescue", line=False)
    page.press(page.view["note"]["actions"][0])
    assert (page.work().view["status"], page.note) == ("lost", None)


def test_deals_do_not_repeat_and_keep_their_promise_when_the_starters_run_out(monkeypatch):
    rules = "russian"  # A classic Hard deal takes seconds to find.
    few = levels.starters(parse_rules(rules), "hard")[:2]
    monkeypatch.setattr(
        dealing, "starters", lambda *asked: few if "hard" in asked else levels.starters(*asked)
    )
    page, deals = Page(), []
    page.send("new", rules=rules, level="hard")
    for _ in range(7):
        deals.append(page.view["deal"])
        page = page.reloaded()
        page.send("new")
        page.work(lambda page=page: page.view["deal"] != deals[-1])
    assert len(set(deals)) == len(deals)
    assert {coach_game(deal, rules).status for deal in deals} == {"lost"}
    assert all(Game(deal, rules).solve().winnable for deal in deals)


def test_idle_work_finds_proved_deals_once_the_shipped_ones_are_gone(monkeypatch):
    shipped = levels.starters(CLASSIC, "standard")
    monkeypatch.setattr(dealing, "starters", lambda rules, level: shipped[:1])
    supply = {"format": 3, "counter": shipped[1] - 2, "found": {}, "used": []}
    page = Page({"3:supply": json.dumps(supply)})
    page.work(lambda: "classic/standard" in page.storage["3:supply"])
    assert page.send("new")["events"]
    assert finish(prove(CLASSIC, numbered_deck(int(page.view["deal"])))).proved


def test_a_device_does_not_search_while_it_has_shipped_deals():
    page = Page()
    before = page.storage["3:supply"]
    assert page.work().storage["3:supply"] == before


def test_a_typed_number_is_dealt_or_refused():
    page = Page()
    page.send("new", number="1 234-567", rules="manual")
    assert page.view["address"] == "#deal=1234567&rules=manual"
    assert "not a deal number" in page.send("new", number="12a")["refused"]
    assert page.view["deal"] == "1234567"


def test_a_past_game_is_reviewed_and_replayed_without_counting_again():
    page = Page(address=f"#deal={WINNABLE}").play(losing_line())
    page.send("new")
    identity = page.work().ask("statistics")["games"][0]["id"]
    before = page.results
    listed = page.panel["games"][0]["line"]
    assert listed.endswith(f"accuracy {page.review(id=identity)['accuracy']}%")
    page.send("try_again", id=identity, index=0)
    page.play(winning_line())
    page.send("replay", id=identity)
    for _ in losing_line():
        page.send("redo")
    assert (page.view["status"], page.results) == ("lost", before)
