"""A puzzle worked out the slow and obvious way: every position, with no mirror images merged."""

from functools import lru_cache
from itertools import permutations

import pytest

from aces_up.analysis.puzzles import KINDS, catalogue, puzzle
from aces_up.engine.cards import cards_in
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, replay
from aces_up.engine.rules import CLASSIC
from tests.naive import can_win


def some_and_all(kinds=KINDS):
    """One puzzle of each kind, difficulty and theme; and, under `--full`, every one."""
    groups = []
    for kind in kinds:
        entries = [entry for entry in catalogue() if entry.kind == kind]
        some = {(entry.difficulty, entry.theme): entry.id for entry in entries}
        groups.append(pytest.param([*some.values()], id=f"some-{kind}"))
        every = [entry.id for entry in entries]
        groups.append(pytest.param(every, id=f"all-{kind}", marks=pytest.mark.full))
    return groups


@lru_cache(maxsize=128)  # Several tests work through the same sample.
class Plain:
    def __init__(self, id):
        self.puzzle = puzzle(id)
        self.deck = numbered_deck(self.puzzle.deal)
        self.start = replay(CLASSIC, self.deck, self.puzzle.moves)[-1]
        self.is_odds = self.puzzle.kind == "odds"
        self.after, waiting = {}, [self.start]
        while waiting:
            if (position := waiting.pop()) not in self.after:
                moves = [m for m in position.legal_moves() if not (self.is_odds and m == DEAL)]
                self.after[position] = {move: advance(position, move, self.deck) for move in moves}
                waiting += self.after[position].values()
        self.orders_won = {table: _orders_won(table) for table in self.after if self.is_odds}
        self.most = max(map(len, self.orders_won.values()), default=0)
        self.distance = self.distances()

    def distances(self, banned=lambda position, move: False):
        """For each position from which the task can be done, in how few moves."""
        if self.is_odds:
            best = [table for table, won in self.orders_won.items() if len(won) == self.most]
            found = {table: 1 for table in best if not banned(table, DEAL)}
        else:
            found = {position: 0 for position in self.after if position.is_won()}
        while further := {
            position: found[after] + 1
            for position, moves in self.after.items()
            if position not in found
            for move, after in moves.items()
            if after in found and not banned(position, move)
        }:
            found |= further
        return found

    def right_moves(self, position):
        right = {move for move, after in self.after[position].items() if after in self.distance}
        if self.is_odds and len(self.orders_won[position]) == self.most:
            right.add(DEAL)
        return right

    def wrong_moves(self, position):
        return set(position.legal_moves()) - self.right_moves(position)

    def beyond(self, position, allowed=lambda position, move: True):
        """The position, and all that allowed moves lead to."""
        found = [position]
        for each in found:
            for move, after in self.after[each].items():
                if allowed(each, move) and after not in found:
                    found.append(after)
        return found

    def wins_after(self, position, move):
        tables = [position] if move == DEAL else self.beyond(self.after[position][move])
        return max(len(self.orders_won[table]) for table in tables)


def _orders_won(table):
    orders = map(bytes, permutations(cards_in(table.unseen)))
    return {order for order in orders if can_win(advance(table, DEAL, order), b"")}
