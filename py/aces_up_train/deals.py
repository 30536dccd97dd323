"""Find the deals that ship: each level's starters, and the daily's."""

from collections.abc import Iterator
from itertools import count, islice

from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import is_quick_to_prove, played_as, starters
from aces_up.analysis.players import Player
from aces_up.analysis.promises import has_level
from aces_up.analysis.work import finish
from aces_up.engine.levels import EASY, HARD, STANDARD, TRICKY
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.daily import WEEK, WEEKS

from .twin import deals_won, sift

FIRST_DAILY = 1_000_000
FIRST_PROVED = 20_000_001

_CLASSIC_STARTERS = {EASY: 500, STANDARD: 2000, TRICKY: 500, HARD: 500}
_PROVED_STARTERS = {EASY: 100, STANDARD: 250}
_FREE_STARTERS = 100
_OTHER_STARTERS = 12

_SIEVES: dict[str, tuple[Player, ...]] = {EASY: ("casual", "greedy"), STANDARD: ("coach",)}
"""Under the other rule sets, players who must win a deal."""
_BATCH = 5000


def levels_of(rules: Rules) -> tuple[str, ...]:
    """The levels that the rule set is to offer, beside Random."""
    if rules.is_like_classic:
        return tuple(_CLASSIC_STARTERS)
    return (EASY,) if cannot_be_lost(rules) else (EASY, STANDARD, HARD)


def find_starters(rules: Rules, level: str) -> list[int]:
    """The deals that ship for a level. Tricky's are Standard too, so they begin after those."""
    if rules.is_like_classic:
        start = starters(rules, STANDARD)[-1] + 1 if level == TRICKY else FIRST_PROVED
        return list(islice(classic_deals(level, start), _CLASSIC_STARTERS[level]))
    if level == HARD or not is_quick_to_prove(rules):
        wanted = _FREE_STARTERS if played_as(rules) == CLASSIC else _OTHER_STARTERS
        return list(islice(_having(rules, level, count(1)), wanted))
    sifted = (number for batch in _batches(FIRST_PROVED) for number in _won(rules, level, batch))
    return list(islice(_having(rules, level, sifted), _PROVED_STARTERS[level]))


def find_dailies(level: str) -> list[int]:
    """The schedule's deals of one level. So that the week rises, no Standard one is Tricky."""
    deals = classic_deals(level, FIRST_DAILY)
    if level == STANDARD:
        deals = (n for n in deals if not finish(has_level(CLASSIC, numbered_deck(n), TRICKY)))
    return list(islice(deals, WEEKS * WEEK.count(level)))


def classic_deals(level: str, start: int) -> Iterator[int]:
    """Deals that have the level under `manual`, and so under `classic` too."""
    sifted = (number for batch in _batches(start) for number in sift(level, batch))
    return _having(RULE_SETS["manual"], level, sifted)


def _having(rules: Rules, level: str, numbers: Iterator[int]) -> Iterator[int]:
    return (number for number in numbers if finish(has_level(rules, numbered_deck(number), level)))


def _batches(start: int) -> Iterator[range]:
    return (range(first, first + _BATCH) for first in count(start, _BATCH))


def _won(rules: Rules, level: str, numbers: range) -> Iterator[int]:
    outcomes = [deals_won(played_as(rules), numbers, player) for player in _SIEVES[level]]
    return (number for number, *won in zip(numbers, *outcomes, strict=True) if all(won))
