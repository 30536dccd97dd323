"""Simulated games, and all that the review says of them."""

import random
from typing import NamedTuple

from aces_up.analysis.coach import options
from aces_up.analysis.report import Report, compare_at, report_on
from aces_up.analysis.work import finish
from aces_up.app.wording.review import summary
from aces_up.app.wording.review_moves import describe_step
from aces_up.engine.moves import parse_moves
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening


class Told(NamedTuple):
    report: Report
    summary: str
    comparisons: list
    notes: list[str]


def told(rules, number, moves, **terms):
    moves = parse_moves(moves) if isinstance(moves, str) else moves
    report = finish(report_on(rules, numbered_deck(number), moves, **terms))
    comparisons = [finish(compare_at(report, index)) for index in range(len(moves))]
    notes = [describe_step(report, index, found) for index, found in enumerate(comparisons)]
    return Told(report, summary(report), comparisons, notes)


def erratic_game(rules, number, seed, *, shifts=True):
    """The coach's moves, and now and then any other. One game in six is left unfinished."""
    deck, draw = numbered_deck(number), random.Random(f"{number} {seed}")
    position, moves, whim = opening(rules, deck), [], draw.choice((0.1, 0.25, 0.5))
    length = draw.randrange(25) if draw.random() < 1 / 6 else 150
    while len(moves) < length and (choices := options(position)):
        if not shifts:
            choices = [each for each in choices if not position.is_lone_shift(each.move)] or choices
        moves.append((draw.choice(choices) if draw.random() < whim else choices[0]).move)
        position = advance(position, moves[-1], deck)
    return moves
