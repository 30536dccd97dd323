"""A game as one player plays it: its identity, its clock, and the help that it was given."""

from dataclasses import dataclass, field

from ..engine.moves import DEAL, Move, move_names, parse_moves
from ..engine.rules import RULE_SETS
from .fields import Fields, Json, SaveError
from .game import Deal, Game
from .results import (
    ABANDONED,
    AIDS,
    COUNTED_LEVELS,
    OUTCOMES,
    RESUMED,
    WON,
    Result,
    check_identity,
)

# Games that never count have one of these in place of a level.
REPLAY = "replay"
SOLVER_LINE = "line"
LESSON = "lesson"

_MOST = 10**8


@dataclass
class Sitting:
    id: str
    level: str
    game: Game
    elapsed: int = 0
    """Milliseconds of play."""
    aids: set[str] = field(default_factory=set)
    attempts: int = 1
    """One, and one more for each restart and each return from a loss."""
    outcome: str | None = None
    """That of the result which was last recorded."""
    revision: int = 0

    @property
    def counts(self) -> bool:
        return self.level in COUNTED_LEVELS

    @property
    def scripted(self) -> bool:
        """Whether its line of moves can only be stepped through."""
        return self.level in (SOLVER_LINE, LESSON)

    @property
    def in_progress(self) -> bool:
        """Unfinished, with a move in it."""
        return bool(self.game.moves) and self.game.status == "playing"

    def rewind(self, cursor: int) -> None:
        """Undo. That is help if it takes back a deal, whose cards were seen, or a loss."""
        lost = self.game.status == "lost"
        if lost or DEAL in self.game.moves[cursor : self.game.cursor]:
            self.aids.add("undo")
        self.attempts += lost
        self.game.seek(cursor)

    def restart(self) -> None:
        self.aids.add("restart")
        self.attempts += 1
        self.game.seek(0)

    def play(self, move: Move, now: int) -> Result | None:
        """Make a move, and give the result to record if it ends the game."""
        self.game.play(move)
        status = self.game.status
        return None if status == "playing" or self.outcome == WON else self._record(status, now)

    def abandon(self, now: int) -> Result | None:
        """The result of walking away. A game that was won or lost keeps that result."""
        if not self.game.moves or self.outcome not in (None, RESUMED):
            return None
        return self._record(ABANDONED, now)

    def resume(self, now: int) -> Result | None:
        """The result that cancels `abandon`."""
        return self._record(RESUMED, now) if self.outcome == ABANDONED else None

    def _record(self, outcome: str, now: int) -> Result | None:
        if not self.counts:
            return None
        self.outcome = outcome
        self.revision += 1
        return Result(
            id=self.id,
            revision=self.revision,
            rules=self.game.rules.name,
            level=self.level,
            deal=str(self.game.deal),
            outcome=outcome,
            score=self.game.position.score,
            seconds=self.elapsed // 1000,
            ended=now,
            aids=",".join(sorted(self.aids)),
            attempts=self.attempts,
            accuracy=None,
            moves=",".join(move_names(self.game.played)),
        )

    @classmethod
    def from_result(cls, result: Result) -> "Sitting":
        """The game as it was left. If its moves were folded away, it starts again."""
        sitting = cls(
            result.id,
            result.level,
            result.game(),
            result.seconds * 1000,
            set(result.aids.split(",")) - {""},
            result.attempts,
            result.outcome,
            result.revision,
        )
        if not result.moves:
            sitting.restart()
        return sitting

    def fields(self) -> Json:
        return {
            "id": self.id,
            "level": self.level,
            "rules": self.game.rules.name,
            "deal": str(self.game.deal),
            "moves": ",".join(move_names(self.game.moves)),
            "cursor": self.game.cursor,
            "elapsed": self.elapsed,
            "aids": sorted(self.aids),
            "attempts": self.attempts,
            "outcome": self.outcome,
            "revision": self.revision,
        }

    @classmethod
    def read(cls, fields: Fields, levels: tuple[str, ...]) -> "Sitting":
        """Read a sitting of one of these levels. Every move is replayed, and must be legal."""
        rules = RULE_SETS[fields.choice("rules", RULE_SETS)]
        game = Game(rules, Deal.parse(fields.text("deal")), parse_moves(fields.text("moves")))
        game.seek(fields.whole("cursor", len(game.moves)))
        aids = set(fields.items("aids", str))
        if not aids <= set(AIDS):
            raise SaveError("“aids” is not valid")
        level = fields.choice("level", levels)
        return cls(
            check_identity(fields.text("id"), level),
            level,
            game,
            fields.whole("elapsed"),
            aids,
            fields.whole("attempts", _MOST),
            fields.choice("outcome", OUTCOMES) if fields.has("outcome") else None,
            fields.whole("revision", _MOST),
        )
