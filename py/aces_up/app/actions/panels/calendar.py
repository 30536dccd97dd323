"""The daily challenge's calendar."""

from datetime import date

from ....language import day, tr
from ....player.links import parse_date
from ....player.results import RESUMED
from ...protocol.messages import Dated
from ...protocol.panels import Day, DayState
from ...state.session import Session
from ...wording import statistics as words
from . import puzzles


def show(session: Session, message: Dated) -> None:
    today = session.moment.today
    first = (parse_date(message["date"]) if "date" in message else today).replace(day=1)
    after, dailies = _month_after(first, 1), session.dailies()

    def cell(when: date) -> Day:
        state = _state(session, when)
        trophy = dailies.ends_week(when)
        return {
            "date": str(when),
            "day": when.day,
            "state": state,
            "trophy": trophy,
            "label": words.day_label(when, state, trophy=trophy),
        }

    session.out.panel = {
        "name": "calendar",
        "title": day(first, "month"),
        "today": cell(today),
        "blanks": first.weekday(),
        "days": [cell(first.replace(day=number + 1)) for number in range((after - first).days)],
        "previous": str(_month_after(first, -1)) if first > date.min else None,
        "next": str(after) if _state(session, after) != "future" else None,
        "trophy": tr("A full month") if dailies.has_month(first) else None,
        "tiles": words.daily_tiles(dailies, today),
        "mistakes": puzzles.mistakes_due(session),
    }


def _month_after(first: date, months: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _state(session: Session, when: date) -> DayState:
    playthrough = session.games.find(str(when))
    result = session.records.history.results.get(str(when))
    if result and result.won:
        return "clean" if result.clean else "won"
    if playthrough and playthrough.in_progress:
        return "started"
    if result and result.outcome != RESUMED:
        return "lost"
    return "future" if when > session.moment.today and not playthrough else "open"
