"""Keeping the mistakes that a review finds, so that they can be played again."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...player.playthrough import Playthrough
from ...player.practice import Mistake
from ...player.results import SHOWN_STOCK
from ..modes import mode_of
from ..state.session import Session

if TYPE_CHECKING:
    from ...analysis.review import Step


def keep_mistakes(session: Session, playthrough: Playthrough, steps: Iterable["Step"]) -> None:
    """The review cannot see the stock, so it is no judge of a player who could."""
    from ...analysis.report import kind_of_fault

    if not mode_of(playthrough).counts or SHOWN_STOCK in playthrough.aids:
        return
    game, today = playthrough.game, session.moment.today
    for step in steps:
        if step.decision and step.decision.grade == "mistake":
            kind = kind_of_fault(game.positions[step.index], step.decision)
            mistake = Mistake.made(
                game, step.index, found=today, identity=playthrough.id, kind=kind
            )
            session.records.add_if_new(mistake)
