import pytest
from playwright.sync_api import expect

from aces_up_dev.driving import cards_on_the_table, play, settle, visit, wait_until_kept_offline
from tests.browser.runtime.games import LINK, cache_contents, table_after, winning_line
from tests.browser.runtime.network import empty_http_cache, look_for_update

GUIDE = ["rules/index.html", "strategy/index.html", "faq/index.html"]
NEIGHBOURS = ["another-app", "aces-up:/games/aces-up/fork/ 1"]


@pytest.fixture
def playing(open_tab, host):
    page = open_tab(service_workers="allow")
    visit(page, host.url + LINK)
    wait_until_kept_offline(page)
    play(page, winning_line()[:3])
    return page


def publish(host, release, page):
    host.folder = release
    host.sent.clear()
    look_for_update(page)


def accept_update(page):
    page.get_by_role("button", name="Update").click()
    expect(page.locator("html")).to_have_attribute("data-next", "yes")
    settle(page)
    assert page.workers[-1].evaluate("counted()").startswith("1 test card")


def test_an_update_is_offered_arrives_whole_and_keeps_the_game(playing, host, next_release):
    page = playing
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", NEIGHBOURS)
    (old_cache,) = cache_contents(page).keys() - NEIGHBOURS
    publish(host, next_release, page)
    expect(page.get_by_role("button", name="Update")).to_be_visible()
    fetched = {sent.name.split("-")[0] for sent in host.sent}
    assert fetched == {"sw.js", "index.html", "assets/main", "assets/engine", *GUIDE}

    play(page, winning_line()[3:4])
    host.stop()
    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(host.url)))
    accept_update(page)
    assert cards_on_the_table(page) == table_after(4)
    assert any(name.startswith("assets/main-") for name in asked)
    assert all((next_release / name).exists() for name in asked)
    assert cache_contents(page).keys() > set(NEIGHBOURS)
    assert old_cache not in cache_contents(page)
    page.goto(f"{host.url}rules/")
    expect(page.locator("main")).to_contain_text("Next edition")


def test_a_half_published_release_is_not_offered_until_it_is_whole(playing, host, next_release):
    page = playing
    before = cache_contents(page)
    host.failures["assets/engine-*"] = "cut"
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({target}) => { self.outcome = target.state };
      };
    }""")
    publish(host, next_release, page)
    page.wait_for_function("() => self.outcome === 'redundant'")
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    assert cache_contents(page) == before

    host.failures.clear()
    page.reload()
    accept_update(page)
    assert cards_on_the_table(page) == table_after(3)


def test_another_tab_survives_the_update_and_gets_its_own_offer(playing, host, next_release):
    other = playing.context.new_page()
    visit(other, host.url + LINK)
    publish(host, next_release, playing)
    accept_update(playing)

    # Its engine must come from the old cache: the server and the HTTP cache no longer have it.
    empty_http_cache(other)
    with other.expect_worker():
        other.workers[0].evaluate("setTimeout(close)")
    play(other, winning_line()[3:4])
    assert cards_on_the_table(other) == table_after(4)
    assert other.locator("html").get_attribute("data-next") is None
    accept_update(other)
    assert cards_on_the_table(other) == table_after(4)
