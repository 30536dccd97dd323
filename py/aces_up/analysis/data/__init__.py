"""What ships for each rule set: the deals that each level starts with.

`python -m aces_up_train` writes the files. Reading them loads neither the coach nor the solver.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ...engine.errors import AcesUpError
from ...engine.levels import EASY
from ...engine.numbering import unpack_deals
from ...engine.rules import CLASSIC, RULE_SETS, Rules

_DEALS = Path(__file__).parent / "deals"

_KNOWN_RULES = {
    *("columns", "auto_discard", "deal_while_beaten", "only_aces_fill_gaps"),
    *("has_cell", "deal_fills_gaps_only", "moves_runs"),
}
"""The fields of `Rules` that the coach's own moves, in `coach/table.py`, obey."""


@cache
def played_as(rules: Rules) -> Rules:
    """The rule set that these rules amount to for a player who always discards at once.

    All that amount to the same one share its weights. Any other rules are refused, so code that
    makes its moves by `coach/table.py` calls this first.
    """
    rules.require_only(_KNOWN_RULES, "the coach")
    for known in RULE_SETS.values():
        if known == replace(rules, name=known.name, auto_discard=True, deal_while_beaten=False):
            return known
    raise AcesUpError(f"the coach has not learnt to play {rules.name!r}")


def is_quick_to_prove(rules: Rules) -> bool:
    """A cell, runs or a discard held back give so many sound lines that a walk is long, and a
    proved deal too rare for a phone to find."""
    return not (rules.has_cell or rules.moves_runs or rules.deal_while_beaten)


def starters_file(rules: Rules, level: str) -> Path:
    return _DEALS / f"{(CLASSIC if rules.is_like_classic else rules).name}-{level}.bin"


@cache
def starters(rules: Rules, level: str) -> Sequence[int]:
    """The shipped deals of a level, in rising order. Empty for `random` or a level not offered."""
    # Every rule set offers Easy, so without that file its deals have not been made.
    if not starters_file(rules, EASY).exists():
        raise AcesUpError(f"no deals ship for {rules.name!r}: see Retraining in docs/coach.md")
    file = starters_file(rules, level)
    return unpack_deals(file.read_bytes()) if file.exists() else ()
