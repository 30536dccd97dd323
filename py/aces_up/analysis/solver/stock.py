"""What the order of the stock says, whatever is on the table."""

from collections.abc import Iterable

from ...engine.cards import Card, beats, is_ace
from ...engine.rules import Rules
from .piles import NO_CARD


def idle_tail(rules: Rules, stock: bytes) -> bytes:
    """The last deals that each show one card of every suit: nothing can be played after them."""
    width = rules.columns
    if rules.has_cell or rules.deal_fills_gaps_only or len(stock) % width:
        return b""
    end = len(stock)
    while end and len({card >> 4 for card in stock[end - width : end]}) == width:
        end -= width
    return stock[end:]


def cards_after_last_ace(stock: bytes) -> int:
    return next((count for count, card in enumerate(stock[::-1]) if is_ace(card)), len(stock))


def landing(places: int, targets: Iterable[int], cards: bytes, *, discard: bool) -> list[Card]:
    """The card that one deal puts on each place of the table.

    With `discard`, a card that another of the same deal beats never lands.
    """
    landed = [NO_CARD] * places
    for target, card in zip(targets, cards, strict=False):
        if not (discard and any(beats(other, card) for other in cards)):
            landed[target] = card
    return landed
