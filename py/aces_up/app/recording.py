"""Storing results, and keeping their store healthy."""

from collections.abc import Iterable

from ..analysis.work import Work
from ..engine.errors import AcesUpError
from ..player.fields import Fields
from ..player.results import RESUMED, Result, fold
from ..player.saves import result_key
from .outbox import opens
from .session import Session
from .vault import history_of
from .wording import records

BUDGET = 2_000_000
"""Characters of storage to stay under. The smallest quota, Safari's, holds about 2.6 million."""
_HEADROOM = BUDGET // 10
_REMIND_EVERY = 100


def record(session: Session, result: Result | None) -> None:
    if result:
        session.out.store[result_key(result)] = result.line()
        grade_later(session, [result])


def grade_later(session: Session, results: Iterable[Result]) -> None:
    """Fill in accuracies in the background."""
    for result in results:
        if result.accuracy is None and result.moves and result.outcome != RESUMED:
            session.start_job("accuracy", _grade(session, result), result.id)


def _grade(session: Session, result: Result) -> Work[None]:
    from ..analysis.review import Step, accuracy, review

    steps: list[Step] = []
    try:
        game = result.game()
    except AcesUpError:  # Its moves are illegal. Review and Replay say so when asked.
        return
    yield from review(game.rules, game.deal.deck, game.moves, steps)
    _swap(session, result, result._replace(accuracy=accuracy(steps)))
    session.out.due = True


def _swap(session: Session, old: Result, new: Result) -> None:
    session.out.swaps.append((result_key(old), old.line(), new.line()))


def excess(characters: int) -> int:
    """How much to free from a store of this size."""
    return characters - BUDGET + _HEADROOM if characters > BUDGET else 0


def upkeep(session: Session, message: Fields) -> None:
    """Fold old moves away if storage is nearly full, and remind of exporting now and then."""
    surplus = max(excess(message.whole("characters")), _HEADROOM * message.flag("full"))
    if surplus:
        results = history_of(message, session.out).results
        if folded := fold(results.values(), surplus):
            for result in folded:
                _swap(session, results[result.id], result)
            session.out.alert(records.folded(len(folded)), topic="folded")
    stored = message.whole("results")
    if stored >= session.settings.reminded + _REMIND_EVERY:
        session.settings = session.settings._replace(reminded=stored)
        export = opens(records.EXPORT, "data")
        session.out.alert(records.export_reminder(stored), export, topic="export")
