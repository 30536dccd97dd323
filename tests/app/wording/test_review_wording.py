import pytest

from aces_up.analysis.coach import CERTAIN, POINT, Option
from aces_up.analysis.players import autoplay
from aces_up.analysis.review import Hindsight, Step, review
from aces_up.analysis.review.grades import judge
from aces_up.analysis.work import finish
from aces_up.app.wording.review import (
    chance_meaning,
    describe_hindsight,
    describe_step,
    percent,
    summary,
)
from aces_up.engine.moves import DEAL, parse_move
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import RULE_SETS
from tests.pictures import position_of

POSITION = position_of("5D 9H 4C | QH | - | 3D 7S")
BEST = parse_move("1-3")


def step(before, chosen, after=None, *, move=DEAL, index=6, cards=0):
    best = Option(BEST, (BEST, DEAL), before, 40 * POINT)
    played = Option(move, (move,), chosen, 40 * POINT - cards)
    decision = judge(index, best, played, routine=False)
    return Step(index, move, before, chosen, chosen if after is None else after, decision)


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


def test_a_bad_deal_has_its_cost_the_better_move_and_its_luck():
    assert describe_step(POSITION, step(40_000, 10_000, 80_000)) == (
        "Mistake: this gave up 75% of your chance. Better: move the 4♣ to column 3. "
        "Uncovers the 9♥, which the Q♥ then beats. "
        "Good luck: the deal raised your chance from 1.0% to 8.0%."
    )


@pytest.mark.parametrize(
    ("made", "words"),
    [
        (step(500, 500, move=BEST), "Best. Uncovers the 9♥"),
        (step(500, 500, move=parse_move("4-3")), "Best: as good as the coach’s choice."),
        (step(500, 500, move=parse_move("2-3")), "Best: this kept every choice open."),
        (step(50_000, 0), "gave up all of your chance"),
        (step(0, 0, cards=1_500), "cost about 1.5 cards"),
        (step(0, 0, cards=1_000), "cost about 1 card."),
        (
            Step(0, DEAL, 30_000, 30_000, 0, None),
            "Bad luck: the deal cut your chance from 3.0% to 0%",
        ),
        (Step(0, DEAL, 30_000, 30_000, 30_001, None), "left your chance at 3.0%"),
        (Step(0, DEAL, 30_000, 30_000, 28_000, None), "Luck: the deal moved your chance a little"),
        (Step(0, DEAL, 0, 0, 0, None), "No chance was left"),
    ],
)
def test_each_kind_of_step(made, words):
    assert words in describe_step(POSITION, made)


@pytest.mark.parametrize(
    ("steps", "status", "start"),
    [
        ([], "playing", "No real decision so far"),
        ([Step(0, DEAL, 9, 9, 0, None)], "lost", "Bad luck: this game gave you no real decision"),
        ([step(40_000, 39_000, 0)], "lost", "Bad luck, not bad play: no choice gave up much"),
        ([step(0, 0, cards=5_000)], "lost", "Bad luck"),
        ([step(40_000, 40_000, CERTAIN)], "won", "Well played"),
        ([step(40_000, 10_000, CERTAIN)], "won", "You won, though 1 mistake made"),
        ([step(40_000, 34_000, 0)], "lost", "Mostly bad luck, with 1 inaccuracy"),
        ([step(40_000, 34_000), step(34_000, 0)], "lost", "Both luck and play: the odds were long"),
        ([step(800_000, 700_000, 0)], "lost", "Both luck and play: a win was likely"),
        ([step(CERTAIN, 0)], "lost", "Play decided this one"),
    ],
)
def test_the_summary_tells_luck_from_play(steps, status, start):
    assert summary(steps, status).startswith(start)


def test_the_summary_names_the_costliest_move_from_one():
    steps = [step(2_000, 0, 90_000, index=1), step(90_000, 60_000, index=4)]
    assert summary(steps, "lost").endswith("move 5, cut your chance from 9.0% to 6.0%.")


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (Hindsight("slipped", 1, 48, True), "no win existed after move 2 (a deal)."),
        (Hindsight("slipped", 0, 48, True, True), "after move 1; by then, winning took a shift"),
        (
            Hindsight("undecided", 0, 48, True),
            "a win existed before move 1, and the solver could not",
        ),
        (Hindsight("undecided", None, 40, False), "allowed is at least 40."),
        (Hindsight("undecided", None, 48, True), "the deal could be won, but"),
        (Hindsight("never", None, 41, True), "no play could have won this deal. The best score"),
        (Hindsight("winnable", None, 48, True), "can still be won"),
        (Hindsight("won", None, 48, True), "you won it"),
    ],
)
def test_hindsight_is_always_labelled(found, words):
    text = describe_hindsight(found, [BEST, DEAL])
    assert text.startswith("Hindsight, seeing the stock: ")
    assert words in text


def test_the_meaning_of_the_chance_owns_up_to_a_picked_deal():
    assert "picked" in chance_meaning(True)
    assert "picked" not in chance_meaning(False)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_step_of_a_real_game_has_words(rules):
    deck, steps = numbered_deck(12), []
    moves = finish(autoplay(rules, deck, "casual")).moves
    finish(review(rules, deck, moves, steps))
    for position, made in zip(replay(rules, deck, moves), steps, strict=False):
        text = describe_step(position, made)
        assert text[0].isupper()
        assert text.endswith(".")
        assert ("Better:" in text) == bool(made.decision and made.decision.grade != "best")
