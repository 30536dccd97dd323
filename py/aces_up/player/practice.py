"""Records of practice: puzzles that were tried, and mistakes to play again.

Each has an identity, and the player's level and what is due derive from them.
"""

import re
import zlib
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ..engine.moves import move_names, parse_moves
from ..engine.rules import RULE_SETS
from ..language import tr
from .fields import SaveError, check_line_format
from .game import DEAL_PATTERN, MOVES_PATTERN, Deal, Game

PUZZLE, MISTAKE = "p-", "m-"
"""How the identity of each kind begins."""

TOP_LEVEL = 5
_STEPS_A_LEVEL = 4
_STEPS_DOWN = 2
"""Against one up, so that the level settles where two puzzles in three are solved at once."""
_GOOD_ANSWERS = 2
_LONGEST_WAIT = 32
MISTAKES_KEPT = 1000
"""However full storage is."""

_DAY = r"\d{4}-\d\d-\d\d"
_ATTEMPT = r"p-[0-9a-z]{1,8} 2\|(\d{1,15})\|([1-5])\|(first|solved|missed)"
_MISTAKE = (
    rf"m-[0-9a-f]{{8}} 2\|({_DAY})\|([0-9a-z-]{{1,32}})\|([a-z-]{{1,24}})\|({'|'.join(RULE_SETS)})"
    rf"\|({DEAL_PATTERN})\|({MOVES_PATTERN})\|((?:{_DAY}[+!])*)"
)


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
        return f"2|{self.tried}|{self.difficulty}|{outcome}"

    def joined(self, other: "Attempt") -> "Attempt":
        return min(self, other)._replace(solved=self.solved or other.solved)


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
    """Up to the mistake, which is the last. Empty once it is mastered."""
    answers: tuple[tuple[date, bool], ...] = ()
    """Each day's first, and whether it was good."""

    @classmethod
    def made(cls, game: Game, index: int, *, found: date, identity: str, kind: str) -> "Mistake":
        rules, deal, moves = game.rules.name, str(game.deal), move_names(game.moves[: index + 1])
        name = f"{MISTAKE}{zlib.crc32(' '.join([rules, deal, *moves[:-1]]).encode()):08x}"
        return cls(name, found, identity, kind, rules, deal, ",".join(moves))

    @property
    def mastered(self) -> bool:
        return sum(good for _, good in self.answers) >= _GOOD_ANSWERS

    @property
    def due(self) -> int:
        """The ordinal of the day that it comes back. Each answer doubles the wait."""
        last = self.answers[-1][0] if self.answers else self.found
        return last.toordinal() + min(1 << len(self.answers), _LONGEST_WAIT)

    def is_due(self, today: date) -> bool:
        return bool(self.moves) and self.due <= today.toordinal()

    def replayed(self) -> Game:
        return Game(RULE_SETS[self.rules], Deal.parse(self.deal), parse_moves(self.moves))

    def line(self) -> str:
        answers = "".join(f"{day}{'+' if good else '!'}" for day, good in self.answers)
        return "|".join(("2", str(self.found), *self[2:-1], answers))

    def joined(self, other: "Mistake") -> "Mistake":
        # Sorted, so that a good answer prevails where two devices answered on one day.
        answers = tuple(dict(sorted(self.answers + other.answers)).items())
        first = min(self, other, key=lambda mistake: (mistake[1:4], not mistake.moves, mistake))
        both = first._replace(answers=answers, moves=first.moves or max(self.moves, other.moves))
        return both._replace(moves="") if both.mastered else both


Practice = Attempt | Mistake


def joined(kept: Practice | None, other: Practice) -> Practice:
    """The one rule between two records of an identity, wherever they meet, in either order."""
    if isinstance(kept, Attempt) and isinstance(other, Attempt):
        return kept.joined(other)
    if isinstance(kept, Mistake) and isinstance(other, Mistake):
        return kept.joined(other)
    return other


def parse_practice(identity: str, line: str) -> Practice:
    try:
        if match := re.fullmatch(_ATTEMPT, f"{identity} {line}", re.ASCII):
            tried, difficulty, outcome = match.groups()
            return Attempt(
                identity, int(tried), int(difficulty), outcome == "first", outcome != "missed"
            )
        if match := re.fullmatch(_MISTAKE, f"{identity} {line}", re.ASCII):
            found, game, kind, rules, deal, moves, given = match.groups()
            days = re.findall(f"({_DAY})(.)", given)
            answers = tuple((date.fromisoformat(day), mark == "+") for day, mark in days)
            day = date.fromisoformat(found)
            mistake = Mistake(identity, day, game, kind, rules, deal, moves, answers)
            return mistake.joined(mistake)
    except ValueError:  # not a day in the calendar
        pass
    check_line_format(line)
    raise SaveError(tr("one of its values is not valid"))


def attempts_in(records: Iterable[Practice]) -> list[Attempt]:
    return [record for record in records if isinstance(record, Attempt)]


def mistakes_in(records: Iterable[Practice]) -> list[Mistake]:
    """The soonest due first."""
    mistakes = (record for record in records if isinstance(record, Mistake))
    return sorted(mistakes, key=lambda mistake: (mistake.due, mistake.id))


def level(attempts: Iterable[Attempt]) -> int:
    """From 1 to 5. Only a first try that says something new of the player moves it."""
    steps = 0
    for attempt in sorted(attempts, key=lambda attempt: (attempt.tried, attempt.id)):
        reached = 1 + steps // _STEPS_A_LEVEL
        if attempt.first_try and attempt.difficulty >= reached:
            steps = min(steps + 1, TOP_LEVEL * _STEPS_A_LEVEL - 1)
        elif not attempt.first_try and attempt.difficulty <= reached:
            steps = max(steps - _STEPS_DOWN, 0)
    return 1 + steps // _STEPS_A_LEVEL


def surplus_mistakes(records: Iterable[Practice]) -> list[Mistake]:
    """Those that give way in a full store: the mastered and then the oldest, down to a thousand."""
    mistakes = sorted(mistakes_in(records), key=lambda each: (bool(each.moves), each.found))
    return mistakes[:-MISTAKES_KEPT]
