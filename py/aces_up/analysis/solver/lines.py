"""From the search's nodes to a line that a person can step through, by the engine's moves."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine.moves import DEAL, DISCARD, Move
from ...engine.play import advance, positions_along
from ...engine.position import Position
from ..work import Work
from .frontier import Node
from .general import DISCARD_ALL

Line = tuple[Move, ...]


def line_along(path: list[Node], start: Position, stock: bytes, idle: int = 0) -> Work[Line]:
    """The moves from `start` along the path, and then every deal that is left.

    The search left out the stock's last `idle` cards, since nothing can be played after them.
    """
    rules = start.rules
    if rules.auto_discard or rules.deal_while_beaten:
        return (yield from tidy(start, stock, _trace(path, start, stock, idle)))
    # Every discard has to be made before the next deal, so this is the automatic game by hand.
    automatic = _discard_all(start, [])._replace(rules=replace(rules, auto_discard=True))
    line = yield from line_along(path, automatic, stock, idle)
    spelled: list[Move] = []
    position = _discard_all(start, spelled)
    for move in line:
        spelled.append(move)
        position = _discard_all(advance(position, move, stock), spelled)
    return tuple(spelled)


def tidy(start: Position, stock: bytes, line: Line) -> Work[Line]:
    """Leave out or join moves for as long as the line still ends on the same score."""
    positions, improved = positions_along(start, stock, line), True
    while improved:
        improved, index = False, 0
        while index < len(line):
            for tail in _shortcuts(line[index:]):
                yield
                shifts = sum(map(Position.is_lone_shift, positions[index:], line[index:]))
                if _scores_as_well(positions[index], stock, tail, positions[-1].score, shifts):
                    line, improved = line[:index] + tail, True
                    positions[index:] = positions_along(positions[index], stock, tail)
                    break
            else:
                index += 1
    return line


def _shortcuts(line: Line) -> Iterator[Line]:
    """Shorter lines that do without the first move, and change nothing after the next deal."""
    first = line[0]
    if first == DEAL or first.target == DISCARD:
        return
    yield line[1:]
    for index, later in enumerate(line[1:], 1):
        if later == DEAL:
            return
        between, after = line[1:index], line[index + 1 :]
        if later.target != DISCARD:
            yield between + after
            if between and all(move.target != DISCARD for move in between):
                yield after
        if later.source == first.target:
            joined = (Move(first.source, later.target, later.length),)
            yield joined + between + after
            if between:
                yield between + joined + after


def _scores_as_well(position: Position, stock: bytes, line: Line, score: int, shifts: int) -> bool:
    """Whether the line is legal, and ends the stock on this score with no more shifts than this."""
    for move in line:
        is_always_legal = move == DEAL and position.rules.auto_discard and position.unseen
        if not is_always_legal and move not in position.legal_moves():
            return False
        shifts -= position.is_lone_shift(move)
        position = advance(position, move, stock)
    return shifts >= 0 and not position.unseen and position.score >= score


def _trace(path: list[Node], position: Position, stock: bytes, idle: int) -> Line:
    steps = [(step, left + idle) for _, left, step, _ in path]
    line: list[Move] = []
    for move, left in [*steps, (None, 0)]:
        if move == DISCARD_ALL:
            position = _discard_all(position, line)
        elif move:
            line.append(Move(*move))
            position = advance(position, line[-1], stock)
        while position.stock_size > left:
            line.append(DEAL)
            position = advance(position, DEAL, stock)
    return tuple(line)


def _discard_all(position: Position, line: list[Move]) -> Position:
    while beaten := position.beaten():
        line.append(Move(beaten[0], DISCARD))
        position = advance(position, line[-1])
    return position
