"""Start-up in Chromium beside a page that only calls stock loadPyodide, and the first download."""

import shutil
from collections import Counter, defaultdict
from fnmatch import fnmatch
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from aces_up_dev.driving import wait_until_kept_offline
from aces_up_dev.hosting import Sent, hosted
from aces_up_site.project import Project
from aces_up_site.release import SINGLE_FILE

from ._browser import MEGABYTE, Lab, laboratory, median_and_range, time_start
from ._figures import print_table

_STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "true";
</script>"""
_SETTLE_MS = 1000
"""For the browser to finish its own start, or the work that a closed tab left."""
_VISITS = ("cold", "warm")
_PARTS = {
    "runtime/pyodide-*": "Pyodide",
    "runtime/library-*": "Python's library, as much as Pyodide needs to start",
    "assets/engine-*": "The engine, with the classic coach",
    "assets/coach-*": "Other rule sets' coaches (after the engine is ready)",
    "*": "Page, cards, icons and notices",
}


def run(full: bool) -> None:
    rounds = 11 if full else 3
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with laboratory() as lab, TemporaryDirectory() as folder:
        stock_site = Path(folder)
        shutil.copytree(Project.locate().node_modules / "pyodide", folder, dirs_exist_ok=True)
        (stock_site / "index.html").write_text(_STOCK_PAGE)
        with hosted(stock_site) as stock:
            for _ in range(rounds):
                lab.host.sent.clear()
                _visit_twice(lab, stock.url, "stock", times)
                _visit_twice(lab, lab.host.url, "game", times)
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
            for visit in _VISITS
        ],
    )
    _print_transfer(lab.host.sent)
    print(
        f"The single file is {single_size / MEGABYTE:.1f} MB; "
        f"in one cold run it was ready in {single_time:,.0f} ms.\n"
    )


def _visit_twice(lab: Lab, url: str, what: str, times: dict[tuple[str, str], list[float]]) -> None:
    with lab.profile(service_worker=True) as context:
        for visit in _VISITS:
            context.pages[0].wait_for_timeout(_SETTLE_MS)
            page, ready = time_start(context, url)
            times[what, visit].append(ready)
            if what == "game":
                times["board", visit].append(_board_time(page))
                wait_until_kept_offline(page)
            page.close()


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
