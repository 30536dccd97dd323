"""The players' compiled twin, for runs over very many deals. Tests hold it to the same moves."""

import zlib
from collections.abc import Iterable
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from aces_up.analysis import habits, players, promises
from aces_up.analysis.coach import judgement, last_deal, network, search
from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import played_as
from aces_up.analysis.habits import HABITS, Habit
from aces_up.analysis.review import grades
from aces_up.engine import levels
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.rules import CLASSIC, Rules

from .compiler import SOURCES, build, run
from .weights import SMALL, Shape

_CONSTANTS = {
    network: ("CERTAIN", "POINT", "ZERO", "FIRST_BITS", "LATER_BITS", "ROOT_OF_TWO"),
    search: ("TURN_BUDGET", "LAST_TURN_BUDGET"),
    last_deal: ("ENDING_BUDGET",),
    judgement: ("LAST_DEAL_BUDGET", "ESTIMATE_COST"),
    players: ("CARD_COST", "CELL_COST"),
    habits: ("CARD_POINTS", "ACE_POINTS", "STUBBORN_POINTS", "WAY_POINTS", "TABLE_BUDGET"),
    grades: ("NO_CHANCE", "INACCURATE_LOSS", "MISTAKEN_LOSS", "INACCURATE_CARDS"),
    promises: ("PITFALLS",),
    levels: ("FINALE",),
}
_WALK_LIMIT = 250
"""The sieve drops a deal whose proof meets more positions, which also keeps its review quick."""


class Game(NamedTuple):
    score: int
    moves: str
    """In notation, without the discards."""

    @property
    def won(self) -> bool:
        return self.score == WINNING_SCORE


Contestant = players.Player | tuple[Habit, ...]
"""A player, or one who knows only these habits."""


def play_all(rules: Rules, decks: Iterable[bytes], player: Contestant) -> list[Game]:
    """A player's game of each whole deck."""
    lines = _run(rules, player, b"".join(decks)).decode().splitlines()
    games = (line.rpartition(" ") for line in lines)
    return [Game(int(score), moves) for moves, _, score in games]


def deals_won(rules: Rules, numbers: range, player: Contestant) -> bytes:
    """1 for each deal that the player wins, else 0. The numbers lie between 32,000 and 2 ** 32."""
    return _run(rules, player, b"", numbers.start, len(numbers))


def sift(level: str, numbers: range) -> list[int]:
    """The deals that may have this level under classic rules, for Python to test.

    Tricky is sifted as Standard. A few deals that have the level are dropped too: those with very
    many lines. The numbers are limited as in `deals_won`.
    """
    return list(compress(numbers, _run(CLASSIC, level, b"", numbers.start, len(numbers))))


def _run(rules: Rules, task: str | tuple[Habit, ...], decks: bytes, *numbers: int) -> bytes:
    name, known = (task, HABITS) if isinstance(task, str) else ("habits", task)
    bits = sum(1 << HABITS.index(habit) for habit in known)
    program, weights = _built(played_as(rules))
    return run([program, name, *map(str, (bits, *numbers))], weights + decks)


def _built(rules: Rules) -> tuple[Path, bytes]:
    """The program, and the network that it reads."""
    shape, weights = SMALL, b""
    if not cannot_be_lost(rules):
        data = zlib.decompress((network.WEIGHTS / f"{rules.name}.bin").read_bytes())
        shape, weights = Shape(*network.HEADER.unpack_from(data)), data[network.HEADER.size :]
    macros = {name: getattr(home, name) for home, names in _CONSTANTS.items() for name in names}
    macros["covering_cost"] = ",".join(map(str, players.COVERING_COST))
    macros["walk_limit"] = _WALK_LIMIT
    macros["cannot_be_lost"] = int(cannot_be_lost(rules))
    return build(SOURCES / "twin.c", rules, macros | shape._asdict()), weights
