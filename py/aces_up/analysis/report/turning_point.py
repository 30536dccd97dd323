"""A reviewed game, with the move on which it turned."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine.moves import Move
from ...engine.play import Status, replay, status, stock_of
from ...engine.position import Position
from ...engine.rules import Rules
from ..players import STRATEGIES, wins_from
from ..proof import Prover, waiting_budget
from ..review import Decision, Step, review
from ..work import Work
from .comparison import Comparison, compare

Cause = Literal["lost a sure win", "costliest", "left the coach"]
"""Why a move is the turning point.

`lost a sure win`: on a proved deal, every sound line still won before it.
`costliest`: it is the fault that gave up the largest share of the chance.
`left the coach`: the coach would have won from before it, and would not from after it.
"""


class Report(NamedTuple):
    deck: bytes
    positions: Sequence[Position]
    steps: Sequence[Step]
    status: Status
    proved: bool | None
    """Of the deal. None if undecided."""
    turning_point: int | None = None
    """The index of a move. A game has none if it is won, or if sound play still has to win it."""
    cause: Cause | None = None
    left_coach_at: int | None = None
    """On a deal that the coach wins but that is not proved: the last move before which the coach
    would have won, if it no longer would."""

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

    def is_toss_up(self, index: int) -> bool:
        """Whether the coach's winning line left the player's at a move that was no fault."""
        return index == self.left_coach_at and not self.steps[index].is_fault

    def is_shift(self, index: int) -> bool:
        return self.positions[index].is_lone_shift(self.steps[index].move)


def report_on(
    rules: Rules, deck: bytes, moves: Sequence[Move], steps: list[Step] | None = None
) -> Work[Report]:
    """Review a game and find its turning point. `steps` fills as the review goes."""
    positions, steps = replay(rules, deck, moves), [] if steps is None else steps
    yield from review(rules, deck, moves, steps)
    prover = Prover(deck, budget=waiting_budget(rules))
    proof = yield from prover.prove(positions[0])
    report = Report(deck, positions, steps, status(positions[-1]), proof.proved)
    if report.status == "won":
        return report
    if proof.proved:
        index = yield from _sure_until(report, prover)
        return (
            report
            if index is None
            else report._replace(turning_point=index, cause="lost a sure win")
        )
    report = report._replace(left_coach_at=(yield from _left_coach_at(report)))
    if costliest := report.costliest:
        return report._replace(turning_point=costliest.index, cause="costliest")
    if report.left_coach_at is not None:
        return report._replace(turning_point=report.left_coach_at, cause="left the coach")
    return report


def compare_at(report: Report, index: int) -> Work[Comparison | None]:
    """The player's move beside the coach's, if it was not the best or the game turned on it."""
    position, step = report.positions[index], report.steps[index]
    fell_short = step.decision is not None and step.decision.grade != "best"
    if not (fell_short or index in (report.turning_point, report.left_coach_at)):
        return None
    # Where the game turned on a shift, the other move is not to be another shift.
    shifts = index != report.sure_until
    return (yield from compare(position, step, stock_of(position, report.deck), shifts=shifts))


def _sure_until(report: Report, prover: Prover) -> Work[int | None]:
    """The last move before which sound play had to win. Only an unsound move can end that."""
    if (yield from prover.prove(report.positions[-1])).proved:
        return None
    for step in reversed(report.steps):
        unsound = step.is_fault or report.is_shift(step.index)
        if unsound and (yield from prover.prove(report.positions[step.index])).proved:
            return step.index
    return None


def _left_coach_at(report: Report) -> Work[int | None]:
    """The last move before which the coach would have won, if it no longer would."""
    deck, positions = report.deck, report.positions
    if not (yield from wins_from(positions[0], deck)) or (
        yield from wins_from(positions[-1], deck)
    ):
        return None
    for step in reversed(report.steps):
        position = positions[step.index]
        differs = step.move != (yield from STRATEGIES["coach"](position))
        if differs and (yield from wins_from(position, deck)):
            return step.index
    return None
