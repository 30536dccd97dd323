"""A name and a piece of advice for each kind of fault. This does not load the coach."""

from typing import TYPE_CHECKING

from ...language import msgid

if TYPE_CHECKING:
    from ...analysis.report import FaultKind

FAULTS: "dict[FaultKind, tuple[str, str]]" = {
    "dealt": (
        msgid("Dealing too soon"),
        msgid("Before you deal, look at what each move would uncover."),
    ),
    "filled": (
        msgid("Filling a gap too soon"),
        msgid("If a move gains little, keep the gap: a card dealt into it covers nothing."),
    ),
    "card": (
        msgid("Moving the wrong card"),
        msgid("Try each card in your head, and follow its discards to the end."),
    ),
    "ace": (
        msgid("Leaving an ace on a card"),
        msgid("Nothing beats an ace, so only a move gets it off the cards beneath."),
    ),
    "finish": (
        msgid("The order of the last moves"),
        msgid("Once the stock is empty nothing is hidden, so plan to the end before you move."),
    ),
    "discard": (
        msgid("Discarding at the wrong time"),
        msgid("A discard uncovers a card, but also loses one that could beat others."),
    ),
}
