from functools import partial

from aces_up.analysis.hindsight import last_chance
from aces_up.analysis.players import autoplay
from aces_up.analysis.review import Hindsight, hindsight, looking_back
from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.work import finish
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.rules import CLASSIC

# As in tests/data/verdicts.csv.
WON_ONLY_BY_A_SHIFT = numbered_deck(11)
UNWINNABLE, ITS_BEST_SCORE = numbered_deck(3), 31


def solution(position, deck):
    return finish(solve(position, stock_of(position, deck)))


def test_a_lost_game_names_the_move_that_ended_all_wins():
    deck = WON_ONLY_BY_A_SHIFT
    moves = finish(autoplay(CLASSIC, deck, "casual")).moves
    found = finish(hindsight(CLASSIC, deck, moves))
    assert (found.verdict, found.best_score, found.exact) == ("slipped", 48, True)
    before, after = replay(CLASSIC, deck, moves)[found.index : found.index + 2]
    assert solution(before, deck).winnable is True
    assert solution(after, deck).winnable is False


def test_a_won_game_and_one_on_its_way():
    deck = WON_ONLY_BY_A_SHIFT
    moves = solution(opening(CLASSIC, deck), deck).moves
    assert finish(hindsight(CLASSIC, deck, moves)) == Hindsight("won", None, 48, True)
    assert finish(hindsight(CLASSIC, deck, moves[:5])) == Hindsight("winnable", None, 48, True)


def test_an_unwinnable_deal_gives_its_best_score():
    found = finish(hindsight(CLASSIC, UNWINNABLE, [DEAL] * 12))
    assert found == Hindsight("never", None, ITS_BEST_SCORE, True)


def test_a_search_that_runs_out_claims_only_a_lower_bound(monkeypatch):
    monkeypatch.setattr(looking_back, "last_chance", partial(last_chance, budget=1))
    monkeypatch.setattr(looking_back, "best_score", partial(best_score, budget=1))
    deck = WON_ONLY_BY_A_SHIFT
    game = finish(autoplay(CLASSIC, deck, "casual"))
    found = finish(hindsight(CLASSIC, deck, game.moves))
    assert (found.verdict, found.exact) == ("undecided", False)
    assert game.score <= found.best_score < 48
