"""Figures that are derived from results, afresh each time. Nothing here is stored."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.cards import WINNING_SCORE
from .practice import Mistake
from .results import ABANDONED, Result
from .streaks import Streak

SCORE_BANDS = (0, 20, 24, 28, 32, 36, 40, 44, WINNING_SCORE)
"""The lowest score of each bar in the histogram."""
_FEWEST_FOR_A_TREND, _LATEST = 5, 20


class Summary(NamedTuple):
    played: int
    won: int
    clean: int
    abandoned: int
    attempts: int
    streak: Streak
    best_clean_seconds: int | None
    best_seconds: int | None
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
        attempts=sum(result.attempts for result in results),
        streak=_win_streak(results),
        best_clean_seconds=min((win.seconds for win in wins if win.clean), default=None),
        best_seconds=min((win.seconds for win in wins), default=None),
        mean_score=sum(scores) / len(scores) if scores else None,
        histogram=[sum(map(scores.count, range(low, high))) for low, high in bands],
    )


def _win_streak(results: Iterable[Result]) -> Streak:
    current = best = 0
    for result in results:
        current = current + 1 if result.won else 0
        best = max(best, current)
    return Streak(current, best)


class Habit(NamedTuple):
    """A kind of mistake, and how many of the latest games had it."""

    kind: str
    games: int
    now: int
    before: int | None
    """The same for as many games before those, once there are enough."""


def commonest_fault(results: Sequence[Result], mistakes: Sequence[Mistake]) -> Habit | None:
    """Of counted results that are given oldest first. None if the latest have no mistake."""
    kinds: dict[str, set[str]] = {}
    for mistake in mistakes:
        kinds.setdefault(mistake.game, set()).add(mistake.kind)
    # Games from before mistakes were kept would pass for faultless.
    began = next((index for index, game in enumerate(results) if game.id in kinds), len(results))
    games = [kinds.get(result.id, set()) for result in results[began:]]
    compares = len(games) >= 2 * _FEWEST_FOR_A_TREND
    size = min(len(games) // 2, _LATEST) if compares else len(games)
    now, before = (
        Counter(kind for game in stretch for kind in game)
        for stretch in (games[-size:], games[-2 * size : -size])
    )
    if not now:
        return None
    kind = max(sorted(now), key=now.__getitem__)
    return Habit(kind, size, now[kind], before[kind] if compares else None)
