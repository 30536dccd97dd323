"""The players' compiled twin, for runs over very many deals. Tests hold it to the same moves."""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aces_up.analysis import players
from aces_up.analysis.coach import judgement, last_deal, network, search
from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import played_as
from aces_up.engine.cards import WINNING_SCORE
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


def play_all(rules: Rules, decks: Iterable[bytes], player: players.Player) -> list[Game]:
    """A player's game of each whole deck."""
    folder, weights = _built(played_as(rules))
    lines = run([Path(folder.name) / "twin", player], weights + b"".join(decks))
    games = (line.rpartition(" ") for line in lines.decode().splitlines())
    return [Game(int(score), moves) for moves, _, score in games]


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
