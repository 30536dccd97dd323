"""The levels: their names, and when one turns the stock face up.

What each promises about a deal is tested in `analysis/promises.py`.
"""

from .cards import DECK_SIZE
from .rules import Rules

LEVELS = EASY, STANDARD, TRICKY, HARD, RANDOM = "easy", "standard", "tricky", "hard", "random"

FINALE = 16
"""How many cards are left when a Hard stock turns face up, where the habits lead that far."""


def face_up_at(rules: Rules, level: str | None) -> int:
    """The stock of a deal of this level lies face up while it has at most this many cards."""
    if level != HARD:
        return 0
    return FINALE if rules.is_like_classic else DECK_SIZE
