"""Putting a game on the board, and telling how it stands."""

from ...language import tr
from ...player.game import Game
from ...player.playthrough import Playthrough
from ..modes import mode_of
from ..protocol.messages import Follow, New
from ..protocol.view import note, sends
from ..state.session import Session
from ..wording import speech

_SPARE_GUESTS = 3
"""How many games that do not count are kept for other tabs, which may have been closed."""


def put_on_board(session: Session, playthrough: Playthrough) -> None:
    """Make this the game that is shown, and close those that nobody can want any more."""
    games, left, mode = session.games, session.playthrough, mode_of(playthrough)
    # Before a page's first reply, the game that it leaves is one that another tab may be showing.
    is_elsewhere = session.advice.key is None
    if mode_of(left).counts:
        games.home_id = left.id
    elif not is_elsewhere or mode_of(left).is_over(left):
        games.close(left)
    guests = [other for other in games if not mode_of(other).counts]
    for other in guests[:-_SPARE_GUESTS]:
        games.close(other)
    for other in games:
        is_wanted = other.is_worth_keeping or (other is left and is_elsewhere)
        if mode.slot(playthrough) == mode_of(other).slot(other) != "" and not is_wanted:
            games.close(other)
    games.show(playthrough)


def show(session: Session, playthrough: Playthrough) -> None:
    put_on_board(session, playthrough)
    session.say(speech.closed(mode_of(playthrough).title(playthrough)))
    if playthrough.game.cursor:
        describe(session)
    else:
        animate(session)


def show_guest(session: Session, mode: str, game: Game, cursor: int) -> None:
    """Show a game that does not count, such as a replay, after this many of its moves."""
    game.seek(cursor)
    show(session, Playthrough(session.moment.new_id(), mode, game))


def animate(session: Session) -> None:
    """Show and speak how the cards reached the present position."""
    session.out.flights = session.game.last_flights
    session.say(speech.flights(session.game.last_flights))
    describe(session)


def describe(session: Session) -> None:
    playthrough, mode = session.playthrough, mode_of(session.playthrough)
    plays_on = playthrough.answer and playthrough.answer.cursor < playthrough.game.cursor
    if plays_on or not mode.is_over(playthrough):
        session.say(speech.table(session.game.position))
        if mode.counts:
            _read_out(session)
    else:
        for line in (*mode.ending(session), *mode.facts(session)):
            session.say(speech.closed(line))


def _read_out(session: Session) -> None:
    """Speak what has come up beside the table: a lesson, a line, a stock that has turned."""
    playthrough, mode = session.playthrough, mode_of(session.playthrough)
    if lesson := mode.lesson(playthrough):
        session.say(lesson["text"])
    if line := mode.note(session):
        session.say(line["text"])
    if playthrough.face_up_from == playthrough.game.cursor and (
        stock := mode.shown_stock(playthrough)
    ):
        session.say(stock["label"])


def offer_take_back(session: Session, text: str) -> None:
    session.tell(note("info", text, sends(tr("Take back"), {"type": "take_back"})))


def tell_of_search(session: Session, text: str) -> None:
    session.tell(note("info", text, sends(tr("Cancel"), {"type": "cancel"})))


def ask_first(session: Session, question: str, label: str, message: New | Follow) -> None:
    """Have the page ask a question, whose yes sends the message again as confirmed."""
    confirmed = message.copy()
    confirmed["confirmed"] = True
    session.out.panel = {"name": "confirm", "text": question, "action": sends(label, confirmed)}
