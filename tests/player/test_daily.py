"""The schedule is frozen. A later coach may ship only if it still wins every one of these deals."""

import hashlib
from datetime import date, timedelta

import pytest

from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC
from aces_up.player.daily import daily_deal

DATES = [date(2026, 1, 1) + timedelta(days) for days in range(7305)]


@pytest.fixture(scope="module")
def schedule():
    return [daily_deal(day) for day in DATES]


def test_no_date_has_changed_its_deal(schedule):
    digest = hashlib.sha256(" ".join(map(str, schedule)).encode()).hexdigest()
    assert digest == "5925864d691f51d666a8c521d568e79de8054593708983d029d4e1ece8e5460f"


def test_no_deal_repeats_through_2045_or_meets_another_supply(schedule):
    assert DATES[-1] == date(2045, 12, 31)
    assert len({numbered_deck(number) for number in schedule}) == len(DATES)
    assert 100_000 <= min(schedule) < max(schedule) < 10_000_000


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.full)])
def test_coach_and_greedy_win_each_day_and_casual_does_not(schedule, stride):
    for number in schedule[::stride]:
        deck = numbered_deck(number)
        assert replay(CLASSIC, deck, finish(autoplay(CLASSIC, deck)).moves)[-1].is_won(), number
        assert finish(autoplay(CLASSIC, deck, "greedy")).won, number
        assert not finish(autoplay(CLASSIC, deck, "casual")).won, number


def test_other_dates_go_round_the_same_schedule(schedule):
    assert daily_deal(date(2046, 1, 1)) == schedule[0]
    assert daily_deal(date(2025, 12, 31)) == schedule[-1]
    assert {daily_deal(day) for day in (date.min, date(1970, 1, 1), date.max)} <= set(schedule)
