"""The proof of a deal: a walk over every line of sound moves, which must all win.

A move is sound if the review grades it best or fine, and it shifts no lone card. The grades are
the review's own and see no stock. The deck serves only to deal. Where a level turns the stock face
up, a line has done its part if it gets there in a position that can be won.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.levels import EASY, face_up_at
from ..engine.moves import DEAL, Move
from ..engine.play import advance, opening, stock_of
from ..engine.position import Position
from ..engine.rules import Rules
from .coach import Option, weigh
from .coach.judgement import study
from .coach.search import choose
from .coach.table import cannot_be_lost
from .data import is_quick_to_prove, played_as
from .habits import preferred_moves
from .review.grades import SOUND, Grade, decide, worth
from .solver import solve
from .work import Work

NO_MISTAKE: frozenset[Grade] = SOUND | {"inaccuracy"}

BUDGET = 20_000
"""Positions that a walk may visit."""
WAITING_BUDGET = 500
"""The budget of a walk that a player waits for, under rules that are not quick to prove."""


class Proof(NamedTuple):
    proved: bool | None
    """None if the budget ran out first."""
    moves: tuple[Move, ...] = ()
    """If not proved: a line of allowed moves, after which no win is left."""


def waiting_budget(rules: Rules) -> int:
    return BUDGET if is_quick_to_prove(rules) else WAITING_BUDGET


def prove(rules: Rules, deck: bytes, level: str | None = None, budget: int = BUDGET) -> Work[Proof]:
    """Whether every line that the level allows wins the deal."""
    return prover_for(rules, deck, level, budget).prove(opening(rules, deck))


def prover_for(rules: Rules, deck: bytes, level: str | None, budget: int = BUDGET) -> "Prover":
    """A prover for this level's promise. An Easy deal survives inaccuracies too."""
    return Prover(deck, NO_MISTAKE if level == EASY else SOUND, budget, face_up_at(rules, level))


class Prover:
    """Proves positions of one deck, and remembers what it has weighed and what it has proved.

    The stock lies face up once it has only `face_up` cards.
    """

    def __init__(
        self,
        deck: bytes,
        allowed: frozenset[Grade] = SOUND,
        budget: int = BUDGET,
        face_up: int = 0,
    ) -> None:
        self._deck, self._allowed, self._budget, self._face_up = deck, allowed, budget, face_up
        self._graded: dict[Position, list[tuple[Move, Grade]]] = {}
        self._options: dict[Position, list[Option]] = {}
        self._proved: set[Position] = set()

    def prove(self, start: Position) -> Work[Proof]:
        """Walk depth first, and stop at the first line that does not win."""
        if cannot_be_lost(played_as(start.rules)):
            return Proof(True)
        move: Move | None = None
        seen: set[Position] = set()
        line: list[Move] = []
        forks: list[tuple[int, Position, Iterator[Move]]] = []
        position = start
        while True:
            if not (position in seen or position in self._proved or position.is_won()):
                if len(seen) >= self._budget:
                    return Proof(None)
                seen.add(position)
                if self._is_face_up(position):
                    winnable = (yield from solve(position, stock_of(position, self._deck))).winnable
                    if not winnable:
                        return Proof(None) if winnable is None else Proof(False, tuple(line))
                elif moves := (yield from self.allowed_moves(position)):
                    forks.append((len(line), position, iter(moves)))
                else:
                    return Proof(False, tuple(line))
            yield
            while forks and not (move := next(forks[-1][2], None)):
                forks.pop()
            if not (forks and move):
                self._proved |= seen
                return Proof(True)
            depth, parent, _ = forks[-1]
            line[depth:] = [move]
            position = advance(parent, move, self._deck)

    def _is_face_up(self, position: Position) -> bool:
        return 0 < position.stock_size <= self._face_up

    def keeps_promise(self, start: Position) -> Work[bool]:
        """Whether the position is proved and, under rules like classic, the habits agree."""
        if not (yield from self.prove(start)).proved:
            return False
        return not start.rules.is_like_classic or (yield from self.habits_agree(start))

    def habits_agree(self, start: Position) -> Work[bool]:
        """Whether, wherever sound play can be, no move that the count prefers is a fault."""
        for position in (yield from self.sound_positions(start)):
            if not self._is_face_up(position):
                sound = yield from self.allowed_moves(position, SOUND)
                if not set((yield from preferred_moves(position))) <= set(sound):
                    return False
        return True

    def sound_positions(self, start: Position) -> Work[list[Position]]:
        """Wherever sound play can be, until the stock is face up. Prove `start` first: that
        bounds the walk."""
        found, seen = [start], {start}
        for position in found:
            if not self._is_face_up(position):
                for move in (yield from self.allowed_moves(position, SOUND)):
                    if (after := advance(position, move, self._deck)) not in seen:
                        seen.add(after)
                        found.append(after)
            yield
        return found

    def count_pitfalls(self, position: Position) -> Work[int]:
        """How often, on the coach's line from here, some move into a gap would be a fault."""
        pitfalls = 0
        while options := (yield from self.options(position)):
            for move in (option.move for option in options if option.move.target >= 0):
                if (yield from self.grade(position, move)) not in SOUND:
                    pitfalls += 1
                    break
            position = advance(position, options[0].move, self._deck)
        return pitfalls

    def allowed_moves(
        self, position: Position, allowed: frozenset[Grade] | None = None
    ) -> Work[list[Move]]:
        """The moves that a line may go on with, worst first: that finds a loss soonest."""
        if position not in self._graded:
            self._graded[position] = yield from self._grade_all(position)
        graded = self._graded[position]
        return [move for move, grade in graded if grade in (allowed or self._allowed)]

    def _grade_all(self, position: Position) -> Work[list[tuple[Move, Grade]]]:
        moves = position.moves_without_shifts()
        if len(moves) == 1 and moves[0] == (yield from choose(position, study)):
            # The coach's own choice is always best, and a forced one needs no study.
            return [(moves[0], "best")]
        graded = []
        for option in reversed((yield from self.options(position))):
            if option.move in moves:
                graded.append((option.move, (yield from self.grade(position, option.move))))
        return graded

    def grade(self, position: Position, move: Move) -> Work[Grade]:
        """The review's grade of a move, in a game that is not over. A forced move is best."""
        options = yield from self.options(position)
        if move == options[0].move:
            return "best"
        onward = [] if move == DEAL else (yield from self.options(advance(position, move)))
        decision = decide(0, position, worth(position, move, options, onward), options)
        return decision.grade if decision else "best"

    def options(self, position: Position) -> Work[list[Option]]:
        if position not in self._options:
            self._options[position] = yield from weigh(position)
            yield
        return self._options[position]
