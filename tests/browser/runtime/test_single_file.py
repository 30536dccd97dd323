import shutil

from playwright.sync_api import expect

from aces_up_dev.driving import cards_on_the_table, keys_for, play, settle, visit
from tests.browser.runtime.games import LINK, table_after, winning_line


def test_the_single_file_plays_saves_and_hints_with_no_network(new_context, site_dir, tmp_path):
    alone = tmp_path / "a copy (1).html"
    shutil.copy(site_dir / "aces-up.html", alone)
    address = alone.as_uri()
    page = new_context(home=tmp_path.as_uri(), offline=True, reduced_motion="reduce").new_page()
    visit(page, address)
    expect(page.locator("#title")).to_contain_text("Stage 1")
    page.evaluate(f"location.hash = '{LINK}'")
    expect(page.locator("#title")).not_to_contain_text("Stage 1")
    play(page, winning_line()[:3])

    page.goto("about:blank")
    visit(page, address)
    assert cards_on_the_table(page) == table_after(3)
    page.keyboard.type("".join(map(keys_for, winning_line()[3:])))
    expect(page.locator("html")).to_have_attribute("data-status", "won")

    page.evaluate("location.hash = '#deal=1&rules=russian'")
    expect(page.locator("html")).to_have_attribute("data-status", "playing")
    settle(page)
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="Watch")).to_be_visible()
