from datetime import date
from itertools import combinations

import pytest

from aces_up.player.packing import pack
from aces_up.player.results import Result, better, counted, parse_result
from aces_up.player.statistics import summarise
from aces_up.player.streaks import Dailies


def result(number, outcome="won", score=48, aids="", **changes):
    base = Result(
        f"g{number}", 1, "classic", "easy", "7", outcome, score, 90, number, frozenset(), 1, 80, "1"
    )
    return base._replace(aids=frozenset(aids.split()), **changes)


def test_the_summary_of_a_few_games():
    results = [
        result(1, seconds=70),
        result(2, aids="hint", seconds=30, attempts=3),
        result(3, "lost", 44, accuracy=None),
        result(4, "abandoned", 3, accuracy=20),
        result(5, "resumed", 3),
        result(6),
    ]
    summary = summarise(counted(reversed(results), now=9))
    assert summary[:4] == (5, 3, 2, 1)
    assert summary.streak == (1, 2)
    assert summary.best_clean_seconds == 70
    assert summary.mean_score == (48 * 3 + 44 + 3) / 5
    assert summary.histogram == [1, 0, 0, 0, 0, 0, 0, 1, 3]


@pytest.mark.parametrize(
    ("today", "current"), [(date(2028, 3, 1), 3), (date(2028, 3, 2), 3), (date(2028, 3, 3), 0)]
)
def test_the_daily_streak_waits_for_today(today, current):
    days = ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02", "2028-02-28", "2028-02-29"]
    results = [result(1, id=day, level="daily") for day in [*days, "2028-03-01"]]
    results.append(result(1, "lost", 40, id="2028-02-27", level="daily"))
    assert Dailies(results).streak(today) == (current, 4)


def test_the_better_record_stands_in_whichever_order_two_meet():
    best_first = [
        result(1),
        result(1, ended=9, seconds=1, revision=9),
        result(1, "lost", 47),
        result(1, "lost", 30, ended=9, revision=9),
        result(1, "resumed", 40, revision=12),
        result(1, "abandoned", 40, revision=11),
    ]
    for first, second in combinations(best_first, 2):
        assert better(first, second) == better(second, first) == first


def test_a_worse_loss_still_adds_its_attempts():
    merged = better(result(1, "lost", 47), result(1, "lost", 30, attempts=4, unwinnable=True))
    assert (merged.score, merged.attempts, merged.unwinnable) == (47, 4, True)


@pytest.mark.parametrize("other", [("won", 48), ("lost", 40), ("abandoned", 3)])
def test_help_counts_against_a_win_only_if_it_came_first(other):
    win = result(5)
    before, after = (result(5, *other, aids="hint", ended=ended) for ended in (4, 6))
    assert better(win, before) == better(before, win)
    assert (better(win, before).won, better(win, before).aids) == (True, {"hint"})
    assert better(win, after) == better(after, win) == win


@pytest.mark.parametrize("more", [{"aids": "hint undo"}, {"aids": "watch"}, {"unwinnable": True}])
def test_results_round_trip(more):
    original = result(1, "lost", 40, accuracy=None, moves=pack("deal,2-r,1-3/2"), **more)
    assert parse_result(original.id, original.line()) == original
