"""Putting a game on the board, and telling how it stands."""

from ...language import tr
from ...player.game import Game
from ...player.sitting import Sitting
from ..modes import mode_of
from ..protocol.messages import Follow, New
from ..protocol.view import note, sends
from ..state.session import Session
from ..wording import speech

_SPARE_GUESTS = 3
"""How many games that do not count are kept for other tabs, which may have been closed."""


def put_on_board(session: Session, sitting: Sitting) -> None:
    """Make this the game that is shown, and close those that nobody can want any more."""
    games, left, mode = session.games, session.sitting, mode_of(sitting)
    if mode_of(left).counts:
        games.home_id = left.id
    else:
        games.close(left)
    guests = [other for other in games if not mode_of(other).counts]
    for other in guests[:-_SPARE_GUESTS]:
        games.close(other)
    for other in games:
        if mode.slot(sitting) == mode_of(other).slot(other) != "" and not other.is_worth_keeping:
            games.close(other)
    games.show(sitting)


def show(session: Session, sitting: Sitting) -> None:
    put_on_board(session, sitting)
    session.say(speech.closed(mode_of(sitting).title(sitting)))
    if sitting.game.cursor:
        describe(session)
    else:
        animate(session)


def show_guest(session: Session, mode: str, game: Game, cursor: int) -> None:
    game.seek(cursor)
    show(session, Sitting(session.moment.new_id(), mode, game))


def animate(session: Session) -> None:
    """Show and speak how the cards reached the present position."""
    session.out.flights = session.game.last_flights
    session.say(speech.flights(session.game.last_flights))
    describe(session)


def describe(session: Session) -> None:
    sitting, mode = session.sitting, mode_of(session.sitting)
    plays_on = sitting.answer and sitting.answer.cursor < sitting.game.cursor
    if plays_on or not mode.is_over(sitting):
        session.say(speech.table(session.game.position))
    else:
        for line in (*mode.ending(session), *mode.facts(session)):
            session.say(speech.closed(line))


def offer_take_back(session: Session, text: str) -> None:
    session.tell(note("info", text, sends(tr("Take back"), {"type": "take_back"})))


def tell_of_search(session: Session, text: str) -> None:
    session.tell(note("info", text, sends(tr("Cancel"), {"type": "cancel"})))


def ask_first(session: Session, question: str, label: str, message: New | Follow) -> None:
    """Have the page ask a question, whose yes sends the message again as confirmed."""
    confirmed = message.copy()
    confirmed["confirmed"] = True
    session.out.panel = {"name": "confirm", "text": question, "action": sends(label, confirmed)}
