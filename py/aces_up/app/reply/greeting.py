"""The banner that says that today's deal is ready. It shows between games, until a move."""

from ..modes import mode_of
from ..modes.daily import todays_deal
from ..protocol.view import Ending, Notice
from ..state.session import Session
from ..wording import board


def greets(session: Session) -> bool:
    playthrough = session.playthrough
    between_games = mode_of(playthrough).counts and not playthrough.in_progress
    is_elsewhere = playthrough.id != str(session.moment.today)
    return session.may_greet and between_games and is_elsewhere and session.daily_waits


def greeting(session: Session, end: Ending | None) -> Notice | None:
    """It has no button of its own above an ending that leads on to today's deal."""
    if not greets(session):
        return None
    streak = session.dailies().streak(session.moment.today).current
    actions = [] if end and end["onward"] == todays_deal() else [todays_deal()]
    return {"text": board.deal_is_ready(streak), "actions": actions}
