"""What a review says of a whole game, for the page and the terminal alike. Moves count from 1."""

from ...analysis.hindsight import Hindsight
from ...analysis.report import Report
from ...analysis.review.grades import WHOLE
from ...engine.cards import WINNING_SCORE
from ...engine.moves import DEAL
from ...language import listed, paragraph, tr, trn
from .review_moves import share


def verdict(report: Report, *, watched: bool = False, saw_stock: bool = False) -> str:
    """Why the game went as it did, in one line. `watched`: the coach made some of its moves."""
    if report.status == "won":
        return _of_a_win(report, watched, saw_stock)
    if saw_stock:
        return tr("You could see the stock, and the coach cannot: trust hindsight over its grades.")
    if (index := report.turning_point) is None:
        return _of_luck(report)
    move = index + 1
    if (
        report.cause == "lost a sure win"
        and report.is_shift(index)
        and report.steps[index].move.length == 1
    ):
        return tr(
            "Good play was sure to win until move {move}, which shifted a card that was alone "
            "in its column.",
            move=move,
        )
    if report.cause == "lost a sure win":
        return tr(
            "Good play was sure to win until move {move}. That was the turning point.", move=move
        )
    if report.cause == "costliest":
        return _costliest(report)
    if report.status == "playing":
        return _of_luck(report)
    if report.steps[index].is_fault:
        return tr("This game turned on move {move}, when a win looked out of reach.", move=move)
    return tr("This game turned on a toss-up at move {move}.", move=move)


def details(report: Report) -> list[str]:
    """The sentences that follow the verdict."""
    sentences = []
    if report.faults:
        sentences.append(_tally(report))
    if report.costliest and report.turning_point is None:
        sentences.append(_costliest(report))
    if report.left_coach_at is not None:
        sentences += _left_coach_at(report, report.left_coach_at)
    return sentences


def summary(report: Report) -> str:
    return paragraph((verdict(report), *details(report)))


def describe_hindsight(hindsight: Hindsight, report: Report, *, saw_stock: bool = False) -> str:
    """What the solver saw, labelled as such."""
    if (index := hindsight.index) is None:
        return paragraph((_of_the_deal(hindsight), *_best_score(hindsight)))
    step = report.steps[index]
    sentences = [_last_chance(hindsight, index + 1, dealt=step.move == DEAL)]
    if hindsight.needs_shift:
        sentences.append(
            tr(
                "By then, winning took a shift: moving a card that is alone in its column, "
                "to change what lands on it."
            )
        )
    blamed = step.is_fault or index == report.sure_until
    if report.positions[index].unseen and not (blamed or saw_stock):
        sentences.append(tr("You could not see the stock, so this does not count against you."))
    return paragraph(sentences)


def chance_meaning(picked: bool, proved: bool = False) -> str:
    """What the chance means on a random deal, one that was picked for a level, or a proved one."""
    if proved:
        return tr(
            "The chance is how often the coach would expect to win if the unseen cards were "
            "shuffled. The coach does not know that good play wins this deal, so the number "
            "only compares your choices."
        )
    if picked:
        return tr(
            "The chance is how often the coach would expect to win if the unseen cards were "
            "shuffled. This deal was picked, which the coach does not know: the number compares "
            "your choices fairly, but is not your real chance on this deal."
        )
    return tr(
        "The chance is how often the coach would expect to win if the unseen cards were "
        "shuffled. It never looks at the stock."
    )


def _has_decision(report: Report) -> bool:
    return any(step.decision for step in report.steps)


def _of_a_win(report: Report, watched: bool, saw_stock: bool) -> str:
    if watched:
        return tr("Won, with the coach playing for you.")
    if saw_stock:
        return tr("You found the win, with the stock in view.")
    if not _has_decision(report):
        return tr("The cards won this one: it had no real decision.")
    if faults := len(report.faults):
        return trn(
            "You won, though {count} move could have been better.",
            "You won, though {count} moves could have been better.",
            faults,
        )
    return tr("Well played: no choice gave up much of your chance.")


def _of_luck(report: Report) -> str:
    """For a game that no fault has turned."""
    if report.status == "lost":
        if not _has_decision(report):
            return tr("Bad luck: this game gave you no real decision.")
        return tr("Bad luck: the coach loses this deal too.")
    if not _has_decision(report):
        return tr("No real decision so far.")
    if report.costliest:
        return tr("Good play is sure to win from here.")
    return tr("So far, no choice has given up much of your chance.")


def _costliest(report: Report) -> str:
    fault = report.costliest
    assert fault is not None
    move = fault.index + 1
    if fault.loss == WHOLE:
        return tr("Move {move} gave up all of your chance.", move=move)
    if len(report.faults) == 1:
        return tr("Move {move} gave up {share} of your chance.", move=move, share=share(fault.loss))
    return tr(
        "Move {move} was the costliest: it gave up {share} of your chance.",
        move=move,
        share=share(fault.loss),
    )


def _tally(report: Report) -> str:
    mistakes = sum(fault.grade == "mistake" for fault in report.faults)
    counts = [trn("{count} mistake", "{count} mistakes", mistakes)] if mistakes else []
    if inaccuracies := len(report.faults) - mistakes:
        counts.append(trn("{count} inaccuracy", "{count} inaccuracies", inaccuracies))
    if report.costliest:
        return tr("In all: {faults}.", faults=listed(counts))
    return tr("When a win looked out of reach: {faults}.", faults=listed(counts))


def _left_coach_at(report: Report, index: int) -> list[str]:
    sentences = [
        tr(
            "The coach wins this deal, and its winning line left yours at move {move}.",
            move=index + 1,
        )
    ]
    if not report.is_toss_up(index):
        return sentences
    if report.cause == "left the coach" and report.status == "lost":
        sentences.append(tr("Nothing on the table could have told you."))
    else:
        sentences.append(tr("That choice was a toss-up."))
    return sentences


def _of_the_deal(hindsight: Hindsight) -> str:
    match hindsight.verdict:
        case "won":
            return tr("Hindsight, seeing the stock: the deal could be won, and it was.")
        case "winnable":
            return tr("Hindsight, seeing the stock: this game can still be won.")
        case "never":
            return tr("Hindsight, seeing the stock: no play could have won this deal.")
    if hindsight.best_score == WINNING_SCORE:
        return tr(
            "Hindsight, seeing the stock: the deal could be won, "
            "but the solver could not tell until when."
        )
    return tr(
        "Hindsight, seeing the stock: the solver could not tell whether this game had a win in it."
    )


def _best_score(hindsight: Hindsight) -> list[str]:
    score = hindsight.best_score
    if score == WINNING_SCORE:
        return []
    if hindsight.exact:
        return [tr("The best score that the deal allowed is {score}.", score=score)]
    return [tr("The best score that the deal allowed is at least {score}.", score=score)]


def _last_chance(hindsight: Hindsight, move: int, *, dealt: bool) -> str:
    if hindsight.verdict != "slipped":
        return tr(
            "Hindsight, seeing the stock: a win existed before move {move}, "
            "and the solver could not tell after it.",
            move=move,
        )
    if dealt:
        return tr(
            "Hindsight, seeing the stock: no win existed after move {move} (a deal).", move=move
        )
    return tr("Hindsight, seeing the stock: no win existed after move {move}.", move=move)
