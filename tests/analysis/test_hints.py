"""Following hints wins wherever that is promised, and a hint uses just what the player can see."""

import re

import pytest

from aces_up.analysis import habits, hints, winning_line
from aces_up.analysis.coach import advise
from aces_up.analysis.coach.reasons import Reason
from aces_up.analysis.data import starters
from aces_up.analysis.proof import Prover
from aces_up.analysis.review.grades import SOUND
from aces_up.analysis.work import finish
from aces_up.app.state.hints import hint_for
from aces_up.app.wording import coach
from aces_up.engine.moves import DEAL
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player.game import Deal, Game
from aces_up.player.playthrough import Playthrough
from tests.decks import NEEDS_SHIFT, UNWINNABLE


def playthrough(number, level=None, rules=CLASSIC, *, shown=False):
    game = Game(rules, Deal.numbered(number, level))
    return Playthrough("g1", "own", game, shown_at=0 if shown else None)


def follow(played):
    """Each position with its hint, to the end of the game."""
    steps = []
    while found := finish(hint_for(played)):
        assert played.game.position not in [position for position, _ in steps]
        steps.append((played.game.position, found))
        played.game.play(found.move)
    assert played.game.status != "playing"
    return steps


@pytest.mark.parametrize(("rules", "level"), [("classic", "tricky"), ("manual", None)])
def test_on_a_shipped_deal_a_hint_is_a_sound_move_that_the_count_prefers(rules, level):
    rules, differs = RULE_SETS[rules], 0
    for number in starters(rules, "tricky")[:12]:
        played = playthrough(number, level, rules)
        for position, found in follow(played):
            preferred, own = finish(habits.preferred_moves(position)), advise(position).move
            assert found.move in preferred
            assert found.move == own or own not in preferred
            assert finish(Prover(b"").grade(position, found.move)) in SOUND
            differs += found.move != own
        assert played.game.status == "won"
    assert differs


def test_on_other_deals_a_hint_is_the_coachs():
    for number in range(1, 9):
        for position, found in follow(playthrough(number)):
            assert found.move == advise(position).move


def test_a_hint_names_the_habit_and_the_card():
    said = [coach.hint(*step) for step in follow(playthrough(20001339))]
    assert any("Stubborn cards first: nothing in the stock can beat the Q♣" in s for s in said)


def test_a_forced_move_takes_no_study(monkeypatch):
    monkeypatch.setattr(hints, "weigh", None)
    assert finish(hint_for(playthrough(106, "standard"))).move == DEAL


@pytest.mark.parametrize(
    "rules",
    [rules for rules in RULE_SETS.values() if starters(rules, "hard")],
    ids=lambda rules: rules.name,
)
@pytest.mark.parametrize("count", [4, pytest.param(None, marks=pytest.mark.full)])
def test_hints_win_hard_deals_and_tell_truly_what_the_deal_will_do(rules, count):
    for number in starters(rules, "hard")[:count]:
        played = playthrough(number, "hard", rules)
        steps, game = follow(played), played.game
        assert game.status == "won", number
        for index, (_, found) in enumerate(steps):
            assert found.face_up == (index >= played.face_up_from)
            kind, cards, gone = found.reason if isinstance(found.reason, Reason) else ("", (), 0)
            if kind in ("lands in gap", "lands on", "deal clears"):
                before, after = game.positions[game.moves.index(DEAL, index) :][:2]
                stock = game.deal.deck[-before.stock_size :]
                if kind == "deal clears":
                    assert gone == after.score - before.score or not rules.auto_discard
                else:
                    column = before.columns[before.deal_targets()[stock.index(cards[0])]]
                    assert column[-1:] == bytes(cards[1:])


def test_hints_win_a_shown_stock_that_needs_a_shift():
    played = playthrough(NEEDS_SHIFT, shown=True)
    assert any(position.is_lone_shift(found.move) for position, found in follow(played))
    assert played.game.status == "won"


def test_a_hint_owns_up_where_the_open_cards_cannot_be_won():
    for position, found in follow(playthrough(UNWINNABLE, shown=True)):
        assert coach.hint(position, found).startswith("No win is left")


def test_a_hint_owns_up_where_the_solver_cannot_tell(monkeypatch):
    monkeypatch.setattr(winning_line, "HARD_BUDGET", 1)
    played = playthrough(NEEDS_SHIFT, rules=RULE_SETS["fortunes"], shown=True)
    text = coach.hint(played.game.position, finish(hint_for(played)))
    assert re.match("No win was found, but one may exist. The coach’s choice", text)
