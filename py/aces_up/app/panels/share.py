"""What can be shared of the game that is shown. The page puts its own address before each link."""

from datetime import date

from ...player.fields import Fields, Json
from ...player.links import Link
from ...player.results import DAILY
from ..session import Session
from ..wording import records


def show(session: Session, _: Fields) -> None:
    sitting, game = session.sitting, session.game
    items = []
    if sitting.level == DAILY and game.status != "playing":
        link = Link(date.fromisoformat(sitting.id))
        items.append(_item(records.SHARE_DAILY, link, records.daily_result(sitting)))
    items.append(_item(records.SHARE_DEAL, Link(game.deal, game.rules)))
    if game.cursor:
        items.append(_item(records.SHARE_GAME, Link(game.deal, game.rules, tuple(game.played))))
    session.out.panel = {"name": "share", "items": items}


def _item(words: tuple[str, str], link: Link, text: str = "") -> Json:
    return {"label": words[0], "line": words[1], "text": text, "fragment": str(link)}
