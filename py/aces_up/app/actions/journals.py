"""Plays through what pages did before their Python was up. Doing so twice changes nothing."""

from collections.abc import Callable

from ...engine.errors import AcesUpError
from ...engine.levels import STANDARD
from ...engine.rules import CLASSIC
from ...player.fields import Fields
from ...player.game import Deal, Game
from ...player.journal import Journal
from ...player.journey import STAGE, stages
from ...player.open_games import OpenGames
from ...player.other_tabs import state_of, take_in
from ...player.playthrough import OWN, Playthrough
from ...player.results import CHOSEN
from ...player.saves import (
    GAMES,
    JOURNAL_PREFIX,
    aside_key,
    read_history,
    write_save,
)
from ..modes import CHECKS, mode_of
from ..state.session import Session
from ..wording import data as words
from .sandbox import Engine, Sandbox
from .seeing import share_sight
from .showing import describe, put_on_board


def take_in_journals(session: Session, spare: Callable[[], Engine], own_journal: str) -> None:
    """Those that are stored, and last this page's own, if it has one."""
    stored = session.records.stored
    texts = {key: text for key, text in stored.items() if key.startswith(JOURNAL_PREFIX)}
    journals = [found for key, text in texts.items() if (found := _read(session, key, text))]
    own = _read(session, f"{JOURNAL_PREFIX}:own", own_journal) if own_journal else None
    journals = sorted(journals, key=lambda journal: len(journal.entries)) + ([own] if own else [])
    for index, journal in enumerate(journals):
        if not any(later.continues(journal) for later in journals[index + 1 :]):
            _play_through(session, journal, spare(), is_own=journal is own)
    for key, text in texts.items():
        session.out.erase(key, text)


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
    """Stage 1. Older releases began with a game of the player's own."""
    stage, deal = stages()[0], Deal.parse(journal.deal)
    if deal.number == stage.deal_number:
        return Playthrough(stage.identity + journal.game, STAGE, Game(CLASSIC, stage.deal))
    return Playthrough(journal.game, OWN, Game(CLASSIC, deal), STANDARD)


def _play_through(session: Session, journal: Journal, spare: Engine, *, is_own: bool) -> None:
    for entry in journal.entries:
        if entry.message["type"] == "set" and isinstance(entry.message.get("changes"), dict):
            session.settings = session.settings.changed(Fields(entry.message["changes"]), [])
    if not journal.deal:
        return
    first = _first_game(journal)
    games = OpenGames()
    games.show(first)
    sandbox = Sandbox(spare, session.moment, {GAMES: write_save(games.fields())})
    there, states = sandbox.session, {state_of(first)}
    for entry in journal.entries:
        there.playthrough.clock(entry.elapsed)
        sandbox.send(entry.message, entry.now)
        states.add(state_of(there.playthrough))
    sandbox.finish_work()

    history, _ = read_history(sandbox.storage, CHECKS, session.moment.now)
    for record in (*history.results.values(), *history.practice.values()):
        session.records.keep(record)
    if there.settings.welcomed:
        session.settings = session.settings._replace(welcomed=True)
    played = there.playthrough
    is_begun = bool(played.game.moves or played.aids)
    if is_begun or (is_own and not session.saves.has(GAMES) and _is_blank(session.playthrough)):
        session.supply.pass_over(first.game.deal.number)
        played = take_in(session.games, played, states)
        welcome(session, played)
        if is_own:
            put_on_board(session, played)
    if is_own and state_of(session.playthrough) == state_of(there.playthrough):
        session.note, session.advice = there.note, there.advice
        if mode_of(session.playthrough).is_over(session.playthrough):
            describe(session)


def _is_blank(game: Playthrough) -> bool:
    """Whether it was dealt without being asked for by number, and has not been touched."""
    return not (game.game.moves or game.aids or game.level == CHOSEN)


def welcome(session: Session, playthrough: Playthrough) -> None:
    """A game from another tab takes the place of a blank one, and else waits."""
    games, own, shown = session.games, session.games.own, session.playthrough
    if playthrough.mode == OWN and playthrough is not own and _is_blank(own):
        games.replace(own, playthrough)
    is_same_stage = shown.mode == STAGE and shown.game.deal == playthrough.game.deal
    if playthrough.mode == STAGE and (shown is own or is_same_stage) and _is_blank(shown):
        put_on_board(session, playthrough)
    share_sight(session, playthrough)
