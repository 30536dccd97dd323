"""What the page says of the proof, and the card tracker."""

import pytest

from aces_up import Game
from aces_up.app.wording import board
from tests.app.page import Page, coach_game
from tests.decks import stacked

PROVED, NOT_PROVED = 106, 107


def shifted(deal):
    """A page on which the coach's line was left by the first shift of a lone card."""
    page, game = Page(address=f"#deal={deal}"), Game(deal)
    while True:
        for move in game.legal_moves():
            if move != "deal" and len(game.columns[int(move[0]) - 1]) == 1:
                return page.play([move]).work(urgent=True)
        game.play(game.hint())
        page.play(game.moves[-1:])


def test_a_shift_on_a_proved_deal_gets_a_note_that_offers_undo():
    page = shifted(PROVED)
    assert (page.note, page.reply["say"]) == (board.left_the_proof(),) * 2
    page.press(page.view["note"]["actions"][0])
    assert page.work().note != board.left_the_proof()
    assert page.games[page.view["id"]]["aids"] == []


def test_a_deal_that_is_not_proved_claims_no_proof():
    assert shifted(NOT_PROVED).note != board.left_the_proof()


def test_the_chooser_promises_a_win_for_good_play_only_where_that_is_proved():
    promises = {
        rules["name"]: {level["name"]: level["promise"] for level in rules["levels"]}
        for rules in Page().ask("chooser")["ruleSets"]
    }
    for rules in ("classic", "manual"):
        assert promises[rules]["standard"].startswith("The five habits win it")
    assert promises["free"]["standard"].startswith("Follow the hints")


def test_after_going_back_hints_own_up_and_the_winning_line_stays_within_reach():
    page = Page(address="#deal=4").play(coach_game(4).moves)
    page.send("rescue", line=False)
    assert "Hints cannot see" in page.work(urgent=True).note
    page = page.reloaded()
    page.send("hint")
    assert "Hints cannot see" in page.note
    before = page.piles
    page.press(page.view["note"]["actions"][0])
    assert page.work(urgent=True).piles == before
    while page.view["status"] == "playing":
        page.send("redo")
    assert page.view["status"] == "won"


@pytest.mark.parametrize("rules", ["classic", "reserve", "russian"])
def test_the_tracker_places_every_card_and_is_no_aid(rules):
    page = Page(address=f"#deal=617&rules={rules}")
    page.set(tracker=True)
    for move in coach_game(617, rules).moves:
        places = {"gone": set(), "table": set(), "coming": set()}
        for suit in page.play([move]).view["tracker"]:
            for rank, place in suit["ranks"]:
                places[place].add(rank.replace("10", "T") + suit["suit"])
        assert places["gone"] == set(page.view["discard"]["cards"])
        assert places["table"] == {card for cards in page.piles.values() for card in cards}
        assert sum(map(len, places.values())) == 52
        assert page.ask("tracker")["suits"] == page.view["tracker"]
    assert page.games[page.view["id"]]["aids"] == []


def test_the_tracker_shows_no_order_and_reads_by_suit():
    orders = ("KS 2S 9H AH  3C 4C", "KS 2S 9H AH  5D 3C")
    first, second = (Page(address=f"#deck={stacked(cards)}").ask("tracker") for cards in orders)
    assert first == second
    assert first["suits"][3]["label"] == (
        "Spades. Still to come: 3, 4, 5, 6, 7, 8, 9, 10, jack, queen and ace. "
        "On the table: king. Gone: 2."
    )
