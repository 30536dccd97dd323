"""One press is one action, on any device, and the focus is never lost."""

import time

import pytest
from playwright.sync_api import expect

from aces_up import Game
from tests.browser.driver import PHONE, keys_of, played
from tests.decks import TALL, WINNABLE, losing_line, winning_line


class Finger:
    """Touches that carry their own time, so that a busy machine cannot draw them apart."""

    def __init__(self, board):
        self.board, self.cdp = board, board.page.context.new_cdp_session(board.page)
        self.now = time.time()

    def touch(self, *path, after=1.0, radius=8):
        self.now += after
        spots = [[{"x": x, "y": y, "radiusX": radius, "radiusY": radius}] for x, y in path]
        steps = [("Start", spots[0]), *(("Move", spot) for spot in spots[1:]), ("End", [])]
        for kind, points in steps:
            event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.now}
            self.cdp.send("Input.dispatchTouchEvent", event)
        self.board.settle()

    def send(self, kind, *spots):
        """One step of a touch: `Start`, `Move` or `End`."""
        points = [{"x": x, "y": y} for x, y in spots]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def pen(self, kind, spot):
        """One step of a pen's stroke: `Pressed`, `Moved` or `Released`."""
        event = {"type": f"mouse{kind}", "x": spot[0], "y": spot[1], "pointerType": "pen"}
        self.cdp.send("Input.dispatchMouseEvent", {**event, "button": "left", "clickCount": 1})

    def double_tap(self, target):
        x, y = self.board.middle(target)
        self.touch((x, y))
        self.touch((x + 4, y - 3), after=0.18)


def button(board, name):
    return board.page.get_by_role("button", name=name, exact=True)


def test_a_double_tap_on_start_presses_nothing_beneath_it(new_board):
    board = new_board(PHONE).open("#deal=617")
    finger = Finger(board)
    for beneath in (board.pile("stock"), button(board, "Undo"), board.pile("discard")):
        board.play("deal").click("New game")
        x, y = board.middle(beneath)[0], board.middle(button(board, "Start"))[1]
        finger.touch((x, y))
        finger.touch((x, y), after=0.25)
        expect(board.page.locator("#stock-left")).to_have_text("12")
        expect(board.note).to_contain_text("A new deal")
        expect(board.dialog).to_be_hidden()


def test_a_double_tap_acts_once_on_a_card_the_stock_or_any_control(new_board):
    board = new_board(PHONE).open("#deal=7&rules=reserve").play("deal deal")
    finger, game = Finger(board), played(7, ["deal", "deal"], "reserve")
    move = next(m for m in game.legal_moves() if "-" in m and len(game.columns[int(m[0]) - 1]) > 1)
    x, y = board.middle(board.card(game.columns[int(move[0]) - 1][-1]))
    finger.touch((x, y - 30))
    finger.touch((x + 4, y - 33), after=0.18)
    game.play(move)
    board.assert_shows(game)
    assert board.note.get_attribute("data-kind") != "refusal"
    finger.double_tap(board.pile("stock"))
    game.play("deal")
    board.assert_shows(game)
    finger.double_tap(button(board, "Menu"))
    expect(board.dialog).to_have_accessible_name("Menu")
    sound = board.click("Settings").dialog.get_by_label("Sound")
    sound.scroll_into_view_if_needed()
    finger.double_tap(sound)
    expect(sound).not_to_be_checked()
    finger.double_tap(button(board.close(), "Restart"))
    board.click("Take back").assert_shows(game)
    board.follow(f"#deal={WINNABLE}").click("Open").rush(losing_line())
    finger.double_tap(button(board, "More"))
    finger.double_tap(button(board, "Show a winning line"))
    expect(board.note).to_contain_text("Next")
    start = board.piles()
    for _ in range(3):
        finger.touch(
            board.middle(button(board, "Next")), after=0.6 if board.piles() == start else 0.1
        )
    assert board.press("u", "u").piles() != start
    assert board.press("u").piles() == start


def test_quick_deliberate_taps_all_count(new_board):
    board = new_board(PHONE).open(f"#deck={TALL}&rules=reserve")
    finger = Finger(board)
    stock, undo = board.middle(board.pile("stock")), board.middle(button(board, "Undo"))
    for _ in range(4):
        finger.touch(stock, after=0.26)
    for _ in range(2):
        finger.touch(undo, after=0.1)
    finger.touch(board.middle(board.card("4D")), after=0.05)
    finger.touch(stock, after=0.05)
    board.assert_shows(played(TALL, ["deal", "deal", "2-r", "deal"], "reserve"))


