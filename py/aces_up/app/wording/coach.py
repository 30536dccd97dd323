"""What a hint says: a move as an instruction, and the reason for it."""

from ...analysis.coach.reasons import Clearing, Kind, Reason, lifted
from ...analysis.habit_reasons import HabitReason
from ...analysis.hints import Hint
from ...engine.cards import beats, card_label
from ...engine.moves import CELL, DEAL, DISCARD, Move
from ...engine.position import Position
from ...language import msgid, paragraph, tr, trn
from .habit_reasons import advice

_REASONS: dict[Kind, str] = {
    "no ace on top": msgid("Only an ace may fill a gap, and none is on top"),
    "nothing else": msgid("Nothing else can be played"),
    "discards later": msgid("Leaves the {card} to be discarded later"),
    "covers no card": msgid("With a gap open, the deal covers no card"),
    "nothing to uncover": msgid("No move would uncover a card"),
    "nothing better": msgid("The coach sees nothing better to do first"),
    "misses gap": msgid("This deal misses the gap, which stays open for afterwards"),
    "discard wins": msgid("The {card} beats it, and that wins the game"),
    "discard opens gap": msgid("The {card} beats it, and that opens a gap"),
    "discard uncovers": msgid("The {card} beats it, and that uncovers the {other}"),
    "houses ace": msgid("Gives the {card} its own column, so it no longer blocks the {other}"),
    "houses run": msgid("Puts the {card} at the bottom of a column, where it blocks nothing"),
    "prepares discard": msgid("Lets the {card} move next, which leads to a discard"),
    "prepares ace": msgid("Lets the {card} take a column of its own next"),
    "frees cell": msgid("Frees the reserve, and puts the {card} back in play"),
    "cell opens gap": msgid("Sets the {card} aside, which opens a gap"),
    "cell uncovers": msgid("Sets the {card} aside, which uncovers the {other}"),
    "uncovers": msgid("Uncovers the {card}"),
    "changes cover": msgid("Only changes which unseen card lands on the {card}"),
    "avoids last deal": msgid("Keeps the {card} clear of the last deal"),
    "meets last deal": msgid("Lets the last deal land on the {card}"),
    "changes column": msgid("Only changes the column of the {card}"),
    "lands in gap": msgid("The {card} then lands in the gap"),
    "lands on": msgid("The {card} then lands on the {other}"),
}


def hint(position: Position, found: Hint) -> str:
    """What to do and why. With the stock face up, it owns up if it knows of no win."""
    order = instruction(position, found.move)
    if not found.face_up or found.winnable:
        return tr("{instruction}. {reason}.", instruction=order, reason=reason(found.reason))
    lost, undecided = tr("No win is left from here."), tr("No win was found, but one may exist.")
    choice = tr("The coach’s choice: {instruction}.", instruction=order)
    return paragraph((undecided if found.winnable is None else lost, choice))


def instruction(position: Position, move: Move) -> str:
    """The move as an order, with no full stop."""
    if move == DEAL:
        return tr("Deal")
    named = _named(position, move)
    if move.target == DISCARD:
        return tr("Discard the {card}", **named)
    if move.target == CELL:
        return tr("Move the {card} to the reserve", **named)
    if move.length == 1:
        return tr("Move the {card} to column {column}", **named)
    return trn(
        "Move the {card} and the card on it to column {column}",
        "Move the {card} and the {count} cards on it to column {column}",
        move.length - 1,
        **named,
    )


def next_step(position: Position, move: Move) -> str:
    """The move as the next of a line that is being shown."""
    if move == DEAL:
        return tr("Next: deal.")
    named = _named(position, move)
    if move.target == DISCARD:
        return tr("Next: discard the {card}.", **named)
    if move.target == CELL:
        return tr("Next: move the {card} to the reserve.", **named)
    if move.length == 1:
        return tr("Next: move the {card} to column {column}.", **named)
    return trn(
        "Next: move the {card} and the card on it to column {column}.",
        "Next: move the {card} and the {count} cards on it to column {column}.",
        move.length - 1,
        **named,
    )


