"""Help during play: the coach's hints, Watch and gap tip, and the solver's answers.

The coach and the solver are imported on first use, so that they do not slow the start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ..analysis.work import Work
from ..engine.errors import IllegalMoveError
from ..engine.moves import DEAL
from ..engine.numbering import numbered_deck
from ..player.fields import Fields
from ..player.game import Game
from ..player.sitting import SOLVER_LINE
from .outbox import Note, sends
from .playing import describe, make_move
from .session import Advice, Session
from .visiting import show_guest
from .wording import board

if TYPE_CHECKING:
    from ..analysis.coach import Option


def warm_up(session: Session) -> Work[None]:
    """Load the coach while nothing waits for it, so that the first hint is as quick as any."""
    for module in ("analysis.coach", "analysis.players", "app.wording.coach"):
        import_module(f"aces_up.{module}")
        yield
    from ..analysis.players import autoplay

    yield from autoplay(session.game.rules, numbered_deck(1))


def _ask_coach(session: Session) -> "Option":
    from ..analysis.coach import advise

    option = advise(session.game.position)
    if option is None:
        raise IllegalMoveError(board.NO_HINT)
    if session.sitting.scripted:
        raise IllegalMoveError(board.FOLLOW_THE_LINE)
    session.sitting.aids.add("hint")
    return option


def hint(session: Session, _: Fields) -> None:
    from .wording.coach import instruction, reason

    option, position = _ask_coach(session), session.game.position
    session.advice.hint, session.advice.chosen = option.move, None
    text = board.hint(instruction(position, option.move), reason(position, option))
    session.tell(Note("hint", text, (sends(board.WATCH, "watch"),)))


def watch(session: Session, _: Fields) -> None:
    make_move(session, _ask_coach(session).move)
    session.watching = session.game.status == "playing"


def watch_step(session: Session, message: Fields) -> None:
    """The page sends this whenever the cards have landed, for as long as Watch is on."""
    if session.watching:
        session.watching = False
        watch(session, message)


def follow_position(session: Session) -> None:
    """Once the position has changed, drop the advice on the old one and start on the new."""
    sitting, settings = session.sitting, session.settings
    position = sitting.game.position
    key = (sitting.id, position, settings.tips, settings.outlook)
    if key == session.advice.key:
        return
    session.advice = Advice(key)
    session.stop_job("tip")
    session.stop_job("outlook")
    if sitting.scripted or sitting.game.status != "playing":
        return
    fills = (move for move in position.legal_moves() if move.target >= 0)
    if settings.tips and position.unseen and any(position.uncovers(m) is not None for m in fills):
        session.start_job("tip", _tip(session))
    if settings.outlook:
        session.advice.outlook = "thinking"
        session.start_job("outlook", _outlook(session))


def _tip(session: Session) -> Work[None]:
    """The tip says to look before dealing, so it stays away when Hint would say to deal."""
    from ..analysis.coach import weigh

    options = yield from weigh(session.game.position)
    if options[0].move != DEAL:
        session.advice.tip = session.out.due = True
        if not (session.note or session.watching):
            session.say(board.GAP_TIP)


def _outlook(session: Session) -> Work[None]:
    from ..analysis.solver import solve

    solution = yield from solve(session.game.position, session.game.stock)
    answer = {True: "yes", False: "no", None: "undecided"}[solution.winnable]
    session.advice.outlook = "shift" if solution.needs_shift else answer
    session.sitting.aids.add("solver")
    session.say(f"{board.OUTLOOK_QUESTION}: {board.OUTLOOKS[session.advice.outlook]}.")
    session.out.due = True


def rescue(session: Session, message: Fields) -> None:
    """After a loss, go back to the last position that could be won, or show how it is won."""
    if session.game.status == "lost":
        session.tell(Note("info", board.SOLVER_SEARCHING, (sends(board.CANCEL, "cancel"),)))
        session.start_job("rescue", _rescue(session, message.flag("line")))


def _rescue(session: Session, show_line: bool) -> Work[None]:
    from ..analysis.hindsight import last_chance

    sitting, game = session.sitting, session.game
    chance = yield from last_chance(game.rules, game.deal.deck, game.played, shifts=False)
    by_shifting = chance.index is None
    if by_shifting:
        chance = yield from last_chance(game.rules, game.deal.deck, game.played, shifts=True)
    sitting.aids.add("solver")
    session.note, session.out.due = None, True
    if chance.index is None:
        session.tell(Note("info", board.NEVER_WINNABLE if chance.certain else board.NO_WIN_FOUND))
    elif show_line:
        line = Game(game.rules, game.deal, [*game.moves[: chance.index], *chance.solution.moves])
        show_guest(session, SOLVER_LINE, line, chance.index)
    else:
        text = board.went_back(game.cursor - chance.index, by_shifting)
        sitting.rewind(chance.index)
        session.tell(Note("info", text))
        describe(session)
