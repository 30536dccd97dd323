"""The journey, as a player meets it."""

import json

import pytest

from aces_up import Game
from aces_up.analysis.course import habits_taught, habitual_move
from aces_up.analysis.habits import HABITS
from aces_up.analysis.proof import NO_MISTAKE, Prover
from aces_up.analysis.work import finish
from aces_up.app.wording import habits
from aces_up.player.journey import chapters, stages
from tests.app.page import Page
from tests.app.saves import journal, storage_of

FIRST = stages()[0]


def stage(number, **options):
    return Page(address=f"#stage={number}", **options)


def position_of(page):
    return page._handler.session.game.position


def by_habit(page, until=lambda: False):
    """Play as one who knows only the habits taught so far."""
    chapter = stages()[int(page.view["address"].removeprefix("#stage=")) - 1].chapter
    while page.view["status"] == "playing" and not until():
        page.play([str(finish(habitual_move(chapter, position_of(page))))])
    return page


def is_asked(page):
    return bool(page.view["note"]) and page.view["note"]["kind"] == "question"


def stars(page):
    chapters = page.ask("journey")["chapters"]
    return {s["number"]: s["stars"] for c in chapters for s in c["stages"] if s["stars"]}


def test_a_first_visit_is_taught_what_to_tap_until_it_is_asked():
    page, said = Page(journal=journal(deal=FIRST.deal_number)), []
    assert (page.view["title"], page.view["card"]["heading"]) == ("Stage 1", "First steps")
    while not is_asked(page):
        card, onto = page.view["marks"].values()
        assert "Tap the" in page.note
        assert not said or page.note.split()[0] in page.reply["say"]
        said.append(page.note)
        pile = next((name for name, cards in page.piles.items() if card in cards), onto)
        assert page.send("tap", pile=pile, card=card)["events"]
        assert page.view["card"] is None
    assert any("An empty column is a gap" in line for line in said)
    assert "The 9♦ beat the 4♦: same suit, higher card. Tap the stock again." in said
    assert page.view["marks"] == {"card": None, "pile": None}
    assert by_habit(page).view["end"]["reward"]["stars"] == 3
    assert page.button("Next stage").view["title"] == "Stage 2"
    assert page.note.startswith("Each card is alone")
    assert max(map(len, page.piles.values())) == 1
    assert page.send("new")["view"]["subtitle"] == "Standard"


@pytest.mark.parametrize("chapter", chapters())
def test_a_chapter_opens_with_its_card_and_holds_back_one_wrong_answer(chapter):
    first, second = chapters()[chapter][:2]
    assert stage(second.number).view["card"] is None
    page = stage(first.number)
    assert page.view["card"]["text"].count(".") == 2
    by_habit(page, lambda: is_asked(page))
    assert position_of(page).stock_size == first.asks_at
    table, held_back = page.piles, []
    for move in position_of(page).legal_moves():
        other = page.reloaded()
        other.storage = type(page.storage)(page.storage)
        try:
            other.play([str(move)])
        except AssertionError:
            held_back.append((other, move))
    other, move = held_back[0]
    assert (other.piles, other.note[:9]) == (table, "Not quite")
    assert other.view["marks"]["pile"]
    assert not any(habits.name(h) in other.note for h in HABITS if h not in habits_taught(chapter))
    assert other.play([str(move)]).piles != table
    assert other.games[other.view["id"]]["aids"] == []


def test_each_attempt_is_judged_by_itself_and_never_lowers_the_stars():
    page = stage(2)
    page.send("hint")
    assert by_habit(page).view["end"]["reward"]["stars"] == 1
    page.button("Start again").play("deal deal").send("undo")
    page.send("restart")
    assert by_habit(page).view["end"]["reward"]["stars"] == 3
    page.send("restart")
    page.send("hint")
    assert by_habit(page).view["end"]["facts"] == ["Your 3 stars stand."]
    assert stars(page.reloaded()) == {2: 3}


def test_restart_can_be_taken_back():
    page = stage(2).play("deal deal")
    identity = page.view["id"]
    page.send("restart")
    page.send("undo")
    assert (page.view["id"], page.view["stock"]["left"]) == (identity, 10)
    assert sum(name.startswith("stage") for name in page.games) == 1


def test_a_win_with_a_slip_has_two_stars():
    for each in chapters()["cards"][1:]:
        page, prover, slips = stage(each.number), Prover(each.deal.deck), 0
        while page.view["status"] == "playing":
            worst = finish(prover.allowed_moves(position_of(page), NO_MISTAKE))[0]
            slips += worst not in finish(prover.allowed_moves(position_of(page)))
            page.play([str(worst)])
        assert page.view["end"]["reward"]["stars"] == (2 if slips else 3)
        if slips:
            return
    pytest.fail("no stage allows a slip")


def test_a_loss_names_the_habit_and_goes_back_to_where_it_was_broken():
    page = stage(3).lose().work()
    assert "Clear the most" in page.view["end"]["verdict"]
    page.button("Try again from there")
    assert page.view["status"] == "playing"
    assert by_habit(page).view["end"]["reward"]["stars"] == 1