def better_move(position: Position, move: Move) -> str:
    """The move as the one that should have been made."""
    if move == DEAL:
        return tr("Better: deal.")
    named = _named(position, move)
    if move.target == DISCARD:
        return tr("Better: discard the {card}.", **named)
    if move.target == CELL:
        return tr("Better: move the {card} to the reserve.", **named)
    if move.length == 1:
        return tr("Better: move the {card} to column {column}.", **named)
    return trn(
        "Better: move the {card} and the card on it to column {column}.",
        "Better: move the {card} and the {count} cards on it to column {column}.",
        move.length - 1,
        **named,
    )


def reason(found: Reason | Clearing | HabitReason) -> str:
    """A phrase with no full stop, short enough for a phone."""
    if isinstance(found, HabitReason):
        return advice(found)
    return _clearing(found) if isinstance(found, Clearing) else _plain(found)


def _named(position: Position, move: Move) -> dict[str, object]:
    return {"card": card_label(lifted(position, move)), "column": move.target + 1}


def _plain(found: Reason) -> str:
    named = dict(zip(("card", "other"), map(card_label, found.cards), strict=False))
    if found.kind == "deal clears":
        return trn(
            "The deal then clears {count} card", "The deal then clears {count} cards", found.number
        )
    return tr(_REASONS[found.kind], **named)


def _clearing(found: Clearing) -> str:
    named = {"card": card_label(found.card), "other": card_label(found.other)}
    if beats(found.card, found.other):
        return (_brings_back_beater if found.from_cell else _uncovers_beater)(found, named)
    return (_brings_back_victim if found.from_cell else _uncovers_victim)(found, named)


def _uncovers_beater(found: Clearing, named: dict[str, str]) -> str:
    if found.wins:
        return tr("Uncovers the {card}, which then beats the {other}, and the game is won", **named)
    if found.opens_gap:
        return trn(
            "Uncovers the {card}, which then beats the {other}, and a gap opens",
            "Uncovers the {card}, which then beats the {other}: {count} cards go, a gap opens",
            found.gone,
            **named,
        )
    return trn(
        "Uncovers the {card}, which then beats the {other}",
        "Uncovers the {card}, which then beats the {other}: {count} cards go",
        found.gone,
        **named,
    )


def _uncovers_victim(found: Clearing, named: dict[str, str]) -> str:
    if found.wins:
        return tr("Uncovers the {card}, which the {other} then beats, and the game is won", **named)
    if found.opens_gap:
        return trn(
            "Uncovers the {card}, which the {other} then beats, and a gap opens",
            "Uncovers the {card}, which the {other} then beats: {count} cards go, a gap opens",
            found.gone,
            **named,
        )
    return trn(
        "Uncovers the {card}, which the {other} then beats",
        "Uncovers the {card}, which the {other} then beats: {count} cards go",
        found.gone,
        **named,
    )


def _brings_back_beater(found: Clearing, named: dict[str, str]) -> str:
    if found.wins:
        return tr(
            "Brings back the {card}, which then beats the {other}, and the game is won", **named
        )
    if found.opens_gap:
        return trn(
            "Brings back the {card}, which then beats the {other}, and a gap opens",
            "Brings back the {card}, which then beats the {other}: {count} cards go, a gap opens",
            found.gone,
            **named,
        )
    return trn(
        "Brings back the {card}, which then beats the {other}",
        "Brings back the {card}, which then beats the {other}: {count} cards go",
        found.gone,
        **named,
    )


def _brings_back_victim(found: Clearing, named: dict[str, str]) -> str:
    if found.wins:
        return tr(
            "Brings back the {card}, which the {other} then beats, and the game is won", **named
        )
    if found.opens_gap:
        return trn(
            "Brings back the {card}, which the {other} then beats, and a gap opens",
            "Brings back the {card}, which the {other} then beats: {count} cards go, a gap opens",
            found.gone,
            **named,
        )
    return trn(
        "Brings back the {card}, which the {other} then beats",
        "Brings back the {card}, which the {other} then beats: {count} cards go",
        found.gone,
        **named,
    )
