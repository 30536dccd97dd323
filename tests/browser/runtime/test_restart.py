import pytest
from playwright.sync_api import expect

from aces_up_dev.driving import cards_on_the_table, keys_for, play, settle, visit
from tests.browser.runtime.games import LINK, table_after, winning_line
from tests.browser.runtime.network import empty_http_cache

ON_NEXT_MESSAGE = "() => {{ onmessage = () => {{ {} }} }}"


@pytest.fixture
def page(open_tab, host):
    page = open_tab(tolerate="out of memory|JSONDecodeError")
    page.clock.install()
    visit(page, host.url + LINK)
    play(page, winning_line()[:3])
    return page


def assert_plays_move(page, number):
    play(page, winning_line()[number - 1 : number])
    assert cards_on_the_table(page) == table_after(number)


def test_a_worker_that_ends_is_replaced_and_the_move_that_it_took_is_made_once(page):
    page.workers[0].evaluate("setTimeout(close)")
    expect(page.get_by_text("started again")).to_be_visible()
    assert_plays_move(page, 4)

    for death in ("close()", "throw new Error('out of memory')"):
        page.workers[-1].evaluate(ON_NEXT_MESSAGE.format(death))
        assert_plays_move(page, 5)
        page.keyboard.press("u")
        settle(page)
        assert cards_on_the_table(page) == table_after(4)


def test_an_exception_in_python_is_logged_whole_and_a_worker_that_hangs_is_replaced(page):
    nonsense = "not JSON"
    with page.context.expect_console_message(lambda message: message.type == "error") as logged:
        page.workers[0].evaluate("text => onmessage({data: {type: 'send', text}})", nonsense)
    assert "handler.py" in logged.value.text
    assert "JSONDecodeError" in logged.value.text
    expect(page.get_by_text("started again")).to_be_visible()
    assert_plays_move(page, 4)

    page.workers[-1].evaluate(ON_NEXT_MESSAGE.format(""))
    page.keyboard.type(keys_for(winning_line()[4]))
    page.clock.run_for(21_000)
    settle(page)
    assert cards_on_the_table(page) == table_after(5)


@pytest.mark.full
def test_a_large_import_is_given_longer_than_a_tap(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Your data").click()
    settle(page)
    [worker] = page.workers
    worker.evaluate(ON_NEXT_MESSAGE.format("console.log('at work')"))
    file = {"name": "long.json", "mimeType": "application/json", "buffer": b" " * 3_000_000}
    with page.context.expect_console_message(lambda message: message.text == "at work"):
        page.locator("input[type=file]").set_input_files(file)
    page.clock.run_for(30_000)
    assert worker.evaluate("'still there'") == "still there"
    page.clock.run_for(35_000)
    expect(page.get_by_text("it is empty")).to_be_visible()


def test_restarts_are_bounded_and_try_again_resumes_the_game(page, host):
    # From now on each Worker says at once that it is ready, and then that it has crashed.
    host.prefaces["assets/worker-*"] = b"""addEventListener("message", (event) => {
      event.stopImmediatePropagation();
      postMessage({type: "ready", lock: null});
      postMessage({type: "failure", failure: "crash", detail: ""});
    });"""
    empty_http_cache(page)
    page.workers[0].evaluate("setTimeout(close)")
    expect(page.get_by_text("keeps stopping")).to_be_visible()

    host.prefaces.clear()
    page.get_by_role("button", name="Try again").click()
    assert_plays_move(page, 4)
