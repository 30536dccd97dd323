"""A habit as the reason why one table of a turn is better than another, with the cards to name.

A habit is given only under rules where the `reasons` benchmark has found it right as advice.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..engine.cards import is_ace
from ..engine.position import Position
from ..engine.rules import CLASSIC, Rules
from .coach.table import table_of
from .habits import HABITS, Count, Habit, count, covering_aces, deciding_habit, stubborn_cards

FIGURES = Path(__file__).parent / "data" / "reasons.json"
"""By rule set and case: how often the benchmark found it right, and how often wrong."""
CLOSE_CALL = "way over ace"
"""A case of `way` that is measured apart: the better table leaves an ace on a card, so as to keep
a stubborn card out of the last free column."""
CASES = (*HABITS, CLOSE_CALL)
LEAST_PERCENT_RIGHT = 85
FEWEST_CASES = 30


class HabitReason(NamedTuple):
    """Two tables, each as it lies just before the deal, and the habit on which they differ most."""

    habit: Habit
    better: Position
    worse: Position
    better_count: Count
    worse_count: Count

    @property
    def case(self) -> str:
        leaves_ace = self.habit == "way" and self.better_count.ace > self.worse_count.ace
        is_close = leaves_ace and not all(map(is_ace, blockers(self.worse)))
        return CLOSE_CALL if is_close else self.habit

    @property
    def merit(self) -> Habit | None:
        """The habit in which the worse table is furthest ahead, if it is ahead in any."""
        leads = zip(HABITS, self.better_count[:-1], self.worse_count[:-1], strict=False)
        lead, habit = max((ours - theirs, habit) for habit, ours, theirs in leads)
        return habit if lead > 0 else None


@cache
def reliable_cases(rules: Rules) -> frozenset[str]:
    """The cases that may be given as a reason on any deal under these rules."""
    figures = json.loads(FIGURES.read_bytes())
    found = figures.get((CLASSIC if rules.is_like_classic else rules).name)
    return frozenset(case for case in CASES if found and _is_reliable(*found[case]))


def _is_reliable(right: int, wrong: int) -> bool:
    return right + wrong >= FEWEST_CASES and 100 * right >= LEAST_PERCENT_RIGHT * (right + wrong)


def by_the_count(better: Position, worse: Position) -> HabitReason | None:
    """Why the count prefers `better`, if it does, whether or not that is good advice."""
    ours, theirs = count(better), count(worse)
    if (ours.last is None) != (theirs.last is None):
        return None  # Where a deal fills only the gaps, it may be the last for one table alone.
    habit = deciding_habit(ours, theirs)
    return HabitReason(habit, better, worse, ours, theirs) if habit else None


def habit_reason(better: Position, worse: Position, *, by_habits: bool) -> HabitReason | None:
    """Why the count prefers `better`, if it does and that is good advice.

    It always is with no stock, and on a deal that is played `by_habits`, since they are proved to
    agree with the coach there.
    """
    found = by_the_count(better, worse)
    if not found or by_habits or not better.unseen:
        return found
    return found if {found.habit, found.case} <= reliable_cases(better.rules) else None


def blockers(position: Position) -> list[int]:
    """From each column that holds an ace or a stubborn card, one such card: an ace if it can."""
    stubborn = stubborn_cards(table_of(position), position.unseen)
    held = (
        [*filter(is_ace, pile), *filter(stubborn.__contains__, pile)] for pile in position.columns
    )
    return [cards[0] for cards in held if cards]


def counted_cards(position: Position, habit: Habit) -> list[int]:
    """The cards that cost this table points under a habit. Only `way` and `last` name none."""
    table = table_of(position)
    if habit == "cards":
        return list(b"".join(table))
    if habit == "ace":
        return covering_aces(table)
    return stubborn_cards(table, position.unseen) if habit == "stubborn" else []


def extra_cards(position: Position, other: Position, habit: Habit) -> list[int]:
    """The cards that cost points under a habit on the first table, and not on the other."""
    shared = counted_cards(other, habit)
    return [card for card in counted_cards(position, habit) if card not in shared]
