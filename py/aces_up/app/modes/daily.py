"""The daily challenge. It is named by its date."""

from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, ClassVar

from ...analysis.work import finish
from ...engine.errors import AcesUpError
from ...engine.rules import Rules
from ...language import day, msgid, tr
from ...player.daily import DAILY, daily_deal
from ...player.game import Deal
from ...player.links import Link, parse_date
from ...player.playthrough import Playthrough
from ...player.results import Result
from ...player.saves import DAILY_KEYS
from ..protocol.view import Button, opens, sends
from ..state.session import Session
from ..wording import board, choices, endings, sharing
from ._base import review, share
from ._counted import Series

if TYPE_CHECKING:
    from ...analysis.review import Step
    from ..protocol.panels import Shareable

_FIRST_MIDNIGHT = timedelta(hours=14)
"""How far ahead of UTC the earliest time zone is."""


def todays_deal() -> Button:
    return sends(tr("Play today’s deal"), {"type": "daily"})


class Daily(Series):
    categories: ClassVar = {DAILY: msgid("Daily")}

    def owns(self, identity: str) -> bool:
        with suppress(ValueError):
            return str(date.fromisoformat(identity)) == identity
        return False

    def identity(self, name: str) -> str:
        return str(parse_date(name))

    def deal(self, session: Session, identity: str) -> Deal:
        """A day opens once it has begun anywhere on Earth. One that was begun keeps its cards."""
        when, moment = date.fromisoformat(identity), session.moment
        anywhere = date(1970, 1, 1) + (timedelta(milliseconds=moment.now) + _FIRST_MIDNIGHT)
        if begun := session.games.find(identity):
            return begun.game.deal
        if result := session.records.history.results.get(identity):
            return result.cards()
        if when > max(moment.today, anywhere):
            raise AcesUpError(tr("the daily for {date} opens on that day", date=day(when)))
        return daily_deal(when)

    def objection_to(self, rules: Rules) -> str | None:
        """Its promise holds where only the manner of discarding differs from classic."""
        if rules.is_like_classic:
            return None
        return tr("The daily counts under Classic and Manual rules only.")

    def needs(self, playthrough: Playthrough) -> list[str]:
        """Its ending and its shared result tell of the streak."""
        return list(DAILY_KEYS) if playthrough.game.nears_end else []

    def title(self, playthrough: Playthrough) -> str:
        when, level = date.fromisoformat(playthrough.id), playthrough.game.deal.level
        title = tr("Daily, {date}", date=day(when, "day and month"))
        return board.beside(title, choices.level(level) if level else "")

    def kind(self, playthrough: Playthrough) -> str:
        deal = playthrough.game.deal
        return "" if deal.level else board.deal_title(deal.number)

    def link(self, playthrough: Playthrough) -> Link:
        """A game that an older release began may have other cards than its date has now."""
        game = playthrough.game
        if game.deal == daily_deal(date.fromisoformat(playthrough.id)):
            return super().link(playthrough)
        return Link(game.deal, game.rules)

    def listed_as(self, result: Result) -> str:
        return day(date.fromisoformat(result.id), "short day")

    def shared(self, session: Session, result: Result) -> "Shareable | None":
        streak = session.dailies().streak(session.moment.today).current
        text = sharing.daily(result, _grades(result), streak)
        return {"label": tr("Your daily result"), "line": sharing.key(), "text": text, "url": ""}

    def facts(self, session: Session) -> list[str]:
        when = date.fromisoformat(session.playthrough.id)
        return endings.daily_facts(session.dailies(), when, session.moment.today)

    def steps(self, session: Session) -> list[Button]:
        """A win leads on to today's deal if that waits, and else to the day's puzzles."""
        if session.game.status != "won":
            return super().steps(session)
        puzzles = sends(tr("The day’s puzzles"), {"type": "puzzle", "date": session.playthrough.id})
        first = [todays_deal(), share(), puzzles] if session.daily_waits else [share(), puzzles]
        return [*first, review(), opens(tr("Calendar"), "daily"), self.onward(session)]


def _grades(result: Result) -> list[str]:
    """The grade of each decision with something at stake. Empty if the moves cannot be read."""
    from ...analysis.report import grade_game

    steps: list[Step] = []
    try:
        game = result.game()
        face_up_from = Playthrough.from_result(result, game).face_up_from
        finish(grade_game(game.rules, game.deal.deck, game.moves, steps, face_up_from))
    except AcesUpError:
        return []
    return [step.decision.grade for step in steps if step.decision and not step.decision.routine]


MODE = Daily()
