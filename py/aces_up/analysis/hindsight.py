"""Hindsight: what the solver, which sees the stock, says of a game.

It grades only moves that were made with the stock face up.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine.cards import WINNING_SCORE
from ..engine.moves import Move
from ..engine.play import replay, stock_of
from ..engine.rules import Rules
from .solver import DEFAULT, Solution, Solver, best_score
from .work import Work

Verdict = Literal["won", "winnable", "slipped", "never", "undecided"]

_SHARE_WHEN_SPENT = 200
"""Once the budget is spent, each earlier position still gets one part in this many of it."""


class LastChance(NamedTuple):
    index: int | None  # type: ignore[assignment]  # hides tuple.index
    """The number of moves played at the last position proved winnable, if any was."""
    solution: Solution
    """The verdict on that position, or else on the earliest."""
    certain: bool
    """Whether every later position is proved lost; with no index, every position."""


def last_chance(
    rules: Rules, deck: bytes, moves: Sequence[Move], *, since: int = 0, budget: int = DEFAULT
) -> Work[LastChance]:
    """Work back from the end of a game to the last position that can be won, but no further than
    the one before move `since`.

    Each position's search includes the next one's, and what is known to be lost is not searched
    again, so the whole walk costs about as much as the one position where it stops.
    """
    positions = replay(rules, deck, moves)
    if positions[-1].is_won():
        return LastChance(len(moves), Solution(True, (), needs_shift=False), certain=True)
    solver = Solver(positions[since], stock_of(positions[since], deck), budget=budget, shifts=True)
    found, certain = None, True
    for index in reversed(range(since, len(positions))):
        yield
        steps = max(budget - solver.spent, budget // _SHARE_WHEN_SPENT)
        solution = yield from solver.decide(positions[index], steps)
        if solution.winnable:
            found = index
            break
        # All that follows a lost position is lost too, even what was left undecided.
        certain = solution.winnable is False
    yield from solver.close()
    return LastChance(found, solution, certain)


class Hindsight(NamedTuple):
    """Whether a win existed, until when, and how far the deal could be taken."""

    verdict: Verdict
    """`winnable`: the game as it stands. `slipped`: it was, but no longer is. `never`: proved."""
    index: int | None  # type: ignore[assignment]  # hides tuple.index
    """The move, from 0, after which no win existed; if undecided, after which none was found."""
    best_score: int
    """The best score that the deal allowed, from its opening."""
    exact: bool
    """False if `best_score` is only a lower bound."""
    needs_shift: bool = False
    """Just before that move, every win needed a lone card to shift."""


def hindsight(rules: Rules, deck: bytes, moves: Sequence[Move]) -> Work[Hindsight]:
    """Look back on a game, finished or not, with the stock in view."""
    positions = replay(rules, deck, moves)
    if positions[-1].is_won():
        return Hindsight("won", None, WINNING_SCORE, exact=True)
    last = yield from last_chance(rules, deck, moves)
    if last.index == len(moves):
        return Hindsight("winnable", None, WINNING_SCORE, exact=True)
    if last.index is not None:
        verdict: Verdict = "slipped" if last.certain else "undecided"
        return Hindsight(verdict, last.index, WINNING_SCORE, True, last.solution.needs_shift)
    best = yield from best_score(positions[0], stock_of(positions[0], deck))
    score = max(best.score, positions[-1].score)
    if score == WINNING_SCORE:
        return Hindsight("undecided", None, score, exact=True)
    return Hindsight(
        "never" if last.certain or best.exact else "undecided", None, score, best.exact
    )
