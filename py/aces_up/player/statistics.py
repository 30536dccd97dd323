"""Figures that are derived from results, afresh each time. Nothing here is stored."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ..engine.cards import WINNING_SCORE
from .practice import Mistake
from .results import ABANDONED, Result
from .streaks import Streak

SCORE_BANDS = (0, 20, 24, 28, 32, 36, 40, 44, WINNING_SCORE)
"""The lowest score of each bar in the histogram."""
_FEWEST_FOR_A_TREND, _LATEST = 5, 20

Habit = TypeVar("Habit", bound=str)


class Summary(NamedTuple):
    played: int
    won: int
    clean: int
    abandoned: int
    streak: Streak
    best_clean_seconds: int | None
    mean_score: float | None
    histogram: list[int]


def summarise(results: Sequence[Result]) -> Summary:
    """Sum up counted results that are given oldest first."""
    wins = [result for result in results if result.won]
    scores = [result.score for result in results]
    bands = zip(SCORE_BANDS, (*SCORE_BANDS[1:], WINNING_SCORE + 1), strict=True)
    return Summary(
        played=len(results),
        won=len(wins),
        clean=sum(win.clean for win in wins),
        abandoned=sum(result.outcome == ABANDONED for result in results),
        streak=_win_streak(results),
        best_clean_seconds=min((win.seconds for win in wins if win.clean), default=None),
        mean_score=sum(scores) / len(scores) if scores else None,
        histogram=[sum(map(scores.count, range(low, high))) for low, high in bands],
    )


def _win_streak(results: Iterable[Result]) -> Streak:
    current = best = 0
    for result in results:
        current = current + 1 if result.won else 0
        best = max(best, current)
    return Streak(current, best)


class Trend(NamedTuple, Generic[Habit]):
    """A habit, and in how many of the latest games it was broken."""

    habit: Habit
    games: int
    now: int
    before: int | None
    """The same for as many games before those, once there are enough."""


def most_broken_habit(
    results: Sequence[Result],
    mistakes: Sequence[Mistake],
    habit_of: Callable[[Mistake], Habit | None],
) -> Trend[Habit] | None:
    """Of counted results that are given oldest first. None if the latest broke no habit.

    `habit_of` may be slow, so it is asked only about the games that are compared.
    """
    made: dict[str, list[Mistake]] = {}
    for mistake in mistakes:
        made.setdefault(mistake.game, []).append(mistake)
    # Games from before mistakes were kept would pass for faultless.
    began = next((index for index, game in enumerate(results) if game.id in made), len(results))
    games = [made.get(result.id, []) for result in results[began:]]
    compares = len(games) >= 2 * _FEWEST_FOR_A_TREND
    size = min(len(games) // 2, _LATEST) if compares else len(games)
    now, before = (
        Counter(habit for game in stretch for habit in set(map(habit_of, game)) if habit)
        for stretch in (games[-size:], games[-2 * size : -size])
    )
    if not now:
        return None
    habit = max(sorted(now), key=now.__getitem__)
    return Trend(habit, size, now[habit], before[habit] if compares else None)
