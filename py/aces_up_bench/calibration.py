"""How often the coach's chances come true, and how the review grades three kinds of player."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from aces_up.analysis.coach import CERTAIN, advise
from aces_up.analysis.players import Player, autoplay
from aces_up.analysis.review import Grade, Step, accuracy, review
from aces_up.analysis.review.grades import NO_CHANCE
from aces_up.analysis.work import finish
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules

from ._figures import mean, print_table, share

FIRST_DEAL = 50_000_001
"""Far from every deal that ships or that the other benchmarks play."""

# The least chance of each bucket, of CERTAIN. The first holds only what is proved lost.
_FLOORS = (0, 1, NO_CHANCE, 1_000, 10_000, 30_000, 100_000, 300_000, 600_000)
_COARSE_FLOORS = (0, 10_000, 100_000)

Forecast = tuple[int, bool]
"""A chance that the coach gave, and whether it went on to win."""


def run(full: bool) -> None:
    games = 20_000 if full else 1_000
    print(f"classic, {games:,} random deals:\n")
    rows = bucket_rows([forecasts(CLASSIC, number) for number in _deals(games)], _FLOORS)
    print_table(("coach's chance", "games", "predicted", "won"), rows)

    games = 1_500 if full else 60
    print(f"The rule sets that play differently, {games:,} random deals each:\n")
    rows = [
        [rules.name, *row]
        for rules in RULE_SETS.values()
        if rules.auto_discard and rules != CLASSIC
        for row in bucket_rows([forecasts(rules, n) for n in _deals(games)], _COARSE_FLOORS)
    ]
    print_table(("rules", "coach's chance", "games", "predicted", "won"), rows)

    games = 1_000 if full else 100
    print(f"Reviews of {games:,} classic games by each player, as decisions a game:\n")
    rows = [_grade_row(player, games) for player in get_args(Player)]
    print_table(("player", *get_args(Grade), "accuracy"), rows)


def forecasts(rules: Rules, number: int) -> list[Forecast]:
    """The chance before each deal of a game that the coach plays."""
    deck = numbered_deck(number)
    position, chances = opening(rules, deck), []
    while option := advise(position):
        if option.move == DEAL:
            chances.append(option.chance)
        position = advance(position, option.move, deck)
    return [(chance, position.is_won()) for chance in chances]


def bucket_rows(games: Sequence[Sequence[Forecast]], floors: Sequence[int]) -> list[list[str]]:
    """Predicted against actual. A game counts once in a bucket, so the trials are independent."""
    buckets: list[list[Forecast]] = [[] for _ in floors]
    for game in games:
        # The first forecast, since which one is the last depends on how the game turns out.
        firsts = {bisect_right(floors, chance) - 1: (chance, won) for chance, won in game[::-1]}
        for bucket, forecast in firsts.items():
            buckets[bucket].append(forecast)
    return [
        [
            "0" if high == 1 else f"{100 * low / CERTAIN:g} to {100 * high / CERTAIN:g}%",
            f"{len(found):,}",
            f"{fmean(chance for chance, _ in found) / CERTAIN:.3%}",
            share(sum(won for _, won in found), len(found), digits=3),
        ]
        for low, high, found in zip(floors, (*floors[1:], CERTAIN), buckets, strict=True)
        if found
    ]


def _deals(count: int) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + count)


def _grade_row(player: Player, games: int) -> list[str]:
    grades: Counter[str] = Counter()
    accuracies = []
    for number in _deals(games):
        deck = numbered_deck(number)
        steps: list[Step] = []
        finish(review(CLASSIC, deck, finish(autoplay(CLASSIC, deck, player)).moves, steps))
        grades.update(step.decision.grade for step in steps if step.decision)
        if (figure := accuracy(steps)) is not None:
            accuracies.append(figure)
    counts = [f"{grades[grade] / games:.2f}" for grade in get_args(Grade)]
    return [player, *counts, mean(accuracies, digits=1)]
