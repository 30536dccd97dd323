"""How the coach values the tables of a turn: by the network, or exactly before the last deal.

Here a `Value` is the chance of a win, and minus the cards expected to be left, in POINTs.
"""

from functools import lru_cache, partial

from ...engine.position import Position
from ...engine.rules import Rules
from ..data import played_as
from ..work import Work
from .last_deal import exact_value, last_targets
from .network import CERTAIN, POINT, network
from .search import Turn, Value
from .table import ACE_MASK, Table, cannot_be_lost, cards_left, is_hopeless

LAST_DEAL_BUDGET = 700
"""Tables visited in a turn to work out the last deal."""
ESTIMATE_COST = 6
"""How much of that budget is used up by each table that the network has valued."""


def study(position: Position) -> Work[Turn]:
    """Search the turn and value its tables."""
    rules, unseen = played_as(position.rules), position.unseen
    turn = Turn(position)
    if not unseen or cannot_be_lost(rules):
        yield from turn.explore(_counted)
        return turn
    yield from turn.explore(partial(_estimated, rules, unseen))
    if position.stock_size <= rules.columns:
        yield from _work_out_last_deal(turn, rules, unseen)
    return turn


def value_of_dealing(rules: Rules, table: Table, unseen: int) -> Work[Value]:
    """The value of one table, which may show beaten cards."""
    rules = played_as(rules)
    if cannot_be_lost(rules):
        return _counted(table)
    if last_targets(rules, table, unseen):
        exact = yield from exact_value(rules, table, unseen, LAST_DEAL_BUDGET)
        if exact:
            return exact.chance, -exact.left
    return _estimated(rules, unseen, table)


def _counted(table: Table) -> Value:
    left = cards_left(table)
    return 0 if left else CERTAIN, -left * POINT


@lru_cache(maxsize=1024)
def _estimated(rules: Rules, unseen: int, table: Table) -> Value:
    chance, left = network(rules.name).evaluate(table, unseen)
    if is_hopeless(rules, table, unseen):
        chance = 0
    # Every game that is not won leaves a card, and none leaves more than are in play.
    fewest = (CERTAIN - chance) * POINT // CERTAIN
    most = (cards_left(table) + (unseen & ~ACE_MASK).bit_count()) * POINT
    return chance, -min(max(left, fewest), most)


def _work_out_last_deal(turn: Turn, rules: Rules, unseen: int) -> Work[None]:
    """Replace estimates with exact values, the most promising first."""
    values, budget = turn.values, LAST_DEAL_BUDGET - ESTIMATE_COST * len(turn.values)
    tables = [table for table in values if last_targets(rules, table, unseen)]
    tables.sort(key=lambda table: (values[table], table), reverse=True)
    for done, table in enumerate(tables):
        exact = yield from exact_value(rules, table, unseen, budget)
        if exact is None:
            turn.complete = False
            if done:
                # Rank the tables that were only estimated below the best one that was worked out.
                chance, score = max(values[known] for known in tables[:done])
                values.update(
                    {rest: min(values[rest], (chance, score - 1)) for rest in tables[done:]}
                )
            return
        values[table] = exact.chance, -exact.left
        budget -= exact.cost
        yield
