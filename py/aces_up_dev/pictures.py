"""Redraws the link preview and the README's picture: `python -m aces_up_dev.pictures`."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from aces_up.engine.moves import DEAL, Move
from aces_up_site.assemble import build
from aces_up_site.project import Project

from .browsers import chromium_options
from .driving import coach_moves, play, settle, visit
from .hosting import hosted

_DEAL = 53
_MOVES_IN = 14
_PREVIEW = (1200, 630)
_DESKTOP, _PHONE = (1120, 760), (370, 760)
_GAP = 20

# No words but the name, since a link may be in any language. A plain cloth keeps the file small.
_FAN_OF_ACES = """() => {
  const aces = [..."CDHS"].map((suit, place) => {
    const ace = document.querySelector(`[data-card="A${suit}"]`).cloneNode(true);
    ace.style.cssText = `--w: 230px; --strip: 0.24; position: absolute; left: 715px; top: 140px;
      transform-origin: 50% 175%; transform: rotate(${(place - 1.5) * 11.5}deg)`;
    return ace;
  });
  const name = document.createElement("b");
  name.innerText = "Aces\\nUp";
  name.style.cssText = "position: absolute; inset: 150px 90px; font-size: 160px; line-height: 1";
  document.body.style.cssText = "--grain: none; --felt: var(--felt-light)";
  document.body.replaceChildren(name, ...aces);
}"""


def _open(browser: Browser, url: str, size: tuple[int, int], moves: list[Move]) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce", locale="en-GB"
    )
    visit(page, f"{url}#deal={_DEAL}")
    play(page, moves)
    return page


def _press(page: Page, *buttons: str) -> None:
    for name in buttons:
        page.get_by_role("button", name=name, exact=True).last.click()
        page.mouse.move(0, 0)
        settle(page)


def _screens(browser: Browser, url: str, moves: list[Move]) -> list[bytes]:
    """A hint on a desktop, and on a phone the journey and the review of a loss."""
    desktop = _open(browser, url, _DESKTOP, moves)
    _press(desktop, "Hint")
    phone = _open(browser, url, _PHONE, moves)
    _press(phone, "Menu", "Settings")
    for label in ("Blue", "Midnight"):
        phone.get_by_label(label).check()
    _press(phone, "Close", "Menu", "Journey")
    phone.get_by_text("First steps").wait_for()
    shots = [desktop.screenshot(), phone.screenshot()]
    _press(phone, "Close")
    phone.emulate_media(color_scheme="dark")
    play(phone, [DEAL] * int(phone.inner_text("#stock-left")))
    while phone.get_attribute("html", "data-status") == "playing":
        phone.keyboard.type("1234")
        settle(phone)
    _press(phone, "Review")
    phone.get_by_text("Turning point").wait_for()
    return [*shots, phone.screenshot()]


def _side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    width = _DESKTOP[0] + (len(shots) - 1) * (_PHONE[0] + _GAP)
    page = browser.new_page(viewport={"width": width, "height": _DESKTOP[1]})
    sources = (base64.b64encode(shot).decode() for shot in shots)
    page.set_content(
        f"<style>body {{ display: flex; gap: {_GAP}px; margin: 0 }} img {{ border-radius: 16px }}"
        "</style>" + "".join(f'<img src="data:image/png;base64,{source}">' for source in sources)
    )
    session = page.context.new_cdp_session(page)
    clear = {"color": {"r": 0, "g": 0, "b": 0, "a": 0}}
    session.send("Emulation.setDefaultBackgroundColorOverride", clear)
    picture = session.send("Page.captureScreenshot", {"format": "webp", "quality": 88})
    return base64.b64decode(picture["data"])


def main() -> None:
    project, moves = Project.locate(), list(coach_moves(_DEAL))
    with (
        TemporaryDirectory() as folder,
        hosted(build(project, Path(folder))) as host,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options(playwright))
        won = _open(browser, host.url, _PREVIEW, moves)
        won.evaluate(_FAN_OF_ACES)
        won.screenshot(path=project.sources / "static/icons/preview.png")
        won.close()
        picture = _side_by_side(browser, _screens(browser, host.url, moves[:_MOVES_IN]))
        (project.sources / "docs/screenshot.webp").write_bytes(picture)


if __name__ == "__main__":
    main()
