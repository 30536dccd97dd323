"""The card tracker: where each card is. It is made from a `Position`, so it knows no order."""

from ...engine.cards import ALL_CARDS, SUITS, card_label
from ...engine.position import Position
from ...language import listed, msgid, tr, trn
from ..protocol.view import TrackedSuit
from . import speech

_SUITS = (msgid("Clubs"), msgid("Diamonds"), msgid("Hearts"), msgid("Spades"))
_PLACES = {
    "coming": msgid("Still to come: {ranks}."),
    "table": msgid("On the table: {ranks}."),
    "gone": msgid("Gone: {ranks}."),
}


def suits(position: Position) -> list[TrackedSuit]:
    return [_suit(position, suit) for suit in range(len(SUITS))]


def summary(position: Position) -> str:
    if not position.unseen:
        return tr("The stock is empty.")
    return trn(
        "{count} card is still to come.",
        "{count} cards are still to come.",
        position.stock_size,
    )


def _suit(position: Position, suit: int) -> TrackedSuit:
    table = b"".join(position.columns) + position.cell
    tracked: TrackedSuit = {"suit": SUITS[suit], "label": "", "ranks": []}
    for card in ALL_CARDS:
        if card >> 4 == suit:
            rank, unseen = card_label(card)[:-1], position.unseen >> card & 1
            tracked["ranks"].append(
                (rank, "coming" if unseen else "table" if card in table else "gone")
            )
    sentences = [speech.closed(tr(_SUITS[suit]))]
    for place, sentence in _PLACES.items():
        if ranks := [speech.rank(rank) for rank, where in tracked["ranks"] if where == place]:
            sentences.append(tr(sentence, ranks=listed(ranks)))
    tracked["label"] = " ".join(sentences)
    return tracked
