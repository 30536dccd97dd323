"""An idle tab's CPU, memory over many games, and the cost of 20,000 stored results."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from aces_up.engine.moves import DEAL
from aces_up.player.packing import pack_moves
from aces_up.player.results import LOST, Result
from aces_up.player.saves import result_key
from aces_up.player.settings import Settings
from aces_up_dev.driving import IDLE, coach_moves, keys_for, play, wait_until_kept_offline

from ._browser import (
    MEGABYTE,
    Lab,
    laboratory,
    python_megabytes,
    stored_settings,
    time_start,
    time_taps,
    wait_for_background_work,
)
from ._figures import percentile, print_table

_RESULTS = 20_000
_ALL_DEALS = 12
_CHECKPOINTS = 5
_HIDE = """() => {
  Object.defineProperties(document, {hidden: {value: true}, visibilityState: {value: "hidden"}});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_PLAY_GAME = """async ([number, keys, idle]) => {
  const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go, 5)) };
  location.hash = `#deal=${number}`;
  await until(() => probe.replies.at(-1)?.text.includes(`"#deal=${number}"`));
  for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    await until(() => document.querySelector(idle));
  }
  probe.replies.length = probe.taps.length = 0;
  return document.documentElement.dataset.status;
}"""


def run(full: bool) -> None:
    with laboratory() as lab:
        _stored_results(lab, 9 if full else 2)
        with lab.game(Settings(speed="instant", level="random")) as page:
            _memory(page, 500 if full else 25)
        with lab.game(Settings()) as page:
            _idle_cpu(page, 20 if full else 2)


def _idle_cpu(page: Page, seconds: int) -> None:
    browser = page.context.browser
    assert browser
    session = browser.new_browser_cdp_session()

    def used() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

    def load() -> str:
        page.wait_for_timeout(seconds * 1000 / 2)
        before = used()
        page.wait_for_timeout(seconds * 1000)
        return f"{(used() - before) / seconds:.2%}"

    play(page, [DEAL])
    wait_for_background_work(page)
    rows = [["in mid-game, with the timer running", load()]]
    page.evaluate(_HIDE)
    rows.append(["told that it is hidden", load()])
    page.goto("about:blank")
    rows.append(["blank, for comparison", load()])
    print_table(["Idle tab", f"Share of one core, over {seconds} s"], rows)


def _memory(page: Page, games: int) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    rows = []
    for number in range(1, games + 1):
        keys = "".join(map(keys_for, coach_moves(number)))
        if page.evaluate(_PLAY_GAME, [number, keys, IDLE]) == "playing":
            raise RuntimeError(f"the page did not finish deal {number}")
        if number % (games // _CHECKPOINTS) == 0:
            wait_for_background_work(page)
            page.evaluate("probe.replies.length = 0")
            session.send("HeapProfiler.collectGarbage")
            now = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
            heap = now["JSHeapUsedSize"] / MEGABYTE
            sizes = (f"{python_megabytes(page):.1f} MB", f"{heap:.1f} MB")
            rows.append([number, *sizes, f"{now['Nodes']:,}", now["JSEventListeners"]])
    print_table(["Games played", "Python", "Page's heap", "DOM nodes", "Listeners"], rows)


def _history() -> dict[str, str]:
    moves = pack_moves(coach_moves(1))
    results = (
        Result(
            id=f"g{index:012x}",
            revision=1,
            rules="classic",
            level="standard",
            deal=str(100_000_000 + index),
            outcome=LOST,
            score=30 + index % 18,
            seconds=120,
            ended=1_700_000_000_000 + index * 3_600_000,
            aids=frozenset(),
            attempts=1,
            accuracy=90,
            moves=moves,
        )
        for index in range(_RESULTS)
    )
    return {result_key(result.id): result.line() for result in results}


def _stored_results(lab: Lab, rounds: int) -> None:
    settings = stored_settings(Settings(level="random", reminded=_RESULTS))
    starts: dict[bool, list[float]] = defaultdict(list)
    taps: dict[bool, list[float]] = defaultdict(list)
    with lab.profile(service_worker=True) as empty, lab.profile(service_worker=True) as filled:
        for context, history in ((empty, {}), (filled, _history())):
            lab.store(context, {**settings, **history})
            with time_start(context, f"{lab.host.url}#deal=1")[0] as page:
                wait_until_kept_offline(page)
        for _ in range(rounds):
            for context in (empty, filled):
                page, ready = time_start(context, lab.host.url)
                starts[context is filled].append(ready)
                taps[context is filled] += [tap["ms"] for tap in time_taps(page, _ALL_DEALS, 1)]
                page.close()
    figures = {
        f"Warm start, median of {rounds}": [median(starts[many]) for many in (False, True)],
        f"Tap, median of {len(taps[True])}": [median(taps[many]) for many in (False, True)],
        "Tap, 95th percentile": [percentile(taps[many], 95) for many in (False, True)],
    }
    print_table(
        ["Interleaved runs", "Empty store", f"{_RESULTS:,} results", "Ratio"],
        [
            [name, f"{a:,.0f} ms", f"{b:,.0f} ms", f"{b / a:.2f}"]
            for name, (a, b) in figures.items()
        ],
    )
