"""The stored records that any message may have to compare with, or that its reply may speak of."""

from ...player.playthrough import OWN
from ...player.saves import DAILY_KEYS, result_key
from ..modes import mode_of
from ..state.session import Session


def keys_needed(session: Session) -> list[str]:
    games, shown = session.games, session.playthrough
    at_hand = filter(None, (shown, games.own, games.home, games.shelved, session.reviewed))
    keys = {result_key(each.id) for each in at_hand if each.game.moves or each.mode != OWN}
    keys |= {result_key(str(session.moment.today)), *mode_of(shown).needs(shown)}
    if session.may_greet and (shown.game.nears_end or not shown.in_progress):
        keys.update(DAILY_KEYS)
    return sorted(keys)
