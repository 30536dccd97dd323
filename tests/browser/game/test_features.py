"""Dialogs and help, from the player's side."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from aces_up import Game
from aces_up.analysis.levels import offered
from aces_up.engine.rules import CLASSIC
from aces_up.player.daily import daily_deal
from tests.app.page import coach_game
from tests.browser.driver import PHONE, Board, played
from tests.browser.game.screens import stage_line
from tests.decks import WINNABLE, losing_line, winning_line


def figure(board, label):
    return board.dialog.locator(
        ".tiles div", has=board.page.get_by_text(label, exact=True)
    ).locator("dd")


def test_back_closes_a_dialog_and_keeps_the_game(new_board):
    board = new_board(PHONE).open("#deal=617").play("deal")
    board.menu("Settings")
    board.page.go_back()
    expect(board.dialog).to_be_hidden()
    board.assert_shows(played(617, ["deal"]))
    board.click("New game").click("Start")
    expect(board.page.locator("#title")).not_to_have_text("Deal 617")
    board.click("Take back").assert_shows(played(617, ["deal"]))
    expect(board.dialog).to_be_hidden()


def test_an_alert_is_heard_and_can_be_used_while_a_dialog_is_open(new_board):
    board = new_board(PHONE).open("#deal=617")
    board.page.evaluate("""() => {
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    board.menu("Settings").get_by_label("Four-colour").check()
    alert = board.dialog.get_by_role("alert").first
    expect(alert).to_contain_text("Not saved")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(board.close().page.get_by_role("alert")).to_contain_text("Not saved")
    expect(board.click("Menu").click("Export", alert).dialog).to_have_accessible_name("Your data")


def test_new_game_remembers_its_choices_and_takes_a_number(new_board):
    board = new_board(PHONE).open().click("New game")
    expect(board.dialog.get_by_role("radio")).to_have_count(len(offered(CLASSIC)))
    assert board.page.locator("#dialog-body").evaluate("(n) => n.scrollHeight <= n.clientHeight")
    board.dialog.locator("[value=hard]").check()
    board.click("Start").reload().click("New game")
    expect(board.dialog.locator("[value=hard]")).to_be_checked()
    board.dialog.locator("summary", has_text="Rules: Classic").press("Enter")
    board.dialog.get_by_label("Five", exact=True).check()
    expect(board.dialog.locator("[value=hard]")).to_have_count(0)
    board.dialog.locator("[value=classic]").check()
    expect(board.dialog.locator("[value=hard]")).to_be_checked()
    board.dialog.get_by_label("Five", exact=True).check()
    board.dialog.get_by_label("Deal number").fill("12x")
    expect(board.click("Start").dialog).to_contain_text("“12x” is not a deal number")
    board.dialog.get_by_label("Deal number").fill("11-982")
    board.press("Enter").assert_shows(Game(11982, "five"))
    expect(board.click("New game").dialog.locator("[value=five]")).to_be_visible()


def test_tapping_what_hint_marks_finishes_the_first_stage_for_one_star(new_board):
    board = new_board(PHONE).open().rush(stage_line(1, 8))
    while board.status == "playing":
        board.click("Hint")
        if board.page.locator("#tableau .card.marked").count():
            board.page.locator("#tableau .card.marked").tap()
        else:
            board.play("deal")
        board.settle()
    expect(board.page.locator("#end")).to_contain_text("with help from hints")
    expect(board.page.get_by_role("img", name="1 star of 3").locator(".lit")).to_have_count(1)


def test_watch_plays_until_it_is_stopped(new_board):
    board = new_board()
    board.page.clock.install()
    board.open("#deal=617").menu("Watch the coach")
    expect(board.page.locator("#stock-left")).not_to_have_text("12")
    stopped = board.click("Stop").piles()
    board.page.clock.run_for(5000)
    assert board.settle().piles() == stopped
    board.press("w").page.wait_for_selector("html:not([data-status=playing])")
    board.assert_shows(coach_game(617))


def test_the_solver_helps_after_a_loss(new_board):
    board = new_board().open(f"#deal={WINNABLE}").rush(losing_line())
    board.click("More").click("Show a winning line")
    while board.click("Next").status == "playing":
        expect(board.page.locator("#banner")).to_contain_text("saw the stock")
    assert board.status == "won"
    board.click("Done").click("Restart").assert_shows(played(WINNABLE, []))
    board.menu("Settings").get_by_label("Can this still be won?").check()
    expect(board.page.locator("#outlook")).to_contain_text("sees the stock Yes")


@pytest.mark.parametrize(
    ("zone", "first_noon"),
    [
        ("America/New_York", datetime(2027, 3, 13, 17, tzinfo=UTC)),
        ("Pacific/Auckland", datetime(2027, 4, 2, 23, tzinfo=UTC)),
    ],
)
def test_the_daily_follows_the_local_date_across_a_clock_change(new_board, zone, first_noon):
    board = new_board(timezone_id=zone).open()
    first = date(2027, 3, 13) if "York" in zone else date(2027, 4, 3)
    for days, hours in ((0, -11.9), (0, 11.9), (1, -10.9), (1, 10.9), (2, -10.9)):
        board.page.clock.set_fixed_time(first_noon + timedelta(days=days, hours=hours))
        board.click("Daily").click("Play today’s deal")
        day = first + timedelta(days=days)
        board.assert_shows(Game(daily_deal(day).number))


def test_a_won_daily_shows_in_the_calendar_and_can_be_shared(new_board):
    board = new_board(permissions=["clipboard-read", "clipboard-write"])
    board.page.clock.set_fixed_time(datetime(2027, 1, 10, 12))
    board.open("#daily=2027-01-10").rush(coach_game(daily_deal(date(2027, 1, 10)).number).moves)
    board.click("Share").click("Copy")
    expect(board.dialog).to_contain_text("Copied")
    # The clipboard of Windows ends lines with CRLF.
    copied = board.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")
    assert "Clean win" in copied
    assert copied.endswith(f"{board.site_url}#daily=2027-01-10")
    box = board.dialog.locator("textarea").first
    expect(box).to_be_hidden()
    board.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    expect(board.click("Copy").dialog).to_contain_text("copy it by hand")
    expect(box).to_be_visible()
    expect(box).to_have_value(copied)
    board.page.evaluate("document.documentElement.style.fontSize = '48px'")
    assert box.evaluate("box => box.scrollHeight - box.clientHeight") <= 1
    board.page.evaluate("document.documentElement.style.fontSize = ''")
    board.close().click("More").click("Calendar")
    expect(figure(board, "Daily streak")).to_have_text("1 day")
    expect(board.dialog.get_by_label("10 January 2027: clean win")).to_be_enabled()
    expect(board.dialog.get_by_label("11 January 2027")).to_be_disabled()
    board.click("Previous month")
    expect(board.dialog.get_by_role("button", name="Previous month")).to_be_focused()
    board.click("31 December 2026: not played")
    board.assert_shows(Game(daily_deal(date(2026, 12, 31)).number))


def test_the_share_sheet_stands_beside_copy_and_its_link_replays(new_board):
    board = new_board(script="navigator.share = async (data) => { window.shared = data; }")
    board.open(f"#deal={WINNABLE}").rush(winning_line())
    buttons = board.menu("Share").locator(".shareable").last.get_by_role("button")
    expect(buttons).to_have_text(["Copy", "Share"])
    buttons.last.click()
    friend = new_board().open(board.page.evaluate("shared.url").removeprefix(board.site_url))
    friend.assert_shows(played(WINNABLE, winning_line()))
    assert friend.press("u", "y").results() == {}


def test_export_wipe_import_restores_everything(new_board, tmp_path):
    board = new_board().open(f"#deal={WINNABLE}").rush(winning_line())
    board.follow("#deal=617").play("deal").menu("Your data")
    with board.click("Reset").page.expect_download() as download:
        board.click("Export first")
    file = tmp_path / "export.json"
    file.write_text(json.dumps(json.loads(download.value.path().read_bytes()), indent=2), "utf-16")
    assert board.click("Erase everything").results() == {}

    other = Board(board.page.context.new_page(), board.site_url)
    board.page.close()
    other.leave()
    other.page.evaluate("localStorage.clear()")
    picker = other.open().menu("Your data").locator("input[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"[1]"})
    expect(other.dialog).to_contain_text("not an Aces Up export")
    picker.set_input_files(file)
    expect(other.dialog).to_contain_text("1 new result")
    other.click("Add to my data").assert_shows(played(617, ["deal"]))
    other.menu("Your data").locator("input[type=file]").set_input_files(file)
    expect(other.dialog).to_contain_text("already here")
    other.close().menu("Statistics")
    expect(figure(other, "Played")).to_have_text("1")
    other.click("Replay").assert_shows(Game(WINNABLE))


def test_leaving_a_past_games_review_returns_to_the_list_as_it_was(new_board):
    board = new_board(PHONE).open(f"#deal={WINNABLE}").rush(losing_line())
    board.menu("Statistics")
    board.unfold()
    for go_back in (
        board.close,
        board.page.go_back,
        lambda: board.press("Escape"),
        lambda: board.dialog.evaluate("(dialog) => dialog.close()"),
    ):
        board.dialog.get_by_label("Level").select_option("chosen")
        board.settle().click("Review", board.dialog)
        expect(board.dialog.get_by_role("heading", level=2)).to_have_text("Review")
        go_back()
        expect(board.dialog.get_by_label("Level")).to_have_value("chosen")
        expect(board.dialog.get_by_role("button", name="Review")).to_be_focused()
        expect(board.dialog.get_by_text("How games count")).to_be_visible()
        board.settle().page.go_back()
        expect(board.dialog).to_be_hidden()
        board.assert_shows(played(WINNABLE, losing_line()))
        board.menu("Statistics")
    board.click("Replay").click("Back to your game").menu("Statistics")
    expect(board.dialog.get_by_role("button", name="Replay")).to_be_focused()
    expect(board.dialog.get_by_text("How games count")).to_be_visible()


def test_the_tracker_opens_from_the_discards_and_can_stay_on_the_felt(new_board):
    board = new_board().open("#deal=617")
    board.pile("discard").click()
    expect(board.dialog.get_by_role("img", name="Diamonds")).to_have_accessible_name(
        re.compile(r"On the table: ace\. Gone: 7\.")
    )
    board.dialog.get_by_label("Card tracker on the table").check()
    felt = board.close().page.locator("#tracker")
    expect(felt).to_be_visible()
    board.play("deal").assert_shows(played(617, ["deal"]))
    expect(felt.locator("[data-tracked=coming]")).to_have_count(44)
    expect(board.press("c").dialog).to_contain_text("44 cards are still to come")
