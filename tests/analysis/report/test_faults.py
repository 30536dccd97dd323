from typing import get_args

from aces_up.analysis.report import FaultKind, kind_of_fault
from aces_up.analysis.review import review
from aces_up.analysis.work import finish
from aces_up.app.wording.review_faults import FAULTS
from aces_up.engine.cards import is_ace
from aces_up.engine.moves import DEAL, DISCARD, parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.app.wording.games import erratic_game


def faults(rules, number, moves):
    deck, steps = numbered_deck(number), []
    finish(review(rules, deck, moves, steps))
    positions = replay(rules, deck, moves)
    return [(positions[step.index], step.decision) for step in steps if step.is_fault]


def test_every_kind_of_fault_occurs_and_is_true_of_its_move():
    found = faults(CLASSIC, 462, parse_moves("deal " * 10 + "2-4 deal deal 1-2 4-1"))
    for rules, count in ((CLASSIC, 60), (RULE_SETS["free"], 4)):
        for number in range(1, count):
            found += faults(rules, number, erratic_game(rules, number, 0))
    seen = set()
    for position, fault in found:
        kind, played, better = kind_of_fault(position, fault), fault.move, fault.best.move
        seen.add(kind)
        assert (kind == "finish") == (not position.unseen)
        if kind == "dealt":
            assert played == DEAL != better
        if kind == "filled":
            assert (better, played.target >= 0) == (DEAL, True)
        if kind == "card":
            assert min(played.target, better.target) >= 0
        if kind == "ace":
            *beneath, top = position.columns[better.source]
            assert beneath
            assert is_ace(top)
            assert played.source != better.source
        if kind == "discard":
            assert DISCARD in (played.target, better.target)
    assert seen == set(get_args(FaultKind)) == set(FAULTS)
