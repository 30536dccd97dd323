import gc
from itertools import islice

import pytest

from aces_up.analysis.solver import best_score, frontier, solve
from aces_up.analysis.solver.search import Search
from aces_up.analysis.work import finish
from aces_up.engine.cards import parse_cards
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.naive import follow
from tests.pictures import position_of

LONG_LOSS = 1
NEEDS_A_SHIFT = 11


def start_of(number, rules=CLASSIC):
    deck = numbered_deck(number)
    start = opening(rules, deck)
    return start, stock_of(start, deck)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_an_empty_budget_is_undecided_and_never_unwinnable(rules):
    assert finish(solve(*start_of(2, rules), budget=0)) == (None, (), False)


def test_a_small_budget_never_misjudges_a_winnable_deal():
    solutions = [finish(solve(*start_of(NEEDS_A_SHIFT), budget=4**n)) for n in range(12)]
    assert [solution.winnable for solution in solutions if solution.winnable is False] == []
    assert solutions[0].winnable is None
    assert solutions[-1].needs_shift


def test_a_shift_is_called_needed_only_once_that_is_proved():
    solutions = [finish(solve(*start_of(NEEDS_A_SHIFT), budget=2**n)) for n in range(10, 22)]
    assert {solution.needs_shift for solution in solutions if solution.winnable} == {False, True}


@pytest.mark.parametrize("name", ["classic", "manual", "free"])
@pytest.mark.parametrize("budget", [0, 5000])
def test_an_unfinished_best_score_is_a_lower_bound_with_a_line(name, budget):
    start, stock = start_of(LONG_LOSS, RULE_SETS[name])
    best = finish(best_score(start, stock, budget=budget))
    end, _ = follow(start, best.moves, stock)
    assert not best.exact
    assert (end.score, end.unseen) == (best.score, 0)


def test_the_tables_held_are_capped():
    start, stock = start_of(LONG_LOSS)
    search = Search(start, stock, 5, shifts=True)
    assert not finish(search.run(start, len(stock), steps=10**9, room=2000))
    assert 2000 < search.frontier.held() < 2500


def test_a_cancelled_search_is_freed_by_the_next_and_does_not_sway_it():
    expected = finish(solve(*start_of(NEEDS_A_SHIFT)))
    cancelled = solve(*start_of(LONG_LOSS))
    assert len(list(islice(cancelled, 40))) == 40
    cancelled.close()
    assert sum(map(len, frontier._old_tables)) > 2000
    assert finish(solve(*start_of(NEEDS_A_SHIFT))) == expected
    assert not frontier._old_tables


def test_the_garbage_collector_can_skip_the_nodes():
    start, stock = start_of(LONG_LOSS)
    search = Search(start, stock, 5, shifts=True)
    finish(search.run(start, len(stock), steps=5000, room=5000))
    gc.collect()
    gc.collect()
    assert {gc.is_tracked(node) for node in search.frontier.tried} == {False}


def test_a_last_deal_of_four_suits_loses_with_no_search():
    stock = parse_cards("3C 4C 5C 6C 2C 2D 2H 2S")
    position = position_of("AC AD | AH AS | - | -", stock="3C 4C 5C 6C 2C 2D 2H 2S")
    assert finish(solve(position, stock, budget=0)).winnable is False


@pytest.mark.parametrize(
    ("picture", "rules", "winnable"),
    [
        ("2C AC AD | AH | AS | -", "classic", False),
        ("AC 2D AD | AH | AS | -", "classic", True),
        ("2D AC AD | AH | AS | -", "fortunes", True),
        ("2C AC AD | AH | AS | -", "reserve", True),
    ],
)
def test_two_aces_over_a_card_need_more_than_one_gap(picture, rules, winnable):
    assert finish(solve(position_of(picture, rules, stock=""), b"")).winnable is winnable
