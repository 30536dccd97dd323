"""The one source of hints: for Hint, Watch, the gap tip, the better move and second chances."""

from typing import TYPE_CHECKING

from ...analysis.work import Work
from ...engine.moves import Move
from ...player.playthrough import Playthrough
from ...player.practice import MISTAKE

if TYPE_CHECKING:
    from ...analysis.hints import Hint


def hint_for(playthrough: Playthrough, move: Move | None = None) -> "Work[Hint | None]":
    """The hint, or None once the game is over. Given a legal `move`, that move with its reason."""
    # Imported on first use, so that the coach does not slow the start.
    from ...analysis.hints import hint

    game = playthrough.game
    stock = None if playthrough.face_up_from is None else game.stock
    return hint(game.position, stock, by_habits=follows_habits(playthrough), move=move)


def follows_habits(playthrough: Playthrough) -> bool:
    """Whether advice keeps to the habits where they are sound, rather than to the coach."""
    from ...analysis.hints import teaches_habits

    rules, deal = playthrough.game.rules, playthrough.game.deal
    if playthrough.id.startswith(MISTAKE):  # A second chance is there to teach a habit.
        return rules.is_like_classic
    return teaches_habits(rules, deal.number, deal.level)
