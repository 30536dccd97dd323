"""What the browser benchmarks share: the built site, Chromium, and probes in page and Worker."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from aces_up.player.saves import SETTINGS, write_save
from aces_up.player.settings import Settings
from aces_up_dev.browsers import chromium_options
from aces_up_dev.driving import visit, wait_until_kept_offline
from aces_up_dev.hosting import Host, hosted
from aces_up_dev.snapshots import wait_for_snapshot
from aces_up_site.assemble import build
from aces_up_site.project import Project

MEGABYTE = 1_000_000
STORAGE_PREFIX = "aces-up:"
UNDECIDED_DEAL = "#deal=5&rules=free"
"""A link on which the solver uses up the page's budget."""
VISITS = ("first", "second", "third")
"""The first visits of one browser profile. Only the third finds its compiled code in the cache."""

SETTLE_MS = 1000
"""For the browser to finish its own start, or the work that a closed tab left."""
_PATIENCE_MS = 180_000
_QUIET_MS = 300
_BEFORE_POLLING_MS = 1500
_BETWEEN_TAPS_MS = 270
"""Just over the time within which a second tap on the stock is a bounce."""
_MAKES_SNAPSHOTS = """async () => {
  const script = await fetch(JSON.parse(document.getElementById("release").textContent).worker);
  return (await script.text()).includes("_makeSnapshot");
}"""
"""Whether this site keeps a snapshot. One that `--against` builds may not."""

_WORKER_PROBE = b"""{
  const { instantiate } = WebAssembly, { postMessage } = MessagePort.prototype;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.memory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
  self.lastSlice = 0;
  MessagePort.prototype.postMessage = function (message) {
    self.lastSlice = performance.now();
    postMessage.call(this, message);
  };
}"""


@dataclass(frozen=True)
class Lab:
    playwright: Playwright
    host: Host

    @contextmanager
    def profile(self, *, service_worker: bool = False) -> Iterator[BrowserContext]:
        """A new browser, on a new profile with real disk caches, and a phone's screen."""
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            self.playwright.chromium.launch_persistent_context(
                folder,
                **chromium_options(self.playwright),
                viewport={"width": 390, "height": 844},
                service_workers="allow" if service_worker else "block",
            ) as context,
        ):
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(path=Path(__file__).with_name("_browser_probe.js"))
            yield context

    def store(self, context: BrowserContext, texts: dict[str, str]) -> None:
        """Put saves in the site's storage before the game has run."""
        with context.new_page() as page:
            page.goto(f"{self.host.url}notices.txt")
            page.evaluate(
                "(text) => { Object.assign(localStorage, JSON.parse(text)) }",
                json.dumps({STORAGE_PREFIX + key: text for key, text in texts.items()}),
            )

    @contextmanager
    def game(self, settings: Settings | None, link: str = "") -> Iterator[Page]:
        """The game, ready for input, with a probe in its Worker too."""
        self.host.prefaces["assets/worker-*"] = _WORKER_PROBE
        with self.profile() as context:
            if settings:
                self.store(context, stored_settings(settings))
            page = context.new_page()
            visit(page, self.host.url + link)
            yield page
        self.host.prefaces.clear()


@contextmanager
def laboratory() -> Iterator[Lab]:
    with (
        TemporaryDirectory() as folder,
        hosted(build(Project.locate(), Path(folder))) as host,
        sync_playwright() as playwright,
    ):
        yield Lab(playwright, host)


def stored_settings(settings: Settings) -> dict[str, str]:
    return {SETTINGS: write_save(settings._replace(welcomed=True).fields())}


def time_start(context: BrowserContext, url: str) -> tuple[Page, float]:
    """A new tab, and the milliseconds from navigation until its engine had answered."""
    page = context.new_page()
    page.goto(url, wait_until="commit")
    # Polled late and seldom, since polling takes CPU from what is being timed.
    page.wait_for_timeout(_BEFORE_POLLING_MS)
    page.wait_for_function("() => self.probe?.ready", polling=250)
    return page, page.evaluate("probe.ready")


def time_visits(lab: Lab, url: str) -> Iterator[tuple[str, Page, float]]:
    """`time_start` for each of a new profile's first visits, with the visit's name."""
    with lab.profile(service_worker=True) as context:
        for visit_name in VISITS:
            context.pages[0].wait_for_timeout(SETTLE_MS)
            page, ready = time_start(context, url)
            yield visit_name, page, ready
            leave(page)


def leave(page: Page) -> None:
    """Close a tab, once it has stored all that it keeps for the next visit."""
    if page.locator("#release").count():  # Only the game has a service worker.
        wait_until_kept_offline(page)
        if page.evaluate(_MAKES_SNAPSHOTS):
            wait_for_snapshot(page)
    page.close()


def wait_for_background_work(page: Page) -> None:
    page.wait_for_timeout(_QUIET_MS)
    while page.workers[0].evaluate("performance.now() - lastSlice") < _QUIET_MS:
        page.wait_for_timeout(_QUIET_MS)


def python_megabytes(page: Page) -> float:
    """The size of Pyodide's memory. It never shrinks, so this is also its peak."""
    return float(page.workers[0].evaluate("memory.buffer.byteLength")) / MEGABYTE


def time_taps(page: Page, deals: int, rounds: int) -> list[dict[str, Any]]:
    """Tap the stock `deals` times and Undo as often, for some rounds, with a real pointer.

    Each tap gives its `ms` until the frame with the engine's answer, and the reply `before` it.
    """
    spots = []
    for target in (page.locator('[data-pile="stock"]'), page.get_by_role("button", name="Undo")):
        box = target.first.bounding_box()
        assert box
        spots += [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)] * deals
    for spot in spots * rounds:
        page.mouse.click(*spot)
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
    taps = page.evaluate("probe.taps.splice(0)")
    return [{**tap, "before": json.loads(tap["before"])} for tap in taps]
