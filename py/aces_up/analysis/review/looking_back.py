"""Hindsight: what the solver, which sees the stock, says of a game. No grade depends on it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aces_up.analysis.hindsight import last_chance
from aces_up.analysis.solver import best_score
from aces_up.analysis.work import Work
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.moves import Move
from aces_up.engine.play import replay, stock_of
from aces_up.engine.rules import Rules

Verdict = Literal["won", "winnable", "slipped", "never", "undecided"]


class Hindsight(NamedTuple):
    """Whether a win existed, until when, and how far the deal could be taken."""

    verdict: Verdict
    """`winnable`: the game as it stands. `slipped`: it was, but no longer is. `never`: proved."""
    index: int | None  # type: ignore[assignment]  # hides tuple.index
    """The move, from 0, after which no win existed; if undecided, after which none was found."""
    best_score: int
    """The best score that the deal allowed, from its opening."""
    exact: bool
    """If not, `best_score` is a lower bound."""
    needs_shift: bool = False
    """Just before that move, every win needed a lone card to shift."""


def hindsight(rules: Rules, deck: bytes, moves: Sequence[Move]) -> Work[Hindsight]:
    """Look back on a game, finished or not, with the stock in view."""
    positions = replay(rules, deck, moves)
    if positions[-1].is_won():
        return Hindsight("won", None, WINNING_SCORE, exact=True)
    last = yield from last_chance(rules, deck, moves, shifts=True)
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
