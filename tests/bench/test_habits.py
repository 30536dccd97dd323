"""The compiled players are held to the engine, and each to the habits that it claims."""

from itertools import permutations

import pytest

from aces_up.engine.cards import ALL_CARDS, beats, cards_in, is_ace
from aces_up.engine.moves import DEAL, parse_moves
from aces_up.engine.play import advance, replay
from aces_up.engine.rules import CLASSIC
from aces_up_bench import tips
from aces_up_bench.__main__ import main
from aces_up_train import twin
from aces_up_train.twin import Habits, play_all, shuffles_won

PLAYERS = sorted({habits for habits in tips.SERIES.values() if isinstance(habits, Habits)})
TEN = 8


def shuffle(seed):
    """Fisher-Yates, drawn by SplitMix64."""
    deck = bytearray(52)
    for index, card in enumerate(ALL_CARDS):
        draw = (seed * 52 + index + 1) * 0x9E3779B97F4A7C15 % 2**64
        draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        draw = (draw ^ draw >> 27) * 0x94D049BB133111EB % 2**64
        place = (draw ^ draw >> 31) % (index + 1)
        deck[index] = deck[place]
        deck[place] = card
    return bytes(deck)


def play(habits, deck):
    [(score, moves)] = play_all(CLASSIC, [deck], habits)
    return score, parse_moves(moves)


def reachable(position):
    yield position
    for move in position.legal_moves():
        if position.uncovers(move) is not None and move.target == position.gaps()[0]:
            yield from reachable(advance(position, move))


def worth(habits, position):
    stock = cards_in(position.unseen)
    if not stock:
        return position.score
    covering = [card for column in position.columns for card in column[1:]]
    total = 100 * position.score - habits.ace * sum(map(is_ace, covering))
    total -= 10 * sum(max(0, c % 16 - TEN + 1) for c in covering if not is_ace(c))
    total += habits.way_to_a_gap * any(
        all(any(beats(unseen, card) for unseen in stock) for card in column)
        for column in position.columns
    )
    total += habits.late_gap * bool(position.deals_left <= 3 and position.gaps())
    if habits.works_out_last_deal and position.deals_left == 1:
        for order in permutations(stock):
            dealt = advance(position, DEAL, bytes(order))
            total += 10_000 * any(end.is_won() for end in reachable(dealt))
    return total


@pytest.mark.parametrize("habits", PLAYERS)
def test_games_replay_and_each_turn_ends_on_the_best_table(habits):
    won = shuffles_won(CLASSIC, 400, habits)
    close_games = [
        seed for seed, win in enumerate(shuffles_won(CLASSIC, 400, tips.THREE_RULES)) if win
    ]
    for seed in {*range(12), *close_games}:
        deck = shuffle(seed)
        score, moves = play(habits, deck)
        positions = replay(CLASSIC, deck, moves)
        assert (positions[-1].score, positions[-1].is_won()) == (score, won[seed])
        deals = [index for index, move in enumerate(moves) if move == DEAL]
        for first, last in zip([0, *(i + 1 for i in deals)], [*deals, len(moves)], strict=True):
            start, tables = positions[first], list(reachable(positions[first]))
            if start.unseen:
                least = start.score + habits.least_discards
                tables = [table for table in tables if table.score >= least] or [start]
            assert worth(habits, positions[last]) == max(worth(habits, t) for t in tables)


def test_only_the_shifting_player_shifts():
    def shifts(habits):
        moves = play(habits, shuffle(1))[1]
        positions = replay(CLASSIC, shuffle(1), moves)
        return sum(map(lambda position, move: position.is_lone_shift(move), positions, moves))

    assert shifts(Habits(shifts_lone_cards=True)) > shifts(Habits()) == 0


def test_a_missing_compiler_is_named(monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setattr(twin, "_built", twin._built.__wrapped__)
    assert main(["tips"]) == 1
    assert "no C compiler 'no-such-compiler'" in capsys.readouterr().err
