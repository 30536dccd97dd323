"""Grading one choice against the coach's. docs/review.md explains the thresholds."""

from typing import Literal, NamedTuple

from ...engine.moves import DEAL, DISCARD, Move
from ...engine.position import Position
from ..coach import CERTAIN, POINT, Option
from .choices import is_decision, is_detour, outcome

Grade = Literal["best", "fine", "inaccuracy", "mistake"]

SOUND: frozenset[Grade] = frozenset({"best", "fine"})
"""The other grades are faults."""

WHOLE = 1000
"""Shares are in thousandths."""

# The least share of the best chance that a choice of each grade gives up.
FINE_LOSS = 10
INACCURATE_LOSS = 100
MISTAKEN_LOSS = 250

# The same in expected cards, for when no chance is left.
FINE_CARDS = POINT // 10
INACCURATE_CARDS = POINT

NO_CHANCE = CERTAIN // 10_000
"""Below this, the ratio of two estimates is mostly noise, and the score is graded instead."""


class Decision(NamedTuple):
    """A move that was chosen among different ones, and how it compares with the best."""

    index: int  # type: ignore[assignment]  # hides tuple.index
    """Which move of the game it is, from 0."""
    move: Move
    best: Option
    grade: Grade
    loss: int
    """The share given up, in thousandths: of the best chance, or of the best expected score."""
    by_score: bool
    """No chance to speak of was left, so the grade is for the expected score."""
    cards: int
    """The expected score given up, in POINTs."""
    routine: bool
    """Nothing was at stake, so the decision has no weight in the accuracy."""

    @property
    def is_fault(self) -> bool:
        return self.grade not in SOUND

    @property
    def penalty(self) -> int:
        """What the decision takes off a perfect accuracy, in thousandths."""
        if self.by_score:
            return min(self.cards * INACCURATE_LOSS // INACCURATE_CARDS, MISTAKEN_LOSS)
        return self.loss


def worth(position: Position, move: Move, options: list[Option], onward: list[Option]) -> Option:
    """The option that was played, at the value of the best play that it leaves open.

    So a move answers only for what it rules out: whatever is thrown away later in the same turn
    is charged to the move that throws it away.
    """
    played = next(option for option in options if option.move == move)
    if move == DEAL:
        return played
    if is_detour(position, move):
        alike = options[:1]
    else:
        result = outcome(position, move)
        alike = [option for option in options if outcome(position, option.move) == result]
        alike += onward[:1]
    return played._replace(
        chance=max(option.chance for option in alike), score=max(option.score for option in alike)
    )


def decide(
    index: int, position: Position, played: Option, options: list[Option]
) -> Decision | None:
    """The grade of the option that was played, or None if the move was no decision."""
    move = played.move
    all_equal = len({(option.chance, option.score) for option in options}) == 1
    routine = all_equal or move.target == DISCARD or is_detour(position, move)
    decision = judge(index, options[0], played, routine=routine)
    # Before a short last deal even a lone card's column can matter, and then it shows as a loss.
    return decision if is_decision(position, move) or decision.grade != "best" else None


def judge(index: int, best: Option, chosen: Option, *, routine: bool) -> Decision:
    """Grade the chosen option by what it gives up."""
    cards = max(0, best.score - chosen.score)
    by_score = best.chance < NO_CHANCE
    grade: Grade
    if by_score:
        loss = WHOLE * cards // max(1, best.score)
        grade = _grade(cards, FINE_CARDS, INACCURATE_CARDS)
    else:
        loss = WHOLE * max(0, best.chance - chosen.chance) // best.chance
        grade = "mistake" if loss >= MISTAKEN_LOSS else _grade(loss, FINE_LOSS, INACCURATE_LOSS)
    return Decision(index, chosen.move, best, grade, loss, by_score, cards, routine and not loss)


def _grade(cost: int, fine: int, inaccurate: int) -> Grade:
    return "best" if cost < fine else "fine" if cost < inaccurate else "inaccuracy"
