"""The review's dialog: what it needs a browser for."""

from playwright.sync_api import expect

from tests.app.test_review import LAST_DEAL
from tests.browser.driver import DESKTOP, PHONE, played

DEAL, MOVES = LAST_DEAL


def reviewing(board):
    board.open(f"#deal={DEAL}&moves={','.join(MOVES.split())}")
    board.page.get_by_role("button", name="Review").first.click()
    expect(board.dialog).to_contain_text("Hindsight")
    return board


def heading(board):
    return board.dialog.get_by_role("heading", level=3).first


def test_both_boards_are_in_sight_at_once_and_can_be_read_aloud(new_board, axe_source):
    board = reviewing(new_board(PHONE))
    tables = board.dialog.get_by_role("img", name="Column 1")
    for width, height, card in ((360, 640, 34), (844, 390, 30), (1440, 900, 90)):
        board.resize(width, height)
        yours, better = (table.bounding_box() for table in tables.all())
        assert (yours["y"], yours["x"] + yours["width"] <= better["x"]) == (better["y"], True)
        assert tables.first.locator(".card").first.bounding_box()["width"] >= card
        expect(tables.last).to_be_in_viewport(ratio=1)
        expect(board.dialog.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)
    expect(board.dialog.get_by_role("img", name="Still to come. 9 of diamonds")).to_be_visible()
    board.dialog.get_by_text("Compare the points").click()
    board.dialog.get_by_label("Aces down").check()
    expect(board.dialog.locator(".counted-tables .marked").first).to_have_text("A")
    board.page.evaluate(axe_source)
    assert board.page.evaluate("axe.run()")["violations"] == []


def test_the_keyboard_walks_the_game_and_tries_the_turning_point_again(new_board):
    board = reviewing(new_board(DESKTOP))
    expect(heading(board)).to_contain_text("Turning point")
    board.press("ArrowLeft")
    expect(heading(board)).to_have_text("Move 14")
    board.dialog.get_by_text("The chart and hindsight").press("Enter")
    expect(board.dialog.locator(".chart")).not_to_contain_text("%")
    board.dialog.get_by_role("slider").press("Home")
    expect(board.dialog.locator("[aria-live]")).to_contain_text("Move 1. Deal.")
    board.dialog.get_by_role("button", name="Move 15 Mistake").press("Enter")
    expect(heading(board)).to_be_focused()
    board.press("Tab", "Tab", "ArrowRight")
    expect(board.dialog.get_by_label("An order that loses")).to_be_checked()
    expect(heading(board)).to_contain_text("Move 15")
    board.press("Tab", "Enter")
    board.assert_shows(played(DEAL, MOVES.split()[:14]))
    board.click("Show the better move")
    expect(board.note).to_contain_text("Move the A♣ to column 2")


def test_the_cards_play_out_to_the_end(new_board):
    board = reviewing(new_board(DESKTOP, animated=True))
    board.dialog.get_by_label("An order that loses").check()
    expect(board.dialog.locator(".side-table").last.locator(".card")).to_have_text(["A"] * 4)
