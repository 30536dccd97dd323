from fnmatch import fnmatch

import pytest
from playwright.sync_api import Error, expect

from aces_up_dev.browsers import chromium_options
from aces_up_dev.driving import (
    cards_on_the_table,
    keys_for,
    play,
    settle,
    visit,
    wait_until_kept_offline,
)
from tests.browser.runtime.games import LINK, cache_contents, table_after, winning_line
from tests.browser.runtime.network import go_offline

SPOIL_CACHED = """async (suffix) => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({url}) => new RegExp(suffix).test(url));
  await cache.put(request, new Response("spoilt", {headers: (await cache.match(request)).headers}));
}"""
WATCH_INSTALL = """{
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = async function (...parameters) {
    const registration = await register.apply(this, parameters);
    registration.installing?.addEventListener("statechange", ({ target }) => {
      self.installState = target.state;
    });
    return registration;
  };
}"""


def assert_fetched_once_and_nothing_needless(host):
    names = [sent.name for sent in host.sent if sent.name != "sw.js"]
    files = {path.relative_to(host.folder).as_posix() for path in host.folder.rglob("*.*")}
    unwanted = {
        name for name in files if name.startswith(("languages/", "icons/preview", "first/"))
    }
    unwanted |= {name for name in files if fnmatch(name, "*/*/index.html")}
    assert sorted(names) == sorted(files - unwanted - {"aces-up.html", "sw.js"})
    assert sum(sent.size for sent in host.sent) < 5_500_000


def test_a_first_visit_is_lean_a_damaged_copy_is_replaced_and_play_goes_on_offline(open_tab, host):
    page = open_tab(service_workers="allow")
    visit(page, host.url + LINK)
    wait_until_kept_offline(page)
    assert_fetched_once_and_nothing_needless(host)

    play(page, winning_line()[:3])
    reader = page.context.new_page()
    reader.goto(f"{host.url}fr/faq/")
    page.evaluate(SPOIL_CACHED, "engine-")
    page.reload()
    settle(page)
    go_offline(page, host)
    for path, language in (("fr/faq", "fr"), ("fr/faq/index.html?a=b", "fr"), ("rules/", "en")):
        reader.goto(host.url + path)
        expect(reader.locator("html")).to_have_attribute("lang", language)
        expect(reader.locator("main .picture").first).to_have_css("display", "flex")
    with pytest.raises(Error, match="net::ERR"):
        reader.goto(f"{host.url}fr/rules/")
    reader.close()
    page.goto("about:blank")
    visit(page, f"{host.url}index.html?from=a-chat")
    assert cards_on_the_table(page) == table_after(3)
    page.keyboard.type("".join(map(keys_for, winning_line()[3:])))
    expect(page.locator("html")).to_have_attribute("data-status", "won")

    page.evaluate("location.hash = '#deal=1&rules=russian'")
    expect(page.locator("html")).to_have_attribute("data-status", "playing")
    settle(page)
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="Watch")).to_be_visible()


def test_the_root_of_a_host_with_no_directory_index_will_do(new_context, host):
    host.prefix = "/"
    host.has_index = False
    page = new_context(home=host.url, tolerate="Failed to load", service_workers="allow").new_page()
    assert page.request.get(host.url).status == 404
    visit(page, f"{host.url}index.html{LINK}")
    wait_until_kept_offline(page)
    go_offline(page, host)
    page.reload()
    settle(page)
    assert cards_on_the_table(page) == table_after(0)


def test_a_failed_install_leaves_no_cache_and_the_next_visit_completes_it(open_tab, host):
    host.failures["notices.txt"] = "corrupt"
    page = open_tab(service_workers="allow")
    page.add_init_script(WATCH_INSTALL)
    visit(page, host.url)
    page.wait_for_function("() => self.installState === 'redundant'")
    assert cache_contents(page) == {}

    host.failures.clear()
    page.reload()
    wait_until_kept_offline(page)
    go_offline(page, host)
    page.reload()
    settle(page)


def test_the_site_is_installable_in_the_language_of_its_link(playwright, host, tmp_path):
    # Chromium installs nothing from the private profiles that the other tests use.
    options = chromium_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        visit(page, host.url)
        session = profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        manifest = session.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.url

        page.evaluate("location.hash = '#lang=de'")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        german = session.send("Page.getAppManifest")["manifest"]
        assert german == {**manifest["manifest"], "startUrl": f"{host.url}#lang=de"}
