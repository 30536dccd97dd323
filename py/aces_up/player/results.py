"""Results. Each has an identity, and every statistic derives from them."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import WINNING_SCORE
from ..engine.errors import quoted
from ..engine.levels import LEVELS
from ..engine.moves import parse_moves
from ..engine.rules import RULE_SETS
from ..language import tr
from .fields import Fields, Json, SaveError, check_line_format
from .game import DEAL_PATTERN, MOVES_PATTERN, Deal, Game

CHOSEN = "chosen"
"""The level of a deal that was typed in or came by link."""
DAILY = "daily"
OWN_LEVELS = (*LEVELS, CHOSEN)
CATEGORIES = (*OWN_LEVELS, DAILY)
"""What a result is filed under, in its field `level`."""

SHOWN_STOCK = "stock"
AIDS = ("hint", "watch", "solver", "restart", "undo", SHOWN_STOCK)

WON, LOST, ABANDONED = "won", "lost", "abandoned"
RESUMED = "resumed"
"""An abandoned game that was taken back. It replaces that result, and does not count."""
OUTCOMES = (WON, LOST, ABANDONED, RESUMED)

MOST_TRIES = 10**9 - 1
"""The most attempts, or revisions, that a line can hold. Counting stops there."""

_IDENTITY = re.compile(r"[0-9a-z-]{1,32}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_AID = "|".join(AIDS)
_LINE = r"\|".join(
    (
        "[12]",
        r"(\d{1,9})",
        f"({'|'.join(RULE_SETS)})",
        f"({'|'.join(CATEGORIES)})",
        f"({DEAL_PATTERN})",
        f"({'|'.join(OUTCOMES)})",
        r"(\d|[1-3]\d|4[0-8])",
        r"(\d{1,13})",
        r"(\d{1,15})",
        rf"((?:{_AID}|,){{0,99}})",
        r"(\d{1,9})",
        r"(\d{0,2}|100)",
        rf"({MOVES_PATTERN})(?:\|(unwinnable)?)?",
    )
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
    unwinnable: bool = False
    """The solver was asked, and showed that no play could have won."""

    @property
    def won(self) -> bool:
        return self.outcome == WON

    @property
    def clean(self) -> bool:
        return self.won and not self.aids

    @property
    def final(self) -> bool:
        """Whether the game was played to an end, so that leaving it changes nothing."""
        return self.outcome in (WON, LOST)

    def game(self) -> Game:
        return Game(RULE_SETS[self.rules], Deal.parse(self.deal), parse_moves(self.moves))

    def line(self) -> str:
        """The stored form, in the oldest format that can hold it, so that old lines stay put."""
        fields = "|".join("" if field is None else str(field) for field in self[1:-1])
        if self.unwinnable or "watch" in self.aids or SHOWN_STOCK in self.aids:
            return f"2|{fields}|{'unwinnable' * self.unwinnable}"
        return f"1|{fields}"

    def fields(self) -> Json:
        """The exported form."""
        return {**self._asdict(), "aids": self.aids.split(",") if self.aids else []}


def merit(result: Result) -> tuple[object, ...]:
    """Orders the records of one game. Two that it calls equal are the same play."""
    if result.won:
        standing = (3 if result.clean else 2, -result.ended, -result.seconds)
    elif result.outcome == LOST:
        standing = (1, result.score, result.ended)
    else:
        standing = (0, result.revision, result.ended)
    return (*standing, result.outcome, result.seconds, result.score, result.rules, result.aids)


def better(kept: Result | None, other: Result) -> Result:
    """The one rule between two records of a game, wherever they meet, and in either order.

    A clean win beats an assisted one, which beats any loss, which beats leaving the game. Of two
    like wins the first stands, and of two losses the higher score.
    """
    if kept is None:
        return other
    best = max(kept, other, key=merit)
    if best.won:
        return best
    return best._replace(
        attempts=max(kept.attempts, other.attempts), unwinnable=kept.unwinnable or other.unwinnable
    )


def parse_result(identity: str, line: str) -> Result:
    match = re.fullmatch(_LINE, line, re.ASCII)
    if not match:
        check_line_format(line)
        raise SaveError(tr("one of its values is not valid"))
    (
        revision,
        rules,
        level,
        deal,
        outcome,
        score,
        seconds,
        ended,
        aids,
        tries,
        accuracy,
        moves,
        mark,
    ) = match.groups()
    if (outcome == WON) != (int(score) == WINNING_SCORE):
        raise SaveError(tr("its score of {score} does not fit its outcome", score=int(score)))
    return Result(
        check_identity(identity, daily=level == DAILY),
        int(revision),
        rules,
        level,
        deal,
        outcome,
        int(score),
        int(seconds),
        int(ended),
        _aids_in(aids),
        int(tries),
        int(accuracy) if accuracy else None,
        moves,
        bool(mark) and outcome != WON,
    )


@lru_cache(maxsize=64)
def _aids_in(text: str) -> str:
    """Each aid once, in order. Format 1 let them repeat and run together."""
    return ",".join(sorted(set(re.findall(_AID, text))))


def read_result(fields: Fields) -> Result:
    """Read the exported form."""
    result = Result(
        id=fields.text("id"),
        revision=fields.whole("revision"),
        rules=fields.choice("rules", RULE_SETS),
        level=fields.choice("level", CATEGORIES),
        deal=fields.text("deal"),
        outcome=fields.choice("outcome", OUTCOMES),
        score=fields.whole("score", WINNING_SCORE),
        seconds=fields.whole("seconds"),
        ended=fields.whole("ended"),
        aids=",".join(fields.items("aids", str)),
        attempts=fields.whole("attempts"),
        accuracy=fields.whole("accuracy", 100) if fields.has("accuracy") else None,
        moves=fields.text("moves"),
        unwinnable=fields.has("unwinnable") and fields.flag("unwinnable"),
    )
    return parse_result(result.id, result.line())


def check_identity(identity: str, *, daily: bool) -> str:
    """A daily is named by its date, and no other game is."""
    try:
        if _DATE.fullmatch(identity):
            if daily and date.fromisoformat(identity):
                return identity
        elif _IDENTITY.fullmatch(identity) and not daily:
            return identity
    except ValueError:
        pass
    raise SaveError(tr("{name} cannot name a game", name=quoted(identity)))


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
