"""What the journey says: its chapters, stage 1's lines, the questions and the stars."""

from typing import TYPE_CHECKING, cast

from ...engine.cards import card_label, is_ace
from ...engine.moves import DEAL, Move
from ...engine.position import Position
from ...language import msgid, paragraph, tr, trn
from ...player.game import Game
from ...player.journey import MOST_STARS, Stage
from ..protocol.view import Card, Completed
from .habits import HABITS

if TYPE_CHECKING:
    from ...analysis.hints import Hint

_CHAPTERS = cast("dict[str, tuple[str, str, str]]", HABITS) | {
    "cards": (
        msgid("First steps"),
        msgid(
            "A card goes when a higher one of its suit shows. "
            "Clear the most you can, until only the aces are left."
        ),
        "KH | 5H* | 9D | AS",
    ),
    "together": (
        msgid("All together"),
        msgid(
            "On these deals the biggest discard is often a trap. "
            "Weigh all five habits before you move."
        ),
        "AC | 7H AD* | -* | 9S 4H",
    ),
    "open": (
        msgid("Open cards"),
        msgid(
            "The habits lead you to the last 16 cards, which turn face up. "
            "From there, see what will land on each column, and plan."
        ),
        "AS 6D | -* | 9H KC* | AH",
    ),
    "shift": (
        msgid("The lone card"),
        msgid(
            "Moving a card that is alone in its column uncovers nothing. "
            "But with the stock face up, it lets you choose which card lands in the gap."
        ),
        "KH* | -* | 9S | 8D",
    ),
    "deep": (
        msgid("The long view"),
        msgid(
            "These finales can go wrong at three points or more. "
            "Start from the last deal, and work back to the first."
        ),
        "AC | AD | AH | AS",
    ),
}
"""A name, two sentences and a picture. A habit's chapter has the habit's own."""


def chapter_name(chapter: str) -> str:
    return tr(_CHAPTERS[chapter][0])


def lesson(chapter: str) -> Card:
    name, text, picture = _CHAPTERS[chapter]
    return {"heading": tr(name), "text": tr(text), "picture": picture}


def stage_title(stage: Stage) -> str:
    return tr("Stage {number}", number=str(stage.number))


def news() -> str:
    return tr("Try the journey: it takes you from your first game to mastery, a stage at a time.")


def what_to_tap(game: Game, move: Move) -> str:
    position = game.position
    if move != DEAL:
        *_, below, top = position.columns[move.source]
        return tr(
            "An empty column is a gap. Tap the {card} to move it there and uncover the {other}.",
            card=card_label(top),
            other=card_label(below),
        )
    if not game.cursor:
        return tr("Tap the stock, marked in gold, to deal four cards.")
    beaten = [flight for flight in game.last_flights if flight.beater is not None]
    if game.played.count(DEAL) == 1 and beaten and beaten[0].beater is not None:
        return tr(
            "The {other} beat the {card}: same suit, higher card. Tap the stock again.",
            card=card_label(beaten[0].card),
            other=card_label(beaten[0].beater),
        )
    if position.gaps():
        return tr("No move would clear a card now. Tap the stock.")
    if any(is_ace(column[-1]) for column in position.columns):
        return tr("Aces are high, so nothing beats them. Tap the stock.")
    return tr("No gap, so no card can move. Tap the stock.")


def nothing_to_uncover() -> str:
    return tr("Each card is alone in its column, so a move would uncover nothing. Tap the stock.")


def question(chapter: str) -> str:
    if chapter == "cards":
        return tr("Your turn: which move clears the most cards? Tap the card to try it.")
    if chapter in HABITS:
        return tr(
            "Stop and look: “{habit}” matters here. What is the move?", habit=chapter_name(chapter)
        )
    if chapter == "together":
        return tr("Stop and look: clearing the most could cost you here. What is the move?")
    return tr("Stop and look: the stock is face up, and habit alone could lose. What is the move?")


def not_quite(position: Position, hint: "Hint") -> str:
    from . import coach

    return paragraph((tr("Not quite."), coach.hint(position, hint)))


def stars(count: int) -> str:
    return trn("{count} star of {most}", "{count} stars of {most}", count, most=MOST_STARS)


def way_to_more(count: int, best: int) -> list[str]:
    """What the next star asks for, or that a better attempt stands."""
    if best > count:
        return [trn("Your {count} star stands.", "Your {count} stars stand.", best)]
    if count == 1:
        return [tr("Win with no help for a second star.")]
    if count == 2:
        return [tr("Win with no inaccuracy or mistake for the third star.")]
    return []


def completed(what: Completed, chapter: str) -> tuple[str, str]:
    """A heading and a line."""
    if what == "journey":
        return tr("You have mastered Aces Up!"), tr("Every stage of the journey is won. Well done!")
    line = tr("You have won every stage of “{chapter}”. Well done!", chapter=chapter_name(chapter))
    return tr("Chapter complete!"), line
