"""The daily challenge. It is named by its date, and waits beside the player's own game."""

from datetime import date

from ...language import day, tr
from ...player.links import Link
from ...player.ritual import Dailies
from ...player.sitting import Sitting
from ..protocol.view import Button, Notice, opens, sends
from ..state.session import Session
from ..wording import board, endings
from ._base import Counted, back_to_game, review, share, todays_deal, way_back


class Daily(Counted):
    def title(self, sitting: Sitting) -> str:
        return tr("Daily, {date}", date=day(date.fromisoformat(sitting.id), "day and month"))

    def kind(self, sitting: Sitting) -> str:
        return board.deal_title(sitting.game.deal.number)

    def is_picked(self, sitting: Sitting) -> bool:
        return True

    def link(self, sitting: Sitting) -> Link:
        return Link(date.fromisoformat(sitting.id), sitting.game.rules)

    def banner(self, session: Session) -> Notice | None:
        return way_back(tr("Your other game is kept.")) if session.games.own.in_progress else None

    def facts(self, session: Session) -> list[str]:
        dailies = Dailies(session.records.history.results.values())
        return endings.daily_facts(
            dailies, date.fromisoformat(session.sitting.id), session.moment.today
        )

    def steps(self, session: Session) -> list[Button]:
        """A win leads on to today's deal if that waits, and else to the day's puzzles."""
        if session.game.status != "won":
            return super().steps(session)
        puzzles = sends(tr("The day’s puzzles"), {"type": "puzzle", "date": session.sitting.id})
        first = [todays_deal(), share(), puzzles] if session.daily_waits else [share(), puzzles]
        return [*first, review(), opens(tr("Calendar"), "daily"), self.onward(session)]

    def onward(self, session: Session) -> Button:
        return back_to_game() if session.games.own.in_progress else super().onward(session)


MODE = Daily()
