"""The boards that the review shows of one move. This loads the coach."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ....analysis.coach import weigh
from ....analysis.report import Comparison, Line
from ....analysis.work import Work
from ....engine.cards import Card, card_name, card_names, cards_in
from ....engine.moves import CELL, DEAL, DISCARD, STOCK, Move
from ....engine.play import Flight, advance
from ....engine.position import Position
from ....language import tr, trc, trn
from ...protocol.review import ReviewBoard, ReviewCards, ReviewScene
from ...wording import speech
from ...wording.coach import instruction
from ...wording.habit_reasons import name_cards

PLAYED_OUT = 1
"""The index of that scene among those of a comparison."""


def single(position: Position, move: Move | None, stock: bytes | None) -> list[ReviewScene]:
    """The table, with the move that was made on it, and the stock if that lay face up."""
    board = _board(position, [_marked(position, move)])
    board["moves"] = [_instruction(position, move)] if move else []
    return [{"name": "", "boards": [board], "stock": _to_come(position, stock)}]


def side_by_side(
    position: Position, comparison: Comparison, *, toss_up: bool
) -> Work[list[ReviewScene]]:
    """Both moves: marked, then played out to the next deal, then through an order that loses."""
    orders, lines = comparison.orders, (comparison.played, comparison.better)
    headings = tr("Your move"), tr("The coach’s move") if toss_up else tr("Better move")
    before: list[ReviewBoard] = []
    after: list[ReviewBoard] = []
    lost: list[ReviewBoard] = []
    for side, (line, heading) in enumerate(zip(lines, headings, strict=True)):
        start = _marked(position, line.moves[0])
        frames = _frames(position, [move for move in line.moves if move != DEAL], b"")
        boards = [_board(position, [start]), _board(line.end, [start, *frames])]
        for board in boards:
            board["outcome"], board["wins"] = _prospects(comparison, side)
        if orders and orders.losing:
            boards.append((yield from _last_deal(line.end, orders.losing)))
        for board, scene in zip(boards, (before, after, lost), strict=False):
            board["heading"], board["moves"] = heading, _instructions(position, line)
            scene.append(board)
    stock = _to_come(position, comparison.stock)
    scenes: list[ReviewScene] = [
        {"name": trc("a move", "Before"), "boards": before, "stock": stock},
        {"name": trc("a move", "After"), "boards": after, "stock": stock},
    ]
    if orders and orders.losing:
        order = _in_order(orders.losing, true=orders.came)
        scenes.append({"name": tr("An order that loses"), "boards": lost, "stock": order})
    return scenes


def _board(end: Position, frames: list[str]) -> ReviewBoard:
    label = " ".join(speech.closed(speech.pile_label(*pile)) for pile in _piles(end).items())
    return {
        "heading": "",
        "moves": [],
        "frames": frames,
        "label": label,
        "outcome": "",
        "wins": None,
    }


def _instruction(position: Position, move: Move) -> tuple[str, str]:
    text = instruction(position, move)
    return text, speech.spoken(text)


def _instructions(position: Position, line: Line) -> list[tuple[str, str]]:
    """The line's first move, and what follows but for the discards and the deal."""
    said: list[tuple[str, str]] = []
    for move in line.moves:
        if not said or move.target not in (DISCARD, STOCK):
            said.append(_instruction(position, move))
        if move != DEAL:
            position = advance(position, move)
    return said


def _prospects(comparison: Comparison, side: int) -> tuple[str, tuple[int, int] | None]:
    line, orders = (comparison.played, comparison.better)[side], comparison.orders
    if comparison.stock is not None:
        return tr("Can be won") if side else tr("Cannot be won"), None
    if not orders:
        return "" if line.end.unseen else _outcome(line.end), None
    wins = (orders.played, orders.better)[side]
    text = trn(
        "Wins in {wins} of {count} order",
        "Wins in {wins} of {count} orders",
        orders.total,
        wins=wins,
    )
    return text, (wins, orders.total)


def _outcome(end: Position) -> str:
    return tr("Wins") if end.is_won() else tr("Loses")


def _last_deal(start: Position, order: bytes) -> Work[ReviewBoard]:
    """The last cards in this order, and the coach's play to the end."""
    end, moves = advance(start, DEAL, order), [DEAL]
    while options := (yield from weigh(end)):
        for move in options[0].plan:
            end = advance(end, move)
            moves.append(move)
    board = _board(end, [_marked(start, None), *_frames(start, moves, order)])
    board["outcome"] = _outcome(end)
    return board


def _frames(position: Position, moves: Iterable[Move], stock: bytes) -> list[str]:
    """A picture for each deal, move and discard. The cards that were moved stay marked."""
    piles = {pile: bytearray(cards) for pile, cards in _piles(position).items()}
    frames: list[str] = []
    moved: list[Card] = []
    for move in moves:
        log: list[Flight] = []
        position = advance(position, move, stock, log)
        for _, together in groupby(log, _frame_of):
            for card, source, target, _beater in together:
                if source != STOCK:
                    piles[source].remove(card)
                if target != DISCARD:
                    piles[target].append(card)
                if (source, target) == move[:2] and not stock:
                    moved.append(card)
            frames.append(_picture({pile: bytes(cards) for pile, cards in piles.items()}, moved))
    return frames


def _frame_of(flight: Flight) -> object:
    """A key that is equal for flights which one frame shows together."""
    return flight if flight.target == DISCARD else flight.source


def _piles(position: Position) -> dict[int, bytes]:
    cell = {CELL: position.cell} if position.rules.has_cell else {}
    return dict(enumerate(position.columns)) | cell


def _marked(position: Position, move: Move | None) -> str:
    if move is None or move == DEAL:
        return picture_of(position, [])
    return picture_of(position, [position.pile(move.source)[-move.length]], [move.target])


def picture_of(position: Position, marked: Sequence[Card], gaps: Sequence[int] = ()) -> str:
    return _picture(_piles(position), marked, gaps)


def _picture(piles: dict[int, bytes], marked: Sequence[Card], gaps: Sequence[int] = ()) -> str:
    def written(pile: int, cards: bytes) -> str:
        words = " ".join(card_name(card) + "*" * (card in marked) for card in cards)
        return "r:" * (pile == CELL) + (words or "-" + "*" * (pile in gaps))

    return " | ".join(written(*each) for each in piles.items())


def _to_come(position: Position, stock: bytes | None) -> ReviewCards | None:
    if stock:
        return _cards(tr("Still to come, in order"), stock, row=position.rules.columns)
    cards = bytes(sorted(cards_in(position.unseen), key=lambda card: (card >> 4, -card)))
    return _cards(tr("Still to come"), cards, row=0) if cards else None


def _in_order(order: bytes, *, true: bool) -> ReviewCards:
    text = tr("The last cards, as they fell") if true else tr("Had the last cards fallen like this")
    return _cards(text, order, row=len(order))


def _cards(text: str, cards: bytes, *, row: int) -> ReviewCards:
    label = f"{speech.closed(text)} {speech.spoken(name_cards(cards))}"
    return {"text": text, "cards": card_names(cards), "row": row, "label": label}
