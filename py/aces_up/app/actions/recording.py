"""Leaving results: when a game ends, is left or is taken back, and what is learnt of it later."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from ...analysis.levels import shipped_level
from ...analysis.work import Work
from ...engine.errors import AcesUpError
from ...engine.levels import HARD
from ...player.packing import pack_moves
from ...player.playthrough import Playthrough
from ...player.results import ABANDONED, RESUMED, Result
from ..modes import Counted, mode_of
from ..state.hints import follows_habits
from ..state.jobs import Job
from ..state.session import Session
from .mistakes import keep_mistakes
from .seeing import remember

if TYPE_CHECKING:
    from ...analysis.report import Report
    from ...analysis.review import Step


def record(session: Session, playthrough: Playthrough) -> None:
    """Offer the game as it stands for the record. A better result stays, and so does any win."""
    earlier, mode = session.records.of(playthrough), mode_of(playthrough)
    if isinstance(mode, Counted) and not (earlier and earlier.won):
        result = playthrough.result(session.moment.now, earlier)
        session.records.keep(mode.judged(playthrough, result))
        if result.final and not (earlier and earlier.final):
            mode.take_note(session, result)
        grade_later(session, filter(None, [session.records.of(playthrough)]))


def leave(session: Session, playthrough: Playthrough) -> None:
    """Walk away from a game. One that was played to an end keeps that result."""
    result = session.records.of(playthrough)
    if not playthrough.game.moves:
        remember(session, playthrough)
    elif not (result and result.final):
        record(session, playthrough)


def is_abandoned(session: Session, playthrough: Playthrough) -> bool:
    result = session.records.of(playthrough)
    return result is not None and result.outcome == ABANDONED


def resume(session: Session, playthrough: Playthrough) -> None:
    """Cancel `leave`."""
    if is_abandoned(session, playthrough):
        result = playthrough.result(session.moment.now, session.records.of(playthrough))
        session.records.keep(result._replace(outcome=RESUMED) if not result.final else result)


def mark_unwinnable(session: Session, identity: str) -> None:
    """Note that the solver has told the player that no play wins this game's deal."""
    if playthrough := session.games.find(identity):
        playthrough.unwinnable = True
    if (result := session.records.history.results.get(identity)) and not result.won:
        session.records.amend(result, lambda stored: stored._replace(unwinnable=True))


def grade_later(session: Session, results: Iterable[Result]) -> None:
    """Fill in accuracies, and keep the mistakes, in the background."""
    for result in results:
        if result.accuracy is None and result.moves and result.outcome != RESUMED:
            session.jobs.start(Job.ACCURACY, _grade(session, result), result.id)


def report_of(playthrough: Playthrough, steps: "list[Step] | None" = None) -> "Work[Report]":
    """Review the moves that are played, by what the player could see of the stock."""
    from ...analysis.report import report_on

    game, seen = playthrough.game, playthrough.face_up_from
    deck, level = game.deal.deck, game.deal.level
    # A Hard deal keeps its promise only under Hard's rule, which its number alone does not bring.
    is_picked = level or shipped_level(game.rules, game.deal.number) not in (None, HARD)
    agreed = bool(is_picked and game.rules.is_like_classic)
    return report_on(
        game.rules, deck, game.played, steps, level=level, face_up_from=seen, agreed=agreed
    )


def verdict_on(playthrough: Playthrough, report: "Report") -> Callable[[], str]:
    """A function, since the language may change before the words are drawn."""
    from ..wording.review import verdict

    hard = HARD in (playthrough.level, playthrough.game.deal.level)
    return partial(verdict, report, watched="watch" in playthrough.aids, hard=hard)


def sum_up(session: Session) -> Work[None]:
    """Review the game that has ended on the board, for its end panel."""
    playthrough = session.playthrough.copy()
    game = playthrough.game
    report = yield from report_of(playthrough)
    session.advice.report, session.advice.verdict = report, verdict_on(playthrough, report)
    session.say(session.advice.verdict())
    session.out.due = True
    yield from keep_mistakes(session, playthrough, report.steps, by_habits=report.by_habits)
    result = session.records.of(playthrough)
    if result and result.accuracy is None and result.moves == pack_moves(game.played):
        session.jobs.stop(Job.ACCURACY, subject=result.id)
        _set_accuracy(session, result, report.steps)


def _grade(session: Session, result: Result) -> Work[None]:
    from ...analysis.report import grade_game

    steps: list[Step] = []
    try:
        game = result.game()
    except AcesUpError:  # Its moves are illegal. Review and Replay say so when asked.
        return
    playthrough = Playthrough.from_result(result, game)
    yield from grade_game(game.rules, game.deal.deck, game.moves, steps, playthrough.face_up_from)
    yield from keep_mistakes(session, playthrough, steps, by_habits=follows_habits(playthrough))
    _set_accuracy(session, result, steps)


def _set_accuracy(session: Session, result: Result, steps: Iterable["Step"]) -> None:
    from ...analysis.review import accuracy

    session.records.amend(result, lambda stored: stored._replace(accuracy=accuracy(steps)))
