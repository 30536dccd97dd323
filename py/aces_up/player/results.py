"""Results. Each has an identity, and every statistic derives from them."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ..engine.cards import WINNING_SCORE
from ..engine.errors import quoted
from ..engine.moves import parse_moves
from ..engine.rules import RULE_SETS
from .fields import FORMAT, Fields, Json, SaveError, check_format
from .game import Deal, Game

LEVELS = ("easy", "standard", "hard", "random")
CHOSEN = "chosen"
"""The level of a deal that was typed in or came by link."""
DAILY = "daily"
COUNTED_LEVELS = (*LEVELS, CHOSEN, DAILY)

AIDS = ("hint", "solver", "restart", "undo")

WON, LOST, ABANDONED = "won", "lost", "abandoned"
RESUMED = "resumed"
"""An abandoned game that was taken back. It outranks the older result, and does not count."""
OUTCOMES = (WON, LOST, ABANDONED, RESUMED)

_IDENTITY = re.compile(r"[0-9a-z-]{1,32}")
_LINE = re.compile(
    r"\|".join(
        (
            str(FORMAT),
            r"(\d{1,9})",
            f"({'|'.join(RULE_SETS)})",
            f"({'|'.join(COUNTED_LEVELS)})",
            r"([1-9]\d{0,19}|(?:[2-9TJQKA][CDHS]){52})",
            f"({'|'.join(OUTCOMES)})",
            r"(\d|[1-3]\d|4[0-8])",
            r"(\d{1,13})",
            r"(\d{1,15})",
            rf"((?:{'|'.join(AIDS)}|,)*)",
            r"(\d{1,9})",
            r"(\d{0,2}|100)",
            r"([-/,\ddealrx]*)",
        )
    ),
    re.ASCII,
)


class Result(NamedTuple):
    """How one game ended. Fields stay as text until needed: there may be tens of thousands."""

    id: str
    """Random; for a daily, its date."""
    revision: int
    rules: str
    level: str
    deal: str
    outcome: str
    score: int
    seconds: int
    ended: int
    """Milliseconds since 1970."""
    aids: str
    attempts: int
    accuracy: int | None
    moves: str
    """Empty once folded away."""

    @property
    def won(self) -> bool:
        return self.outcome == WON

    @property
    def clean(self) -> bool:
        return self.won and not self.aids

    def outranks(self, other: "Result | None") -> bool:
        """Whether this replaces another result of the same game. Only a win replaces a win."""
        return other is None or self._rank() > other._rank()

    def _rank(self) -> tuple[bool, int, int]:
        return self.won, self.revision, self.ended

    def game(self) -> Game:
        return Game(RULE_SETS[self.rules], Deal.parse(self.deal), parse_moves(self.moves))

    def line(self) -> str:
        """The stored form: the format, then every field but the identity."""
        return "|".join("" if field is None else str(field) for field in (FORMAT, *self[1:]))

    def fields(self) -> Json:
        """The exported form."""
        return {**self._asdict(), "aids": self.aids.split(",") if self.aids else []}


def parse_result(identity: str, line: str) -> Result:
    match = _LINE.fullmatch(line)
    if not match:
        if version := re.match(r"(\d{1,9})\|", line):
            check_format(int(version[1]))
        raise SaveError("one of its values is not valid")
    revision, rules, level, deal, outcome, score, seconds, ended, aids, tries, accuracy, moves = (
        match.groups()
    )
    if (outcome == WON) != (int(score) == WINNING_SCORE):
        raise SaveError(f"a game with a score of {score} cannot be {outcome}")
    return Result(
        check_identity(identity, level),
        int(revision),
        rules,
        level,
        deal,
        outcome,
        int(score),
        int(seconds),
        int(ended),
        aids,
        int(tries),
        int(accuracy) if accuracy else None,
        moves,
    )


def read_result(fields: Fields) -> Result:
    """Read the exported form."""
    result = Result(
        id=fields.text("id"),
        revision=fields.whole("revision"),
        rules=fields.choice("rules", RULE_SETS),
        level=fields.choice("level", COUNTED_LEVELS),
        deal=fields.text("deal"),
        outcome=fields.choice("outcome", OUTCOMES),
        score=fields.whole("score", WINNING_SCORE),
        seconds=fields.whole("seconds"),
        ended=fields.whole("ended"),
        aids=",".join(fields.items("aids", str)),
        attempts=fields.whole("attempts"),
        accuracy=fields.whole("accuracy", 100) if fields.has("accuracy") else None,
        moves=fields.text("moves"),
    )
    return parse_result(result.id, result.line())


def check_identity(identity: str, level: str) -> str:
    try:
        if _IDENTITY.fullmatch(identity) and (
            level != DAILY or date.fromisoformat(identity).isoformat() == identity
        ):
            return identity
    except ValueError:
        pass
    raise SaveError(f"{quoted(identity)} cannot name a game")


def counted(results: Iterable[Result]) -> list[Result]:
    """The results that count, oldest first."""
    return sorted((r for r in results if r.outcome != RESUMED), key=lambda r: (r.ended, r.id))


def fold(results: Iterable[Result], characters: int) -> list[Result]:
    """The oldest results without their moves: as many as it takes to free that much room."""
    folded = []
    for result in sorted(results, key=lambda result: result.ended):
        if characters <= 0:
            break
        if result.moves:
            characters -= len(result.moves)
            folded.append(result._replace(moves=""))
    return folded
