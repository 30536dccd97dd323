"""A game as a chain of steps, each split into what the choice cost and what the deal gave.

The deck serves only to replay the game. Every figure comes from the coach, who is handed
positions and so knows no more than the player did.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.moves import DEAL, Move
from ...engine.play import advance, replay
from ...engine.position import Position
from ...engine.rules import Rules
from ..coach import Option, value, weigh
from ..work import Work
from .grades import WHOLE, Decision, decide, worth


class Step(NamedTuple):
    """One move, with the chances around it, of CERTAIN. `after` is the next step's `before`."""

    index: int  # type: ignore[assignment]  # hides tuple.index
    """Which move of the game it is, from 0."""
    move: Move
    before: int
    """The chance with the best move."""
    chosen: int
    """The chance with the move that was made."""
    after: int
    """The chance once the move's result is seen."""
    decision: Decision | None

    @property
    def is_fault(self) -> bool:
        return self.decision is not None and self.decision.is_fault

    @property
    def skill(self) -> int:
        """What the choice cost: never above 0."""
        return self.chosen - self.before

    @property
    def luck(self) -> int:
        """What the cards gave or took: 0 unless the move is a deal."""
        return self.after - self.chosen


def review(rules: Rules, deck: bytes, moves: Sequence[Move], steps: list[Step]) -> Work[None]:
    """Append a step for each move to `steps`, as soon as it is known."""
    positions = replay(rules, deck, moves)
    options = yield from weigh(positions[0])
    before = _chance(positions[0], options)
    for index, move in enumerate(moves):
        yield
        position, reached = positions[index : index + 2]
        onward = yield from weigh(reached)
        chosen, decision = before, None
        if options:  # A lost game has none, though lone cards may still shift.
            best, played = options[0], worth(position, move, options, onward)
            if played.chance < best.chance:
                # Scale `before`, rather than take `played.chance`: a fresh search can differ a
                # little from the last one, and each step must start where the last one ended.
                chosen = before * played.chance // best.chance
            decision = decide(index, position, played, options)
        after = _chance(reached, onward) if move == DEAL else chosen
        steps.append(Step(index, move, before, chosen, after, decision))
        before, options = after, onward


def decision_on(position: Position, move: Move, options: list[Option]) -> Work[Decision | None]:
    """The grade of one move outside a game. The coach's own choice needs none."""
    if move == options[0].move:
        return None
    onward = [] if move == DEAL else (yield from weigh(advance(position, move)))
    return decide(0, position, worth(position, move, options, onward), options)


def accuracy(steps: Iterable[Step]) -> int | None:
    """The mean share that the decisions kept, from 0 to 100. None if there was no decision."""
    decisions = [step.decision for step in steps if step.decision]
    if not decisions:
        return None
    penalties = [decision.penalty for decision in decisions if not decision.routine] or [0]
    return 100 * (WHOLE - sum(penalties) // len(penalties)) // WHOLE


def _chance(position: Position, options: list[Option]) -> int:
    return options[0].chance if options else value(position)[0]
