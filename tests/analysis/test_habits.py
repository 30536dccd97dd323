"""The count is held to a naive one, which knows only the engine's own moves."""

from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest

from aces_up.analysis.habits import (
    CERTAIN_SHARE,
    HABITS,
    Count,
    count,
    deciding_habit,
    line_after,
    preferred_moves,
    share_won,
)
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.cards import beats, cards_in, is_ace
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, replay, status
from aces_up.engine.rules import CLASSIC
from tests.analysis.coach.samples import before_the_deal, every_rule_set, positions

DEALS = (53, 106, 284, 445, 20000883, 20001339, 20003001)
"""Games that stay close to the end, so that the last deal's orders matter."""
LEARNERS = [HABITS[:known] for known in range(1, len(HABITS) + 1)]


def plain_moves(position):
    return [move for move in position.legal_moves() if not position.is_lone_shift(move)]


def tables(position):
    """Wherever moves can lead before the next deal."""
    onward = [advance(position, move) for move in plain_moves(position) if move != DEAL]
    return {position}.union(*map(tables, onward))


@cache
def naive_count(position):
    stock, columns = cards_in(position.unseen), position.columns
    cards = [card for column in columns for card in column]
    if not stock:
        return Count(len(cards))
    unbeatable = {card for card in cards if not any(beats(other, card) for other in stock)}
    ends = (tables(advance(position, DEAL, bytes(order))) for order in permutations(stock[:4]))
    return Count(
        cards=len(cards),
        ace=2 * sum(is_ace(card) for column in columns for card in column[1:]),
        stubborn=2 * sum(not is_ace(card) for card in unbeatable),
        way=4 * all(unbeatable.intersection(column) for column in columns),
        last=sum(any(p.is_won() for p in end) for end in ends) if len(stock) == 4 else None,
    )


def naive_preferred(position, known):
    def value(table):
        terms = {habit: getattr(naive_count(table), habit) or 0 for habit in known}
        return terms.pop("last", 0), -sum(terms.values())

    values = {
        move: max(map(value, [position] if move == DEAL else tables(advance(position, move))))
        for move in plain_moves(position)
    }
    wins_at_once = [move for move in values if move != DEAL and advance(position, move).is_won()]
    return wins_at_once or [move for move in values if values[move] == max(values.values())]


@cache
def samples(games):
    """Positions of the coach's close games, and of careless ones."""
    found = positions(CLASSIC, games)
    for deck in map(numbered_deck, DEALS):
        found += replay(CLASSIC, deck, finish(autoplay(CLASSIC, deck)).moves)
    return [position for position in found if status(position) == "playing"]


few_or_many = pytest.mark.parametrize("games", [6, pytest.param(300, marks=pytest.mark.full)])


@few_or_many
def test_the_count_is_the_naive_one(games):
    counts = [naive_count(position) for position in samples(games)]
    assert list(map(count, samples(games))) == counts
    assert all(any(getattr(each, habit) for each in counts) for habit in HABITS)


@few_or_many
@pytest.mark.parametrize("known", LEARNERS, ids=HABITS)
def test_the_preferred_moves_are_the_naive_ones(games, known):
    for position in samples(games):
        assert finish(preferred_moves(position, known)) == naive_preferred(position, known)


def test_a_line_leads_to_the_best_count_that_its_move_can_reach():
    for position in samples(6):
        for move in set(plain_moves(position)) - {DEAL}:
            line = finish(line_after(position, move))
            best = max(naive_count(table).value for table in tables(advance(position, move)))
            assert naive_count(before_the_deal(position, line)).value == best
            assert (line[0], line[-1] == DEAL) == (move, bool(position.unseen))


@pytest.mark.parametrize("known", [HABITS[:1], HABITS], ids=["cards", "all"])
def test_the_share_won_breaks_ties_evenly(known):
    @cache
    def naive_share(position, deck):
        if position.is_won():
            return Fraction(1)
        moves = naive_preferred(position, known)
        return sum(
            naive_share(advance(position, move, deck), deck) / len(moves) for move in moves
        ) or Fraction(0)

    shares = set()
    for deck in map(numbered_deck, DEALS):
        start = opening(CLASSIC, deck)
        shares.add(share := naive_share(start, deck))
        assert Fraction(finish(share_won(start, deck, known)), CERTAIN_SHARE) == share
    assert any(0 < share < 1 for share in shares)


@every_rule_set
def test_the_habits_cannot_peek(rules):
    """Shuffling what is still in the stock changes no move before it is dealt."""
    for number in DEALS[:3]:
        deck = numbered_deck(number)
        moves = finish(autoplay(rules, deck, "habits")).moves
        game = replay(rules, deck, moves)
        for index in [index for index, move in enumerate(moves) if move == DEAL][1::5]:
            seen = len(deck) - game[index].stock_size
            other = deck[:seen] + bytes(Random(index).sample(deck[seen:], len(deck) - seen))
            again = finish(autoplay(rules, other, "habits")).moves
            assert again[: index + 1] == moves[: index + 1]


@pytest.mark.parametrize(
    ("better", "worse", "habit"),
    [
        (Count(5), Count(6), "cards"),
        (Count(6), Count(5, ace=2), "ace"),
        (Count(7), Count(6, stubborn=2), "stubborn"),
        (Count(4, ace=2), Count(5, stubborn=2, way=4), "way"),
        (Count(9, last=6), Count(4, last=4), "last"),
        (Count(4, last=6), Count(5, last=6), "cards"),
        (Count(6), Count(4, ace=2), None),
        (Count(4, last=0), Count(9, last=1), None),
    ],
)
def test_the_deciding_habit_is_the_largest_lead_of_the_better_table(better, worse, habit):
    assert deciding_habit(better, worse) == habit


@pytest.mark.parametrize(
    ("number", "known", "share"),
    [
        *((number, HABITS, CERTAIN_SHARE) for number in (106, 284, 20000979, 20003001)),
        *((number, HABITS, 0) for number in (20001339, 20003061, 20004882)),
        *((number, HABITS[:1], 0) for number in (20003001, 20004658)),
    ],
    ids=lambda value: f"{value}"[:8],
)
def test_deals_that_are_always_won_or_always_lost(number, known, share):
    deck = numbered_deck(number)
    assert finish(share_won(opening(CLASSIC, deck), deck, known)) == share
