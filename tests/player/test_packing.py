import random

import pytest

from aces_up import RULE_SETS, Game
from aces_up.player.packing import pack, unpack
from aces_up.player.saves import result_key, size_of
from tests.app.page import coach_game
from tests.player.test_statistics import result


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_game_is_unpacked_as_it_was(rules):
    dice = random.Random(0)
    for number in range(1, 21):
        game = Game(number, rules)
        while game.status == "playing" and len(game.moves) < 150:
            game.play(dice.choice(game.legal_moves()))
        assert unpack(pack(",".join(game.moves))) == ",".join(game.moves)


def test_the_signs_never_change():
    assert pack("deal,1-2,x5,r-5,deal,deal,x4,x4,x2,2-4/13") == "065Zay2D.D"


@pytest.mark.parametrize("rules", ["classic", "manual", "fortunes"])
def test_twenty_thousand_games_fit_in_two_and_a_half_million_characters(rules):
    sizes = []
    for number in range(1, 11):
        moves = pack(",".join(coach_game(number, rules).moves))
        fields = {"rules": rules, "level": "standard", "deal": "123456789", "seconds": 300}
        stored = result(18 * 10**11, aids="hint", id="g0123456789ab", moves=moves, **fields)
        sizes.append(size_of(result_key(stored.id), stored.line()))
        assert rules != "classic" or len(moves) <= 25
    assert 20_000 * sum(sizes) / len(sizes) <= 2_500_000
