"""What a level promises: known deals, and the shipped ones played through the engine."""

from functools import cache

import pytest

from aces_up.analysis import promises
from aces_up.analysis.coach import advise
from aces_up.analysis.data import is_quick_to_prove, starters
from aces_up.analysis.finale import Finale
from aces_up.analysis.habits import CERTAIN_SHARE, HABITS, preferred_moves, share_won
from aces_up.analysis.levels import offered
from aces_up.analysis.players import autoplay
from aces_up.analysis.proof import Prover, prove
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.levels import EASY, FINALE, HARD, LEVELS, STANDARD, TRICKY
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, play, replay, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS

MANUAL = RULE_SETS["manual"]
OTHER_POOLS = [
    (name, level)
    for name, rules in RULE_SETS.items()
    if not rules.is_like_classic
    for level in offered(rules)[:-1]
]


def some_or_all(size):
    return pytest.mark.parametrize("size", [size, pytest.param(None, marks=pytest.mark.full)])


def shipped(rules, level, size):
    """About that many of a level's shipped decks, evenly spread, or else all."""
    numbers = starters(rules, level)
    return [numbered_deck(n) for n in numbers[:: len(numbers) // size if size else 1]]


def has_level(number, level, rules=CLASSIC):
    return finish(promises.has_level(rules, numbered_deck(number), level))


def ends_of_every_tie(rules, deck, stock_size=-1):
    """Where the preferred moves can end: with the game, or once the stock is this small."""

    @cache
    def ends(position):
        if position.is_won() or position.stock_size <= stock_size:
            return {position}
        moves = finish(preferred_moves(position))
        return set().union(*(ends(play(position, move, deck)) for move in moves)) or {position}

    return ends(opening(rules, deck))


@pytest.mark.parametrize(
    ("number", "levels"),
    [
        *((number, {STANDARD}) for number in (106, 284)),
        *((number, {STANDARD, TRICKY}) for number in (20003001, 20004658)),
        *((number, {HARD}) for number in (445, 655, 731, 927, 949)),
        (107, set()),  # Sound play can lose.
        (462, set()),  # There is too little to decide.
        (53, set()),  # The habits disagree.
        (557, set()),  # A line wins its finale with one critical turn.
    ],
)
def test_known_deals_have_these_levels_alone(number, levels):
    assert {level for level in LEVELS[:-1] if has_level(number, level)} == levels


@pytest.mark.parametrize("rules", [CLASSIC, MANUAL], ids=["classic", "manual"])
def test_the_habits_agree_on_some_proved_deals_only(rules):
    for number, agree in {106: True, 284: True, 20000979: True, 53: False, 20000883: False}.items():
        deck = numbered_deck(number)
        prover, start = Prover(deck), opening(rules, deck)
        assert finish(prover.prove(start)).proved
        assert finish(prover.habits_agree(start)) == finish(prover.keeps_promise(start)) == agree


def test_rules_that_are_not_proved_ask_only_that_the_coach_wins():
    assert has_level(107, STANDARD, RULE_SETS["free"])


@pytest.mark.parametrize("level", [EASY, STANDARD, TRICKY])
@some_or_all(10)
def test_the_habits_win_shipped_deals_along_every_tie(level, size):
    for deck in shipped(CLASSIC, level, size):
        for rules in (CLASSIC, MANUAL):
            assert replay(rules, deck, finish(autoplay(rules, deck, "habits")).moves)[-1].is_won()
            assert all(end.is_won() for end in ends_of_every_tie(rules, deck))
        if level == TRICKY:
            assert finish(share_won(opening(CLASSIC, deck), deck, HABITS[:1])) <= CERTAIN_SHARE / 4


@some_or_all(5)
def test_the_habits_lead_a_shipped_hard_deal_to_a_finale_that_only_planning_wins(size):
    for deck in shipped(CLASSIC, HARD, size):
        assert not any(end.is_won() for end in ends_of_every_tie(CLASSIC, deck))
        for start in ends_of_every_tie(CLASSIC, deck, FINALE):
            position, stock = start, stock_of(start, deck)
            for move in finish(solve(start, stock)).moves:
                position = play(position, move, deck)
            assert (len(stock), position.is_won()) == (FINALE, True)
            assert finish(Finale(stock).critical_turns(start)) >= 2


@pytest.mark.parametrize("level", LEVELS[:-1])
@some_or_all(2)
def test_shipped_classic_deals_pass_their_levels_test_with_discards_by_hand(level, size):
    for deck in shipped(CLASSIC, level, size):
        assert finish(promises.has_level(MANUAL, deck, level))
        assert finish(prove(CLASSIC, deck, level)).proved


@pytest.mark.parametrize(("name", "level"), OTHER_POOLS)
@some_or_all(3)
def test_shipped_deals_of_other_rules_keep_their_promise(name, level, size):
    rules = RULE_SETS[name]
    for deck in shipped(rules, level, size):
        position = start = opening(rules, deck)
        while hint := advise(position):
            position = play(position, hint.move, deck)
        assert position.is_won() == (level != HARD)
        if level == HARD:
            line = finish(solve(start, stock_of(start, deck), shifts=False)).moves
            assert replay(rules, deck, line)[-1].is_won()
        else:
            assert finish(autoplay(rules, deck, "casual")).won == (level == EASY)
            assert not is_quick_to_prove(rules) or finish(prove(rules, deck, level)).proved
        assert finish(promises.has_level(rules, deck, level))


def test_an_undecided_deal_is_not_hard(monkeypatch):
    rules = RULE_SETS["russian"]
    monkeypatch.setattr(promises, "HARD_BUDGET", 1)
    assert not has_level(starters(rules, HARD)[0], HARD, rules)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="'expert' is not a level"):
        has_level(1, "expert")
