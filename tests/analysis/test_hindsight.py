from functools import partial

import pytest

from aces_up.analysis.hindsight import Hindsight, hindsight, last_chance
from aces_up.analysis.players import autoplay
from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.work import finish
from aces_up.engine.errors import IllegalMoveError
from aces_up.engine.moves import DEAL, parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.naive import can_win, follow, small_deck, wander

ONLY_DEALS = (DEAL,) * 12
# As in tests/data/verdicts.csv.
WON_ONLY_BY_A_SHIFT = numbered_deck(11)
UNWINNABLE, ITS_BEST_SCORE = numbered_deck(3), 31


def check(rules, deck, moves, is_winnable):
    positions = replay(rules, deck, moves)
    indexes = reversed(range(len(positions)))
    expected = next((index for index in indexes if is_winnable(positions[index])), None)
    chance = finish(last_chance(rules, deck, moves))
    assert (chance.index, chance.certain) == (expected, True)
    assert chance.solution.winnable is (expected is not None)
    if expected is not None:
        end, _ = follow(positions[expected], chance.solution.moves, deck)
        assert end.is_won()
    return "never" if expected is None else "still" if expected == len(moves) else "slipped"


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_it_agrees_with_the_naive_search(rules):
    outcomes = set()
    for seed in range(16):
        deck = small_deck(seed, 8)
        moves, _ = wander(rules, deck, seed, most=12)
        outcomes.add(check(rules, deck, moves, lambda at, deck=deck: can_win(at, deck)))
    assert len(outcomes) > 1


def test_what_it_remembers_changes_no_verdict_of_a_whole_game():
    outcomes = set()
    for number in range(2, 14):
        deck = numbered_deck(number)
        moves, _ = wander(CLASSIC, deck, number)

        def afresh(position, deck=deck):
            return finish(solve(position, stock_of(position, deck))).winnable

        outcomes.add(check(CLASSIC, deck, moves, afresh))
    assert outcomes >= {"never", "slipped"}


def test_a_won_game_is_winnable_to_the_end():
    deck = numbered_deck(2)
    moves = finish(solve(opening(CLASSIC, deck), deck[4:])).moves
    chance = finish(last_chance(CLASSIC, deck, moves))
    assert chance == (len(moves), (True, (), False), True)


def test_a_deal_that_needs_a_shift_says_so():
    deck = numbered_deck(11)
    assert finish(last_chance(CLASSIC, deck, ONLY_DEALS)).solution.needs_shift


def test_it_is_not_certain_when_the_budget_runs_out():
    chance = finish(last_chance(CLASSIC, numbered_deck(1), ONLY_DEALS, budget=2000))
    assert chance == (None, (None, (), False), False)


def test_an_illegal_game_is_refused():
    with pytest.raises(IllegalMoveError, match="move 1"):
        finish(last_chance(CLASSIC, numbered_deck(1), parse_moves("2-3")))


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
    monkeypatch.setattr("aces_up.analysis.hindsight.last_chance", partial(last_chance, budget=1))
    monkeypatch.setattr("aces_up.analysis.hindsight.best_score", partial(best_score, budget=1))
    deck = WON_ONLY_BY_A_SHIFT
    game = finish(autoplay(CLASSIC, deck, "casual"))
    found = finish(hindsight(CLASSIC, deck, game.moves))
    assert (found.verdict, found.exact) == ("undecided", False)
    assert game.score <= found.best_score < 48
