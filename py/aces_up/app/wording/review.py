"""What a review says of a whole game, for the page and the terminal alike. Moves count from 1."""

from ...analysis.hindsight import Hindsight
from ...analysis.report import Report
from ...engine.cards import WINNING_SCORE
from ...engine.moves import DEAL
from ...language import listed, paragraph, tr, trn
from . import habits


def verdict(report: Report, *, watched: bool = False, hard: bool = False) -> str:
    """Why the game went as it did, and the habit to work on, in one line.

    `watched`: Watch made some of its moves. `hard`: it was dealt as Hard.
    """
    if report.status == "won":
        return _of_a_win(report, watched)
    if (index := report.turning_point) is None:
        return _of_no_turn(report, hard)
    if not report.habit:
        return _of_the_turn(report, index)
    advice = tr("Work on this habit: {habit}.", habit=habits.name(report.habit))
    return paragraph((_of_the_turn(report, index), advice))


def details(report: Report) -> list[str]:
    """The sentences that follow the verdict."""
    sentences = []
    if report.faults:
        sentences.append(_tally(report))
    if report.left_coach_at is not None:
        sentences += _left_coach_at(report, report.left_coach_at)
    return sentences


def summary(report: Report, *, hard: bool = False) -> str:
    return paragraph((verdict(report, hard=hard), *details(report)))


def describe_hindsight(hindsight: Hindsight, report: Report) -> str:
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
    if report.positions[index].unseen and not (blamed or report.is_face_up(index)):
        sentences.append(tr("You could not see the stock, so this does not count against you."))
    return paragraph(sentences)


def chance_meaning(report: Report, *, picked: bool) -> str:
    """What the chance means, or where it is not given, what the chart does."""
    if not report.shows_chances:
        return tr(
            "While the stock is hidden, the chart shows how hopeful the coach was. "
            "It compares your choices, and is not your real chance."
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


def _of_the_turn(report: Report, index: int) -> str:
    move = index + 1
    match report.cause:
        case "lost a sure win" if report.is_shift(index) and report.steps[index].move.length == 1:
            return tr(
                "Good play was sure to win until move {move}, which shifted a card that was alone "
                "in its column.",
                move=move,
            )
        case "lost a sure win":
            return tr("Good play was sure to win until move {move}.", move=move)
        case "left the habits":
            return tr("The five habits were sure to win, but move {move} broke one.", move=move)
        case "slipped":
            return tr("With the stock face up, a win was there until move {move}.", move=move)
        case "lost the game":
            return tr("This game turned on move {move}.", move=move)
        case "costliest":
            return tr("Move {move} is the one to learn from.", move=move)
    if report.status == "playing":
        return _of_no_turn(report, hard=False)
    return tr("This game turned on a toss-up at move {move}.", move=move)


def _of_a_win(report: Report, watched: bool) -> str:
    if watched:
        return tr("Won, with the coach playing for you.")
    if report.face_up_from is not None:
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


def _of_no_turn(report: Report, hard: bool) -> str:
    """The verdict on a game that has no turning point."""
    if last := report.last_chance:
        if not last.certain:
            return tr("The solver could not tell where this game turned.")
        if last.index is None:
            return tr("No win was left when the stock turned face up.")
        return tr("This game can still be won.")
    if report.status == "lost":
        if hard:
            return tr("The coach loses this deal too: it takes planning with the stock in view.")
        if not _has_decision(report):
            return tr("Bad luck: this game gave you no real decision.")
        return tr("Bad luck: the coach loses this deal too.")
    if not _has_decision(report):
        return tr("No real decision so far.")
    if report.costliest:
        return tr("Good play is sure to win from here.")
    return tr("So far, no choice has given up much of your chance.")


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
