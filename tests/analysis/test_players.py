from statistics import fmean

import pytest

from aces_up.analysis.coach import CERTAIN, POINT, advise, value
from aces_up.analysis.data import played_as
from aces_up.analysis.players import STRATEGIES, autoplay, wins
from aces_up.analysis.work import finish
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, status
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.analysis.coach.samples import every_rule_set, picture

DECKS = [numbered_deck(number) for number in range(1, 301)]
COACH_WINS = {
    "classic": 0.0381,
    "aces-only": 0.0057,
    "reserve": 0.912,
    "five": 1,
    "russian": 0.0481,
    "fortunes": 0.0847,
}
"""As `bench coach` measures."""
every_player = pytest.mark.parametrize("player", STRATEGIES)


@every_rule_set
@every_player
def test_a_playout_is_a_whole_legal_game(rules, player):
    for deck in DECKS[:12]:
        playout = finish(autoplay(rules, deck, player))
        *before, end = replay(rules, deck, playout.moves)
        assert {status(position) for position in before} == {"playing"}
        assert status(end) == ("won" if playout.won else "lost")
        assert end.score == playout.score
        assert finish(wins(opening(rules, deck), deck, player)) == playout.won


@every_rule_set
def test_the_coach_plays_what_it_hints(rules):
    for deck in DECKS[:12]:
        moves = finish(autoplay(rules, deck)).moves
        assert tuple(advise(p).move for p in replay(rules, deck, moves)[:-1]) == moves


@every_player
@pytest.mark.parametrize("name", ["manual", "free"])
def test_discarding_by_hand_reaches_the_same_positions(name, player):
    def settled(rules, deck):
        game = replay(rules, deck, finish(autoplay(rules, deck, player)).moves)
        return [position[1:] for position in game if not position.beaten()]

    for deck in DECKS[:60]:
        assert settled(RULE_SETS[name], deck) == settled(CLASSIC, deck)


@pytest.mark.parametrize(
    ("player", "columns", "rules", "cell", "move"),
    [
        ("casual", "2C 9H | AS | 3S QD | -", "classic", "", "3-4"),
        ("casual", "9H | AS | QD | -", "classic", "", "deal"),
        ("casual", "2C 9H | AS | 3S QD | -", "aces-only", "", "deal"),
        ("casual", "2C KC 9H | AS | 3S QD | -", "fortunes", "", "1-4/2"),
        ("casual", "2C 9H | AS | 3S QD | -", "reserve", "4D", "r-4"),
        ("casual", "2C KH | AS | 3H QD | 9C", "reserve", "", "1-r"),
        ("casual", "2H KH | AS | 3D QD | 9C", "reserve", "", "deal"),
        ("greedy", "2S 9H | AS | 3C QD | -", "classic", "", "1-4"),
        ("greedy", "2S 9H | KS | 3C AD | -", "classic", "", "1-4"),
        ("greedy", "2S 2C 9H | KS | 3C AD | -", "classic", "", "3-4"),
    ],
)
def test_simple_players_choose_as_described(player, columns, rules, cell, move):
    position = picture(columns, "5C 5D 5H 5S", rules, cell)
    assert str(finish(STRATEGIES[player](position))) == move


@every_player
def test_five_columns_are_always_won(player):
    assert all(finish(wins(opening(RULE_SETS["five"], deck), deck, player)) for deck in DECKS[:50])


@every_rule_set
def test_opening_chances_average_to_the_measured_win_rate(rules):
    forecast = fmean(value(opening(rules, deck))[0] for deck in DECKS) / CERTAIN
    assert forecast == pytest.approx(COACH_WINS[played_as(rules).name], rel=0.15)


def test_the_expected_score_comes_true_on_average():
    errors = []
    for deck in DECKS:
        playout = finish(autoplay(CLASSIC, deck))
        halfway = [index for index, move in enumerate(playout.moves) if move == DEAL][6]
        position = replay(CLASSIC, deck, playout.moves[:halfway])[-1]
        errors.append(value(position)[1] / POINT - playout.score)
    assert abs(fmean(errors)) < 0.6
