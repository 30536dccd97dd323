"""How hard a stage is and how lively, along the line of a player who has had its chapter."""

from itertools import groupby
from typing import NamedTuple

from aces_up.analysis.course import (
    OPEN_CHAPTERS,
    answers,
    habits_outgrown,
    habits_taught,
    habitual_move,
)
from aces_up.analysis.finale import Finale
from aces_up.analysis.habits import preferred_moves
from aces_up.analysis.proof import Prover
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.levels import FINALE
from aces_up.engine.moves import DEAL, Move
from aces_up.engine.play import advance, opening, stock_of
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC

from .promises import lines_of


class Rating(NamedTuple):
    difficulty: int
    """For each turn at which some choice is a fault, one, and one more for each of its moves."""
    dullness: int
    """The deals before the first such turn, and the most deals in a row with no move."""


def rate(chapter: str, deck: bytes) -> Rating:
    prover, finale = Prover(deck), Finale(deck[-FINALE:])

    def can_go_wrong(position: Position) -> bool:
        moves = position.moves_without_shifts()
        if chapter in OPEN_CHAPTERS and position.stock_size <= FINALE:
            ends = (finale.critical_turns(advance(position, move, deck)) for move in moves)
            return None in map(finish, ends)
        return len(finish(prover.allowed_moves(position))) < len(moves)

    turns = [[*turn] for _, turn in groupby(_line(chapter, deck), lambda step: step[0].stock_size)]
    lengths = [sum(move != DEAL for _, move in turn) for turn in turns]
    critical = [at for at, turn in enumerate(turns) if any(can_go_wrong(p) for p, _ in turn)]
    idle = max((len([*run]) for moves, run in groupby(lengths) if not moves), default=0)
    return Rating(sum(1 + lengths[at] for at in critical), min(critical, default=len(turns)) + idle)


def question_turns(chapter: str, deck: bytes) -> list[int]:
    """The stock's sizes at which the stage could ask its question, earliest first.

    There, what the chapter teaches matters as soon as the cards land, however ties were broken.
    """
    is_open, known, prover = chapter in OPEN_CHAPTERS, habits_taught(chapter), Prover(deck)
    landed = [
        advance(position, DEAL, deck)
        for position in lines_of(deck, known)
        if DEAL in finish(preferred_moves(position, known))
    ]

    def is_asked(position: Position) -> bool:
        right = finish(answers(chapter, position, stock_of(position, deck)))
        tempting = set(finish(preferred_moves(position, habits_outgrown(chapter))))
        if not right or (DEAL in right and chapter != "way"):  # That habit is to hold back.
            return False
        if chapter == "shift":
            return all(map(position.is_lone_shift, right))
        is_exempt = is_open or not habits_outgrown(chapter)
        return is_exempt or not tempting <= set(finish(prover.allowed_moves(position)))

    sizes = {position.stock_size for position in landed} - {0}
    return [
        size
        for size in sorted(sizes, reverse=True)
        if size <= FINALE or not is_open
        if all(is_asked(position) for position in landed if position.stock_size == size)
    ]


def _line(chapter: str, deck: bytes) -> list[tuple[Position, Move]]:
    position, line = opening(CLASSIC, deck), []
    planned: list[Move] = []
    while not position.is_won():
        if not planned and chapter in OPEN_CHAPTERS and position.stock_size <= FINALE:
            planned = [*finish(solve(position, stock_of(position, deck))).moves]
        move = planned.pop(0) if planned else finish(habitual_move(chapter, position))
        assert move
        line.append((position, move))
        position = advance(position, move, deck)
    return line
