"""Tables, card backs, sizes and colours, and what is drawn around the cards."""

import base64
from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, SIDEWAYS
from tests.browser.game.test_layout import (
    CRAMPED,
    USUAL,
    flaws_by_size,
    set_browser_font,
    violations,
)
from tests.decks import TALL, WINNABLE, losing_line

CONTRAST_ON_THE_FELT = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const style = getComputedStyle(document.documentElement);
  const luminance = (...layers) => {
    for (const layer of layers) {
      pen.fillStyle = style.getPropertyValue(layer);
      pen.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data]
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return luminance("--felt-light", "--on-felt-muted") / luminance("--felt-light");
}"""
"""axe-core cannot judge text on a gradient, so this takes the faintest on the lightest part."""
COLOURS_OF_CARDS = """() => new Set([...document.querySelectorAll("[data-card]")]
  .map((card) => getComputedStyle(card).color)).size"""
LIGHTNESS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(image.width / 2, image.height / 2, 1, 1).data[1];
}"""


def choose(board, *labels):
    settings = board.menu("Settings")
    for label in labels:
        settings.get_by_label(label).click()
    return board.settle().close()


def style(locator, name, pseudo=None):
    return locator.first.evaluate(
        "(node, [name, pseudo]) => getComputedStyle(node, pseudo)[name]", [name, pseudo]
    )


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=pytest.mark.full)])
def test_every_table_and_back_differs_is_legible_and_passes_axe(new_board, axe_source, scheme):
    board = new_board(PHONE, color_scheme=scheme).open("#deal=617").play("deal").click("Hint")
    page, cloths, backs = choose(board, "Card tracker on").page, set(), set()
    page.evaluate(axe_source)
    offered = [page.locator(f"#{kind} option").all_text_contents() for kind in ("tables", "backs")]
    for names in zip_longest(*offered):
        choose(board, *filter(None, names))
        cloths.add(style(page.locator("body"), "backgroundImage", "::before"))
        backs.add(style(page.locator(".back"), "backgroundImage"))
        assert violations(board) == [], names
        assert page.evaluate(CONTRAST_ON_THE_FELT) >= 4.5, names
    assert [len(cloths), len(backs)] == [len(names) for names in offered]


def test_large_print_four_colours_text_size_and_a_hidden_score_outlast_a_reload(new_board):
    board = new_board(PHONE).open(f"#deck={TALL}").rush(["deal"] * 12)
    rank = board.card("2C").locator(".strip")

    def rank_share():
        return float(style(rank, "fontSize")[:-2]) / rank.bounding_box()["width"]

    usual = rank_share()
    assert board.page.evaluate(COLOURS_OF_CARDS) == 2
    choose(board, "Large-print", "Four-colour", "Score", "150%").reload()
    assert board.page.evaluate(COLOURS_OF_CARDS) == 4
    assert rank_share() > 1.4 * usual
    expect(board.page.locator("#score")).to_be_hidden()
    expect(board.page.locator("body")).to_have_css("font-size", "24px")
    assert flaws_by_size(board, [(360, 640), (844, 390), (1280, 800)]) == {}


def test_a_browser_that_darkens_pages_leaves_the_black_pips_visible(new_board):
    board = choose(new_board().open(f"#deck={TALL}"), "Light")
    cdp = board.page.context.new_cdp_session(board.page)
    card = board.card("2S")
    # Chromium heeds the page's wish not to be darkened only if the system is dark too.
    for scheme in ("dark", "light"):
        board.page.emulate_media(color_scheme=scheme)
        cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        paper, pip = (
            board.page.evaluate(LIGHTNESS, base64.b64encode(part.screenshot()).decode())
            for part in (card, card.locator(".pips path").first)
        )
        assert (paper > pip) == (scheme == "dark")
        assert abs(paper - pip) > 120, scheme
    assert card.get_attribute("translate") == "no"


