"""Starting from what is stored, taking in what other tabs store, and storing in turn."""

from collections.abc import Mapping

from ...player.fields import Fields, Unreadable
from ...player.open_games import OpenGames
from ...player.other_tabs import follow
from ...player.playthrough import OWN, Playthrough
from ...player.saves import GAMES, SETTINGS, SUPPLY, read_save
from ...player.settings import Settings
from ...player.supply import Supply
from ..modes import CHECKS, mode_of
from ..protocol.messages import Change
from ..state.jobs import Job
from ..state.outbox import Outbox
from ..state.records import Records
from ..state.saves import Saves
from ..state.session import Moment, Session
from .dealing import first_playthrough, new_supply
from .seeing import remember


def read_games(fields: Fields, unreadable: Unreadable) -> OpenGames:
    return OpenGames.read(fields, CHECKS.fits, unreadable)


def games_in(text: str) -> OpenGames:
    """Those that can be read, of a save that is only needed for comparing."""
    return read_save("games", text, read_games, []) or OpenGames()


def deal_if_missing(games: OpenGames, supply: Supply, moment: Moment) -> None:
    """The player always has a game of their own."""
    if not games.of_mode(OWN):
        games.put(first_playthrough(supply, moment))


def start(saved: Mapping[str, str], moment: Moment) -> Session:
    out = Outbox()
    saves = Saves(out)
    settings = saves.load(SETTINGS, saved, Settings().changed) or Settings()
    supply = saves.load(SUPPLY, saved, Supply.read) or new_supply(moment)
    games = saves.load(GAMES, saved, read_games) or OpenGames()
    deal_if_missing(games, supply, moment)
    return Session(settings, supply, games, moment, saves, Records(out, CHECKS), out)


def adopt(session: Session, saved: Mapping[str, str]) -> None:
    """Take in another tab's writes."""
    saves, shown = session.saves, session.playthrough
    session.settings = saves.load(SETTINGS, saved, Settings().changed) or session.settings
    session.supply = saves.load(SUPPLY, saved, Supply.read) or session.supply
    if not (games := saves.load(GAMES, saved, read_games)):
        return
    # Tabs share their games, but each keeps to the one that it was showing.
    games.shown_id, games.home_id = shown.id, session.games.home_id
    saves.agree(GAMES, games.fields())
    if f"{GAMES}:unsaved" in saved:  # Storage was full, and the other tab was first to find room.
        follow(games, *(games_in(saved[f"{GAMES}:{name}"]) for name in ("before", "unsaved")))
    if not games.find(shown.id):
        _after_closing(games, shown)
    deal_if_missing(games, session.supply, session.moment)
    session.games = games
    session.jobs.stop(Job.RESCUE)


def _after_closing(games: OpenGames, shown: Playthrough) -> None:
    """Another tab has closed the game that this one shows.

    If the player ended it, by New game, Restart or Reset, this tab goes on to the game that took
    its place. If it was only tidied away, as by opening another stage there, it comes back.
    """
    others = games.of_mode(shown.mode)
    is_played = mode_of(shown).counts and shown.game.moves
    if not (shown.mode == OWN or (is_played and (shown.in_progress or not others))):
        games.put(shown)
    elif others:
        games.shown_id = others[-1].id


def change_settings(session: Session, message: Change) -> None:
    session.settings = session.settings.changed(Fields(message["changes"]))


def save(session: Session) -> None:
    """Add what has changed to the writes. A result is stored before the game that made it."""
    saves, playthrough = session.saves, session.playthrough
    if mode_of(playthrough).reviewed and not mode_of(playthrough).counts:
        remember(session, playthrough)
    if result := session.records.of(playthrough):
        session.records.keep(playthrough.with_help(result))
    for each in session.games:
        each.helped_at = (each.helped_at or session.moment.now) if each.aids else 0
    saves.save(SETTINGS, session.settings.fields())
    saves.save(SUPPLY, session.supply.fields())
    saves.save(GAMES, session.games.fields())
