"""What puzzles and mistakes share: a position to answer, with a record of how that went."""

from abc import ABC, abstractmethod

from ...engine.moves import Move
from ...language import tr
from ...player.saves import practice_key
from ...player.sitting import Answer, Sitting
from ..protocol.view import Button, opens, sends
from ..state.session import Session
from ._base import Mode


class Exercise(Mode, ABC):
    reviewed = False

    @abstractmethod
    def judge(self, sitting: Sitting, move: Move) -> bool | None:
        """Whether this legal move answers rightly. None if the exercise goes on after it."""

    @abstractmethod
    def answered(self, session: Session, right: bool) -> None:
        """Record the answer."""

    @abstractmethod
    def give_away(self, session: Session) -> None:
        """Show the solution from the present position."""

    @abstractmethod
    def onward(self, session: Session) -> Button:
        """The way to the next exercise."""

    def fits(self, sitting: Sitting) -> bool:
        return True

    def needs(self, sitting: Sitting) -> list[str]:
        return [practice_key(sitting.id)]

    def is_over(self, sitting: Sitting) -> bool:
        return sitting.answer is not None or super().is_over(sitting)

    def objection(self, sitting: Sitting, move: Move | None) -> str | None:
        if sitting.answer and not (move and move == sitting.game.next_move):
            return tr("This one is answered. Try it again, or go on to the next")
        return None if move else tr("The coach does not play here. You can ask for a hint")

    def play(self, session: Session, move: Move) -> None:
        sitting = session.sitting
        judged = not sitting.answer and move in sitting.game.position.legal_moves()
        right = self.judge(sitting, move) if judged else None
        sitting.game.play(move)
        if right is not None:
            sitting.answer = Answer(sitting.game.cursor, right)
            self.answered(session, right)

    def steps(self, session: Session) -> list[Button]:
        again, onward = sends(tr("Try again"), {"type": "retry"}), self.onward(session)
        if is_right(session.sitting):
            return [onward, opens(tr("Puzzles"), "puzzles"), again]
        return [again, show_solution(), onward]


def is_right(sitting: Sitting) -> bool:
    return sitting.answer is not None and sitting.answer.right


def is_helped(sitting: Sitting) -> bool:
    return not sitting.aids.isdisjoint({"hint", "solver"})


def show_solution() -> Button:
    return sends(tr("Solution"), {"type": "solution"})
