"""The state of one open page."""

import random
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from ...engine.moves import Move
from ...player.game import Game
from ...player.open_games import OpenGames
from ...player.playthrough import Playthrough
from ...player.settings import Settings
from ...player.streaks import Dailies
from ...player.supply import Supply
from ..protocol.messages import NextMistake, NextPuzzle
from ..protocol.view import Note, OutlookState
from ..wording import speech
from .jobs import Jobs
from .outbox import Outbox
from .records import Records
from .saves import Saves

if TYPE_CHECKING:
    from ...analysis.report import Report
    from ...player.backup import Backup


class Moment(NamedTuple):
    """The time and the randomness of the latest message."""

    now: int
    today: date
    dice: random.Random

    def new_id(self) -> str:
        # Only dailies start with a digit, so that their results can be asked for alone.
        return f"g{self.dice.getrandbits(48):012x}"


class Advice:
    """What is shown about one position, and goes with it."""

    def __init__(self, key: object = None) -> None:
        self.key = key
        self.begun = False
        """Whether the background work on this position has been started."""
        self.chosen: int | None = None
        """The gap, or the cell, that the player tapped first."""
        self.hint: Move | None = None
        self.tip = False
        self.left_the_proof = False
        self.outlook: OutlookState | None = None
        self.report: Report | None = None
        """The review of a counted game that has ended, once it is done."""
        self.verdict: Callable[[], str] = str
        """Words the review's verdict, once there is one."""


class Session:
    def __init__(
        self,
        settings: Settings,
        supply: Supply,
        games: OpenGames,
        moment: Moment,
        saves: Saves,
        records: Records,
        out: Outbox,
    ) -> None:
        self.settings, self.supply, self.games = settings, supply, games
        self.moment, self.saves, self.out = moment, saves, out
        self.records, self.jobs, self.advice = records, Jobs(), Advice()
        self.note: Note | None = None
        self.may_greet = False
        """Whether today's deal is still to be offered between games."""
        self.watching = False
        self.follows_line = False
        """Whether what is watched is the game's own line of moves, and not the coach."""
        self.next_puzzle: NextPuzzle = {"type": "puzzle"}
        self.next_mistake: NextMistake = {"type": "mistake"}
        self.practised: set[str] = set()
        """The mistakes that this round has been through."""
        self.reviewed: Playthrough | None = None
        self.importing: Backup | None = None

    @property
    def playthrough(self) -> Playthrough:
        return self.games.shown

    @property
    def game(self) -> Game:
        return self.games.shown.game

    def dailies(self) -> Dailies:
        """The won dailies. They are all there only if the message has brought `DAILY_KEYS`."""
        return Dailies(self.records.history.results.values())

    @property
    def daily_waits(self) -> bool:
        """Whether today's daily is still untouched."""
        today = str(self.moment.today)
        playthrough = self.games.find(today)
        return not (
            today in self.records.history.results or (playthrough and playthrough.game.moves)
        )

    def is_at_stake(self, playthrough: Playthrough) -> bool:
        """Whether leaving this game would cost the player something: a try that is not yet won."""
        result = self.records.of(playthrough)
        return playthrough.in_progress and not (result and result.won)

    def play_line(self) -> None:
        """Have the moves that there are to redo made one by one."""
        self.watching = self.follows_line = self.game.next_move is not None

    def renew_advice(self) -> None:
        """Drop what was said of another position."""
        settings = self.settings
        key = (self.playthrough.id, self.game.position, settings.tips, settings.outlook)
        if key != self.advice.key:
            self.advice = Advice(key)

    def show_hint(self, move: Move | None, text: Note) -> None:
        self.playthrough.aids.add("hint")
        self.renew_advice()
        self.advice.hint, self.advice.chosen = move, None
        self.tell(text)

    def say(self, text: str) -> None:
        self.out.said.append(speech.spoken(text))

    def tell(self, note: Note) -> None:
        """Show a line under the board, and speak it."""
        self.note = note
        self.say(note["text"])
        self.out.due = True
