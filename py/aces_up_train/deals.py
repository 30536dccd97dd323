"""Find the deals that ship: the starters of each level, and the daily schedule."""

import struct
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise

from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.levels import has_level
from aces_up.analysis.players import Player
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, Rules
from aces_up.player.daily import BASE

from .twin import play_all

CLASSIC_STARTERS = 100
OTHER_STARTERS = 12

_DAILY_TESTS: tuple[tuple[Player, bool], ...] = (
    ("greedy", True),
    ("coach", True),
    ("casual", False),
)
_BATCH = 5000


def find_starters(rules: Rules) -> dict[str, list[int]]:
    """The lowest deal numbers of each level. A level that gets none is not offered."""
    wanted = CLASSIC_STARTERS if rules == CLASSIC else OTHER_STARTERS
    levels = ("easy",) if cannot_be_lost(rules) else ("easy", "standard", "hard")
    return {level: list(islice(_deals_of(rules, level), wanted)) for level in levels}


def _deals_of(rules: Rules, level: str) -> Iterator[int]:
    """The deals that have a level, up to where the daily's numbers begin."""
    return (n for n in range(1, BASE) if finish(has_level(rules, numbered_deck(n), level)))


def daily_deals() -> Iterator[int]:
    """The deals of the schedule, in order: the standard ones that greedy also wins."""
    for first in count(BASE + 1, _BATCH):
        decks = {number: numbered_deck(number) for number in range(first, first + _BATCH)}
        for player, must_win in _DAILY_TESTS:
            games = zip(decks.items(), play_all(CLASSIC, decks.values(), player), strict=True)
            decks = {number: deck for (number, deck), game in games if game.won == must_win}
        yield from decks


def pack_schedule(deals: Sequence[int]) -> bytes:
    return b"".join(struct.pack("<H", after - before) for before, after in pairwise([BASE, *deals]))
