"""A reviewed game, with the move on which it turned."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine.moves import Move
from ...engine.play import Status, end_of, stock_of
from ...engine.position import Position
from ..habits import Habit
from ..hindsight import LastChance
from ..hints import first_turn
from ..review import Decision, Step
from ..work import Work
from .comparison import Comparison, Line, compare

Cause = Literal[
    "lost a sure win", "left the habits", "slipped", "lost the game", "costliest", "left the coach"
]
"""Why a move is the turning point.

`lost a sure win`: on a proved deal, every sound line still won before it.
`left the habits`: the habits were sure to win before it, and it broke one.
`slipped`: with the stock face up, a win existed before it and none after it.
`lost the game`: it is a fault before which the coach would have won, or after which nobody could.
`costliest`: of the faults made while a win existed, or else of all, it gave up the most.
`left the coach`: it is no fault, but the coach would have won only from before it.
"""


class Report(NamedTuple):
    deck: bytes
    positions: Sequence[Position]
    steps: Sequence[Step]
    status: Status
    proved: bool | None
    """Whether every line of sound moves wins the deal. None if undecided."""
    by_habits: bool = False
    """Whether the habits agree on the deal, so that a better move keeps to them."""
    face_up_from: int | None = None
    """The index of the first move that was made with the stock in view."""
    last_chance: LastChance | None = None
    """What the solver found of the moves from there on."""
    turning_point: int | None = None
    """The index of a move. A game has none if it is won, or if sound play still has to win it."""
    cause: Cause | None = None
    turn: Comparison | None = None
    """The turning point beside the better move."""
    left_coach_at: int | None = None
    """On a deal that the coach wins but that is not proved: the last move before which the coach
    would have won, if it no longer would."""

    @property
    def habit(self) -> Habit | None:
        """The habit that the turning point broke."""
        index = self.turning_point
        is_fault = index is not None and self.steps[index].is_fault
        return self.turn.habit if self.turn and is_fault else None

    @property
    def better_move(self) -> Move | None:
        """What to play instead at the turning point. A toss-up has none."""
        index = self.turning_point
        is_toss_up = index is not None and self.is_toss_up(index)
        return self.turn.better.moves[0] if self.turn and not is_toss_up else None

    @property
    def shows_chances(self) -> bool:
        """Whether to show chances. They mislead where a win was sure, or the stock was in view."""
        return not self.proved and self.face_up_from is None

    @property
    def blind_steps(self) -> Sequence[Step]:
        return self.steps[: self.face_up_from]

    @property
    def sure_until(self) -> int | None:
        """The turning point, if sound play had to win until then."""
        return self.turning_point if self.cause == "lost a sure win" else None

    @property
    def faults(self) -> list[Decision]:
        return [step.decision for step in self.steps if step.is_fault and step.decision]

    @property
    def costliest(self) -> Decision | None:
        """Of the faults made while a chance was left, the one that gave up most of it."""
        slips = (fault for fault in self.faults if not fault.by_score)
        return max(slips, key=lambda fault: fault.loss, default=None)

    @property
    def most_telling(self) -> int:
        """The index of the move to show first. With no turning point or fault, that of the end."""
        if self.turning_point is not None:
            return self.turning_point
        fault = self.costliest or next(iter(self.faults), None)
        return fault.index if fault else len(self.steps)

    def is_face_up(self, index: int) -> bool:
        return self.face_up_from is not None and index >= self.face_up_from

    def is_toss_up(self, index: int) -> bool:
        """Whether the coach's winning line left the player's at a move that was no fault."""
        return index == self.left_coach_at and not self.steps[index].is_fault

    def is_shift(self, index: int) -> bool:
        return self.positions[index].is_lone_shift(self.steps[index].move)


def compare_at(report: Report, index: int) -> Work[Comparison | None]:
    """The player's move beside a better one, if it fell short or the game turned on it."""
    if report.turn and index == report.turning_point:
        return report.turn
    position, step = report.positions[index], report.steps[index]
    decision, stock = step.decision, stock_of(position, report.deck)
    fell_short = decision is not None and decision.grade != "best"
    if decision and fell_short and report.is_face_up(index):
        plans = decision.best.plan, first_turn(tuple(each.move for each in report.steps[index:]))
        better, played = (Line(plan, end_of(position, plan)) for plan in plans)
        return Comparison(better, played, stock=stock)
    if not (fell_short or index in (report.turning_point, report.left_coach_at)):
        return None
    # Where the game turned on a shift, the other move is not to be another shift.
    shifts, by_habits = index != report.sure_until, report.by_habits
    return (yield from compare(position, step.move, decision, stock, by_habits, shifts=shifts))
