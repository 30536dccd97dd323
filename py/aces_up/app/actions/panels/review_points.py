"""The review's point for each move, and for the end. This loads the coach."""

from ....analysis.coach import CERTAIN
from ....analysis.report import Report, compare_at
from ....analysis.work import Work
from ....language import paragraph, tr
from ...protocol.messages import TryAgain
from ...protocol.review import ReviewPoint
from ...protocol.view import Button, sends
from ...wording import endings, speech
from ...wording import review_moves as words
from ...wording.coach import instruction
from . import review_scenes as scenes


def point(report: Report, index: int) -> Work[ReviewPoint]:
    position, step = report.positions[index], report.steps[index]
    again: TryAgain = {"type": "try_again", "index": index}
    if comparison := (yield from compare_at(report, index)):
        toss_up = report.is_toss_up(index)
        shown = yield from scenes.side_by_side(position, comparison, toss_up=toss_up)
        if not toss_up:
            again["better"] = str(comparison.option.move)
    else:
        shown = scenes.single(position, step.move)
    text, cost = words.describe_choice(report, index, comparison), words.describe_cost(step)
    title = tr("Move {move}", move=index + 1)
    spoken = map(speech.closed, (title, instruction(position, step.move), cost, text))
    return {
        "title": title,
        "tag": words.tag(report, index),
        "grade": step.decision.grade if step.decision else None,
        "turned": index == report.turning_point,
        "text": text,
        "cost": cost,
        "spoken": speech.spoken(" ".join(filter(None, spoken))),
        "chance": paragraph(
            (_chance(step.before), words.describe_skill(step), words.describe_luck(step))
        ),
        "levels": (step.before / CERTAIN, step.chosen / CERTAIN, step.after / CERTAIN),
        "scenes": shown,
        "scene": scenes.PLAYED_OUT if comparison else 0,
        "again": _try_again(again),
    }


def last_point(report: Report) -> ReviewPoint:
    position, steps = report.positions[-1], report.steps
    chance, text = steps[-1].after if steps else 0, endings.discarded(position.score)
    again: TryAgain = {"type": "try_again", "index": len(steps)}
    return {
        "title": tr("The end"),
        "tag": "",
        "grade": None,
        "turned": False,
        "text": text,
        "cost": "",
        "spoken": text,
        "chance": _chance(chance) if steps else "",
        "levels": (chance / CERTAIN, chance / CERTAIN, chance / CERTAIN),
        "scenes": scenes.single(position, None),
        "scene": 0,
        "again": _try_again(again) if report.status == "playing" else None,
    }


def _chance(chance: int) -> str:
    return tr("Chance to win here: {share}.", share=words.percent(chance))


def _try_again(message: TryAgain) -> Button:
    return sends(tr("Try again from here"), message)
