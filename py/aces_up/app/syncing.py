"""Starting from what is stored, taking in what other tabs store, and storing in turn."""

from collections.abc import Mapping

from ..player.saves import GAMES, SETTINGS, SUPPLY
from ..player.settings import Settings
from ..player.supply import Supply
from ..player.table import Table
from .dealing import first_sitting, new_supply
from .outbox import Outbox
from .session import Moment, Session
from .vault import Vault


def start(saved: Mapping[str, str], moment: Moment, shown_deal: str) -> Session:
    vault, out = Vault(), Outbox()
    settings = vault.load(SETTINGS, saved, Settings.read, out) or Settings()
    supply = vault.load(SUPPLY, saved, Supply.read, out) or new_supply(moment)
    table = vault.load(GAMES, saved, Table.read, out)
    table = table or Table(first_sitting(supply, moment, shown_deal))
    return Session(settings, supply, table, moment, vault, out)


def adopt(session: Session, saved: Mapping[str, str]) -> bool:
    """Take in another tab's writes, and say whether they changed the game that is shown."""
    vault, out = session.vault, session.out
    if settings := vault.load(SETTINGS, saved, Settings.read, out):
        session.settings = settings
        vault.agree(SETTINGS, settings.fields())
    if supply := vault.load(SUPPLY, saved, Supply.read, out):
        session.supply = supply
        vault.agree(SUPPLY, supply.fields())
    if not (table := vault.load(GAMES, saved, Table.read, out)):
        return False
    before = session.sitting
    # Tabs share their games, but each keeps to the one that it was showing.
    table.shown_id, table.home_id = session.table.shown_id, session.table.home_id
    session.table = table
    session.stop_job("rescue")
    vault.agree(GAMES, table.fields())
    return (before.id, before.game.played) != (table.shown.id, table.shown.game.played)


def save(session: Session) -> None:
    """Add what has changed to the writes. A result is stored before the game that made it."""
    vault, out = session.vault, session.out
    vault.save(SETTINGS, session.settings.fields(), out)
    vault.save(SUPPLY, session.supply.fields(), out)
    vault.save(GAMES, session.table.fields(), out)
    if vault.frozen:
        out.store.clear()
        out.swaps.clear()
