"""The coach against greedy and casual play in each other rule set."""

from aces_up.analysis.coach import CERTAIN, value
from aces_up.analysis.data import played_as
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up_train.rates import trial_decks

from ._figures import mean
from .coach import compare_players


def run(full: bool) -> None:
    for rules in RULE_SETS.values():
        if rules != played_as(rules):
            print(f"{rules.name}: each player plays it as {played_as(rules).name}.\n")
        elif rules != CLASSIC:
            compare_players(rules, full)
            openings = (opening(rules, deck) for deck in trial_decks(2000 if full else 200))
            chances = [100 * value(position)[0] / CERTAIN for position in openings]
            print(f"The coach's mean chance at the opening: {mean(chances)}%\n")
