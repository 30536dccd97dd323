"""The player's own mistakes: kept, brought back, and summed up in Statistics."""

from datetime import date, timedelta
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up import Game
from aces_up.app.wording.habits import HABITS, name
from aces_up.player.packing import unpack
from aces_up.player.practice import Attempt, Mistake, joined, parse_practice
from aces_up.player.statistics import most_broken_habit
from tests.app.page import Page
from tests.decks import WINNABLE, losing_line
from tests.player.test_statistics import result

TODAY = date(2026, 12, 25)


def after_a_loss(**options):
    return Page(address=f"#deal={WINNABLE}", **options).play(losing_line()).work()


def records(page):
    texts = {key[4:]: text for key, text in page.storage.items() if key.startswith("3:t:m-")}
    return [parse_practice(*entry) for entry in texts.items()]


def with_one_mistake():
    page = after_a_loss()
    for mistake in records(page)[1:]:
        del page.storage[f"3:t:{mistake.id}"]
    return page


def on_day(page, days):
    page.today = str(TODAY + timedelta(days))
    return page.ask("puzzles")["mistakes"]


def answer(page, well, kind=None):
    (mistake,) = records(page)
    page.send("mistake", kind=kind)
    assert page.view["marks"]["pile"] is None
    assert not page.view["can"]["redo"]
    game = Game(int(mistake.deal))
    *before, slip = unpack(mistake.moves).split(",")
    for move in before:
        game.play(move)
    return page.play([game.hint() if well else slip]).view["end"]


def test_each_mistake_that_broke_a_habit_is_kept_once():
    page = after_a_loss()
    graded = page.review()["points"]
    kept = records(page)
    mistakes = [point for point in graded if point["grade"] == "mistake"]
    assert len(kept) == sum(bool(point["counts"]) for point in mistakes) > 0
    assert {each.kind for each in kept} <= set(HABITS)
    page.send("restart")
    assert records(page.play(losing_line()).work()) == kept


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_answered_well_twice():
    page = with_one_mistake()
    results = page.results
    assert on_day(page, 0) is None
    assert on_day(page, 1)["text"].startswith("1 position")
    end = answer(page, well=False)
    assert (end["heading"], end["facts"][-1]) == ("Not that way", "It comes back in 2 days.")
    assert f"{name(records(page)[0].kind)}. " in end["line"]
    assert "Better:" not in end["line"]
    page.button("Solution")
    assert page.view["marks"]["pile"]
    page.follow_hint()
    assert page.view["end"]["heading"] == "That is the way"
    assert (on_day(page, 2), bool(on_day(page, 3))) == (None, True)
    assert answer(page, well=True)["facts"][-1] == "It comes back in 4 days."
    assert (on_day(page, 6), bool(on_day(page, 7))) == (None, True)
    assert "will not come back" in answer(page, well=True)["facts"][-1]
    assert on_day(page, 400) is None
    assert page.button("Next position").view["title"] == f"Deal {WINNABLE}"
    assert page.results == results


def test_a_round_goes_through_all_that_are_due_and_skips_a_damaged_one():
    page = after_a_loss()
    wanted, seen = {mistake.id for mistake in records(page)}, set()
    page.storage["3:t:m-00000000"] = "2020-01-01|g1|card|classic|1|11|"
    on_day(page, 1)
    while page.send("mistake", onward=bool(seen))["view"]["title"] == "Second chance":
        seen.add(page.view["id"])
    assert seen == wanted


@pytest.mark.parametrize("old_kind", [None, "dealt"])
def test_statistics_lead_with_the_habit_to_work_on_which_can_be_practised_at_once(old_kind):
    page = with_one_mistake()
    (made,) = records(page)
    page.storage[f"3:t:{made.id}"] = made._replace(kind=old_kind or made.kind).line()
    focus = page.ask("statistics")["focus"]
    assert (focus["habit"], focus["picture"]) == (name(made.kind), HABITS[made.kind][2])
    assert focus["lines"][-1] == "It came up in your last game."
    before = records(page)
    assert page.press(focus["action"])["view"]["id"] == made.id
    page.follow_hint()
    assert [record.answers for record in records(page)] == [each.answers for each in before]
    assert Page().ask("statistics")["focus"] is None


def mistake(number, kind="card", **changes):
    made = Mistake(f"m-{number:08x}", TODAY, f"g{number}", kind, "classic", "1", "0")
    return made._replace(**changes)


def test_the_trend_compares_like_stretches_and_leaves_out_games_from_before_any_record():
    results = [result(n)._replace(id=f"g{n}") for n in range(30)]
    faults = [mistake(n) for n in (18, 19, 20, 21, 25, 29)] + [mistake(28, "ace")]
    trend = partial(most_broken_habit, results, habit_of=lambda each: each.kind)
    assert trend(faults) == ("card", 6, 2, 4)
    assert trend(faults[-3:]) == ("card", 5, 2, None)
    assert trend([]) is None


def test_any_number_of_mistakes_is_kept_and_travels_with_an_export():
    page = after_a_loss()
    page.storage |= {f"3:t:{each.id}": each.line() for each in map(mistake, range(1200))}
    page.send("remind", results=1)
    assert len(records(page)) > 1200
    assert set(records(page)) == set(records(Page().take_in(page.export())))


@pytest.mark.parametrize("way", ["reopen", "reload", "import"])
@pytest.mark.parametrize("day", [0, 1])
def test_a_hint_outlasts_closing_the_second_chance(way, day):
    page = with_one_mistake()
    on_day(page, day)
    other, (record,) = Page(today=page.today).take_in(page.export()), records(page)
    page.send("mistake", kind=record.kind)
    page.send("hint")
    page.send("home")
    page = {"reopen": page, "reload": page.reloaded(), "import": other.take_in(page.export())}[way]
    assert answer(page, well=True, kind=record.kind)["heading"] == "That is the way"
    assert not any(good for _, good in records(page)[0].answers)


def test_a_mistake_from_a_wrong_clock_is_due_at_once_and_then_as_usual():
    page = after_a_loss(today="2027-12-25")
    for each in records(page)[1:]:
        del page.storage[f"3:t:{each.id}"]
    assert on_day(page, 0)
    assert answer(page, well=True)["facts"][-1] == "It comes back in 2 days."
    assert (on_day(page, 1), bool(on_day(page, 2))) == (None, True)


days = st.integers(0, 3).map(lambda n: TODAY + timedelta(n))
mistakes = st.builds(
    lambda found, kind, answers, helped: mistake(
        1, kind, found=found, answers=tuple(answers), helped=helped
    ),
    days,
    st.sampled_from(["ace", "card"]),
    st.lists(st.tuples(days, st.booleans()), max_size=3),
    st.frozensets(days, max_size=1),
).map(lambda each: parse_practice(each.id, each.line()))
attempts = st.builds(
    lambda tried, outcome: Attempt("p-1", tried, 2, outcome > 1, outcome > 0),
    st.integers(0, 2),
    st.integers(0, 2),
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.tuples(mistakes, mistakes, mistakes) | st.tuples(attempts, attempts, attempts))
def test_records_join_alike_in_any_order_and_survive_storage(three):
    a, b, c = three
    join = partial(joined, now=1)
    whole = join(join(a, b), c)
    assert whole == join(join(c, a), b) == join(whole, a)
    assert parse_practice(whole.id, whole.line()) == whole
