"""The review's point for each move, and for the end. This loads the coach."""

from ....analysis.coach import CERTAIN
from ....analysis.report import Report, compare_at
from ....analysis.work import Work
from ....engine.play import stock_of
from ....language import paragraph, tr
from ...protocol.messages import TryAgain
from ...protocol.review import ReviewPoint
from ...protocol.view import Button, sends
from ...wording import endings, speech
from ...wording import review_moves as words
from ...wording.coach import instruction
from . import review_scenes as scenes
from .review_counts import counts


def point(report: Report, index: int, identity: str) -> Work[ReviewPoint]:
    position, step = report.positions[index], report.steps[index]
    again: TryAgain = {"type": "try_again", "id": identity, "index": index}
    if comparison := (yield from compare_at(report, index)):
        toss_up = report.is_toss_up(index)
        shown = yield from scenes.side_by_side(position, comparison, toss_up=toss_up)
        if not toss_up:
            again["better"] = str(comparison.better.moves[0])
    else:
        shown = scenes.single(position, step.move, _seen_stock(report, index))
    text = words.describe_choice(report, index, comparison)
    cost = words.describe_cost(report, index, comparison)
    reason = None if report.is_toss_up(index) else comparison and comparison.reason
    chances = _chance(step.before), words.describe_skill(step), words.describe_luck(step)
    title, tag = tr("Move {move}", move=index + 1), words.tag(report, index)
    grade = cost or (tag if comparison else "")
    spoken = map(
        speech.closed, filter(None, (title, instruction(position, step.move), grade, text))
    )
    return {
        "title": title,
        "tag": tag,
        "grade": step.decision.grade if step.decision else None,
        "turned": index == report.turning_point,
        "text": text,
        "cost": cost,
        "spoken": speech.spoken(" ".join(spoken)),
        "chance": paragraph(chances) if words.has_chances(report, comparison) else "",
        "levels": (step.before / CERTAIN, step.chosen / CERTAIN, step.after / CERTAIN),
        "scenes": shown,
        "scene": scenes.PLAYED_OUT if comparison else 0,
        "counts": counts(reason) if reason else None,
        "again": _try_again(again),
    }


def last_point(report: Report, identity: str) -> ReviewPoint:
    position, steps = report.positions[-1], report.steps
    chance, text = steps[-1].after if steps else 0, endings.discarded(position.score)
    again: TryAgain = {"type": "try_again", "id": identity, "index": len(steps)}
    return {
        "title": tr("The end"),
        "tag": "",
        "grade": None,
        "turned": False,
        "text": text,
        "cost": "",
        "spoken": text,
        "chance": _chance(chance) if steps and report.shows_chances else "",
        "levels": (chance / CERTAIN, chance / CERTAIN, chance / CERTAIN),
        "scenes": scenes.single(position, None, _seen_stock(report, len(steps))),
        "scene": 0,
        "counts": None,
        "again": _try_again(again) if report.status == "playing" else None,
    }


def _seen_stock(report: Report, index: int) -> bytes | None:
    return stock_of(report.positions[index], report.deck) if report.is_face_up(index) else None


def _chance(chance: int) -> str:
    return tr("Chance to win here: {share}.", share=words.percent(chance))


def _try_again(message: TryAgain) -> Button:
    return sends(tr("Try again from here"), message)
