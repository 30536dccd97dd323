"""Links, the address bar, and what is shared."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from aces_up import Game
from tests.browser.driver import Board, played
from tests.decks import WINNABLE, losing_line


def expect_a_clean_address(board):
    expect(board.page).to_have_url(board.site_url)


def test_links_open_ask_and_refuse(new_board):
    board = new_board().open("#deal=12345678901234567890")
    board.assert_shows(Game(12345678901234567890))
    expect(board.note).to_be_empty()
    board.follow("#deal=617.").play("deal").follow("#deal=<img src=x>")
    expect(board.alerts).to_contain_text("“<img src=x>” is not a deal number")
    expect_a_clean_address(board)
    board.follow("#deal=618").click("Keep my game").assert_shows(played(617, ["deal"]))
    expect_a_clean_address(board)
    board.follow("#deal=618&rules=manual").click("Open").assert_shows(Game(618, "manual"))
    expect_a_clean_address(board)
    board.reload().assert_shows(Game(618, "manual"))


@pytest.mark.parametrize("link", ["#deal=106", "?deal=106&fbclid=x"])
def test_a_bookmark_opens_the_current_game(new_board, link):
    board = new_board().open(link)
    board.assert_shows(Game(106))
    bookmark = board.page.url
    board.follow("#deal=617").play("deal")
    later = Board(board.page.context.new_page(), bookmark).open()
    later.assert_shows(played(617, ["deal"]))
    expect(later.dialog).to_be_hidden()


def test_each_tab_reloads_into_its_own_game(new_board):
    first = new_board().open("#deal=617").play("deal")
    Board(first.page.context.new_page(), first.site_url).open("#daily=2026-01-01").play("deal")
    # The first release kept a link to the tab's game in its address.
    first.page.evaluate("history.replaceState({ ...history.state, ours: true }, '', '#deal=618')")
    first.reload().assert_shows(played(617, ["deal"]))
    expect(first.dialog).to_be_hidden()
    expect_a_clean_address(first)


def test_a_link_survives_a_reply_that_arrives_before_its_event(new_board):
    replies = """self.Worker = class extends Worker {
      set onmessage(handle) { super.onmessage = (event) => (self.repeat = () => handle(event))() }
    }"""
    board = new_board(script=replies).open("#deal=3").rush(losing_line(3))
    board.page.wait_for_function(
        "() => Object.values(localStorage).some((text) => /\\|\\d+\\|\\w+$/.test(text))"
    )
    board.page.evaluate("() => { location.hash = '#deal=617'; repeat() }")
    expect(board.page.locator("#title")).to_have_text("Deal 617")


def test_new_game_from_the_daily_asks_about_the_game_out_of_sight(new_board):
    board = new_board().open("#deal=617").play("deal").follow("#daily=2026-01-01")
    expect(board.click("New game").click("Start").dialog).to_contain_text("Deal 617")
    board.click("Keep my game").click("Back to your game").assert_shows(played(617, ["deal"]))
    assert board.results() == {}


def test_a_calendar_left_open_over_midnight_moves_on(new_board):
    board = new_board()
    board.page.clock.install(time=datetime(2027, 1, 10, 23, 50))
    today = board.open().click("Daily").dialog.locator("[aria-current=date]")
    expect(today).to_have_text("10")
    board.page.clock.fast_forward("20:00")
    expect(today).to_have_text("11")
    board.click("Play today’s deal")
    expect(board.page.locator("#title")).to_have_text("Daily, 11 Jan · Easy")


def test_the_one_file_copy_shares_no_path(new_context, site_dir):
    url = (site_dir / "aces-up.html").as_uri()
    board = Board(new_context(home=url).new_page(), url).open(f"#deal={WINNABLE}").play("deal")
    boxes = board.menu("Share").get_by_role("textbox").all()
    assert [box.input_value() for box in boxes] == ["#deal=2", "#deal=2&moves=deal"]
