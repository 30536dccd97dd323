"""What a review says of one move: its grade, how the better move differs, and a deal's luck."""

from ... import language
from ...analysis.coach import CERTAIN, POINT
from ...analysis.coach.reasons import foresee, lifted, reason_for
from ...analysis.coach.table import cards_left, table_of
from ...analysis.report import Comparison, Report
from ...analysis.review import Step
from ...analysis.review.choices import is_detour
from ...analysis.review.grades import NO_CHANCE, WHOLE
from ...engine.cards import card_label
from ...engine.moves import DEAL, DISCARD, Move
from ...engine.position import Position
from ...language import msgid, number, paragraph, tr, trc, trn
from . import habits
from .coach import better_move, instruction, reason
from .habit_reasons import criticism, orders_won

_SHARE_LOST = {
    "fine": msgid("Fine: this gave up only {share} of your chance."),
    "inaccuracy": msgid("Inaccuracy: this gave up {share} of your chance."),
    "mistake": msgid("Mistake: this gave up {share} of your chance."),
}


def percent(chance: int) -> str:
    """A chance to about two figures. Only 0 reads as 0%, and only a certainty as 100%."""
    points = 100 * chance / CERTAIN
    if chance in (0, CERTAIN):
        return language.percent(points)
    if chance < NO_CHANCE:
        return tr("under {share}", share=percent(NO_CHANCE))
    if points > 99:
        return tr("over {share}", share=language.percent(99))
    decimals = 0 if round(points, 1) >= 10 else 1 if round(points, 2) >= 1 else 2
    return language.percent(points, decimals)


def tag(report: Report, index: int) -> str:
    """A word for a move that was a decision, or on which the game turned. Else nothing."""
    step = report.steps[index]
    if report.is_toss_up(index):
        return tr("Toss-up")
    if index == report.sure_until and not step.is_fault:
        return trc("a move of a lone card", "Shift")
    grades = {
        "best": trc("grade of a move", "Best"),
        "fine": trc("grade of a move", "Fine"),
        "inaccuracy": trc("grade of a move", "Inaccuracy"),
        "mistake": trc("grade of a move", "Mistake"),
    }
    return grades[step.decision.grade] if step.decision else ""


def describe_step(report: Report, index: int, comparison: Comparison | None) -> str:
    """The choice's grade and its reason, and then a deal's luck."""
    step = report.steps[index]
    cost = describe_cost(report, index, comparison)
    if not cost and _fell_short(step) and not report.is_toss_up(index):
        cost = tr("{reason}.", reason=tag(report, index))
    luck = describe_luck(step) if has_chances(report, comparison) else ""
    return paragraph((cost, describe_choice(report, index, comparison), luck))


def _fell_short(step: Step) -> bool:
    return step.decision is not None and step.decision.grade != "best"


def has_chances(report: Report, comparison: Comparison | None) -> bool:
    """Whether to give a move's percentages. Where the orders are counted, they stand alone."""
    return report.shows_chances and not (comparison and comparison.orders)


def describe_choice(report: Report, index: int, comparison: Comparison | None) -> str:
    """Why the better move is better, or else what was good in this one."""
    position, step = report.positions[index], report.steps[index]
    move, decision = step.move, step.decision
    if comparison and _fell_short(step) and not report.is_toss_up(index):
        better = better_move(position, comparison.better.moves[0])
        if comparison.stock is not None:
            fact = reason(foresee(position, comparison.better.moves, comparison.stock))
            better = paragraph((better, tr("{reason}.", reason=fact)))
        return paragraph((why(comparison), better))
    if comparison:
        return paragraph(_of_leaving_the_coach(report, index, comparison))
    if report.is_face_up(index):
        return _of_the_face_up(report, step)
    if _fell_short(step):
        return tr("This move keeps to the five habits.")
    if decision and move == decision.best.move:
        return tr("Best. {reason}.", reason=reason(reason_for(position, decision.best.plan)))
    if position.is_lone_shift(move):
        return _shift(position, move)
    if not decision:
        forced = move.target == DISCARD
        return tr("This discard had to come.") if forced else tr("No real choice here.")
    if is_detour(position, move):
        return tr("Best: this kept every choice open.")
    return tr("Best: as good as the coach’s choice.")


