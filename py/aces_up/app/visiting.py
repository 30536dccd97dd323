"""Opening other games: links, dailies, past games and the tutorial."""

from dataclasses import replace
from datetime import date

from ..engine.cards import ALL_CARDS, parse_cards
from ..engine.errors import AcesUpError
from ..engine.moves import parse_moves
from ..engine.rules import CLASSIC, RULE_SETS, Rules
from ..player.daily import daily_deal
from ..player.fields import Fields, SaveError
from ..player.game import Deal, Game
from ..player.links import Link, parse_date, parse_link
from ..player.results import CHOSEN, DAILY
from ..player.saves import RESULT_PREFIX
from ..player.sitting import LESSON, REPLAY, Sitting
from .dealing import replace_own_game
from .outbox import Note, sends
from .playing import animate, describe
from .recording import record
from .session import Session
from .vault import history_of
from .wording import board, records

_OPEN_DAILIES = 30
"""Every open game is replayed at each start. An older one moves into its result."""

_LESSON_RULES = next(rules for rules in RULE_SETS.values() if not rules.auto_discard)
_LESSON_CARDS = "9D 5H KH 7C  3C KS QD AS"
_LESSON_MOVES = "x2 deal x2 1-2 x1 4-1 x2"


def address(sitting: Sitting) -> str:
    """The link that the address bar shows for a game."""
    game = sitting.game
    subject = date.fromisoformat(sitting.id) if sitting.level == DAILY else game.deal
    return str(Link(subject, game.rules, None if sitting.counts else tuple(game.played)))


def show(session: Session, sitting: Sitting) -> None:
    session.table.show(sitting)
    session.say(f"{board.title(sitting)}.")
    if sitting.game.cursor:
        describe(session)
    else:
        animate(session)


def show_guest(session: Session, level: str, game: Game, cursor: int) -> None:
    game.seek(cursor)
    show(session, Sitting(session.moment.new_id(), level, game))


def go_home(session: Session, _: Fields) -> None:
    show(session, session.table.home)


def start_tutorial(session: Session, _: Fields) -> None:
    first = parse_cards(_LESSON_CARDS)
    deck = first + bytes(card for card in ALL_CARDS if card not in first)
    session.settings = session.settings._replace(welcomed=True)
    show_guest(session, LESSON, Game(_LESSON_RULES, Deal(deck), parse_moves(_LESSON_MOVES)), 0)


def past_game(session: Session, message: Fields) -> Sitting:
    """The stored game that a message names."""
    identity = message.text("id")
    result = history_of(message, session.out, (RESULT_PREFIX + identity,)).results.get(identity)
    if not (result and result.moves):
        raise SaveError(records.NO_SUCH_GAME)
    return Sitting.from_result(result)


def replay_past_game(session: Session, message: Fields) -> None:
    show_guest(session, REPLAY, past_game(session, message).game, 0)


def follow_link(session: Session, message: Fields) -> None:
    fragment = message.text("address")
    if fragment in ("", "#", address(session.sitting)):
        return
    try:
        _open(session, parse_link(fragment), message)
    except AcesUpError as error:
        session.out.alert(board.bad_link(error), topic="link")
    else:
        session.settings = session.settings._replace(welcomed=True)


def _open(session: Session, link: Link, message: Fields) -> None:
    table, subject = session.table, link.subject
    if isinstance(subject, date):
        deal = _daily_deal(session, subject)
        if link.moves is None and _suits_daily(link.rules):
            _open_daily(session, subject, link.rules, message)
            return
        if link.moves is None:
            session.tell(Note("info", board.DAILY_UNCOUNTED))
    else:
        deal = subject
    game = Game(link.rules, deal, link.moves or ())
    if table.guest and address(table.guest) == str(link):
        show(session, table.guest)
    elif link.moves is not None or isinstance(subject, date):
        show_guest(session, REPLAY, game, game.cursor)
    elif (table.own.game.rules, table.own.game.deal.deck) == (game.rules, deal.deck):
        show(session, table.own)
    elif _may_end(session, table.own, message):
        replace_own_game(session, CHOSEN, game)
        table.shelved = session.note = None


def _may_end(session: Session, sitting: Sitting, message: Fields) -> bool:
    """Whether a link may end this game. If not yet, the page is told to ask."""
    if message.has("confirmed") or not sitting.in_progress:
        return True
    session.out.panel = {
        "name": "confirm",
        "text": board.link_question(sitting),
        "action": sends(board.OPEN, "link", address=message.text("address"), confirmed=True),
    }
    return False


def _suits_daily(rules: Rules) -> bool:
    """The daily's promise holds where only the manner of discarding differs from classic."""
    return replace(rules, name=CLASSIC.name, auto_discard=True) == CLASSIC


def _daily_deal(session: Session, day: date) -> Deal:
    if day > session.moment.today and not session.table.find(day.isoformat()):
        raise AcesUpError(board.future_daily(day))
    return Deal.numbered(daily_deal(day))


def open_daily(session: Session, message: Fields) -> None:
    _open_daily(session, parse_date(message.text("date")), None, message)


def _open_daily(session: Session, day: date, rules: Rules | None, message: Fields) -> None:
    """Open a day's one game, where it was left. Other rules than it has start it again."""
    table, identity, deal = session.table, day.isoformat(), _daily_deal(session, day)
    sitting = table.find(identity)
    if not sitting:
        result = history_of(message, session.out, (RESULT_PREFIX + identity,)).results.get(identity)
        usual = RULE_SETS[session.settings.rules]
        fresh = Game(rules or (usual if _suits_daily(usual) else CLASSIC), deal)
        sitting = Sitting.from_result(result) if result else Sitting(identity, DAILY, fresh)
    if rules and rules != sitting.game.rules:
        if not _may_end(session, sitting, message):
            return
        if sitting.game.moves:
            sitting.restart()
        sitting.game = Game(rules, deal)
    others = [daily for daily in table.dailies if daily.in_progress and daily is not sitting]
    for oldest in others[:-_OPEN_DAILIES]:
        record(session, oldest.abandon(session.moment.now))
    table.dailies = others[-_OPEN_DAILIES:]
    if table.shelved and table.shelved.level == DAILY:
        table.shelved = None
    show(session, sitting)
