"""The `puzzle` command."""

import random
from argparse import Namespace

from ..analysis.puzzles import DIFFICULTIES, ORDERS, Judge, Puzzle, catalogue, puzzle
from ..engine.cards import card_label, card_names, cards_in
from ..engine.errors import AcesUpError
from ..engine.moves import move_names
from ..engine.play import stock_of
from ..engine.rules import CLASSIC
from . import layout
from .console import Console


def show_puzzles(options: Namespace, console: Console) -> None:
    if options.rules != CLASSIC:
        raise AcesUpError(f"{options.rules.name} has no puzzles: they are all {CLASSIC.name}")
    ids = _drawn(options, console) if options.id is None else [_named(options)]
    console.total = len(ids)
    for console.done, id in enumerate(ids):
        chosen = puzzle(id)
        judge = Judge(chosen)
        text = _question(chosen, judge) + (_answer(chosen, judge) if options.solution else "")
        console.answer(_record(chosen, judge), text + "\n")
        console.show_progress()
    if not options.solution:
        console.remark(f"For the answer: aces-up puzzle {'ID' if ids[1:] else ids[0]} --solution")


def _named(options: Namespace) -> str:
    """The id that was typed, alone or in a link."""
    chosen = puzzle(options.id.rpartition("puzzle=")[2].partition("&")[0].strip().lstrip("#"))
    if options.count > 1:
        raise AcesUpError("an ID is one puzzle: leave out either it or --count")
    if options.kind not in (None, chosen.kind):
        raise AcesUpError(f"puzzle {chosen.id} is of the kind {chosen.kind}, not {options.kind}")
    return chosen.id


def _drawn(options: Namespace, console: Console) -> list[str]:
    ids = [entry.id for entry in catalogue() if options.kind in (None, entry.kind)]
    if options.count > len(ids):
        console.note(f"there are only {len(ids):,} such puzzles")
    # random() is the one method whose sequence Python promises to keep for a seed.
    draw = random.Random(options.seed).random
    return sorted(ids, key=lambda _: draw())[: options.count]


def _record(chosen: Puzzle, judge: Judge) -> dict[str, object]:
    return {
        "id": chosen.id,
        "kind": chosen.kind,
        "deal": str(chosen.deal),
        "deck": card_names(judge.deck),
        "moves": move_names(chosen.moves),
        "best": move_names(judge.right_moves(judge.start)),
        "solution": move_names(judge.solution(judge.start)),
        "difficulty": chosen.difficulty,
        "theme": chosen.theme,
    }


def _question(chosen: Puzzle, judge: Judge) -> str:
    start = judge.start
    level = f"difficulty {chosen.difficulty} of {DIFFICULTIES[-1]}"
    if chosen.kind == "finish":
        task = "The stock is empty. Discard all but the aces."
    elif chosen.kind == "odds":
        cards = " ".join(map(card_label, cards_in(start.unseen)))
        task = (
            f"The last four cards are {cards}, in an unknown order.\n"
            f"Deal them on the table that wins in the most of the {ORDERS} orders."
        )
    else:
        rows = layout.rows(stock_of(start, judge.deck), CLASSIC.columns)
        task = f"Win, with these deals to come, the top row first:\n{rows}"
    return f"Puzzle {chosen.id} ({chosen.kind}, {level})\n{layout.table(start)}\n{task}"


def _answer(chosen: Puzzle, judge: Judge) -> str:
    wins = f", which wins {judge.wins(judge.start)} orders" if chosen.kind == "odds" else ""
    line = layout.line_of_play(judge.solution(judge.start))
    return f"\nThe solution ({chosen.theme.replace('-', ' ')}){wins}:\n{line}"
