"""The words of statistics and the calendar."""

from collections.abc import Iterable
from datetime import date

from ...language import day, duration, msgid, number, percent, tr, trn
from ...player.results import ABANDONED, SHOWN_STOCK, Result
from ...player.statistics import SCORE_BANDS, Summary
from ...player.streaks import Dailies
from ..protocol.panels import DayState, Pairs
from . import board

_COUNTING_RULES = (
    msgid(
        "A win is clean unless you used a hint, Watch, the solver, a shown stock, Restart, or an "
        "Undo that took back a deal or a loss. Then it is assisted."
    ),
    msgid("A win is also assisted if you had played or watched the same deal before."),
    msgid(
        "Each game counts once, at its best. A win after Undo replaces that game’s loss, as "
        "assisted, and a win is never taken away."
    ),
    msgid(
        "A game that you leave for a new one, after at least one move, is abandoned. It counts as "
        "a loss and ends the streak. An unfinished daily waits for you."
    ),
    msgid("A streak counts wins, clean or assisted. The best time is that of a clean win."),
    msgid("In the journey, each try from a stage’s opening is a game of its own."),
    msgid(
        "The daily streak counts days in a row whose deal you have won, on the day or later. A "
        "full month earns a trophy, and so do any seven days in a row."
    ),
    msgid("Puzzles, replays and the solver’s lines never count."),
)

_DAYS: dict[DayState, str] = {
    "clean": msgid("{date}: clean win"),
    "won": msgid("{date}: assisted win"),
    "lost": msgid("{date}: not won yet"),
    "started": msgid("{date}: in progress"),
    "open": msgid("{date}: not played"),
    "future": msgid("{date}: not open yet"),
}
_NONE = "–"
LEADING_TILES = 3


def counting_rules() -> list[str]:
    return [tr(rule) for rule in _COUNTING_RULES]


def win_rate(won: int, played: int) -> str:
    """Only none shows as 0%, and only all as 100%."""
    if not played:
        return _NONE
    points = 100 * won / played
    if 0 < won < played and not 1 <= points <= 99:
        return percent(min(max(points, 0.1), 99.9), 1)
    return percent(points)


def tiles(summary: Summary) -> Pairs:
    """Labels and values."""
    played, won, mean = summary.played, summary.won, summary.mean_score
    best = summary.best_clean_seconds
    if mean and won < played:  # A perfect mean takes every game won.
        mean = min(mean, SCORE_BANDS[-1] - 0.1)
    return [
        (tr("Played"), number(played)),
        (tr("Won"), number(won)),
        (tr("Win rate"), win_rate(won, played)),
        (tr("Current streak"), number(summary.streak.current)),
        (tr("Clean wins"), number(summary.clean)),
        (tr("Assisted wins"), number(won - summary.clean)),
        (tr("Abandoned"), number(summary.abandoned)),
        (tr("Best streak"), number(summary.streak.best)),
        (tr("Best time"), _NONE if best is None else duration(best)),
        (tr("Mean score"), _NONE if mean is None else number(mean, 1)),
    ]


def daily_tiles(dailies: Dailies, today: date) -> Pairs:
    current, best = (trn("{count} day", "{count} days", days) for days in dailies.streak(today))
    trophies = dailies.trophies()
    return [
        (tr("Daily streak"), current),
        (tr("Best daily streak"), best),
        (trn("Trophy", "Trophies", trophies), number(trophies)),
    ]


def trend(games: int, now: int, before: int | None) -> str:
    if games == 1:
        return tr("It came up in your last game.")
    if before is None or before == now:
        return trn(
            "It came up in {now} of your last {count} game.",
            "It came up in {now} of your last {count} games.",
            games,
            now=now,
        )
    if now < before:
        return trn(
            "It came up in {now} of your last {count} game, down from {before}.",
            "It came up in {now} of your last {count} games, down from {before}.",
            games,
            now=now,
            before=before,
        )
    return trn(
        "It came up in {now} of your last {count} game, up from {before}.",
        "It came up in {now} of your last {count} games, up from {before}.",
        games,
        now=now,
        before=before,
    )


def band_labels() -> list[str]:
    _, *lows, win = SCORE_BANDS
    return [f"<{lows[0]}", *(f"{low}+" for low in lows), str(win)]


def outcome(result: Result) -> str:
    if result.won and SHOWN_STOCK in result.aids:
        return tr("Won with the stock shown")
    if result.won:
        return tr("Clean win") if result.clean else tr("Assisted win")
    if result.outcome == ABANDONED:
        text = tr("Abandoned at {score}", score=result.score)
    else:
        text = tr("Lost at {score}", score=result.score)
    return board.beside(text, tr("Unwinnable deal") if result.unwinnable else "")


def game_line(result: Result, names: Iterable[str]) -> str:
    accuracy = result.accuracy
    return board.beside(
        *names,
        duration(result.seconds),
        "" if accuracy is None else tr("accuracy {share}", share=percent(accuracy)),
    )


def day_label(when: date, state: DayState, *, trophy: bool) -> str:
    return board.beside(tr(_DAYS[state], date=day(when)), tr("A full week") if trophy else "")
