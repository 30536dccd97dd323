"""What can be shared of the game that is shown."""

from ....language import tr
from ....player.game import Deal
from ....player.links import LONGEST_LINK, Link
from ...modes import Counted, mode_of
from ...protocol.messages import Share
from ...protocol.panels import Shareable
from ...state.session import Session
from ..practising import PUZZLE_LINK


def show(session: Session, message: Share) -> None:
    items = [_linked(item, message["site"], link) for item, link in _items(session)]
    session.out.panel = {"name": "share", "items": items}


def _item(label: str, line: str) -> Shareable:
    return {"label": label, "line": line, "text": "", "url": ""}


def _items(session: Session) -> list[tuple[Shareable, Link]]:
    playthrough, game, mode = session.playthrough, session.game, mode_of(session.playthrough)
    link, result = mode.link(playthrough)._replace(moves=None), session.records.of(playthrough)
    if playthrough.mode == PUZZLE_LINK:
        return [(_item(tr("Link to this puzzle"), tr("It gives nothing away.")), link)]
    told = result and result.final and isinstance(mode, Counted) and mode.shared(session, result)
    items = [(told, link)] if told else []
    if not (told and isinstance(link.subject, Deal)):  # A win's link is that to its deal.
        line = tr("Opens the same cards at the start.")
        items.append((_item(tr("Link to this deal"), line), link))
    # A replay is shared whole, wherever it stands.
    if moves := tuple(game.played if mode.counts else game.moves):
        line = tr("Replays your moves. It gives the cards away.")
        items.append((_item(tr("Link to this game"), line), Link(game.deal, game.rules, moves)))
    return items


def _linked(item: Shareable, site: str, link: Link) -> Shareable:
    fragment = str(link)
    if len(fragment) > LONGEST_LINK:
        return _item(item["label"], tr("This game has too many moves to fit in a link."))
    if site:
        return {**item, "url": site + fragment}
    line = tr("This copy has no web address. Add this to the end of any Aces Up address.")
    return {**item, "line": line, "text": f"{item['text']} {fragment}".strip()}