def test_a_finger_of_no_size_drags_and_a_tap_may_slide(new_board):
    sizeless = """for (const side of ["width", "height"])
      Object.defineProperty(PointerEvent.prototype, side, { value: 0 })"""
    board = new_board(PHONE, script=sizeless).open(f"#deck={TALL}&rules=reserve").play("deal")
    finger, moved = Finger(board), played(TALL, ["deal", "2-r"], "reserve")
    x, y = board.middle(board.card("3D"))
    finger.touch((x, y), (x + 40, y), board.middle(board.pile("r")))
    board.assert_shows(moved)
    for dx, dy in ((18, 0), (0, -18), (-18, 18)):
        board.press("u")
        finger.touch((x, y), (x + dx, y + dy))
        board.assert_shows(moved)
    board.press("u")
    finger.touch((x, y), (x, y + 90), (x, y))  # picked up, and put back
    board.assert_shows(played(TALL, ["deal"], "reserve"))


def test_while_a_pen_is_down_touches_do_nothing(new_board):
    board = new_board(PHONE).open(f"#deck={TALL}&rules=reserve").play("deal")
    hand, moved = Finger(board), played(TALL, ["deal", "2-r"], "reserve")
    start, cell = board.middle(board.card("3D")), board.middle(board.pile("r"))
    for under_palm in (board.card("3S"), board.pile("stock"), button(board, "Undo")):
        palm = board.middle(under_palm)
        steps = {
            "down": (hand.pen, "Pressed", start),
            "draw": (hand.pen, "Moved", cell),
            "up": (hand.pen, "Released", cell),
            "rest": (hand.send, "Start", palm),
            "lift": (hand.send, "End"),
        }
        for order in ("down draw rest lift up", "rest down draw lift up", "down rest draw up lift"):
            for act, *arguments in map(steps.get, order.split()):
                act(*arguments)
            board.assert_shows(moved)
            board.press("u")
    board.pile("stock").tap()
    board.assert_shows(played(TALL, ["deal", "deal"], "reserve"))


def test_escape_or_a_dialog_cancels_a_drag(new_board):
    board = new_board().open(f"#deck={TALL}&rules=reserve").play("deal")
    card, mouse = board.card("3D"), board.page.mouse
    home = card.bounding_box()
    for key in ("Escape", "?"):
        card.hover()
        mouse.down()
        mouse.move(*board.middle(board.pile("r")), steps=3)
        assert card.bounding_box() != home
        board.press(key)
        assert key == "?" or card.bounding_box() == home
        mouse.up()
        board.assert_shows(played(TALL, ["deal"], "reserve"))
        assert card.bounding_box() == home


def test_a_screen_readers_press_on_a_column_means_its_top_card(new_board):
    board = new_board().open(f"#deck={TALL}&rules=reserve").rush(["deal"] * 9)
    board.pile(1).evaluate("""pile => {
      const { x, y, width, height } = pile.getBoundingClientRect();
      const press = { clientX: x + width / 2, clientY: y + height / 2, width: 0, bubbles: true };
      for (const type of ["pointerdown", "pointerup"])
        pile.dispatchEvent(new PointerEvent(type, press));
    }""")
    assert board.settle().piles()["r"] == ["JC"]


def test_a_held_key_acts_once_unless_it_steps_through_the_game(new_board):
    board = new_board().open(f"#deck={TALL}")

    def hold(key):
        for _ in range(5):
            board.page.keyboard.down(key)
        board.page.keyboard.up(key)

    board.pile("stock").focus()
    for key in ("Enter", "Space", "d"):
        hold(key)
    board.assert_shows(played(TALL, ["deal"] * 3))
    button(board, "Undo").focus()
    hold("Enter")
    board.assert_shows(Game(TALL))


def test_keys_work_on_other_layouts(new_board):
    board = new_board().open(f"#deck={TALL}&rules=reserve")
    cdp = board.page.context.new_cdp_session(board.page)
    control = 2
    presses = [
        ("\N{CYRILLIC SMALL LETTER VE}", "KeyD", 0, ["deal"]),
        ("é", "Digit2", 0, ["deal", "2-r"]),  # AZERTY
        ("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", control, ["deal"]),
        ("d", "KeyH", 0, ["deal", "deal"]),  # Dvorak
        ("e", "KeyD", 0, ["deal", "deal"]),
        ("\N{GREEK SMALL LETTER THETA}", "KeyU", 0, ["deal"]),
    ]
    for key, code, modifiers, moves in presses:
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            cdp.send("Input.dispatchKeyEvent", event)
        board.assert_shows(played(TALL, moves, "reserve"))


