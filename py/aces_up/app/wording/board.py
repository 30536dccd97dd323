"""The words on and around the board."""

from datetime import date

from ...engine.cards import WINNING_SCORE
from ...engine.moves import CELL
from ...engine.position import Position
from ...engine.rules import CLASSIC
from ...player.results import CHOSEN, DAILY, WON
from ...player.sitting import LESSON, REPLAY, SOLVER_LINE, Sitting
from .choices import LEVELS, RULE_SETS
from .common import count, day_and_month, day_name, duration

UNDO, RESTART, NEW_GAME = "Undo", "Restart", "New game"
REVIEW, SHARE, CALENDAR = "Review", "Share", "Calendar"
TAKE_BACK, CANCEL, STOP, WATCH, NEXT = "Take back", "Cancel", "Stop", "Watch", "Next"
OPEN, PLAY, SKIP, SHOW_ME, DONE = "Open", "Play", "Skip", "Show me", "Done"
BACK_TO_GAME = "Back to your game"

GAP_TIP = "A gap can uncover a card. Look at that before you deal."
GAME_OVER = "No move uncovers a card any more. You can undo, restart or start a new game"
NOTHING_TO_UNDO = "There is nothing to undo"
NOTHING_TO_REDO = "There is nothing to redo"
NO_HINT = "The game is over, so there is no hint"
DISCARDS_STAY = "Discarded cards are out of the game"
FOLLOW_THE_LINE = "This line can only be stepped through. Press Next"
WATCHING = "The coach is playing. It cannot see the stock."
FINDING_DEAL = "Finding a deal…"
RESTARTED = "Restarted."
NEW_GAME_ABANDONED = "A new deal. The last game counts as abandoned."
TAKEN_BACK = "Your game is back as it was."
OTHER_TAB = "This game went on in another tab. Here is where it stands."
COACH_MISSING = "The coach for these rules has not been downloaded yet. Go online and try again"
DAILY_UNCOUNTED = "The daily counts under Classic and Manual rules only."

BANNERS = {
    REPLAY: "A replay. It does not count.",
    SOLVER_LINE: "The solver’s line. It saw the stock.",
    LESSON: "Tap what is marked in gold.",
    DAILY: "Your other game is kept.",
}

SOLVER_HEADING = "Ask the solver, which sees the stock"
GO_BACK = "Go back to where it could still be won"
SHOW_LINE = "Show a winning line"
SOLVER_SEARCHING = "The solver is looking at the stock…"
NEVER_WINNABLE = "The solver saw the stock: no play could have won this deal."
NO_WIN_FOUND = "The solver saw the stock and found no win, but could not rule one out."

OUTLOOK_QUESTION = "Can this still be won? The solver sees the stock"
OUTLOOKS = {
    "thinking": "Thinking…",
    "yes": "Yes",
    "shift": "Only by shifting a lone card",
    "no": "No",
    "undecided": "Undecided",
}

WELCOME = "New to Aces Up? Learn it in under a minute."
_LESSONS = (
    "A higher card of the same suit beats a card. The K♥ beats the 5♥: tap the 5♥.",
    "The 9♦ stays. It is red like the K♥, but only the suit counts. Tap the stock to deal.",
    "Aces are high, so the A♠ beats even a king. Tap the K♠.",
    "An empty column is a gap. Use it before you deal: tap the 3♣ to move it there.",
    "That uncovered the 9♦, and the Q♦ beats it. Tap the 9♦.",
    "Another gap! Aces never leave, so give the A♠ its own column. Tap it.",
    "Now the 7♣ beats the 3♣. Tap the 3♣.",
    "That’s it! Discard all but the aces to win. In Classic, beaten cards go by themselves.",
)

_AIDS = {"hint": "hints", "solver": "the solver", "restart": "a restart", "undo": "Undo"}


def deal_title(number: int | None) -> str:
    return f"Deal {number}" if number else "Custom deck"


def title(sitting: Sitting) -> str:
    if sitting.level == DAILY:
        return f"{LEVELS[DAILY].label}, {day_and_month(date.fromisoformat(sitting.id))}"
    return "Aces Up" if sitting.level == LESSON else deal_title(sitting.game.deal.number)


def subtitle(sitting: Sitting) -> str:
    words = [] if sitting.level in (CHOSEN, DAILY) else [LEVELS[sitting.level].label]
    if sitting.level == DAILY:
        words.append(deal_title(sitting.game.deal.number))
    if sitting.game.rules != CLASSIC and sitting.level != LESSON:
        words.append(RULE_SETS[sitting.game.rules.name].label)
    return " · ".join(words)


def stock_caption(position: Position) -> tuple[int, str]:
    left = position.deals_left
    number, noun = (position.stock_size, "card") if left is None else (left, "deal")
    return number, f"{noun if number == 1 else noun + 's'} left"


def lesson(moves_played: int) -> str:
    return _LESSONS[min(moves_played, len(_LESSONS) - 1)]


def chosen(pile: int) -> str:
    place = "The reserve cell" if pile == CELL else f"Gap {pile + 1}"
    return f"{place} is chosen. Now pick the card to move there."


def hint(instruction: str, reason: str) -> str:
    return f"{instruction}. {reason}."


def line_step(instruction: str) -> str:
    return f"Next: {instruction[0].lower()}{instruction[1:]}."


def went_back(moves_back: int, needs_shift: bool) -> str:
    how = ", by shifting a lone card" if needs_shift else ""
    return f"{count(moves_back, 'move')} back. The solver saw the stock: this can be won{how}."


def full_title(sitting: Sitting) -> str:
    return " · ".join(filter(None, (title(sitting), subtitle(sitting))))


def ending(sitting: Sitting) -> tuple[str, str]:
    """The heading and the line of a finished game."""
    position = sitting.game.position
    if not position.is_won():
        kept = " Your win stands." if sitting.outcome == WON else ""
        return "No more moves", f"You discarded {position.score} of {WINNING_SCORE}.{kept}"
    if not sitting.counts:
        return "Aces up!", "All 48 are discarded. This game does not count."
    time = duration(sitting.elapsed // 1000)
    if not sitting.aids:
        return "You win!", f"A clean win in {time}."
    *most, last = (word for aid, word in _AIDS.items() if aid in sitting.aids)
    aids = f"{', '.join(most)} and {last}" if most else last
    return "You win!", f"An assisted win in {time}, with {aids}."


def bad_link(cause: Exception) -> str:
    return f"That link cannot be opened: {cause}. Your game is as you left it."


def future_daily(day: date) -> str:
    return f"the daily for {day_name(day)} opens on that day"


def link_question(sitting: Sitting) -> str:
    fate = "it starts again" if sitting.level == DAILY else "it counts as abandoned"
    return f"Your game ({title(sitting)}) is not finished. If you open this link, {fate}."
