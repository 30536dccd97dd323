"""Under any mix of the fields of `Rules`, an answer is right, or is refused with a message.

The solver's answers are checked in `solver/test_against_naive.py`.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import pytest

from aces_up import AcesUpError, Game
from aces_up.analysis import habits
from aces_up.analysis.coach import weigh
from aces_up.analysis.finale import Finale
from aces_up.analysis.hints import hint
from aces_up.analysis.players import STRATEGIES, autoplay
from aces_up.analysis.proof import prove
from aces_up.analysis.report import report_on
from aces_up.analysis.solver import best_score, solve
from aces_up.analysis.work import finish
from aces_up.engine.cards import parse_cards
from aces_up.engine.play import opening, replay, status, stock_of
from aces_up.engine.rules import RULE_SETS, Rules
from tests.analysis.coach.samples import picture
from tests.naive import MIXES, can_win, small_deck, wander

LOST_AT_A_GLANCE = parse_cards("AC AD AH AS 3C 4C 5C 6C 2C 2D 2H 2S")
"""Its last deal shows four suits, so under classic rules the solver needs no search."""


def is_learnt(rules):
    """Whether only the manner of discarding sets it apart from a rule set that ships."""
    if rules.has_cell and not rules.auto_discard:
        return False
    plain = replace(rules, auto_discard=True, deal_while_beaten=False)
    return any(replace(plain, name=name) == known for name, known in RULE_SETS.items())


def blind_questions(rules, deck):
    """All that the coach, the habits, the proof and the review are asked."""
    start = opening(rules, deck)
    return [
        *(partial(autoplay, rules, deck, player) for player in STRATEGIES),
        partial(weigh, start),
        partial(hint, start, None, by_habits=False),
        partial(habits.study, start),
        partial(prove, rules, deck),
        partial(report_on, rules, deck, []),
    ]


def test_a_mix_that_the_coach_has_not_learnt_is_refused_at_once():
    strange = [rules for rules in MIXES if not is_learnt(rules)]
    assert len(strange) == 122
    for rules in strange:
        for question in blind_questions(rules, small_deck(1, 20)):
            with pytest.raises(AcesUpError, match=r"the coach .* play 'mix'"):
                finish(question())


def test_a_mix_that_it_has_learnt_gets_right_answers():
    for rules in filter(is_learnt, MIXES):
        for seed in (1, 2):
            deck = small_deck(seed, rules.columns + 2)
            winnable = can_win(opening(rules, deck), deck)
            for player in STRATEGIES:
                won, score, moves = finish(autoplay(rules, deck, player))
                end = replay(rules, deck, moves)[-1]
                assert (status(end), end.score) == ("won" if won else "lost", score), rules
            assert winnable or not finish(prove(rules, deck, budget=50)).proved, rules
            moves, _ = wander(rules, deck, seed, most=4)
            report = finish(report_on(rules, deck, moves, agreed=winnable))
            for position in report.positions:
                if status(position) == "playing":
                    advice = finish(hint(position, None, by_habits=False))
                    asked = [advice.move, *finish(habits.preferred_moves(position))]
                    assert set(asked) <= set(position.legal_moves()), rules


def test_the_solver_refuses_a_cell_with_discards_by_hand():
    """This table is won only by putting a beaten card to use before it is discarded."""
    table = picture("AC 7C TH | 4D AD | 7S AS | 7H AH", "", "reserve")
    start = table._replace(rules=Rules("mix", auto_discard=False, has_cell=True))
    assert can_win(start, b"")
    for question in (solve, best_score):
        with pytest.raises(AcesUpError, match="a cell needs auto_discard"):
            finish(question(start, b""))


def test_a_finale_is_counted_only_under_rules_like_classic():
    deck, counted = small_deck(1, 8), []
    for rules in MIXES:
        start = opening(rules, deck)
        with suppress(AcesUpError):
            turns = finish(Finale(stock_of(start, deck)).critical_turns(start))
            assert (turns is not None) == can_win(start, deck)
            counted.append(rules)
    assert counted == [rules for rules in MIXES if rules.is_like_classic]


@pytest.mark.parametrize("columns", [4, 5])
def test_a_new_field_is_refused_by_all_who_have_their_own_moves(columns):
    @dataclass(frozen=True)
    class Wider(Rules):
        kings_high: bool = False

    rules, deck = Wider("kings", columns, kings_high=True), LOST_AT_A_GLANCE
    start = opening(rules, deck)
    for question in [*blind_questions(rules, deck), partial(solve, start, stock_of(start, deck))]:
        with pytest.raises(AcesUpError, match=r"cannot play 'kings'.* kings_high"):
            finish(question())


def test_a_rule_set_that_is_added_but_not_trained_is_solved_and_gets_no_hint(monkeypatch):
    more = {**RULE_SETS, "new": Rules("new", deal_fills_gaps_only=True, moves_runs=True)}
    for module in ("aces_up.engine.rules", "aces_up.analysis.data"):
        monkeypatch.setattr(f"{module}.RULE_SETS", more)
    game = Game(2, "new")
    with pytest.raises(AcesUpError, match=r"no weights ship for 'new'.* docs/coach"):
        game.hint()
    for move in game.solve().moves:
        game.play(move)
    assert game.status == "won"
