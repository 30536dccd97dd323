"""The journey, and Hard's finale, as they are drawn."""

from playwright.sync_api import expect

from aces_up.player.game import Deal
from aces_up.player.journey import stages
from tests.browser.driver import PHONE
from tests.browser.game.screens import habit_line, stage_line, win_stages
from tests.browser.game.test_layout import CRAMPED, PLACES, USUAL, flaws_by_size
from tests.browser.game.test_looks import style

COLUMNS = """() => [...document.querySelectorAll("#tableau .pile")]
  .map((pile) => pile.getBoundingClientRect()).map(({ x, y, width }) => [x, y, width])"""


def by_size(board, script, sizes):
    return {size: board.resize(*size).page.evaluate(script) for size in sizes}


def test_a_first_visit_is_led_through_stage_1_and_on_to_the_map(new_board):
    board = new_board(PHONE).open()
    page, lesson = board.page, board.page.locator("#lesson")
    sizes = [(320, 568), (412, 360), (844, 390), (1440, 900), (360, 640)]
    for size in sizes:
        assert flaws_by_size(board, [size]) == {}
        expect(lesson.get_by_text("A card goes when")).to_be_in_viewport(ratio=1)
        assert board.pile(1).bounding_box()["width"] >= 60, size
    places, plain = by_size(board, PLACES, sizes), style(board.note.locator("p"), "backgroundColor")
    expect(board.play("deal", "touch").page.locator("#lesson")).to_be_hidden()
    assert by_size(board, PLACES, sizes) == places

    while board.note.get_attribute("data-kind") == "hint":
        page.locator("#tableau .card.marked, #stock.marked").tap()
        page.mouse.move(0, 0)
        board.settle()
    expect(page.get_by_role("log")).to_contain_text("Your turn")
    assert style(board.note.locator("p"), "backgroundColor") != plain
    assert by_size(board, PLACES, sizes) == places

    asked, late = stage_line(1, stages()[0].asks_at), stage_line(1, 8)
    board.rush(late[len(asked) :])
    sizes = [(360, 560), *USUAL]
    for size in sizes:
        expect(board.resize(*size).page.locator("#tracker")).to_be_in_viewport(ratio=1)
    columns = by_size(board, COLUMNS, sizes)
    board.press("c").dialog.get_by_label("for the last two deals").uncheck()
    expect(board.close().page.locator("#tracker")).to_be_hidden()
    assert by_size(board, COLUMNS, sizes) == columns

    board.resize(360, 640).rush(stage_line(1)[len(late) :])
    expect(page.get_by_role("img", name="3 stars of 3").locator(".lit")).to_have_count(3)
    assert by_size(board, PLACES, places) == places
    board.page.get_by_role("button", name="Journey").press("Enter")
    expect(board.settle().press("Escape").page.locator(":focus")).to_have_text("Journey")
    expect(board.click("Next stage").page.locator("#title")).to_have_text("Stage 2")

    board.follow("#stage=34").menu("Journey")
    here = board.dialog.locator(":focus")
    expect(here).to_have_attribute("aria-current", "step")
    for key, name in (
        ("Shift", "Stage 34"),
        ("ArrowRight", "Stage 35"),
        ("End", f"Stage {len(stages())}"),
        ("Tab", "Play stage 34"),
        ("Shift+Tab", f"Stage {len(stages())}"),
        ("Home", "Stage 1 · 3 stars of 3"),
        ("ArrowUp", "Stage 1 · 3 stars of 3"),
        ("Tab", "Play stage 34"),
        ("Shift+Tab", "Stage 1 · 3 stars of 3"),
        ("PageDown", "Stage 11"),
    ):
        board.press(key)
        expect(here).to_have_accessible_name(name)
        expect(here).to_be_in_viewport(ratio=0.99)
    expect(board.press("Enter").page.get_by_role("heading", name="Aces down")).to_be_visible()
    assert flaws_by_size(board, CRAMPED) == {}


def test_the_stock_turns_up_row_by_row_and_the_journeys_end_is_celebrated(new_board):
    board = new_board(PHONE, animated=True)
    board.leave()
    win_stages(board, [stage.number for stage in stages() if stage.number != 5])
    page, line = board.page, habit_line(Deal.numbered(445, "hard"), "together", 16)
    slips = board.open("#deal=445&level=hard").rush(line[:-1]).page.locator("[data-shown]")
    expect(slips).to_have_count(0)
    places = page.evaluate(PLACES)
    board.play("deal").page.wait_for_function("() => document.getAnimations().length === 0")
    waits = slips.evaluate_all("all => all.map((s) => getComputedStyle(s).animationDelay)")
    assert waits == [wait for wait in ("0s", "0.22s", "0.44s", "0.66s") for _ in range(4)]
    for size in ((844, 390), (360, 640)):
        assert flaws_by_size(board, [size]) == {}
        expect(slips.last).to_be_in_viewport(ratio=0.99)
        assert page.locator(".scrolls").count() == 0
    assert page.evaluate(PLACES) == places

    board.follow("#stage=5").rush(stage_line(5))
    expect(page.locator(".cascade > svg").first).to_be_attached()
    expect(page.locator("#end")).to_contain_text("You have mastered Aces Up!")
    board.click("Journey")
    expect(board.dialog.locator(".seal:not(.lit), .primary")).to_have_count(0)
    expect(board.dialog.locator(":focus")).to_have_text(str(len(stages())))
