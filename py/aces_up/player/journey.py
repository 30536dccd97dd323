"""The journey's stages: the same for everyone. No stage's number or deal may change."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import NotationError, quoted
from ..language import tr
from .game import Deal
from .results import SEEN, Result

STAGE = "stage"
"""The name of its mode, and its category among results."""
STAGES = Path(__file__).parent / "stages.txt"
"""A line for each stage: its chapter, level and deal, and on a chapter's first, `asks_at`."""
MOST_STARS = 3


class Stage(NamedTuple):
    number: int
    chapter: str
    """A habit's name, or `together`, `open`, `shift` or `deep`."""
    level: str
    deal_number: int
    asks_at: int | None = None
    """How many cards are in the stock at the turn where the player is asked to find the move."""

    @property
    def deal(self) -> Deal:
        return Deal.numbered(self.deal_number, self.level)

    @property
    def identity(self) -> str:
        """What the identity of each attempt at it begins with."""
        return f"{STAGE}-{self.number}-"


@cache
def stages() -> Sequence[Stage]:
    rows = enumerate(map(str.split, STAGES.read_bytes().decode().splitlines()), 1)
    return [Stage(number, row[0], row[1], *map(int, row[2:])) for number, row in rows]


@cache
def chapters() -> dict[str, list[Stage]]:
    names = dict.fromkeys(stage.chapter for stage in stages())
    return {name: [stage for stage in stages() if stage.chapter == name] for name in names}


def parse_stage(text: str) -> Stage:
    found = {str(stage.number): stage for stage in stages()}.get(text.strip().lstrip("0"))
    if not found:
        raise NotationError(
            tr(
                "there is no stage {text}: stages run from 1 to {last}",
                text=quoted(text),
                last=len(stages()),
            )
        )
    return found


def stage_of(identity: str) -> Stage:
    """The stage at which the game with this identity is an attempt."""
    return stages()[int(identity.split("-")[1]) - 1]


def stars_of(result: Result) -> int:
    """One for a win, two with no help, three with no fault either. To know the cards is no help."""
    if not result.won:
        return 0
    return 1 if result.aids - {SEEN} else MOST_STARS if result.faultless else 2


class Progress:
    """The stars of each stage: those of its best attempt."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.stars = dict.fromkeys(stages(), 0)
        for result in results:
            if result.level == STAGE:
                stage = stage_of(result.id)
                self.stars[stage] = max(self.stars[stage], stars_of(result))

    def has_won(self, some: Iterable[Stage]) -> bool:
        return all(self.stars[stage] for stage in some)

    def next_after(self, number: int) -> Stage | None:
        """The next stage that is not yet won, going round to the first. None once all are."""
        ahead = (*stages()[number:], *stages()[:number])
        return next((stage for stage in ahead if not self.stars[stage]), None)
