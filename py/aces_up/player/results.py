"""Results. Each has an identity, and every statistic derives from them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import WINNING_SCORE
from ..engine.levels import LEVELS, RANDOM
from ..engine.rules import RULE_SETS
from ..language import tr
from .fields import Fields, Json, SaveError, bad_line, not_valid
from .game import DEAL_PATTERN, Deal, Game
from .packing import MOST_MOVES, PACKED_PATTERN, pack, unpack, unpack_moves

CHOSEN = "chosen"
"""The level of a deal that was typed in or came by link."""
OWN_LEVELS = (*LEVELS, CHOSEN)

SHOWN_STOCK, SEEN = "stock", "seen"
"""Two aids: the stock lay face up, and the same cards were played or watched elsewhere."""
AIDS = {
    "h": "hint",
    "r": "restart",
    "e": SEEN,
    "s": "solver",
    "k": SHOWN_STOCK,
    "u": "undo",
    "w": "watch",
}
"""By the letter that stands for each in a stored line."""

WON, LOST, ABANDONED = "won", "lost", "abandoned"
RESUMED = "resumed"
"""An abandoned game that was taken back. It replaces that result, and does not count."""
_OUTCOMES = {outcome[0]: outcome for outcome in (WON, LOST, ABANDONED, RESUMED)}

_PICKED = {level[0]: level for level in LEVELS if level != RANDOM}

MOST_TRIES = 10**9 - 1
"""The most attempts, or revisions, that a line can hold. Counting stops there."""

IDENTITY_PATTERN = r"[0-9a-z-]{1,32}"
_LINE = (
    rf"{IDENTITY_PATTERN}\|(\d{{1,9}})\|({'|'.join(RULE_SETS)})\|([a-z]{{1,16}})\|({DEAL_PATTERN})"
    rf"\|([{''.join(_OUTCOMES)}])(!?)\|(\d|[1-3]\d|4[0-8])\|(\d{{1,13}})\|(\d{{1,15}})"
    rf"\|([{''.join(AIDS)}]{{0,9}})\|(\d{{1,9}})\|(\d{{0,2}}|100)\|({PACKED_PATTERN})"
    rf"(?:\|([{''.join(_PICKED)}]?)(\d{{0,4}})(\*?))?"
)


class Result(NamedTuple):
    """How one game ended. Fields stay as text until needed: there may be tens of thousands."""

    id: str
    """Random; for a daily, its date. A stage's begins with the stage."""
    revision: int
    rules: str
    level: str
    """Its category in Statistics: a level, or else the name of its mode."""
    deal: str
    outcome: str
    score: int
    seconds: int
    ended: int
    """Milliseconds since 1970."""
    aids: frozenset[str]
    attempts: int
    accuracy: int | None
    moves: str
    """Packed. Empty if the player gave them up to make room."""
    unwinnable: bool = False
    """The solver was asked, and showed that no play could have won."""
    picked: str | None = None
    """The level of its deal."""
    shown_at: int | None = None
    """How many of its moves were made before the player had the stock shown, if they did."""
    faultless: bool = False
    """A stage was won with no help and no fault."""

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
        return Game(RULE_SETS[self.rules], self.cards(), unpack_moves(self.moves))

    def cards(self) -> Deal:
        return Deal.parse(self.deal, self.picked)

    def line(self) -> str:
        """The stored form."""
        fields = self._asdict() | {
            "outcome": self.outcome[0] + "!" * self.unwinnable,
            "aids": "".join(letter for letter, aid in AIDS.items() if aid in self.aids),
            "accuracy": "" if self.accuracy is None else self.accuracy,
        }
        line = "|".join(str(fields[name]) for name in self._fields[1:-4])
        terms = f"{(self.picked or '')[:1]}{'' if self.shown_at is None else self.shown_at}"
        terms += "*" * self.faultless
        return f"{line}|{terms}" if terms else line

    def fields(self) -> Json:
        """The exported form."""
        return {**self._asdict(), "aids": sorted(self.aids), "moves": unpack(self.moves)}


