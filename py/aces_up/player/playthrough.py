"""A game as one player plays it: its identity, its clock, and the help that it was given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.levels import face_up_at
from ..engine.moves import DEAL, Move, move_names, parse_moves
from ..engine.play import status
from ..engine.rules import RULE_SETS
from .fields import Fields, Json, not_valid
from .game import Deal, Game
from .packing import check_length, pack_moves
from .results import (
    ABANDONED,
    IDENTITY_PATTERN,
    MOST_TRIES,
    OWN_LEVELS,
    SEEN,
    SHOWN_STOCK,
    Result,
    read_aids,
    read_picked,
    read_shown_at,
)

OWN = "own"
"""The mode of the game that New game deals, and the only one that has a level."""
LONGEST_MS = 10**12
"""The clock stops here."""


class Answer(NamedTuple):
    """How an exercise was answered, and how many moves were played by then."""

    cursor: int
    right: bool


@dataclass
class Playthrough:
    id: str
    mode: str
    """The name of its definition in `app/modes/`."""
    game: Game
    level: str | None = None
    elapsed: int = 0
    """Milliseconds of play."""
    aids: set[str] = field(default_factory=set)
    attempts: int = 1
    """One, and one more for each restart and each return from a loss."""
    unwinnable: bool = False
    """The solver was asked, and showed that no play wins this deal."""
    start: int = 0
    """How many moves lead up to an exercise. They cannot be undone."""
    answer: Answer | None = None
    helped_at: int = 0
    """When it had its first aid, in milliseconds since 1970. Zero if that is not known."""
    shown_at: int | None = None
    """How many of its moves were made before the player had the stock shown, if they did."""

    @property
    def category(self) -> str:
        """What saves and results call it: its level, or else its mode."""
        return self.level or self.mode

    @property
    def in_progress(self) -> bool:
        """Unfinished, with a move in it."""
        return bool(self.game.moves) and self.game.status == "playing"

    @property
    def is_worth_keeping(self) -> bool:
        """Unfinished, with a move or some help in it."""
        return bool(self.game.moves or self.aids) and self.game.status == "playing"

    @property
    def face_up_from(self) -> int | None:
        """How many moves were played when the stock turned face up. None if it has not, so far."""
        game = self.game
        size = face_up_at(game.rules, game.deal.level)
        reached = enumerate(game.positions[: game.cursor + 1])
        turns = [index for index, position in reached if 0 < position.stock_size <= size]
        return min(turns if self.shown_at is None else [*turns, self.shown_at], default=None)

    @property
    def has_just_turned_up(self) -> bool:
        """Whether the last move was the deal after which the level turns the stock face up."""
        return 0 < self.game.cursor == self.face_up_from != self.shown_at

    def show_stock(self) -> None:
        self.aids.add(SHOWN_STOCK)
        if self.shown_at is None:
            self.shown_at = self.game.cursor

    def is_part_of(self, line: Sequence[Move]) -> bool:
        """Whether that line begins with all of this game's moves, undone ones included."""
        return list(line[: len(self.game.moves)]) == self.game.moves

    def take_help_of(self, other: "Playthrough") -> None:
        """Add the help that another copy of this game had. A stock that was shown stays shown."""
        self.aids |= other.aids
        self.helped_at = min(self.helped_at or other.helped_at, other.helped_at or self.helped_at)
        self.unwinnable |= other.unwinnable
        if SHOWN_STOCK in self.aids:
            self.show_stock()

    def with_help(self, result: Result) -> Result:
        """This game's result, with any help that was taken since, unless it is a win.

        Restart is left out, since it can be taken back, and so is a later look at the cards.
        """
        later = self.aids - {"restart", SEEN}
        return result if result.won else result._replace(aids=result.aids | later)

    def copy(self) -> "Playthrough":
        return replace(self, game=self.game.copy(), aids=set(self.aids))

    def clock(self, elapsed: int) -> None:
        """Take a reading of the page's timer. Time never runs backwards."""
        self.elapsed = min(max(self.elapsed, elapsed), LONGEST_MS)

    def rewind(self, cursor: int) -> None:
        """Undo. That is help if it takes back a deal, whose cards were seen, or a loss."""
        lost = self.game.status == "lost"
        if lost or DEAL in self.game.moves[cursor : self.game.cursor]:
            self.aids.add("undo")
        self.attempts += lost
        self._seek(cursor)

    def restart(self) -> None:
        self.aids.add("restart")
        self.attempts += 1
        self._seek(0)

    def _seek(self, cursor: int) -> None:
        self.game.seek(max(cursor, self.start))
        self.shown_at = self.shown_at and min(self.shown_at, self.game.cursor)
        if self.answer and self.game.cursor < self.answer.cursor:
            self.answer = None

    def result(self, now: int, earlier: Result | None) -> Result:
        """The record of the whole line, undone moves included. Short of an end, it is abandoned."""
        game = self.game
        moves = game.moves if game.status == "playing" else game.played
        last = game.positions[len(moves)]
        outcome = status(last)
        return Result(
            id=self.id,
            revision=min(earlier.revision + 1, MOST_TRIES) if earlier else 1,
            rules=game.rules.name,
            level=self.category,
            deal=str(game.deal),
            outcome=ABANDONED if outcome == "playing" else outcome,
            score=last.score,
            seconds=self.elapsed // 1000,
            ended=now,
            aids=frozenset(self.aids),
            attempts=min(self.attempts, MOST_TRIES),
            accuracy=None,
            moves=pack_moves(moves),
            unwinnable=self.unwinnable and outcome != "won",
            picked=game.deal.level,
            shown_at=self.shown_at,
        )

    @classmethod
    def from_result(cls, result: Result, game: Game) -> "Playthrough":
        """The playthrough that left this result, with the game that stands for its moves."""
        mode, level = mode_and_level(result.level)
        aids = set(result.aids)
        elapsed = min(result.seconds * 1000, LONGEST_MS)
        made = cls(result.id, mode, game, level, elapsed, aids, result.attempts, result.unwinnable)
        return replace(made, shown_at=result.shown_at)

    def fields(self) -> Json:
        return {
            "id": self.id,
            "level": self.category,
            "rules": self.game.rules.name,
            "deal": str(self.game.deal),
            "moves": ",".join(move_names(self.game.moves)),
            "cursor": self.game.cursor,
            "elapsed": self.elapsed,
            "aids": sorted(self.aids),
            "attempts": min(self.attempts, MOST_TRIES),
            "unwinnable": self.unwinnable,
            **({"picked": self.game.deal.level} if self.game.deal.level else {}),
            **({"shown_at": self.shown_at} if self.shown_at is not None else {}),
            **({"helpedAt": self.helped_at} if self.helped_at else {}),
            **({"start": self.start} if self.start else {}),
            **({"answer": self.answer._asdict()} if self.answer else {}),
        }

    @classmethod
    def read(cls, fields: Fields) -> "Playthrough":
        """Every move is replayed, and must be legal."""
        mode, level = mode_and_level(fields.text("level"))
        if mode == OWN and not level:
            raise not_valid("level")
        rules = RULE_SETS[fields.choice("rules", RULE_SETS)]
        moves = parse_moves(check_length(fields.text("moves")))
        game = Game(rules, Deal.parse(fields.text("deal"), read_picked(fields)), moves)
        game.seek(fields.whole("cursor", len(game.moves)))
        if not re.fullmatch(IDENTITY_PATTERN, fields.text("id")):
            raise not_valid("id")
        start, answer = fields.whole("start", game.cursor) if fields.has("start") else 0, None
        if fields.has("answer"):
            given = fields.child("answer")
            answer = Answer(given.whole("cursor", game.cursor), given.flag("right"))
            if answer.cursor <= start:
                raise not_valid("answer")
        return cls(
            fields.text("id"),
            mode,
            game,
            level,
            min(fields.whole("elapsed", 10**20), LONGEST_MS),
            set(read_aids(fields)),
            fields.whole("attempts", MOST_TRIES),
            fields.has("unwinnable") and fields.flag("unwinnable"),
            start,
            answer,
            fields.whole("helpedAt") if fields.has("helpedAt") else 0,
            read_shown_at(fields),
        )


def mode_and_level(category: str) -> tuple[str, str | None]:
    return (OWN, category) if category in OWN_LEVELS else (category, None)
