"""Refusals in a player's words."""

from ..language import msgid, tr, trn
from .cards import card_label
from .errors import IllegalMoveError
from .refusals import Refusal, Why

_SENTENCES = {
    Why.ALREADY_WON: msgid("The game is already won"),
    Why.NO_SUCH_COLUMN: msgid("There is no column {column}"),
    Why.NO_CELL: msgid("These rules have no reserve cell"),
    Why.COLUMN_EMPTY: msgid("Column {column} is empty"),
    Why.CELL_EMPTY: msgid("The reserve cell is empty"),
    Why.COVERED: msgid("Only the top card of a column plays"),
    Why.NO_GAP: msgid("There is no gap to move the {card} to"),
    Why.UNBEATEN_AND_NO_GAP: msgid("Nothing beats the {card}, and there is no gap to move it to"),
    Why.DISCARD_FIRST: msgid("Discard the {card} first: the {beater} beats it"),
    Why.STOCK_EMPTY: msgid("The stock is empty"),
    Why.ACE: msgid("Aces are high: nothing beats an ace"),
    Why.SAFE_IN_CELL: msgid("A card in the reserve cell cannot be beaten: it leaves only to a gap"),
    Why.UNBEATEN: msgid(
        "Nothing beats the {card}: no other column shows a higher card of its suit"
    ),
    Why.ALREADY_THERE: msgid("The card is already there"),
    Why.CELL_FULL: msgid("The reserve cell is full"),
    Why.NOT_A_GAP: msgid("Column {column} is not empty: a card can move only into a gap"),
    Why.ACES_ONLY: msgid("Only an ace may fill a gap"),
}


def refused(refusal: Refusal) -> IllegalMoveError:
    """The error that tells of a refusal."""
    why, card, beater, column, length = refusal
    if why is Why.COLUMN_TOO_SHORT:
        text = trn(
            "Column {column} has fewer than {count} card",
            "Column {column} has fewer than {count} cards",
            length,
            column=column + 1,
        )
    else:
        cards = {"card": card_label(card), "beater": card_label(beater)}
        text = tr(_SENTENCES[why], column=column + 1, **cards)
    return IllegalMoveError(text)
