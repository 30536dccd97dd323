"""Over simulated games in every rule set, the review agrees with itself and with the engine."""

import re
from collections import Counter
from datetime import date
from itertools import cycle, islice

import pytest

from aces_up.analysis import habits
from aces_up.analysis.coach import advise
from aces_up.analysis.data import is_quick_to_prove, starters
from aces_up.analysis.hindsight import Hindsight, last_chance
from aces_up.analysis.proof import Prover
from aces_up.analysis.report import report_on
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.app.wording.habits import name
from aces_up.app.wording.review import describe_hindsight, verdict
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, play, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player.daily import daily_deal
from aces_up.player.game import Deal, Game
from aces_up.player.playthrough import Playthrough
from tests.analysis.coach.samples import every_rule_set
from tests.app.wording.games import erratic_game, told

OLD_DAILIES = [daily_deal(date(2026, 12, day)).number for day in range(1, 32)]
"""The coach wins these, but few are proved."""


def games(rules, count):
    """By turns on the page's deals, on others that the coach wins, and on any."""
    level = "standard" if starters(rules, "standard") else "easy"
    won = OLD_DAILIES if rules.is_like_classic else starters(rules, "easy")
    sources = starters(rules, level), won, range(1, 100)
    for index in range(count):
        numbers = sources[index % 3]
        number = numbers[index // 3 % len(numbers)]
        yield told(rules, number, erratic_game(rules, number, index))


def hints_win(position, deck):
    while hint := advise(position):
        position = advance(position, hint.move, deck)
    return position.is_won()


def figure(pattern, text):
    match = re.search(pattern, text)
    return match and int(match[1].replace("all", "100"))


def check_grades(game):
    graded = Counter(re.match(r"\w+", note)[0] for note in game.notes)
    assert graded["Mistake"] == (figure(r"(\d+) mistake", game.summary) or 0)
    assert graded["Inaccuracy"] == (figure(r"(\d+) inaccurac", game.summary) or 0)
    assert graded["Mistake"] + graded["Inaccuracy"] == len(game.report.faults)
    for step, note in zip(game.report.steps, game.notes, strict=True):
        assert re.fullmatch(r"[A-Z][^{}]*\.", note)
        assert not (step.is_fault and "toss-up" in note)
    if "Well played" in game.summary:
        assert not game.report.faults
    for found, note in zip(game.comparisons, game.notes, strict=True):
        if game.report.proved or (found and found.orders):
            assert "%" not in note
    assert "%" not in game.summary


def check_turning_point(game):
    report, index = game.report, game.report.turning_point
    if report.status == "won":
        assert index is None
    if index is not None and report.status == "lost":
        assert figure(r"[Mm]ove (\d+)", game.summary) == index + 1
    if report.proved and report.status == "lost":
        assert report.cause in ("lost a sure win", "left the habits")
    if "luck" in game.summary:
        assert (report.status, report.costliest) == ("lost", None)
        assert not report.proved
        assert not hints_win(report.positions[0], report.deck)
    assert ("sure to win until" in game.summary) == (report.sure_until is not None)
    if report.sure_until is not None:
        before, after = (
            finish(Prover(report.deck).prove(at)) for at in report.positions[index:][:2]
        )
        assert (before.proved, after.proved) == (True, False)
        assert game.notes[index].startswith(("Mistake", "Inaccuracy", "A shift"))


def check_left_coach_at(game):
    report, index = game.report, game.report.left_coach_at
    assert figure(r"left yours at move (\d+)", game.summary) == (
        index if index is None else index + 1
    )
    if index is None:
        if report.status == "lost" and not report.proved:
            assert not hints_win(report.positions[0], report.deck)
        return
    assert [hints_win(at, report.deck) for at in report.positions[index:][:2]] == [True, False]
    assert ("toss-up" in game.summary) == ("toss-up" in game.notes[index])
    assert report.turning_point == index or report.is_toss_up(index)
    assert ("toss-up" in game.summary) != report.steps[index].is_fault


def check_lines(game):
    report = game.report
    for step, found in zip(report.steps, game.comparisons, strict=True):
        assert found or not (step.is_fault or step.index == report.turning_point)
        if not found:
            continue
        assert found.played.moves[0] == step.move != found.better.moves[0]
        for line in (found.played, found.better):
            position = report.positions[step.index]
            for move in line.moves:
                position = position if move == DEAL else play(position, move, b"")
            assert position == line.end
            assert (line.moves[-1] == DEAL) == bool(position.unseen)
        if found.orders and step.is_fault:
            assert found.orders.played < found.orders.better <= found.orders.total


def check_hindsight(game):
    report = game.report
    for step in report.steps:
        text = describe_hindsight(Hindsight("slipped", step.index, 48, True), report)
        if "could not see the stock" in text:
            assert report.positions[step.index].unseen
            assert not game.notes[step.index].startswith(("Mistake", "Inaccuracy"))
            assert step.index != report.sure_until


@every_rule_set
@pytest.mark.parametrize("scale", [1, pytest.param(8, marks=pytest.mark.full)])
def test_the_review_never_contradicts_itself(rules, scale):
    count = 42 if rules == CLASSIC else 12 if is_quick_to_prove(rules) else 3
    for game in games(rules, count * scale):
        for check in (
            check_grades,
            check_turning_point,
            check_left_coach_at,
            check_lines,
            check_hindsight,
        ):
            check(game)


def test_the_solver_sees_a_win_for_as_long_as_the_review_does():
    turned = (game.report for game in games(CLASSIC, 60) if game.report.status == "lost")
    reports = list(islice((each for each in turned if each.sure_until or each.left_coach_at), 8))
    assert len(reports) == 8
    for report in reports:
        assert last_winnable(report) >= max(report.sure_until or 0, report.left_coach_at or 0)


def last_winnable(report):
    moves = [step.move for step in report.steps]
    return finish(last_chance(report.positions[0].rules, report.deck, moves)).index


@pytest.mark.parametrize("count", [30, pytest.param(300, marks=pytest.mark.full)])
def test_the_turning_point_never_follows_a_fault_that_had_lost_the_game(count):
    checked = 0
    for seed, number in zip(range(count), cycle(OLD_DAILIES)):
        report = told(CLASSIC, number, erratic_game(CLASSIC, number, seed, shifts=False)).report
        if report.status == "lost" and report.steps[index := last_winnable(report)].is_fault:
            assert report.turning_point <= index, (number, seed)
            checked += len(report.faults) > 1
    assert checked > count // 10


@pytest.mark.parametrize("count", [48, pytest.param(1000, marks=pytest.mark.full)])
def test_every_sloppy_loss_of_a_shipped_deal_turns_on_a_habit_that_the_count_bears_out(count):
    losses = 0
    for seed, level in zip(range(count), cycle(("easy", "standard", "tricky"))):
        rules = RULE_SETS["classic" if seed % 8 else "manual"]
        number = starters(rules, level)[seed // 3]
        moves = erratic_game(rules, number, seed, shifts=False)
        report = finish(report_on(rules, numbered_deck(number), moves, level=level))
        if report.status == "lost":
            assert report.habit, (number, seed)
            better, played = (habits.count(line.end) for line in report.turn[:2])
            assert better.value > played.value
            ours, theirs = getattr(better, report.habit), getattr(played, report.habit)
            assert ours > theirs if report.habit == "last" else ours < theirs
            assert name(report.habit) in verdict(report)
            losses += 1
    assert losses > count // 6


@pytest.mark.parametrize("rules", ["classic", "aces-only"])
def test_a_hard_loss_turns_on_the_exact_slip_or_on_a_fault_before_the_finale(rules):
    rules, causes = RULE_SETS[rules], set()
    for seed, number in enumerate(starters(rules, "hard")[: 16 if rules == CLASSIC else 5]):
        moves = erratic_game(rules, number, seed, shifts=False)
        face_up_from = Playthrough(
            "g", "own", Game(rules, Deal.numbered(number, "hard"), moves)
        ).face_up_from
        game = told(rules, number, moves, level="hard", face_up_from=face_up_from)
        report = game.report
        assert not re.search("luck|%", " ".join([game.summary, *game.notes]))
        check_lines(game)
        if report.status == "lost":
            index = last_winnable(report)
            causes.add(index >= face_up_from)
            exact = [fault.index for fault in report.faults if fault.index >= face_up_from]
            if index >= face_up_from:
                assert exact == [index] == [report.turning_point]
                after = advance(report.positions[index], report.better_move, report.deck)
                assert after.is_won() or finish(solve(after, stock_of(after, report.deck))).winnable
            else:
                assert (exact, bool(report.habit)) == ([], True)
    assert causes == {True, rules != CLASSIC}
