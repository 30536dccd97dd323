"""Input on the board: taps, drops, Undo, Redo and Restart."""

from dataclasses import replace

from ..engine.cards import card_name
from ..engine.errors import IllegalMoveError
from ..engine.moves import CELL, DEAL, DISCARD, STOCK, Move, pile_name
from ..engine.position import Position
from ..engine.refusals import why_stuck
from ..player.fields import Fields
from ..player.game import Game
from ..player.sitting import LESSON
from .outbox import Note, sends
from .recording import record
from .session import Session
from .wording import board, speech


def make_move(session: Session, move: Move) -> None:
    sitting, game = session.sitting, session.game
    if game.status == "lost":
        raise IllegalMoveError(board.GAME_OVER)
    if sitting.scripted and move != game.next_move:
        if sitting.level == LESSON:
            raise IllegalMoveError(board.lesson(game.cursor))
        raise IllegalMoveError(board.FOLLOW_THE_LINE)
    record(session, sitting.play(move, session.moment.now))
    session.settings = session.settings._replace(welcomed=True)
    if sitting.counts or (session.table.shelved or sitting).id == sitting.id:
        session.table.shelved = None
    animate(session)


def animate(session: Session) -> None:
    """Show and speak how the cards reached the present position."""
    session.out.flights = session.game.last_flights
    session.say(speech.flights(session.game.last_flights))
    describe(session)


def describe(session: Session) -> None:
    if session.game.status == "playing":
        session.say(speech.table(session.game.position))
    else:
        session.say(speech.ending(*board.ending(session.sitting)))


def _piles(position: Position) -> dict[str, int]:
    cell = [CELL] if position.rules.has_cell else []
    return {pile_name(p): p for p in (*range(position.rules.columns), *cell, STOCK, DISCARD)}


def _run_length(position: Position, pile: int, message: Fields) -> int | None:
    """How far from the top the named card lies; None if it has left the pile since the tap."""
    if not message.has("card"):
        return 1
    names = [card_name(card) for card in reversed(position.pile(pile))]
    return names.index(message.text("card")) + 1 if message.text("card") in names else None


def tap(session: Session, message: Fields) -> None:
    position = session.game.position
    pile = _piles(position).get(message.text("pile"))
    if pile is None:
        return
    if pile == STOCK:
        make_move(session, DEAL)
    elif pile == DISCARD:
        raise IllegalMoveError(board.DISCARDS_STAY)
    elif (length := _run_length(position, pile, message)) is None:
        return
    elif position.pile(pile):
        make_move(session, _tap_move(session, pile, length))
    elif session.advice.chosen == pile or session.game.status != "playing":
        session.advice.chosen = None
    else:
        session.advice.chosen = pile
        session.tell(Note("info", board.chosen(pile)))


def _tap_move(session: Session, pile: int, length: int) -> Move:
    position, chosen = session.game.position, session.advice.chosen
    if chosen is not None:
        return Move(pile, chosen, length)
    scripted = session.game.next_move if session.sitting.scripted else None
    moves = [m for m in position.legal_moves() if m.source == pile and m.length == length]
    if not moves:
        raise IllegalMoveError(why_stuck(position, pile, length))
    # Legal moves come in a tap's order of preference: discard, gaps from the left, the cell.
    # A move that is marked on the board comes before them all.
    return next(
        (move for move in (scripted, session.advice.hint) if move in moves and move), moves[0]
    )


def drop(session: Session, message: Fields) -> None:
    """A drag that ended on a pile, which need not be one that takes the card."""
    position = session.game.position
    piles = _piles(position)
    source, target = piles.get(message.text("pile")), piles.get(message.text("onto"))
    if source is None or target is None or STOCK in (source, target) or source == DISCARD:
        return
    if length := _run_length(position, source, message):
        make_move(session, Move(source, target, length))


def undo(session: Session, message: Fields) -> None:
    if session.game.cursor:
        session.sitting.rewind(session.game.cursor - 1)
        session.say(speech.UNDONE)
        describe(session)
    elif can_take_back(session):
        take_back(session, message)
    else:
        raise IllegalMoveError(board.NOTHING_TO_UNDO)


def redo(session: Session, _: Fields) -> None:
    if not (move := session.game.next_move):
        raise IllegalMoveError(board.NOTHING_TO_REDO)
    make_move(session, move)


def restart(session: Session, _: Fields) -> None:
    sitting, game = session.sitting, session.game
    if game.cursor:
        copy = Game(game.rules, game.deal, game.moves)
        copy.seek(game.cursor)
        session.table.shelved = replace(sitting, game=copy, aids=set(sitting.aids))
        sitting.restart()
        offer_take_back(session, board.RESTARTED)
        animate(session)


def offer_take_back(session: Session, text: str) -> None:
    session.tell(Note("info", text, (sends(board.TAKE_BACK, "take_back"),)))


def can_take_back(session: Session) -> bool:
    shelved, table = session.table.shelved, session.table
    if not shelved:
        return False
    return shelved.id == table.shown.id or (table.shown is table.own and not table.find(shelved.id))


def take_back(session: Session, _: Fields) -> None:
    """Return to the game as it was before New game or Restart."""
    if (shelved := session.table.shelved) and can_take_back(session):
        session.table.shelved = None
        if shelved.id == session.sitting.id:
            shelved.aids |= session.sitting.aids - {"restart"}
        session.table.show(shelved)
        record(session, shelved.resume(session.moment.now))
        session.tell(Note("info", board.TAKEN_BACK))
        describe(session)
