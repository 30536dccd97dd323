import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from aces_up_dev.driving import CARDS_ON_THE_TABLE, IDLE, IS_KEPT_OFFLINE, keys_for
from aces_up_dev.other_browsers import OTHER_BROWSERS
from aces_up_dev.snapshots import HAS_SNAPSHOT
from tests.browser.runtime.games import LINK, table_after, winning_line

pytestmark = pytest.mark.full

PATIENCE_SECONDS = 90
REMOVE_THE_LIBRARY = """caches.keys().then(async ([name]) => {
  const cache = await caches.open(name);
  await cache.delete((await cache.keys()).find(({url}) => url.includes("runtime/library-")));
})"""


@pytest.fixture(params=OTHER_BROWSERS)
def driver(request, project):
    with OTHER_BROWSERS[request.param](project) as opened:
        yield opened


def value(driver, expression):
    return driver.execute_script(f"return ({expression})")


def wait_for(driver, expression):
    wait = WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.05)
    wait.until(lambda _: value(driver, expression), expression)


def settle(driver):
    wait_for(driver, f"!!document.querySelector('{IDLE}')")


def visit(driver, url):
    driver.get("about:blank")
    driver.get(url)
    settle(driver)


def reload(driver):
    """As the browser's button does. Firefox's `driver.refresh` goes past the service worker."""
    driver.execute_script("document.documentElement.dataset.ready = 'old'; location.reload()")
    settle(driver)


def play(driver, moves):
    for move in moves:
        ActionChains(driver).send_keys(keys_for(move)).perform()
        settle(driver)


def ask_for_a_hint_under_other_rules(driver, url):
    visit(driver, f"{url}#deal=1&rules=russian")
    driver.find_element(By.XPATH, "//button[normalize-space()='Hint']").click()
    wait_for(driver, "[...document.querySelectorAll('button')].some((b) => b.innerText == 'Watch')")


def test_a_game_is_resumed_offline_and_won(driver, host):
    visit(driver, host.url + LINK)
    play(driver, winning_line()[:3])
    wait_for(driver, IS_KEPT_OFFLINE)
    host.stop()
    reload(driver)
    assert value(driver, CARDS_ON_THE_TABLE) == table_after(3)
    play(driver, winning_line()[3:])
    assert value(driver, "document.documentElement.dataset.status") == "won"
    ask_for_a_hint_under_other_rules(driver, host.url)


def test_a_return_visit_starts_from_a_snapshot_and_a_game_is_won_on_it(driver, host):
    visit(driver, host.url + LINK)
    # WebKitGTK cannot say how much room there is, as Safari can, and would do without.
    driver.execute_script("navigator.storage ??= {estimate: () => ({quota: 1e9, usage: 0})}")
    play(driver, winning_line()[:3])
    wait_for(driver, HAS_SNAPSHOT)
    host.stop()
    # With the library gone from the offline copy, only a snapshot can start.
    driver.execute_script(f"return {REMOVE_THE_LIBRARY}")
    reload(driver)
    assert value(driver, CARDS_ON_THE_TABLE) == table_after(3)
    play(driver, winning_line()[3:])
    assert value(driver, "document.documentElement.dataset.status") == "won"
    ask_for_a_hint_under_other_rules(driver, host.url)
    assert value(driver, HAS_SNAPSHOT)


def test_a_first_visit_is_played_before_python_and_taken_over(driver, host):
    host.failures["runtime/pyodide-*.wasm"] = "hang"
    driver.get(host.url)
    wait_for(driver, "document.querySelector('progress').position > 0")
    ActionChains(driver).send_keys("dd").perform()
    wait_for(driver, "document.querySelector('#stock-left').textContent === '10'")
    table = value(driver, CARDS_ON_THE_TABLE)
    host.resume.set()
    settle(driver)
    assert value(driver, CARDS_ON_THE_TABLE) == table
    assert (
        value(driver, "JSON.parse(localStorage['aces-up:3:games']).open.at(-1).moves")
        == "deal,deal"
    )


def test_the_single_file_plays_and_saves(driver, site_dir):
    address = (site_dir / "aces-up.html").as_uri()
    ask_for_a_hint_under_other_rules(driver, address)
    visit(driver, address + LINK)
    play(driver, winning_line()[:3])
    visit(driver, address)
    assert value(driver, CARDS_ON_THE_TABLE) == table_after(3)
