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
    """The stored keys that `recall` reads. A deck with no number is compared with every result."""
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
    """Mark the other open games on its cards as helped, if this one has shown more than they have.

    Gives whether it has shown something that no open game keeps a record of.
    """
    if not (playthrough.game.moves or playthrough.aids or playthrough.face_up_from is not None):
        return False
    is_news = True
    for other in _with_same_cards(session, playthrough):
        if _covers(other, playthrough):
            is_news = False
        elif not mode_of(other).is_replayable:
            other.aids.add(SEEN)
        elif other.in_progress and other.mode != playthrough.mode and _shows_the_way(playthrough):
            # An attempt may know its cards, but to be shown the way halfway through is a hint.
            other.aids.add("hint")
    return is_news


def _covers(playthrough: Playthrough, other: Playthrough) -> bool:
    """Whether this game has had all the other's moves, help and face-up cards."""
    shows_more = other.face_up_from is not None and _cards_shown(other) > _cards_shown(playthrough)
    has_help = other.aids - _OWN_KNOWLEDGE <= playthrough.aids
    return other.is_part_of(playthrough.game.moves) and has_help and not shows_more


def _shows_the_way(playthrough: Playthrough) -> bool:
    return playthrough.game.positions[-1].is_won() or bool(playthrough.aids - _OWN_KNOWLEDGE)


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
