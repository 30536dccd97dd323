"""A replay of a past or shared game. It can be stepped through, or played on from anywhere."""

from ...language import tr, trc
from ...player.playthrough import Playthrough
from ..protocol.view import Note, Notice, note, sends
from ..state.session import Session
from ._base import Mode, way_back

NAME = "replay"


class Replay(Mode):
    def kind(self, playthrough: Playthrough) -> str:
        return trc("kind of game", "Replay")

    def banner(self, session: Session) -> Notice | None:
        watch = sends(tr("Watch it"), {"type": "play_line"})
        return way_back(
            tr("A replay. It does not count."), *([watch] if session.game.moves else [])
        )

    def note(self, session: Session) -> Note | None:
        from ..wording.coach import next_step

        if not (move := session.game.next_move):
            return None
        text = next_step(session.game.position, move)
        return note("hint" if self.scripted else "info", text, sends(tr("Next"), {"type": "redo"}))


MODE = Replay()
