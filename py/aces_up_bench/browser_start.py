"""Start-up in Chromium beside a page that only calls stock loadPyodide, and the first download."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from aces_up_dev.driving import READY
from aces_up_dev.hosting import Sent, hosted
from aces_up_site.project import Project
from aces_up_site.release import SINGLE_FILE

from ._browser import MEGABYTE, VISITS, Lab, laboratory, leave, time_start, time_taps, time_visits
from ._figures import SPREAD, median_and_range, print_table, spread

_EARLY_DEALS = 6
_DEALS_WHILE_MAKING = 2
_STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "true";
</script>"""
_PARTS = {
    "runtime/pyodide-*": "Pyodide",
    "runtime/library-*": "Python's library, as much as Pyodide needs to start",
    "assets/engine-*": "The engine, with its coaches",
    "first/*": "The first game's prepared replies",
    "*": "Page, cards, icons and notices",
}


def run(full: bool) -> None:
    rounds = 11 if full else 3
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    early_taps: dict[str, list[float]] = defaultdict(list)
    with laboratory() as lab, TemporaryDirectory() as folder:
        stock_site = Path(folder)
        shutil.copytree(Project.locate().node_modules / "pyodide", folder, dirs_exist_ok=True)
        (stock_site / "index.html").write_text(_STOCK_PAGE, "utf-8")
        with hosted(stock_site) as stock:
            for _round in range(rounds):
                lab.host.sent.clear()
                for visit, _, ready in time_visits(lab, stock.url):
                    times["stock", visit].append(ready)
                for visit, page, ready in time_visits(lab, lab.host.url):
                    times["game", visit].append(ready)
                    times["board", visit].append(_board_time(page))
            sent = list(lab.host.sent)
            for _round in range(rounds):
                for when, taps in _early_taps(lab):
                    early_taps[when] += taps
        single_file = lab.host.folder / SINGLE_FILE
        with lab.profile() as context:
            print(f"Chromium {context.browser.version if context.browser else ''}\n")
            single_time = time_start(context, single_file.as_uri())[1]
        single_size = single_file.stat().st_size

    print(f"From navigation, over loopback: the median and range of {rounds} interleaved runs.\n")
    print_table(
        ["Visit", "Board on screen", "Engine ready", "Stock Pyodide", "Times faster"],
        [
            [
                visit,
                *(median_and_range(times[what, visit]) for what in ("board", "game", "stock")),
                f"{median(times['stock', visit]) / median(times['game', visit]):.1f}",
            ]
            for visit in VISITS
        ],
    )
    print_table(["Taps", *SPREAD], [[when, *spread(taps)] for when, taps in early_taps.items()])
    _print_transfer(sent)
    print(
        f"The single file is {single_size / MEGABYTE:.1f} MB; "
        f"in one cold run it was ready in {single_time:,.0f} ms.\n"
    )


def _early_taps(lab: Lab) -> Iterator[tuple[str, list[float]]]:
    """From the moment that Python answers, with its warm-up under way, and beside a snapshot's."""

    def taps(page: Page, deals: int) -> list[float]:
        return [tap["ms"] for tap in time_taps(page, deals, 1)]

    def opened() -> Page:
        page = context.new_page()
        page.goto(lab.host.url, wait_until="commit")
        page.wait_for_selector(READY, state="attached")
        return page

    with lab.profile(service_worker=True) as context:
        page = opened()
        yield "in a first visit's first seconds", taps(page, _EARLY_DEALS)
        page.wait_for_event("worker")
        yield "that interrupt the making of a snapshot", taps(page, _DEALS_WHILE_MAKING)
        leave(page)
        yield "in a return visit's first seconds", taps(opened(), _EARLY_DEALS)


def _board_time(page: Page) -> float:
    """The first frame with cards in it, which cannot be before the browser's own first paint."""
    painted = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
    return float(page.evaluate(f"Math.max(probe.board, {painted})"))


def _print_transfer(sent: list[Sent]) -> None:
    sizes: Counter[str] = Counter()
    for name, size in sent:
        sizes[next(part for pattern, part in _PARTS.items() if fnmatch(name, pattern))] += size
    rows = [*((part, sizes[part]) for part in _PARTS.values()), ("In all", sizes.total())]
    print_table(
        ["First visit, until it works offline", "Sent, gzipped"],
        [[part, f"{size / MEGABYTE:.2f} MB"] for part, size in rows],
    )
