"""The name, the lesson and the picture of each habit. This does not load the coach."""

from typing import TYPE_CHECKING

from ...language import msgid, tr

if TYPE_CHECKING:
    from ...analysis.habits import Habit

HABITS: "dict[Habit, tuple[str, str, str]]" = {
    "cards": (
        msgid("Clear the most"),
        msgid(
            "Before you deal, see what each move into a gap would uncover. "
            "Choose the one that clears the most cards."
        ),
        "5D KC | 8H 4S* | -* | JH",
    ),
    "ace": (
        msgid("Aces down"),
        msgid(
            "An ace never leaves, so it traps the cards beneath it. "
            "Moving it into a gap is worth two discards."
        ),
        "9C 7D AS* | QD 8C 5H | -* | JC",
    ),
    "stubborn": (
        msgid("Stubborn cards first"),
        msgid(
            "A card is stubborn when nothing left in the stock can beat it. "
            "Clearing one is worth three ordinary discards."
        ),
        "AC | 9D KC 4H* | -* | 8D 7C 5C 6S",
    ),
    "way": (
        msgid("Keep a way out"),
        msgid(
            "Only a column with no ace and no stubborn card is likely to empty again. "
            "Try to keep one, even if it is just a gap."
        ),
        "AC | AH AD | -* | AS",
    ),
    "last": (
        msgid("Plan the last deal"),
        msgid(
            "With one deal left you know its four cards, though not their order. "
            "Leave the table that wins in the most orders."
        ),
        "AS | -* | AC | AD AH*",
    ),
}
"""In the order in which they are taught. Pictures are as static/js/board/picture.js reads them.

Each marks the card to move and its gap. A marked gap alone says to keep it, and deal.
"""


def name(habit: "Habit") -> str:
    return tr(HABITS[habit][0])


def lesson(habit: "Habit") -> str:
    """Two sentences."""
    return tr(HABITS[habit][1])


def picture(habit: "Habit") -> str:
    return HABITS[habit][2]
