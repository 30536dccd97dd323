import pytest

from aces_up.analysis.data import starters
from aces_up.analysis.levels import find_deal, is_proved_level, offered, shipped_level
from aces_up.analysis.work import finish
from aces_up.engine.errors import AcesUpError
from aces_up.engine.levels import EASY, HARD, LEVELS, RANDOM, STANDARD, TRICKY
from aces_up.engine.numbering import LAST_DEAL
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.supply import FIRST_COUNTERS
from tests.analysis.coach.samples import every_rule_set
from tests.imports import modules_loaded_by


@every_rule_set
def test_which_levels_are_offered_and_which_are_proved(rules):
    levels = {"classic": LEVELS, "manual": LEVELS, "five": (EASY, RANDOM)}
    assert offered(rules) == levels.get(rules.name, (EASY, STANDARD, HARD, RANDOM))
    unproved = {EASY, STANDARD} if rules.name in ("free", "reserve", "fortunes") else set()
    assert {each for each in offered(rules) if not is_proved_level(rules, each)} == {
        RANDOM,
        *unproved,
    }


@pytest.mark.parametrize("name", ["classic", "manual"])
def test_enough_are_shipped(name):
    for level, least in {EASY: 500, STANDARD: 2000, TRICKY: 500, HARD: 500}.items():
        assert len(starters(RULE_SETS[name], level)) >= least


@every_rule_set
def test_no_shipped_deal_repeats_or_meets_a_daily_or_a_devices_own(rules):
    """The dailies lie from 100,000 to 10,000,000, which tests/player/test_daily.py checks."""
    numbers = [number for level in LEVELS for number in starters(rules, level)]
    assert len(set(numbers)) == len(numbers) >= 12 * (len(offered(rules)) - 1)
    assert all(number < 100_000 or 20_000_000 < number < 30_000_000 for number in numbers)
    assert max(numbers) < FIRST_COUNTERS.start
    for level in offered(rules)[:-1]:
        assert shipped_level(rules, starters(rules, level)[-1]) == level
    assert shipped_level(rules, 100_000) is shipped_level(rules, None) is None


@pytest.mark.parametrize(
    ("level", "start", "found"),
    [(STANDARD, 106, 106), (STANDARD, 107, 284), (HARD, 440, 445), (RANDOM, 77, 77)],
)
def test_find_deal_finds_the_next_one(level, start, found):
    assert finish(find_deal(CLASSIC, level, start)) == found


@pytest.mark.parametrize("name", ["free", "reserve", "russian", "fortunes"])
def test_a_device_finds_what_the_tool_found(name):
    first, second = starters(RULE_SETS[name], HARD)[:2]
    assert finish(find_deal(RULE_SETS[name], HARD, first + 1)) == second


def test_the_search_wraps_round_after_the_last_number():
    assert finish(find_deal(CLASSIC, STANDARD, LAST_DEAL)) == 106


def test_a_level_that_cannot_be_supplied_is_refused_at_once():
    with pytest.raises(ValueError, match="five has no hard deals: choose easy, random"):
        finish(find_deal(RULE_SETS["five"], HARD, 1))


def test_the_starters_load_neither_coach_nor_solver():
    loaded = modules_loaded_by("import aces_up.analysis.levels")
    assert "aces_up.analysis.data" in loaded
    assert not {"aces_up.analysis.coach", "aces_up.analysis.solver"} & loaded


def test_a_new_rule_set_without_its_deals_gets_a_message():
    with pytest.raises(AcesUpError, match=r"no deals ship for 'mix': see .* docs/coach"):
        offered(Rules("mix", has_cell=True, moves_runs=True))
