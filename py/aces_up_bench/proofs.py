"""How many deals of a level are proved in each rule set, and what a proof costs."""

import time

from aces_up.analysis.levels import PROVED_LEVELS, offered, passes_further_tests
from aces_up.analysis.proof import allowed_at, prove
from aces_up.analysis.work import finish
from aces_up.engine.rules import RULE_SETS, Rules
from aces_up_train.deals import decks_of_level
from aces_up_train.rates import FIRST_TRIAL

from ._figures import print_table

_SCANNED = {
    "classic": (60_000, 12_000),
    "manual": (60_000, 12_000),
    "free": (40_000, 6_000),
    "aces-only": (30_000, 40_000),
    "reserve": (1_000, 40),
    "five": (100, 0),
    "russian": (40_000, 6_000),
    "fortunes": (15_000, 1_500),
}
"""Deals for easy, and for standard."""
_BUDGET = 2_000
_SAMPLE_SHARE = 10


def run(full: bool) -> None:
    print(f"Deals from {FIRST_TRIAL:,}; a walk gives up after {_BUDGET:,} positions:\n")
    print_table(
        (
            "rules",
            "level",
            "scanned",
            "of the level",
            "proved",
            "undecided",
            "suit the page",
            "mean walk",
        ),
        (
            _row(RULE_SETS[name], level, scanned // (1 if full else _SAMPLE_SHARE))
            for name, counts in _SCANNED.items()
            for level, scanned in zip(PROVED_LEVELS, counts, strict=True)
            if level in offered(RULE_SETS[name])
        ),
    )


def _row(rules: Rules, level: str, scanned: int) -> list[object]:
    decks = decks_of_level(rules, level, scanned)
    started = time.process_time()
    found = [finish(prove(rules, deck, allowed_at(level), _BUDGET)).proved for deck in decks]
    walk = (time.process_time() - started) / max(1, len(decks))
    proved = [deck for deck, verdict in zip(decks, found, strict=True) if verdict]
    suited = sum(finish(passes_further_tests(rules, deck, level)) for deck in proved)
    counts = scanned, len(decks), len(proved), found.count(None), suited
    return [rules.name, level, *(f"{count:,}" for count in counts), f"{1000 * walk:.0f} ms"]
