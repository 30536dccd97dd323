import json

import pytest

from aces_up import RULE_SETS, Game
from tests.app.page import Page
from tests.decks import TALL, WINNABLE, stacked, winning_line

TWO_GAPS = stacked("KS 2S 3S AH  9H 2H 3H KH")


def page_of(first, rules="classic"):
    return Page(address=f"#deck={stacked(first)}&rules={rules}")


def test_a_tap_moves_to_the_leftmost_gap_or_to_the_chosen_one():
    page = Page(address=f"#deck={TWO_GAPS}")
    page.send("tap", pile="4", card="AH")
    assert page.piles == {"1": ["KS"], "2": ["AH"], "3": [], "4": []}
    page.send("tap", pile="4")
    assert page.view["chosen"] == "4"
    page.send("tap", pile="1")
    assert (page.piles["4"], page.view["chosen"]) == (["KS"], None)


def test_a_second_tap_on_a_gap_lets_it_go():
    page = Page(address=f"#deck={TWO_GAPS}")
    page.send("tap", pile="3")
    page.send("tap", pile="3")
    assert page.view["chosen"] is None


def test_a_tap_on_a_card_that_has_moved_on_is_dropped():
    page = Page(address=f"#deck={TWO_GAPS}")
    page.send("tap", pile="4", card="AH")
    before = page.piles
    reply = page.send("tap", pile="4", card="AH")
    assert (page.piles, reply["refused"], page.view["chosen"]) == (before, None, None)


def test_with_manual_discards_a_tap_discards_before_it_moves():
    page = page_of("5C TC 2C AH", "manual")
    page.send("tap", pile="stock")
    assert page.note == "Discard the 5♣ first: the 10♣ beats it"
    assert "5 of clubs" in page.reply["say"]
    page.send("tap", pile="1")
    page.send("tap", pile="3")
    assert page.view["discard"]["cards"] == ["5C", "2C"]
    page.send("tap", pile="4")
    assert page.piles["1"] == ["AH"]


def test_with_no_gap_a_tap_uses_the_reserve_cell():
    page = Page(address=f"#deck={TALL}&rules=reserve").play("deal")
    page.send("tap", pile="2")
    assert page.piles["r"] == ["3D"]


def test_in_fortunes_a_covered_card_takes_its_run_along():
    page = page_of("2C 2D 2H 2S  3C 3D 3H 3S  4C 4D AS 4S", "fortunes").play("deal deal")
    page.send("tap", pile="1", card="3C")
    assert (page.piles["1"], page.piles["4"]) == ([], ["3C", "4C"])


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ({"type": "tap", "pile": "1", "card": "2C"}, "Only the top card"),
        ({"type": "tap", "pile": "1"}, "no gap to move the 3♣ to"),
        ({"type": "drop", "pile": "1", "onto": "2"}, "Column 2 is not empty"),
        ({"type": "drop", "pile": "1", "onto": "discard"}, "Nothing beats the 3♣"),
        ({"type": "redo"}, "nothing to redo"),
    ],
)
def test_every_refusal_shows_its_reason(message, reason):
    page = Page(address=f"#deck={TALL}").play("deal")
    before = page.piles
    page.press({"send": message})
    assert reason in page.note
    assert (page.view["note"]["kind"], page.piles) == ("refusal", before)


def test_one_undo_takes_back_an_action_with_its_discards_right_to_the_opening():
    page = Page(address=f"#deal={WINNABLE}")
    pictures = []
    for move in winning_line():
        pictures.append((page.piles, page.view["score"]))
        page.play([move])
    while pictures:
        page.send("undo")
        assert (page.piles, page.view["score"]) == pictures.pop()
    assert not page.view["can"]["undo"]


@pytest.mark.parametrize("slip", ["restart", "new"])
@pytest.mark.parametrize("remedy", ["undo", "take_back"])
def test_a_slip_can_be_taken_back_without_a_trace(slip, remedy):
    page = Page(address=f"#deal={WINNABLE}").play(winning_line()[:5])
    page.send(slip)
    page = page.reloaded()
    page.send(remedy)
    assert page.figures()["Played"] == "0"
    page.play(winning_line()[5:])
    figures = page.figures()
    assert (figures["Played"], figures["Clean wins"]) == ("1", "1")


def test_two_slips_in_a_row_still_lead_back():
    page = Page(address="#deal=617").play("deal")
    page.send("new")
    page.send("new")
    page.send("undo")
    assert (page.view["deal"], page.view["stock"]["left"]) == ("617", 11)


def test_after_a_move_undo_stops_at_the_opening():
    page = Page(address="#deal=617").play("deal")
    page.send("new")
    page.play("deal").send("undo")
    assert not page.view["can"]["undo"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_view_follows_the_engine_and_every_move_is_spoken(rules):
    page, game = Page(address=f"#deal=617&rules={rules}"), Game(617, rules)
    while move := game.hint():
        game.play(move)
        page.play([move])
        assert [page.piles[str(n + 1)] for n in range(len(game.columns))] == game.columns
        assert page.reply["say"].startswith(("Dealt", "Moved")) or " discarded" in page.reply["say"]
    assert page.view["status"] == game.status
    assert page.view["end"]["heading"] in page.reply["say"]


def test_the_view_names_no_card_of_the_stock():
    page = Page(address="#deal=617")
    text = json.dumps(page.reply["view"]) + json.dumps(page.reply["events"])
    assert '"AD"' in text
    assert not [card for card in ("5S", "8C", "2D", "AH") if f'"{card}"' in text]
