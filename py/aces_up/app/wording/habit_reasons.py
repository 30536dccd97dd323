"""A habit as a reason, with its cards: as advice in a hint, and as what a move got wrong."""

from collections.abc import Sequence
from math import factorial

from ...analysis.coach.table import table_of
from ...analysis.habit_reasons import HabitReason, blockers, extra_cards
from ...analysis.habits import HABITS, free_columns
from ...engine.cards import Card, card_label, is_ace
from ...engine.position import Position
from ...language import listed, paragraph, tr, trn
from . import habits

_MOST_NAMED = 3
"""More cards than this are counted, and not named."""


def advice(found: HabitReason) -> str:
    """The habit's name and what it asks for here, with no full stop."""
    return tr("{habit}: {reason}", habit=habits.name(found.habit), reason=_asks(found))


def criticism(found: HabitReason) -> str:
    """What is wrong with the worse table, and what merit of it is outweighed. It does not give
    the better move away."""
    # A stubborn card and a blocked table are easy to overlook, so they are never left unsaid.
    worse, better = found.worse_count, found.better_count
    behind = {"stubborn": worse.stubborn > better.stubborn, "way": worse.way > better.way}
    also = [habit for habit in HABITS if behind.get(habit) and habit != found.habit]
    sentences = [_wrong(found._replace(habit=habit)) for habit in (found.habit, *also)]
    return paragraph((*sentences, _merit(found)))


def _asks(found: HabitReason) -> str:
    extra = extra_cards(found.worse, found.better, found.habit)
    match found.habit:
        case "cards" if len(extra) > _MOST_NAMED:
            return trn(
                "this way, {count} more card goes", "this way, {count} more cards go", len(extra)
            )
        case "cards":
            return trn(
                "this way, the {cards} goes",
                "this way, the {cards} go",
                len(extra),
                cards=name_cards(extra),
            )
        case "ace":
            return tr(
                "this way, the {card} gets off the {other}", **_ace_and_below(found.worse, extra[0])
            )
        case "stubborn":
            return tr(
                "nothing in the stock can beat the {card}, so clear it now",
                card=card_label(extra[0]),
            )
        case "way":
            column, card = _way_out(found)
            if is_ace(card):
                return tr(
                    "an ace never leaves, so keep column {column} free of aces", column=column
                )
            return tr(
                "nothing in the stock can beat the {card}, so keep column {column} free of it",
                card=card_label(card),
                column=column,
            )
    return trn(
        "this way, you win in {wins} of its {count} order",
        "this way, you win in {wins} of its {count} orders",
        factorial(found.better.stock_size),
        wins=found.better_count.last,
    )


def _wrong(found: HabitReason) -> str:
    extra = extra_cards(found.worse, found.better, found.habit)
    match found.habit:
        case "cards":
            return trn(
                "Your move leaves the {cards} on the table, though it could have gone.",
                "Your move leaves the {cards} on the table, though they could have gone.",
                len(extra),
                cards=name_cards(extra),
            )
        case "ace":
            return tr(
                "Your move leaves the {card} on the {other}, and an ace traps what is under it.",
                **_ace_and_below(found.worse, extra[0]),
            )
        case "stubborn":
            return tr(
                "Nothing in the stock can beat the {card}, and your move fails to clear it.",
                card=card_label(extra[0]),
            )
        case "way":
            return _no_way_out(found)
    total = factorial(found.better.stock_size)
    return orders_won(total, found.better_count.last or 0, found.worse_count.last or 0)


def orders_won(total: int, better: int, played: int) -> str:
    return trn(
        "The better move wins in {better} of {count} order; yours in {played}.",
        "The last cards can fall in any order: the better move wins in {better} of the {count} "
        "orders; yours in {played}.",
        total,
        better=better,
        played=played,
    )


def _no_way_out(found: HabitReason) -> str:
    stubborn = [card for card in blockers(found.worse) if not is_ace(card)]
    if not stubborn:
        return tr("Your move leaves an ace in every column, and an ace is never discarded.")
    if found.worse_count.stubborn > found.better_count.stubborn:  # Another sentence names it.
        return tr("Your move leaves an ace or a stubborn card in every column.")
    return tr(
        "Nothing in the stock can beat the {cards}, so your move leaves an ace or a stubborn card "
        "in every column.",
        cards=name_cards(stubborn),
    )


def _merit(found: HabitReason) -> str:
    if not (merit := found.merit):
        return ""
    if merit == "way":
        return tr("It does keep a way out, but here that counts for less.")
    extra = extra_cards(found.better, found.worse, merit)
    if merit == "ace":
        return tr(
            "It does get the {card} off the {other}, but here that counts for less.",
            **_ace_and_below(found.better, extra[0]),
        )
    return tr("It does clear the {cards}, but here that counts for less.", cards=name_cards(extra))


def _way_out(found: HabitReason) -> tuple[int, Card]:
    """The number of a column that only the better table keeps free, and the card that spoils it."""
    column = free_columns(table_of(found.better), found.better.unseen)[0]
    return column + 1, blockers(found.worse)[column]


def _ace_and_below(position: Position, ace: Card) -> dict[str, str]:
    pile = next(column for column in position.columns if ace in column)
    return {"card": card_label(ace), "other": card_label(pile[pile.index(ace) - 1])}


def name_cards(cards: Sequence[Card]) -> str:
    return listed([card_label(card) for card in cards])
