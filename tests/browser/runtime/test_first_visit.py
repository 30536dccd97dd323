"""A first visit is played while the runtime's download is held back."""

import json
import re

import pytest
from playwright.sync_api import expect

from aces_up.engine.moves import DEAL, move_names
from aces_up.engine.rules import CLASSIC
from aces_up.player.game import Game
from aces_up.player.results import parse_result
from aces_up_dev.driving import READY, cards_on_the_table, coach_moves, keys_for, settle, visit
from aces_up_site.messages.pseudo import pseudo
from aces_up_site.prepared.visit import FIRST_STAGE
from tests.browser.driver import Board
from tests.browser.runtime.games import LINK, table_after
from tests.browser.runtime.network import empty_http_cache

WASM = "runtime/pyodide-*.wasm"
LINE = Game(CLASSIC, FIRST_STAGE.deal, coach_moves(FIRST_STAGE.deal_number))
KEYS = [keys_for(move) for move in LINE.moves]
ASKED_AFTER = [position.stock_size for position in LINE.positions].index(FIRST_STAGE.asks_at)
DAMAGE = """() => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("aces-up:early"));
  const journal = JSON.parse(localStorage[key]);
  journal.entries.push(null, { message: { type: "set", changes: null }, elapsed: 0, now: 0 });
  localStorage[key] = JSON.stringify(journal);
}"""
NOTE_TEXTS = """self.texts = new Set();
new MutationObserver(() => texts.add(document.querySelector("#game:not([hidden])")?.innerText))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.fixture
def page(open_tab, host):
    host.failures[WASM] = "hang"
    return open_tab()


def arrive(page, url):
    page.goto(url)
    # The runtime is asked for once the book has been read.
    page.wait_for_function("() => document.querySelector('progress').position > 0")


def let_python_start(page, host):
    host.failures.clear()
    host.resume.set()
    settle(page)


def stored(page, start):
    entries = page.evaluate("Object.entries(localStorage)")
    return [text for key, text in entries if key.startswith(f"aces-up:{start}")]


def stage_game(page):
    [games] = stored(page, "3:games")
    [game] = [game for game in json.loads(games)["open"] if game["level"] == "stage"]
    return game


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def test_python_takes_the_game_over_with_its_history_clock_and_help(page, host):
    page.clock.install()
    arrive(page, host.url)
    tables = [cards_on_the_table(page)]
    for keys in KEYS[:6]:
        page.keyboard.type(keys)
        tables.append(cards_on_the_table(page))
    assert tables[6] != tables[5] != tables[0]
    page.clock.run_for(9000)
    page.keyboard.type("uh")
    expect(page.locator("#boot")).to_have_attribute("data-state", "ahead")
    expect(page.locator(READY)).to_have_count(0)
    before = page.inner_text("#note"), page.inner_text("#speech"), page.inner_text("#title")

    let_python_start(page, host)
    assert (
        page.inner_text("#note"),
        page.inner_text("#speech"),
        page.inner_text("#title"),
    ) == before
    assert cards_on_the_table(page) == tables[5]
    game = stage_game(page)
    assert (game["cursor"], game["moves"].count(",")) == (5, 5)
    assert "hint" in game["aids"]
    assert game["elapsed"] >= 9000
    for key, index in (("y", 6), *(("u", index) for index in range(5, -1, -1))):
        page.keyboard.press(key)
        settle(page)
        assert cards_on_the_table(page) == tables[index]
    assert not stored(page, "early")
    books = [sent.name for sent in host.sent if sent.name.startswith(("first/", "runtime/"))]
    assert books[0].endswith("/en.bin")
    assert not [name for name in books[1:] if name.startswith("first/")]


def test_a_whole_game_is_won_by_taps_a_drag_and_keys_before_python_and_then_counts(page, host):
    page.clock.install()
    arrive(page, host.url)
    page.keyboard.type(KEYS[0])
    page.clock.run_for(9000)
    board, moves = Board(page, host.url), move_names(LINE.moves)
    fills = [index for index, move in enumerate(LINE.moves) if move != DEAL]
    tapped, dragged = fills[0] + 1, fills[1] + 1
    board.play(moves[1:tapped], "tap").play(moves[tapped:dragged], "drag")
    page.keyboard.type("".join(KEYS[dragged:]))
    expect(page.locator("html")).to_have_attribute("data-status", "won")
    expect(page.locator("#boot")).to_have_attribute("data-state", "loading")
    time = page.inner_text("#timer")
    assert time != "0:00"
    let_python_start(page, host)
    expect(page.locator("#end")).to_contain_text("you won!")
    expect(page.locator("#speech")).to_contain_text("you won!")
    expect(page.locator("#timer")).to_have_text(time)
    assert len(stored(page, "3:r:")) == 1


@pytest.mark.parametrize("book", ["whole", "missing"])
def test_a_reload_a_damaged_entry_and_a_failed_download_lose_no_move(page, host, book):
    arrive(page, host.url)
    page.keyboard.type("".join(KEYS[:4]))
    table = cards_on_the_table(page)
    page.evaluate(DAMAGE)
    host.failures = {WASM: "missing", **({"first/*": "missing"} if book == "missing" else {})}
    empty_http_cache(page)
    page.reload()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    assert cards_on_the_table(page) == table
    page.keyboard.press("u")
    assert (cards_on_the_table(page) != table) == (book == "whole")

    host.failures.clear()
    press(page, "Try again")
    settle(page)
    game = stage_game(page)
    assert (game["cursor"], game["moves"].count(",")) == (3, 3)


def test_outside_the_cover_one_input_waits(page, host):
    host.failures["first/*"] = "corrupt"
    arrive(page, host.url)
    page.keyboard.type("dddd")
    expect(page.locator("#boot")).to_have_attribute("data-state", "loading")
    expect(page.locator("#stock")).to_contain_class("pending")
    let_python_start(page, host)
    assert stage_game(page)["moves"] == "deal"
    expect(page.locator(".pending")).to_have_count(0)


def test_a_prepared_input_takes_the_place_of_one_that_waits(page, host):
    arrive(page, host.url)
    page.keyboard.type("wd")
    let_python_start(page, host)
    assert (stage_game(page)["moves"], stage_game(page)["aids"]) == ("deal", [])


@pytest.mark.parametrize("moves", [0, 2], ids=["idle", "played"])
def test_a_win_and_its_hint_outlast_a_second_tab_that_is_closed_before_python(page, host, moves):
    arrive(page, host.url)
    page.keyboard.type("".join(KEYS[:moves]))
    second = page.context.new_page()
    second.goto(host.url)
    expect(second.locator("#boot")).to_have_attribute("data-state", "ahead")
    second.keyboard.press("h")
    expect(second.locator("#note")).to_contain_text("Watch")
    assert cards_on_the_table(second) == cards_on_the_table(page)
    second.keyboard.type("".join(KEYS[moves:]))
    expect(second.locator("html")).to_have_attribute("data-status", "won")
    second.close()

    let_python_start(page, host)
    [result] = stored(page, "3:r:")
    win = parse_result("g0123456789ab", result)
    assert (win.won, win.aids) == (True, {"hint"})
    assert not stored(page, "early")


def test_play_goes_on_beside_a_linked_tab_whose_python_starts_first(page, host):
    host.failures[WASM] = "missing"
    page.goto(host.url)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.keyboard.type("".join(KEYS[:3]))
    host.failures.clear()
    second = page.context.new_page()
    visit(second, host.url + LINK)
    assert cards_on_the_table(second) == table_after(0)
    assert stage_game(second)["cursor"] == 3

    is_taken_in = "!Object.keys(localStorage).some((key) => key.startsWith('aces-up:early'))"
    page.keyboard.type("".join(KEYS[3:5]))
    second.wait_for_function(
        f"() => {is_taken_in} && localStorage['aces-up:3:games'].includes('\"cursor\":5')"
    )
    # The last write crosses the other tab's removal: only its event arrives.
    page.evaluate("""() => { Storage.prototype.setItem = (key, newValue) => {
      if (key.includes(":early")) self.crossed = { key, newValue };
    } }""")
    page.keyboard.type("h")
    table, crossed = cards_on_the_table(page), page.evaluate("crossed")
    page.close()
    second.evaluate("(write) => dispatchEvent(new StorageEvent('storage', write))", crossed)
    second.wait_for_function(
        f"() => {is_taken_in} && localStorage['aces-up:3:games'].includes('hint')"
    )
    second.evaluate("location.hash = '#stage=1'")
    expect(second.locator("#title")).to_contain_text("Stage 1")
    settle(second)
    assert cards_on_the_table(second) == table
    assert (stage_game(second)["cursor"], stage_game(second)["aids"]) == (5, ["hint"])


def test_the_question_holds_an_answer_back_once_and_python_goes_on_from_there(page, host):
    arrive(page, host.url)
    expect(page.locator("#title")).to_contain_text("Stage 1")
    for keys in KEYS[:ASKED_AFTER]:
        expect(page.locator("#note")).to_contain_text("Tap the")
        page.keyboard.type(keys)
    table = cards_on_the_table(page)
    page.keyboard.press("d")
    expect(page.locator("#note")).to_contain_text("Not quite")
    page.evaluate(f"() => {{ {NOTE_TEXTS} }}")
    shown = page.inner_text("#game")
    let_python_start(page, host)
    timeless = {re.sub(r"\d:\d\d", "", text) for text in (shown, *page.evaluate("[...texts]"))}
    assert (cards_on_the_table(page), len(timeless)) == (table, 1)
    page.keyboard.press("d")
    settle(page)
    assert stage_game(page)["cursor"] == ASKED_AFTER + 1
    press(page, "New game")
    press(page, "Start")
    expect(page.locator("#subtitle")).to_have_text("Standard")


def test_a_link_offers_the_rules_and_plays_no_tap_on_its_empty_table(page, host):
    arrive(page, host.url + "#stage=2")
    assert not cards_on_the_table(page)
    expect(page.get_by_role("heading", name="Stage 2")).to_be_visible()
    expect(page.get_by_role("region", name="How to play")).to_contain_text("same suit")
    page.keyboard.press("d")
    let_python_start(page, host)
    expect(page.locator("#boot")).to_be_hidden()
    expect(page.locator("#title")).to_contain_text("Stage 2")
    assert stage_game(page)["moves"] == ""
    expect(page.locator(".pending")).to_have_count(0)


@pytest.mark.parametrize("returning", [False, True], ids=["first visit", "later visit"])
def test_the_menu_the_guide_and_the_look_work_before_python(open_tab, host, returning):
    page = open_tab()
    if returning:
        visit(page, host.url)
        empty_http_cache(page)
    host.failures[WASM] = "hang"
    arrive(page, host.url)
    for item, then in (("How to play", ".guide figure"), ("Statistics", ".waiting progress")):
        press(page, "Menu")
        press(page, item)
        expect(page.locator(then).first).to_be_visible()
        page.keyboard.press("Escape")
    press(page, "Menu")
    press(page, "Settings")
    page.get_by_label("Walnut").press("Space")
    expect(page.locator("html")).to_have_attribute("data-table", "walnut")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-table", "walnut")
    let_python_start(page, host)
    expect(page.locator("html")).to_have_attribute("data-table", "walnut")
    assert json.loads(*stored(page, "3:settings"))["table"] == "walnut"


def test_the_prepared_game_is_in_the_visitors_language_and_follows_a_change(page, host):
    page.add_init_script(NOTE_TEXTS)
    arrive(page, host.url + "#lang=en-XA")
    page.keyboard.type("dh")
    expect(page.locator("#note")).to_contain_text(pseudo("Watch"))
    assert not re.search("[a-z]{2}", page.evaluate("[...texts].join(' ')"))
    assert not [sent for sent in host.sent if sent.name.endswith("/en.bin")]

    table = cards_on_the_table(page)
    page.evaluate("location.hash = '#lang=en'")
    expect(page.locator("#note")).to_contain_text("Watch")
    let_python_start(page, host)
    expect(page.locator("#note")).to_contain_text("Watch")
    assert cards_on_the_table(page) == table


def test_a_first_game_opens_by_dealing_four_cards(new_context, host):
    page = new_context(home=host.url).new_page()
    page.add_init_script("""self.flown = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...parameters) {
        if (this.dataset.card) flown.push(this);
        return animate.apply(this, parameters);
      };""")
    visit(page, host.url)
    assert page.evaluate("new Set(flown).size") == 4
