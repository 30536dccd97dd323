"""A name and a piece of advice for each kind of fault. This does not load the coach."""

from typing import TYPE_CHECKING

from ...language import later

if TYPE_CHECKING:
    from ...analysis.report import FaultKind

FAULTS: "dict[FaultKind, tuple[str, str]]" = {
    "dealt": (
        later("Dealing too soon"),
        later("Before you deal, look at what each move would uncover."),
    ),
    "filled": (
        later("Filling a gap too soon"),
        later("If a move gains little, keep the gap: a card dealt into it covers nothing."),
    ),
    "card": (
        later("Moving the wrong card"),
        later("Try each card in your head, and follow its discards to the end."),
    ),
    "ace": (
        later("Leaving an ace on a card"),
        later("Nothing beats an ace, so only a move gets it off the cards beneath."),
    ),
    "finish": (
        later("The order of the last moves"),
        later("Once the stock is empty nothing is hidden, so plan to the end before you move."),
    ),
    "discard": (
        later("Discarding at the wrong time"),
        later("A discard uncovers a card, but also loses one that could beat others."),
    ),
}
