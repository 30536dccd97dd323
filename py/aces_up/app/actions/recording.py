"""Leaving results: when a game ends, is left or is taken back, and what is learnt of it later."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from ...analysis.work import Work
from ...engine.errors import AcesUpError
from ...player.packing import pack_moves
from ...player.results import ABANDONED, RESUMED, SHOWN_STOCK, Result
from ...player.sitting import Sitting
from ..modes import mode_of
from ..state.jobs import Job
from ..state.session import Session
from .mistakes import keep_mistakes
from .seeing import remember

if TYPE_CHECKING:
    from ...analysis.review import Step


def record(session: Session, sitting: Sitting) -> None:
    """Offer the game as it stands for the record. A better result stays, and so does any win."""
    earlier = session.records.of(sitting)
    if mode_of(sitting).counts and not (earlier and earlier.won):
        session.records.keep(sitting.result(session.moment.now, earlier))
        grade_later(session, filter(None, [session.records.of(sitting)]))


def leave(session: Session, sitting: Sitting) -> None:
    """Walk away from a game. One that was played to an end keeps that result."""
    result = session.records.of(sitting)
    if not sitting.game.moves:
        remember(session, sitting)
    elif not (result and result.final):
        record(session, sitting)


def is_abandoned(session: Session, sitting: Sitting) -> bool:
    result = session.records.of(sitting)
    return result is not None and result.outcome == ABANDONED


def resume(session: Session, sitting: Sitting) -> None:
    """Cancel `leave`."""
    if is_abandoned(session, sitting):
        result = sitting.result(session.moment.now, session.records.of(sitting))
        session.records.keep(result._replace(outcome=RESUMED) if not result.final else result)


def mark_unwinnable(session: Session, identity: str) -> None:
    """Note that the solver has told the player that no play wins this game's deal."""
    if sitting := session.games.find(identity):
        sitting.unwinnable = True
    if (result := session.records.history.results.get(identity)) and not result.won:
        session.records.amend(result, lambda stored: stored._replace(unwinnable=True))


def grade_later(session: Session, results: Iterable[Result]) -> None:
    """Fill in accuracies, and keep the mistakes, in the background."""
    for result in results:
        if result.accuracy is None and result.moves and result.outcome != RESUMED:
            session.jobs.start(Job.ACCURACY, _grade(session, result), result.id)


def sum_up(session: Session) -> Work[None]:
    """Review the game that has ended on the board, for its end panel."""
    from ...analysis.report import report_on
    from ..wording.review import verdict

    sitting = session.sitting.copy()
    game = sitting.game
    report = yield from report_on(game.rules, game.deal.deck, game.played)
    watched, saw_stock = "watch" in sitting.aids, SHOWN_STOCK in sitting.aids
    session.advice.verdict = partial(verdict, report, watched=watched, saw_stock=saw_stock)
    session.say(session.advice.verdict())
    session.out.due = True
    keep_mistakes(session, sitting, report.steps)
    result = session.records.of(sitting)
    if result and result.accuracy is None and result.moves == pack_moves(game.played):
        session.jobs.stop(Job.ACCURACY, subject=result.id)
        _set_accuracy(session, result, report.steps)


def _grade(session: Session, result: Result) -> Work[None]:
    from ...analysis.review import review

    steps: list[Step] = []
    try:
        game = result.game()
    except AcesUpError:  # Its moves are illegal. Review and Replay say so when asked.
        return
    yield from review(game.rules, game.deal.deck, game.moves, steps)
    keep_mistakes(session, Sitting.from_result(result, game), steps)
    _set_accuracy(session, result, steps)


def _set_accuracy(session: Session, result: Result, steps: Iterable["Step"]) -> None:
    from ...analysis.review import accuracy

    session.records.amend(result, lambda stored: stored._replace(accuracy=accuracy(steps)))
