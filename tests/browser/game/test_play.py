"""Whole games, and every way of making a move."""

import pytest
from playwright.sync_api import expect

from aces_up import RULE_SETS, Game
from tests.browser.driver import DESKTOP, PHONE, keys_of, played
from tests.decks import WINNABLE, losing_line, stacked, winning_line

WAYS = {"desktop": (DESKTOP, ["tap", "drag", "keys"]), "phone": (PHONE, ["touch", "touch-drag"])}
WITH_OWN_MOVES = {"manual": "x", "reserve": "r-", "five": "5", "fortunes": "/"}
"""The rule sets that ask something new of the page, and how such a move is written."""


@pytest.mark.parametrize("device", WAYS)
@pytest.mark.parametrize("rules", ["classic", pytest.param("manual", marks=pytest.mark.full)])
def test_a_loss_and_then_a_win_in_each_way(new_board, rules, device):
    screen, ways = WAYS[device]
    board = new_board(screen).open(f"#deal={WINNABLE}&rules={rules}")
    lost = played(WINNABLE, losing_line(rules=rules), rules)
    board.play(lost.moves, ways[0]).assert_shows(lost)
    ending = board.page.locator("#end")
    expect(ending).to_contain_text(f"{lost.score} of 48")
    expect(ending.get_by_role("button", name="New game")).to_be_visible()
    for how in ways:
        board.click("Restart").play(winning_line(rules=rules), how)
        board.assert_shows(played(WINNABLE, winning_line(rules=rules), rules))
        assert [board.piles()[column][0][0] for column in "1234"] == ["A"] * 4
        expect(ending).to_contain_text("you won")
        assert board.page.evaluate("scrollY + document.documentElement.scrollTop") == 0


def special_line(rules):
    """A short game that uses the rule set's own kind of move where it has one."""
    game = Game(617, rules)
    while len(game.moves) < 14 and (moves := game.legal_moves()):
        special = [m for m in moves if "r" in m or "/" in m] if len(game.moves) % 2 else []
        game.play(special[-1] if special else game.hint())
    return game


@pytest.mark.parametrize(
    "rule_sets",
    [WITH_OWN_MOVES, pytest.param(set(RULE_SETS[1:]) - {*WITH_OWN_MOVES}, marks=pytest.mark.full)],
)
def test_other_rule_sets_play_by_touch_drag_and_keys(new_board, rule_sets):
    board = new_board(PHONE).open()
    for rules in sorted(rule_sets):
        game = special_line(rules)
        assert WITH_OWN_MOVES.get(rules, "deal") in " ".join(game.moves)
        board.follow(f"#deal=617&rules={rules}")
        if board.dialog.is_visible():
            board.click("Open")
        for how in ("touch", "touch-drag", "keys"):
            board.play(game.moves, how).assert_shows(game)
            board.click("Restart")
        board.click("Hint")
        expect(board.page.locator(".pile.marked")).to_have_count(1)


def test_a_refusal_is_shown_and_no_input_discards_an_ace(new_board):
    board = new_board().open(f"#deck={stacked('5C TC AH 2D')}&rules=manual")
    board.play("deal", "tap")
    expect(board.note).to_have_text("Discard the 5♣ first: the 10♣ beats it")
    board.card("AH").dblclick()
    board.play("x3", "drag")
    expect(board.note).to_contain_text("nothing beats an ace")
    board.press("3", "3")
    assert "discard" not in board.piles()
    assert board.card("AH").bounding_box()["x"] == board.pile(3).bounding_box()["x"]


def test_input_never_waits_for_cards_in_flight(new_board):
    board = new_board(animated=True).open(f"#deal={WINNABLE}")
    board.page.keyboard.type(keys_of(winning_line()) + "uuuuuyyyyy")
    board.assert_shows(played(WINNABLE, winning_line()))
    expect(board.page.locator("[data-card]")).to_have_count(52)


WATCH_FLIGHTS = """
window.seen = { animated: new Set(), beaters: [], tones: [] };
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  for (const frame of [frames].flat()) for (const key in frame) seen.animated.add(key);
  return animate.call(this, frames, timing);
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) {
  seen.tones.push(this.frequency.value);
  start.call(this, time);
};
const add = DOMTokenList.prototype.add;
DOMTokenList.prototype.add = function (...names) {
  add.apply(this, names);
  if (names.includes("beats")) seen.beaters.push(document.querySelector(".beats").dataset.card);
};
navigator.audioSession = {};
"""


