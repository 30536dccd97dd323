"""Decks and games that tests are built on."""

from functools import cache

from hypothesis import settings

from aces_up import Game
from aces_up.engine.cards import ALL_CARDS, card_names, parse_cards

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

TALL = "".join(rank + suit for rank in "23456789TJQKA" for suit in "CDHS")
"""Nothing is ever beaten, so every column grows to 13 cards."""
WINNABLE = 2
UNWINNABLE = 3
NEEDS_SHIFT = 11


def stacked(first):
    """A whole deck, as text for a link, that starts with these cards."""
    cards = parse_cards(first)
    return "".join(card_names(cards + bytes(card for card in ALL_CARDS if card not in cards)))


@cache
def winning_line(deal=WINNABLE, rules="classic"):
    verdict = Game(deal, rules).solve()
    assert verdict.winnable
    return tuple(verdict.moves)


@cache
def losing_line(deal=WINNABLE, rules="classic"):
    """Deal whenever that is allowed, and otherwise do as the coach says."""
    game = Game(deal, rules)
    while moves := game.legal_moves():
        game.play("deal" if "deal" in moves else game.hint())
    assert game.status == "lost"
    return tuple(game.moves)


SPREAD_BY_HAND = (
    30010300,
    "deal deal deal 2-3 2-3 2-3 1-2 deal deal 3-1 deal 4-3 1-3 deal deal deal deal deal deal "
    "2-3 4-3 4-3 1-3",
)
"""A deal and its moves as another program logs them: the last only spreads the aces."""
