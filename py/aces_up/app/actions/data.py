"""Export, import and reset."""

import binascii

from ...engine.errors import AcesUpError
from ...language import tr
from ...player import backup
from ...player.fields import SaveError
from ...player.merging import Merge, plan
from ...player.open_games import OpenGames
from ...player.playthrough import OWN
from ...player.results import CHOSEN, counted
from ...player.settings import Settings
from ..modes import CHECKS, mode_of
from ..protocol.messages import Import, Plain, Preview, Remind
from ..protocol.view import note, opens
from ..state.jobs import Job
from ..state.session import Session
from ..wording import data as words
from .dealing import first_playthrough, stock_up
from .showing import animate, describe, put_on_board

_REMIND_EVERY = 100


def show(session: Session, _: Plain) -> None:
    history = session.records.history
    results = counted(history.results.values(), session.moment.now)
    session.importing = None
    session.out.panel = {
        "name": "data",
        "holdings": words.holdings(len(results), len(history.aside)),
        "limit": backup.LIMIT_BYTES,
        "limitText": tr("Import takes a file of up to {limit} MB.", limit=backup.LIMIT_MB),
    }


def export(session: Session, _: Plain) -> None:
    history = session.records.history
    everything = backup.Backup(session.settings, session.games, session.supply, history)
    session.settings = session.settings._replace(reminded=len(history.results))
    session.out.panel = {
        "name": "export",
        "fileName": f"aces-up-{session.moment.today}.json",
        "text": backup.write_backup(everything),
    }


def remind(session: Session, message: Remind) -> None:
    """Suggest an export now and then."""
    if (stored := message["results"]) >= session.settings.reminded + _REMIND_EVERY:
        session.settings = session.settings._replace(reminded=stored)
        session.out.alert(
            words.export_reminder(stored), opens(tr("Export"), "data"), topic="export"
        )


def _refusal(cause: object) -> SaveError:
    return SaveError(tr("That was not imported: {cause}. Nothing was changed.", cause=cause))


def _counting(games: OpenGames) -> OpenGames:
    return OpenGames(playthrough for playthrough in games if mode_of(playthrough).counts)


def _plan(session: Session, file: backup.Backup, room: int | None) -> Merge:
    """`room` is how many more characters storage takes, if it works at all."""
    here, there = _counting(session.games), file._replace(games=_counting(file.games))
    known, now = session.records.history, session.moment.now
    merge = plan(session.settings, here, known, there, now, lambda it: mode_of(it).is_replayable)
    if room is not None and merge.size > max(room, 0):
        raise _refusal(tr("this browser’s storage has no room for it"))
    return merge


def preview(session: Session, message: Preview) -> None:
    session.importing = None
    try:
        backup.check_size(message["size"])
        data = binascii.a2b_base64(message["content"])
        file = backup.read_backup(data, CHECKS, session.moment.now)
    except AcesUpError as error:
        raise _refusal(error) from None
    merge = _plan(session, file, message.get("room"))
    session.importing = file
    solver_off = file.settings.outlook and not session.settings.outlook
    session.out.panel = {
        "name": "preview",
        "lines": words.additions(merge),
        "remarks": words.remarks(merge, leaves_solver_off=solver_off),
    }


def import_file(session: Session, message: Import) -> None:
    """The file stays at hand, since another tab's write makes the page send this again."""
    if not (file := session.importing):
        raise SaveError(tr("That export is no longer at hand. Choose or paste it again."))
    merge, games = _plan(session, file, message.get("room")), session.games
    for record in (*merge.results, *merge.practice):
        session.records.keep(record)
    for key, text in merge.aside.items():
        session.out.write(key, text)
    if file.supply:
        session.supply.used |= file.supply.used

    own, is_playing = games.own, session.playthrough.is_worth_keeping
    for playthrough in merge.advanced + merge.helped + merge.opened:
        games.put(playthrough.copy())
        games.shelved = None
    if not own.is_worth_keeping:
        _replace_own_game(session, merge)
    if merge.opened and not is_playing:
        opened = {playthrough.id for playthrough in merge.opened}
        shown = file.games.shown_id if file.games.shown_id in opened else merge.opened[-1].id
        put_on_board(session, games.find(shown) or games.own)
    session.settings = (merge.settings or session.settings)._replace(
        welcomed=True, reminded=len(session.records.history.results)
    )
    session.tell(note("info", tr("Your data was imported.")))
    describe(session)
    stock_up(session)


def _replace_own_game(session: Session, merge: Merge) -> None:
    """A game with nothing at stake gives way to the file's, or to a deal that it has not seen."""
    games, own = session.games, session.games.own
    arrived = [
        games.find(playthrough.id) for playthrough in merge.opened if playthrough.mode == OWN
    ]
    if not arrived and own.level != CHOSEN and own.aids and not own.game.moves:
        arrived = [first_playthrough(session.supply, session.moment)]
    if arrived and arrived[-1]:
        games.replace(own, arrived[-1])


def reset(session: Session, _: Plain) -> None:
    """Erase everything but the memory of which deals were given, so that none repeats."""
    for key in session.records.stored:
        session.records.erase(key)
    session.records.take({}, session.moment.now)
    session.settings = Settings(welcomed=True, introduced=True)
    session.games = OpenGames([first_playthrough(session.supply, session.moment)])
    session.jobs.stop(*Job)
    session.tell(note("info", tr("Your games, results and settings were erased.")))
    animate(session)
    stock_up(session)