def test_with_shortcuts_off_a_whole_game_is_played_by_arrows_and_enter(new_board):
    board = new_board().open(f"#deal={WINNABLE}").play("deal")

    def declared():
        named = board.page.locator("[aria-keyshortcuts]")
        return set(" ".join(named.evaluate_all("all => all.map(n => n.ariaKeyShortcuts)")).split())

    assert declared() == {*"1234CDHNUY", "Control+Z", "Control+Y"}
    board.menu("Settings").get_by_label("Single-key shortcuts").uncheck()
    board.close().press(*"1234rduyhwnct?", "Shift+D").assert_shows(played(WINNABLE, ["deal"]))
    expect(board.dialog).to_be_hidden()
    expect(board.page.locator(".pile.marked")).to_have_count(0)
    assert declared() == {"Control+Z", "Control+Y"}
    board.menu("How to play").get_by_label("Keys").check()
    listed = board.dialog.locator("kbd")
    expect(listed).to_have_text(["Ctrl+Z", "Ctrl+Y", "← →", "↑ ↓", "Esc"])
    board.press("Escape", "Control+z", "ArrowRight").assert_shows(Game(WINNABLE))
    here = 0
    for key in keys_of(winning_line()):
        there = "1234d".index(key)
        board.press(*["ArrowRight"] * ((there - here) % 5), "Enter")
        here = there
    assert board.status == "won"


def test_a_key_right_after_escape_reaches_the_table(new_board):
    board = new_board().open(f"#deal={WINNABLE}").press("?")
    # The browser tells of a closed dialog only at its next frame. Here it never does.
    board.page.evaluate("addEventListener('close', (event) => event.stopPropagation(), true)")
    board.press("Escape", "d").assert_shows(played(WINNABLE, ["deal"]))


def test_escape_drops_the_chosen_gap_and_a_number_moves_the_picked_run(new_board):
    game = Game(617, "fortunes")
    while not (runs := [move for move in game.legal_moves() if move.endswith("/2")]):
        game.play(game.hint())
    source, gap = runs[0][0], runs[0][2]
    board = new_board().open("#deal=617&rules=fortunes").play(game.moves).press(gap)
    expect(board.pile(gap)).to_have_attribute("aria-pressed", "true")
    expect(board.press("Escape").pile(gap)).to_have_attribute("aria-pressed", "false")
    board.pile(source).focus()
    game.play(runs[0])
    board.press("ArrowUp", source).assert_shows(game)


def assert_focus_shows(board):
    focused = board.page.locator(":focus-visible")
    expect(focused).to_have_css("outline-style", "solid")
    assert focused.evaluate("""node => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const seen = document.elementFromPoint(x + width / 2, y + height - 3);
      return (node.closest("label") ?? node).contains(seen);
    }""")


def test_the_focus_is_always_in_sight_and_never_falls_on_a_pile(new_board):
    board = new_board(PHONE).open(f"#deal={WINNABLE}").press("Tab")
    board.pile(2).focus()
    board.follow("#deal=617&rules=five")
    assert_focus_shows(board)
    button(board.follow("#deal=x"), "Dismiss").focus()
    assert_focus_shows(board.press("Enter"))
    board.press("Enter", "n", "Escape", "Enter")
    for name in ("Menu", "Daily"):
        button(board, name).focus()
        expect(board.press("Enter", "Escape").dialog).to_be_hidden()
        expect(button(board, name)).to_be_focused()
    board.assert_shows(Game(617, "five"))
    board.press("n")
    for key in ("Tab", "Tab", "ArrowDown", "ArrowDown", "Tab", "Tab"):
        assert_focus_shows(board.press(key))
    board.close().follow(f"#deal={WINNABLE}").rush(losing_line())
    expect(board.page.locator("#end")).to_be_focused()
    assert_focus_shows(board)
    assert_focus_shows(board.press("u"))
    board.click("Redo")
    expect(board.page.locator("#end:focus")).to_have_css("outline-style", "none")


def test_the_guide_scrolls_by_keys_and_keeps_its_tabs_in_view(new_board):
    board = new_board(PHONE).open()
    guide = board.press("?").dialog
    expect(guide.get_by_label("Keys")).to_be_checked()
    tabs = guide.locator(".tabs").bounding_box()
    guide.get_by_label("FAQ").check()
    guide.locator("#dialog-body").press("End")
    expect(guide.get_by_role("heading", level=3).first).not_to_be_in_viewport()
    assert guide.locator(".tabs").bounding_box() == pytest.approx(tabs, abs=5)
    board.close().follow("#deal=1&rules=aces-only").menu("How to play")
    expect(guide.locator(".bullets")).to_contain_text("Only an ace may fill it")
    assert guide.inner_text().count("higher card of the same suit") == 1


def test_next_stays_put_through_a_winning_line(new_board):
    board = new_board().open(f"#deal={WINNABLE}").rush(losing_line())
    board.click("More").click("Show a winning line")
    for size in ((360, 640), (844, 390), (1280, 800)):
        board.resize(*size)
        places = {board.middle(button(board.click("Next"), "Next")) for _ in range(5)}
        assert len(places) == 1
        board.press(*"uuuuu")
