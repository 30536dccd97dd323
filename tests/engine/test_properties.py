import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up.engine.cards import ALL_CARDS, is_ace
from aces_up.engine.errors import IllegalMoveError
from aces_up.engine.moves import CELL, DEAL, DISCARD, Move
from aces_up.engine.play import play
from aces_up.engine.refusals import refusal
from aces_up.engine.rules import RULE_SETS
from aces_up.player.game import Deal, Game
from tests.decks import seeded

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
games = given(st.integers(1, 10**20 - 1), st.randoms(use_true_random=True))
few = settings(seeded, max_examples=12)


def random_game(rules, number, dice):
    game = Game(rules, Deal.numbered(number))
    while game.status == "playing" and game.cursor < 150:
        game.play(dice.choice(game.position.legal_moves()))
        yield game


@every_rule_set
@few
@games
def test_there_are_always_52_cards_and_no_ace_is_discarded(rules, number, dice):
    for game in random_game(rules, number, dice):
        position = game.position
        cards = b"".join((*position.columns, position.cell, game.stock, game.discards))
        assert sorted(cards) == list(ALL_CARDS)
        assert position.score == len(game.discards)
        assert not any(map(is_ace, game.discards))
        assert (game.status == "won") == (position.score == 48)
        if not position.unseen:
            assert ("game is over" in refusal(position, DEAL)) == (game.status == "lost")
        assert not (rules.auto_discard and position.beaten())


@every_rule_set
@few
@games
def test_undo_and_redo_are_exact(rules, number, dice):
    game = Game(rules, Deal.numbered(number))
    states = [(game.position, game.discards)]
    for game in random_game(rules, number, dice):
        states.append((game.position, game.discards))
    for cursor in [*reversed(range(len(states))), *range(len(states))]:
        game.seek(cursor)
        assert (game.position, game.discards) == states[cursor]
    again = Game(rules, game.deal, game.moves)
    assert (again.position, again.discards) == states[-1]


@every_rule_set
@settings(seeded, max_examples=2)
@games
def test_every_other_move_is_refused_with_a_reason(rules, number, dice):
    piles = [*range(6), CELL]
    moves = [Move(*parts) for parts in itertools.product(piles, [*piles, DISCARD], (1, 2))]
    for game in random_game(rules, number, dice):
        for move in set(moves) - set(game.position.legal_moves()):
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+") as refused:
                play(game.position, move, game.deal.deck)
            assert rules.only_aces_fill_gaps or "Only an ace" not in str(refused.value)
