"""Puzzles, as the page plays them."""

import json
import random
from datetime import date

import pytest

from aces_up.analysis.puzzles import KINDS, Judge, catalogue, of_the_day, puzzle
from aces_up.engine.cards import card_label, card_names, parse_card
from aces_up.engine.moves import move_names
from aces_up.engine.play import advance
from aces_up.player.practice import Attempt, level
from tests.analysis.puzzles.plain import some_and_all
from tests.app.page import Page
from tests.decks import WINNABLE
from tests.naive import can_win, follow

every_kind = pytest.mark.parametrize("kind", KINDS)


def some(kind, count=1):
    return [entry.id for entry in catalogue() if entry.kind == kind][:count]


def solution(identity):
    judge = Judge(puzzle(identity))
    return move_names(judge.solution(judge.start))


def wrong_line(identity):
    """Right moves, as far as the first chance to go wrong."""
    judge, line = Judge(puzzle(identity)), []
    position = judge.start
    while True:
        right = judge.right_moves(position)
        if wrong := [move for move in position.legal_moves() if move not in right]:
            return move_names([*line, wrong[0]])
        line.append(right[0])
        position = advance(position, right[0], judge.deck)


def shown(page):
    return page.view["title"].removeprefix("Puzzle ")


def tiles(page):
    return dict(page.ask("puzzles")["tiles"])


@every_kind
def test_a_solved_puzzle_is_recorded_and_leaves_the_game_and_its_statistics_alone(kind):
    page = Page(address=f"#deal={WINNABLE}").play("deal")
    own, (identity,) = page.piles, some(kind)
    page.send("link", address=f"#puzzle={identity}.")
    assert page.view["address"] == f"#puzzle={identity}"
    assert (page.view["can"]["undo"], page.view["can"]["restart"]) == (False, False)
    end = page.play(solution(identity)).view["end"]
    assert (end["heading"], end["onward"]["label"]) == ("Solved!", "Next puzzle")
    assert end["facts"][0].startswith("Theme: ")
    assert page.view["status"] != "lost"
    assert tiles(page.work()) == {"Your level": "1/5", "Solved": "1", "At first try": "1"}
    assert (page.results, page.figures()["Played"]) == ({}, "0")
    assert page.button("Back to your game").piles == own


@every_kind
def test_a_wrong_move_is_played_out_to_a_loss_and_can_be_tried_again(kind):
    for identity in some(kind, 3):
        page = Page(address=f"#puzzle={identity}")
        start = page.piles
        assert page.play(wrong_line(identity)).view["end"]["heading"] == "Not that way"
        page = page.watch_out().reloaded()
        assert (page.view["status"], page.view["end"]["heading"]) == ("lost", "Not that way")
        assert page.button("Try again").piles == start
        assert not page.view["can"]["redo"]
        assert page.play(solution(identity)).view["end"]["heading"] == "Solved!"
        assert (tiles(page)["Solved"], tiles(page)["At first try"]) == ("1", "0")


@pytest.mark.parametrize("ids", some_and_all())
def test_a_refutation_names_the_wrong_move_and_what_it_cost(ids):
    page, named, costs = Page(), set(), set()
    for identity in ["345", *ids]:
        page.send("puzzle", id=identity)
        *right, wrong = wrong_line(identity)
        piles = page.play(right).piles
        line = page.play([wrong]).view["end"]["line"]
        assert page.watch_out().view["end"]["line"] == line
        move, cost = line.split(". ", 1)
        if wrong == "deal":
            assert move.startswith("Dealing was the mistake"), identity
        else:
            card = card_label(parse_card(piles[wrong[0]][-1]))
            assert move == f"Moving the {card} to column {wrong[2]} was the mistake", identity
        assert " 0 of" not in cost
        named.add(move.split()[0])
        costs.add(cost.split()[1])
    kind = puzzle(ids[0]).kind
    assert costs == ({"that", "loses", "wins"} if kind == "odds" else {"that"})
    assert kind == "finish" or named == {"Dealing", "Moving"}


@pytest.mark.parametrize("ids", some_and_all(["odds"]))
def test_the_right_odds_are_called_unlucky_just_when_the_order_that_came_loses(ids):
    page, seen = Page(), set()
    for identity in ["713", *ids]:
        judge = Judge(puzzle(identity))
        dealt, _ = follow(judge.start, judge.solution(judge.start), judge.deck)
        seen.add(lost := not can_win(dealt, judge.deck))
        page.send("puzzle", id=identity)
        solved = page.play(solution(identity)).view["end"]["line"]
        page.button("Try again").button("Solution").watch_out()
        assert page.view["end"]["line"] == solved
        assert solved.startswith("The right choice, but an unlucky order.") == lost, identity
    assert seen == {True, False}


@every_kind
def test_any_right_line_is_accepted(kind):
    dice = random.Random(kind)
    for identity in some(kind, 4):
        page, judge = Page(address=f"#puzzle={identity}"), Judge(puzzle(identity))
        position = judge.start
        while not page.view["end"]:
            best, *others = judge.right_moves(position)
            moves = [best, *(move for move in others if not position.is_lone_shift(move))]
            page.play(move_names([move := dice.choice(moves)]))
            position = advance(position, move, judge.deck)
        assert page.view["end"]["heading"] == "Solved!"


