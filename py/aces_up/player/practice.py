"""Records of practice: puzzles that were tried, mistakes to play again, and deals that were seen.

Each has an identity, and the player's level and what is due derive from them.
"""

import re
import zlib
from collections.abc import Iterable
from datetime import date
from functools import reduce
from typing import NamedTuple

from ..engine.moves import move_names
from ..engine.rules import RULE_SETS
from .fields import bad_line
from .game import DEAL_PATTERN, Deal, Game
from .packing import PACKED_PATTERN, pack_moves, unpack_moves
from .results import IDENTITY_PATTERN, play_order

PUZZLE, MISTAKE, SEEN_DEAL = "p-", "m-", "d-"
"""How the identity of each kind begins."""

TOP_LEVEL = 5
STEPS_A_LEVEL = 4
_STEPS_DOWN = 2
"""Against one up, so that the level settles where two puzzles in three are solved at once."""
_GOOD_ANSWERS = 2
_LONGEST_WAIT = 32

_DAY = r"\d{4}-\d\d-\d\d"
_ATTEMPT = r"p-[0-9a-z]{1,8} (\d{1,15})\|([1-5])\|(first|solved|missed)"
_MISTAKE = (
    rf"m-[0-9a-f]{{8}} ({_DAY})\|({IDENTITY_PATTERN})\|([a-z-]{{1,24}})\|({'|'.join(RULE_SETS)})"
    rf"\|({DEAL_PATTERN})\|({PACKED_PATTERN})\|((?:{_DAY}[+!?])*)"
)
_SEEN_DEAL = r"d-[0-9a-f]{8} seen"


class Attempt(NamedTuple):
    """How a puzzle went. The first try counts for the level, and any can solve it."""

    id: str
    tried: int
    """When the first try was, in milliseconds since 1970."""
    difficulty: int
    first_try: bool
    solved: bool

    def line(self) -> str:
        outcome = "first" if self.first_try else "solved" if self.solved else "missed"
        return f"{self.tried}|{self.difficulty}|{outcome}"

    def joined(self, other: "Attempt", now: int) -> "Attempt":
        first = min(self, other, key=lambda attempt: (play_order(attempt.tried, now), attempt))
        return first._replace(solved=self.solved or other.solved)


class Mistake(NamedTuple):
    """A position where the player went wrong, and the answers that it has had since."""

    id: str
    """Of the position, so that the same mistake is one record on any device."""
    found: date
    game: str
    """The identity of the game that it was made in."""
    kind: str
    rules: str
    deal: str
    moves: str
    """Packed, up to the mistake, which is the last. One that is mastered may have none."""
    answers: tuple[tuple[date, bool], ...] = ()
    """Each day's first, and whether it was good."""
    helped: frozenset[date] = frozenset()
    """The days on which its answer was shown. None of them has a good answer."""

    @classmethod
    def made(cls, game: Game, index: int, *, found: date, identity: str, kind: str) -> "Mistake":
        rules, deal, before = game.rules.name, str(game.deal), move_names(game.moves[:index])
        name = f"{MISTAKE}{zlib.crc32(' '.join([rules, deal, *before]).encode()):08x}"
        return cls(name, found, identity, kind, rules, deal, pack_moves(game.moves[: index + 1]))

    @property
    def mastered(self) -> bool:
        return not self.moves or sum(good for _, good in self.answers) >= _GOOD_ANSWERS

    def wait(self, today: date) -> int:
        """The days until it comes back, which each answer doubles. Negative if it is overdue."""
        days = (self.found, *(day for day, _ in self.answers))
        # Tomorrow has begun somewhere. Any later day was written by a wrong clock.
        ages = [age for day in days if (age := (today - day).days) >= -1]
        return min(1 << len(self.answers), _LONGEST_WAIT) - min(ages) if ages else 0

    def is_due(self, today: date) -> bool:
        return not self.mastered and self.wait(today) <= 0

    def replayed(self) -> Game:
        return Game(RULE_SETS[self.rules], Deal.parse(self.deal), unpack_moves(self.moves))

    def line(self) -> str:
        marks = [f"{day}{'+' if good else '!'}" for day, good in self.answers]
        marks += [f"{day}?" for day in sorted(self.helped)]
        return "|".join((str(self.found), *self[2:-2], "".join(marks)))

    def joined(self, other: "Mistake") -> "Mistake":
        helped = self.helped | other.helped
        # Sorted, so that a good answer prevails where two devices answered on one day.
        answers = dict(sorted(self.answers + other.answers))
        first = min(
            self, other, key=lambda mistake: (mistake[1:6], not mistake.moves, mistake.moves)
        )
        return first._replace(
            moves=first.moves or max(self.moves, other.moves),
            answers=tuple((day, good and day not in helped) for day, good in answers.items()),
            helped=helped,
        )


