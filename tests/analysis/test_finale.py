from functools import cache

import pytest

from aces_up.analysis.finale import Finale
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.levels import FINALE
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, replay, stock_of
from aces_up.engine.rules import CLASSIC
from tests.naive import can_win, small_deck


def turn(start, shifts):
    """Wherever the engine's own moves lead before the next deal."""
    found = [start]
    for position in found:
        for move in position.legal_moves():
            if move != DEAL and (shifts or not position.is_lone_shift(move)):
                found += {advance(position, move)}.difference(found)
    return found


@cache
def naive_turns(position, deck):
    """The fewest turns, on a winning line, that could be lost without a shift."""
    if not position.unseen:
        ends = [end for end in turn(position, False) if len(turn(end, False)) == 1]
        wins = [end.is_won() for end in ends]
        return int(not all(wins)) if any(wins) else None
    onward = {
        table: naive_turns(advance(table, DEAL, deck), deck) for table in turn(position, True)
    }
    if winning := [turns for turns in onward.values() if turns is not None]:
        return min(winning) + any(onward[table] is None for table in turn(position, False))
    return None


def check(position, deck):
    turns = finish(Finale(stock_of(position, deck)).critical_turns(position))
    assert turns == naive_turns(position, deck)
    assert (turns is not None) == can_win(position, deck)
    return turns


@pytest.mark.parametrize("games", [30, pytest.param(300, marks=pytest.mark.full)])
def test_it_agrees_with_a_naive_search_on_short_decks(games):
    decks = [small_deck(seed, 16) for seed in range(games) if seed % 8]
    assert {check(opening(CLASSIC, deck), deck) for deck in decks} >= {None, 0, 1, 2}


@pytest.mark.parametrize("number", [445, 557, 655])
def test_it_agrees_on_real_finales(number):
    deck = numbered_deck(number)
    game = replay(CLASSIC, deck, finish(autoplay(CLASSIC, deck, "habits")).moves)
    turns = check(next(position for position in game if position.stock_size == FINALE), deck)
    assert turns == 1 if number == 557 else turns >= 2
