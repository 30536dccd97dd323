"""The move that a hint gives, from exactly what the player can see, and the reason for it."""

from typing import NamedTuple

from ..engine.moves import DEAL, Move
from ..engine.play import advance, end_of, stock_of
from ..engine.position import Position
from ..engine.rules import Rules
from . import habits
from .coach import Option, weigh
from .coach.reasons import Clearing, Reason, foresee, reason_for
from .coach.search import forced_move
from .data import is_quick_to_prove, played_as
from .habit_reasons import HabitReason, habit_reason
from .levels import shipped_level
from .review import decision_on
from .winning_line import winning_line
from .work import Work

Plan = tuple[Move, ...]
"""Moves up to and with the next deal, or to the end of the game."""


class Hint(NamedTuple):
    move: Move
    reason: Reason | Clearing | HabitReason
    face_up: bool = False
    winnable: bool | None = None
    """With the stock face up: whether a win is left. None if the solver could not tell."""


def teaches_habits(rules: Rules, number: int | None, level: str | None) -> bool:
    """Whether the deal was picked so that the habits are enough, wherever its stock is hidden."""
    return rules.is_like_classic and bool(level or shipped_level(rules, number))


def hint(
    position: Position, stock: bytes | None, *, by_habits: bool, move: Move | None = None
) -> Work[Hint | None]:
    """The hint, or None once the game is over. `stock` is None unless it lies face up.

    Given a legal `move`, the hint is that move with its reason.
    """
    if stock is None:
        return (yield from _blind_hint(position, by_habits, move))
    start = advance(position, move, stock) if move else position
    winnable, line = yield from winning_line(start, stock_of(start, stock))
    if winnable and (line := (move, *line) if move else line):
        return Hint(line[0], foresee(position, first_turn(line), stock), True, True)
    blind = yield from _blind_hint(position, by_habits, move)
    return blind if move or not blind else blind._replace(face_up=True, winnable=winnable)


def first_turn(line: Plan) -> Plan:
    return line[: line.index(DEAL) + 1] if DEAL in line else line


def habits_plan(position: Position, options: list[Option]) -> Work[Plan]:
    """A plan that ends on a table of the best count and starts with a sound move, as near to the
    coach's as can be. If there is none, the coach's own."""
    own = options[0]
    if not position.unseen:
        return own.plan
    turn = yield from habits.study(position)

    def counts_best(plan: Plan) -> bool:
        return habits.count(end_of(position, plan)).value >= turn.best_value(turn.root)

    if counts_best(own.plan):
        return own.plan
    preferred = yield from habits.preferred_moves(position)
    for option in (option for option in options if option.move in preferred):
        decision = yield from decision_on(position, option.move, options)
        if not (decision and decision.is_fault):
            if counts_best(option.plan):
                return option.plan
            return (yield from habits.line_after(position, option.move))
    return own.plan


def _blind_hint(position: Position, by_habits: bool, move: Move | None) -> Work[Hint | None]:
    if (forced := forced_move(position)) and move in (None, forced):
        return Hint(forced, reason_for(position, (forced,)))
    if not (options := (yield from weigh(position))):
        return None
    plan = (yield from habits_plan(position, options)) if by_habits else options[0].plan
    if move not in (None, plan[0]):
        plan = next(option.plan for option in options if option.move == move)
    habit = _habit_of(position, plan, options, by_habits)
    return Hint(plan[0], habit or reason_for(position, plan))


def _habit_of(
    position: Position, plan: Plan, options: list[Option], by_habits: bool
) -> HabitReason | None:
    """The habit that favours the plan's table over the next best one that counts differently."""
    last_is_next = position.stock_size <= position.rules.columns
    if last_is_next and not (position.unseen and is_quick_to_prove(played_as(position.rules))):
        return None  # With no stock the facts say more. A cell or runs make the count too slow.
    chosen = end_of(position, plan)
    value = habits.count(chosen).value
    for option in options:
        if option.move != plan[0] and not position.is_lone_shift(option.move):
            other = end_of(position, option.plan)
            if habits.count(other).value != value:
                return habit_reason(chosen, other, by_habits=by_habits)
    return None