def merit(result: Result) -> tuple[object, ...]:
    """Orders the records of one game. Two that it calls equal are the same play."""
    if result.won:
        standing = (2, -result.ended, -result.seconds)
    elif result.outcome == LOST:
        standing = (1, result.score, result.ended)
    else:
        standing = (0, result.revision, result.ended)
    return (*standing, result.outcome, result.seconds, result.score, result.rules)


def better(kept: Result | None, other: Result) -> Result:
    """The one rule between two records of a game, wherever they meet, and in either order.

    A win beats any loss, which beats leaving the game. Of two wins the first stands, and of two
    losses the higher score. It gets the help of both, unless that came after the win.
    """
    if kept is None:
        return other
    best, worse = sorted((kept, other), key=merit, reverse=True)
    if merit(best) == merit(worse):
        best = best._replace(moves=best.moves or worse.moves)
    if best.won:
        return best._replace(aids=best.aids | worse.aids) if worse.ended <= best.ended else best
    return best._replace(
        aids=best.aids | worse.aids,
        attempts=max(best.attempts, worse.attempts),
        unwinnable=best.unwinnable or worse.unwinnable,
    )


def parse_result(identity: str, line: str) -> Result:
    """Read the stored form."""
    if not (match := re.fullmatch(_LINE, f"{identity}|{line}", re.ASCII)):
        raise bad_line()
    revision, rules, level, deal, letter, mark, score = match.groups()[:7]
    seconds, ended, aids, attempts, accuracy, moves, picked, shown_at, star = match.groups()[7:]
    outcome = _OUTCOMES[letter]
    if (outcome == WON) != (int(score) == WINNING_SCORE):
        raise SaveError(tr("its score of {score} does not fit its outcome", score=int(score)))
    return Result(
        identity,
        int(revision),
        rules,
        level,
        deal,
        outcome,
        int(score),
        int(seconds),
        int(ended),
        _aids_in(aids),
        int(attempts),
        int(accuracy) if accuracy else None,
        moves,
        bool(mark) and outcome != WON,
        _PICKED.get(picked),
        int(shown_at) if shown_at else None,
        bool(star),
    )


@lru_cache(maxsize=128)
def _aids_in(letters: str) -> frozenset[str]:
    return frozenset(AIDS[letter] for letter in letters)


def read_aids(fields: Fields) -> frozenset[str]:
    if not (aids := frozenset(fields.items("aids", str))) <= set(AIDS.values()):
        raise not_valid("aids")
    return aids


def read_picked(fields: Fields) -> str | None:
    return fields.choice("picked", _PICKED.values()) if fields.has("picked") else None


def read_shown_at(fields: Fields) -> int | None:
    return fields.whole("shown_at", MOST_MOVES) if fields.has("shown_at") else None


def read_result(fields: Fields) -> Result:
    """Read the exported form."""
    result = Result(
        id=fields.text("id"),
        revision=fields.whole("revision"),
        rules=fields.choice("rules", RULE_SETS),
        level=fields.text("level"),
        deal=fields.text("deal"),
        outcome=fields.choice("outcome", _OUTCOMES.values()),
        score=fields.whole("score", WINNING_SCORE),
        seconds=fields.whole("seconds"),
        ended=fields.whole("ended"),
        aids=read_aids(fields),
        attempts=fields.whole("attempts"),
        accuracy=fields.whole("accuracy", 100) if fields.has("accuracy") else None,
        moves=pack(fields.text("moves")),
        unwinnable=fields.has("unwinnable") and fields.flag("unwinnable"),
        picked=read_picked(fields),
        shown_at=read_shown_at(fields),
        faultless=fields.has("faultless") and fields.flag("faultless"),
    )
    return parse_result(result.id, result.line())


def play_order(time: int, now: int) -> tuple[bool, int]:
    """Sorts records by age. One from the future was made by a wrong clock, before those of now."""
    return time <= now, time


def counted(results: Iterable[Result], now: int) -> list[Result]:
    """The results that count, oldest first."""
    counting = (result for result in results if result.outcome != RESUMED)
    return sorted(counting, key=lambda result: (play_order(result.ended, now), result.id))
