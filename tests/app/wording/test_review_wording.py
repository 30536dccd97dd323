import pytest

from aces_up.analysis.coach import CERTAIN
from aces_up.analysis.hindsight import Hindsight, hindsight
from aces_up.analysis.players import autoplay
from aces_up.analysis.proof import prove
from aces_up.analysis.review import Step
from aces_up.analysis.work import finish
from aces_up.app.wording.review import chance_meaning, describe_hindsight, verdict
from aces_up.app.wording.review_moves import describe_luck, percent
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC
from tests.app.wording.games import told

LATE_MISTAKE = 462, "deal " * 10 + "2-4 deal deal 1-2 4-1"
LATE_INACCURACY = 1187, "deal 3-2 deal 2-1 " + "deal " * 7 + "3-1 deal 1-3 4-2 deal deal 4-3 1-4"


def coachs_game(number):
    return told(CLASSIC, number, finish(autoplay(CLASSIC, numbered_deck(number))).moves)


def looking_back(report):
    moves = [step.move for step in report.steps]
    return describe_hindsight(finish(hindsight(CLASSIC, report.deck, moves)), report)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1, "under 0.01%"),
        (100, "0.01%"),
        (4_321, "0.43%"),
        (9_999, "1.0%"),
        (36_600, "3.7%"),
        (99_999, "10%"),
        (500_000, "50%"),
        (CERTAIN - 1, "over 99%"),
        (CERTAIN, "100%"),
    ],
)
def test_percent(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize(
    ("chosen", "after", "words"),
    [
        (30_000, 0, "cut your chance from 3.0% to 0%"),
        (10_000, 80_000, "raised your chance from 1.0% to 8.0%"),
        (30_000, 30_001, "left your chance at 3.0%"),
        (0, 0, "No chance was left"),
    ],
)
def test_a_deals_luck(chosen, after, words):
    assert words in describe_luck(Step(0, DEAL, chosen, chosen, after, None))


def test_a_mistake_with_the_stock_gone_is_the_turning_point_and_is_not_excused():
    game = told(CLASSIC, *LATE_MISTAKE)
    assert (game.report.proved, game.report.turning_point) == (True, 14)
    assert game.summary.startswith("Good play was sure to win until move 15.")
    assert game.notes[14].startswith("Mistake. The habit: Clear the most. Your move leaves")
    assert "The better move wins." in game.notes[14]
    assert looking_back(game.report) == "Hindsight, seeing the stock: no win existed after move 15."


def test_the_summary_counts_a_fault_that_only_cost_cards():
    game = told(CLASSIC, *LATE_INACCURACY)
    assert [fault.by_score for fault in game.report.faults] == [False, True]
    assert "In all: 1 mistake and 1 inaccuracy." in game.summary


def test_a_fault_that_lost_the_game_is_its_turning_point_though_a_later_one_cost_more():
    moves = "deal 2-4 1-3 deal deal 4-1 deal deal deal 3-4" + " deal" * 6
    game = told(CLASSIC, 121608, moves)  # The daily of 2026-12-18.
    assert game.summary.startswith("This game turned on move 6. Work on this habit: Aces down.")
    assert game.report.costliest.index == 9


def test_a_reason_sees_an_ace_in_every_column_and_gives_the_whole_rule_about_aces():
    moves = "deal deal 4-3 deal deal deal deal 4-2 deal deal deal 3-4 deal deal deal"
    note = told(CLASSIC, 20546586, moves).notes[11]
    assert "Keep a way out. Your move leaves an ace in every column" in note
    assert "It does get the A♠ off the J♦, but here that counts for less." in note


def test_sound_play_that_loses_a_deal_which_the_coach_wins_is_a_toss_up():
    game = told(CLASSIC, 107, finish(prove(CLASSIC, numbered_deck(107))).moves)
    move = game.report.turning_point + 1
    assert game.summary.startswith(f"This game turned on a toss-up at move {move}.")
    assert f"its winning line left yours at move {move}." in game.summary
    assert "toss-up" in game.notes[move - 1]
    assert "luck" not in game.summary


def test_only_a_deal_that_the_coach_loses_too_is_bad_luck():
    game = coachs_game(3)
    assert game.summary == "Bad luck: the coach loses this deal too."
    assert "luck" not in verdict(game.report, hard=True)


def test_a_game_that_the_coach_played_is_not_well_played():
    report = coachs_game(53).report
    assert verdict(report).startswith("Well played")
    assert verdict(report, watched=True) == "Won, with the coach playing for you."


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (Hindsight("slipped", 1, 48, True), "after move 2 (a deal). You could not see the stock"),
        (Hindsight("slipped", 10, 48, True, True), "after move 11. By then, winning took a shift:"),
        (Hindsight("undecided", 0, 48, True), "a win existed before move 1, and the solver could"),
        (Hindsight("undecided", None, 40, False), "allowed is at least 40."),
        (Hindsight("undecided", None, 48, True), "the deal could be won, but"),
        (Hindsight("never", None, 41, True), "no play could have won this deal. The best score"),
        (Hindsight("winnable", None, 48, True), "can still be won"),
        (Hindsight("won", None, 48, True), "could be won, and it was"),
    ],
)
def test_hindsight_is_always_labelled(found, words):
    text = describe_hindsight(found, told(CLASSIC, *LATE_MISTAKE).report)
    assert text.startswith("Hindsight, seeing the stock: ")
    assert words in text


def test_the_meaning_of_the_chance_owns_up_to_a_picked_deal():
    report = coachs_game(3).report
    assert "picked" in chance_meaning(report, picked=True)
    assert "picked" not in chance_meaning(report, picked=False)
