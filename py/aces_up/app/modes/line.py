"""The solver's winning line: a replay that can only be stepped through."""

from ...engine.moves import Move
from ...language import tr
from ...player.playthrough import Playthrough
from ..protocol.view import Notice
from ..state.session import Session
from ._base import way_back
from .replay import Replay

NAME = "line"


class SolverLine(Replay):
    scripted = True

    def kind(self, playthrough: Playthrough) -> str:
        return tr("Winning line")

    def banner(self, session: Session) -> Notice | None:
        return way_back(tr("The solver’s line. It saw the stock."))

    def objection(self, playthrough: Playthrough, move: Move | None) -> str | None:
        if move and move == playthrough.game.next_move:
            return None
        return tr("This line can only be stepped through. Press Next")


MODE = SolverLine()
