"""The slow and obvious solver, over the engine's own moves, and small games to try it on."""

import csv
import random
from itertools import product
from pathlib import Path

from aces_up.engine.cards import ALL_CARDS, is_ace
from aces_up.engine.play import advance, opening, play
from aces_up.engine.rules import Rules

ACES = [card for card in ALL_CARDS if is_ace(card)]
OTHERS = [card for card in ALL_CARDS if not is_ace(card)]
MIXES = [
    Rules("mix", columns, auto_discard, deals, aces_only, cell, fills_gaps, runs)
    for columns in (3, 4, 5)
    for auto_discard, deals, aces_only, cell, fills_gaps, runs in product((False, True), repeat=6)
    if not (aces_only and cell)
]


def reachable(start, deck, shifts=True):
    seen, todo = {start}, [start]
    while todo:
        position = todo.pop()
        for move in position.legal_moves():
            if shifts or not position.is_lone_shift(move):
                after = advance(position, move, deck)
                if after not in seen:
                    seen.add(after)
                    todo.append(after)
    return seen


def can_win(start, deck, shifts=True):
    return any(position.is_won() for position in reachable(start, deck, shifts))


def small_deck(seed, size):
    """A short deck. One in eight lacks an ace."""
    draw = random.Random(seed)
    aces = draw.sample(ACES, 4 if seed % 8 else 3)
    cards = aces + draw.sample(OTHERS, size - len(aces))
    draw.shuffle(cards)
    return bytes(cards)


def wander(rules, deck, seed, stock_size=0, most=200):
    """Random moves until the stock is this small, and a few more. Gives moves and the position."""
    draw = random.Random(seed)
    position, moves = opening(rules, deck), []
    while (legal := position.legal_moves()) and len(moves) < most:
        if position.stock_size <= stock_size and draw.random() < 0.5:
            break
        discards = [move for move in legal if str(move).startswith("x")]
        moves.append(draw.choice(discards if discards and draw.random() < 0.8 else legal))
        position = advance(position, moves[-1], deck)
    return moves, position


def follow(position, moves, deck):
    """Play a line with every check of the engine. Gives the end, and how many moves were shifts."""
    shifts = 0
    for move in moves:
        before, position = position, play(position, move, deck)
        shifts += before.is_lone_shift(move)
    return position, shifts


def known_verdicts(name):
    with (Path(__file__).parent / "data" / name).open(newline="") as file:
        return {int(row["deal"]): row for row in csv.DictReader(file)}
