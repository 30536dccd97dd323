"""Keeping the mistakes that a review finds, so that they can be played again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...analysis.work import Work
from ...player.playthrough import Playthrough
from ...player.practice import Mistake
from ..modes import mode_of
from ..state.session import Session

if TYPE_CHECKING:
    from ...analysis.review import Step


def keep_mistakes(
    session: Session, playthrough: Playthrough, steps: Sequence["Step"], *, by_habits: bool
) -> Work[None]:
    """Keep those that broke a habit. A second chance hides the stock, so a mistake that was made
    with it face up is none."""
    from ...analysis.report import compare

    if not mode_of(playthrough).counts:
        return
    game, today = playthrough.game, session.moment.today
    for step in steps[: playthrough.face_up_from]:
        if step.decision and step.decision.grade == "mistake":
            position = game.positions[step.index]
            found = yield from compare(position, step.move, step.decision, b"", by_habits)
            if found and found.habit:
                mistake = Mistake.made(
                    game, step.index, found=today, identity=playthrough.id, kind=found.habit
                )
                session.records.add_if_new(mistake)
