"""The proof of a deal: a walk over every line of sound moves, which must all win.

A move is sound if the review grades it best or fine, and it shifts no lone card. The grades are
the review's own and see no stock. The deck serves only to deal.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.moves import DEAL, Move
from ..engine.play import advance, opening
from ..engine.position import Position
from ..engine.rules import Rules
from .coach import Option, weigh
from .coach.judgement import study
from .coach.search import choose
from .coach.table import cannot_be_lost
from .data import is_quick_to_prove
from .review.grades import SOUND, Grade, decide, worth
from .work import Work

NO_MISTAKE: frozenset[Grade] = SOUND | {"inaccuracy"}

BUDGET = 20_000
"""Positions that a walk may visit."""
WAITING_BUDGET = 500
"""The same while a player waits, under rules that are not quick to prove."""


class Proof(NamedTuple):
    proved: bool | None
    """None if the budget ran out first."""
    moves: tuple[Move, ...] = ()
    """If not proved: a line of allowed moves, after which none is left and the game is not won."""


def allowed_at(level: str) -> frozenset[Grade]:
    """The grades that a proved deal of this level survives."""
    return NO_MISTAKE if level == "easy" else SOUND


def waiting_budget(rules: Rules) -> int:
    return BUDGET if is_quick_to_prove(rules) else WAITING_BUDGET


def prove(
    rules: Rules, deck: bytes, allowed: frozenset[Grade] = SOUND, budget: int = BUDGET
) -> Work[Proof]:
    """Whether every line of the deal wins, if its moves have these grades."""
    return Prover(deck, allowed, budget).prove(opening(rules, deck))


class Prover:
    """Proves positions of one deck, and remembers what it has weighed and what it has proved."""

    def __init__(
        self, deck: bytes, allowed: frozenset[Grade] = SOUND, budget: int = BUDGET
    ) -> None:
        self._deck, self._allowed, self._budget = deck, allowed, budget
        self._options: dict[Position, list[Option]] = {}
        self._proved: set[Position] = set()

    def prove(self, start: Position) -> Work[Proof]:
        """Walk depth first, and stop at the first line that does not win."""
        if cannot_be_lost(start.rules):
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
                if not (moves := (yield from self.allowed_moves(position))):
                    return Proof(False, tuple(line))
                forks.append((len(line), position, iter(moves)))
            yield
            while forks and not (move := next(forks[-1][2], None)):
                forks.pop()
            if not (forks and move):
                self._proved |= seen
                return Proof(True)
            depth, parent, _ = forks[-1]
            line[depth:] = [move]
            position = advance(parent, move, self._deck)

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

    def allowed_moves(self, position: Position) -> Work[list[Move]]:
        """The moves that a line may go on with, worst first: that finds a loss soonest."""
        moves = [move for move in position.legal_moves() if not position.is_lone_shift(move)]
        if len(moves) == 1 and moves[0] == (yield from choose(position, study)):
            return moves  # The coach's own choice is always best, and a forced one needs no study.
        allowed = []
        for option in reversed((yield from self.options(position))):
            if (
                option.move in moves
                and (yield from self.grade(position, option.move)) in self._allowed
            ):
                allowed.append(option.move)
        return allowed

    def grade(self, position: Position, move: Move) -> Work[Grade]:
        """The review's grade of a move in a game that is not over. What is no decision is best."""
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
