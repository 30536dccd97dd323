"""From the end of a lost game straight back to its turning point."""

from ...analysis.work import finish
from ..protocol.messages import Plain, TryAgain
from ..state.session import Session
from .panels.review import try_again
from .recording import report_of


def turn_back(session: Session, _: Plain) -> None:
    if session.game.status == "lost":
        report = session.advice.report or finish(report_of(session.playthrough))
        message: TryAgain = {"type": "try_again", "index": report.turning_point or 0}
        if report.better_move:
            message["better"] = str(report.better_move)
        try_again(session, message)
