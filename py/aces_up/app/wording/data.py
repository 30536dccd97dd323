"""The words of saving, exporting and importing."""

from typing import TYPE_CHECKING

from ...language import msgid, paragraph, tr, trn
from ...player.practice import SeenDeal
from ...player.results import SEEN

if TYPE_CHECKING:
    from ...player.merging import Merge

_SET_ASIDE = {
    "games": msgid(
        "Your saved game could not be opened: {cause}. That save was set aside intact, and is "
        "part of any export."
    ),
    "settings": msgid(
        "Your saved settings could not be opened: {cause}. That save was set aside intact, and is "
        "part of any export."
    ),
    "supply": msgid(
        "Your saved list of deals could not be opened: {cause}. That save was set aside intact, "
        "and is part of any export."
    ),
}


def set_aside(key: str, cause: Exception, *, in_part: bool = False) -> str:
    name = key.rpartition(":")[2]
    if not (in_part and name == "settings"):
        return tr(_SET_ASIDE[name], cause=cause)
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


def what_would_go(kind: str, count: int) -> str:
    if kind == "moves":
        return trn(
            "The moves of your oldest game. Its result stays, but you cannot replay or review it.",
            "The moves of your oldest {count} games. Their results stay, but you cannot replay or "
            "review them.",
            count,
        )
    if kind == "mistakes":
        return trn(
            "{count} second chance: one that you have mastered, or else the oldest.",
            "{count} second chances: those that you have mastered, and then the oldest.",
            count,
        )
    return trn("{count} unreadable save, kept aside", "{count} unreadable saves, kept aside", count)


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
    seen = sum(isinstance(record, SeenDeal) for record in merge.practice)
    practice = len(merge.practice) - seen
    # A game that is not begun has had no help, even if the export has another on its cards.
    helped = sum(bool(each.game.moves or each.aids - {SEEN}) for each in merge.helped)
    lines = [
        merge.new and trn("{count} new result", "{count} new results", merge.new),
        merge.improved
        and trn(
            "{count} updated result for a game already here",
            "{count} updated results for games already here",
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
        helped
        and trn(
            "Help that was taken in {count} game that is open here",
            "Help that was taken in {count} games that are open here",
            helped,
        ),
        seen and trn("{count} deal that you have seen", "{count} deals that you have seen", seen),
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
    if merge.leaves_settings:
        lines.append(tr("The export has other settings. Yours stay as they are."))
    if merge.differs:
        lines.append(tr("A game went another way in the export. It stays as you played it here."))
    if leaves_solver_off:
        lines.append(tr("“Can this still be won?” stays off, since it makes a win assisted."))
    if not (lines or additions(merge)):
        lines.append(tr("Everything in this export is already here."))
    return lines
