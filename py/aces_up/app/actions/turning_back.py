"""From the end of a lost game straight back to its turning point."""

from ...analysis.work import finish
from ..protocol.messages import Plain, TryAgain
from ..state.session import Session
from .panels.review import try_again


def turn_back(session: Session, _: Plain) -> None:
    from ...analysis.report import report_on

    game = session.game
    if game.status == "lost":
        report = finish(report_on(game.rules, game.deal.deck, game.played))
        message: TryAgain = {"type": "try_again", "index": report.turning_point or 0}
        session.reviewed = session.playthrough
        try_again(session, message)
