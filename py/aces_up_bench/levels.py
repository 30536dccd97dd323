"""How common each level is, who wins its deals, and how long one takes to find."""

import random
import time

from aces_up.analysis.data import starters
from aces_up.analysis.habits import HABITS
from aces_up.analysis.levels import find_deal, offered
from aces_up.analysis.players import play_out
from aces_up.analysis.proof import Prover
from aces_up.analysis.work import Work, finish
from aces_up.engine.levels import LEVELS, RANDOM
from aces_up.engine.moves import Move
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules

from ._figures import mean_share, print_table, share
from ._trials import FIRST_TRIAL, shares_won, shipped_decks

_PICKED = [level for level in LEVELS if level != RANDOM]


def run(full: bool) -> None:
    played, wanted = (200, 5) if full else (10, 1)
    print(f"How far apart the shipped classic deals lie, and who wins the first {played}:\n")
    print_table(
        ("level", "one deal in", "random sound play", "the habits", "most discards"),
        (_classic_row(level, played) for level in _PICKED),
    )
    print(f"The mean CPU time of {wanted} finds, from deal {FIRST_TRIAL:,}:\n")
    print_table(
        ("rules", *_PICKED),
        (
            (name, *(_time_to_find(rules, level, wanted) for level in _PICKED))
            for name, rules in RULE_SETS.items()
            if name != "manual"
        ),
    )


def _classic_row(level: str, played: int) -> list[str]:
    numbers, decks = starters(CLASSIC, level), shipped_decks(level, played)
    return [
        level,
        f"{(numbers[-1] - numbers[0]) / (len(numbers) - 1):,.0f}",
        share(sum(map(_random_sound_play_wins, decks)), len(decks)),
        *(mean_share(shares_won(decks, known)) for known in (HABITS, HABITS[:1])),
    ]


def _random_sound_play_wins(deck: bytes) -> bool:
    """Pick evenly among the sound moves, never looking at the stock. The deck is the seed."""
    prover, draw = Prover(deck), random.Random(deck)

    def choose(position: Position) -> Work[Move | None]:
        moves = yield from prover.allowed_moves(position)
        return draw.choice(moves) if moves else None

    return finish(play_out(CLASSIC, deck, choose)).won


def _time_to_find(rules: Rules, level: str, wanted: int) -> str:
    if level not in offered(rules):
        return ""
    started, start = time.process_time(), FIRST_TRIAL
    for _ in range(wanted):
        start = finish(find_deal(rules, level, start)) + 1
    return f"{1000 * (time.process_time() - started) / wanted:,.0f} ms"
