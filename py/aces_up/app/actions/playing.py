"""Input on the board: taps, drops, Undo, Redo and Restart."""

from ...engine.cards import card_name
from ...engine.errors import IllegalMoveError
from ...engine.moves import CELL, DEAL, DISCARD, STOCK, Move, pile_name
from ...engine.position import Position
from ...engine.refusals import why_stuck
from ...language import tr
from ...player.packing import MOST_MOVES
from ..modes import Series, mode_of
from ..protocol.messages import Drop, Plain, Tap
from ..protocol.view import note
from ..reply.greeting import greets
from ..state.session import Session
from ..wording import board
from .recording import record, resume
from .seeing import remember
from .showing import animate, describe, offer_take_back


def make_move(session: Session, move: Move) -> None:
    playthrough, game, mode = session.playthrough, session.game, mode_of(session.playthrough)
    if game.status == "lost":
        raise IllegalMoveError(
            tr("No move uncovers a card any more. You can undo, restart or start a new game")
        )
    if objection := mode.objection(playthrough, move):
        raise IllegalMoveError(objection)
    if game.cursor >= MOST_MOVES:
        raise IllegalMoveError(
            tr(
                "A game can have {limit} moves. You can undo, restart or start a new game",
                limit=MOST_MOVES,
            )
        )
    if greets(session) or not session.daily_waits:
        session.may_greet = False
    mode.play(session, move)
    if game.status != "playing":
        record(session, playthrough)
    session.settings = session.settings._replace(welcomed=True)
    if mode.counts or (session.games.shelved or playthrough).id == playthrough.id:
        session.games.shelved = None
    animate(session)


def _piles(position: Position) -> dict[str, int]:
    cell = [CELL] if position.rules.has_cell else []
    return {pile_name(p): p for p in (*range(position.rules.columns), *cell, STOCK, DISCARD)}


def _run_length(position: Position, pile: int, card: str | None) -> int | None:
    """How far from the top the named card lies; None if it has left the pile since the tap."""
    if card is None:
        return 1
    names = [card_name(each) for each in reversed(position.pile(pile))]
    return names.index(card) + 1 if card in names else None


def tap(session: Session, message: Tap) -> None:
    position = session.game.position
    pile = _piles(position).get(message["pile"])
    if pile is None or pile == DISCARD:
        return
    if pile == STOCK:
        make_move(session, DEAL)
    elif (length := _run_length(position, pile, message.get("card"))) is None:
        return
    elif position.pile(pile):
        make_move(session, _tap_move(session, pile, length))
    elif session.advice.chosen == pile or session.game.status != "playing":
        session.advice.chosen = None
    else:
        session.advice.chosen = pile
        session.tell(note("info", board.chosen(pile)))


def _tap_move(session: Session, pile: int, length: int) -> Move:
    position, chosen = session.game.position, session.advice.chosen
    if chosen is not None:
        return Move(pile, chosen, length)
    moves = [m for m in position.legal_moves() if m.source == pile and m.length == length]
    if not moves:
        raise IllegalMoveError(why_stuck(position, pile, length))
    # Legal moves come in a tap's order of preference: discard, gaps from the left, the cell.
    # A move that is marked on the board comes before them all.
    marked = mode_of(session.playthrough).marked(session)
    return marked if marked and marked in moves else moves[0]


def drop(session: Session, message: Drop) -> None:
    """A drag that ended on a pile, which need not be one that takes the card."""
    position = session.game.position
    piles = _piles(position)
    source, target = piles.get(message["pile"]), piles.get(message["onto"])
    if source is None or target is None or STOCK in (source, target) or source == DISCARD:
        return
    if length := _run_length(position, source, message.get("card")):
        make_move(session, Move(source, target, length))


def cancel(session: Session, _: Plain) -> None:
    session.advice.chosen = None


def undo(session: Session, message: Plain) -> None:
    if session.game.cursor > session.playthrough.start:
        session.playthrough.rewind(session.game.cursor - 1)
        session.say(tr("Undone."))
        describe(session)
    elif session.games.can_take_back():
        take_back(session, message)
    else:
        raise IllegalMoveError(tr("There is nothing to undo"))


def redo(session: Session, _: Plain) -> None:
    if not (move := session.game.next_move):
        raise IllegalMoveError(tr("There is nothing to redo"))
    make_move(session, move)


def play_line(session: Session, _: Plain) -> None:
    """Show a game that does not count from its start, move by move."""
    if not mode_of(session.playthrough).counts:
        session.playthrough.rewind(0)
        session.play_line()
        animate(session)


def restart(session: Session, _: Plain) -> None:
    playthrough, mode = session.playthrough, mode_of(session.playthrough)
    if session.game.cursor > playthrough.start:
        session.games.shelved = playthrough.copy()
        if isinstance(mode, Series) and mode.is_replayable:
            if not session.records.of(playthrough):
                remember(session, playthrough)
            again = mode.afresh(session, mode.name(playthrough), session.game.rules)
            session.games.close(playthrough)
            session.games.show(again)
        else:
            playthrough.restart()
        offer_take_back(session, tr("Restarted."))
        animate(session)


def take_back(session: Session, _: Plain) -> None:
    """Return to the game as it was before New game or Restart."""
    if (shelved := session.games.shelved) and session.games.can_take_back():
        session.games.shelved = None
        if shelved.id == session.playthrough.id:
            shelved.aids |= session.playthrough.aids - {"restart"}
        else:
            remember(session, session.playthrough)
        session.games.replace(session.playthrough, shelved)
        session.games.show(shelved)
        resume(session, shelved)
        session.tell(note("info", tr("Your game is back as it was.")))
        describe(session)
