"""The coach against greedy and casual play in each other rule set, and the time a hint takes."""

import time
from statistics import fmean

from aces_up.analysis.coach import CERTAIN, advise, value
from aces_up.analysis.coach.judgement import forget
from aces_up.analysis.data import played_as
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.play import opening, replay
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up_train.rates import outcomes, trial_decks

from ._figures import percentile, print_table, share
from ._trials import PLAYERS, lead, trial_count

_FORECAST_SHARE = 4
_SHARED_COACH_SHARE = 20
"""Rule sets that are played as another one is need only show that it is so."""


def run(full: bool) -> None:
    print_table(
        (
            "rules",
            "deals",
            "coach's wins",
            *PLAYERS,
            "lead over greedy, points",
            "coach's forecast",
        ),
        (_win_rates(rules, full) for rules in RULE_SETS.values() if rules != CLASSIC),
    )
    print("CPU time of a hint, with nothing remembered, at every position of the coach's games:\n")
    print_table(
        ("rules", "hints", "median", "95%", "99%", "slowest"),
        (_hint_times(rules, 200 if full else 20) for rules in RULE_SETS.values()),
    )


def _win_rates(rules: Rules, full: bool) -> list[str]:
    count = trial_count(rules, full) // (1 if rules == played_as(rules) else _SHARED_COACH_SHARE)
    results = {player: outcomes(rules, player, count) for player in PLAYERS}
    openings = (opening(rules, deck) for deck in trial_decks(count // _FORECAST_SHARE))
    return [
        rules.name,
        f"{count:,}",
        f"{sum(results['coach']):,}",
        *(share(sum(won), count, 2) for won in results.values()),
        lead(results["coach"], results["greedy"]),
        f"{fmean(value(position)[0] for position in openings) / CERTAIN:.2%}",
    ]


def _hint_times(rules: Rules, games: int) -> list[str]:
    times = []
    for deck in trial_decks(games):
        for position in replay(rules, deck, finish(autoplay(rules, deck)).moves)[:-1]:
            forget()
            started = time.process_time()
            advise(position)
            times.append(1000 * (time.process_time() - started))
    spread = (f"{percentile(times, percent):.1f} ms" for percent in (50, 95, 99, 100))
    return [rules.name, f"{len(times):,}", *spread]
