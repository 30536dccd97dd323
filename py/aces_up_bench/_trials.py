"""The deals on which players are measured, and how often the habits win them."""

from collections.abc import Iterator, Sequence

from aces_up.analysis.data import starters
from aces_up.analysis.habits import CERTAIN_SHARE, Habit, share_won
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC

FIRST_TRIAL = 10_000_000
"""No deal near here ships. Training shuffles its own decks, so all are new to the coach."""


def trial_decks(count: int) -> Iterator[bytes]:
    return map(numbered_deck, range(FIRST_TRIAL, FIRST_TRIAL + count))


def shipped_decks(level: str, count: int) -> list[bytes]:
    """The first classic deals that ship for a level."""
    return [numbered_deck(number) for number in starters(CLASSIC, level)[:count]]


def shares_won(decks: Sequence[bytes], known: Sequence[Habit]) -> list[float]:
    """How often a player who knows these habits wins each deck, with ties broken evenly."""
    shares = (finish(share_won(opening(CLASSIC, deck), deck, known)) for deck in decks)
    return [share / CERTAIN_SHARE for share in shares]
