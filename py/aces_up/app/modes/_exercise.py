"""What puzzles and mistakes share: a position to answer, with a record of how that went."""

from abc import ABC, abstractmethod

from ...engine.moves import Move
from ...language import tr
from ...player.playthrough import Answer, Playthrough
from ...player.saves import practice_key
from ..protocol.view import Button, opens, sends
from ..state.session import Session
from ._base import Mode


class Exercise(Mode, ABC):
    reviewed = False

    @abstractmethod
    def judge(self, playthrough: Playthrough, move: Move) -> bool | None:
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

    def fits(self, playthrough: Playthrough) -> bool:
        return True

    def needs(self, playthrough: Playthrough) -> list[str]:
        return [practice_key(playthrough.id)]

    def is_over(self, playthrough: Playthrough) -> bool:
        return playthrough.answer is not None or super().is_over(playthrough)

    def objection(self, playthrough: Playthrough, move: Move | None) -> str | None:
        if playthrough.answer and not (move and move == playthrough.game.next_move):
            return tr("This one is answered. Try it again, or go on to the next")
        return None if move else tr("The coach does not play here. You can ask for a hint")

    def play(self, session: Session, move: Move) -> None:
        playthrough = session.playthrough
        judged = not playthrough.answer and move in playthrough.game.position.legal_moves()
        right = self.judge(playthrough, move) if judged else None
        playthrough.game.play(move)
        if right is not None:
            playthrough.answer = Answer(playthrough.game.cursor, right)
            self.answered(session, right)

    def steps(self, session: Session) -> list[Button]:
        again, onward = sends(tr("Try again"), {"type": "retry"}), self.onward(session)
        if is_right(session.playthrough):
            return [onward, opens(tr("Puzzles"), "puzzles"), again]
        return [again, show_solution(), onward]


def is_right(playthrough: Playthrough) -> bool:
    return playthrough.answer is not None and playthrough.answer.right


def is_helped(playthrough: Playthrough) -> bool:
    return not playthrough.aids.isdisjoint({"hint", "solver"})


def show_solution() -> Button:
    return sends(tr("Solution"), {"type": "solution"})
