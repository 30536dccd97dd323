"""What a mode answers for. The defaults suit a game that allows any move and never counts."""

from ...engine.cards import WINNING_SCORE
from ...engine.moves import Move
from ...engine.play import Status
from ...engine.rules import CLASSIC
from ...language import tr
from ...player.links import Link
from ...player.playthrough import Playthrough
from ..protocol.view import Button, Card, Note, Notice, Reward, ShownStock, note, opens, sends
from ..state.session import Session
from ..wording import board, choices, endings, stock


class Mode:
    counts = False
    """Whether the game leaves a result."""
    scripted = False
    """Whether its line of moves can only be stepped through."""
    is_replayable = False
    """Whether each attempt from the opening is a game of its own, which may know the cards."""
    reviewed = True
    """Whether the review and the solver are offered at its end."""

    @property
    def advised(self) -> bool:
        """Whether the clock runs, and the gap tip and the solver's outlook may speak."""
        return self.reviewed and not self.scripted

    def fits(self, playthrough: Playthrough) -> bool:
        """Whether a playthrough that was read is one that this mode could have made."""
        return not (playthrough.start or playthrough.answer)

    def slot(self, playthrough: Playthrough) -> str:
        """Where the game waits while another is shown, or nothing if it is closed then.

        Showing a game closes the others of its slot that are over or not yet begun.
        """
        return ""

    def needs(self, playthrough: Playthrough) -> list[str]:
        """The stored keys that it reads while this game is shown, beside the game's result."""
        return []

    def title(self, playthrough: Playthrough) -> str:
        return board.deal_title(playthrough.game.deal.number)

    def kind(self, playthrough: Playthrough) -> str:
        """What sort of game it is, beside the title."""
        return ""

    def subtitle(self, playthrough: Playthrough) -> str:
        rules = playthrough.game.rules
        return board.beside(
            self.kind(playthrough), "" if rules == CLASSIC else choices.rules(rules.name)
        )

    def is_picked(self, playthrough: Playthrough) -> bool:
        """Whether its deal is known to have been picked, and so is not a random one."""
        return False

    def link(self, playthrough: Playthrough) -> Link:
        """The link that stands for the game as it is."""
        game = playthrough.game
        return Link(game.deal, game.rules, None if self.counts else tuple(game.played))

    def banner(self, session: Session) -> Notice | None:
        return None

    def note(self, session: Session) -> Note | None:
        """The line under the board, when no other has been given."""
        if session.playthrough.has_just_turned_up:
            return note("hint", stock.turned_up(session.game))
        return None

    def lesson(self, playthrough: Playthrough) -> Card | None:
        """What to read before the first move."""
        return None

    def marked(self, session: Session) -> Move | None:
        """The move that is marked on the board, and that a tap on its card makes."""
        return session.game.next_move if self.scripted else session.advice.hint

    def shown_stock(self, playthrough: Playthrough) -> ShownStock | None:
        """The stock, if it lies face up."""
        return stock.in_order(playthrough.game) if playthrough.face_up_from is not None else None

    def objection(self, playthrough: Playthrough, move: Move | None) -> str | None:
        """Why this move may not be played, or for None, why there is no hint."""
        return None

    def own_hint(self, session: Session) -> tuple[Move | None, Note] | None:
        """A hint that stands in for the coach's."""
        return None

    def play(self, session: Session, move: Move) -> None:
        session.game.play(move)

    def status(self, playthrough: Playthrough) -> Status:
        return playthrough.game.status

    def is_over(self, playthrough: Playthrough) -> bool:
        return playthrough.game.status != "playing"

    def ending(self, session: Session) -> tuple[str, str]:
        """The heading and the line of a finished game."""
        score = session.game.position.score
        if score == WINNING_SCORE:
            return tr("Aces up!"), tr("All 48 are discarded. This game does not count.")
        return endings.loss_heading(score), endings.discarded(score)

    def facts(self, session: Session) -> list[str]:
        """What else there is to say of a finished game."""
        return []

    def reward(self, session: Session) -> Reward | None:
        return None

    def offer(self, session: Session) -> Notice | None:
        """A way on that may suit the player better than the usual one."""
        return None

    def steps(self, session: Session) -> list[Button]:
        """What to do once the game is over, the clearest step first."""
        return [sends(tr("Done"), {"type": "home"}), review(), share()]


def review() -> Button:
    return opens(tr("Review"), "review")


def share() -> Button:
    return opens(tr("Share"), "share")


def way_back(text: str, *more: Button) -> Notice:
    return {"text": text, "actions": [*more, back_to_game()]}


def back_to_game() -> Button:
    return sends(tr("Back to your game"), {"type": "home"})
