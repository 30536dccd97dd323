"""The board fits, can be reached, and can be heard."""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aces_up import Game
from tests.browser.driver import DESKTOP, PHONE, SIDEWAYS
from tests.browser.game.screens import Reader, screens
from tests.decks import TALL, WINNABLE, losing_line, winning_line

WIDTHS = [320, 360, 412, 560, 667, 768, 844, 1024, 1280, 2560]
HEIGHTS = [256, 360, 390, 520, 640, 740, 844, 1024, 1440]
SWEEP = list(product(WIDTHS, HEIGHTS))
USUAL = [(360, 640), (390, 844), (667, 375), (844, 390), (768, 1024), (1280, 800), (2560, 1440)]
CRAMPED = [(320, 256), (320, 568), (412, 360), (1280, 256)]
FLAWS = Path(__file__).with_name("flaws.js").read_text("utf-8")
PLACES = """() => [...document.querySelectorAll("#stock, #tools button")]
  .flatMap((node) => Object.values(node.getBoundingClientRect().toJSON()).map(Math.round)).join()"""


def flaws(board, size=None):
    return (board.resize(*size) if size else board.settle()).page.evaluate(FLAWS)


def flaws_by_size(board, sizes):
    return {size: found for size in sizes if (found := flaws(board, size))}


def violations(board):
    found = board.page.evaluate("axe.run()")["violations"]
    return [f"{each['id']}: {each['nodes'][0]['html'][:120]}" for each in found]


def set_browser_font(board, pixels):
    cdp = board.page.context.new_cdp_session(board.page)
    cdp.send("Page.enable")
    cdp.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


@pytest.mark.parametrize("sizes", [SWEEP[::2], pytest.param(SWEEP[1::2], marks=pytest.mark.full)])
def test_cards_and_controls_can_be_reached_in_a_window_of_any_shape(new_board, sizes):
    board = new_board().open(f"#deck={TALL}&rules=reserve").rush(["deal"] * 11).click("Hint")
    assert flaws_by_size(board, sizes) == {}


@pytest.mark.parametrize("rules", [pytest.param("classic", marks=pytest.mark.full), "reserve"])
def test_a_column_closes_up_until_13_cards_show_rank_and_suit_without_scrolling(new_board, rules):
    board = new_board().open(f"#deck={TALL}&rules={rules}").play("deal")

    def step():
        return board.card("3C").bounding_box()["y"] - board.card("2C").bounding_box()["y"]

    roomy = step()
    assert board.card("2C").bounding_box()["width"] > {"classic": 160, "reserve": 130}[rules]
    board.rush(["deal"] * 11)
    assert step() < roomy / 2
    for left_handed in (False, True):
        board.menu("Settings").get_by_label("Left-handed").set_checked(left_handed)
        board.close()
        for size in USUAL:
            assert flaws(board, size) == [], size
            assert board.page.locator(".scrolls").count() == 0, size
            stock, discard = (board.pile(name).bounding_box() for name in ("stock", "discard"))
            assert (stock["x"] < discard["x"]) == left_handed
            assert stock["width"] == discard["width"]
    assert flaws_by_size(board, CRAMPED) == {}


@pytest.mark.parametrize("pixels", [pytest.param(24, marks=pytest.mark.full), 32])
def test_the_table_follows_a_large_browser_font(new_board, pixels):
    board = new_board()
    set_browser_font(board, pixels)
    board.open(f"#deal={WINNABLE}").resize(360, 640)
    expect(board.page.locator("#places")).to_be_in_viewport(ratio=1)
    board.play("deal deal").click("Hint")
    expect(board.page.locator("body")).to_have_css("font-size", f"{pixels}px")
    assert flaws_by_size(board, USUAL + CRAMPED) == {}
    board.rush(losing_line()[2:]).click("More")
    assert flaws_by_size(board, USUAL + CRAMPED) == {}


@pytest.mark.parametrize(
    "windows",
    [
        [(390, 720, 32), (568, 320, 16), (800, 520, 16)],
        pytest.param(
            [(*size, font) for size in USUAL + CRAMPED for font in (16, 20, 24, 32)],
            marks=pytest.mark.full,
        ),
    ],
)
def test_the_stock_and_the_tools_keep_their_place_whatever_is_said(new_board, windows):
    game = Game(20008155)
    while game.status == "playing":
        game.play(game.hint())
    board = new_board().open(f"#deal=20008155&moves={','.join(game.moves)}")
    board.page.keyboard.type("u" * len(game.moves))
    for width, height, font in windows:
        set_browser_font(board, font)
        places = {board.resize(width, height).page.evaluate(PLACES)}
        for keys in ("y", "yyyyy", "y1", "h", "#deal=x", "y" * len(game.moves)):
            board.follow(keys) if "#" in keys else board.page.keyboard.type(keys)
            places.add(board.settle().page.evaluate(PLACES))
        assert board.status != "playing"
        # Scrolled a little, they stay too.
        board.page.evaluate("scroller.scrollTop = scroller.scrollHeight > innerHeight ? -9 : 0")
        scrolled = {board.page.evaluate(PLACES)}
        board.page.get_by_role("button", name="Dismiss").dispatch_event("click")
        board.page.keyboard.type("u" * len(game.moves))
        scrolled.add(board.settle().page.evaluate(PLACES))
        assert len(places) == len(scrolled) == 1, (width, height, font)
        board.page.evaluate("scroller.scrollTop = 0")


