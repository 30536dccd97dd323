"""The words of puzzles."""

from ...analysis.puzzles import ORDERS, Kind, Refutation, Theme
from ...engine.cards import card_label
from ...engine.moves import DEAL, Move
from ...engine.position import Position
from ...language import msgid, paragraph, tr, trn
from ...player.practice import TOP_LEVEL

_KINDS: dict[Kind, tuple[str, str]] = {
    "finish": (
        msgid("Finish"),
        msgid("The stock is empty. Clear the table, down to the aces."),
    ),
    "odds": (
        msgid("Best odds"),
        msgid("The last four cards may come in any order. Give yourself the best odds, then deal."),
    ),
    "open": (
        msgid("Open cards"),
        msgid("You can see every card still to come. Find the win."),
    ),
}

_THEMES: dict[Theme, str] = {
    "lone-shift": msgid("Theme: move a lone card, to change what lands on it."),
    "hold-the-gap": msgid("Theme: hold the gap."),
    "stacked-aces": msgid("Theme: aces can stay stacked."),
    "free-the-ace": msgid("Theme: free the ace."),
    "ace-can-wait": msgid("Theme: the ace can wait."),
    "order-of-moves": msgid("Theme: the order of moves."),
    "look-ahead": msgid("Theme: look ahead."),
}


def kind(name: Kind) -> str:
    return tr(_KINDS[name][0])


def task(name: Kind) -> str:
    return tr(_KINDS[name][1])


def theme(name: Theme) -> str:
    return tr(_THEMES[name])


def difficulty(level: int) -> str:
    return tr("Difficulty {level} of {top}", level=level, top=TOP_LEVEL)


def best_odds(wins: int, *, lucky: bool) -> str:
    """What the right table wins. `lucky` is whether the order that came is one of those."""
    if not lucky:
        return tr(
            "The right choice, but an unlucky order. That table wins in {wins} of the {orders} "
            "orders, and none does better.",
            wins=wins,
            orders=ORDERS,
        )
    if wins == ORDERS:
        return tr("That table wins whatever the order of the last four cards.")
    return tr(
        "That table wins in {wins} of the {orders} orders, and none does better. The choice "
        "counts, not the cards that came.",
        wins=wins,
        orders=ORDERS,
    )


def failure(position: Position, refutation: Refutation) -> str:
    """Which move from this position was wrong, and what it cost."""
    return paragraph([_wrong_move(position, refutation.line[0]), _cost(refutation)])


def _wrong_move(position: Position, move: Move) -> str:
    if move == DEAL:
        return tr("Dealing was the mistake: another move had to come first.")
    return tr(
        "Moving the {card} to column {column} was the mistake.",
        card=card_label(position.pile(move.source)[-1]),
        column=move.target + 1,
    )


def _cost(refutation: Refutation) -> str:
    if refutation.best_wins and not refutation.wins:
        return tr(
            "That loses whatever the order. Another way wins in {best} of the {orders} orders.",
            orders=ORDERS,
            best=refutation.best_wins,
        )
    if refutation.best_wins:
        return tr(
            "That wins in {wins} of the {orders} orders at best, and another way in {best}. Here "
            "is an order that loses.",
            wins=refutation.wins,
            orders=ORDERS,
            best=refutation.best_wins,
        )
    return trn(
        "After that move, even the best play ends {count} card short.",
        "After that move, even the best play ends {count} cards short.",
        refutation.left,
    )
