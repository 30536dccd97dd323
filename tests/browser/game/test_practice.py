"""Puzzles, second chances and the daily's greeting, from the player's side."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from aces_up.analysis.puzzles import KINDS, puzzle
from tests.app.page import daily_line
from tests.app.test_puzzles import solution, some, wrong_line
from tests.browser.driver import PHONE, played
from tests.decks import WINNABLE, losing_line


def test_each_kind_of_puzzle_is_failed_retried_and_solved_by_keys(new_board):
    board = new_board(PHONE).open("#deal=617").play("deal")
    end, speech = board.page.locator("#end"), board.page.locator("#speech")
    for kind in KINDS:
        (identity,) = some(kind)
        board.follow(f"#puzzle={identity}")
        start = board.piles()
        if kind != "finish":
            expect(speech).to_contain_text("Still to come")
        board.play(wrong_line(identity))
        expect(end).to_contain_text("Not that way")
        board.page.wait_for_selector("html[data-status=lost]", state="attached")
        assert board.click("Try again").piles() == start
        board.play(solution(identity))
        expect(speech).to_contain_text("Solved!")
    expect(board.menu("Puzzles").locator(".standing")).to_contain_text("Solved 3")
    board.dialog.get_by_label("Theme").select_option(label="Hold the gap")
    board.dialog.get_by_label("Difficulty").select_option("4")
    title = board.click("Next puzzle", board.dialog).page.inner_text("#title")
    found = puzzle(title.removeprefix("Puzzle "))
    assert (found.theme, found.difficulty) == ("hold-the-gap", 4)
    board.click("Hint").menu("Puzzles")
    expect(board.dialog.get_by_label("Theme")).to_have_value("hold-the-gap")
    board.unfold().dialog.get_by_role("button", name=title).click()
    expect(board.dialog).to_be_hidden()
    board.settle().click("Back to your game")
    board.assert_shows(played(617, ["deal"]))


@pytest.mark.parametrize("reloads", [False, True])
def test_a_new_day_brings_the_daily_and_yesterdays_mistakes(new_board, reloads):
    board = new_board(PHONE)
    board.page.clock.install(time=datetime(2027, 1, 10, 23))
    board.open("#daily=2027-01-10").rush(daily_line("2027-01-10"))
    expect(board.page.locator("#end")).to_contain_text("Your streak is 1 day.")
    board.follow(f"#deal={WINNABLE}").rush(losing_line())
    board.page.wait_for_function("() => Object.keys(localStorage).join().includes('t:m-')")
    board.page.clock.fast_forward("02:00:00")
    if reloads:
        board.reload()
    expect(board.page.locator("#banner")).to_contain_text("ready. Your streak is 1 day.")
    board.click("Daily").click("Play", board.dialog)
    expect(board.page.locator("#title")).to_have_text("Second chance")
    board.click("Hint")
    marked = board.page.locator(".card.marked, #stock.marked")
    marked.tap()
    expect(board.page.locator("#end")).to_contain_text("That is the way")
