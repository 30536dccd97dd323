"""A position that may make a puzzle, searched to the end."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from aces_up.analysis.puzzles import ORDERS, Kind
from aces_up.analysis.puzzles.search import Search
from aces_up.engine.cards import Card
from aces_up.engine.moves import DEAL, Move
from aces_up.engine.play import advance
from aces_up.engine.position import Position

BUDGET = 1500
"""The moves that a puzzle's whole search may make, so that the page judges without a wait."""


class Step(NamedTuple):
    position: Position
    move: Move

    @property
    def card(self) -> Card | None:
        """The card that moves. A deal has none."""
        return None if self.move == DEAL else self.position.columns[self.move.source][-1]

    @property
    def discards(self) -> int:
        """What a move into a gap discards at once."""
        return advance(self.position, self.move).score - self.position.score


class Study:
    """A position with all its lines searched. Raises `TooLargeError` if that is over budget."""

    def __init__(self, kind: Kind, start: Position, deck: bytes) -> None:
        self.kind, self.start = kind, start
        self.search = Search(None if kind == "odds" else deck, BUDGET)
        self.loss = self.search.outlook(start).loss
        self.search.budget = None

    @property
    def is_lost(self) -> bool:
        return self.loss == ORDERS if self.kind == "odds" else self.loss > 0

    def is_right(self, position: Position, move: Move) -> bool:
        return self.search.outlook_of(position, move).loss == self.loss

    def wrong_moves(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves() if not self.is_right(position, move)]

    @cached_property
    def solution(self) -> list[Step]:
        """The solution that the judge shows."""
        steps, position = [], self.start
        for move in self.search.best_line(position):
            steps.append(Step(position, move))
            if not self.search.is_hidden_deal(move):
                position = self.search.after(position, move)
        return steps

    @cached_property
    def openers(self) -> list[Step]:
        """Every way in which a solution can begin, once it has done with shifting lone cards."""
        return [
            Step(position, move)
            for position in self.search.arrangements(self.start)
            for move in position.moves_without_shifts()
            if self.is_right(position, move)
        ]

    def right_steps(self, allowed: Callable[[Step], bool] = lambda step: True) -> list[Step]:
        """Each step up to the last deal of each line that keeps to right and allowed moves."""
        steps, reached = [], [self.start]
        for position in reached:
            for move in position.legal_moves() if position.unseen else ():
                if allowed(Step(position, move)) and self.is_right(position, move):
                    steps.append(Step(position, move))
                    if not self.search.is_hidden_deal(move):
                        after = self.search.after(position, move)
                        if after not in reached:
                            reached.append(after)
        return steps

    def needs(self, trait: Callable[[Step], bool]) -> bool:
        """Whether every solution has such a step, at the last deal or before."""
        without = self.right_steps(lambda step: not trait(step))
        last_deals = (move == DEAL and position.deals_left == 1 for position, move in without)
        return self.start.unseen != 0 and not any(last_deals)
