"""What sets the better of two tables apart from the other, as a value.

Each function below tries one difference, and gives None unless the better table is ahead in it.
The differences are facts that a player can check, and no read-out of the coach's network.
"""

from typing import Literal, NamedTuple

from ...engine.cards import Card, beats, cards_in, is_ace
from ...engine.position import Position
from ..coach.table import cards_left, table_of

Kind = Literal[
    "wins",  # with no stock: the better line wins, and the other leaves `number` cards
    "ace blocks",  # the first card, an ace, lies on the second, but not on the better table
    "clears",  # these cards are gone only from the better table
    "ace fills gap",  # the card takes a gap that the better table keeps
    "fills gap",  # the same, and `number` cards can beat it
    "fills cell",  # the card takes the cell, which the better table keeps free
    "stubborn",  # the first card, which `number` can beat, lies on the second
    "spends",  # the card is gone, though it could beat `number` that are still to come
    "firmer",  # the first card, and not the second, is at the bottom of a column
    "buries",  # the first card stays on the second, but not on the better table
]


class Contrast(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    number: int = 0


def contrast(better: Position, played: Position) -> Contrast | None:
    """The plainest difference between two tables of the same turn."""
    tests = (_ace_blocks, _clears, _room, _stubborn, _spends, _firmer, _buries)
    if not played.unseen:
        if better.is_won() and not played.is_won():
            return Contrast("wins", number=cards_left(table_of(played)))
        return _clears(better, played)
    return next(filter(None, (test(better, played) for test in tests)), None)


def count_beaters(position: Position, card: Card) -> int:
    return sum(beats(other, card) for other in (*_cards(position), *cards_in(position.unseen)))


def _cards(position: Position) -> set[Card]:
    return set(b"".join(position.columns) + position.cell)


def _bottoms(position: Position) -> set[Card]:
    return {column[0] for column in position.columns if column}


def _covers(position: Position) -> dict[Card, Card]:
    """Each card that lies on one that has yet to go, with that card."""
    pairs = (pair for pile in position.columns for pair in zip(pile[1:], pile, strict=False))
    return {card: below for card, below in pairs if not is_ace(below)}


def _lifted_only_in(one: Position, other: Position) -> list[tuple[int, Card, Card]]:
    """The cards that cover another only on the other table, the hardest to beat first."""
    free = _cards(one) - set(_covers(one))
    covers = _covers(other).items()
    return sorted((count_beaters(other, card), card, low) for card, low in covers if card in free)


def _ace_blocks(better: Position, played: Position) -> Contrast | None:
    ours, theirs = _lifted_only_in(better, played), _lifted_only_in(played, better)
    if sum(is_ace(card) for _, card, _ in ours) > sum(is_ace(card) for _, card, _ in theirs):
        return Contrast("ace blocks", next((ace, low) for _, ace, low in ours if is_ace(ace)))
    return None


def _clears(better: Position, played: Position) -> Contrast | None:
    if better.score <= played.score:
        return None
    return Contrast("clears", tuple(sorted(_cards(played) - _cards(better))))


def _room(better: Position, played: Position) -> Contrast | None:
    fillers = _bottoms(played) - _bottoms(better)
    if fillers and len(better.gaps()) > len(played.gaps()):
        beaters, card = min((count_beaters(played, card), card) for card in fillers)
        if is_ace(card) or beaters:
            return Contrast("fills gap" if beaters else "ace fills gap", (card,), beaters)
    if played.cell and not better.cell:
        return Contrast("fills cell", (played.cell[0],))
    return None


def _stubborn(better: Position, played: Position) -> Contrast | None:
    ours, theirs = _lifted_only_in(better, played), _lifted_only_in(played, better)
    if not (ours and theirs) or not 0 < ours[0][0] < theirs[0][0]:
        return None
    beaters, card, below = ours[0]
    return Contrast("stubborn", (card, below), beaters)


def _spends(better: Position, played: Position) -> Contrast | None:
    to_come = cards_in(played.unseen)
    spent = _cards(better) - _cards(played)
    victims, card = max(((sum(beats(c, low) for low in to_come), c) for c in spent), default=(0, 0))
    return Contrast("spends", (card,), victims) if victims else None


def _firmer(better: Position, played: Position) -> Contrast | None:
    ours, theirs = (
        min(((count_beaters(one, c), c) for c in _bottoms(one) - _bottoms(other)), default=None)
        for one, other in ((better, played), (played, better))
    )
    if ours and theirs and theirs[0] < ours[0]:
        return Contrast("firmer", (theirs[1], ours[1]))
    return None


def _buries(better: Position, played: Position) -> Contrast | None:
    lifted = _lifted_only_in(better, played)
    return Contrast("buries", lifted[0][1:]) if lifted else None
