"""What each chapter of the journey teaches, and the positions at which that matters."""

from collections.abc import Sequence
from functools import partial

from ..engine.levels import face_up_at
from ..engine.moves import DEAL, Move
from ..engine.play import advance
from ..engine.position import Position
from .coach.search import choose
from .finale import Finale
from .habits import HABITS, Habit, preferred_moves, study
from .proof import Prover
from .work import Work

OPEN_CHAPTERS = ("open", "shift", "deep")
"""The chapters whose stages are Hard, and so end with the stock face up."""


def habits_taught(chapter: str) -> tuple[Habit, ...]:
    """The habits that a player knows in this chapter."""
    return next((HABITS[:n] for n, habit in enumerate(HABITS, 1) if habit == chapter), HABITS)


def habits_outgrown(chapter: str) -> tuple[Habit, ...]:
    """The habits that a player had before this chapter, which are not enough for its stages."""
    return (
        HABITS[:1]
        if chapter == "together"
        else tuple(h for h in habits_taught(chapter) if h != chapter)
    )


def habitual_move(chapter: str, position: Position) -> Work[Move | None]:
    """The move of a player who knows the habits taught so far."""
    return choose(position, partial(study, known=habits_taught(chapter)))


def is_faultless(
    deck: bytes, level: str | None, positions: Sequence[Position], moves: Sequence[Move]
) -> Work[bool]:
    """Whether a game that was won had no fault. With the cards face up, only losing is one."""
    prover, face_up = Prover(deck), face_up_at(positions[0].rules, level)
    for position, move in zip(positions, moves, strict=False):
        is_graded = not 0 < position.stock_size <= face_up and not position.is_lone_shift(move)
        if is_graded and move not in (yield from prover.allowed_moves(position)):
            return False
    return True


def answers(chapter: str, position: Position, stock: bytes) -> Work[list[Move]]:
    """The right moves, where a player who has not had this chapter could go wrong. Else none.

    The stock is read only in the open chapters, whose questions are asked with it face up.
    """
    tempting = yield from preferred_moves(position, habits_outgrown(chapter))
    if chapter in OPEN_CHAPTERS:
        right = yield from _winning_moves(position, stock)
    else:
        right = yield from preferred_moves(position, habits_taught(chapter))
    return [] if set(tempting) <= set(right) else right


def _winning_moves(position: Position, stock: bytes) -> Work[list[Move]]:
    finale, moves = Finale(stock), []
    for move in sorted(position.legal_moves(), key=lambda move: move != DEAL):
        if (yield from finale.critical_turns(advance(position, move, stock))) is not None:
            moves.append(move)
    return moves
