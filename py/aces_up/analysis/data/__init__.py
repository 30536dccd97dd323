"""What ships for each rule set: starter deals, proved deals and the coach's win rate.

`python -m aces_up_train` writes the files. Reading them loads neither the coach nor the solver.
"""

import json
import struct
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from ...engine.errors import AcesUpError
from ...engine.rules import RULE_SETS, Rules

STARTERS = Path(__file__).parent / "starters.json"
WIN_RATES = Path(__file__).parent / "win_rates.json"
PROVED = Path(__file__).parent / "proved"
"""For each deal, how far its number lies past the one before, as 16 bits, little-endian."""
PROVED_BASE = 20_000_000
"""What the first deal of each file counts from: past the dailies and the benchmarks' deals."""

_KNOWN_RULES = {
    *("columns", "auto_discard", "deal_while_beaten", "only_aces_fill_gaps"),
    *("has_cell", "deal_fills_gaps_only", "moves_runs"),
}
"""The fields of `Rules` that the coach's own moves, in `coach/table.py`, obey."""


@cache
def played_as(rules: Rules) -> Rules:
    """The rule set that these rules amount to for a player who always discards at once.

    All that amount to the same one share its weights, levels and starters.
    """
    rules.require_only(_KNOWN_RULES, "the coach")
    for known in RULE_SETS.values():
        if known == replace(rules, name=known.name, auto_discard=True, deal_while_beaten=False):
            return known
    raise AcesUpError(f"the coach has not learnt to play {rules.name!r}")


@cache
def _entry(path: Path, rules: Rules) -> Any:
    """What a JSON file with an entry for each rule set holds for these rules."""
    entries, name = json.loads(path.read_bytes()), played_as(rules).name
    if name not in entries:
        raise AcesUpError(f"{path.name} has nothing for {name!r}: see docs/coach.md#retraining")
    return entries[name]


def lowest_deals(rules: Rules, level: str) -> Sequence[int]:
    """The first deals that have the level. Empty for `random` or a level not offered."""
    return tuple(_entry(STARTERS, rules).get(level, ()))


def is_quick_to_prove(rules: Rules) -> bool:
    """A cell, runs or a discard held back give so many sound lines that a walk is long, and a
    proved deal too rare for a phone to find."""
    return not (rules.has_cell or rules.moves_runs or rules.deal_while_beaten)


def proved_file(rules: Rules, level: str) -> str:
    return f"{played_as(rules).name}-{level}.bin"


@cache
def proved_deals(rules: Rules, level: str) -> Sequence[int]:
    """The shipped deals of a level that is proved under these rules, in rising order."""
    packed = (PROVED / proved_file(rules, level)).read_bytes()
    steps = struct.unpack(f"<{len(packed) // 2}H", packed)
    return tuple(accumulate(steps, initial=PROVED_BASE))[1:]


def coach_win_rate(rules: Rules) -> float:
    """The share of random deals that the coach wins, as measured."""
    sample = _entry(WIN_RATES, rules)
    return float(sample["won"] / sample["played"])
