"""What is prepared: which moves of stage 1, and which inputs at each of its tables."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from aces_up.analysis.proof import Prover
from aces_up.analysis.work import finish
from aces_up.engine.cards import card_names
from aces_up.engine.moves import CELL, DEAL, DISCARD, STOCK, Move, pile_name
from aces_up.engine.play import advance
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player.game import Game

from .visit import FIRST_STAGE, Json

DEALS_COVERED = 6
LOOKS = (
    *("theme", "table", "back", "speed", "text_size", "sound", "shortcuts"),
    *("four_colour", "large_print", "left_handed", "score", "timer"),
)
"""The settings that change nothing else in a reply."""

Table = tuple[int | None, list[list[str]]]
"""How many deals are left, and the cards of each column."""

_KEYED_PILES = (*range(max(rules.columns for rules in RULE_SETS.values())), CELL, STOCK)
_GAME = Game(CLASSIC, FIRST_STAGE.deal)


def table_of(view: Json) -> Table:
    columns = [[card["name"] for card in pile["cards"]] for pile in view["piles"]]
    return view["stock"]["left"], columns


def is_covered(before: Json, after: Json) -> bool:
    """Whether an input that leads from one view to the other is prepared."""
    if after["watching"]:
        return False
    tables = table_of(before), table_of(after)
    return tables[0] == tables[1] or tables in _moves()


def positions() -> set[Position]:
    """Any play within the first deals, and sound play to the end. Neither shifts a lone card."""
    last_stock = _GAME.position.stock_size - DEALS_COVERED * CLASSIC.columns
    prover = Prover(_GAME.deal.deck)

    def early(position: Position) -> Iterator[Move]:
        return (m for m in _plain_moves(position) if m != DEAL or position.stock_size > last_stock)

    return _reached(early) | _reached(lambda position: finish(prover.allowed_moves(position)))


def inputs(view: Json) -> Iterator[Json]:
    """Every message that a tap, a drag, a key or a button can send from this view. Undo, Redo and
    Restart are among them only where they are refused."""
    targets = [*(pile["name"] for pile in view["piles"]), pile_name(DISCARD)]
    for name in map(pile_name, _KEYED_PILES):
        yield {"type": "tap", "pile": name}
    for pile in view["piles"]:
        for card in pile["cards"]:
            source = {"pile": pile["name"], "card": card["name"]}
            yield {"type": "tap", **source}
            if card["label"]:
                yield from (
                    {"type": "drop", **source, "onto": t} for t in targets if t != pile["name"]
                )
    yield from ({"type": tool} for tool in ("undo", "redo", "restart") if not view["can"][tool])
    yield from ({"type": "cancel"}, {"type": "hint"})
    for notice in filter(None, (view["note"], view["banner"])):
        yield from (button["send"] for button in notice["actions"] if "send" in button)


@cache
def _moves() -> list[tuple[Table, Table]]:
    covered = positions()
    return [
        (_table(position), _table(after))
        for position in covered
        for move in _plain_moves(position)
        if (after := advance(position, move, _GAME.deal.deck)) in covered
    ]


def _table(position: Position) -> Table:
    return position.deals_left, [card_names(column) for column in position.columns]


def _plain_moves(position: Position) -> Iterator[Move]:
    return (move for move in position.legal_moves() if not position.is_lone_shift(move))


def _reached(moves: Callable[[Position], Iterable[Move]]) -> set[Position]:
    found, waiting = {_GAME.position}, [_GAME.position]
    for position in waiting:
        new = {advance(position, move, _GAME.deal.deck) for move in moves(position)} - found
        found |= new
        waiting += new
    return found
