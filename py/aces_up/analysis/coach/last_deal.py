"""The last deal, worked out exactly: every order of its cards, each played to its best end."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from typing import NamedTuple

from ...engine.cards import cards_in
from ...engine.rules import Rules
from ..work import Work
from .network import CERTAIN, POINT
from .table import Table, canonical, cards_left, settle, successors


class ExactValue(NamedTuple):
    chance: int
    left: int
    """Cards other than aces expected to be left, in POINTs."""
    cost: int
    """Tables visited."""


ENDING_BUDGET = 150
"""Tables visited for one order of the cards."""

_TABLES_PER_SLICE = 60


def last_targets(rules: Rules, table: Table, unseen: int) -> Sequence[int]:
    """The columns that the next deal lands on if it is the last, else none."""
    targets: Sequence[int] = range(rules.columns)
    if rules.deal_fills_gaps_only:
        targets = [index for index in targets if not table[index]] or targets
    size = unseen.bit_count()
    return targets[:size] if size <= len(targets) else ()


def exact_value(rules: Rules, table: Table, unseen: int, budget: int) -> Work[ExactValue | None]:
    """What the last deal will bring to this table, or None if that is over the budget."""
    orders = wins = total_left = cost = yielded_at = 0
    for _, left, visited in endings(rules, table, unseen):
        orders += 1
        wins += not left
        total_left += left
        cost += visited
        if cost > budget or (left and visited > ENDING_BUDGET):
            return None
        if cost > yielded_at + _TABLES_PER_SLICE:
            yielded_at = cost
            yield
    return ExactValue(wins * CERTAIN // orders, total_left * POINT // orders, cost)


def endings(rules: Rules, table: Table, unseen: int) -> Iterator[tuple[bytes, int, int]]:
    """Each order of the last deal, the fewest cards that it leaves, and the tables visited."""
    targets = last_targets(rules, table, unseen)
    for order in map(bytes, permutations(cards_in(unseen))):
        piles = list(table)
        for place, target in enumerate(targets):
            piles[target] += order[place : place + 1]
        yield order, *best_ending(rules, canonical(settle(piles), 0))


@lru_cache(maxsize=1024)
def best_ending(rules: Rules, start: Table) -> tuple[int, int]:
    """With no stock: the fewest cards that can be left, and how many tables were visited."""
    fewest = cards_left(start)
    seen, waiting = {start}, [(fewest, start)]
    while waiting and fewest and len(seen) <= ENDING_BUDGET:
        for _, after in successors(rules, heappop(waiting)[1], 0):
            table = canonical(after, 0)
            if table not in seen:
                seen.add(table)
                left = cards_left(table)
                fewest = min(fewest, left)
                heappush(waiting, (left, table))
    return fewest, len(seen)
