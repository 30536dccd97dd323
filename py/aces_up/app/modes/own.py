"""The player's own game: the one that New game deals."""

import re

from ...engine.levels import HARD, RANDOM
from ...language import tr
from ...player.journey import STAGE
from ...player.playthrough import OWN, Playthrough
from ...player.results import CHOSEN
from ..protocol.view import Notice, sends
from ..state.session import Session
from ..wording import choices
from ._counted import Counted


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

    def is_picked(self, playthrough: Playthrough) -> bool:
        return playthrough.level not in (RANDOM, CHOSEN)


MODE = Own()
