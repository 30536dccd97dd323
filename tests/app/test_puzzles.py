"""Puzzles, as the page plays them."""

import json
import random
from datetime import date

import pytest

from aces_up.analysis.puzzles import (
    DIFFICULTIES,
    KINDS,
    THEMES,
    Judge,
    catalogue,
    of_the_day,
    puzzle,
)
from aces_up.engine.cards import card_label, card_names, parse_card
from aces_up.engine.moves import move_names
from aces_up.engine.play import advance
from aces_up.player.practice import Attempt, standing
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


def level(page):
    return page.ask("puzzles")["level"]


def level_news(page):
    return page.view["end"]["facts"][-1]


def climbed(steps):
    """A player who has climbed this many steps, on puzzles that no test opens."""
    page = Page()
    for n in range(steps):
        page.storage[f"3:t:p-a{n}"] = Attempt(f"p-a{n}", n, 5, True, True).line()
    return page


def of_difficulty(difficulty):
    return next(entry.id for entry in catalogue() if entry.difficulty == difficulty)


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
    assert tiles(page.work()) == {"Solved": "1", "At first try": "1"}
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
def test_the_right_odds_are_called_right_first_and_unlucky_just_when_the_order_loses(ids):
    page, seen = Page(), set()
    for identity in ["713", *ids]:
        judge = Judge(puzzle(identity))
        dealt, _ = follow(judge.start, judge.solution(judge.start), judge.deck)
        seen.add(lost := not can_win(dealt, judge.deck))
        page.send("puzzle", id=identity)
        solved = page.play(solution(identity)).view["end"]["line"]
        page.button("Try again").button("Solution").watch_out()
        assert page.view["end"]["line"] == solved
        choice, _, cards = solved.partition(". ")
        assert choice.startswith("The right choice: that table wins"), identity
        assert cards.startswith("The cards fell badly") == lost, identity
        assert bool(cards) != ("whatever the order" in choice), identity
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
    page.set(puzzle_theme="finish")
    page.send("puzzle")
    for _ in range(9):
        seen.append(puzzle(shown(page)))
        page.play(solution(shown(page))).button("Next puzzle")
    assert [found.difficulty for found in seen] == [1, 1, 1, 1, 2, 2, 2, 2, 3]
    assert len({found.id for found in seen}) == 9
    assert {found.kind for found in seen} == {"finish"}
    assert level(page.play(wrong_line(shown(page)))) == {
        "title": "Level 2 of 5",
        "progress": 3,
        "steps": 4,
        "line": "1 step to level 3.",
    }


def test_every_theme_can_be_had_at_every_difficulty_and_the_choice_is_remembered():
    page = Page()
    panel = page.ask("puzzles")
    assert [name for name, _ in panel["themes"]] == ["any", *KINDS, *THEMES]
    for theme, _ in panel["themes"][1:]:
        for difficulty in DIFFICULTIES:
            page.set(puzzle_theme=theme, puzzle_difficulty=str(difficulty))
            page.press(panel["next"])
            found = puzzle(shown(page))
            assert (theme in (found.theme, found.kind), found.difficulty) == (True, difficulty)
    page.set(puzzle_theme="free-the-ace")
    page = page.reloaded()
    page.press(panel["next"])
    assert puzzle(shown(page))[-2:] == (5, "free-the-ace")
    page.send("hint")
    assert page.view["marks"]["pile"], "the chosen theme is no hint"
    assert "cannot be “6”" in page.set(puzzle_difficulty="6")["refused"]


def test_the_choice_of_puzzles_is_exported_and_is_no_changed_preference():
    def player(**settings):
        page = Page()
        page.set(**settings)
        return page

    def after_import(here, there):
        page = player(**here)
        remarks = page.preview(file := player(**there).export())["remarks"]
        settings = page.take_in(file).view["settings"]
        return settings["puzzle_theme"], settings["table"], "settings" in str(remarks)

    odds, blue = {"puzzle_theme": "odds"}, {"table": "blue"}
    assert after_import({}, odds) == ("odds", "green", False)
    assert after_import(odds, {**blue, "puzzle_theme": "open"}) == ("odds", "blue", True)
    assert after_import(blue, odds) == ("any", "blue", True)
    assert after_import(blue, {"table": "wine"}) == ("any", "blue", True)


