"""What the order of the stock says, whatever is on the table."""

from collections.abc import Iterable

from ...engine.cards import beats, is_ace
from ...engine.rules import Rules
from .piles import Pile, Piles

Landing = list[list[Pile] | dict[Pile, Pile]]
"""For each place on the table, a map from its pile before a deal to its pile after it."""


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


def landing(
    piles: Piles, places: int, targets: Iterable[int], cards: bytes, *, discard: bool
) -> Landing:
    """One deal. With `discard`, a card that another of the same deal beats never lands."""
    maps: Landing = [piles.same] * places
    for target, card in zip(targets, cards, strict=False):
        if not (discard and any(beats(other, card) for other in cards)):
            maps[target] = piles.onto[card]
    return maps
