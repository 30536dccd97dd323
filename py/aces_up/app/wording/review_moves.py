"""What a review says of one move: its grade, how the better move differs, and a deal's luck."""

from ... import language
from ...analysis.coach import CERTAIN, POINT
from ...analysis.coach.reasons import lifted, reason_for
from ...analysis.report import Comparison, Contrast, Orders, Report
from ...analysis.review import Step
from ...analysis.review.choices import is_detour
from ...analysis.review.grades import NO_CHANCE, WHOLE
from ...engine.cards import card_label
from ...engine.moves import DEAL, DISCARD, Move
from ...engine.position import Position
from ...language import listed, msgid, number, paragraph, tr, trc, trn
from .coach import better_move, instruction, reason

_SHARE_LOST = {
    "fine": msgid("Fine: this gave up only {share} of your chance."),
    "inaccuracy": msgid("Inaccuracy: this gave up {share} of your chance."),
    "mistake": msgid("Mistake: this gave up {share} of your chance."),
}
_DIFFERENCES = {
    "ace blocks": msgid(
        "Your move leaves the {card} on the {other}. Nothing beats an ace, so it stays in "
        "the way until a gap opens."
    ),
    "ace fills gap": msgid(
        "Your move gives the gap to the {card} too soon: a column with an ace at the bottom "
        "stays filled. The better move keeps the gap."
    ),
    "fills cell": msgid(
        "Your move ties up the reserve with the {card}. The better move keeps it free."
    ),
    "firmer": msgid(
        "Your move leaves the {card} at the bottom of a column, and the better move the {other}, "
        "which is easier to beat. That column is then likelier to open again."
    ),
    "buries": msgid("Your move leaves the {other} under the {card}. The better move digs it out."),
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


def share(loss: int) -> str:
    return language.percent(100 * loss // WHOLE)


def name_cards(cards: bytes) -> str:
    return listed([card_label(card) for card in cards])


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
    """The choice's cost and its reason, and then a deal's luck."""
    step = report.steps[index]
    parts = describe_cost(step), describe_choice(report, index, comparison), describe_luck(step)
    return paragraph(parts)


def describe_choice(report: Report, index: int, comparison: Comparison | None) -> str:
    """Why the better move is better, or else what was good in this one."""
    position, step = report.positions[index], report.steps[index]
    move, decision = step.move, step.decision
    if comparison and describe_cost(step) and not report.is_toss_up(index):
        return paragraph(
            (better_move(position, comparison.option.move), _why(position, comparison))
        )
    if comparison:
        return paragraph(_of_leaving_the_coach(report, index, comparison))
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


def describe_cost(step: Step) -> str:
    """The grade and the cost of a move that fell short of the best. Empty for any other."""
    if not (decision := step.decision) or decision.grade == "best":
        return ""
    if not decision.by_score:
        if decision.loss == WHOLE:
            return tr("Mistake: this gave up all of your chance.")
        return tr(_SHARE_LOST[decision.grade], share=share(decision.loss))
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
    position, move, other = (
        report.positions[index],
        report.steps[index].move,
        comparison.option.move,
    )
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


def _why(position: Position, comparison: Comparison) -> str:
    orders, contrast = comparison.orders, comparison.contrast
    sentences = [_difference(contrast)] if contrast else []
    if orders:
        sentences.append(_count(orders))
    if orders and orders.came and orders.better < orders.total:
        sentences.append(tr("With the cards as they fell, the better move wins."))
    return paragraph(sentences) or tr(
        "{reason}.", reason=reason(reason_for(position, comparison.option.plan))
    )


def _count(orders: Orders) -> str:
    return trn(
        "The better move wins in {better} of {count} order; yours in {played}.",
        "The last cards can fall in any order: the better move wins in {better} of the {count} "
        "orders; yours in {played}.",
        orders.total,
        better=orders.better,
        played=orders.played,
    )


def _difference(contrast: Contrast) -> str:
    count, labels = contrast.number, [card_label(card) for card in contrast.cards]
    named = dict(zip(("card", "other"), labels, strict=False))
    match contrast.kind:
        case "wins":
            return trn(
                "That wins the game. After your move, {count} card is left that cannot go.",
                "That wins the game. After your move, {count} cards are left that cannot go.",
                count,
            )
        case "clears":
            return trn(
                "The better move gets rid of the {cards}. Yours leaves it on the table.",
                "The better move gets rid of the {cards}. Yours leaves them on the table.",
                len(labels),
                cards=listed(labels),
            )
        case "fills gap":
            return trn(
                "Your move gives the gap to the {card}, and only {count} card can beat it to open "
                "that column again. The better move keeps the gap.",
                "Your move gives the gap to the {card}, and one of {count} cards must beat it to "
                "open that column again. The better move keeps the gap.",
                count,
                **named,
            )
        case "stubborn":
            return trn(
                "Your move leaves the {card} on the {other}, and only {count} card can beat it. "
                "The better move spends the gap on the card that is harder to get rid of.",
                "Your move leaves the {card} on the {other}, and only {count} cards can beat it. "
                "The better move spends the gap on the card that is harder to get rid of.",
                count,
                **named,
            )
        case "spends":
            return trn(
                "Your move loses the {card}, which could beat {count} card still to come. "
                "The better move keeps it.",
                "Your move loses the {card}, which could beat {count} cards still to come. "
                "The better move keeps it.",
                count,
                **named,
            )
    return tr(_DIFFERENCES[contrast.kind], **named)