def why(comparison: Comparison) -> str:
    """What is wrong with the move that was played, led by the name of any habit that it broke."""
    better, played, orders, found, stock = comparison
    if stock is not None:
        return tr("With the stock in view this could be won, but not after your move.")
    sentences: list[str] = []
    if found:
        sentences += tr("The habit: {habit}.", habit=habits.name(found.habit)), criticism(found)
    if orders and orders.played < orders.better:
        if comparison.habit != "last":
            sentences.append(orders_won(*orders[:3]))
        if orders.came and orders.better < orders.total:
            sentences.append(tr("With the cards as they fell, the better move wins."))
    if better.end.is_won():
        sentences.append(
            trn(
                "After your move, {count} card is left that cannot go. The better move wins.",
                "After your move, {count} cards are left that cannot go. The better move wins.",
                cards_left(table_of(played.end)),
            )
        )
    return paragraph(sentences) or tr("No habit explains this one: the coach sees further here.")


def _of_the_face_up(report: Report, step: Step) -> str:
    if step.chosen:
        return tr("This kept the win within reach.")
    if report.last_chance and report.last_chance.certain:
        return tr("No win was left by now.")
    return tr("The solver found no win after this move.")


def describe_skill(step: Step) -> str:
    """What the choice itself did to the chance. Empty if that does not show."""
    now = percent(step.chosen)
    if step.chosen >= step.before or now == percent(step.before):
        return ""
    return tr("That choice cut it to {now}.", now=now)


def describe_luck(step: Step) -> str:
    """What a deal did to the chance. Empty for any other move."""
    if step.move != DEAL:
        return ""
    was, now = percent(step.chosen), percent(step.after)
    if not step.chosen and not step.after:
        return tr("No chance was left for this deal to change.")
    if was == now:
        return tr("The cards that came left your chance at {now}.", now=now)
    if step.luck > 0:
        return tr("The cards that came raised your chance from {was} to {now}.", was=was, now=now)
    return tr("The cards that came cut your chance from {was} to {now}.", was=was, now=now)


def describe_cost(report: Report, index: int, comparison: Comparison | None) -> str:
    """The grade and the cost of a move that fell short of the best, where a cost is given."""
    if not (decision := report.steps[index].decision) or decision.grade == "best":
        return ""
    if not decision.by_score:
        if not has_chances(report, comparison):
            return ""
        if decision.loss == WHOLE:
            return tr("Mistake: this gave up all of your chance.")
        return tr(_SHARE_LOST[decision.grade], share=language.percent(100 * decision.loss // WHOLE))
    points = number(decision.cards / POINT, 1)
    if decision.is_fault:
        return tr(
            "Inaccuracy: a win looked out of reach, and this took about {points} off your score.",
            points=points,
        )
    return tr(
        "Fine: a win looked out of reach, and this took about {points} off your score.",
        points=points,
    )


def _shift(position: Position, move: Move) -> str:
    if move.length > 1:
        return tr("A shift: this moved a whole column, and so uncovered nothing.")
    return tr(
        "A shift: the {card} was alone in its column, so moving it uncovered nothing.",
        card=card_label(lifted(position, move)),
    )


def _of_leaving_the_coach(report: Report, index: int, comparison: Comparison) -> list[str]:
    """For a move that was no fault, and on which the game turned all the same."""
    position, move = report.positions[index], report.steps[index].move
    other = comparison.better.moves[0]
    if index == report.sure_until:
        return [
            _shift(position, move),
            tr("It changed where the next cards would land, and a win was no longer sure."),
            better_move(position, other),
        ]
    if position.is_lone_shift(move):
        chance = tr("A toss-up: the odds were about the same, but the cards landed differently.")
        first = paragraph((_shift(position, move), chance))
    elif move._replace(target=other.target) == other and min(move.target, other.target) >= 0:
        first = tr(
            "A toss-up: either gap looked about as good, but different cards landed on them."
        )
    else:
        first = tr(
            "A toss-up: without seeing the stock, your move was about as good as the coach’s."
        )
    return [
        first,
        tr("The coach’s choice: {instruction}.", instruction=instruction(position, other)),
    ]
