import pytest

from aces_up.analysis import levels
from aces_up.analysis.coach import advise
from aces_up.analysis.data import coach_win_rate, lowest_deals
from aces_up.analysis.levels import find_deal, has_level, offered
from aces_up.analysis.players import autoplay
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.errors import AcesUpError
from aces_up.engine.levels import LEVELS
from aces_up.engine.numbering import LAST_DEAL, numbered_deck
from aces_up.engine.play import opening, play, replay, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.daily import BASE
from tests.analysis.coach.samples import every_rule_set
from tests.imports import modules_loaded_by


def hints_win(rules, deck):
    position = opening(rules, deck)
    while hint := advise(position):
        position = play(position, hint.move, deck)
    return position.is_won()


def check_promise(rules, level, number):
    """By whole games under these very rules, with none of has_level's short cuts."""
    deck = numbered_deck(number)
    assert hints_win(rules, deck) == (level != "hard")
    if level == "hard":
        start = opening(rules, deck)
        line = finish(solve(start, stock_of(start, deck), shifts=False)).moves
        game = replay(rules, deck, line)
        assert game[-1].is_won()
        assert not any(p.is_lone_shift(move) for p, move in zip(game, line, strict=False))
    else:
        assert finish(autoplay(rules, deck, "casual")).won == (level == "easy")
    if level == "easy":
        assert finish(autoplay(rules, deck, "greedy")).won


@every_rule_set
@pytest.mark.parametrize("stride", [8, pytest.param(1, marks=pytest.mark.full)])
def test_starters_keep_their_promise(rules, stride):
    for level in offered(rules)[:-1]:
        for number in lowest_deals(rules, level)[::stride]:
            check_promise(rules, level, number)


@pytest.mark.parametrize("level", ["easy", "standard"])
def test_the_coach_wins_every_fair_classic_starter(level):
    assert all(
        finish(autoplay(CLASSIC, numbered_deck(n))).won for n in lowest_deals(CLASSIC, level)
    )


@every_rule_set
def test_starters_are_enough_and_all_different(rules):
    numbers = [number for level in LEVELS for number in lowest_deals(rules, level)]
    assert len(set(numbers)) == len(numbers) >= 12 * (len(offered(rules)) - 1)
    assert max(numbers) < BASE
    assert not lowest_deals(rules, "random")


@every_rule_set
def test_only_a_game_that_cannot_be_lost_lacks_levels(rules):
    assert offered(rules) == (("easy", "random") if rules.name == "five" else LEVELS)
    assert (coach_win_rate(rules) == 1) == (rules.name == "five")


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_find_deal_finds_the_next_one(level):
    first, second = lowest_deals(CLASSIC, level)[:2]
    assert finish(find_deal(CLASSIC, level, first)) == first
    assert finish(find_deal(CLASSIC, level, first + 1)) == second


@pytest.mark.parametrize("name", ["manual", "reserve", "russian", "fortunes"])
@pytest.mark.parametrize("level", ["standard", "hard"])
def test_a_found_deal_keeps_its_promise(name, level):
    rules = RULE_SETS[name]
    check_promise(rules, level, finish(find_deal(rules, level, 10**8)))


def test_any_deal_is_random():
    assert finish(find_deal(CLASSIC, "random", 77)) == 77


def test_the_search_wraps_round_after_the_last_number():
    assert finish(find_deal(CLASSIC, "standard", LAST_DEAL)) == lowest_deals(CLASSIC, "standard")[0]


def test_an_undecided_deal_is_not_hard(monkeypatch):
    deck = numbered_deck(lowest_deals(CLASSIC, "hard")[0])
    assert finish(has_level(CLASSIC, deck, "hard"))
    monkeypatch.setattr(levels, "HARD_BUDGET", 1)
    assert not finish(has_level(CLASSIC, deck, "hard"))


def test_a_level_that_cannot_be_supplied_is_refused_at_once():
    with pytest.raises(ValueError, match="five has no hard deals: choose easy, random"):
        finish(find_deal(RULE_SETS["five"], "hard", 1))
    with pytest.raises(ValueError, match="'expert' is not a level"):
        finish(has_level(CLASSIC, numbered_deck(1), "expert"))


def test_the_starters_load_neither_coach_nor_solver():
    loaded = modules_loaded_by("import aces_up.analysis.levels")
    assert "aces_up.analysis.data" in loaded
    assert not {"aces_up.analysis.coach", "aces_up.analysis.solver"} & loaded


@pytest.mark.parametrize("ask", [offered, coach_win_rate])
def test_a_new_rule_set_without_its_data_gets_a_message(ask, monkeypatch):
    mix = Rules("mix", has_cell=True, moves_runs=True)
    monkeypatch.setattr("aces_up.analysis.data.RULE_SETS", {"mix": mix})
    with pytest.raises(AcesUpError, match=r"json has nothing for 'mix': see docs/coach"):
        ask(mix)
