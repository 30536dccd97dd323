"""Storage and tabs gone wrong. In each case nothing is lost, and the player is told."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.page import Page
from tests.app.saves import many_results, storage_of
from tests.browser.driver import Board, played
from tests.decks import WINNABLE, winning_line

FILL_STORAGE = """() => {
  localStorage.removeItem("aces-up:view"); // or it would give way to the saves
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(`other-site-${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
STORE = """entries => {
  for (const [key, text] of Object.entries(entries)) localStorage[`aces-up:${key}`] = text;
}"""


def second_tab(board):
    return Board(board.page.context.new_page(), board.site_url)


def exported(board):
    board.menu("Your data")
    with board.page.expect_download() as download:
        board.click("Export", board.dialog)
    board.close()
    return json.loads(download.value.path().read_bytes())


def test_two_tabs_take_turns_in_one_game(new_board):
    first = new_board().open(f"#deal={WINNABLE}")
    tabs = [first, second_tab(first).open()]
    for number, move in enumerate(winning_line()):
        tabs[number % 2].play([move])
        expect(tabs[1 - number % 2].note).to_contain_text("another tab")
    for tab in tabs:
        tab.assert_shows(played(WINNABLE, winning_line()))
    assert len(first.results()) == 1


def test_a_tab_that_missed_the_news_cannot_erase_it(new_board):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    stale = new_board(script=deaf).open(f"#deal={WINNABLE}")
    second_tab(stale).open().rush(winning_line()).page.close()
    stale.page.wait_for_function("() => Object.keys(localStorage).join().includes(':r:')")
    stale.play("deal").assert_shows(played(WINNABLE, winning_line()))
    assert len(stale.results()) == 1


@pytest.mark.parametrize("writes", [0, 1])
def test_a_tab_killed_between_the_writes_of_its_last_move_counts_once(new_board, writes):
    board = new_board().open(f"#deal={WINNABLE}").rush(winning_line()[:-1])
    board.page.evaluate(
        """left => {
          const write = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, text) {
            if (!key.endsWith("supply") && left-- > 0) write.call(this, key, text);
          };
        }""",
        writes,
    )
    board.play(winning_line()[-1:])
    after = second_tab(board)
    board.page.close()
    after.open().assert_shows(played(WINNABLE, winning_line()[:-1]))
    assert len(after.results()) == writes
    assert len(after.play(winning_line()[-1:]).results()) == 1


def test_a_tab_closed_while_cards_fly_has_saved_the_move(new_board):
    board = new_board(animated=True).open("#deal=617")
    after = second_tab(board)
    board.page.keyboard.press("d")
    board.card("AH").wait_for(state="attached")
    board.page.close()
    after.open().assert_shows(played(617, ["deal"]))


def test_full_storage_is_shown_and_saving_catches_up(new_board):
    board = new_board().open(f"#deal={WINNABLE}")
    board.page.evaluate(FILL_STORAGE)
    board.play(winning_line())
    expect(board.alerts).to_contain_text("Not saved: this browser’s storage is full")
    assert exported(board)["results"][0]["outcome"] == "won"
    board.page.evaluate("localStorage.removeItem('other-site-0')")
    expect(board.press("u", "y").alerts).not_to_contain_text("Not saved")
    board.reload().assert_shows(played(WINNABLE, winning_line()))
    assert len(board.results()) == 1


def test_blocked_storage_is_shown_and_play_goes_on(new_board):
    blocked = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    })"""
    board = new_board(script=blocked).open(f"#deal={WINNABLE}")
    expect(board.alerts).to_contain_text("blocks storage")
    board.play(winning_line()).assert_shows(played(WINNABLE, winning_line()))
    assert len(exported(board)["results"]) == 1
    chain = board.page.locator("#chain").text_content()
    expect(board.follow("#lang=de").alerts).to_contain_text("Nicht gespeichert")
    expect(board.page.locator("#chain")).not_to_have_text(chain)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1,"own', "cut off"), ('{"format":99}', "newer version")]
)
def test_a_damaged_or_newer_save_is_set_aside_intact(new_board, text, cause):
    board = new_board().open("#deal=617").play("deal")
    board.leave()
    board.page.evaluate(
        """text => {
          localStorage["aces-up:3:games"] = text;
          localStorage["aces-up:view"] = '{"shape":2,"language":"en","view":{"piles":3}}';
          localStorage["aces-up:clock"] = "{";
        }""",
        text,
    )
    expect(board.open().alerts).to_contain_text(cause)
    assert text in board.play("deal").reload().stored().values()


def test_a_damaged_save_stays_in_place_while_there_is_no_room_for_its_copy(new_board):
    board, text = new_board(), "{" * 5000
    board.leave()
    board.page.evaluate("text => { localStorage['aces-up:3:games'] = text }", text)
    board.page.evaluate(FILL_STORAGE)
    expect(board.open().play("deal").alerts).to_contain_text("Not saved")
    assert board.page.evaluate("localStorage['aces-up:3:games']") == text


def test_a_long_history_is_kept_whole_and_reminded_of(new_board):
    persist = (
        "if (navigator.storage) navigator.storage.persist = async () => (self.persisted = true)"
    )
    board = new_board(script=persist).open(f"#deal={WINNABLE}")
    board.page.evaluate(STORE, many_results(1100))
    before = board.results()
    expect(board.rush(winning_line()).alerts).to_contain_text("1,101 games on record")
    assert before.items() < board.results().items()
    assert board.page.evaluate("self.persisted")
    exported(board)
    expect(board.alerts).to_be_empty()


@pytest.mark.parametrize("by_menu", [False, True])
def test_full_storage_loses_nothing_until_the_player_makes_room(new_board, by_menu):
    board = new_board().open(f"#deal={WINNABLE}")
    board.page.evaluate(STORE, many_results(200))
    board.page.evaluate(FILL_STORAGE)
    before = board.results()
    expect(board.rush(winning_line()).alerts).to_contain_text("201 games on record")
    if by_menu:
        board.menu("Your data")
    board.click("Make room", board.page.locator("#dialog-body" if by_menu else "#alerts"))
    expect(board.dialog).to_contain_text("The moves of your oldest 101 games")
    expect(board.alerts).not_to_contain_text("games on record")
    expect(board.page.get_by_role("button", name="Make room")).to_have_count(0)
    assert board.results() == before
    board.dialog.get_by_role("button", name="Erase").first.click()
    expect(board.dialog).to_contain_text("Everything else is saved")
    results = board.reload().results()
    assert (len(results), sum(text.endswith("|") for text in results.values())) == (201, 101)


def test_a_save_of_format_2_moves_over_in_full_storage_and_an_old_tabs_play_follows(new_board):
    board, old = new_board(), storage_of(2)
    board.leave()
    board.page.evaluate(STORE, old | {"view": "x" * 3000})
    board.page.evaluate(FILL_STORAGE.replace("aces-up:view", "nothing"))
    assert len(exported(board.open())["results"]) == len(board.results()) == 11
    old_tab = second_tab(board)
    old_tab.leave()
    old_tab.page.evaluate("localStorage.removeItem('other-site-0')")
    old_tab.page.evaluate(STORE, {"games": old["games"].replace('"cursor":2', '"cursor":3')})
    expect(board.note).to_contain_text("another tab")
    board.assert_shows(played(617, ["x1", "deal", "deal"], "manual"))


def test_an_import_that_cannot_fit_is_refused_and_leaves_no_trace(new_board):
    board = new_board().open()
    picker = board.menu("Your data").locator("input[type=file]")
    board.page.evaluate("localStorage.other = 'x'.repeat(5_000_000)")
    before = board.stored().keys()
    file = {"name": "a.json", "mimeType": "application/json"}
    picker.set_input_files(file | {"buffer": Page(many_results(5000, moves="")).export()})
    expect(board.dialog).to_contain_text("has no room for it")
    assert board.stored().keys() == before
    picker.set_input_files(file | {"buffer": Page(many_results(500)).export()})
    expect(board.click("Add to my data").alerts).not_to_contain_text("Not saved")
    assert len(board.reload().results()) == 500


CHOKE = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  post.call(this, data.text?.includes("poison") ? { ...data, text: "not JSON" } : data);
}"""


def test_a_store_that_the_engine_cannot_start_on_is_offered_as_a_file_and_set_aside(new_board):
    board = new_board(script=CHOKE, tolerate="JSONDecodeError")
    board.open(f"#deal={WINNABLE}").rush(winning_line()).leave()
    board.page.evaluate("localStorage['aces-up:3:games'] += 'poison'")
    board.page.goto(board.site_url)
    with board.page.expect_download() as download:
        board.page.get_by_role("button", name="Export my data").click()
    assert Page().take_in(download.value.path().read_bytes()).figures()["Won"] == "1"
    with board.page.expect_navigation():
        board.page.get_by_role("button", name="Start afresh").click()
    assert len(board.ready().play("deal").results()) == 1
    assert any(text.endswith("poison") for text in board.stored().values())


def test_the_timer_waits_for_the_engine(new_board):
    board, held = new_board(), []
    board.page.clock.install()
    board.open("#deal=617").play("deal")
    board.page.context.route("**/*worker*", lambda route: held.append(route))
    board.page.reload()
    timer = board.page.get_by_role("timer")
    expect(board.card("AH")).to_be_attached()
    shown = timer.inner_text()
    board.page.clock.fast_forward("05:00")
    assert timer.inner_text() == shown
    held.pop().continue_()
    board.ready().page.clock.fast_forward("10:00")
    expect(timer).to_contain_text("10:")
