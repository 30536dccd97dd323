"""Start-up and taps in Chromium, beside those of the site that another revision builds."""

from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from aces_up_dev.hosting import hosted

from ._browser import (
    SETTLE_MS,
    Lab,
    laboratory,
    leave,
    time_start,
    time_taps,
    wait_for_background_work,
)
from ._browser_slowing import slowed
from ._figures import median_and_range, print_table, ratio
from ._other_sites import site_of_revision

_DEALS = 10
_LINK = "#deal=1"
_RETURNS = {"a return visit": 1, "the same, slowed 4 times": 4}
_FOR_CODE_CACHE_MS = 2500
"""The browser keeps compiled WebAssembly only once its compiler has rested for two seconds."""
_Turns = list[tuple[Lab, dict[str, list[float]]]]


def run(full: bool, revision: str) -> None:
    rounds = 12 if full else 4
    ours: dict[str, list[float]] = defaultdict(list)
    theirs: dict[str, list[float]] = defaultdict(list)
    with (
        TemporaryDirectory() as folder,
        hosted(site_of_revision(revision, Path(folder))) as host,
        laboratory() as lab,
    ):
        turns = [(lab, ours), (Lab(lab.playwright, host), theirs)]
        _time_returns(turns, rounds)
        for _ in range(rounds):
            for site, times in turns:
                with site.profile(service_worker=True) as context:
                    context.pages[0].wait_for_timeout(SETTLE_MS)
                    ready = time_start(context, site.host.url)[1]
                times["Engine ready, a first visit"].append(ready)
            for site, times in turns:
                taps = _taps(site)
                times["Tap on the stock"].append(median(taps[:_DEALS]))
                times["Tap on Undo"].append(median(taps[_DEALS:]))
            turns.reverse()
    print(
        f"The median and range of {rounds} interleaved runs, and the mean ratio within a run. "
        f"A run's tap is the median of {_DEALS}.\n"
    )
    print_table(
        ["", "This checkout", revision, "Ratio"],
        [
            [
                what,
                median_and_range(times),
                median_and_range(theirs[what]),
                ratio(times, theirs[what]),
            ]
            for what, times in ours.items()
        ],
    )


def _time_returns(turns: _Turns, rounds: int) -> None:
    """Each site keeps one profile, which has been there twice before."""
    with ExitStack() as stack:
        profiles = [
            (stack.enter_context(site.profile(service_worker=True)), site.host.url, times)
            for site, times in turns
        ]
        for context, url, _ in profiles * 2:
            page = time_start(context, url)[0]
            page.wait_for_timeout(_FOR_CODE_CACHE_MS)
            leave(page)
        for _ in range(rounds):
            for visit, slowdown in _RETURNS.items():
                for context, url, times in profiles:
                    context.pages[0].wait_for_timeout(SETTLE_MS)
                    with slowed(context, slowdown):
                        page, ready = time_start(context, url)
                    times[f"Engine ready, {visit}"].append(ready)
                    page.close()
            profiles.reverse()


def _taps(lab: Lab) -> list[float]:
    # With no stored settings, since the two revisions may not read the same ones.
    with lab.game(None, _LINK) as page:
        wait_for_background_work(page)
        return [tap["ms"] for tap in time_taps(page, _DEALS, 1)]
