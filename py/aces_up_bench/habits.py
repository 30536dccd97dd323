"""What each of the five habits adds, on random deals and on those that ship."""

from itertools import pairwise

from aces_up.analysis.habits import HABITS
from aces_up.engine.levels import STANDARD, TRICKY
from aces_up.engine.rules import CLASSIC
from aces_up_train.twin import Contestant, deals_won

from . import _quoted
from ._figures import mean_share, paired_gain, print_table, share
from ._trials import FIRST_TRIAL, shares_won, shipped_decks

LEARNERS = {f"habits up to {habit}": HABITS[:known] for known, habit in enumerate(HABITS, 1)}
PLAYERS: dict[str, Contestant] = {"casual": "casual", **LEARNERS, "coach": "coach"}
"""By the names under which the guide's counts are kept."""
POOLS = (STANDARD, TRICKY)


def run(full: bool) -> None:
    games, shipped = (500_000, 400) if full else (25_000, 10)
    results = {name: random_deals_won(name, games) for name in PLAYERS}
    gains = ["", *(paired_gain(*pair, digits=2) for pair in pairwise(results.values()))]
    print(f"{games:,} classic deals from {FIRST_TRIAL:,}:\n")
    print_table(
        ("player", "random deals", "gain, in points"),
        (
            (name, share(sum(won), games, digits=2), gain)
            for (name, won), gain in zip(results.items(), gains, strict=True)
        ),
    )
    pools = {
        level: [shares_won(shipped_decks(level, shipped), known) for known in LEARNERS.values()]
        for level in POOLS
    }
    print(f"The first {shipped} shipped deals of a level, with ties broken evenly:\n")
    print_table(
        ("player", *pools),
        zip(LEARNERS, *(map(mean_share, pool) for pool in pools.values()), strict=True),
    )
    if full:
        _quoted.write(results)
        _quoted.write({f"most discards, {level}": pool[0] for level, pool in pools.items()})


def random_deals_won(player: str, games: int) -> bytes:
    return deals_won(CLASSIC, range(FIRST_TRIAL, FIRST_TRIAL + games), PLAYERS[player])
