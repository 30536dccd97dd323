import random
from itertools import permutations

import pytest

from aces_up.analysis.coach import CERTAIN, POINT, advise, judgement, options, search, value, weigh
from aces_up.analysis.coach.last_deal import best_ending
from aces_up.analysis.coach.network import WEIGHTS, network
from aces_up.analysis.coach.table import short_deal
from aces_up.analysis.data import played_as
from aces_up.analysis.solver import best_score
from aces_up.analysis.work import finish
from aces_up.engine.cards import cards_in, mask_of
from aces_up.engine.moves import DEAL, move_names
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, play, replay, status
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.analysis.coach.samples import (
    before_the_deal,
    every_rule_set,
    picture,
    positions,
    wanderings,
)


def worth(option):
    return option.chance, option.score


def follow_hints(position, deck):
    """Play every hint to the end of the game. No position may come twice."""
    seen, moves = {position}, []
    while hint := advise(position):
        assert status(position) == "playing"
        moves.append(hint.move)
        position = play(position, hint.move, deck)
        assert position not in seen
        seen.add(position)
    assert status(position) != "playing"
    return moves


def empty_the_caches():
    judgement._estimated.cache_clear()
    best_ending.cache_clear()


@every_rule_set
def test_reordering_the_stock_changes_no_advice(rules):
    deck = numbered_deck(7)
    moves = follow_hints(opening(rules, deck), deck)
    game = replay(rules, deck, moves)
    for played in range(0, len(moves), 5):
        dealt = len(deck) - game[played].stock_size
        stock = bytes(random.Random(played).sample(deck[dealt:], len(deck) - dealt))
        expected = options(game[played])
        empty_the_caches()
        assert options(replay(rules, deck[:dealt] + stock, moves[:played])[-1]) == expected


@every_rule_set
def test_hints_are_legal_and_end_the_game_from_anywhere(rules):
    for position, deck in wanderings(rules)[::17]:
        assert follow_hints(position, deck)


@pytest.mark.parametrize("name", ["reserve", "russian", "fortunes", "five"])
@pytest.mark.parametrize("budget", [1, 4, 9])
def test_hints_end_the_game_when_every_budget_runs_out(name, budget, monkeypatch):
    starts = wanderings(RULE_SETS[name])[::23]
    monkeypatch.setattr(search, "TURN_BUDGET", budget)
    monkeypatch.setattr(search, "LAST_TURN_BUDGET", budget)
    monkeypatch.setattr(judgement, "LAST_DEAL_BUDGET", 20 * budget)
    for position, deck in starts:
        assert follow_hints(position, deck)
        assert max(map(worth, options(position))) == value(position)


@every_rule_set
def test_options_cover_every_move_and_the_coachs_own_is_rated_highest(rules):
    for position in positions(rules):
        found = options(position)
        assert sorted(option.move for option in found) == sorted(position.legal_moves())
        assert found[0] == advise(position)
        assert found == sorted(found, key=worth, reverse=True)
        assert value(position) == worth(found[0])
        for move, plan, chance, score in found:
            assert 0 <= chance <= CERTAIN
            assert position.score * POINT <= score <= 48 * POINT
            assert plan[0] == move
            assert DEAL not in plan[:-1]
            end = before_the_deal(position, plan)
            assert plan[-1] == DEAL or status(end) != "playing"


@every_rule_set
def test_plans_that_end_alike_are_worth_the_same(rules):
    for position in positions(rules):
        if short_deal(rules, position.unseen):
            continue
        worth_of_end = {}
        for option in options(position):
            end = before_the_deal(position, option.plan)
            key = (*sorted(end.columns), end.cell)
            assert worth_of_end.setdefault(key, worth(option)) == worth(option)


@every_rule_set
def test_mirror_images_are_worth_the_same(rules):
    for position in positions(rules)[::3]:
        if not short_deal(rules, position.unseen):
            mirrored = position._replace(columns=position.columns[::-1])
            assert list(map(worth, options(mirrored))) == list(map(worth, options(position)))


def test_suits_are_interchangeable():
    def rotated(cards):
        return bytes((card + 16) % 64 for card in cards)

    for position in positions(CLASSIC):
        unseen = mask_of(rotated(cards_in(position.unseen)))
        other = position._replace(columns=tuple(map(rotated, position.columns)), unseen=unseen)
        assert value(other) == value(position)


