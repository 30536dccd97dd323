"""Find the positions that make puzzles in greedy's games of numbered deals."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from aces_up.analysis.coach.table import is_hopeless, table_of
from aces_up.analysis.puzzles import DIFFICULTIES, Kind, Puzzle
from aces_up.analysis.puzzles.search import TooLargeError
from aces_up.engine.moves import parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC

from ..twin import Game, play_all
from .rating import difficulty
from .study import Study
from .themes import theme
from .validity import DEALS_LEFT, LENGTHS, is_inviting, is_valid

_NEAR_WIN = 44
_FAIR_SCORE = 40
_BATCH = 20_000

_PROMISING: Mapping[Kind, Callable[[Game], bool]] = {
    "finish": lambda game: (
        game.won and len(game.moves.rpartition("deal")[2].split()) in LENGTHS["finish"]
    ),
    "odds": lambda game: game.score >= _NEAR_WIN,
    "open": lambda game: game.score >= _FAIR_SCORE and not game.won,
}
"""The games that are worth a search. This only saves time: `is_valid` decides."""


class Find(NamedTuple):
    puzzle: Puzzle
    """It has no id yet."""
    length: int
    """The number of moves in its solution."""


def find_all(kind: Kind, deals: range) -> Iterator[Find]:
    """The first valid position of each turn of each game."""
    for first in range(0, len(deals), _BATCH):
        decks = {number: numbered_deck(number) for number in deals[first : first + _BATCH]}
        games = play_all(CLASSIC, decks.values(), "greedy")
        for (number, deck), game in zip(decks.items(), games, strict=True):
            if _PROMISING[kind](game):
                yield from _in_game(kind, number, deck, game)


def _in_game(kind: Kind, number: int, deck: bytes, game: Game) -> Iterator[Find]:
    moves = parse_moves(game.moves)
    turns = set(DEALS_LEFT[kind])
    for played, position in enumerate(replay(CLASSIC, deck, moves)):
        if position.deals_left not in turns or not is_inviting(position):
            continue
        if is_hopeless(CLASSIC, table_of(position), position.unseen):
            return
        try:
            study = Study(kind, position, deck)
        except TooLargeError:
            continue
        if is_valid(study) and (level := difficulty(study)) in DIFFICULTIES:
            turns.remove(position.deals_left)
            found = Puzzle("", kind, number, moves[:played], level, theme(study))
            yield Find(found, len(study.solution))
        elif study.is_lost:
            return
