"""The players' compiled twin, for runs over very many deals. Tests hold it to the same moves."""

import zlib
from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aces_up.analysis import players
from aces_up.analysis.coach import judgement, last_deal, network, search
from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import played_as
from aces_up.engine.cards import ACE, WINNING_SCORE
from aces_up.engine.rules import Rules

from .compiler import SOURCES, build, run
from .weights import SMALL, Shape

_CONSTANTS = {
    network: ("CERTAIN", "POINT", "ZERO", "FIRST_BITS", "LATER_BITS", "ROOT_OF_TWO"),
    search: ("TURN_BUDGET", "LAST_TURN_BUDGET"),
    last_deal: ("ENDING_BUDGET",),
    judgement: ("LAST_DEAL_BUDGET", "ESTIMATE_COST"),
    players: ("CARD_COST", "CELL_COST"),
}


class Game(NamedTuple):
    score: int
    moves: str
    """In notation, without the discards."""

    @property
    def won(self) -> bool:
        return self.score == WINNING_SCORE


class Habits(NamedTuple):
    """Changes to greedy's play, with values in hundredths of a discard. The defaults make none."""

    ace: int = players.COVERING_COST[ACE]
    """Against each ace that lies on another card."""
    least_discards: int = 0
    """Deals over a gap unless moving leads to this many discards."""
    way_to_a_gap: int = 0
    """For having a gap, or a column whose every card can be beaten by one still in the stock."""
    late_gap: int = 0
    """For an open gap before one of the last three deals."""
    works_out_last_deal: bool = False
    """Before all else, maximises the orders of the last cards that win."""
    shifts_lone_cards: bool = False
    """Before dealing over a gap, shifts a lone card into it."""


Contestant = players.Player | Habits


def play_all(rules: Rules, decks: Iterable[bytes], player: Contestant) -> list[Game]:
    """A player's game of each whole deck."""
    lines = _run(rules, player, b"".join(decks), shuffles=0).decode().splitlines()
    games = (line.rpartition(" ") for line in lines)
    return [Game(int(score), moves) for moves, _, score in games]


def shuffles_won(rules: Rules, shuffles: int, player: Contestant) -> bytes:
    """1 or 0 for each of the twin's own first shuffles, which are the same for every player."""
    return _run(rules, player, b"", shuffles)


def _run(rules: Rules, player: Contestant, decks: bytes, shuffles: int) -> bytes:
    name, habits = ("greedy", player) if isinstance(player, Habits) else (player, Habits())
    folder, weights = _built(played_as(rules))
    given = weights + array("i", habits).tobytes() + decks
    return run([Path(folder.name) / "twin", name, str(shuffles)], given)


@cache
def _built(rules: Rules) -> tuple["TemporaryDirectory[str]", bytes]:
    """A folder with the program, which lasts until Python exits, and the network that it reads."""
    shape, weights = SMALL, b""
    if not cannot_be_lost(rules):
        data = zlib.decompress((network.WEIGHTS / f"{rules.name}.bin").read_bytes())
        shape, weights = Shape(*network.HEADER.unpack_from(data)), data[network.HEADER.size :]
    macros = {name: getattr(home, name) for home, names in _CONSTANTS.items() for name in names}
    macros["covering_cost"] = ",".join(map(str, players.COVERING_COST))
    macros["cannot_be_lost"] = int(cannot_be_lost(rules))
    folder = TemporaryDirectory()
    build(SOURCES / "twin.c", rules, macros | shape._asdict(), Path(folder.name) / "twin")
    return folder, weights
