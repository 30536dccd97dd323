"""The solver's help, which sees the stock and says so. It is imported on first use."""

from ...analysis.work import Work
from ...language import tr
from ...player.game import Game
from ..modes import line, mode_of
from ..protocol.messages import Plain, Rescue
from ..protocol.view import OutlookState, note
from ..reply.ending import show_line
from ..state.jobs import Job
from ..state.session import Session
from ..wording import board, speech
from .recording import mark_unwinnable
from .showing import describe, show_guest, tell_of_search

_ANSWERS: dict[bool | None, OutlookState] = {True: "yes", False: "no", None: "undecided"}


def show_stock(session: Session, _: Plain) -> None:
    playthrough = session.playthrough
    playthrough.show_stock()
    session.tell(note("info", tr("The stock is face up. A win will be marked as such.")))
    if stock := mode_of(playthrough).shown_stock(playthrough):
        session.say(stock["label"])


def outlook(session: Session) -> Work[None]:
    """Answer "Can this still be won?"."""
    from ...analysis.solver import solve

    solution = yield from solve(session.game.position, session.game.stock)
    session.advice.outlook = "shift" if solution.needs_shift else _ANSWERS[solution.winnable]
    session.playthrough.aids.add("solver")
    if solution.winnable is False and not session.game.cursor:
        mark_unwinnable(session, session.playthrough.id)
    session.say(speech.closed(board.outlook_question()))
    session.say(speech.closed(board.outlook(session.advice.outlook)))
    session.out.due = True


def rescue(session: Session, message: Rescue) -> None:
    """Go back from a loss to the last position that could be won, or show how that is won."""
    status, mode = session.game.status, mode_of(session.playthrough)
    looks_on = status == "playing" and message["line"] and mode.advised
    if (status == "lost" and mode.reviewed) or looks_on:
        tell_of_search(session, tr("The solver is looking at the stock…"))
        session.jobs.start(Job.RESCUE, _rescue(session, message["line"]))


def _rescue(session: Session, as_a_line: bool) -> Work[None]:
    from ...analysis.hindsight import last_chance

    playthrough, game = session.playthrough, session.game
    chance = yield from last_chance(game.rules, game.deal.deck, game.played)
    playthrough.aids.add("solver")
    session.note, session.out.due = None, True
    if chance.index is None and chance.certain:
        mark_unwinnable(session, playthrough.id)
        session.tell(
            note("info", tr("The solver saw the stock: no play could have won this deal."))
        )
    elif chance.index is None:
        text = tr("The solver saw the stock and found no win, but could not rule one out.")
        session.tell(note("info", text))
    elif as_a_line:
        # Saving brings only the shown game's result up to date, and this game is about to leave.
        if result := session.records.of(playthrough):
            session.records.keep(playthrough.with_help(result))
        won = Game(game.rules, game.deal, [*game.moves[: chance.index], *chance.solution.moves])
        show_guest(session, line.NAME, won, chance.index)
    else:
        text = board.went_back(game.cursor - chance.index, chance.solution.needs_shift)
        playthrough.rewind(chance.index)
        if playthrough.face_up_from is not None:  # Hints then see all that the solver saw.
            text = tr("This is the last position that can be won.")
        session.tell(note("info", text, show_line()))
        describe(session)
