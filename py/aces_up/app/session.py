"""The state of one open page."""

import random
from dataclasses import dataclass, field
from datetime import date

from ..analysis.work import Work
from ..engine.moves import Move
from ..player.backup import Backup
from ..player.game import Game
from ..player.settings import Settings
from ..player.sitting import Sitting
from ..player.supply import Supply
from ..player.table import Table
from .outbox import Note, Outbox
from .vault import Vault
from .wording import speech

IDLE_JOBS = ("warm-up", "accuracy", "supply")
"""Work that the player is not waiting for."""
JOB_ORDER = ("deal", "rescue", "tip", "review", "outlook", *IDLE_JOBS)
"""Background work, most urgent first."""


@dataclass
class Moment:
    """The time and the randomness of the latest message."""

    now: int
    today: date
    dice: random.Random

    def new_id(self) -> str:
        # Only dailies start with a digit, so that their results can be asked for alone.
        return f"g{self.dice.getrandbits(48):012x}"


@dataclass
class Advice:
    """What is shown about one position, and goes with it."""

    key: object = None
    chosen: int | None = None
    """The gap, or the cell, that the player tapped first."""
    hint: Move | None = None
    tip: bool = False
    outlook: str | None = None


@dataclass
class Session:
    settings: Settings
    supply: Supply
    table: Table
    moment: Moment
    vault: Vault = field(default_factory=Vault)
    out: Outbox = field(default_factory=Outbox)
    advice: Advice = field(default_factory=Advice)
    note: Note | None = None
    watching: bool = False
    reviewed: Sitting | None = None
    importing: Backup | None = None
    jobs: dict[tuple[str, str], Work[None]] = field(default_factory=dict)

    @property
    def sitting(self) -> Sitting:
        return self.table.shown

    @property
    def game(self) -> Game:
        return self.table.shown.game

    def say(self, text: str) -> None:
        self.out.said.append(speech.spoken(text))

    def tell(self, note: Note) -> None:
        """Show a line under the board, and speak it."""
        self.note = note
        self.say(note.text)
        self.out.due = True

    def start_job(self, kind: str, work: Work[None], subject: str = "") -> None:
        """Run work in the background, in place of any of the same kind and subject."""
        self.jobs[kind, subject] = work

    def stop_job(self, kind: str) -> None:
        self.jobs.pop((kind, ""), None)

    def is_idling(self) -> bool:
        return all(kind in IDLE_JOBS for kind, _ in self.jobs)

    def step_job(self) -> None:
        """Run one slice of the most urgent job."""
        name = min(self.jobs, key=lambda name: JOB_ORDER.index(name[0]))
        work = self.jobs.pop(name)  # so that a job that fails is gone
        for _ in work:
            self.jobs.setdefault(name, work)
            break
