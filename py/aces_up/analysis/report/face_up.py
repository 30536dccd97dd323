"""Grading by what the player could see: the coach while the stock is hidden, then the solver."""

from collections.abc import Sequence

from ...engine.cards import WINNING_SCORE
from ...engine.moves import DEAL, Move
from ...engine.play import replay
from ...engine.position import Position
from ...engine.rules import Rules
from ..coach import CERTAIN, POINT, Option
from ..hindsight import LastChance, last_chance
from ..hints import Plan, first_turn
from ..review import Decision, Step, review
from ..review.choices import is_decision
from ..review.grades import WHOLE
from ..solver import DEFAULT
from ..work import Work

BUDGET = DEFAULT // 4
"""The solver's steps. They are fewer than usual, since the end panel waits for the verdict."""


def grade_game(
    rules: Rules, deck: bytes, moves: Sequence[Move], steps: list[Step], face_up_from: int | None
) -> Work[LastChance | None]:
    """Append a step for each move. If the stock was face up, also say until when a win existed.

    With the stock face up a move keeps the win or loses it, and once it is lost nothing is graded.
    """
    yield from review(rules, deck, moves[:face_up_from], steps)
    if face_up_from is None:
        return None
    positions, first = replay(rules, deck, moves), len(steps)
    last = yield from last_chance(rules, deck, moves, since=first, budget=BUDGET)
    until = -1 if last.index is None else last.index
    if steps and steps[-1].move == DEAL:
        steps[-1] = steps[-1]._replace(after=CERTAIN * (until >= first))
    for index, move in enumerate(moves[first:], first):
        position, keeps = positions[index], index < until
        line = (*moves[index:until], *last.solution.moves)
        is_choice = keeps and (position.is_lone_shift(move) or is_decision(position, move))
        is_graded = is_choice or (index == until and last.certain)
        decision = _exact(index, position, move, first_turn(line), keeps) if is_graded else None
        chance = CERTAIN * keeps
        steps.append(Step(index, move, CERTAIN * (index <= until), chance, chance, decision))
        yield
    return last


def _exact(index: int, position: Position, move: Move, plan: Plan, keeps: bool) -> Decision:
    best = Option(plan[0], plan, CERTAIN, WINNING_SCORE * POINT)
    if keeps:  # Shifts to and fro must not pad the accuracy.
        return Decision(index, move, best, "best", 0, False, 0, position.is_lone_shift(move))
    return Decision(index, move, best, "mistake", WHOLE, False, 0, False)
