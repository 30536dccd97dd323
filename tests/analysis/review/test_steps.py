import random
from functools import cache
from itertools import islice

import pytest

from aces_up.analysis.coach import CERTAIN, POINT, Option, options, value
from aces_up.analysis.players import autoplay
from aces_up.analysis.review import Step, accuracy, review
from aces_up.analysis.review.choices import is_decision, outcome
from aces_up.analysis.review.grades import NO_CHANCE, judge
from aces_up.analysis.work import finish
from aces_up.engine.cards import parse_cards
from aces_up.engine.errors import IllegalMoveError
from aces_up.engine.moves import DEAL, DISCARD, Move, parse_move, parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, replay, status
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.pictures import position_of

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)

# After one deal the A♠ lies on the 9♥, beside a gap. Moving it wins wherever the A♥ lands
# but on the 9♥; dealing wins only if the A♥ lands on the A♣ or the A♦.
ONE_CHANCE = parse_cards("9H AC AD 2C  AS 3S 4S 5S  AH 5H 6H 7H")


def steps_of(rules, deck, moves):
    steps = []
    finish(review(rules, deck, parse_moves(moves) if isinstance(moves, str) else moves, steps))
    return steps


def decisions_of(*game):
    return [step.decision for step in steps_of(*game) if step.decision]


@cache
def random_game(rules, number):
    deck, draw, moves = numbered_deck(number), random.Random(number), []
    position = opening(rules, deck)
    while status(position) == "playing" and len(moves) < 70:
        moves.append(draw.choice(position.legal_moves()))
        position = advance(position, moves[-1], deck)
    return deck, moves, steps_of(rules, deck, moves)


@every_rule_set
def test_steps_chain_and_split_into_skill_and_luck(rules):
    for number in (1, 2, 3):
        deck, moves, steps = random_game(rules, number)
        positions = replay(rules, deck, moves)
        assert [(step.index, step.move) for step in steps] == list(enumerate(moves))
        assert [step.after for step in steps[:-1]] == [step.before for step in steps[1:]]
        assert steps[0].before == value(positions[0])[0]
        for step in steps:
            assert 0 <= step.chosen <= step.before <= CERTAIN
            assert step.move == DEAL or step.luck == 0
            if step.decision:
                assert step.decision.best == options(positions[step.index])[0]
                assert (step.decision.index, step.decision.move) == (step.index, step.move)
        if status(positions[-1]) != "playing":
            assert steps[-1].after == CERTAIN * positions[-1].is_won()


@every_rule_set
def test_the_coach_finds_no_fault_in_its_own_games(rules):
    for number in (4, 5, 6):
        deck = numbered_deck(number)
        steps = steps_of(rules, deck, finish(autoplay(rules, deck)).moves)
        assert {step.decision.grade for step in steps if step.decision} <= {"best"}
        assert {step.skill for step in steps} == {0}
        assert accuracy(steps) in (100, None)


@every_rule_set
def test_the_order_of_the_undealt_stock_changes_nothing(rules):
    deck, moves, steps = random_game(rules, 1)
    played = len(moves) // 2
    stock_size = replay(rules, deck, moves[:played])[-1].stock_size
    assert stock_size > 1
    reordered = deck[:-stock_size] + deck[-stock_size:][::-1]
    assert steps_of(rules, reordered, moves[:played]) == steps[:played]


def mirror_moves(rules):
    """Games up to a position where two moves lead to the same table or its mirror image."""
    for number in range(1, 200):
        deck, moves = numbered_deck(number), []
        position = opening(rules, deck)
        while position.stock_size > rules.columns:
            legal = position.legal_moves()
            twins = [m for m in legal if m.target >= 0 and position.uncovers(m) is not None][:2]
            if len(twins) == 2 and outcome(position, twins[0]) == outcome(position, twins[1]):
                yield deck, moves, twins
                break
            moves.append(legal[0] if legal[0].target == DISCARD else DEAL)
            position = advance(position, moves[-1], deck)


@every_rule_set
def test_equivalent_choices_grade_alike(rules):
    games = list(islice(mirror_moves(rules), 3))
    assert games
    for deck, moves, twins in games:
        one, other = (steps_of(rules, deck, [*moves, move])[-1] for move in twins)
        assert (one.chosen, one.decision.grade) == (other.chosen, other.decision.grade)


def test_dealing_over_a_gap_can_be_a_mistake():
    first, second = steps_of(CLASSIC, ONE_CHANCE, "deal deal")
    assert first.decision is None
    assert (second.before, second.chosen, second.after) == (750_000, 500_000, 0)
    decision = second.decision
    assert (decision.grade, decision.loss, decision.best.move) == ("mistake", 333, Move(0, 3))


