"""A .po file that is dropped into the sources is all that a language takes."""

import json

from playwright.sync_api import expect

from aces_up_dev.driving import cards_on_the_table, play, settle, visit, wait_until_kept_offline
from aces_up_site.messages.pseudo import pseudo
from tests.browser.runtime.games import LINK, cache_contents, table_after, winning_line
from tests.browser.runtime.network import go_offline, look_for_update
from tests.browser.runtime.releases import TRANSLATED

IN_RUSSIAN = ["1 карта", "3 карты", "11 карт", "21 карта", "12\xa0000 карт"]
UNTIL_STORED = """async (urls) => {
  const deadline = performance.now() + 30_000;
  for (const url of urls) {
    while (!(await caches.match(url))) {
      if (performance.now() > deadline) throw new Error(`${url} was not stored`);
      await new Promise(requestAnimationFrame);
    }
  }
}"""


def hint(page):
    return page.locator("button[data-send=hint]")


def assert_russian(page):
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(hint(page)).to_have_text("Совет")
    expect(page.locator("#tableau")).to_have_attribute("aria-label", "Колонки")
    expect(page.locator("button[data-send=undo]")).to_have_text("Undo")
    assert page.evaluate("counted") == IN_RUSSIAN
    assert page.workers[0].evaluate("counted()").split("|") == IN_RUSSIAN


def russian_files(host):
    return [path.relative_to(host.folder).as_posix() for path in host.folder.glob("languages/ru/*")]


def languages_in(names):
    return {name.split("languages/")[1].split("/")[0] for name in names if "languages/" in name}


def test_the_browsers_language_is_spoken_and_kept_through_an_update(
    open_tab, host, next_release, site_dir
):
    host.folder = next_release
    page = open_tab(locale="ru-KZ", service_workers="allow")
    visit(page, host.url)
    assert_russian(page)
    wait_until_kept_offline(page)
    page.evaluate(UNTIL_STORED, russian_files(host))

    host.folder = site_dir
    look_for_update(page)
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_visible()
    go_offline(page, host)
    update.click()
    words = json.loads(next(site_dir.glob("languages/ru/page-*")).read_bytes())
    [mended] = words["messages"]["Hint"]
    assert mended != TRANSLATED["Hint"]
    expect(hint(page)).to_have_text(mended)
    settle(page)
    assert languages_in(sent.name for sent in host.sent) == {"ru"}
    assert languages_in(url for urls in cache_contents(page).values() for url in urls) == {"ru"}


def test_the_single_file_holds_every_language(new_context, next_release):
    page = new_context(home=next_release.as_uri(), locale="ru", offline=True).new_page()
    visit(page, (next_release / "aces-up.html").as_uri())
    assert_russian(page)


def test_a_link_chooses_the_language_for_one_visit(open_tab, host):
    page = open_tab()
    visit(page, host.url)
    page.evaluate("location.hash = '#lang=en-xa'")
    expect(hint(page)).to_have_text(pseudo("Hint"))
    expect(page.locator("html")).to_have_attribute("lang", "en-XA")

    page.goto("about:blank")
    page.goto(host.url)
    expect(hint(page)).to_have_text("Hint")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_english_is_spoken_when_the_words_do_not_arrive_whole(open_tab, host):
    host.failures["languages/*/page-*"] = "corrupt"
    page = open_tab(tolerate="integrity|Fetch API cannot load")
    visit(page, host.url + "#lang=en-XA")
    expect(hint(page)).to_have_text("Hint")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_failures_to_load_are_told_in_the_language(open_tab, host):
    host.failures["languages/*/messages-*"] = "cut"
    page = open_tab()
    page.goto(host.url + "#lang=en-XA")
    message = pseudo("The download of {file} was cut off. Check your connection and try again.")
    expect(page.locator("#boot-note")).to_have_text(message.format(file="messages.bin"))

    host.failures["assets/main-*.js"] = "missing"
    page = open_tab()
    page.goto(host.url + "#lang=en-XA")
    message = (
        "A file of the game is missing, damaged or was cut off. Check your connection and reload "
        "the page. Your saved games are safe."
    )
    expect(page.locator("#boot-note")).to_have_text(pseudo(message))


def choose(page, label):
    page.locator("[data-open=menu]").click()
    page.locator('dialog button:has([href="#icon-settings"])').press("Enter")
    page.locator("#language").select_option(label=label)


def test_the_setting_switches_in_mid_game_and_overrides_the_browser(open_tab, host, next_release):
    host.folder = next_release
    page = open_tab(service_workers="allow")
    visit(page, host.url + LINK + "&lang=en-XA")
    play(page, winning_line()[:3])
    page.evaluate("self.unreloaded = true")
    choose(page, "Русский")
    expect(page.locator("#title")).to_have_text("Сдача 11")
    expect(page.locator("#language")).to_be_focused()
    expect(page.locator("#language")).to_have_value("ru")
    page.keyboard.press("Escape")
    page.wait_for_url(host.url)
    assert page.evaluate("unreloaded")
    assert cards_on_the_table(page) == table_after(3)
    wait_until_kept_offline(page)
    page.evaluate(UNTIL_STORED, russian_files(host))

    go_offline(page, host)
    page.reload()
    settle(page)
    assert_russian(page)
    choose(page, "English")
    expect(page.locator("#title")).to_have_text("Deal 11")
    expect(hint(page)).to_have_text("Hint")
    page.locator("#language").select_option(label="Русский")
    expect(page.locator("#title")).to_have_text("Сдача 11")


def test_a_language_that_cannot_be_had_whole_changes_nothing(open_tab, host, next_release):
    host.folder = next_release
    host.failures["languages/ru/messages-*"] = "missing"
    page = open_tab()
    visit(page, host.url)
    choose(page, "Русский")
    expect(page.get_by_text("That language has not been downloaded")).to_be_visible()
    expect(page.locator("#language")).to_have_value("")
    expect(hint(page)).to_have_text("Hint")


def test_the_last_table_is_shown_at_once_in_another_language(open_tab, host):
    page = open_tab()
    visit(page, host.url + LINK)
    play(page, winning_line()[:3])
    page.goto("about:blank")
    host.failures["languages/*/messages-*"] = "hang"
    page.goto(host.url + "#lang=en-XA")
    expect(page.locator("#title")).to_have_text(pseudo("Aces Up"))
    assert cards_on_the_table(page) == table_after(3)
