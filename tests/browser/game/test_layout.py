"""The board fits, can be reached, and can be heard."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, SIDEWAYS
from tests.decks import TALL, WINNABLE, losing_line, winning_line

SIZES = [(360, 640), (390, 844), (667, 375), (844, 390), (768, 1024), (1280, 800), (2560, 1440)]

FAULTS = """() => {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#game");
  const name = (node) => node.dataset.card || node.ariaLabel || node.textContent;
  for (const node of scope.querySelectorAll("button, select, summary, label, a, [data-card]")) {
    if (!node.checkVisibility()) continue;
    const box = node.getBoundingClientRect();
    const low = scope.id === "game" && (box.top < 0 || box.bottom > innerHeight);
    if (low || box.left < 0 || box.right > innerWidth) faults.push(`off screen: ${name(node)}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(node)}`);
  }
  for (const node of scope.querySelectorAll("#tableau .strip svg, #tools button, #stock")) {
    const box = node.getBoundingClientRect();
    const owner = node.closest(".card") ?? node;
    const low = document.elementFromPoint(box.x + box.width / 2, box.bottom - 1);
    if (!owner.contains(low)) faults.push(`covered: ${name(owner)}`);
  }
  for (const node of [document.documentElement, document.querySelector("#dialog-body")]) {
    if (node.scrollWidth > node.clientWidth) faults.push("scrolls sideways");
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("scrolls");
  return faults;
}"""


def resize(board, width, height):
    board.page.set_viewport_size({"width": width, "height": height})
    board.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("rules", ["classic", "reserve"])
def test_a_13_card_column_shows_every_rank_and_suit_at_every_size(new_board, rules):
    board = new_board().open(f"#deck={TALL}&rules={rules}").play(["deal"] * 12)
    if board.status == "lost":
        board.click("See the cards")
    for left_handed in (False, True):
        board.menu("Settings").get_by_label("Left-handed").set_checked(left_handed)
        board.close()
        for size in SIZES:
            resize(board, *size)
            assert board.page.evaluate(FAULTS) == [], size
            stock, column = (board.pile(name).bounding_box()["x"] for name in ("stock", 2))
            assert (stock < column) == left_handed


def test_on_a_phone_the_stock_and_undo_are_under_the_thumb(new_board):
    board = new_board(PHONE).open("#deal=617&rules=five").play("deal")
    assert board.page.evaluate(FAULTS) == []
    for control in (board.pile("stock"), board.page.get_by_role("button", name="Undo")):
        assert control.bounding_box()["y"] > 640 * 0.75
    menu_opens = """() => document.querySelector("#tableau .card")
      .dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
    assert not board.page.evaluate(menu_opens)
    expect(board.pile(1)).to_have_css("touch-action", "none")


def screens(board):
    """Visit every screen, and yield its name."""
    yield "first visit"
    board.click("Show me")
    yield "tutorial"
    board.follow("#deal=x").follow(f"#deal={WINNABLE}").play(losing_line()[:3]).click("Hint")
    yield "alert and hint"
    board.click("Dismiss").follow("#deal=5")
    yield "question"
    board.close().play(losing_line()[3:])
    yield "loss"
    board.click("Review")
    expect(board.dialog).to_contain_text("best score")
    yield "review"
    board.close().click("Restart").play(winning_line())
    yield "win"
    for item in ("How to play", "Statistics", "Share", "Your data", "Settings"):
        board.menu(item)
        yield item
        board.close()
    guide = board.menu("Guide and FAQ")
    for chapter in ("Rules", "FAQ", "Strategy"):
        guide.get_by_label(chapter, exact=True).check()
        yield chapter
    board.close().click("New game").dialog.get_by_text("Rules:").click()
    yield "new game"
    for name in ("Daily", "Menu"):
        board.close().click(name)
        yield name
    board.close().press("?")
    yield "keys"


@pytest.mark.parametrize(
    ("screen", "scheme"),
    [
        pytest.param(PHONE, "light", id="phone"),
        pytest.param(SIDEWAYS, "dark", id="sideways"),
        pytest.param(DESKTOP, "dark", id="desktop", marks=pytest.mark.full),
    ],
)
def test_every_screen_fits_and_passes_axe(new_board, axe_source, screen, scheme):
    board = new_board(screen, color_scheme=scheme).open()
    assert board.page.get_attribute("html", "data-theme") == scheme
    board.page.evaluate(axe_source)
    faults = {}
    for name in screens(board):
        violations = board.page.evaluate("axe.run()")["violations"]
        found = [f"{v['id']}: {v['nodes'][0]['html'][:120]}" for v in violations]
        found += [f for f in board.page.evaluate(FAULTS) if not f.startswith("covered")]
        faults |= {name: found} if found else {}
    assert faults == {}


def test_a_screen_reader_hears_each_change(new_board):
    board = new_board().open("#deal=617")
    heard = board.page.get_by_role("log")
    board.pile("stock").focus()
    board.press("Enter")
    expect(heard).to_contain_text("Dealt 5 of spades, 8 of clubs, 2 of diamonds, ace of hearts.")
    expect(board.pile(2)).to_have_accessible_name("Column 2: 8 of clubs, on ace of diamonds")
    board.press("ArrowRight", "Space")
    expect(heard).to_contain_text("no gap to move the 5 of spades to")
    board.press("Control+z")
    expect(heard).to_contain_text("Undone. Showing gap, ace of diamonds")
    board.press("t")
    expect(heard).to_contain_text("Stock: 12 deals left. Discard pile: 1 card")


def test_the_four_colour_deck_has_four_colours(new_board):
    board = new_board().open(f"#deck={TALL}")
    colours = """() => new Set([...document.querySelectorAll("[data-card]")]
      .map((card) => getComputedStyle(card).color)).size"""
    assert board.page.evaluate(colours) == 2
    board.menu("Settings").get_by_label("Four-colour").check()
    assert board.settle().reload().page.evaluate(colours) == 4
