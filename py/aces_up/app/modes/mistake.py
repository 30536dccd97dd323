"""One of the player's own mistakes, to play again. Any sound move is right."""

from ...analysis.work import finish
from ...engine.moves import DISCARD, Move
from ...engine.play import play, status
from ...language import tr, trn
from ...player.playthrough import Playthrough
from ...player.practice import MISTAKE, Mistake
from ..protocol.view import Button, Note, Notice, note, sends
from ..state.hints import hint_for
from ..state.session import Session
from ..wording.review_faults import FAULTS
from ._base import way_back
from ._exercise import Exercise, is_helped, is_right, show_solution

NAME = "mistake"


def set_up(mistake: Mistake) -> Playthrough:
    game = mistake.replayed()
    game.seek(game.cursor - 1)
    game.forget_redo()
    return Playthrough(mistake.id, NAME, game, start=game.cursor)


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
        return tr("Not that way"), tr("Another move does more for you here.")

    def facts(self, session: Session) -> list[str]:
        if not (record := _record_of(session)):
            return []
        advice = [tr(text) for kind, (_, text) in FAULTS.items() if kind == record.kind]
        if record.mastered:
            return [*advice, tr("You have this one now. It will not come back.")]
        if (wait := record.wait(session.moment.today)) < 1:
            return advice
        return [
            *advice,
            trn("It comes back in {count} day.", "It comes back in {count} days.", wait),
        ]

    def onward(self, session: Session) -> Button:
        return sends(tr("Next position"), session.next_mistake)


MODE = MistakeMode()
