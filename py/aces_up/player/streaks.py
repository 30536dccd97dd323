"""What the results of dailies add up to: streaks, records and trophies. Nothing here is stored."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from .daily import DAILY
from .results import Result

_WEEK = 7


class Streak(NamedTuple):
    current: int
    best: int


class Dailies:
    """The days whose deal is won."""

    def __init__(self, results: Iterable[Result]) -> None:
        wins = (result for result in results if result.level == DAILY and result.won)
        self._wins = {date.fromisoformat(win.id).toordinal(): win for win in wins}
        self._run_to: dict[int, int] = {}
        for day in sorted(self._wins):
            self._run_to[day] = self._run_to.get(day - 1, 0) + 1

    def streak(self, today: date) -> Streak:
        """Days in a row whose daily is won. Today's being still open does not end the run."""
        runs, now = self._run_to, today.toordinal()
        # Tomorrow's can be won already, by a link from a friend whose day has begun.
        latest = (now in runs and runs.get(now + 1)) or runs.get(now) or runs.get(now - 1, 0)
        return Streak(latest, max(runs.values(), default=0))

    def is_longest_run(self, day: date) -> bool:
        """Whether this day's win ends a run of several days that no other run equals."""
        now = day.toordinal()
        others = (run for other, run in self._run_to.items() if other != now)
        return self._run_to.get(now, 0) > max(1, *others, 0)

    def is_fastest(self, day: date) -> bool:
        """Whether this day's win is clean, and quicker than every other clean one."""
        win = self._wins.get(day.toordinal())
        others = [other.seconds for other in self._wins.values() if other.clean and other != win]
        return bool(win and win.clean and others and win.seconds < min(others))

    def ends_week(self, day: date) -> bool:
        """Whether this day is the seventh of its run, or the fourteenth, and so on."""
        return self._run_to.get(day.toordinal(), 1) % _WEEK == 0

    def makes_week(self, day: date) -> bool:
        """Whether there would be a week's trophy less without this day's win."""
        now = last = day.toordinal()
        while last + 1 in self._run_to:
            last += 1
        before, after = self._run_to.get(now - 1, 0), last - now
        return now in self._run_to and before % _WEEK + after % _WEEK + 1 >= _WEEK

    def has_month(self, day: date) -> bool:
        # `calendar.monthrange` would give this, but adds 42 KB to a first visit.
        first = day.replace(day=1)
        length = 31 if day.month == 12 else (first.replace(month=day.month + 1) - first).days
        return self._run_to.get(day.replace(day=length).toordinal(), 0) >= length

    def trophies(self) -> int:
        """One for every seven days in a row, and one for each full month."""
        days = map(date.fromordinal, self._wins)
        return sum(self.ends_week(day) + (day.day == 1 and self.has_month(day)) for day in days)