class SeenDeal(NamedTuple):
    """Cards that were watched, or had help, in a game that left no result."""

    id: str

    @classmethod
    def of(cls, deal: Deal) -> "SeenDeal":
        return cls(f"{SEEN_DEAL}{zlib.crc32(deal.cards.encode()):08x}")

    def line(self) -> str:
        return "seen"


Practice = Attempt | Mistake | SeenDeal


def joined(kept: Practice | None, other: Practice, now: int) -> Practice:
    """The one rule between two records of an identity, wherever they meet, in either order."""
    if isinstance(kept, Attempt) and isinstance(other, Attempt):
        return kept.joined(other, now)
    if isinstance(kept, Mistake) and isinstance(other, Mistake):
        return kept.joined(other)
    return other


def parse_practice(identity: str, line: str) -> Practice:
    text = f"{identity} {line}"
    if match := re.fullmatch(_ATTEMPT, text, re.ASCII):
        tried, difficulty, outcome = match.groups()
        return Attempt(
            identity, int(tried), int(difficulty), outcome == "first", outcome != "missed"
        )
    if re.fullmatch(_SEEN_DEAL, text):
        return SeenDeal(identity)
    if not (match := re.fullmatch(_MISTAKE, text, re.ASCII)):
        raise bad_line()
    found, game, kind, rules, deal, moves, given = match.groups()
    try:
        marks = [(date.fromisoformat(day), mark) for day, mark in re.findall(f"({_DAY})(.)", given)]
        mistake = Mistake(identity, date.fromisoformat(found), game, kind, rules, deal, moves)
    except ValueError:  # not a day in the calendar
        raise bad_line() from None
    answers = tuple((day, mark == "+") for day, mark in marks if mark != "?")
    helped = frozenset(day for day, mark in marks if mark == "?")
    return mistake.joined(mistake._replace(answers=answers, helped=helped))


def attempts_in(records: Iterable[Practice], now: int) -> list[Attempt]:
    """In the order of their first tries."""
    attempts = (record for record in records if isinstance(record, Attempt))
    return sorted(attempts, key=lambda each: (play_order(each.tried, now), each.id))


def mistakes_in(records: Iterable[Practice]) -> list[Mistake]:
    return [record for record in records if isinstance(record, Mistake)]


class Standing(NamedTuple):
    """How far the player has climbed in puzzles."""

    steps: int = 0

    @property
    def level(self) -> int:
        """From 1 to `TOP_LEVEL`."""
        return 1 + self.steps // STEPS_A_LEVEL

    @property
    def progress(self) -> int:
        """The steps that have been climbed within the level."""
        return self.steps % STEPS_A_LEVEL

    def after(self, attempt: Attempt) -> "Standing":
        """Solving an easier puzzle, or missing a harder one, says nothing new of the player."""
        if attempt.first_try and attempt.difficulty >= self.level:
            return Standing(min(self.steps + 1, TOP_LEVEL * STEPS_A_LEVEL - 1))
        if not attempt.first_try and attempt.difficulty <= self.level:
            return Standing(max(self.steps - _STEPS_DOWN, 0))
        return self


def standing(attempts: Iterable[Attempt]) -> Standing:
    """Where these attempts lead, taken in the order given."""
    return reduce(Standing.after, attempts, Standing())
