"""Takes in play that is not in the saves: that of an older release, and that of a page's journal.

Either may come from a tab that is still open, so this is done at the start and whenever another
tab has written. Taking in the same play twice changes nothing.
"""

from collections.abc import Callable, Mapping

from ...player import old_formats
from ...player.fields import Fields
from ...player.other_tabs import follow
from ...player.saves import (
    GAMES,
    JOURNAL_PREFIX,
    MERGED,
    PRACTICE_PREFIX,
    RESULT_PREFIX,
    SETTINGS,
    SUPPLY,
    practice_key,
    read_save,
    result_key,
    write_save,
)
from ...player.settings import Settings
from ...player.supply import Supply
from ..state.session import Session
from .journals import take_in_journals, welcome
from .sandbox import Engine
from .syncing import deal_if_missing, games_in, read_games

SOURCES = (
    *old_formats.SHARED_KEYS,
    *(f"{prefix}*" for prefix in (*old_formats.RECORD_PREFIXES, JOURNAL_PREFIX)),
)


def needs(history: Mapping[str, str]) -> list[str]:
    """Where to look, and if anything is there, all that it may have to be merged with."""
    is_found = any(key.startswith(tuple(s.rstrip("*") for s in SOURCES)) for key in history)
    return [*SOURCES, *([MERGED, f"{RESULT_PREFIX}*", f"{PRACTICE_PREFIX}*"] if is_found else [])]


def recover(session: Session, spare: Callable[[], Engine], own_journal: str | None) -> None:
    """`own_journal` is None after the start, and empty if the page has none."""
    _move_old_records(session)
    _follow_old_saves(session, is_start=own_journal is not None)
    if own_journal is not None:  # A newcomer has enough to take in, even after a first move.
        session.may_greet = session.settings.welcomed
    take_in_journals(session, spare, own_journal or "")


def _move_old_records(session: Session) -> None:
    """One at a time, so that this needs next to no spare room."""
    history, out = session.records.history, session.out
    for key, text in session.records.stored.items():
        if key.startswith(old_formats.RECORD_PREFIXES) and key not in out.store:
            identity = key.partition(":")[2]
            if key.startswith("r:"):
                out.write(result_key(identity), history.results[identity].line())
            else:
                out.write(practice_key(identity), history.practice[identity].line())
            out.erase(key, text)


def _follow_old_saves(session: Session, *, is_start: bool) -> None:
    """Only a start erases them: a tab that is still open writes them again at once."""
    stored, saves = session.records.stored, session.saves
    texts = {key: stored[key] for key in old_formats.SHARED_KEYS if key in stored}
    earlier = read_save(MERGED, stored.get(MERGED, ""), lambda f, _: f.texts("saves"), []) or {}
    news = {key: text for key, text in texts.items() if text != earlier.get(key)}

    if "settings" in news and (
        theirs := saves.read("settings", news["settings"], Settings().changed)
    ):
        before = read_save("settings", earlier.get("settings", ""), Settings().changed, [])
        unchanged = (before if saves.has(SETTINGS) else None) or Settings()
        changes = dict(theirs.fields().items() - unchanged.fields().items())
        session.settings = session.settings.changed(Fields(changes))
    if "supply" in news and (supply := saves.read("supply", news["supply"], Supply.read)):
        session.supply = session.supply if saves.has(SUPPLY) else supply
        session.supply.used |= supply.used
    if "games" in news and (games := saves.read("games", news["games"], read_games)):
        if saves.has(GAMES):
            changed = follow(session.games, games_in(earlier.get("games", "")), games)
        else:
            session.games, changed = games, []
        deal_if_missing(session.games, session.supply, session.moment)
        for playthrough in changed:
            welcome(session, playthrough)
    if news:
        session.out.write(MERGED, write_save({"saves": earlier | news}))
    for key, text in texts.items() if is_start else ():
        session.out.erase(key, text)
