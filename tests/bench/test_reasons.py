"""The reasons that the game gives are those that the benchmark finds right."""

import json

import pytest

from aces_up.analysis.habit_reasons import CASES, FIGURES, reliable_cases
from aces_up.analysis.habits import HABITS
from aces_up.engine.rules import RULE_SETS
from aces_up_bench.reasons import DEALS, SAMPLE, measure


@pytest.mark.parametrize("name", DEALS)
def test_the_shipped_figures_are_not_stale_and_decide_what_is_given(name):
    figures = json.loads(FIGURES.read_bytes())[name]
    assert measure(name, DEALS[name] // SAMPLE) == figures["sample"]
    for case in CASES:
        right, wrong = figures[case]
        assert (case in reliable_cases(RULE_SETS[name])) == (right / (right + wrong) >= 0.85)


def test_every_habit_is_right_as_advice_under_the_rules_that_teach_it():
    assert reliable_cases(RULE_SETS["classic"]) == reliable_cases(RULE_SETS["manual"]) == {*HABITS}
