"""Private. What ships for each rule set: starter deals and the coach's win rate.

`python -m aces_up_train` writes the files. Reading them loads neither the coach nor the solver.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ...engine.rules import RULE_SETS, Rules

STARTERS = Path(__file__).parent / "starters.json"
WIN_RATES = Path(__file__).parent / "win_rates.json"


@cache
def played_as(rules: Rules) -> Rules:
    """The rule set that these rules amount to for a player who always discards at once.

    All that amount to the same one share its weights, levels and starters.
    """
    for known in RULE_SETS.values():
        if known == replace(rules, name=known.name, auto_discard=True, deal_while_beaten=False):
            return known
    raise ValueError(f"the coach has not learnt to play {rules.name!r}")


@cache
def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def starters(rules: Rules, level: str) -> Sequence[int]:
    """Deal numbers known to have the level. Empty for `random` and for a level not offered."""
    return tuple(_read(STARTERS)[played_as(rules).name].get(level, ()))


def coach_win_rate(rules: Rules) -> float:
    """The share of random deals that the coach wins, as measured."""
    sample = _read(WIN_RATES)[played_as(rules).name]
    return float(sample["won"] / sample["played"])
