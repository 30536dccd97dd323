"""How often the coach's chances come true."""

from bisect import bisect_right
from collections.abc import Sequence
from statistics import fmean

from aces_up.analysis.coach import CERTAIN, advise
from aces_up.analysis.review.grades import NO_CHANCE
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules

from ._figures import print_table, share

FIRST_DEAL = 50_000_001
"""Far from every deal that ships or that the other benchmarks play."""

# The least chance of each bucket, of CERTAIN. The first holds only what is proved lost.
_FLOORS = (0, 1, NO_CHANCE, 1_000, 10_000, 30_000, 100_000, 300_000, 600_000)
_COARSE_FLOORS = (0, 10_000, 100_000)

Forecast = tuple[int, bool]
"""A chance that the coach gave, and whether it went on to win."""


def run(full: bool) -> None:
    for rules in RULE_SETS.values():
        if rules.auto_discard:
            games, floors = (20_000, _FLOORS) if rules == CLASSIC else (1_500, _COARSE_FLOORS)
            deals = range(FIRST_DEAL, FIRST_DEAL + games // (1 if full else 20))
            print(f"{rules.name}, {len(deals):,} random deals:\n")
            rows = bucket_rows([forecasts(rules, number) for number in deals], floors)
            print_table(("coach's chance", "games", "predicted", "won"), rows)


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
