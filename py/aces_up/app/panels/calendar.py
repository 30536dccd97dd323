"""The daily challenge's calendar."""

from datetime import date

from ...player.fields import Fields, Json
from ...player.links import parse_date
from ...player.results import LOST, Result
from ...player.saves import RESULT_PREFIX
from ...player.statistics import daily_streak
from ..session import Session
from ..vault import history_of
from ..wording import records
from ..wording.common import day_name, month_name

_DAILY_KEYS = tuple(f"{RESULT_PREFIX}{digit}" for digit in range(10))


def show(session: Session, message: Fields) -> None:
    results = history_of(message, session.out, _DAILY_KEYS).results
    today = session.moment.today
    first = (parse_date(message.text("month")) if message.has("month") else today).replace(day=1)
    before, after = _month_after(first, -1), _month_after(first, 1)

    def cell(day: date) -> Json:
        state = _state(session, day, results.get(day.isoformat()))
        label = f"{day_name(day)}: {records.DAY_STATES[state]}"
        return {"date": day.isoformat(), "day": day.day, "state": state, "label": label}

    session.out.panel = {
        "name": "calendar",
        "title": month_name(first),
        "today": cell(today),
        "blanks": first.weekday(),
        "days": [cell(first.replace(day=day + 1)) for day in range((after - first).days)],
        "previous": before.isoformat(),
        "next": after.isoformat() if after <= today else None,
        "tiles": records.daily_tiles(daily_streak(results.values(), today)),
    }


def _month_after(first: date, months: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _state(session: Session, day: date, result: Result | None) -> str:
    sitting = session.table.find(day.isoformat())
    if day > session.moment.today:
        return "future"
    if result and result.won:
        return "clean" if result.clean else "won"
    if sitting and sitting.in_progress:
        return "started"
    return LOST if result else "open"
