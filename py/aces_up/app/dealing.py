"""New game, and finding the next deals while the player thinks."""

from ..analysis.work import Work
from ..engine.numbering import parse_deal_number
from ..engine.rules import RULE_SETS, Rules
from ..player.fields import Fields
from ..player.game import Deal, Game
from ..player.results import ABANDONED, CHOSEN
from ..player.settings import Settings
from ..player.sitting import Sitting
from ..player.supply import FIRST_COUNTERS, Supply
from .outbox import Note, sends
from .playing import animate, offer_take_back
from .recording import record
from .session import Moment, Session
from .wording import board

_RANDOM = "random"
_DEALS_AHEAD = 3
_RANDOM_SKIP = 1000


def new_supply(moment: Moment) -> Supply:
    return Supply(moment.dice.choice(FIRST_COUNTERS))


def first_sitting(supply: Supply, moment: Moment, shown: str = "") -> Sitting:
    """A game for a player who has none: the starter that the page already shows, if any."""
    from ..analysis.levels import starters

    defaults = Settings()
    rules = RULE_SETS[defaults.rules]
    numbers = sorted(starters(rules, defaults.level), key=lambda number: str(number) != shown)
    number = supply.take_starter(numbers) or supply.take(rules.name, defaults.level, ())
    level = defaults.level if number else _RANDOM
    return Sitting(moment.new_id(), level, Game(rules, Deal.numbered(number or supply.take_any(0))))


def replace_own_game(session: Session, level: str, game: Game) -> None:
    old = session.table.own
    record(session, old.abandon(session.moment.now))
    session.table.show(Sitting(session.moment.new_id(), level, game))
    session.note = None
    if old.game.moves:
        session.table.shelved = old
    if session.table.shelved and session.table.shelved.outcome == ABANDONED:
        offer_take_back(session, board.NEW_GAME_ABANDONED)
    session.say(f"{board.title(session.sitting)}.")
    animate(session)


def new_game(session: Session, message: Fields) -> None:
    """Deal at the level and under the rules that the message names, or else the last ones."""
    from ..analysis.levels import offered

    number = parse_deal_number(message.text("number")) if message.has("number") else None
    settings = session.settings.changed(message)
    rules = RULE_SETS[settings.rules]
    if settings.level not in offered(rules):
        settings = settings._replace(level=_RANDOM)
    session.settings = settings
    if number:
        replace_own_game(session, CHOSEN, Game(rules, Deal.numbered(number)))
    elif not _deal_from_supply(session, rules, settings.level):
        session.tell(Note("info", board.FINDING_DEAL, (sends(board.CANCEL, "cancel"),)))
        session.start_job("deal", _deal_when_found(session, rules, settings.level))
    stock_up(session)


def _deal_from_supply(session: Session, rules: Rules, level: str) -> bool:
    from ..analysis.levels import starters

    number: int | None
    if level == _RANDOM:
        number = session.supply.take_any(session.moment.dice.randrange(_RANDOM_SKIP))
    else:
        number = session.supply.take(rules.name, level, starters(rules, level))
    if number:
        replace_own_game(session, level, Game(rules, Deal.numbered(number)))
    return bool(number)


def _deal_when_found(session: Session, rules: Rules, level: str) -> Work[None]:
    while not _deal_from_supply(session, rules, level):
        yield from _find(session, rules, level)
    stock_up(session)


def _find(session: Session, rules: Rules, level: str) -> Work[None]:
    from ..analysis.levels import find_deal

    number = yield from find_deal(rules, level, session.supply.counter)
    session.supply.add(rules.name, level, number)
    session.out.due = True


def stock_up(session: Session) -> None:
    session.start_job("supply", _stock_up(session))


def _stock_up(session: Session) -> Work[None]:
    """Find a few deals of the level in use, and one of each level whose starters are gone."""
    from ..analysis.levels import offered, starters

    rules, chosen = RULE_SETS[session.settings.rules], session.settings.level
    for level in sorted(set(offered(rules)) - {_RANDOM}, key=lambda name: (name != chosen, name)):
        has_starter = session.supply.fresh_starter(starters(rules, level))
        wanted = _DEALS_AHEAD if level == chosen else 0 if has_starter else 1
        while len(session.supply.queue(rules.name, level)) < wanted:
            yield from _find(session, rules, level)