@every_kind
def test_hints_lead_to_the_end_and_the_solution_is_not_the_players_own(kind):
    first, second = some(kind, 2)
    page = Page(address=f"#puzzle={first}")
    page.send("hint")
    while not page.view["end"]:
        page.follow_hint()
    assert page.view["end"]["heading"] == "Solved!"
    page.send("puzzle", id=second)
    page.play(wrong_line(second)).button("Solution").watch_out()
    assert page.view["end"]["heading"] == "That is the solution"
    assert (tiles(page)["Solved"], tiles(page)["At first try"]) == ("1", "0")


def test_only_an_open_puzzle_shows_the_order_and_none_gets_the_coach_or_the_solver():
    views = {}
    for kind in KINDS:
        page = Page(address=f"#puzzle={some(kind)[0]}")
        page.set(outlook=True)
        views[kind] = page.work().view
        assert (page.view["outlook"], page.view["note"]["kind"]) == (None, "info")
        assert page.send("watch")["refused"]
    assert views["finish"]["shownStock"] is None
    deck = Judge(puzzle(some("open")[0])).deck
    rows = views["open"]["shownStock"]["rows"]
    assert len(rows) == views["open"]["stock"]["left"] > 1
    assert [card for row in rows for card in row] == card_names(deck[-4 * len(rows) :])
    (row,) = views["odds"]["shownStock"]["rows"]
    assert row == card_names(sorted(Judge(puzzle(some("odds")[0])).deck[-4:]))


def test_first_tries_move_the_level_and_the_level_picks_a_new_puzzle():
    page, seen = Page(), []
    page.send("puzzle", kind="finish")
    for _ in range(9):
        seen.append(puzzle(shown(page)))
        page.play(solution(shown(page))).button("Next puzzle")
    assert [found.difficulty for found in seen] == [1, 1, 1, 1, 2, 2, 2, 2, 3]
    assert len({found.id for found in seen}) == 9
    assert {found.kind for found in seen} == {"finish"}
    assert tiles(page.play(wrong_line(shown(page))))["Your level"] == "2/5"


def test_the_nearest_untried_puzzles_come_first_and_todays_three_are_kept_back():
    page = Page()
    todays = of_the_day(date.fromisoformat(page.today))
    odds = [entry for entry in catalogue() if entry.kind == "odds" and entry.id not in todays]
    untried = [next(e.id for e in odds if e.difficulty == difficulty) for difficulty in (3, 5)]
    for entry in odds:
        if entry.id not in untried:
            missed = Attempt(f"p-{entry.id}", 1, entry.difficulty, False, False)
            page.storage[f"3:t:{missed.id}"] = missed.line()
    for identity in untried:
        page.send("puzzle", kind="odds")
        assert shown(page) == identity
        page.play(wrong_line(identity))
    page.send("puzzle", kind="odds")
    again = puzzle(shown(page))
    assert (again.kind, again.difficulty) == ("odds", 1)


def test_an_easy_success_and_a_hard_miss_say_nothing_of_the_level():
    climb = [Attempt(f"p-{n}", n, 5, True, True) for n in range(8)]
    assert level(climb, 9) == 3
    assert level([*climb, Attempt("p-a", 9, 5, False, False)], 9) == 3
    assert level([*climb, *(Attempt(f"p-b{n}", 9, 1, True, True) for n in range(9))], 9) == 3
    assert level([*climb, Attempt("p-c", 9, 3, False, True)], 9) == 2


@pytest.mark.parametrize("day", ["2026-12-25", "2019-02-28"])
def test_a_days_three_follow_each_other_and_show_how_they_went(day):
    page, three = Page(), of_the_day(date.fromisoformat(day))
    page.press(page.ask("puzzles", date=day)["day"]["puzzles"][0]["action"])
    assert shown(page) == three[0]
    page.play(solution(three[0])).button("Next puzzle")
    assert shown(page) == three[1]
    page.play(wrong_line(three[1])).button("Next puzzle")
    assert shown(page) == three[2]
    states = [each["state"] for each in page.ask("puzzles", date=day)["day"]["puzzles"]]
    assert states == ["first", "missed", "open"]


def test_the_first_try_stands_across_tabs_and_devices():
    (identity,) = some("finish")
    one = Page(address=f"#puzzle={identity}").play(wrong_line(identity))
    other = Page(address=f"#puzzle={identity}").play(solution(identity))
    tab = Page(one.storage, address=f"#puzzle={some('odds')[0]}").play(solution(some("odds")[0]))
    other.take_in(tab.export())
    one.take_in(other.export())
    for page in (one, other, tab):
        assert (tiles(page)["Solved"], tiles(page)["At first try"]) == ("2", "1")
    assert not one.preview(other.export())["lines"]
    one.send("reset")
    assert tiles(one)["Solved"] == "0"


def test_an_unknown_puzzle_is_named_and_a_puzzle_shares_only_its_link():
    assert "there is no puzzle" in Page(address="#puzzle=0").alerts[0]
    (item,) = Page(address="#puzzle=7").shared()
    assert item["url"] == "https://example.org/#puzzle=7"


@pytest.mark.parametrize(
    "change",
    [{"id": "p-99999"}, {"id": "p-2"}, {"id": "1"}, {"start": 0}, {"answer": None}, {"deal": "5"}],
)
def test_a_saved_puzzle_that_is_not_what_it_says_is_set_aside(change):
    page = Page(address="#puzzle=1").play(wrong_line("1"))
    games = json.loads(page.storage["3:games"])
    games["open"][-1] |= change
    page.storage["3:games"] = json.dumps(games)
    assert "set aside" in page.reloaded().alerts[0]