def test_a_stage_waits_beside_the_players_own_game():
    page = Page(address="#deal=617").play("deal")
    page.send("stage", number=14)
    page = page.play("deal deal").button("Back to your game").reloaded()
    assert page.view["deal"] == "617"
    assert page.send("link", address="#Stage=014).")["view"]["stock"]["left"] == 10
    assert page.shared("site")[0]["url"] == "site#stage=14"
    assert page.ask("journey")["onward"]["label"] == "Play stage 14"


@pytest.mark.parametrize("name", ["0", "101", "x", "-1", "9" * 5000])
def test_a_stage_that_is_not_there_is_refused_by_name(name):
    assert "stages run from 1 to 100" in stage(name).alerts[0]


def test_progress_merges_and_the_last_win_of_a_chapter_is_celebrated():
    here, there = Page(), Page()
    for each in chapters()["cards"][:-1]:
        page = (here, there)[each.number % 2]
        page.send("stage", number=each.number)
        assert by_habit(page).view["end"]["reward"]["completes"] is None
    here.take_in(there.export()).send("stage", number=10)
    end = by_habit(here).view["end"]
    assert (end["heading"], end["reward"]["completes"]) == ("Chapter complete!", "chapter")
    assert stars(there.take_in(here.export())) == dict.fromkeys(range(1, 11), 3)
    assert by_habit(here.button("Start again")).view["end"]["reward"]["completes"] is None
    assert here.ask("journey")["onward"]["label"] == "Play stage 11"
    assert here.figures(level="stage")["Clean wins"] == "11"


def test_the_end_of_the_journey_is_celebrated():
    line = "1|classic|stage|1|w|48|60|1700000000000||1|100|"
    won = {f"3:r:stage-{each.number}-g0": line for each in stages() if each.number != 5}
    page = by_habit(stage(5, storage=won))
    assert page.view["end"]["reward"]["completes"] == "journey"
    assert page.view["end"]["onward"]["label"] == "Journey"
    assert page.ask("journey")["onward"] is None


@pytest.mark.parametrize("version", [1, 2])
def test_a_returning_player_lands_in_their_game_and_hears_of_the_journey_once(version):
    page = Page(storage_of(version), "?utm_source=mail#lang=en")
    assert "journey" in page.note
    assert not page.view["id"].startswith("stage")
    assert "journey" not in (page.reloaded().note or "")


def test_two_tabs_that_played_stage_1_differently_keep_both():
    lines = [["deal", "deal"], Game(FIRST.deal_number).solve().moves[:3]]
    storage = {f"early:{n}": journal(line, deal=FIRST.deal_number) for n, line in enumerate(lines)}
    page = Page(storage)
    kept = [game["moves"] for game in page.games.values() if game["moves"]]
    assert sorted(kept) == sorted(map(",".join, lines))
    assert page.view["title"] == "Stage 1"


def test_moves_in_an_older_releases_tutorial_are_not_made_in_its_game():
    messages = ["deal", "tutorial", "deal", "home"]
    entries = [
        {"message": {"type": "tap", "pile": "stock"} if m == "deal" else {"type": m}, "elapsed": 0}
        for m in messages
    ]
    page = Page({"early": json.dumps({"deal": "20011523", "entries": entries})})
    assert (page.view["deal"], page.view["stock"]["left"]) == ("20011523", 11)


def test_two_losses_in_a_row_bring_one_offer():
    page = Page()

    def offer_after_a_loss():
        page.send("new", level="standard")
        return page.lose().work().view["end"]["offer"]

    assert offer_after_a_loss() is None
    page.send("new")
    while page.view["status"] == "playing":
        page.follow_hint()
    assert offer_after_a_loss() is None
    easier, chapter = offer_after_a_loss()["actions"]
    habit = chapter["label"].removeprefix("Practise ").strip("“”")
    assert habit in page.view["end"]["verdict"]
    opened = page.reloaded().press(chapter)["view"]["card"]["heading"]
    assert opened == {"Clear the most": "First steps"}.get(habit, habit)
    assert page.press(easier)["view"]["subtitle"] == "Easy"
    assert [offer_after_a_loss() for _ in range(3)] == [None] * 3


def test_watch_is_not_held_up_by_a_question():
    for first, *_ in chapters().values():
        page = stage(first.number)
        page.send("watch")
        assert page.watch_out().view["status"] == "won"


@pytest.mark.parametrize("change", [{"deal": "617"}, {"rules": "reserve"}, {"id": "stage-101-g0"}])
def test_a_stored_attempt_that_is_not_its_stage_is_set_aside(change):
    page = stage(2)
    saved = json.loads(page.storage["3:games"])
    saved["open"][-1] |= change
    page = Page(page.storage | {"3:games": json.dumps(saved)})
    assert page.view["title"].startswith("Deal")
    assert any(key.startswith("aside:") for key in page.storage)
