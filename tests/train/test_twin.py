"""The published figures and the daily come from the twin, so it must play as the Python does."""

import pytest

from aces_up.analysis.players import STRATEGIES, autoplay
from aces_up.analysis.work import finish
from aces_up.engine.moves import DISCARD
from aces_up_train.rates import trial_decks
from aces_up_train.twin import Game, play_all
from tests.analysis.coach.samples import every_rule_set


@every_rule_set
@pytest.mark.parametrize("player", STRATEGIES)
@pytest.mark.parametrize("games", [15, pytest.param(1000, marks=pytest.mark.full)])
def test_the_twin_makes_the_same_moves(rules, player, games):
    decks = list(trial_decks(games))
    for deck, game in zip(decks, play_all(rules, decks, player), strict=True):
        playout = finish(autoplay(rules, deck, player))
        moves = " ".join(str(move) for move in playout.moves if move.target != DISCARD)
        assert game == Game(playout.score, moves)
