"""Help belongs to the deal: cards that were seen in one game are an aid in any other."""

from ...engine.levels import face_up_at
from ...player.game import Deal
from ...player.playthrough import Playthrough
from ...player.practice import SeenDeal
from ...player.results import SEEN, Result
from ...player.saves import RESULT_PREFIX, practice_key
from ..modes import mode_of
from ..state.session import Session

_OWN_KNOWLEDGE = {"undo", "restart", SEEN}
"""Aids that tell nothing beyond the moves that were made."""


def needs(deal: Deal) -> list[str]:
    """The records that could tell of these cards. A bare deck may be any number's."""
    texts = [f"|{deal.number}|", f"|{deal.cards}|"] if deal.number else [""]
    return [practice_key(SeenDeal.of(deal).id), *(f"{RESULT_PREFIX}*{text}" for text in texts)]


def recall(session: Session, playthrough: Playthrough) -> None:
    """Mark a game that is about to be opened, if its cards have been seen before."""
    deal, history = playthrough.game.deal, session.records.history

    def has_cards(result: Result) -> bool:
        if deal.number or not result.deal.isdecimal():
            return result.deal in (str(deal), deal.cards)
        return Deal.numbered(int(result.deal)).deck == deal.deck

    if (
        SeenDeal.of(deal).id in history.practice
        or any(
            has_cards(result) for result in history.results.values() if result.id != playthrough.id
        )
        or any(
            other.is_worth_keeping or other.face_up_from == 0
            for other in _with_same_cards(session, playthrough)
        )
    ):
        playthrough.aids.add(SEEN)
    session.supply.pass_over(deal.number)


def share_sight(session: Session, playthrough: Playthrough) -> bool:
    """Mark the open games to which this one has shown something new. False if it has shown none."""
    is_face_up = playthrough.face_up_from is not None
    if not (playthrough.game.moves or playthrough.aids or is_face_up):
        return False
    knew = False
    for other in _with_same_cards(session, playthrough):
        if (
            playthrough.is_part_of(other.game.moves)
            and playthrough.aids - _OWN_KNOWLEDGE <= other.aids
            and not (is_face_up and _cards_shown(playthrough) > _cards_shown(other))
        ):
            knew = True
        else:
            other.aids.add(SEEN)
    return not knew


def _cards_shown(playthrough: Playthrough) -> int:
    """How many cards of the stock its level turns face up."""
    return face_up_at(playthrough.game.rules, playthrough.game.deal.level)


def remember(session: Session, playthrough: Playthrough) -> None:
    """Keep what a game that leaves no result has shown, for the games that are opened later."""
    if share_sight(session, playthrough):
        session.records.add_if_new(SeenDeal.of(playthrough.game.deal))
        session.supply.pass_over(playthrough.game.deal.number)


def _with_same_cards(session: Session, playthrough: Playthrough) -> list[Playthrough]:
    """The other open games that count."""
    games = filter(None, (*session.games, session.games.shelved))
    same = (other for other in games if other.game.deal.deck == playthrough.game.deal.deck)
    return [other for other in same if other.id != playthrough.id and mode_of(other).counts]
