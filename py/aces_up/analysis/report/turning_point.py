"""Reviewing a game, and finding the move on which it turned."""

from collections.abc import Sequence

from ...engine.levels import face_up_at
from ...engine.moves import Move
from ...engine.play import replay, status
from ...engine.rules import Rules
from ..hindsight import last_chance
from ..players import STRATEGIES, wins
from ..proof import Prover, waiting_budget
from ..review import Step
from ..work import Work
from .face_up import grade_game
from .report import Cause, Report, compare_at

SOLVER_BUDGET = 100_000
"""The solver's steps for telling which of several faults lost an unproved deal."""


def report_on(
    rules: Rules,
    deck: bytes,
    moves: Sequence[Move],
    steps: list[Step] | None = None,
    *,
    level: str | None = None,
    face_up_from: int | None = None,
    agreed: bool = False,
) -> Work[Report]:
    """Review a game and find its turning point. `steps` fills as the review goes.

    `level` is the one that the deal was picked for. `agreed` spares the walks that would show that
    it is proved and that the habits agree.
    """
    positions, steps = replay(rules, deck, moves), [] if steps is None else steps
    last = yield from grade_game(rules, deck, moves, steps, face_up_from)
    prover = Prover(deck, budget=waiting_budget(rules), face_up=face_up_at(rules, level))
    proved = agreed or (yield from prover.prove(positions[0])).proved
    report = Report(deck, positions, steps, status(positions[-1]), proved)
    report = report._replace(face_up_from=face_up_from, last_chance=last)
    needs_lines = report.status != "won" or any(s.decision and s.decision.loss for s in steps)
    if proved and rules.is_like_classic and needs_lines:
        report = report._replace(by_habits=agreed or (yield from prover.habits_agree(positions[0])))
    if report.status == "won":
        return report
    if last and last.index is not None:
        has_slipped = last.certain and last.index < len(moves)
        return (yield from _turned(report, last.index if has_slipped else None, "slipped"))
    return (yield from _of_proved_deal(report, prover) if proved else _of_unproved_deal(report))


def _turned(report: Report, index: int | None, cause: Cause) -> Work[Report]:
    if index is None:
        return report
    report = report._replace(turning_point=index, cause=cause, turn=None)
    return report._replace(turn=(yield from compare_at(report, index)))


def _of_proved_deal(report: Report, prover: Prover) -> Work[Report]:
    """Blame the last move before which sound play had to win. Only an unsound move ends that.

    If it broke no habit, blame the last one before which the habits had to win, which must have.
    """
    positions, steps = report.positions, report.blind_steps
    if (yield from prover.prove(positions[len(steps)])).proved:
        return report
    unsound = [step.index for step in steps[::-1] if step.is_fault or report.is_shift(step.index)]
    for index in unsound:
        if not (yield from prover.prove(positions[index])).proved:
            continue
        if report.turning_point is None:
            report = yield from _turned(report, index, "lost a sure win")
            if report.habit or report.is_shift(index) or not report.by_habits:
                break
        elif (yield from prover.habits_agree(positions[index])):
            return (yield from _turned(report, index, "left the habits"))
    return report


def _of_unproved_deal(report: Report) -> Work[Report]:
    """Blame the fault that lost the game, else the costliest, else the move that left the coach.

    A move is never blamed if an earlier fault had already lost the game.
    """
    left = yield from _left_coach_at(report)
    report = report._replace(left_coach_at=left)
    if left is not None and report.steps[left].is_fault:
        return (yield from _turned(report, left, "lost the game"))
    faults, costliest = report.faults, report.costliest
    if faults and faults != [costliest]:
        rules, moves = report.positions[0].rules, [step.move for step in report.blind_steps]
        since = faults[0].index
        last = yield from last_chance(rules, report.deck, moves, since=since, budget=SOLVER_BUDGET)
        if last.index is not None:
            if last.certain and any(fault.index == last.index for fault in faults):
                return (yield from _turned(report, last.index, "lost the game"))
            costliest = report._replace(steps=report.steps[: last.index + 1]).costliest or costliest
    if costliest:
        return (yield from _turned(report, costliest.index, "costliest"))
    return (yield from _turned(report, left, "left the coach"))


def _left_coach_at(report: Report) -> Work[int | None]:
    """The last move before which the coach would have won, if it no longer would."""
    deck, positions, steps = report.deck, report.positions, report.blind_steps
    if not (yield from wins(positions[0], deck)) or (yield from wins(positions[len(steps)], deck)):
        return None
    for step in reversed(steps):
        position = positions[step.index]
        differs = step.move != (yield from STRATEGIES["coach"](position))
        if differs and (yield from wins(position, deck)):
            return step.index
    return None
