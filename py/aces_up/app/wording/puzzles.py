"""The words of puzzles."""

from ...analysis.puzzles import ORDERS, Kind, Refutation, Theme
from ...engine.cards import card_label
from ...engine.moves import DEAL, Move
from ...engine.position import Position
from ...language import msgid, paragraph, tr, trn
from ...player.practice import STEPS_A_LEVEL, TOP_LEVEL, Attempt, Standing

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

_THEMES: dict[Theme, tuple[str, str]] = {
    "lone-shift": (
        msgid("Move a lone card"),
        msgid("Theme: move a lone card, to change what lands on it."),
    ),
    "hold-the-gap": (msgid("Hold the gap"), msgid("Theme: hold the gap.")),
    "stacked-aces": (msgid("Stacked aces"), msgid("Theme: aces can stay stacked.")),
    "free-the-ace": (msgid("Free the ace"), msgid("Theme: free the ace.")),
    "ace-can-wait": (msgid("The ace can wait"), msgid("Theme: the ace can wait.")),
    "order-of-moves": (msgid("Order of moves"), msgid("Theme: the order of moves.")),
    "look-ahead": (msgid("Look ahead"), msgid("Theme: look ahead.")),
}
"""A name for the list of themes, and a sentence for a hint or an ending."""


def kind(name: Kind) -> str:
    return tr(_KINDS[name][0])


def task(name: Kind) -> str:
    return tr(_KINDS[name][1])


def theme(name: Theme) -> str:
    return tr(_THEMES[name][1])


def theme_name(name: Theme) -> str:
    return tr(_THEMES[name][0])


def difficulty(level: int) -> str:
    return tr("Difficulty {level} of {top}", level=level, top=TOP_LEVEL)


def level(standing: Standing) -> str:
    return tr("Level {level} of {top}", level=standing.level, top=TOP_LEVEL)


def way_up(standing: Standing) -> str:
    if standing.level == TOP_LEVEL:
        return tr("You are at the top level.")
    return trn(
        "{count} step to level {level}.",
        "{count} steps to level {level}.",
        STEPS_A_LEVEL - standing.progress,
        level=standing.level + 1,
    )


def level_change(before: Standing, attempt: Attempt, *, helped: bool) -> str:
    """What a puzzle's first try did to the level."""
    after = before.after(attempt)
    if after.level > before.level:
        return tr("You have reached level {level}!", level=after.level)
    if after.steps > before.steps:
        return paragraph([tr("One step up."), way_up(after)])
    if after == before:
        return _no_change(before, attempt)
    if after.level < before.level:
        fall = tr("Back to level {level}.", level=after.level)
    else:
        fall = trn("{count} step down.", "{count} steps down.", before.steps - after.steps)
    return paragraph([tr("Help counts as a miss.") if helped else "", fall, way_up(after)])


def _no_change(standing: Standing, attempt: Attempt) -> str:
    if not attempt.first_try:
        if attempt.difficulty > standing.level:
            return tr("This one was above your level, so it costs you no step.")
        return tr("Solve a new puzzle at the first try, with no help, to go a step up.")
    if attempt.difficulty < standing.level:
        return tr("This one was below your level, so it earns no step.")
    return way_up(standing)


def best_odds(wins: int, *, lucky: bool) -> str:
    """That the choice was right, and then whether the order that came is one that wins."""
    if wins == ORDERS:
        return tr("The right choice: that table wins whatever the order of the last four cards.")
    choice = tr(
        "The right choice: that table wins in {wins} of the {orders} orders, and none does better.",
        wins=wins,
        orders=ORDERS,
    )
    if lucky:
        return paragraph([choice, tr("The cards fell your way, too.")])
    return paragraph([choice, tr("The cards fell badly this time, but only the choice counts.")])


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
