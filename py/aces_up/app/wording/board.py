"""The words on and around the board."""

from ...engine.moves import CELL
from ...engine.position import Position
from ...language import msgid, tr, trn
from ..protocol.view import OutlookState

_OUTLOOKS: dict[OutlookState, str] = {
    "thinking": msgid("Thinking…"),
    "yes": msgid("Yes"),
    "shift": msgid("Only by shifting a lone card"),
    "no": msgid("No"),
    "undecided": msgid("Undecided"),
}


def beside(*labels: str) -> str:
    """Labels in a row, each whole in itself."""
    return " · ".join(filter(None, labels))


def deal_title(number: int | None) -> str:
    return tr("Deal {number}", number=str(number)) if number else tr("Custom deck")


def stock_caption(position: Position) -> tuple[int, str]:
    """A number, and the words that stand under it."""
    if (left := position.deals_left) is None:
        return position.stock_size, trn("card left", "cards left", position.stock_size)
    return left, trn("deal left", "deals left", left)


def chosen(pile: int) -> str:
    if pile == CELL:
        return tr("The reserve cell is chosen. Now pick the card to move there.")
    return tr("Gap {column} is chosen. Now pick the card to move there.", column=pile + 1)


def deal_is_ready(streak: int) -> str:
    if not streak:
        return tr("Today’s deal is ready.")
    return trn(
        "Today’s deal is ready. Your streak is {count} day.",
        "Today’s deal is ready. Your streak is {count} days.",
        streak,
    )


def gap_tip() -> str:
    return tr("A gap can uncover a card. Look at that before you deal.")


def left_the_proof() -> str:
    return tr("Good play is proved to win this deal, but not once you move a lone card.")


def outlook_question() -> str:
    return tr("Can this still be won? The solver sees the stock")


def outlook(state: OutlookState) -> str:
    return tr(_OUTLOOKS[state])


def went_back(moves_back: int, needs_shift: bool) -> str:
    if needs_shift:
        return trn(
            "{count} move back. The solver saw the stock: this can be won, by shifting a lone "
            "card. Hints cannot see what it saw.",
            "{count} moves back. The solver saw the stock: this can be won, by shifting a lone "
            "card. Hints cannot see what it saw.",
            moves_back,
        )
    return trn(
        "{count} move back. The solver saw the stock: this can be won. Hints cannot see what it "
        "saw.",
        "{count} moves back. The solver saw the stock: this can be won. Hints cannot see what it "
        "saw.",
        moves_back,
    )