def test_manual_discards_leave_the_review_as_under_classic():
    manual = RULE_SETS["manual"]
    for number in (7, 8, 9):
        deck, draw = numbered_deck(number), random.Random(number)
        classic = finish(autoplay(CLASSIC, deck, "casual")).moves
        position, moves = opening(manual, deck), []
        for move in (*classic, None):
            while beaten := position.beaten():
                moves.append(Move(draw.choice(beaten), DISCARD))
                position = advance(position, moves[-1])
            if move:
                moves.append(move)
                position = advance(position, move, deck)
        assert [(d.move, d.grade, d.loss) for d in decisions_of(manual, deck, moves)] == [
            (d.move, d.grade, d.loss) for d in decisions_of(CLASSIC, deck, classic)
        ]


def test_a_detour_costs_nothing_and_an_error_is_blamed_once():
    direct = steps_of(CLASSIC, ONE_CHANCE, "deal deal")
    roundabout = steps_of(CLASSIC, ONE_CHANCE, "deal 2-4 4-2 deal")
    assert [step.decision.grade for step in roundabout[1:]] == ["best", "best", "mistake"]
    assert sum(step.skill for step in roundabout) == sum(step.skill for step in direct)
    assert accuracy(roundabout) == accuracy(direct)


@pytest.mark.parametrize(
    ("picture", "rules", "move", "real"),
    [
        ("9H 4C | QS | - | 7D", "classic", "deal", True),
        ("9H 4C | QS | - | 7D", "classic", "1-3", True),
        ("4C | QS | - | 7D", "classic", "deal", False),
        ("4C | QS | - | 7D", "classic", "1-3", False),
        ("9H 4C | QS | 2H | 7D", "classic", "deal", False),
        ("9H 4C | QS | - | 7D", "aces-only", "deal", False),
        ("4C | QS | 2H | 7D", "reserve", "deal", True),
        ("4C | QC | 2C | 7D", "manual", "x3", False),
        ("9H 4C | QC | - | 5S 7D", "manual", "x1", False),
        ("9H 4C | QC | - | 5S 7D", "manual", "4-3", True),
        ("4C | QC | 2H | 7D", "free", "deal", True),
    ],
)
def test_only_different_choices_make_a_decision(picture, rules, move, real):
    assert is_decision(position_of(picture, rules), parse_move(move)) == real


def test_mirror_image_gaps_are_one_choice():
    position = position_of("AH AC | - | - | 2S AS AD", stock="")
    assert is_decision(position, parse_move("1-2"))
    position = position_of("AH | - | - | 2S AC AS AD", stock="")
    assert not is_decision(position, parse_move("4-2"))


def graded(best, chosen):
    best, chosen = (Option(DEAL, (DEAL,), *worth) for worth in (best, chosen))
    return judge(0, best, chosen, routine=False)


@pytest.mark.parametrize("scale", [1, 1000])
@pytest.mark.parametrize(
    ("kept", "grade"),
    [
        (1000, "best"),
        (991, "best"),
        (990, "fine"),
        (901, "fine"),
        (900, "inaccuracy"),
        (751, "inaccuracy"),
        (750, "mistake"),
        (0, "mistake"),
    ],
)
def test_grades_go_by_the_share_given_up_whatever_the_chance(scale, kept, grade):
    decision = graded((1000 * scale, 40 * POINT), (kept * scale, 30 * POINT))
    assert (decision.grade, decision.loss, decision.by_score) == (grade, 1000 - kept, False)


@pytest.mark.parametrize("chance", [0, NO_CHANCE - 1])
@pytest.mark.parametrize(
    ("lost", "grade"),
    [(-500, "best"), (99, "best"), (100, "fine"), (1000, "inaccuracy"), (30_000, "inaccuracy")],
)
def test_without_a_chance_the_score_is_graded_and_never_as_a_mistake(chance, lost, grade):
    decision = graded((chance, 40 * POINT), (0, 40 * POINT - lost))
    assert (decision.grade, decision.by_score) == (grade, True)


def test_accuracy_is_the_mean_share_kept():
    def steps(*decisions):
        return [Step(0, DEAL, 0, 0, 0, decision) for decision in decisions]

    perfect, halved = graded((1000, 0), (1000, 0)), graded((1000, 0), (500, 0))
    assert accuracy(steps()) is accuracy(steps(None)) is None
    assert accuracy(steps(perfect, None, halved)) == 75
    assert accuracy(steps(perfect._replace(routine=True), halved)) == 50
    assert accuracy(steps(graded((0, 30 * POINT), (0, 29 * POINT)))) == 90
    assert accuracy(steps(graded((0, 30 * POINT), (0, 10 * POINT)))) == 75


def test_steps_arrive_while_the_work_goes_on():
    deck, moves, _ = random_game(CLASSIC, 1)
    steps = []
    sizes = {len(steps) for _ in review(CLASSIC, deck, moves, steps)}
    assert sizes >= set(range(len(moves)))


def test_moves_after_a_loss_are_no_decisions():
    steps = steps_of(CLASSIC, parse_cards("KC 2C QD 5H"), "1-2 2-1")
    assert [(step.after, step.decision) for step in steps] == [(0, None)] * 2


def test_an_illegal_move_is_refused_before_any_step():
    steps = []
    with pytest.raises(IllegalMoveError, match="move 2"):
        finish(review(CLASSIC, ONE_CHANCE, parse_moves("deal x1"), steps))
    assert not steps