def test_in_forced_colours_each_mark_of_a_legend_looks_different(new_board):
    board = new_board(forced_colors="active").open(f"#deal={WINNABLE}").rush(losing_line())
    look = """marks => marks.map((mark) => {
      const { backgroundColor, border, outlineStyle, width } = getComputedStyle(mark);
      return [backgroundColor, border, outlineStyle, width].join();
    })"""
    for opener in ("Daily", "Review", "Discard pile: 36 cards"):
        marks = board.click(opener).dialog.locator(".legend i")
        expect(marks.first).to_be_attached()
        looks = marks.evaluate_all(look)
        assert len(set(looks)) == len(looks) >= 3, opener
        board.close()


def test_the_tracker_lies_on_the_table_where_there_is_room(new_board):
    board = new_board().open(f"#deck={TALL}").rush(["deal"] * 11).press("c")
    board.dialog.get_by_label("Card tracker on").check()
    tracker = board.close().page.locator("#tracker")
    expect(tracker.locator("[data-tracked=coming]")).to_have_text(["A"] * 4)
    for size in USUAL + CRAMPED:
        assert flaws_by_size(board, [size]) == {}
        assert tracker.is_visible() == (size in [*USUAL, (320, 568)]), size
    set_browser_font(board, 20)
    assert flaws_by_size(board, [(390, 720)]) == {}
    expect(tracker).to_be_in_viewport(ratio=1)
    set_browser_font(board, 32)
    expect(tracker).to_be_hidden()


def test_a_face_up_stock_stands_under_the_columns_that_it_will_land_on(new_board):
    board = new_board().open().click("New game")
    board.dialog.get_by_label("Hard").check()
    board.click("Start")
    slips = board.click("Show the stock").page.locator("[data-shown]")
    expect(slips).to_have_count(48)
    expect(board.page.locator("[data-card]")).to_have_count(4)
    expect(board.page.get_by_role("img", name="Still to come, next deal first")).to_be_visible()
    for size in USUAL + CRAMPED:
        assert flaws_by_size(board, [size]) == {}
        assert size in CRAMPED or board.page.locator(".scrolls").count() == 0, size
        for column in range(4):
            under = board.middle(slips.nth(column))[0] - board.middle(board.pile(column + 1))[0]
            assert abs(under) < 1
    first_row = slips.evaluate_all("slips => slips.slice(0, 4).map((s) => s.dataset.shown)")
    assert set(first_row) <= {card for pile in board.play("deal").piles().values() for card in pile}
    board.click("New game").unfold().dialog.get_by_label("Reserve").check()
    board.click("Start").follow("#lang=de")
    expect(slips).to_have_count(48)
    expect(board.page.locator("html")).to_have_attribute("lang", "de")
    assert flaws_by_size(board, [(568, 320), (360, 640)]) == {}


HOLD_BACK_VERDICT = """
window.held = [];
self.Worker = class extends Worker {
  set onmessage(handle) {
    super.onmessage = (event) => {
      const isVerdict = event.data.type === "work" && event.data.text.includes('"status":"lost"');
      if (isVerdict && held) held.push(() => handle(event));
      else handle(event);
    };
  }
};
"""


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["phone", "sideways"])
def test_the_verdict_comes_without_moving_a_button_or_the_focus(new_board, screen):
    board = new_board(screen, script=HOLD_BACK_VERDICT).open(f"#deal={WINNABLE}")
    verdict = board.rush(losing_line()).page.locator(".end-verdict")
    more = board.page.get_by_role("button", name="More")
    more.focus()
    expect(verdict).to_be_empty()
    place = more.bounding_box()
    board.page.evaluate("held.forEach((handle) => handle()); held = null")
    expect(verdict).not_to_be_empty()
    expect(more).to_be_focused()
    assert more.bounding_box() == place


def test_the_daily_button_tells_that_a_deal_waits_until_it_is_played(new_board):
    board = new_board().open()
    daily = board.page.get_by_role("button", name="Daily", exact=True)
    expect(daily).to_have_accessible_description("Today’s deal is waiting")
    board.click("Daily").click("Play today’s deal").play("deal")
    expect(daily).to_have_accessible_description("")
