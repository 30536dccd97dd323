"""The coach's help during play: hints, Watch, the gap tip, and the warning after a shift.

The coach is imported on first use, so that it does not slow the start.
"""

from typing import TYPE_CHECKING

from ...analysis.work import Work, finish
from ...engine.errors import IllegalMoveError
from ...engine.moves import DEAL, parse_move
from ...engine.play import play
from ...engine.position import Position
from ...language import paragraph, tr
from ..modes import mode_of
from ..protocol.messages import Mark, Plain
from ..protocol.view import note, sends
from ..reply.ending import show_line
from ..state.hints import hint_for
from ..state.jobs import Job
from ..state.session import Session
from ..wording import board
from .playing import make_move, redo
from .recording import sum_up
from .seeing import share_sight
from .solving import outlook

if TYPE_CHECKING:
    from ...analysis.hints import Hint


def _ask_for_hint(session: Session) -> "Hint":
    if objection := mode_of(session.playthrough).objection(session.playthrough, None):
        raise IllegalMoveError(objection)
    if not (found := finish(hint_for(session.playthrough))):
        raise IllegalMoveError(tr("The game is over, so there is no hint"))
    return found


def hint(session: Session, _: Plain) -> None:
    from ..wording import coach

    playthrough, mode = session.playthrough, mode_of(session.playthrough)
    if not mode.is_over(playthrough) and (own := mode.own_hint(session)):
        session.show_hint(*own)
        return
    found = _ask_for_hint(session)
    text = coach.hint(playthrough.game.position, found)
    sent_back = "solver" in playthrough.aids and playthrough.attempts > 1
    if sent_back and not (playthrough.unwinnable or found.face_up):
        # The solver has sent the player back here, and the coach may well lose again.
        caveat = tr("Hints cannot see what the solver saw.")
        session.show_hint(found.move, note("hint", paragraph((text, caveat)), show_line()))
    else:
        session.show_hint(found.move, note("hint", text, sends(tr("Watch"), {"type": "watch"})))


def mark_move(session: Session, message: Mark) -> None:
    """Hint at a given move, such as the one that the review found better."""
    from ..wording import coach

    game, move = session.game, parse_move(message["move"])
    play(game.position, move, game.deal.deck)  # An illegal move is refused, with its reason.
    if found := finish(hint_for(session.playthrough, move)):
        session.show_hint(move, note("hint", coach.hint(game.position, found)))


def watch(session: Session, _: Plain) -> None:
    move = _ask_for_hint(session).move
    session.playthrough.aids.add("watch")
    make_move(session, move)
    session.watching, session.follows_line = session.game.status == "playing", False


def watch_step(session: Session, message: Plain) -> None:
    """The page sends this whenever the cards have landed, for as long as Watch is on."""
    watching, session.watching = session.watching, False
    if watching and session.follows_line:
        redo(session, message)
        session.play_line()
    elif watching:
        watch(session, message)


def follow_position(session: Session) -> None:
    """Once the position has changed, drop the advice on the old one and start on the new.

    It runs after every message, so it also tells the other open games what this one has shown.
    """
    playthrough, settings, jobs = session.playthrough, session.settings, session.jobs
    position, mode = playthrough.game.position, mode_of(playthrough)
    if mode.counts:  # For one that does not count, saving does this.
        share_sight(session, playthrough)
    session.renew_advice()
    if session.advice.begun:
        return
    session.advice.begun = True
    jobs.stop(Job.TIP, Job.PROOF, Job.VERDICT, Job.OUTLOOK)
    if mode.counts and mode.is_over(playthrough):
        jobs.start(Job.VERDICT, sum_up(session))
    if not mode.advised or playthrough.game.status != "playing":
        return
    # With the stock face up the tip would give away the solution, and count as no help.
    is_blind = position.unseen and playthrough.face_up_from is None
    if settings.tips and is_blind and _can_uncover(position) and not mode.note(session):
        jobs.start(Job.TIP, _tip(session))
    if mode.counts and is_blind and playthrough.game.has_just_shifted:
        jobs.start(Job.PROOF, _warn_of_shift(session))
    if settings.outlook:
        session.advice.outlook = "thinking"
        jobs.start(Job.OUTLOOK, outlook(session))


def _can_uncover(position: Position) -> bool:
    return any(m.target >= 0 and position.uncovers(m) is not None for m in position.legal_moves())


def _tip(session: Session) -> Work[None]:
    """The tip says to look before dealing, so it stays away when Hint would say to deal."""
    found = yield from hint_for(session.playthrough)
    if found and found.move != DEAL:
        session.advice.tip = session.out.due = True
        if not (session.note or session.watching or session.advice.left_the_proof):
            session.say(board.gap_tip())


def _warn_of_shift(session: Session) -> Work[None]:
    """If good play is proved to win the deal, say that a shift has ended that promise."""
    from ...analysis.proof import prove, waiting_budget

    rules, deal = session.game.rules, session.game.deal
    if (yield from prove(rules, deal.deck, deal.level, budget=waiting_budget(rules))).proved:
        session.advice.left_the_proof = session.out.due = True
        session.say(board.left_the_proof())
