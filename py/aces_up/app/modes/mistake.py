"""One of the player's own mistakes, to play again. Any sound move is right."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ...analysis.work import finish
from ...engine.errors import AcesUpError
from ...engine.moves import DISCARD, Move
from ...engine.play import play, status
from ...engine.position import Position
from ...language import paragraph, tr, trn
from ...player.playthrough import Playthrough
from ...player.practice import MISTAKE, Mistake
from ..protocol.view import Button, Note, Notice, note, sends
from ..state.hints import hint_for
from ..state.session import Session
from ..wording import habits
from ._base import way_back
from ._exercise import Exercise, is_helped, is_right, show_solution

if TYPE_CHECKING:
    from ...analysis.habits import Habit
    from ...analysis.report import Comparison

NAME = "mistake"


def set_up(mistake: Mistake) -> Playthrough:
    game = mistake.replayed()
    game.seek(game.cursor - 1)
    game.forget_redo()
    return Playthrough(mistake.id, NAME, game, start=game.cursor)


def habit_of(mistake: Mistake) -> "Habit | None":
    """The habit that it broke. Older saves do not name one, so it is then worked out again."""
    if stored := next((habit for habit in habits.HABITS if habit == mistake.kind), None):
        return stored
    try:
        game = mistake.replayed()
    except AcesUpError:  # Its moves are illegal.
        return None
    found = _compared(game.positions[-2], game.moves[-1]) if game.moves else None
    return found.habit if found else None


@lru_cache(maxsize=256)
def _compared(position: Position, move: Move) -> "Comparison | None":
    from ...analysis.report import compare_alone

    return finish(compare_alone(position, move))


def _record_of(session: Session) -> Mistake | None:
    record = session.records.history.practice.get(session.playthrough.id)
    return record if isinstance(record, Mistake) else None


def _was_shown(session: Session) -> bool:
    record = _record_of(session)
    return is_helped(session.playthrough) or bool(record and session.moment.today in record.helped)


class MistakeMode(Exercise):
    def fits(self, playthrough: Playthrough) -> bool:
        return playthrough.id.startswith(MISTAKE)

    def title(self, playthrough: Playthrough) -> str:
        return tr("Second chance")

    def kind(self, playthrough: Playthrough) -> str:
        return super().title(playthrough)

    def banner(self, session: Session) -> Notice | None:
        return way_back(tr("From one of your own games."))

    def note(self, session: Session) -> Note | None:
        if self.is_over(session.playthrough):
            return None
        text = tr("You slipped here. Can you find a good move now?")
        return note("info", text, show_solution())

    def own_hint(self, session: Session) -> tuple[Move | None, Note] | None:
        from ..wording import coach

        position, found = session.game.position, finish(hint_for(session.playthrough))
        self._answer(session, right=False, helped=True)
        return (found.move, note("hint", coach.hint(position, found))) if found else None

    def give_away(self, session: Session) -> None:
        if hint := self.own_hint(session):
            session.show_hint(*hint)

    def judge(self, playthrough: Playthrough, move: Move) -> bool | None:
        from ...analysis.proof import Prover
        from ...analysis.review.grades import SOUND

        position, deck = playthrough.game.position, playthrough.game.deal.deck
        ends = status(play(position, move, deck)) != "playing"
        sound = finish(Prover(deck).grade(position, move)) in SOUND
        puts_off = move.target == DISCARD or position.is_lone_shift(move)
        return None if sound and puts_off and not ends else sound

    def answered(self, session: Session, right: bool) -> None:
        self._answer(session, right=right, helped=is_helped(session.playthrough))

    def _answer(self, session: Session, *, right: bool, helped: bool) -> None:
        """Only the first answer counts, on or after the day that it is due. Help is an answer."""
        record, today = _record_of(session), session.moment.today
        if record and (today, True) not in record.answers:
            answers = ((today, right),) if record.is_due(today) else ()
            days = frozenset([today] if helped else [])
            session.records.keep(record._replace(answers=answers, helped=days))

    def ending(self, session: Session) -> tuple[str, str]:
        if is_right(session.playthrough):
            heading = tr("That is the way") if _was_shown(session) else tr("Well found!")
            return heading, tr("That is a good move here.")
        from ..wording.review_moves import why

        game, answer = session.game, session.playthrough.answer
        index = (answer.cursor if answer else game.cursor) - 1
        found = _compared(game.positions[index], game.moves[index]) if answer else None
        line = why(found) if found else tr("Another move does more for you here.")
        return tr("Not that way"), line

    def facts(self, session: Session) -> list[str]:
        if not (record := _record_of(session)):
            return []
        facts = []
        # A wrong answer has a reason of its own.
        if is_right(session.playthrough) and (habit := habit_of(record)):
            named = tr("The habit: {habit}.", habit=habits.name(habit))
            facts.append(paragraph((named, habits.lesson(habit))))
        if record.mastered:
            facts.append(tr("You have this one now. It will not come back."))
        elif (wait := record.wait(session.moment.today)) > 0:
            facts.append(
                trn("It comes back in {count} day.", "It comes back in {count} days.", wait)
            )
        return facts

    def onward(self, session: Session) -> Button:
        return sends(tr("Next position"), session.next_mistake)


MODE = MistakeMode()
