"""What docs/puzzles.md promises of each kind and theme, checked by a naive search."""

from itertools import takewhile

import pytest

from aces_up.analysis.players import STRATEGIES, wins
from aces_up.analysis.puzzles import Judge
from aces_up.analysis.work import finish
from aces_up.engine.cards import is_ace
from aces_up.engine.moves import DEAL
from aces_up.engine.play import advance
from aces_up.engine.position import Position
from tests.analysis.puzzles.plain import Plain, some_and_all


@pytest.mark.parametrize("ids", some_and_all())
def test_a_puzzle_is_what_its_kind_and_its_theme_say(ids):
    for id in ids:
        plain = Plain(id)
        assert plain.start in plain.distance, id
        assert plain.wrong_moves(plain.start), id
        assert max(map(len, plain.start.columns)) <= 7, id
        assert KINDS[plain.puzzle.kind](plain), id
        fitting = [theme for theme, fits in themes(plain).items() if fits]
        assert plain.puzzle.theme == fitting[0], id


def is_finish(plain):
    ends = [end_of_turn(plain, habit) for habit in (player("casual"), most_discards)]
    long_enough = plain.distance[plain.start] >= 3
    return not plain.start.unseen and long_enough and not all(end.is_won() for end in ends)


def is_odds(plain):
    habits = (player("casual"), most_discards, player("greedy"))
    tempting = min(len(plain.orders_won[end_of_turn(plain, habit)]) for habit in habits)
    wrong = [plain.wins_after(t, move) for t in plain.distance for move in plain.wrong_moves(t)]
    far_ahead = plain.most >= max(6, 2 * tempting, 1.5 * max(wrong))
    return plain.start.stock_size == 4 and far_ahead


def is_open(plain):
    greedy_wins = finish(wins(plain.start, plain.deck, "greedy"))
    return plain.start.stock_size in (8, 12, 16) and not greedy_wins


KINDS = {"finish": is_finish, "odds": is_odds, "open": is_open}


def player(name):
    return lambda position: finish(STRATEGIES[name](position))


def most_discards(position):
    def appeal(move):
        return advance(position, move).score, card(position, move) & 15

    moves = [move for move in position.legal_moves() if position.uncovers(move) is not None]
    return max(moves, key=appeal, default=None)


def end_of_turn(plain, habit):
    position = plain.start
    while (move := habit(position)) not in (None, DEAL):
        position = plain.after[position][move]
    return position


def card(position, move):
    return position.columns[move.source][-1]


def holds_a_gap(position, move):
    return move == DEAL and b"" in position.columns and max(map(len, position.columns)) > 1


def themes(plain):
    """Whether each theme is true of the puzzle, in their order of precedence."""
    start = plain.start
    openers = [
        (table, move)
        for table in plain.beyond(start, Position.is_lone_shift)
        for move in plain.right_moves(table)
        if not table.is_lone_shift(move)
    ]
    may_deal = any(move == DEAL for _, move in openers)
    right = {card(table, move) for table, move in openers if move != DEAL}
    failing = plain.wrong_moves(start) - {DEAL}
    wrong = {card(start, move) for move in failing}
    position, shown = start, []
    for move in takewhile(DEAL.__ne__, Judge(plain.puzzle).solution(start)):
        shown.append(card(position, move))
        position = plain.after[position][move]
    return {
        "lone-shift": start not in plain.distances(Position.is_lone_shift),
        "hold-the-gap": start not in plain.distances(holds_a_gap),
        "order-of-moves": set(shown) & (wrong - right),
        "stacked-aces": any(all(map(is_ace, start.columns[move.source])) for move in failing),
        "free-the-ace": not may_deal and all(map(is_ace, right)),
        "ace-can-wait": any(map(is_ace, wrong)) and not any(map(is_ace, right)),
        "look-ahead": True,
    }
