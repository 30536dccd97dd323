"""The player's own game: the one that New game deals."""

import re

from ...engine.levels import RANDOM
from ...language import tr
from ...player.results import CHOSEN, SHOWN_STOCK
from ...player.sitting import OWN, Sitting
from ..protocol.view import Notice, sends
from ..state.session import Session
from ..wording import choices
from ._counted import Counted


class Own(Counted):
    categories = choices.LEVELS

    def owns(self, identity: str) -> bool:
        return not re.fullmatch(r"\d{4}-\d\d-\d\d", identity)  # A date names a daily.

    def kind(self, sitting: Sitting) -> str:
        return "" if sitting.level == CHOSEN else choices.level(sitting.category)

    def banner(self, session: Session) -> Notice | None:
        sitting = session.sitting
        for other in reversed(session.games.of_mode(OWN)):
            if other is not sitting and other.is_worth_keeping:
                text = tr("Another game of yours is waiting: {title}.", title=self.title(other))
                return {
                    "text": text,
                    "actions": [sends(tr("Go to it"), {"type": "resume", "id": other.id})],
                }
        if sitting.level != "hard" or SHOWN_STOCK in sitting.aids or not sitting.game.stock:
            return None
        show = sends(tr("Show the stock"), {"type": "show_stock"})
        return {"text": tr("Rather plan than remember?"), "actions": [show]}

    def is_picked(self, sitting: Sitting) -> bool:
        return sitting.level not in (RANDOM, CHOSEN)


MODE = Own()
