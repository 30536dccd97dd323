"""The schedule is frozen. A later coach may ship only if every deal still keeps its promise."""

import hashlib
from datetime import date, timedelta

import pytest

from aces_up.analysis.players import autoplay
from aces_up.analysis.promises import has_level
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player.daily import daily_deal

CYCLE = 7305
"""The days after which the early schedule repeats."""
FIRST_DAY, FIRST_MONDAY = date(2026, 1, 1), date(2027, 1, 11)
WEEK = ["easy", "standard", "standard", "tricky", "tricky", "hard", "hard"]


def dailies(first, days):
    return [daily_deal(first + timedelta(day)) for day in range(days)]


def checksum(deals):
    return hashlib.sha256(" ".join(str(deal.number) for deal in deals).encode()).hexdigest()


@pytest.fixture(scope="module")
def early():
    """One whole round of the early schedule, which ends just before its first day."""
    return dailies(FIRST_DAY - timedelta(CYCLE), CYCLE)


@pytest.fixture(scope="module")
def weekly():
    return dailies(FIRST_MONDAY, 1044 * 7)


def test_no_date_before_the_first_week_has_changed_its_deal(early):
    assert checksum(early) == "5925864d691f51d666a8c521d568e79de8054593708983d029d4e1ece8e5460f"
    days = (FIRST_MONDAY - FIRST_DAY).days
    assert dailies(FIRST_DAY, days) == early[:days]
    for day in (date.min, date(1970, 1, 1)):
        assert daily_deal(day) == early[(day - FIRST_DAY).days % CYCLE]
    assert {deal.level for deal in early} == {None}


@pytest.mark.parametrize("stride", [97, pytest.param(1, marks=pytest.mark.full)])
def test_coach_and_greedy_win_each_early_day_and_casual_does_not(early, stride):
    for deck, number, _ in early[::stride]:
        assert replay(CLASSIC, deck, finish(autoplay(CLASSIC, deck)).moves)[-1].is_won(), number
        assert finish(autoplay(CLASSIC, deck, "greedy")).won, number
        assert not finish(autoplay(CLASSIC, deck, "casual")).won, number


def test_no_weekly_date_has_changed_its_deal(weekly):
    assert checksum(weekly) == "0a6d77bfb79bc00ced9de6ebd63810cb2fe1a42eb8835091ecf5f4719ae05807"


def test_the_weekly_levels_rise_from_monday(weekly):
    assert FIRST_MONDAY.weekday() == 0
    assert [deal.level for deal in weekly] == WEEK * 1044


def test_no_weekly_deal_repeats_in_twenty_years_or_meets_another_supply(early, weekly):
    assert FIRST_MONDAY + timedelta(len(weekly)) > FIRST_MONDAY.replace(year=2047)
    assert len({deal.deck for deal in early + weekly}) == len(early + weekly)
    assert all(100_000 <= deal.number < 1_000_000 for deal in early)
    assert all(1_000_000 <= deal.number < 10_000_000 for deal in weekly)


def test_the_weekly_schedule_then_goes_round(weekly):
    assert dailies(FIRST_MONDAY + timedelta(len(weekly)), 14) == weekly[:14]
    assert daily_deal(date.max) in weekly


@pytest.mark.parametrize("weekday", range(7))
@pytest.mark.parametrize("stride", [1043, pytest.param(1, marks=pytest.mark.full)])
def test_each_weekly_deal_has_its_level(weekly, weekday, stride):
    for _, number, level in weekly[weekday::7][::stride]:
        deck = numbered_deck(number)
        assert finish(has_level(RULE_SETS["manual"], deck, level)), number
        assert level != "standard" or not finish(has_level(CLASSIC, deck, "tricky")), number
