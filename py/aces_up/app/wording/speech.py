"""What a screen reader hears."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...engine.cards import SUIT_SIGNS, Card, card_label
from ...engine.moves import CELL, DISCARD, STOCK
from ...engine.play import Flight
from ...engine.position import Position
from .common import count

_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = dict(zip(SUIT_SIGNS, ("clubs", "diamonds", "hearts", "spades"), strict=True))

UNDONE = "Undone."


def spoken(text: str) -> str:
    """The text with its cards spelt out: "Q♥" becomes "queen of hearts"."""
    return re.sub(
        f"(10|[2-9JQKA])([{SUIT_SIGNS}])",
        lambda card: f"{_RANKS.get(card[1], card[1])} of {_SUITS[card[2]]}",
        text,
    )


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_label, cards))


def _place(pile: int) -> str:
    return "the reserve cell" if pile == CELL else f"column {pile + 1}"


def pile_label(pile: int, cards: bytes) -> str:
    name = "Reserve cell" if pile == CELL else f"Column {pile + 1}"
    if not cards:
        return f"{name}: {'empty' if pile == CELL else 'gap'}"
    beneath = f", on {_cards(cards[-2::-1])}" if len(cards) > 1 else ", alone"
    return spoken(f"{name}: {card_label(cards[-1])}{beneath}")


def run_label(cards: bytes) -> str:
    more = f" with {count(len(cards) - 1, 'card')} on it" if len(cards) > 1 else ""
    return spoken(card_label(cards[0]) + more)


def stock_label(position: Position) -> str:
    if not position.unseen:
        return "Stock: empty"
    left = position.deals_left
    return f"Stock: {count(left, 'deal') if left else count(position.stock_size, 'card')} left"


def discard_label(score: int) -> str:
    return f"Discard pile: {count(score, 'card')}"


def flights(log: Sequence[Flight]) -> str:
    sentences = []
    for (source, target), group in groupby(
        log, lambda f: (f.source, f.source == STOCK or f.target)
    ):
        run = list(group)
        cards = _cards(flight.card for flight in run)
        if source == STOCK:
            sentences.append(f"Dealt {cards}.")
        elif target == DISCARD:
            sentences += [
                f"{card_label(flight.card)} discarded, beaten by {card_label(flight.beater)}."
                for flight in run
                if flight.beater is not None
            ]
        else:
            sentences.append(f"Moved {cards} to {_place(target)}.")
    return " ".join(sentences)


def table(position: Position) -> str:
    tops = ", ".join(card_label(column[-1]) if column else "gap" for column in position.columns)
    cell = f" Reserve: {_cards(position.cell)}." if position.cell else ""
    return f"Showing {tops}.{cell} Score {position.score}. {stock_label(position)}."


def ending(heading: str, line: str) -> str:
    return f"{heading}{'' if heading.endswith('!') else '.'} {line}"