def test_each_discard_flies_in_turn_with_a_sound_and_its_beater_marked(new_board):
    deck = stacked("2C 2D 2H 2S  3D KD KH AH")
    board = new_board(animated=True, script=WATCH_FLIGHTS).open(f"#deck={deck}").play("deal")
    seen = "({ ...seen, animated: [...seen.animated].sort(), tones: seen.tones.length })"
    assert board.page.evaluate(seen) == {
        "animated": ["easing", "offset", "transform"],
        "beaters": ["KD", "AH", "AH"],
        "tones": 3,
    }
    assert board.page.evaluate("navigator.audioSession.type") == "ambient"
    board.menu("Settings").get_by_label("Sound").uncheck()
    assert board.close().press("u", "y").page.evaluate("seen.tones.length") == 3


def test_reduced_motion_animates_nothing(new_board):
    board = new_board(script=WATCH_FLIGHTS).open(f"#deal={WINNABLE}").rush(winning_line())
    assert board.status == "won"
    assert board.page.evaluate("seen.animated.size") == 0
    expect(board.page.locator(".fan .card")).to_have_count(12)
    expect(board.press("u").page.locator(".fan")).to_have_count(0)


def test_a_chain_is_counted_and_its_notes_rise_from_tap_to_tap(new_board):
    deck = stacked("2C 3C 4C 5C  2D 2H 2S 6C")
    board = new_board(script=WATCH_FLIGHTS).open(f"#deck={deck}&rules=manual")
    counter = board.page.locator("#chain")
    expect(counter).to_be_hidden()
    board.play("x1 x2 x3")
    expect(counter).to_have_text("3 in a row")
    board.page.wait_for_function("() => seen.tones.length === 3")
    low, middle, high = board.page.evaluate("seen.tones")
    assert low < middle < high
    board.play("deal")
    expect(counter).to_be_hidden()


def test_a_tap_skips_the_cascade_and_new_game_during_it_loses_neither_win(new_board):
    board = new_board(animated=True).open(f"#deal={WINNABLE}")
    board.menu("Settings").get_by_label("Fast").check()
    board.close().rush(winning_line())
    cascade = board.page.locator(".cascade")
    expect(cascade.locator(".card").nth(5)).to_be_attached()
    expect(board.page.locator("[data-card]")).to_have_count(52)
    board.page.mouse.click(*board.middle(board.pile("stock")))
    assert cascade.count() == 0
    expect(board.settle().note).to_be_empty()
    assert board.press("u", "y").page.locator(".cascade").count() == 1
    board.click("New game", board.page.locator("#end"))
    assert cascade.count() == 0
    board.rush(winning_line(board.deal))
    assert [line.split("|")[4] for line in board.results().values()] == ["w", "w"]


def test_a_reload_resumes_exactly(new_board):
    board = new_board().open(f"#deal={WINNABLE}").play(winning_line()[:6]).click("Undo")
    board.reload().assert_shows(played(WINNABLE, winning_line()[:5]))
    board.click("Redo").assert_shows(played(WINNABLE, winning_line()[:6]))
    board.open().press(*"uuuuuu").assert_shows(Game(WINNABLE))


def test_a_saved_game_shows_before_python_and_keeps_a_tap(new_board):
    board, held = new_board(PHONE).open("#deal=617").play("deal"), []
    board.page.context.route("**/*worker*", lambda route: held.append(route))
    board.page.reload()
    board.assert_shows(played(617, ["deal"]))
    board.menu("How to play").get_by_label("FAQ").check()
    expect(board.dialog).to_contain_text("FreeCell")
    board.close().pile("stock").tap()
    expect(board.page.locator("html[data-busy=true] #stock.pending")).to_have_count(1)
    assert board.page.get_attribute("html", "data-ready") is None
    held.pop().continue_()
    board.ready().assert_shows(played(617, ["deal", "deal"]))


def test_the_timer_pauses_with_the_tab_or_a_dialog_and_can_be_hidden(new_board):
    board = new_board()
    board.page.clock.install()
    board.open("#deal=617").play("deal")
    timer = board.page.get_by_role("timer")
    set_hidden = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    board.page.clock.fast_forward("20:00")
    board.page.evaluate(set_hidden, True)
    board.page.clock.fast_forward("30:00")
    board.page.evaluate(set_hidden, False)
    board.menu("Statistics")
    board.page.clock.fast_forward("15:00")
    expect(board.close().page.locator("#timer")).to_contain_text("20:")
    board.page.clock.fast_forward("05:00")
    board.reload()
    expect(timer).to_contain_text("25:")
    board.menu("Settings").get_by_label("Timer").uncheck()
    expect(board.page.locator("#timer")).to_be_hidden()
