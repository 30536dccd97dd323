"""Find the deals that ship: the starters, the proved deals and the daily schedule."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice, pairwise

from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import PROVED_BASE, played_as
from aces_up.analysis.levels import has_level, is_proved_level, suits_page
from aces_up.analysis.players import Player
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.daily import BASE

from .rates import FIRST_TRIAL
from .twin import play_all

CLASSIC_STARTERS = 100
OTHER_STARTERS = 12

CLASSIC_PROVED = {"easy": 500, "standard": 2500}
OTHER_PROVED = {"easy": 100, "standard": 250}

_Sieve = Mapping[Player, bool]
"""Whether each player must win a deal or lose it, the cheapest to ask first."""
_DAILY: _Sieve = {"greedy": True, "coach": True, "casual": False}
_LEVELS: dict[str, _Sieve] = {
    "easy": {"casual": True, "greedy": True, "coach": True},
    "standard": {"coach": True, "casual": False},
}
_BATCH = 5000


def find_starters(rules: Rules) -> dict[str, list[int]]:
    """The lowest deal numbers of each level. A level that gets none is not offered."""
    wanted = CLASSIC_STARTERS if rules == CLASSIC else OTHER_STARTERS
    levels = ("easy",) if cannot_be_lost(rules) else ("easy", "standard", "hard")
    return {level: list(islice(_deals_of(rules, level), wanted)) for level in levels}


def _deals_of(rules: Rules, level: str) -> Iterator[int]:
    """The deals that have a level, up to where the daily's numbers begin."""
    return (n for n in range(1, BASE) if finish(has_level(rules, numbered_deck(n), level)))


def find_proved(rules: Rules, level: str) -> list[int]:
    """The first deals past `PROVED_BASE` that suit the page in each rule set that shares them."""
    sharing = [
        other
        for other in RULE_SETS.values()
        if played_as(other) == rules and is_proved_level(other, level)
    ]
    found = (
        number
        for number in _sifted(rules, _LEVELS[level], PROVED_BASE + 1)
        if all(finish(suits_page(other, numbered_deck(number), level)) for other in sharing)
    )
    return list(islice(found, (CLASSIC_PROVED if rules == CLASSIC else OTHER_PROVED)[level]))


def daily_deals() -> Iterator[int]:
    """The deals of the schedule, in order: the standard ones that greedy also wins."""
    return _sifted(CLASSIC, _DAILY, BASE + 1)


def decks_of_level(rules: Rules, level: str, scanned: int) -> list[bytes]:
    """Of the first trial deals, those with the level. The twin weeds out most of the others."""
    numbers = range(FIRST_TRIAL, FIRST_TRIAL + scanned)
    decks = map(numbered_deck, _passing(rules, _LEVELS.get(level, {}), numbers))
    return [deck for deck in decks if finish(has_level(rules, deck, level))]


def _sifted(rules: Rules, sieve: _Sieve, start: int) -> Iterator[int]:
    for first in count(start, _BATCH):
        yield from _passing(rules, sieve, range(first, first + _BATCH))


def _passing(rules: Rules, sieve: _Sieve, numbers: range) -> list[int]:
    """The deals that pass the sieve, as the compiled twin plays them."""
    decks = {number: numbered_deck(number) for number in numbers}
    for player, must_win in sieve.items():
        games = zip(decks.items(), play_all(rules, decks.values(), player), strict=True)
        decks = {number: deck for (number, deck), game in games if game.won == must_win}
    return list(decks)


def pack_deals(base: int, deals: Sequence[int]) -> bytes:
    """Rising deal numbers, each as its distance from the one before."""
    return b"".join(struct.pack("<H", after - before) for before, after in pairwise([base, *deals]))
