"""Over simulated games in every rule set, the review agrees with itself and with the engine."""

import re
from collections import Counter
from itertools import islice

import pytest

from aces_up.analysis.coach import advise
from aces_up.analysis.data import is_quick_to_prove, lowest_deals
from aces_up.analysis.hindsight import Hindsight, hindsight
from aces_up.analysis.levels import starters
from aces_up.analysis.proof import Prover
from aces_up.analysis.work import finish
from aces_up.app.wording.review import describe_hindsight
from aces_up.engine.moves import DEAL
from aces_up.engine.play import advance, play
from aces_up.engine.rules import CLASSIC
from tests.analysis.coach.samples import every_rule_set
from tests.app.wording.games import erratic_game, told


def games(rules, count):
    """By turns on the page's deals, on others that the coach wins, and on any."""
    level = "standard" if starters(rules, "standard") else "easy"
    sources = starters(rules, level), lowest_deals(rules, level), range(1, 100)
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
    graded = Counter(note.partition(":")[0] for note in game.notes)
    assert graded["Mistake"] == (figure(r"(\d+) mistake", game.summary) or 0)
    assert graded["Inaccuracy"] == (figure(r"(\d+) inaccurac", game.summary) or 0)
    assert graded["Mistake"] + graded["Inaccuracy"] == len(game.report.faults)
    for step, note in zip(game.report.steps, game.notes, strict=True):
        assert re.fullmatch(r"[A-Z][^{}]*\.", note)
        assert not (step.is_fault and "toss-up" in note)
    if "Well played" in game.summary:
        assert not game.report.faults
    if move := figure(r"Move (\d+) (?:was the costliest|gave up)", game.summary):
        shares = [figure(r"gave up (?:only )?(\d+|all)", note) or 0 for note in game.notes]
        assert shares[move - 1] == max(shares) == figure(r"gave up (\d+|all)", game.summary)


def check_turning_point(game):
    report, index = game.report, game.report.turning_point
    if report.status == "won":
        assert index is None
    if index is not None and report.status == "lost":
        assert figure(r"[Mm]ove (\d+)", game.summary) == index + 1
    if report.proved and report.status == "lost":
        assert report.sure_until is not None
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
    count = 60 if rules == CLASSIC else 18 if is_quick_to_prove(rules) else 4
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
    reports = list(
        islice((report for report in turned if report.sure_until or report.left_coach_at), 8)
    )
    assert len(reports) == 8
    for report in reports:
        seen = finish(hindsight(CLASSIC, report.deck, [step.move for step in report.steps]))
        assert seen.index >= max(report.sure_until or 0, report.left_coach_at or 0)