@every_rule_set
def test_a_lone_card_is_shifted_only_to_dodge_a_short_deal(rules):
    for position in positions(rules, 20):
        if position.is_lone_shift(advise(position).move):
            assert short_deal(rules, position.unseen)


@pytest.mark.parametrize("name", ["classic", "aces-only", "fortunes"])
def test_the_value_of_the_last_deal_is_the_solvers_over_every_order(name):
    last = [p for p in positions(RULE_SETS[name], 20) if p.stock_size == 4 and not p.gaps()]
    hopeful = picture("AC | AD 9H | AS | 5D", "AH 3H 7S 2S", name)
    assert 0 < value(hopeful)[0] < CERTAIN
    for position in [hopeful, *last[:3]]:
        scores = [
            finish(best_score(advance(position, DEAL, bytes(order)), b"")).score
            for order in permutations(cards_in(position.unseen))
        ]
        chance, score = value(position)
        assert chance == scores.count(48) * CERTAIN // 24
        assert abs(score - sum(scores) * POINT / 24) < 1


@every_rule_set
def test_with_the_stock_gone_the_coach_reaches_the_best_score(rules):
    endings = [position for position in positions(rules, 20) if not position.unseen]
    assert endings
    for position in endings[::3]:
        best = finish(best_score(position, b"")).score
        assert value(position) == (CERTAIN * (best == 48), best * POINT)
        assert before_the_deal(position, advise(position).plan).score == best


def test_a_position_proved_lost_has_no_chance_and_a_long_shot_has_some():
    stock = "3C 4C 5C 6C 3D 4D 4H TS"
    assert value(picture("2C AC | 2D AD | 2H AH | 2S AS", stock))[0] == 0
    assert 0 < value(picture("2H AC | 2S AD | AS AH 9S | 3H", stock))[0] < CERTAIN // 2


def test_with_no_win_left_it_still_plays_for_score():
    position = picture("AS AH AC AD KS QS | 2H 3C | 4S 9H | -")
    assert advise(position).chance == 0
    assert advise(position).score == finish(best_score(position, b"")).score * POINT
    assert advise(position).score > position.score * POINT


def test_it_frees_an_ace_rather_than_deal_over_a_gap():
    deck = numbered_deck(1)
    start = picture("5C AH | 9D | KS | -")
    unseen = mask_of(deck) & ~mask_of(b"".join(start.columns) + bytes((0, 16, 32, 48)))
    found = options(start._replace(unseen=unseen, score=4))
    assert move_names(found[0].plan) == ["1-4", "deal"]
    assert found[-1].move == DEAL
    assert found[-1].chance < found[0].chance


def test_a_finished_game_has_a_value_but_no_advice():
    won, lost = picture("AC | AD | AH | AS"), picture("2C AC | AD | AH | AS")
    assert (advise(won), options(won), value(won)) == (None, [], (CERTAIN, 48 * POINT))
    assert (advise(lost), options(lost), value(lost)) == (None, [], (0, 47 * POINT))


def test_a_game_that_cannot_be_lost_is_certain_throughout():
    for position in positions(RULE_SETS["five"]):
        assert {worth(option) for option in options(position)} == {(CERTAIN, 48 * POINT)}


def test_dealing_over_a_discard_is_rated_lower():
    beaten = [p for p in positions(RULE_SETS["free"]) if p.beaten() and p.stock_size > 24]
    deals = [next(option for option in options(p) if option.move == DEAL) for p in beaten]
    assert sum(deal.chance for deal in deals) < 0.9 * sum(value(p)[0] for p in beaten)


def test_weighing_a_large_turn_pauses_often():
    position = max(positions(RULE_SETS["fortunes"]), key=lambda p: len(p.legal_moves()))
    assert sum(1 for _ in weigh(position)) >= len(position.legal_moves())


@every_rule_set
def test_a_rule_set_opens_no_weights_but_its_own(rules, monkeypatch):
    opened, read = [], type(WEIGHTS).read_bytes
    monkeypatch.setattr(type(WEIGHTS), "read_bytes", lambda path: opened.append(path) or read(path))
    network.cache_clear()
    empty_the_caches()
    options(opening(rules, numbered_deck(1)))
    own = WEIGHTS / f"{played_as(rules).name}.bin"
    assert opened == ([own] if own.exists() else [])


def test_the_weights_are_small():
    assert 0 < max(path.stat().st_size for path in WEIGHTS.iterdir()) < 400_000
