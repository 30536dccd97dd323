import random
from functools import cache

import pytest

from aces_up.analysis.coach import options
from aces_up.analysis.proof import NO_MISTAKE, SOUND, Proof, Prover, prove
from aces_up.analysis.review import review
from aces_up.analysis.work import finish
from aces_up.engine.cards import parse_cards
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, replay, status
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.naive import small_deck

PROVED, NOT_PROVED = (53, 106, 250, 284, 401, 462), (2, 68, 107, 216)


remembered_options = cache(options)


@pytest.fixture(autouse=True)
def weigh_each_position_once(monkeypatch):
    """The naive walk reviews the same opening moves thousands of times."""

    def weigh(position):
        yield
        return remembered_options(position)

    monkeypatch.setattr("aces_up.analysis.review.steps.weigh", weigh)


def grades(rules, deck, moves):
    """The grade of each move, from a whole review. A move that is no decision is best."""
    steps = []
    finish(review(rules, deck, moves, steps))
    return [step.decision.grade if step.decision else "best" for step in steps]


def allowed_moves(rules, deck, line, allowed):
    position = replay(rules, deck, line)[-1]
    return [
        move
        for move in position.legal_moves()
        if status(position) == "playing" and not position.is_lone_shift(move)
        if grades(rules, deck, (*line, move))[-1] in allowed
    ]


def naive_proof(rules, deck, allowed):
    """Review the whole game again for every move of every line."""
    start = opening(rules, deck)
    seen, todo = {start}, [(start, ())]
    while todo:
        position, line = todo.pop()
        moves = allowed_moves(rules, deck, line, allowed)
        if not moves and not position.is_won():
            return False
        for move in moves:
            if (after := advance(position, move, deck)) not in seen:
                seen.add(after)
                todo.append((after, (*line, move)))
    return True


def check(rules, deck, allowed):
    proof = finish(prove(rules, deck, "easy" if allowed == NO_MISTAKE else None))
    assert proof.proved == naive_proof(rules, deck, allowed)
    if not proof.proved:
        positions = replay(rules, deck, proof.moves)
        assert not allowed_moves(rules, deck, proof.moves, allowed)
        # Before a short last deal, a shift may be the only move that is no fault.
        assert status(positions[-1]) == "lost" or rules.deal_fills_gaps_only
        assert set(grades(rules, deck, proof.moves)) <= allowed
        assert not any(at.is_lone_shift(m) for at, m in zip(positions, proof.moves, strict=False))
    return proof.proved


@pytest.mark.parametrize("number", [*PROVED, *NOT_PROVED])
def test_it_agrees_with_a_naive_walk_on_whole_deals(number):
    assert check(CLASSIC, numbered_deck(number), SOUND) == (number in PROVED)


@pytest.mark.parametrize("name", sorted(set(RULE_SETS) - {"reserve"}))
@pytest.mark.parametrize("games", [12, pytest.param(60, marks=pytest.mark.full)])
def test_it_agrees_with_a_naive_walk_on_short_decks(name, games):
    rules = RULE_SETS[name]
    size = 12 if rules.auto_discard and rules.columns == 4 else 8
    decks = [small_deck(seed, size) for seed in range(games) if seed % 8]
    found = {check(rules, deck, random.Random(deck).choice((SOUND, NO_MISTAKE))) for deck in decks}
    assert found == ({True} if rules.name == "five" else {True, False})


def test_lines_may_go_round_through_the_reserve():
    assert check(RULE_SETS["reserve"], small_deck(1, 5), SOUND)
    assert not check(RULE_SETS["reserve"], parse_cards("2C 2D 2H 2S AC AD AH AS"), SOUND)


def test_a_deal_can_survive_sound_play_and_not_an_inaccuracy():
    assert {check(CLASSIC, numbered_deck(n), NO_MISTAKE) for n in PROVED} == {True, False}


def test_free_shares_the_coach_but_not_the_proof():
    deck = numbered_deck(53)
    assert finish(prove(RULE_SETS["manual"], deck)).proved
    assert finish(prove(RULE_SETS["free"], deck)).proved is False


def test_hard_asks_only_for_a_finale_that_can_be_won():
    fair, unfair = numbered_deck(445), numbered_deck(3)
    assert finish(prove(CLASSIC, fair)).proved is False
    assert finish(prove(CLASSIC, fair, "hard")).proved
    proof = finish(prove(CLASSIC, unfair, "hard"))
    assert (proof.proved, replay(CLASSIC, unfair, proof.moves)[-1].stock_size) == (False, 16)


def test_a_spent_budget_proves_nothing():
    assert finish(prove(CLASSIC, numbered_deck(53), budget=20)) == Proof(None)


def test_a_failed_walk_leaves_nothing_proved_behind():
    deck = numbered_deck(107)
    prover = Prover(deck)
    lost = finish(prover.prove(opening(CLASSIC, deck)))
    assert not any(finish(prover.prove(at)).proved for at in replay(CLASSIC, deck, lost.moves))


@pytest.mark.parametrize("number", PROVED[:3])
def test_pitfalls_are_counted_by_the_reviews_grades(number):
    deck, line, pitfalls = numbered_deck(number), [], 0
    start = position = opening(CLASSIC, deck)
    while choices := options(position):
        fills = [option.move for option in choices if option.move.target >= 0]
        pitfalls += any(grades(CLASSIC, deck, [*line, move])[-1] not in SOUND for move in fills)
        line.append(choices[0].move)
        position = advance(position, line[-1], deck)
    assert finish(Prover(deck).count_pitfalls(start)) == pitfalls > 0
