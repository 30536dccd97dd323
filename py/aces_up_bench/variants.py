"""The coach against greedy and casual play in each other rule set."""

from statistics import fmean

from aces_up.analysis.coach import CERTAIN, value
from aces_up.analysis.data import played_as
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up_train.rates import outcomes, trial_decks

from ._figures import print_table, share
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
