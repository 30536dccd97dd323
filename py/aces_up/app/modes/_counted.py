"""What a mode answers for if its games leave results."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ...engine.cards import WINNING_SCORE
from ...engine.rules import CLASSIC, Rules
from ...language import tr
from ...player.game import Deal, Game
from ...player.links import Link, Named
from ...player.playthrough import Playthrough
from ...player.results import Result
from ..protocol.view import Button, Notice, sends
from ..state.session import Session
from ..wording import board, endings, sharing
from ._base import Mode, back_to_game, review, share, way_back

if TYPE_CHECKING:
    from ..protocol.panels import Shareable


class Counted(Mode, ABC):
    """A game that leaves a result. Its ending tells of the result that stands."""

    counts = True
    categories: ClassVar[Mapping[str, str]]
    """What Statistics files its results under, each with its label as an English message."""

    @abstractmethod
    def owns(self, identity: str) -> bool:
        """Whether one of its games could have this identity."""

    def fits(self, playthrough: Playthrough) -> bool:
        is_filed = playthrough.category in self.categories and self.owns(playthrough.id)
        return is_filed and super().fits(playthrough)

    def slot(self, playthrough: Playthrough) -> str:
        return playthrough.mode

    def judged(self, playthrough: Playthrough, result: Result) -> Result:
        """The result as it is to be stored."""
        return result

    def take_note(self, session: Session, result: Result) -> None:
        """Called when one of its games is played to an end for the first time."""

    def listed_as(self, result: Result) -> str:
        """The game's name in the list of past games."""
        return board.deal_title(int(result.deal) if result.deal.isdigit() else None)

    def shared(self, session: Session, result: Result) -> "Shareable | None":
        """What to share of a finished game, where its link alone would say too little."""
        if not result.won:
            return None
        line = tr("Opens the same cards at the start.")
        return {"label": tr("Your win"), "line": line, "text": sharing.win(result), "url": ""}

    def ending(self, session: Session) -> tuple[str, str]:
        playthrough, score = session.playthrough, session.game.position.score
        result = session.records.of(playthrough)
        if score < WINNING_SCORE:
            return endings.loss_heading(score), endings.loss(score, result)
        if not (result and result.won):  # Storage cannot be written to.
            result = playthrough.result(session.moment.now, None)
        return tr("Well done, you won!"), endings.win(result)

    def steps(self, session: Session) -> list[Button]:
        onward = self.onward(session)
        first = [onward, review()] if session.game.status == "won" else [review(), onward]
        return [*first, share()]

    def onward(self, session: Session) -> Button:
        """The way to the next game."""
        return sends(tr("New game"), {"type": "new"})


class Series(Counted):
    """Games that are the same for everyone, and wait beside the player's own.

    `#MODE=NAME` opens one. The mode's only category must be its own name.
    """

    @abstractmethod
    def identity(self, name: str) -> str:
        """The identity of the game that a link names. Raises an `AcesUpError` if there is none.

        It must match `IDENTITY_PATTERN`. If the mode is replayable, each attempt's begins with it.
        """

    @abstractmethod
    def deal(self, session: Session, identity: str) -> Deal:
        """Its cards. Raises an `AcesUpError` if it may not be played yet."""

    def afresh(self, session: Session, name: str, rules: Rules) -> Playthrough:
        """The game of this name, at its opening."""
        identity = self.identity(name)
        attempt = session.moment.new_id() if self.is_replayable else ""
        (mode,) = self.categories
        return Playthrough(identity + attempt, mode, Game(rules, self.deal(session, identity)))

    def name(self, playthrough: Playthrough) -> str:
        """What a link calls the game."""
        return playthrough.id

    def objection_to(self, rules: Rules) -> str | None:
        """Why it does not count under these rules, and so opens as a replay."""
        return None if rules == CLASSIC else tr("This game counts under Classic rules only.")

    def link(self, playthrough: Playthrough) -> Link:
        return Link(Named(playthrough.mode, self.name(playthrough)), playthrough.game.rules)

    def is_picked(self, playthrough: Playthrough) -> bool:
        return True

    def banner(self, session: Session) -> Notice | None:
        return way_back(tr("Your other game is kept.")) if session.games.own.in_progress else None

    def onward(self, session: Session) -> Button:
        return back_to_game() if session.games.own.in_progress else super().onward(session)
