"""The daily challenge: one deal for each date, the same for everyone. No date's deal may change."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from ..engine.levels import EASY, HARD, STANDARD, TRICKY
from ..engine.numbering import unpack_deals
from .game import Deal

DAILY = "daily"
"""The name of its mode, and its category among results."""

FIRST_DAY = date(2026, 1, 1)
FIRST_WEEK = date(2027, 1, 11)
"""From this Monday on, each day has the level of its place in the week."""
WEEK = (EASY, STANDARD, STANDARD, TRICKY, TRICKY, HARD, HARD)
WEEKS = 1044
"""Twenty years, after which the schedule repeats."""


def daily_deal(day: date) -> Deal:
    """The deal of a date. One from before `FIRST_WEEK` has no level."""
    if day < FIRST_WEEK:
        early = _scheduled("early")
        return Deal.numbered(early[(day - FIRST_DAY).days % len(early)])
    week, weekday = divmod((day - FIRST_WEEK).days, len(WEEK))
    level = WEEK[weekday]
    index = week % WEEKS * WEEK.count(level) + WEEK[:weekday].count(level)
    return Deal.numbered(_scheduled(level)[index], level)


def schedule_file(name: str) -> Path:
    return Path(__file__).parent / "schedule" / f"{name}.bin"


@cache
def _scheduled(name: str) -> Sequence[int]:
    return unpack_deals(schedule_file(name).read_bytes())
