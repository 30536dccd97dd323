"""The player's own game: the one that New game deals."""

import re

from ...analysis.levels import offered
from ...engine.levels import HARD, LEVELS, RANDOM, TRICKY
from ...language import tr
from ...player.journey import STAGE, chapters
from ...player.playthrough import OWN, Playthrough
from ...player.results import CHOSEN, Result
from ..protocol.view import Notice, sends
from ..state.session import Session
from ..wording import choices, habits
from ._counted import Counted

_LOSSES_BEFORE_HELP = 2


def _level_below(playthrough: Playthrough) -> str | None:
    """The next easier level that its rules offer. For a deal with no promise, Standard."""
    game = playthrough.game
    level = game.deal.level or playthrough.category
    gentler = LEVELS[: LEVELS.index(TRICKY if level in (RANDOM, CHOSEN) else level)]
    return next((name for name in reversed(gentler) if name in offered(game.rules)), None)


class Own(Counted):
    categories = choices.LEVELS

    def owns(self, identity: str) -> bool:
        return not re.fullmatch(rf"\d{{4}}-\d\d-\d\d|{STAGE}-.*", identity)  # a daily or a stage

    def kind(self, playthrough: Playthrough) -> str:
        level = playthrough.game.deal.level or playthrough.category
        return "" if level == CHOSEN else choices.level(level)

    def banner(self, session: Session) -> Notice | None:
        playthrough = session.playthrough
        for other in reversed(session.games.of_mode(OWN)):
            if other is not playthrough and other.is_worth_keeping:
                text = tr("Another game of yours is waiting: {title}.", title=self.title(other))
                return {
                    "text": text,
                    "actions": [sends(tr("Go to it"), {"type": "resume", "id": other.id})],
                }
        if (
            HARD not in (playthrough.level, playthrough.game.deal.level)
            or playthrough.face_up_from is not None
            or not playthrough.game.stock
        ):
            return None
        show = sends(tr("Show the stock"), {"type": "show_stock"})
        if playthrough.game.deal.level:
            return {"text": tr("The last 16 cards will turn face up."), "actions": [show]}
        return {"text": tr("Rather plan than remember?"), "actions": [show]}

    def take_note(self, session: Session, result: Result) -> None:
        losses = session.settings.losses
        # Past the limit the count stays, even after a win, so that the offer comes only once.
        if losses >= _LOSSES_BEFORE_HELP or not result.won:
            losses = min(losses, _LOSSES_BEFORE_HELP) + 1
        else:
            losses = 0
        session.settings = session.settings._replace(losses=losses)

    def offer(self, session: Session) -> Notice | None:
        """It waits for the review, which names the habit to practise."""
        report, playthrough = session.advice.report, session.playthrough
        if not report or report.status != "lost" or session.settings.losses != _LOSSES_BEFORE_HELP:
            return None
        actions = []
        if easier := _level_below(playthrough):
            label = tr("Try {level}", level=choices.level(easier))
            actions.append(
                sends(label, {"type": "new", "level": easier, "rules": playthrough.game.rules.name})
            )
        if report.habit or not easier:
            habit = report.habit or "cards"
            first, label = chapters()[habit][0], tr("Practise “{habit}”", habit=habits.name(habit))
            actions.append(sends(label, {"type": "stage", "number": first.number}))
        return {"text": tr("Two in a row got away. Would this help?"), "actions": actions}

    def is_picked(self, playthrough: Playthrough) -> bool:
        return playthrough.level not in (RANDOM, CHOSEN)


MODE = Own()
