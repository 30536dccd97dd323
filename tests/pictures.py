"""Positions from the notation of the guide's pictures: `KS 9H | QH | - | 4C`."""

from aces_up.engine.cards import ALL_CARDS, DECK_SIZE, is_ace, mask_of, parse_cards
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS


def position_of(picture, rules="classic", *, stock=None):
    """Without `stock`, as many of the other cards are unseen as whole deals allow."""
    rules = RULE_SETS[rules]
    columns = tuple(parse_cards(column) for column in picture.split("|"))
    table = b"".join(columns)
    if stock is None:
        deals = max(-(-len(table) // rules.columns), *map(len, columns)) + 1
        others = sorted(set(ALL_CARDS) - set(table), key=lambda card: (card & 15, card))
        unseen = others[deals * rules.columns - len(table) :]
    else:
        unseen = parse_cards(stock)
    assert sum(map(is_ace, (*table, *unseen))) == 4
    return Position(rules, columns, b"", mask_of(unseen), DECK_SIZE - len(table) - len(unseen))
