"""New game, and finding the next deals while the player thinks."""

from ...analysis.data import starters
from ...analysis.levels import find_deal, offered
from ...analysis.work import Work, finish
from ...engine.errors import AcesUpError, NotationError
from ...engine.levels import HARD, RANDOM, STANDARD
from ...engine.numbering import parse_deal_number
from ...engine.rules import RULE_SETS, Rules
from ...language import tr
from ...player.fields import Fields
from ...player.game import Deal, Game
from ...player.playthrough import OWN, Playthrough
from ...player.results import CHOSEN
from ...player.settings import Settings
from ...player.supply import FIRST_COUNTERS, Supply
from ..modes import mode_of
from ..protocol.messages import New
from ..state.jobs import Job
from ..state.session import Moment, Session
from . import seeing
from .recording import is_abandoned, leave
from .showing import ask_first, offer_take_back, show, tell_of_search

_DEALS_AHEAD = 3
_RANDOM_SKIP = 1000


def new_supply(moment: Moment) -> Supply:
    return Supply(moment.dice.choice(FIRST_COUNTERS))


def first_playthrough(supply: Supply, moment: Moment) -> Playthrough:
    """A game for a player who has none."""
    defaults = Settings()
    rules, level = RULE_SETS[defaults.rules], defaults.level
    number = supply.take(rules.name, level, starters(rules, level))
    deal = Deal.numbered(number, level) if number else Deal.numbered(supply.take_any(0))
    return Playthrough(moment.new_id(), OWN, Game(rules, deal), level if number else RANDOM)


def replace_own_game(session: Session, level: str, game: Game) -> None:
    games, old = session.games, session.games.own
    new = Playthrough(session.moment.new_id(), OWN, game, level)
    leave(session, old)
    if level == CHOSEN:
        seeing.recall(session, new)
    if old.game.moves:
        games.shelved = old
    session.note = None
    if old.game.moves and is_abandoned(session, old):
        offer_take_back(session, tr("A new deal. The last game counts as abandoned."))
    show(session, new)
    games.close(old)


def needs(_: Session, message: New) -> list[str]:
    number = _typed_number(message)
    return seeing.needs(Deal.numbered(number)) if number else []


def new_game(session: Session, message: New) -> None:
    """Deal at the level and under the rules that the message names, or else the last ones."""
    number = _typed_number(message)
    asked = session.settings.changed(Fields({k: message.get(k) for k in ("level", "rules")}))
    own = session.games.own
    if own is not session.playthrough and session.is_at_stake(own) and not message.get("confirmed"):
        ask_first(session, _question(session, own), tr("Start a new game"), message)
        return
    rules = RULE_SETS[asked.rules]
    level = _level(session, rules, message.get("level"))
    usual = asked.level if _keeps_level(session, rules) else session.settings.level
    session.settings = asked._replace(level=usual)
    if number:
        deal = Deal.numbered(number)
        if level == HARD and is_hard(rules, deal):
            deal = deal._replace(level=HARD)
        replace_own_game(session, CHOSEN, Game(rules, deal))
    elif not _deal_from_supply(session, rules, level):
        tell_of_search(session, tr("Finding a deal…"))
        session.jobs.start(Job.DEAL, _deal_when_found(session, rules, level))
    stock_up(session)


def is_hard(rules: Rules, deal: Deal) -> bool:
    """Whether a deal that the player names may have Hard's rule, which shows cards."""
    from ...analysis.promises import has_level

    return HARD in offered(rules) and finish(has_level(rules, deal.deck, HARD))


def _typed_number(message: New) -> int | None:
    try:
        return parse_deal_number(message["number"]) if "number" in message else None
    except AcesUpError as error:
        raise NotationError(tr("That deal cannot be opened: {cause}.", cause=error)) from None


def _question(session: Session, own: Playthrough) -> str:
    title, result = mode_of(own).title(own), session.records.of(own)
    if result and result.final:
        return tr("Your other game ({title}) is not finished. A new game ends it.", title=title)
    return tr(
        "Your other game ({title}) is not finished. If you start a new one, it counts as "
        "abandoned.",
        title=title,
    )


def _keeps_level(session: Session, rules: Rules) -> bool:
    """Whether a level chosen under these rules becomes the player's usual one.

    It does not where they lack the usual level or Standard, since the choice was then forced.
    """
    return {session.settings.level, STANDARD} <= set(offered(rules))


def _level(session: Session, rules: Rules, asked: str | None) -> str:
    levels, own = offered(rules), session.games.own
    last = own.level if own.game.rules == rules and not _keeps_level(session, rules) else None
    wishes = (asked, last, session.settings.level, STANDARD)
    return next((level for level in wishes if level and level in levels), levels[0])


def _deal_from_supply(session: Session, rules: Rules, level: str) -> bool:
    number: int | None
    if level == RANDOM:
        number = session.supply.take_any(session.moment.dice.randrange(_RANDOM_SKIP))
    else:
        number = session.supply.take(rules.name, level, starters(rules, level))
    if number:
        deal = Deal.numbered(number, None if level == RANDOM else level)
        replace_own_game(session, level, Game(rules, deal))
    return bool(number)


def _deal_when_found(session: Session, rules: Rules, level: str) -> Work[None]:
    while not _deal_from_supply(session, rules, level):
        yield from _find(session, rules, level)
    stock_up(session)


def _find(session: Session, rules: Rules, level: str) -> Work[None]:
    number = yield from find_deal(rules, level, session.supply.counter)
    session.supply.add(rules.name, level, number)
    session.out.due = True


def stock_up(session: Session) -> None:
    session.jobs.start(Job.SUPPLY, _stock_up(session))


def _stock_up(session: Session) -> Work[None]:
    """Keep a few deals in hand at the level in use, and one at each other. Shipped ones count."""
    rules, chosen = RULE_SETS[session.settings.rules], session.settings.level
    for level in sorted(set(offered(rules)) - {RANDOM}, key=lambda name: (name != chosen, name)):
        wanted = _DEALS_AHEAD if level == chosen else 1
        yield
        while session.supply.in_hand(rules.name, level, starters(rules, level)) < wanted:
            yield from _find(session, rules, level)
