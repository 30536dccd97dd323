"""The guide's plain pages, and the rules that a link's first visit shows while it waits."""

import pytest
from playwright.sync_api import expect

from aces_up_dev.driving import cards_on_the_table, settle
from aces_up_site.messages.pseudo import TAG, pseudo
from tests.browser.runtime.network import go_offline

NARROW = {"viewport": {"width": 320, "height": 568}}
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"
WATCH_CACHE = """(url) => setInterval(async () => {
  self.isKept = Boolean(await caches.match(url));
}, 50)"""


def violations(page, axe_source):
    page.evaluate(axe_source)
    return page.evaluate("axe.run({ preload: false })")["violations"]


@pytest.mark.parametrize(
    ("path", "scheme"), [("rules", "light"), ("de/strategy", "dark"), ("ja/faq", "light")]
)
def test_a_page_fits_a_phone_passes_axe_and_prints_dark_on_white(
    new_context, site_url, axe_source, path, scheme
):
    page = new_context(color_scheme=scheme, **NARROW).new_page()
    page.goto(site_url + path)
    assert page.url == f"{site_url}{path}/"
    assert not page.evaluate(OVERFLOWS)
    assert violations(page, axe_source) == []
    expect(page.locator("html")).to_have_css(
        "color-scheme", "dark" if scheme == "dark" else "light only"
    )
    page.emulate_media(media="print")
    expect(page.get_by_role("link")).to_have_count(0)
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".court").first).to_have_css("print-color-adjust", "exact")


def test_without_scripts_the_games_page_leads_to_the_rules(new_context, site_url):
    page = new_context(java_script_enabled=False, **NARROW).new_page()
    page.goto(site_url)
    page.get_by_role("link", name="The rules").click()
    expect(page.get_by_role("heading", name="Gaps")).to_be_visible()


def test_a_page_that_was_read_before_the_game_is_kept_offline(open_tab, host):
    page = open_tab(service_workers="allow")
    page.goto(f"{host.url}de/rules/")
    page.locator("header .play").click()
    settle(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.evaluate(WATCH_CACHE, f"{host.url}de/rules/")
    page.wait_for_function("() => self.isKept")
    go_offline(page, host)
    page.goto(f"{host.url}de/rules/")
    expect(page.locator("main .picture").first).to_have_css("display", "flex")


def test_a_reader_keeps_the_rules_when_the_linked_game_arrives(open_tab, host, axe_source):
    host.failures["runtime/*.wasm"] = "hang"
    page = open_tab(**NARROW)
    page.goto(f"{host.url}#daily=2025-01-12&lang={TAG}")
    title, rules = page.locator("#boot-title"), page.locator("#boot-rules")
    expect(title).to_have_text(pseudo("Daily, {date}").format(date="12 Ιανουαρίου"))
    page.evaluate("location.hash = '#stage=9999&lang=en'")
    expect(title).to_have_text("Aces Up")
    rules.get_by_text("The rules in full").click()
    assert violations(page, axe_source) == []

    host.failures.clear()
    host.resume.set()
    settle(page)
    expect(title).to_have_text(page.inner_text("#title"))
    expect(rules.get_by_role("heading", name="Gaps")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    expect(page.locator("#boot")).to_be_hidden()
    expect(page.locator("#tableau")).to_be_focused()
    expect(page.get_by_role("alert")).to_contain_text("That link cannot be opened")
    assert cards_on_the_table(page)
