"""Positions for the coach's tests."""

import random
from functools import cache

import pytest

from aces_up.analysis.coach import advise
from aces_up.engine.cards import mask_of, parse_cards
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, status
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@cache
def wanderings(rules, games=6):
    """Pairs of position and deck from games that mix the coach's moves with random ones."""
    rng, found = random.Random(games), []
    for number in range(1, games + 1):
        deck = numbered_deck(number)
        position = opening(rules, deck)
        while status(position) == "playing":
            found.append((position, deck))
            wild = rng.random() < 0.25
            move = rng.choice(position.legal_moves()) if wild else advise(position).move
            position = advance(position, move, deck)
    return found


def positions(rules, games=6):
    return [position for position, _ in wanderings(rules, games)]


def picture(columns, stock="", rules="classic", cell=""):
    """A position from `KS 9H | QH | - | 4C`. Cards that are named nowhere are discarded."""
    piles = tuple(map(parse_cards, columns.split("|")))
    unseen, held = parse_cards(stock), parse_cards(cell)
    score = 52 - len(b"".join(piles) + unseen + held)
    return Position(RULE_SETS[rules], piles, held, mask_of(unseen), score)


def before_the_deal(position, plan):
    """The position in which a plan deals, or in which it ends the game."""
    for move in plan:
        assert move in position.legal_moves()
        if move != DEAL:
            position = advance(position, move)
    return position
