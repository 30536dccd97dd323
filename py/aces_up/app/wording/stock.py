"""The stock, where it lies face up."""

from ...engine.cards import card_names, cards_in
from ...engine.position import Position
from ...language import tr, trn
from ...player.game import Game
from ..protocol.view import ShownStock
from . import speech


def in_order(game: Game) -> ShownStock | None:
    stock, width = game.stock, game.rules.columns
    if not stock:
        return None
    rows = [stock[first : first + width] for first in range(0, len(stock), width)]
    aligned = not game.rules.deal_fills_gaps_only
    caption = tr("Still to come, next deal first") if aligned else tr("Still to come, in order")
    return _shown(caption, rows, aligned=aligned)


def turned_up(game: Game) -> str:
    return trn(
        "The last {count} card turns face up. No more luck: plan your finish!",
        "The last {count} cards turn face up. No more luck: plan your finish!",
        game.position.stock_size,
    )


def in_no_order(position: Position) -> ShownStock | None:
    cards = bytes(cards_in(position.unseen))
    return _shown(tr("Still to come, in any order"), [cards], aligned=False) if cards else None


def _shown(caption: str, rows: list[bytes], *, aligned: bool) -> ShownStock:
    return {
        "caption": caption,
        "label": speech.spoken(" ".join(map(speech.closed, [caption, *map(speech.named, rows)]))),
        "aligned": aligned,
        "rows": [card_names(row) for row in rows],
    }