def test_missed_puzzles_are_listed_and_follow_each_other_until_they_are_solved():
    page, (first, second, third) = Page(), some("finish", 3)
    page.storage["3:t:p-99999"] = Attempt("p-99999", 1, 1, False, False).line()
    for identity in (first, second, third):
        page.send("puzzle", id=identity)
        page.play(wrong_line(identity))
    missed = [each["action"] for each in page.ask("puzzles")["missed"]]
    assert [each["label"] for each in missed] == [f"Puzzle {n}" for n in (third, second, first)]
    page.press(missed[0])
    for identity in (third, second, first):
        assert shown(page) == identity
        page.play(wrong_line(identity)).button("Next puzzle")
    for identity in (third, second, first):
        assert shown(page) == identity
        assert level_news(page.play(solution(identity))) == "Only the first try moves your level."
        page.button("Next puzzle")
    assert shown(page) not in (first, second, third)
    assert page.ask("puzzles")["missed"] == []


@pytest.mark.parametrize(
    ("steps", "difficulty", "play", "news", "then"),
    [
        (0, 1, solution, "One step up. 3 steps to level 2.", 1),
        (3, 2, solution, "You have reached level 2!", 4),
        (5, 1, solution, "This one was below your level, so it earns no step.", 5),
        (19, 5, solution, "You are at the top level.", 19),
        (7, 2, wrong_line, "2 steps down. 3 steps to level 3.", 5),
        (1, 1, wrong_line, "1 step down. 4 steps to level 2.", 0),
        (4, 1, wrong_line, "Back to level 1. 2 steps to level 2.", 2),
        (5, 3, wrong_line, "This one was above your level, so it costs you no step.", 5),
        (0, 1, wrong_line, "Solve a new puzzle at the first try, with no help, to go", 0),
    ],
)
def test_an_ending_says_what_the_first_try_did_to_the_level(steps, difficulty, play, news, then):
    page, identity = climbed(steps), of_difficulty(difficulty)
    page.send("link", address=f"#puzzle={identity}")
    assert level_news(page.play(play(identity))).startswith(news)
    assert level_news(page.watch_out().reloaded()).startswith(news)
    page.button("Try again").play(play(identity))
    assert level_news(page) == "Only the first try moves your level."
    assert level(page)["title"] == f"Level {1 + then // 4} of 5"
    assert level(page)["progress"] == then % 4


@pytest.mark.parametrize("help_taken", ["hint", "solution"])
def test_help_costs_steps_once_and_the_ending_says_why(help_taken):
    page, identity = climbed(3), of_difficulty(1)
    for news in ("Help counts as a miss. 2 steps down.", "Only the first try"):
        page.send("puzzle", id=identity)
        page.send(help_taken)
        page.watch_out() if help_taken == "solution" else page.play(solution(identity))
        assert level_news(page).startswith(news)


def test_the_nearest_untried_puzzles_come_first_and_todays_three_are_kept_back():
    page = Page()
    page.set(puzzle_theme="odds")
    todays = of_the_day(date.fromisoformat(page.today))
    odds = [entry for entry in catalogue() if entry.kind == "odds" and entry.id not in todays]
    untried = [next(e.id for e in odds if e.difficulty == difficulty) for difficulty in (3, 5)]
    for entry in odds:
        if entry.id not in untried:
            missed = Attempt(f"p-{entry.id}", 1, entry.difficulty, False, False)
            page.storage[f"3:t:{missed.id}"] = missed.line()
    for identity in untried:
        page.send("puzzle")
        assert shown(page) == identity
        page.play(wrong_line(identity))
    page.send("puzzle")
    again = puzzle(shown(page))
    assert (again.kind, again.difficulty) == ("odds", 1)


def test_an_easy_success_and_a_hard_miss_say_nothing_of_the_level():
    third = standing(Attempt(f"p-{n}", n, 5, True, True) for n in range(8))
    assert third.level == 3
    assert third.after(Attempt("p-a", 9, 5, False, False)) == third
    assert third.after(Attempt("p-b", 9, 1, True, True)) == third
    assert third.after(Attempt("p-c", 9, 3, False, True)).level == 2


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
