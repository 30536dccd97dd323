"""Takes in play that is not in the saves: that of an older release, and that of a page's journal.

Either may come from a tab that is still open, so this is done at the start and whenever another
tab has written. Taking in the same play twice changes nothing.
"""

from collections.abc import Callable, Mapping

from ...analysis.levels import starters
from ...engine.errors import AcesUpError
from ...engine.rules import RULE_SETS
from ...player import old_formats
from ...player.fields import Fields
from ...player.game import Deal, Game
from ...player.journal import Journal
from ...player.open_games import OpenGames
from ...player.other_tabs import follow, state_of, take_in
from ...player.playthrough import OWN, Playthrough
from ...player.results import CHOSEN
from ...player.saves import (
    GAMES,
    JOURNAL_PREFIX,
    MERGED,
    PRACTICE_PREFIX,
    RESULT_PREFIX,
    SETTINGS,
    SUPPLY,
    aside_key,
    practice_key,
    read_history,
    read_save,
    result_key,
    write_save,
)
from ...player.settings import Settings
from ...player.supply import Supply
from ..modes import CHECKS, mode_of
from ..state.session import Session
from ..wording import data as words
from .sandbox import Engine, Sandbox
from .seeing import share_sight
from .showing import describe, put_on_board
from .syncing import deal_if_missing, games_in, read_games

SOURCES = (
    *old_formats.SHARED_KEYS,
    *(f"{prefix}*" for prefix in (*old_formats.RECORD_PREFIXES, JOURNAL_PREFIX)),
)
_PLAYED_EARLY = (
    "tap",
    "drop",
    "undo",
    "redo",
    "restart",
    "hint",
    "cancel",
    "set",
    "tutorial",
    "home",
)


def needs(history: Mapping[str, str]) -> list[str]:
    """Where to look, and if anything is there, all that it may have to be merged with."""
    is_found = any(key.startswith(tuple(s.rstrip("*") for s in SOURCES)) for key in history)
    return [*SOURCES, *([MERGED, f"{RESULT_PREFIX}*", f"{PRACTICE_PREFIX}*"] if is_found else [])]


def recover(session: Session, spare: Callable[[], Engine], own_journal: str | None) -> None:
    """`own_journal` is None after the start, and empty if the page has none."""
    _move_old_records(session)
    _follow_old_saves(session, is_start=own_journal is not None)
    stored = session.records.stored
    texts = {key: text for key, text in stored.items() if key.startswith(JOURNAL_PREFIX)}
    journals = [found for key, text in texts.items() if (found := _read(session, key, text))]
    own = _read(session, f"{JOURNAL_PREFIX}:own", own_journal) if own_journal else None
    journals = sorted(journals, key=lambda journal: len(journal.entries)) + ([own] if own else [])
    for index, journal in enumerate(journals):
        if not any(later.continues(journal) for later in journals[index + 1 :]):
            _play_through(session, journal, spare(), is_own=journal is own)
    session.out.after_saves += [(key, text, None) for key, text in texts.items()]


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
        session.supply.used_starters |= supply.used_starters
    if "games" in news and (games := saves.read("games", news["games"], read_games)):
        if saves.has(GAMES):
            changed = follow(session.games, games_in(earlier.get("games", "")), games)
        else:
            session.games, changed = games, []
        deal_if_missing(session.games, session.supply, session.moment)
        for playthrough in changed:
            _welcome(session, playthrough)
    if news:
        session.out.after_saves.append((MERGED, None, write_save({"saves": earlier | news})))
    if is_start:
        session.out.after_saves += [(key, text, None) for key, text in texts.items()]


def _read(session: Session, key: str, text: str) -> Journal | None:
    has_old_games = "games" in session.records.stored
    try:
        journal = Journal.read(key, text, session.moment.now, has_old_games=has_old_games)
        if journal.deal:
            _first_game(journal)
    except AcesUpError as error:
        session.out.write(aside_key(key, text), text)
        session.out.alert(words.set_aside(GAMES, error))
        return None
    return journal


def _first_game(journal: Journal) -> Playthrough:
    defaults, deal = Settings(), Deal.parse(journal.deal)
    rules = RULE_SETS[defaults.rules]
    level = defaults.level if deal.number in starters(rules, defaults.level) else CHOSEN
    return Playthrough(journal.game, OWN, Game(rules, deal), level)


def _play_through(session: Session, journal: Journal, spare: Engine, *, is_own: bool) -> None:
    for entry in journal.entries:
        if entry.message.get("type") == "set" and isinstance(entry.message.get("changes"), dict):
            session.settings = session.settings.changed(Fields(entry.message["changes"]), [])
    if not journal.deal:
        return
    first = _first_game(journal)
    sandbox = Sandbox(spare, session.moment, {GAMES: write_save(OpenGames([first]).fields())})
    there, states = sandbox.session, {state_of(first)}
    for entry in journal.entries:
        there.playthrough.clock(entry.elapsed)
        if entry.message.get("type") in _PLAYED_EARLY:
            sandbox.send(entry.message, entry.now)
            states.add(state_of(there.games.own))
    sandbox.finish_work()

    history, _ = read_history(sandbox.storage, CHECKS, session.moment.now)
    for record in (*history.results.values(), *history.practice.values()):
        session.records.keep(record)
    if there.settings.welcomed:
        session.settings = session.settings._replace(welcomed=True)
    played = there.games.own
    is_begun = bool(played.game.moves or played.aids)
    if is_begun or (is_own and not session.saves.has(GAMES) and _is_blank(session.games.own)):
        session.supply.pass_over(first.game.deal.number)
        played = take_in(session.games, played, states)
        _welcome(session, played)
        if is_own:
            put_on_board(session, played)
    if is_own and there.playthrough is not there.games.own:
        put_on_board(session, there.playthrough)
    if is_own and state_of(session.playthrough) == state_of(there.playthrough):
        session.note, session.advice = there.note, there.advice
        if mode_of(session.playthrough).is_over(session.playthrough):
            describe(session)


def _is_blank(own: Playthrough) -> bool:
    """Whether it was dealt without being asked for by number, and has not been touched."""
    return not (own.game.moves or own.aids or own.level == CHOSEN)


def _welcome(session: Session, playthrough: Playthrough) -> None:
    """A game from another tab takes the place of a blank one, and else waits."""
    games, own = session.games, session.games.own
    if playthrough.mode == OWN and playthrough is not own and _is_blank(own):
        games.replace(own, playthrough)
    share_sight(session, playthrough)
