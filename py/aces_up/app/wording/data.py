"""The words of saving, exporting and importing."""

from typing import TYPE_CHECKING

from ...language import later, paragraph, tr, trn
from ...player.practice import MISTAKES_KEPT
from ...player.saves import GAMES, SETTINGS, SUPPLY

if TYPE_CHECKING:
    from ...player.merging import Merge

_SET_ASIDE = {
    GAMES: later(
        "Your saved game could not be opened: {cause}. That save was set aside intact, and is "
        "part of any export."
    ),
    SETTINGS: later(
        "Your saved settings could not be opened: {cause}. That save was set aside intact, and is "
        "part of any export."
    ),
    SUPPLY: later(
        "Your saved list of deals could not be opened: {cause}. That save was set aside intact, "
        "and is part of any export."
    ),
}


def set_aside(key: str, cause: Exception) -> str:
    return tr(_SET_ASIDE[key], cause=cause)


def setting_set_aside(cause: Exception) -> str:
    return tr(
        "A saved setting could not be read: {cause}. It is back at its default, and your other "
        "settings are kept.",
        cause=cause,
    )


def results_set_aside(number: int) -> str:
    return trn(
        "{count} stored result could not be read, being damaged or from a newer version. The text "
        "was set aside intact, and is part of any export.",
        "{count} stored results could not be read, being damaged or from a newer version. The "
        "text was set aside intact, and is part of any export.",
        number,
    )


def newer_tab() -> str:
    return tr(
        "A newer version of Aces Up is open in another tab, so this tab has stopped saving. "
        "Reload it to go on."
    )


def folded(number: int) -> str:
    return trn(
        "To make room, the moves of your oldest game were folded away. Every result is kept.",
        "To make room, the moves of your oldest {count} games were folded away. Every result is "
        "kept.",
        number,
    )


def mistakes_dropped() -> str:
    return tr("To make room, only your latest {number} mistakes are kept.", number=MISTAKES_KEPT)


def export_reminder(number: int) -> str:
    return trn(
        "You have {count} game on record. Export a copy: a browser may clear a site that goes "
        "unvisited, and Safari does.",
        "You have {count} games on record. Export a copy: a browser may clear a site that goes "
        "unvisited, and Safari does.",
        number,
    )


def holdings(results: int, aside: int) -> str:
    held = trn("This browser holds {count} result.", "This browser holds {count} results.", results)
    kept = trn(
        "{count} unreadable save is set aside.", "{count} unreadable saves are set aside.", aside
    )
    return paragraph((held, kept)) if aside else held


def additions(merge: "Merge") -> list[str]:
    """A line for each thing that an import would add."""
    opened, advanced, aside = len(merge.opened), len(merge.advanced), len(merge.aside)
    practice = len(merge.practice)
    lines = [
        merge.new and trn("{count} new result", "{count} new results", merge.new),
        merge.improved
        and trn(
            "{count} better result for a game already here",
            "{count} better results for games already here",
            merge.improved,
        ),
        merge.withdrawn
        and trn(
            "{count} abandoned game taken back, so that it no longer counts",
            "{count} abandoned games taken back, so that they no longer count",
            merge.withdrawn,
        ),
        opened and trn("{count} open game", "{count} open games", opened),
        advanced
        and trn(
            "Further moves in {count} game that is open here",
            "Further moves in {count} games that are open here",
            advanced,
        ),
        practice
        and trn("{count} puzzle or second chance", "{count} puzzles and second chances", practice),
        merge.settings and tr("Your settings"),
        aside
        and trn(
            "{count} unreadable save, kept aside", "{count} unreadable saves, kept aside", aside
        ),
    ]
    return [line for line in lines if isinstance(line, str)]


def remarks(merge: "Merge", *, leaves_solver_off: bool) -> list[str]:
    """What an import would leave out."""
    lines = []
    if merge.folded:
        lines.append(
            trn(
                "To make room, the oldest game will keep its result but not its moves.",
                "To make room, the oldest {count} games will keep their results but not their "
                "moves.",
                len(merge.folded),
            )
        )
    if merge.passed_over:
        lines.append(
            tr(
                "The file’s game in progress stays out, as you have one here. Finish yours, then "
                "import again."
            )
        )
    if merge.differs:
        lines.append(tr("A game went another way in the file. It stays as you played it here."))
    if leaves_solver_off:
        lines.append(tr("“Can this still be won?” stays off, since it makes a win assisted."))
    if not (lines or additions(merge)):
        lines.append(tr("Everything in this file is already here."))
    return lines
