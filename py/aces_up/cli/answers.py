"""What each command says about one deck: a record for scripts, and text for people."""

from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from ..analysis import players, proof, solver
from ..analysis import review as reviewing
from ..analysis.coach import CERTAIN
from ..analysis.hindsight import hindsight
from ..analysis.report import Comparison, compare_at, report_on
from ..analysis.work import Work
from ..app.wording import review as wording
from ..app.wording.review_moves import describe_step
from ..engine import play
from ..engine.cards import WINNING_SCORE, card_names
from ..engine.levels import EASY, FINALE, HARD, face_up_at
from ..engine.moves import DEAL, Move, move_names
from ..engine.position import Position
from ..language import trn
from . import layout


class Answer(NamedTuple):
    record: dict[str, object]
    text: str
    outcome: str
    """One word for the tally at the end of a decks file."""


Question = Callable[[bytes, Namespace], Work[Answer]]


def deal(deck: bytes, options: Namespace) -> Work[Answer]:
    yield
    rows = layout.rows(deck, options.rules.columns)
    opening = layout.table(play.opening(options.rules, deck))
    text = f"the cards in dealing order\n{rows}\nThe opening\n{opening}"
    return Answer({"deck": card_names(deck)}, text, "dealt")


def replay(deck: bytes, options: Namespace) -> Work[Answer]:
    yield
    position = play.replay(options.rules, deck, _moves(deck, options))[-1]
    status = play.status(position)
    record: dict[str, object] = {
        "columns": [card_names(column) for column in position.columns],
        "score": position.score,
        "status": status,
        "stock": position.stock_size,
    }
    if position.rules.has_cell:
        record["reserve"] = card_names(position.cell)
    return Answer(record, f"{_standing(position)}\n{layout.table(position)}", status)


def solve(deck: bytes, options: Namespace) -> Work[Answer]:
    position = play.replay(options.rules, deck, _moves(deck, options))[-1]
    stock = play.stock_of(position, deck)
    solution = yield from solver.solve(position, stock, budget=options.budget)
    winnable, moves, needs_shift = solution
    best = solver.BestScore(WINNING_SCORE, moves, exact=True)
    if options.best and not winnable:
        best = yield from solver.best_score(position, stock, budget=options.budget)
        moves = best.moves
        if best.exact:
            winnable = best.score == WINNING_SCORE

    outcome = {True: "winnable", False: "unwinnable", None: "undecided"}[winnable]
    record: dict[str, object] = {
        "winnable": winnable,
        "moves": move_names(moves),
        "needs_shift": needs_shift,
    }
    text = outcome
    if needs_shift:
        text += ", but only by shifting a lone card"
    if winnable is None:
        text += " (the search ran out of its --budget)"
    if options.best:
        record |= {"score": best.score, "exact": best.exact}
        text += f"; the best score is {'' if best.exact else 'at least '}{best.score}"
    return Answer(record, f"{text}\n{layout.line_of_play(moves)}".rstrip(), outcome)


def autoplay(deck: bytes, options: Namespace) -> Work[Answer]:
    won, score, moves = yield from players.autoplay(options.rules, deck, options.player)
    outcome = "won" if won else "lost"
    text = f"the {options.player} {outcome}, {_score(score)}\n{layout.line_of_play(moves)}"
    return Answer({"won": won, "score": score, "moves": move_names(moves)}, text, outcome)


def prove(deck: bytes, options: Namespace) -> Work[Answer]:
    proved, moves = yield from proof.prove(options.rules, deck, options.level, options.budget)
    kind = "line without a mistake" if options.level == EASY else "line of sound moves"
    yes, no = f"every {kind} wins", f"this {kind} does not win"
    if face_up_at(options.rules, options.level) == FINALE:
        yes = f"every {kind} reaches a finale that can be won"
        no = f"this {kind} reaches a finale that cannot be won"
    elif options.level == HARD:
        yes, no = "it can be won with the stock face up", "no play wins it"
    outcome, meaning = {
        True: ("proved", yes),
        False: ("not proved", no),
        None: ("undecided", "the walk ran out of its --budget"),
    }[proved]
    text = f"{outcome}: {meaning}\n{layout.line_of_play(moves)}".rstrip()
    return Answer({"proved": proved, "moves": move_names(moves)}, text, outcome)


def review(deck: bytes, options: Namespace) -> Work[Answer]:
    rules, moves = options.rules, _moves(deck, options)
    size = face_up_at(rules, options.level)
    left = (position.stock_size for position in play.replay(rules, deck, moves))
    face_up_from = next((index for index, cards in enumerate(left) if 0 < cards <= size), None)
    report = yield from report_on(
        rules, deck, moves, level=options.level, face_up_from=face_up_from
    )
    positions, steps, status = report.positions, report.steps, report.status
    seen = yield from hindsight(rules, deck, moves)

    accuracy = reviewing.accuracy(steps)
    summary = wording.summary(report, hard=options.level == HARD)
    seen_text = wording.describe_hindsight(seen, report)
    notes, decisions = [], []
    for step in steps:
        comparison = yield from compare_at(report, step.index)
        notes.append(describe_step(report, step.index, comparison))
        if step.decision:
            decisions.append(_decision(step.decision, comparison, notes[-1]))
    record: dict[str, object] = {
        "decisions": decisions,
        "steps": [_chances(step) for step in steps],
        "status": status,
        "score": positions[-1].score,
        "accuracy": accuracy,
        "summary": summary,
        "proved": report.proved,
        "turning_point": report.turning_point,
        "hindsight": seen._asdict() | {"text": seen_text},
    }
    heading = _standing(positions[-1]) + ("" if accuracy is None else f", accuracy {accuracy}%")
    entries = [
        layout.paragraph(notes[step.index], f"{step.index + 1:4}. {step.move!s:7}")
        for step in steps
        if step.decision
        or (step.move == DEAL and report.shows_chances)
        or step.index in (report.turning_point, report.left_coach_at)
    ]
    meaning = wording.chance_meaning(report, picked=False) if report.shows_chances else ""
    sections = [
        heading,
        layout.paragraph(summary, ""),
        "\n".join(entries),
        layout.paragraph(seen_text, ""),
        layout.paragraph(meaning, ""),
    ]
    return Answer(record, "\n\n".join(filter(None, sections)), status)


def _moves(deck: bytes, options: Namespace) -> list[Move]:
    return play.up_to_the_win(options.rules, deck, options.moves)


def _decision(
    decision: reviewing.Decision, comparison: Comparison | None, text: str
) -> dict[str, object]:
    return {
        "index": decision.index,
        "move": str(decision.move),
        "best": move_names(comparison.better.moves if comparison else decision.best.plan),
        "grade": decision.grade,
        "habit": comparison.habit if comparison else None,
        "text": text,
    }


def _chances(step: reviewing.Step) -> dict[str, object]:
    return {
        "move": str(step.move),
        "chance": step.after / CERTAIN,
        "skill": step.skill / CERTAIN,
        "luck": step.luck / CERTAIN,
    }


def _score(score: int) -> str:
    return f"score {score} of {WINNING_SCORE}"


def _standing(position: Position) -> str:
    facts = [play.status(position), _score(position.score)]
    if left := position.stock_size:
        facts.append(trn("{count} card in the stock", "{count} cards in the stock", left))
    return ", ".join(facts)
