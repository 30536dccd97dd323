"""How common each level is, what finding a deal for the page costs, and who wins such deals."""

import random
import time
from collections.abc import Sequence
from datetime import timedelta

from aces_up.analysis.levels import (
    PROVED_LEVELS,
    find_page_deal,
    offered,
    passes_further_tests,
    starters,
)
from aces_up.analysis.players import Strategy, play_out
from aces_up.analysis.proof import Prover, allowed_at, prove
from aces_up.analysis.work import Work, finish
from aces_up.engine.moves import Move
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.daily import FIRST_DAY, daily_deal
from aces_up_train.deals import decks_of_level
from aces_up_train.rates import FIRST_TRIAL
from aces_up_train.twin import play_all

from ._figures import print_table, share

_SCANNED = {"easy": 150_000, "standard": 40_000, "hard": 4_000, "random": 1_000}
_SCANNED_FOR_PROOFS = {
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
_PROOF_BUDGET = 2_000
_PLAYED = 500
_SAMPLE_SHARE = 20


def run(full: bool) -> None:
    part = 1 if full else _SAMPLE_SHARE
    found = {level: decks_of_level(CLASSIC, level, n // part) for level, n in _SCANNED.items()}
    print(f"Classic deals from {FIRST_TRIAL:,}, as plain `pick` finds them:\n")
    print_table(
        ("level", "share of deals"),
        ((level, share(len(decks), _SCANNED[level] // part, 2)) for level, decks in found.items()),
    )
    shipped = {
        "easy, on the page": starters(CLASSIC, "easy"),
        "standard, on the page": starters(CLASSIC, "standard"),
        "daily": [daily_deal(FIRST_DAY + timedelta(days)) for days in range(_PLAYED)],
    }
    samples = {name: list(map(numbered_deck, numbers)) for name, numbers in shipped.items()}
    print("Wins under classic rules:\n")
    print_table(
        ("deals", "played", "random sound play", "greedy"),
        ((name, *_wins(decks[: _PLAYED // part])) for name, decks in (samples | found).items()),
    )
    wanted = 10 if full else 1
    print(
        f"Deals of a level that pass the further tests, and the mean CPU time of {wanted} finds:\n"
    )
    print_table(
        ("rules", *PROVED_LEVELS, "ms for easy, standard, hard"),
        (_supply(rules, part, wanted) for rules in RULE_SETS.values()),
    )


def _random_sound_play(deck: bytes) -> Strategy:
    """Pick evenly among the sound moves. The deck is the seed."""
    prover, draw = Prover(deck), random.Random(deck)

    def choose(position: Position) -> Work[Move | None]:
        moves = yield from prover.allowed_moves(position)
        return draw.choice(moves) if moves else None

    return choose


def _wins(decks: Sequence[bytes]) -> list[str]:
    wins = (
        sum(finish(play_out(CLASSIC, deck, _random_sound_play(deck))).won for deck in decks),
        sum(game.won for game in play_all(CLASSIC, decks, "greedy")),
    )
    return [f"{len(decks):,}", *(share(won, len(decks)) for won in wins)]


def _supply(rules: Rules, part: int, wanted: int) -> list[str]:
    scans = zip(PROVED_LEVELS, _SCANNED_FOR_PROOFS[rules.name], strict=True)
    passing = [_passing(rules, level, scanned // part) for level, scanned in scans]
    times = [_time_to_find(rules, level, wanted) for level in offered(rules) if level != "random"]
    return [rules.name, *passing, ", ".join(times)]


def _passing(rules: Rules, level: str, scanned: int) -> str:
    decks = decks_of_level(rules, level, scanned)
    passed = sum(
        finish(passes_further_tests(rules, deck, level))
        for deck in decks
        if finish(prove(rules, deck, allowed_at(level), _PROOF_BUDGET)).proved
    )
    return f"{passed}/{len(decks)}" if scanned else ""


def _time_to_find(rules: Rules, level: str, wanted: int) -> str:
    started, start = time.process_time(), FIRST_TRIAL
    for _ in range(wanted):
        start = finish(find_page_deal(rules, level, start)) + 1
    return f"{1000 * (time.process_time() - started) / wanted:,.0f}"
