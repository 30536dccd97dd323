"""The compiled players are held to the engine, and each to the habits that it claims."""

from collections import Counter
from itertools import permutations

import pytest

from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.cards import ALL_CARDS, beats, cards_in, is_ace
from aces_up.engine.moves import DEAL
from aces_up.engine.play import advance, replay
from aces_up.engine.rules import CLASSIC
from aces_up_bench import _habits, tips
from aces_up_bench._habits import Habits, play, shuffle, wins

PLAYERS = sorted({habits for pair in tips.TIPS.values() for habits in pair})
TEN = 8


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
    total = habits.discard * position.score - habits.ace * sum(map(is_ace, covering))
    total -= habits.high_card * sum(max(0, c % 16 - TEN + 1) for c in covering if not is_ace(c))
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
    won = wins(habits, 400)
    close_games = [seed for seed, win in enumerate(wins(tips.THREE_RULES, 400)) if win]
    for seed in {*range(12), *close_games}:
        deck = shuffle(seed)
        score, moves = play(habits, deck)
        positions = replay(CLASSIC, deck, moves)
        assert (positions[-1].score, positions[-1].is_won()) == (score, won[seed])
        if habits.blind:
            continue
        deals = [index for index, move in enumerate(moves) if move == DEAL]
        for first, last in zip([0, *(i + 1 for i in deals)], [*deals, len(moves)], strict=True):
            start, tables = positions[first], list(reachable(positions[first]))
            if habits.only_for_discards:
                tables = [table for table in tables if table.score > start.score] or [start]
            assert worth(habits, positions[last]) == max(worth(habits, t) for t in tables)


@pytest.mark.parametrize(
    ("player", "habits"), [("greedy", Habits()), ("casual", Habits(blind=True))]
)
def test_the_simple_players_are_those_of_the_levels(player, habits):
    for deck in map(shuffle, range(100)):
        assert play(habits, deck)[0] == finish(autoplay(CLASSIC, deck, player)).score


def test_only_the_shifting_player_shifts():
    def shifts(habits):
        moves = play(habits, shuffle(1))[1]
        positions = replay(CLASSIC, shuffle(1), moves)
        return sum(map(lambda position, move: position.is_lone_shift(move), positions, moves))

    assert shifts(Habits(shifts_lone_cards=True)) > shifts(Habits()) == 0


def test_shuffles_are_whole_decks_and_even():
    decks = [shuffle(seed) for seed in range(5_200)]
    assert {bytes(sorted(deck)) for deck in decks} == {ALL_CARDS}
    for place in (0, 25, 51):
        counts = Counter(deck[place] for deck in decks)
        assert sum((counts[card] - 100) ** 2 / 100 for card in ALL_CARDS) < 88  # p = 0.001


def test_a_paired_gain_counts_only_the_deals_that_differ():
    assert tips.paired_gain(b"\1\0" * 50, b"\1\0" * 50) == "+0.000 ± 0.000"
    assert tips.paired_gain(b"\0\0" * 50, b"\1\0" * 50) == "+50.000 ± 9.800"


def test_a_missing_compiler_is_named(monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    _habits._library.cache_clear()
    tips.run(full=False)
    assert "no C compiler 'no-such-compiler'" in capsys.readouterr().out
