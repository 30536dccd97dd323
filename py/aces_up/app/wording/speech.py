"""What a screen reader hears."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...engine.cards import SUIT_SIGNS, Card, card_label
from ...engine.moves import CELL, DISCARD, STOCK
from ...engine.play import Flight
from ...engine.position import Position
from ...language import msgid, tr, trn

_RANKS = {"J": msgid("jack"), "Q": msgid("queen"), "K": msgid("king"), "A": msgid("ace")}
_SUITS = {
    "♣": msgid("{rank} of clubs"),
    "♦": msgid("{rank} of diamonds"),
    "♥": msgid("{rank} of hearts"),
    "♠": msgid("{rank} of spades"),
}
_CARD = re.compile(f"(10|[2-9JQKA])([{SUIT_SIGNS}])")


def rank(label: str) -> str:
    return tr(_RANKS[label]) if label in _RANKS else label


def spoken(text: str) -> str:
    """The text with its cards spelt out: "Q♥" becomes "queen of hearts"."""
    return _CARD.sub(lambda card: tr(_SUITS[card[2]], rank=rank(card[1])), text)


def named(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_label, cards))


def pile_label(pile: int, cards: bytes) -> str:
    top, column = named(cards[-1:]), pile + 1
    if pile == CELL:
        text = tr("Reserve cell: {card}, alone", card=top) if cards else tr("Reserve cell: empty")
    elif len(cards) > 1:
        beneath = named(cards[-2::-1])
        text = tr("Column {column}: {card}, on {cards}", column=column, card=top, cards=beneath)
    elif cards:
        text = tr("Column {column}: {card}, alone", column=column, card=top)
    else:
        text = tr("Column {column}: gap", column=column)
    return spoken(text)


def run_label(cards: bytes) -> str:
    card = card_label(cards[0])
    if (more := len(cards) - 1) == 0:
        return spoken(card)
    return spoken(
        trn("{card} with {count} card on it", "{card} with {count} cards on it", more, card=card)
    )


def stock_label(position: Position) -> str:
    if not position.unseen:
        return tr("Stock: empty")
    if left := position.deals_left:
        return trn("Stock: {count} deal left", "Stock: {count} deals left", left)
    return trn("Stock: {count} card left", "Stock: {count} cards left", position.stock_size)


def discard_label(score: int) -> str:
    return trn("Discard pile: {count} card", "Discard pile: {count} cards", score)


def flights(log: Sequence[Flight]) -> str:
    sentences = []
    for (source, target), group in groupby(
        log, lambda f: (f.source, f.source == STOCK or f.target)
    ):
        run = list(group)
        cards = named(flight.card for flight in run)
        if source == STOCK:
            sentences.append(tr("Dealt {cards}.", cards=cards))
        elif target == DISCARD:
            sentences += [
                tr(
                    "{card} discarded, beaten by {beater}.",
                    card=card_label(flight.card),
                    beater=card_label(flight.beater),
                )
                for flight in run
                if flight.beater is not None
            ]
        elif target == CELL:
            sentences.append(tr("Moved {cards} to the reserve cell.", cards=cards))
        else:
            sentences.append(
                tr("Moved {cards} to column {column}.", cards=cards, column=target + 1)
            )
    return " ".join(sentences)


def table(position: Position) -> str:
    tops = ", ".join(card_label(column[-1]) if column else tr("gap") for column in position.columns)
    sentences = [tr("Showing {cards}.", cards=tops)]
    if position.cell:
        sentences.append(tr("Reserve: {card}.", card=named(position.cell)))
    sentences += [tr("Score {score}.", score=position.score), closed(stock_label(position))]
    return " ".join(sentences)


def closed(label: str) -> str:
    """A label with a stop after it, so that a voice pauses there."""
    return f"{label}." if label[-1:].isalnum() or label.endswith(tuple(SUIT_SIGNS)) else label
