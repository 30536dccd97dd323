"""The five habits, as a count of points that a person can do in their head.

Of the tables that moves can reach before the next deal, deal on the one with the fewest points.
The count is handed a `Position`, so it cannot peek.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from ..engine.cards import is_ace
from ..engine.moves import DEAL, Move
from ..engine.play import advance
from ..engine.position import Position
from ..engine.rules import Rules
from .coach.last_deal import endings, last_targets
from .coach.search import Turn, Value
from .coach.table import HIGHER, Table, is_hopeless, table_of
from .data import played_as
from .work import Work

Habit = Literal["cards", "ace", "stubborn", "way", "last"]
"""Saves and the terminal use these names."""
HABITS: tuple[Habit, ...] = get_args(Habit)
"""In the order in which they are taught."""

CARD_POINTS = 1
ACE_POINTS = 2
STUBBORN_POINTS = 2
WAY_POINTS = 4

CERTAIN_SHARE = 60**40
"""The share of a player who always wins. It is so large that dividing it at each tie is exact."""

TABLE_BUDGET = 500
"""The most tables to count in a turn. Only rules with a cell or runs can reach more."""


class Count(NamedTuple):
    """A table's points under each habit. With no stock, only the cards count."""

    cards: int
    """For each card on the table."""
    ace: int = 0
    """For each ace that lies on another card."""
    stubborn: int = 0
    """For each other card that nothing in the stock can beat."""
    way: int = 0
    """If every column holds an ace or a stubborn card."""
    last: int | None = None
    """With one deal left: how many orders of its cards win. That comes before the points."""

    @property
    def points(self) -> int:
        return self.cards + self.ace + self.stubborn + self.way

    @property
    def value(self) -> Value:
        """The higher, the better."""
        return self.last or 0, -self.points


def count(position: Position) -> Count:
    """The count of the table as it lies."""
    rules, table, unseen = position.rules, table_of(position), position.unseen
    return _points(table, unseen)._replace(last=_orders_won(rules, table, unseen))


def deciding_habit(better: Count, worse: Count) -> Habit | None:
    """The habit on which two tables of a turn differ most. None unless `better` counts better."""
    if better.value <= worse.value:
        return None
    if (better.last or 0) > (worse.last or 0):
        return "last"
    # Of equal leads the first is named, as the one that a player is likeliest to have missed.
    leads: dict[Habit, int] = {
        "way": worse.way - better.way,
        "stubborn": worse.stubborn - better.stubborn,
        "ace": worse.ace - better.ace,
        "cards": worse.cards - better.cards,
    }
    return max(leads, key=leads.__getitem__)


def covering_aces(table: Table) -> list[int]:
    return [card for pile in table for card in pile[1:] if is_ace(card)]


def stubborn_cards(table: Table, unseen: int) -> list[int]:
    return [card for pile in table for card in pile if not (HIGHER[card] & unseen or is_ace(card))]


def free_columns(table: Table, unseen: int) -> list[int]:
    """The columns that hold no ace and no stubborn card, gaps included."""
    columns = enumerate(table[:-1])
    return [index for index, pile in columns if all(HIGHER[card] & unseen for card in pile)]


def _points(table: Table, unseen: int) -> Count:
    cards = CARD_POINTS * sum(map(len, table))
    if not unseen:
        return Count(cards)
    return Count(
        cards,
        ACE_POINTS * len(covering_aces(table)),
        STUBBORN_POINTS * len(stubborn_cards(table, unseen)),
        0 if free_columns(table, unseen) else WAY_POINTS,
    )


@lru_cache(maxsize=256)
def _orders_won(rules: Rules, table: Table, unseen: int) -> int | None:
    rules = played_as(rules)
    if not last_targets(rules, table, unseen):
        return None
    if is_hopeless(rules, table, unseen):
        return 0
    return sum(not left for _, left, _ in endings(rules, table, unseen))


def study(position: Position, known: Collection[Habit] = HABITS) -> Work[Turn]:
    """Search the turn, and count its tables as a player who knows only these habits would."""
    rules, unseen, turn = position.rules, position.unseen, Turn(position)
    terms = [index for index, habit in enumerate(Count._fields[:-1]) if habit in known]

    def value(table: Table) -> Value:
        points = _points(table, unseen)[:-1]
        return 0, -sum(points[term] for term in terms)

    yield from turn.explore(value, TABLE_BUDGET)
    if "last" in known and position.stock_size <= rules.columns and len(turn.values) > 1:
        for table, (_, points) in turn.values.items():
            turn.values[table] = _orders_won(rules, table, unseen) or 0, points
            yield
    return turn


def preferred_moves(position: Position, known: Collection[Habit] = HABITS) -> Work[list[Move]]:
    """Every move that leads towards a table of the best count. None of them shifts a lone card."""
    moves = position.moves_without_shifts()
    if len(moves) < 2:
        return moves
    turn = yield from study(position, known)

    def best_after(move: Move) -> Value:
        if move == DEAL:
            return turn.values[turn.root]
        after = advance(position, move)
        # Spreading the aces after a win makes a table that the search has not met.
        return (0, 0) if after.is_won() else turn.best_value(turn.node(after))

    values = [best_after(move) for move in moves]
    return [move for move, value in zip(moves, values, strict=True) if value == max(values)]


def share_won(start: Position, deck: bytes, known: Collection[Habit] = HABITS) -> Work[int]:
    """How often these habits win from here, of CERTAIN_SHARE, with ties broken evenly."""
    shares: dict[Position, int] = {}

    def share(position: Position) -> Work[int]:
        if position.is_won():
            return CERTAIN_SHARE
        if position not in shares:
            moves, total = (yield from preferred_moves(position, known)), 0
            for move in moves:
                total += yield from share(advance(position, move, deck))
            shares[position] = total // max(len(moves), 1)
            yield
        return shares[position]

    return share(start)


def line_after(position: Position, move: Move) -> Work[tuple[Move, ...]]:
    """The move, and the shortest way on to the best count. It ends with the deal or the game."""
    if move == DEAL:
        return (DEAL,)
    after = advance(position, move)
    turn = yield from study(after)
    return (move, *turn.plan(after, turn.best_path(turn.root)))
