"""Export, import and reset."""

import binascii

from ...engine.errors import AcesUpError
from ...player.backup import (
    LIMIT_BYTES,
    Backup,
    additions,
    check_size,
    read_backup,
    write_backup,
)
from ...player.fields import Fields, SaveError
from ...player.results import fold
from ...player.saves import result_key
from ...player.settings import Settings
from ...player.table import Table
from ..dealing import first_sitting, stock_up
from ..outbox import Note
from ..playing import animate
from ..recording import excess, record
from ..session import Session
from ..vault import history_of
from ..wording import records


def _here(session: Session, message: Fields) -> Backup:
    history = history_of(message, session.out)
    return Backup(session.settings, session.table, session.supply, history)


def show(session: Session, message: Fields) -> None:
    history = _here(session, message).history
    session.importing = None
    session.out.panel = {
        "name": "data",
        "holdings": records.holdings(len(history.results), len(history.aside)),
        "limit": LIMIT_BYTES,
        "limitText": records.IMPORT_LIMIT,
    }


def export(session: Session, message: Fields) -> None:
    here = _here(session, message)
    session.settings = session.settings._replace(reminded=len(here.history.results))
    session.out.panel = {
        "name": "export",
        "fileName": f"aces-up-{session.moment.today}.json",
        "text": write_backup(here),
    }


def preview(session: Session, message: Fields) -> None:
    """Read a file, which comes as base64 unless it is too large, and say what it would add."""
    here = _here(session, message)
    session.importing = None
    try:
        check_size(message.whole("size"))
        session.importing = read_backup(binascii.a2b_base64(message.text("content")))
    except AcesUpError as error:
        raise SaveError(records.import_refused(error)) from None
    new = additions(here, session.importing)
    lines = records.additions(new)
    session.out.panel = {
        "name": "preview",
        "lines": lines,
        "remark": records.PASSED_OVER if new.passed_over else "" if lines else records.NOTHING_NEW,
    }


def import_file(session: Session, message: Fields) -> None:
    here, file = _here(session, message), session.importing
    if file is None:
        raise SaveError(records.CHOOSE_AGAIN)
    new = additions(here, file)
    session.importing = None
    merged = here.history.results | {result.id: result for result in new.results}
    size = sum(len(result_key(result)) + len(result.line()) for result in merged.values())
    folded = fold(new.results, excess(size))
    session.out.store |= {result_key(result): result.line() for result in new.results + folded}
    session.out.store |= new.aside
    if folded:
        session.out.alert(records.folded(len(folded)))
    if new.sittings and new.sittings[-1] is file.table.own:
        record(session, session.table.own.abandon(session.moment.now))
    for sitting in new.sittings:
        session.table.show(sitting)
        session.table.shelved = None
    session.supply.used_starters |= file.supply.used_starters
    session.settings = (new.settings or session.settings)._replace(
        welcomed=True, reminded=len(merged)
    )
    session.tell(Note("info", records.IMPORTED))
    stock_up(session)


def reset(session: Session, message: Fields) -> None:
    """Erase everything but the memory of which deals were given, so that none repeats."""
    history = _here(session, message).history
    session.out.store |= dict.fromkeys([*map(result_key, history.results.values()), *history.aside])
    session.settings = Settings(welcomed=True)
    session.table = Table(first_sitting(session.supply, session.moment))
    session.jobs.clear()
    session.tell(Note("info", records.RESET_DONE))
    animate(session)
    stock_up(session)
