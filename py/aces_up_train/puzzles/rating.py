"""A puzzle's difficulty, from how much a player has to read to be sure of the answer."""

from bisect import bisect_right
from collections.abc import Mapping

from aces_up.analysis.puzzles import ORDERS, Kind
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.moves import DEAL
from aces_up.engine.play import advance

from .study import Step, Study

THRESHOLDS: Mapping[Kind, tuple[int, ...]] = {
    "finish": (23, 29, 33, 40, 100),
    "odds": (48, 62, 78, 105, 200),
    "open": (65, 90, 125, 175, 280),
}
"""The reading at which difficulties 2, 3, 4 and 5 begin, and at which a puzzle is too long."""

_PER_MOVE = 3
"""A discard counts 1."""


def difficulty(study: Study) -> int:
    """From 1 to 5, or 6 if it is too long."""
    return 1 + bisect_right(THRESHOLDS[study.kind], reading(study))


def reading(study: Study) -> int:
    """The solution, and the best line after each wrong move along it."""
    lines = [study.solution[0]]
    for position, _ in study.solution:
        # One card into either of two gaps is one idea.
        wrong = {move.source: Step(position, move) for move in study.wrong_moves(position)}
        lines += wrong.values()
    read = _read_odds if study.kind == "odds" else _read
    return sum(read(study, step) for step in lines)


def _read(study: Study, step: Step) -> int:
    """The moves and discards of the best line that starts with this step."""
    left, moves = study.search.outlook_of(*step)
    return _PER_MOVE * moves + WINNING_SCORE - step.position.score - left


def _read_odds(study: Study, step: Step) -> int:
    """The way to the deal and the longest win after it, twice over if the order matters."""
    search, (position, move) = study.search, step
    moves = search.outlook_of(position, move).moves
    while move != DEAL:
        position = advance(position, move)
        move = search.best_line(position)[0]
    won = [advance(position, DEAL, order) for order in search.winning_orders(position)]
    if not won:
        return _PER_MOVE * moves + position.score - step.position.score
    moves += max(search.outlook(ending).moves for ending in won)
    once = _PER_MOVE * moves + WINNING_SCORE - step.position.score
    return once if len(won) == ORDERS else 2 * once
