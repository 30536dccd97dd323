"""What the benchmarks of the coach share."""

from collections.abc import Sequence

from aces_up.analysis.data import played_as
from aces_up.analysis.players import Player
from aces_up.engine.rules import Rules
from aces_up_train.rates import FIRST_TRIAL, TRIALS

from ._figures import mean

PLAYERS: tuple[Player, ...] = ("coach", "greedy", "casual")

_SAMPLE_SHARE = 25


def trial_count(rules: Rules, full: bool) -> int:
    return TRIALS[played_as(rules).name] // (1 if full else _SAMPLE_SHARE)


def deal_range(count: int) -> str:
    return f"deals {FIRST_TRIAL:,} to {FIRST_TRIAL + count - 1:,}"


def lead(ours: Sequence[bool], theirs: Sequence[bool]) -> str:
    """By how many percentage points one player leads another on the same deals."""
    return mean([100 * (won - also) for won, also in zip(ours, theirs, strict=True)])
