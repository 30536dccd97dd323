"""The random deals on which players are measured, here and by the benchmarks.

Training shuffles its own decks and never uses a deal number, so all of these are new to the coach.
"""

from collections.abc import Iterator

from aces_up.engine.numbering import numbered_deck

FIRST_TRIAL = 10_000_000
"""Past the starters and the daily, and short of the numbers that devices draw."""

TRIALS = {
    "classic": 500_000,
    "aces-only": 200_000,
    "reserve": 10_000,
    "five": 10_000,
    "russian": 50_000,
    "fortunes": 50_000,
}
"""How many deals stand behind each shipped win rate."""


def trial_decks(count: int) -> Iterator[bytes]:
    return map(numbered_deck, range(FIRST_TRIAL, FIRST_TRIAL + count))
