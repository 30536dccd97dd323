"""A first visit in Chromium over a slow link: how soon it answers, and whether a player waits."""

import json
from collections import defaultdict
from typing import Any

from aces_up_dev.driving import coach_moves, keys_for
from aces_up_dev.hosting import Link
from aces_up_site.prepared.visit import FIRST_STAGE

from ._browser import SETTLE_MS, Lab, laboratory
from ._figures import median_and_range, print_table, ratio

_MEGABITS = (9, 1.6)
_LATENCY_SECONDS = 0.07
_PACE_MS = 1500
_PLAYER = """(async (moves, pace) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const table = () => [...document.querySelectorAll("[data-card]")].map((c) => c.dataset.in).join();
  while (!table()) await frame();
  await frame();
  const log = (self.log = { board: performance.now(), moves: [] });
  for (const keys of moves) {
    const [before, pressed] = [table(), performance.now()];
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    do await frame();
    while (table() === before);
    log.moves.push({ pressed, shown: performance.now() });
    if (probe.ready && probe.ready < pressed) break;
    await new Promise((done) => setTimeout(done, pace));
  }
  log.done = true;
})"""
"""Moves as soon as the board has been drawn, and then at an even pace until Python has answered."""


def run(full: bool) -> None:
    rounds = 7 if full else 2
    logs: dict[float, list[dict[str, Any]]] = defaultdict(list)
    with laboratory() as lab:
        _visit(lab)  # The host compresses each file when it is first asked for.
        for _ in range(rounds):
            for megabits in _MEGABITS:
                lab.host.link = Link(megabits * 1e6, _LATENCY_SECONDS)
                logs[megabits].append(_visit(lab))
    print(
        f"From navigation, gzipped, with {_LATENCY_SECONDS * 1000:.0f} ms of latency: the median "
        f"and range of {rounds} interleaved runs, and the mean ratio within a run. The player "
        f"follows the coach, every {_PACE_MS / 1000} s.\n"
    )
    print_table(
        ["Link", "Board", "First move", "Ratio", "Engine ready", "Later moves", "Slowest of them"],
        [[f"{megabits} Mbit/s", *_cells(runs)] for megabits, runs in logs.items()],
    )


def _visit(lab: Lab) -> dict[str, Any]:
    moves = list(map(keys_for, coach_moves(FIRST_STAGE.deal_number)))
    with lab.profile() as context:
        context.pages[0].wait_for_timeout(SETTLE_MS)
        page = context.new_page()
        page.add_init_script(f"{_PLAYER}({json.dumps(moves)}, {_PACE_MS})")
        page.goto(lab.host.url, wait_until="commit")
        page.wait_for_timeout(_PACE_MS)
        page.wait_for_function("() => self.log?.done && probe.ready", polling=1000)
        log: dict[str, Any] = page.evaluate("({ ...log, ready: probe.ready })")
    return log


def _cells(runs: list[dict[str, Any]]) -> list[str]:
    boards, firsts = [log["board"] for log in runs], [log["moves"][0]["shown"] for log in runs]
    waits = [move["shown"] - move["pressed"] for log in runs for move in log["moves"][1:]]
    return [
        *map(median_and_range, (boards, firsts)),
        ratio(firsts, boards),
        median_and_range([log["ready"] for log in runs]),
        str(len(waits)),
        f"{max(waits):,.0f} ms",
    ]