def test_a_table_that_scrolls_does_so_by_a_swipe_from_a_card_and_still_takes_moves(new_board):
    board = new_board(PHONE).open(f"#deck={TALL}&rules=reserve").rush(["deal"] * 11)
    card = board.card("KD")
    x, y = board.middle(card)
    board.drag((x, y), (x, y - 200), touch=True)
    assert board.settle().middle(card) == (x, y)
    x, y = board.resize(320, 256).middle(card)
    board.drag((x, y), (x, y + 80), touch=True)
    board.page.wait_for_function("() => scroller.scrollTop < -20")
    board.page.evaluate("scroller.scrollTop = -30")
    assert "r" not in board.settle().piles()
    board.card("KC").tap()
    assert board.settle().piles()["r"] == ["KC"]
    for touch in (False, True):
        start = board.press("u").middle(card)
        board.drag(start, (board.middle(board.pile("r"))[0], start[1]), touch)
        assert board.settle().piles()["r"] == ["KD"]
    # With the tools out of sight, it is the cards that stay still.
    board.page.evaluate("scroller.scrollTop = -scroller.scrollHeight")
    place = board.card("2C").bounding_box()
    assert board.press("h").card("2C").bounding_box() == place


def test_nothing_lies_under_a_notch(new_board):
    board = new_board(SIDEWAYS).open("#deal=617")
    cdp = board.page.context.new_cdp_session(board.page)
    cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "right": 47}})
    outside = """() => [...document.querySelectorAll("button, h2, #title, #score, label")]
      .filter((node) => node.checkVisibility())
      .filter((node) => {
        const { left, right } = node.getBoundingClientRect();
        return left < 59 || right > innerWidth - 47;
      }).map((node) => node.textContent)"""
    for item in ("How to play", "Journey"):
        board.menu(item)
        for font, width in ((16, 844), (32, 840), (20, 820), (16, 700)):
            set_browser_font(board, font)
            assert board.resize(width, 390).page.evaluate(outside) == [], (item, font, width)
        board.close()


def test_the_page_is_busy_until_the_cards_fit_and_a_closed_dialog_has_left_the_history(new_board):
    board = new_board().open("#deal=617")
    board.page.evaluate("""() => {
      self.busy = [];
      new MutationObserver(() => busy.push(document.documentElement.dataset.busy))
        .observe(document.documentElement, { attributeFilter: ["data-busy"] });
    }""")
    assert board.resize(360, 640).card("AD").bounding_box()["width"] < 90
    assert "true" in board.page.evaluate("busy")
    board.press("?").page.evaluate("""() => {
      const note = () => { self.heard = document.documentElement.dataset.busy };
      navigation.addEventListener("currententrychange", note, { once: true });
    }""")
    board.press("Escape")
    assert board.page.evaluate("[navigation.canGoForward, heard]") == [True, "true"]


def test_on_a_phone_the_stock_and_undo_are_under_the_thumb(new_board):
    board = new_board(PHONE).open("#deal=617&rules=five").play("deal")
    assert flaws(board) == []
    for control in (board.pile("stock"), board.page.get_by_role("button", name="Undo")):
        assert control.bounding_box()["y"] > 640 * 0.75
    menu_opens = """() => document.querySelector("#tableau .card")
      .dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
    assert not board.page.evaluate(menu_opens)
    expect(board.pile(1)).to_have_css("touch-action", "none")


@pytest.mark.parametrize(
    ("screen", "audited", "doubled"),
    [
        pytest.param(
            PHONE, {(844, 390): "dark", (360, 640): "light"}, [(320, 256), (360, 640)], id="phone"
        ),
        pytest.param(
            DESKTOP, {(1280, 800): "dark"}, [(1280, 800)], id="desktop", marks=pytest.mark.full
        ),
    ],
)
def test_every_screen_passes_axe_and_fits_with_plain_and_doubled_text(
    new_board, axe_source, screen, audited, doubled
):
    """The text is doubled last, so that is how each screen is left for the next."""
    board, wrong = Reader(new_board(screen, script=axe_source)), {}
    for name in screens(board):
        set_browser_font(board, 16)
        for size, scheme in audited.items():
            board.page.emulate_media(color_scheme=scheme)
            expect(board.resize(*size).page.locator("html")).to_have_attribute("data-theme", scheme)
            wrong[name, size] = violations(board) + flaws(board)
        set_browser_font(board, 32)
        wrong[name, "doubled"] = flaws_by_size(board, doubled)
    assert {place: found for place, found in wrong.items() if found} == {}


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


def test_an_ending_keeps_its_buttons_in_a_low_window(new_board):
    board = new_board().open("#deal=3").rush(losing_line(3))
    Reader(board.follow(f"#deal={WINNABLE}").rush(losing_line())).await_verdict()
    for size in ((360, 640), (667, 375)):
        board.resize(*size)
        for name in ("Practise", "Review"):  # A second loss in a row brings an offer.
            expect(board.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
        assert flaws(board) == []
    board.resize(412, 360).click("More")
    for name in ("More", "Review", "Show a winning line"):
        expect(board.page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    board.resize(568, 320).follow("#deal=617&rules=reserve").rush(winning_line(617, "reserve"))
    Reader(board).await_verdict()
    for left_handed in (False, True):
        board.menu("Settings").get_by_label("Left-handed").set_checked(left_handed)
        ending = board.close().page.locator("#end")
        expect(ending).to_be_in_viewport(ratio=1)
        assert ending.bounding_box()["width"] > 300
        assert flaws(board) == []
