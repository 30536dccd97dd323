"""The random deals on which players are measured, here and by the benchmarks.

Training shuffles its own decks and never uses a deal number, so all of these are new to the coach.
"""

from collections.abc import Iterator

from aces_up.analysis.players import Player, wins
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import Rules

FIRST_TRIAL = 10_000_000
"""Past the starters and the daily, and short of the numbers that devices draw."""

TRIALS = {
    "classic": 200_000,
    "aces-only": 100_000,
    "reserve": 4_000,
    "five": 2_000,
    "russian": 20_000,
    "fortunes": 20_000,
}
"""How many deals stand behind each shipped win rate."""


def trial_decks(count: int) -> Iterator[bytes]:
    return map(numbered_deck, range(FIRST_TRIAL, FIRST_TRIAL + count))


def outcomes(rules: Rules, player: Player, count: int) -> list[bool]:
    """Whether the player wins each of the first trial deals."""
    return [finish(wins(rules, deck, player)) for deck in trial_decks(count)]
