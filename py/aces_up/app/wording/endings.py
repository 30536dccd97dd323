"""How a game ended, for its end panel, which tells of the stored result."""

from datetime import date

from ...engine.cards import WINNING_SCORE
from ...language import duration, listed, msgid, tr, trn
from ...player.results import LOST, SEEN, SHOWN_STOCK, Result
from ...player.streaks import Dailies

_AIDS = {
    "hint": msgid("hints"),
    "watch": msgid("Watch"),
    "solver": msgid("the solver"),
    "restart": msgid("a restart"),
    "undo": msgid("Undo"),
    SEEN: msgid("an earlier look at this deal"),
}
_CLOSE, _GOOD_RUN = 4, 10


def loss_heading(score: int) -> str:
    left = WINNING_SCORE - score
    if left <= _CLOSE:
        return trn("So close! {count} card short", "So close! {count} cards short", left)
    return tr("A good run") if left <= _GOOD_RUN else tr("No more moves")


def discarded(score: int) -> str:
    return tr("You discarded {score} of {goal}.", score=score, goal=WINNING_SCORE)


def loss(score: int, result: Result | None) -> str:
    """The line for a loss with this score, where `result` is the one that stands."""
    values = {"score": score, "goal": WINNING_SCORE}
    if result and result.won:
        return tr("You discarded {score} of {goal}. Your win stands.", **values)
    if result and result.unwinnable:
        return tr("You discarded {score} of {goal}. No play could have won this deal.", **values)
    if result and result.outcome == LOST and result.score > score:
        values["best"] = result.score
        return tr("You discarded {score} of {goal}. Your best, {best}, stands.", **values)
    return discarded(score)


def win(result: Result) -> str:
    time = duration(result.seconds)
    if result.clean:
        return tr("A clean win in {time}, with no help.", time=time)
    if SHOWN_STOCK in result.aids:
        return tr("Won with the stock shown, in {time}.", time=time)
    aids = listed([tr(word) for aid, word in _AIDS.items() if aid in result.aids])
    return tr("Won in {time}, with help from {aids}.", time=time, aids=aids)


def daily_facts(dailies: Dailies, when: date, today: date) -> list[str]:
    """The streak, what this day's win broke or completed, and when the next deal comes."""
    facts = []
    if (streak := dailies.streak(today).current) and dailies.is_longest_run(when) and when >= today:
        facts.append(
            trn(
                "{count} day in a row: your best yet!",
                "{count} days in a row: your best yet!",
                streak,
            )
        )
    elif streak:
        facts.append(trn("Your streak is {count} day.", "Your streak is {count} days.", streak))
    if dailies.is_fastest(when):
        facts.append(tr("Your fastest daily yet!"))
    if dailies.has_month(when):
        facts.append(tr("A trophy for the full month!"))
    elif dailies.makes_week(when):
        facts.append(tr("A trophy for the full week!"))
    return [*facts, tr("The next deal comes at midnight.")] if when == today else facts
