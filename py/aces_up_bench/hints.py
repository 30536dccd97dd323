"""How long a hint takes in each rule set, here and under the browser's Pyodide (run by Node)."""

import time

from aces_up.analysis.coach import advise
from aces_up.analysis.coach.judgement import forget
from aces_up.analysis.coach.network import network
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.play import opening, replay
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS, Rules
from aces_up_train.rates import trial_decks

from ._figures import percentile, print_table
from ._in_pyodide import print_from_pyodide

_REPEATS = 3


def run(full: bool) -> None:
    games = 60 if full else 5
    print(f"Every position of {games} games of the coach, with its caches emptied; the quickest of")
    print(f"{_REPEATS} runs. The first hint also loads the weights.\n\nCPython:\n")
    print_times(games)
    print("Pyodide:\n")
    print_from_pyodide(f"from {__name__} import print_times; print_times({games})")


def print_times(games: int) -> None:
    print_table(
        ("rules", "hints", "median", "95%", "99%", "slowest", "first"),
        (_row(rules, games) for rules in RULE_SETS.values()),
    )


def _row(rules: Rules, games: int) -> list[str]:
    decks = list(trial_decks(games))
    times = [
        _milliseconds(position)
        for deck in decks
        for position in replay(rules, deck, finish(autoplay(rules, deck)).moves)[:-1]
    ]
    figures = [percentile(times, percent) for percent in (50, 95, 99, 100)]
    figures.append(_milliseconds(opening(rules, decks[0]), unload=True))
    return [rules.name, f"{len(times):,}", *(f"{figure:.1f} ms" for figure in figures)]


def _milliseconds(position: Position, *, unload: bool = False) -> float:
    times = []
    for _ in range(_REPEATS):
        forget()
        if unload:
            network.cache_clear()
        started = time.process_time()
        advise(position)
        times.append(time.process_time() - started)
    return 1000 * min(times)
