"""What goes into a chat. It tells of the stored result, and names no card or move."""

from collections.abc import Sequence

from ...engine.cards import WINNING_SCORE
from ...language import duration, tr, trc, trn
from ...player.results import SHOWN_STOCK, Result
from . import board, choices

_MARKS = {"best": "🟩", "fine": "🔵", "inaccuracy": "🔶", "mistake": "❌"}
"""They differ in shape, for those who cannot tell their colours apart."""
_MARKS_A_ROW = 10


def key() -> str:
    return tr(
        "A mark for each decision: {best} best, {fine} fine, {inaccuracy} an inaccuracy, "
        "{mistake} a mistake. It gives nothing away.",
        **_MARKS,
    )


def daily(result: Result, grades: Sequence[str], streak: int) -> str:
    heading = board.beside(
        tr("Aces Up daily {date} ({rules})", date=result.id, rules=choices.rules(result.rules)),
        choices.level(result.picked) if result.picked else "",
    )
    marks = "".join(_MARKS[grade] for grade in grades)
    rows = [marks[at : at + _MARKS_A_ROW] for at in range(0, len(marks), _MARKS_A_ROW)]
    run = ["🔥 " + trn("{count} day in a row", "{count} days in a row", streak)] if streak else []
    return "\n".join([heading, *rows, f"{result.score}/{WINNING_SCORE} · {_outcome(result)}", *run])


def _outcome(result: Result) -> str:
    if not result.won:
        return trc("a lost daily", "Not this time")
    time = duration(result.seconds)
    if result.clean:
        return tr("Clean win in {time}", time=time)
    return tr("Assisted win in {time}", time=time)


def win(result: Result) -> str:
    time = duration(result.seconds)
    if SHOWN_STOCK in result.aids:
        return tr("I won this Aces Up deal in {time}, with the stock shown. Can you?", time=time)
    if result.clean:
        return tr("I won this Aces Up deal in {time}, with no help. Can you?", time=time)
    return tr("I won this Aces Up deal in {time}, with a little help. Can you?", time=time)
