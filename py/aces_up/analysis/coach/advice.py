"""The coach's answers: what to play, and what each move is worth."""

from typing import NamedTuple

from ...engine.moves import DEAL, Move
from ...engine.play import advance
from ...engine.position import Position
from ..work import Work, finish
from .judgement import study, value_of_dealing
from .network import CERTAIN, POINT
from .search import Turn, Value
from .table import ACE_MASK, Table, cannot_be_lost, cards_left, is_hopeless, table_of


class Option(NamedTuple):
    """A move, and where the coach's play would lead after it."""

    move: Move
    plan: tuple[Move, ...]
    """Starts with `move`, and ends with the deal or with the game."""
    chance: int
    """The chance of a win, out of CERTAIN. It is 0 only where the coach has proved a loss."""
    score: int
    """The expected final score, in POINTs."""


def advise(position: Position) -> Option | None:
    """The coach's own choice, or None once the game is over."""
    return _own_choice(finish(study(position)))


def options(position: Position) -> list[Option]:
    """One option for each legal move, best first, led by the coach's own choice."""
    return finish(weigh(position))


def weigh(position: Position) -> Work[list[Option]]:
    """The work of `options`, for a caller who must be able to pause it."""
    turn = yield from study(position)
    own = _own_choice(turn)
    if own is None:
        return []
    others = []
    for move in position.legal_moves():
        if move == own.move:
            continue
        if move == DEAL:
            option = yield from _dealing(turn)
        else:
            after = advance(position, move)
            path = turn.best_path(turn.node(after))
            option = Option(move, (move, *turn.plan(after, path)), *_outlook(turn, path))
        # A move that the coach's search leaves out is never rated above the one that it plays.
        chance, score = min(_worth(option), _worth(own))
        others.append(option._replace(chance=chance, score=score))
        yield
    return [own, *sorted(others, key=_worth, reverse=True)]


def value(position: Position) -> tuple[int, int]:
    """The chance and the expected score if the coach plays on, or those of a finished game."""
    own = advise(position)
    return _worth(own) if own else (CERTAIN * position.is_won(), position.score * POINT)


def _worth(option: Option) -> tuple[int, int]:
    return option.chance, option.score


def _own_choice(turn: Turn) -> Option | None:
    path = turn.best_path(turn.root)
    plan = turn.plan(turn.position, path)
    return Option(plan[0], plan, *_outlook(turn, path)) if plan else None


def _dealing(turn: Turn) -> Work[Option]:
    position = turn.position
    if position.beaten():
        dealt = yield from value_of_dealing(position.rules, table_of(position), position.unseen)
    else:
        dealt = turn.values[turn.root]
    return Option(DEAL, (DEAL,), *_as_score(position, dealt))


def _outlook(turn: Turn, path: list[Table]) -> tuple[int, int]:
    position = turn.position
    chance, score = _as_score(position, turn.values[path[-1]])
    if not (chance or turn.complete or is_hopeless(position.rules, path[0], position.unseen)):
        chance = 1  # the search found no win, but it proved nothing
    return chance, score


def _as_score(position: Position, found: Value) -> tuple[int, int]:
    """Turn the cards expected to be left into the expected score."""
    in_play = cards_left(table_of(position)) + (position.unseen & ~ACE_MASK).bit_count()
    chance, minus_left = (CERTAIN, 0) if cannot_be_lost(position.rules) else found
    return chance, (position.score + in_play) * POINT + minus_left
