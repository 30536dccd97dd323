"""The players who never see the stock: the coach, the habits, and two simple ones."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from ..engine.moves import CELL, DEAL, Move
from ..engine.play import advance, opening
from ..engine.position import Position
from ..engine.rules import Rules
from . import habits
from .coach import judgement
from .coach.search import Turn, Value, choose, due_discard
from .coach.table import Table, cards_left, dealt, is_hopeless, table_of
from .data import played_as
from .work import Work

Player = Literal["coach", "habits", "greedy", "casual"]

Strategy = Callable[[Position], Work[Move | None]]
"""Gives the next move, or None once the game is over."""

# What greedy holds against a table, in hundredths of a discard.
CARD_COST = 100
COVERING_COST = (0, 0, 0, 0, 0, 0, 0, 0, 10, 20, 30, 40, 250)  # by rank, when on another card
CELL_COST = 50


class Playout(NamedTuple):
    won: bool
    score: int
    moves: tuple[Move, ...]


def autoplay(rules: Rules, deck: bytes, player: Player = "coach") -> Work[Playout]:
    """Play a whole game. The coach's moves are exactly those of `advise`."""
    return play_out(rules, deck, STRATEGIES[player])


def wins(position: Position, deck: bytes, player: Player = "coach") -> Work[bool]:
    """Whether the player wins from here. It stops at a hopeless table, which saves time."""
    playout = yield from _play_on(position, deck, STRATEGIES[player], resign=True)
    return playout.won


def play_out(rules: Rules, deck: bytes, strategy: Strategy) -> Work[Playout]:
    """Play a whole game by a strategy."""
    return _play_on(opening(rules, deck), deck, strategy, resign=False)


def _play_on(position: Position, deck: bytes, strategy: Strategy, *, resign: bool) -> Work[Playout]:
    """Play to the end or, with `resign`, until the game is proved lost."""
    rules, moves = played_as(position.rules), []
    while move := (yield from strategy(position)):
        moves.append(move)
        quick = move == DEAL and position.rules.auto_discard
        position = dealt(position, deck) if quick else advance(position, move, deck)
        if resign and move == DEAL and is_hopeless(rules, table_of(position), position.unseen):
            break
        yield
    return Playout(position.is_won(), position.score, tuple(moves))


def _greedy_study(position: Position) -> Work[Turn]:
    """Try every sequence of moves. Prefer discards, and aces and high cards that cover nothing."""
    turn = Turn(position)
    yield from turn.explore(_tidiness if position.unseen else lambda table: (-cards_left(table), 0))
    return turn


def _tidiness(table: Table) -> Value:
    covering = sum(COVERING_COST[card & 15] for column in table for card in column[1:])
    return -CARD_COST * cards_left(table) - covering - CELL_COST * len(table[-1]), 0


def _casual(position: Position) -> Work[Move | None]:
    """Fill each gap with the highest card that is not alone, then deal. A card in the cell takes
    the first gap, and the cell is used when that discards something or nothing else is left."""
    yield from ()
    if discard := due_discard(position):
        return discard
    moves = [
        move
        for move in position.legal_moves()
        if move.source == CELL or position.uncovers(move) is not None
        if move.target != CELL
        or not position.unseen
        or advance(position, move).score > position.score
    ]

    def appeal(move: Move) -> tuple[bool, bool, int]:
        rank = position.pile(move.source)[-move.length] & 15
        return move.source == CELL, move.target != CELL, rank

    return max(moves, key=appeal, default=DEAL if position.unseen else None)


STRATEGIES: Mapping[Player, Strategy] = {
    "coach": partial(choose, study=judgement.study),
    "habits": partial(choose, study=habits.study),
    "greedy": partial(choose, study=_greedy_study),
    "casual": _casual,
}
