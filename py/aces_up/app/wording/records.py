"""The words of statistics, the calendar, sharing and the player's data."""

from datetime import date

from ...engine.cards import WINNING_SCORE
from ...player.backup import LIMIT_MB, Additions
from ...player.results import ABANDONED, DAILY, LOST, Result
from ...player.saves import GAMES, SETTINGS, SUPPLY
from ...player.sitting import Sitting
from ...player.statistics import SCORE_BANDS, Streak, Summary
from .board import deal_title
from .choices import LEVELS, RULE_SETS
from .common import count, duration, short_day_name

ALL_LEVELS = "All levels"
NO_SUCH_GAME = "That game’s moves are no longer stored"
REVIEW_NEEDS_END = "A game can be reviewed once it is over"
THE_END = "The end"
EXPORT = "Export"
IMPORT_LIMIT = f"Import takes a file of up to {LIMIT_MB} MB."
NOTHING_NEW = "Everything in this file is already here."
CHOOSE_AGAIN = "The file is no longer at hand. Choose it again."
IMPORTED = "The file was imported."
RESET_DONE = "Your games, results and settings were erased."
NEWER_TAB = (
    "A newer version of Aces Up is open in another tab, so this tab has stopped saving. "
    "Reload it to go on."
)

COUNTING_RULES = (
    "A win is clean unless you used a hint, Watch, the solver, Restart, or an Undo that took "
    "back a deal or a loss. Then it is assisted.",
    "Each game counts once. A win after Undo replaces that game’s loss, as assisted, and a win "
    "is never taken away.",
    "A game that you leave for a new one, after at least one move, is abandoned. It counts as "
    "a loss and ends the streak. An unfinished daily waits for you.",
    "A streak counts wins, clean or assisted. The best time is that of a clean win, except on "
    "Hard, which is meant for Undo. Each restart and each return from a loss is another attempt.",
    "The daily streak counts days in a row whose deal you have won, on the day or later.",
    "Replays, the solver’s lines and the tutorial never count.",
)

_SAVES = {GAMES: "game", SETTINGS: "settings", SUPPLY: "list of deals"}
_NONE = "–"
_SQUARES = 12


def set_aside(key: str, cause: Exception) -> str:
    return (
        f"Your saved {_SAVES[key]} could not be opened: {cause}. That save was set aside intact, "
        "and is part of any export."
    )


def results_set_aside(number: int) -> str:
    return (
        f"{count(number, 'stored result')} could not be read, being damaged or from a newer "
        "version. The text was set aside intact, and is part of any export."
    )


def folded(number: int) -> str:
    return (
        f"To make room, the moves of your oldest {count(number, 'game')} were folded away. "
        "Every result is kept."
    )


def export_reminder(number: int) -> str:
    return (
        f"You have {count(number, 'game')} on record. Export a copy: a browser may clear a site "
        "that goes unvisited, and Safari does."
    )


def holdings(results: int, aside: int) -> str:
    kept = f", and {count(aside, 'unreadable save')} set aside" if aside else ""
    return f"This browser holds {count(results, 'result')}{kept}."


def import_refused(cause: Exception) -> str:
    return f"That file was not imported: {cause}. Nothing was changed."


def additions(new: Additions) -> list[str]:
    fresh = len(new.results) - new.updated
    lines = {
        count(fresh, "new result"): fresh,
        f"{count(new.updated, 'later result')} for games already here": new.updated,
        count(len(new.sittings), "open game"): new.sittings,
        "Your settings": new.settings,
        f"{count(len(new.aside), 'unreadable save')}, kept aside": new.aside,
    }
    return [line for line, present in lines.items() if present]


PASSED_OVER = (
    "The file’s game in progress stays out, as you have one here. Finish yours, then import again."
)


def days(number: int) -> str:
    return count(number, "day")


def tiles(summary: Summary, hard: bool) -> list[tuple[str, str]]:
    """Labels and values. `hard` is meant for Undo, so it leads with deals solved and attempts."""
    best = summary.best_seconds if hard else summary.best_clean_seconds
    rate = f"{summary.won / summary.played:.0%}" if summary.played else _NONE
    lead = (
        [("Deals solved", summary.won), ("Attempts", summary.attempts), ("Played", summary.played)]
        if hard
        else [("Played", summary.played), ("Won", summary.won)]
    )
    counts = [
        ("Clean wins", summary.clean),
        ("Assisted wins", summary.won - summary.clean),
        ("Abandoned", summary.abandoned),
        ("Current streak", summary.streak.current),
        ("Best streak", summary.streak.best),
    ]
    return [
        *((label, f"{value:,}") for label, value in lead),
        *([] if hard else [("Win rate", rate)]),
        *((label, f"{value:,}") for label, value in counts),
        ("Best time", _NONE if best is None else duration(best)),
        ("Mean score", _NONE if summary.mean_score is None else f"{summary.mean_score:.1f}"),
    ]


def daily_tiles(streak: Streak) -> list[tuple[str, str]]:
    return [("Daily streak", days(streak.current)), ("Best daily streak", days(streak.best))]


def band_labels() -> list[str]:
    _, *lows, win = SCORE_BANDS
    return [f"<{lows[0]}", *(f"{low}+" for low in lows), str(win)]


def outcome(result: Result) -> str:
    if result.won:
        return f"{'Clean' if result.clean else 'Assisted'} win"
    return f"{'Abandoned' if result.outcome == ABANDONED else 'Lost'} at {result.score}"


def game_line(result: Result) -> str:
    if result.level == DAILY:
        deal = short_day_name(date.fromisoformat(result.id))
    else:
        deal = deal_title(int(result.deal) if result.deal.isdigit() else None)
    words = [LEVELS[result.level].label, deal, duration(result.seconds)]
    if result.accuracy is not None:
        words.append(f"accuracy {result.accuracy}%")
    return " · ".join(words)


DAY_STATES = {
    "clean": "clean win",
    "won": "assisted win",
    LOST: "not won yet",
    "started": "in progress",
    "open": "not played",
    "future": "not open yet",
}

SHARE_DEAL = ("Link to this deal", "Opens the same cards at the start.")
SHARE_GAME = ("Link to this game", "Replays your moves. It gives the cards away.")
SHARE_DAILY = ("Your daily result", "For a chat. It gives nothing away.")


def daily_result(sitting: Sitting) -> str:
    """A result for a chat: no card, move or deal number."""
    score = sitting.game.position.score
    filled = score * _SQUARES // WINNING_SCORE
    rules = RULE_SETS[sitting.game.rules.name].label
    if score < WINNING_SCORE:
        verdict = "Not this time"
    else:
        kind = "Assisted" if sitting.aids else "Clean"
        verdict = f"{kind} win in {duration(sitting.elapsed // 1000)}"
    return (
        f"Aces Up daily {sitting.id} ({rules})\n"
        f"{'🟩' * filled}{'⬜' * (_SQUARES - filled)}\n"
        f"{score}/{WINNING_SCORE} · {verdict}"
    )


def step_title(index: int, instruction: str) -> str:
    return f"Move {index + 1}: {instruction[0].lower()}{instruction[1:]}"


def final_score(score: int) -> str:
    return f"You discarded {score} of {WINNING_SCORE}."
