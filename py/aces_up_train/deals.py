"""Find the deals that ship: the starters of each level, and the daily schedule."""

import struct
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise

from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.levels import has_level
from aces_up.analysis.players import wins
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, Rules
from aces_up.player.daily import BASE

CLASSIC_STARTERS = 100
OTHER_STARTERS = 12


def find_starters(rules: Rules) -> dict[str, list[int]]:
    """The lowest deal numbers of each level. A level that gets none is not offered."""
    wanted = CLASSIC_STARTERS if rules == CLASSIC else OTHER_STARTERS
    levels = ("easy",) if cannot_be_lost(rules) else ("easy", "standard", "hard")
    return {level: list(islice(_deals_of(rules, level), wanted)) for level in levels}


def _deals_of(rules: Rules, level: str) -> Iterator[int]:
    """The deals that have a level, up to where the daily's numbers begin."""
    return (n for n in range(1, BASE) if finish(has_level(rules, numbered_deck(n), level)))


def is_daily(deck: bytes) -> bool:
    """Whether it is a standard deal that greedy also wins."""
    return finish(wins(CLASSIC, deck, "greedy")) and finish(has_level(CLASSIC, deck, "standard"))


def daily_deals() -> Iterator[int]:
    """The deals of the schedule, in order."""
    return (number for number in count(BASE + 1) if is_daily(numbered_deck(number)))


def pack_schedule(deals: Sequence[int]) -> bytes:
    return b"".join(struct.pack("<H", after - before) for before, after in pairwise([BASE, *deals]))
