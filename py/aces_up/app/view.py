"""The complete picture of a session. static/js/types.d.ts describes its shape."""

from ..engine.cards import WINNING_SCORE, card_name, card_names
from ..engine.moves import CELL, STOCK, Move, pile_name
from ..engine.play import Flight
from ..engine.position import Position
from ..player.fields import Json
from ..player.results import DAILY
from ..player.sitting import LESSON, REPLAY
from .outbox import Note, opens, sends
from .playing import can_take_back
from .session import Session
from .visiting import address
from .wording import board, speech
from .wording.choices import RULE_SETS, how_to_play


def view(session: Session) -> Json:
    sitting, game, advice = session.sitting, session.game, session.advice
    position, status = game.position, game.status
    moves = position.legal_moves() if status == "playing" else []
    piles = [*range(game.rules.columns), *([CELL] if game.rules.has_cell else [])]
    left, caption = board.stock_caption(position)
    marked = game.next_move if sitting.scripted else advice.hint
    note = _note(session)
    return {
        "id": sitting.id,
        "deal": str(game.deal),
        "address": address(sitting),
        "status": status,
        "title": board.title(sitting),
        "subtitle": board.subtitle(sitting),
        "score": position.score,
        "goal": WINNING_SCORE,
        "elapsed": sitting.elapsed,
        "running": status == "playing" and bool(game.moves) and not sitting.scripted,
        "piles": [_pile(position, pile, moves) for pile in piles],
        "stock": {"left": left, "caption": caption, "label": speech.stock_label(position)},
        "discard": {
            "cards": card_names(game.discards),
            "label": speech.discard_label(position.score),
        },
        "chosen": None if advice.chosen is None else pile_name(advice.chosen),
        "marks": marks(position, marked),
        "can": {
            "undo": game.cursor > 0 or can_take_back(session),
            "redo": game.next_move is not None,
            "hint": status == "playing" and not sitting.scripted,
            "restart": game.cursor > 0,
        },
        "watching": session.watching,
        "note": note and note._asdict(),
        "banner": _banner(session),
        "outlook": _outlook(session),
        "end": None if status == "playing" else _end(session),
        "help": {"title": RULE_SETS[game.rules.name].label, "lines": how_to_play(game.rules)},
        "settings": session.settings.fields(),
    }


def marks(position: Position, move: Move | None) -> Json:
    """The card that a move takes and the pile that it goes to; for a deal, the stock."""
    if move is None:
        return {"card": None, "pile": None}
    card = None if move.source == STOCK else card_name(position.pile(move.source)[-move.length])
    return {"card": card, "pile": pile_name(move.target)}


def event(flight: Flight) -> Json:
    return {
        "card": card_name(flight.card),
        "from": pile_name(flight.source),
        "to": pile_name(flight.target),
        "by": None if flight.beater is None else card_name(flight.beater),
    }


def _pile(position: Position, pile: int, moves: list[Move]) -> Json:
    cards = position.pile(pile)

    def card(index: int) -> Json:
        length = len(cards) - index
        lifts = length == 1 or position.rules.moves_runs
        return {
            "name": card_name(cards[index]),
            "label": speech.run_label(cards[index:]) if lifts else None,
            "targets": [
                pile_name(m.target) for m in moves if (m.source, m.length) == (pile, length)
            ],
        }

    return {
        "name": pile_name(pile),
        "label": speech.pile_label(pile, cards),
        "cards": [card(index) for index in range(len(cards))],
    }


def _note(session: Session) -> Note | None:
    sitting, game = session.sitting, session.game
    if session.note:
        return session.note
    if session.watching:
        return Note("info", board.WATCHING, (sends(board.STOP, "cancel"),))
    if sitting.level == LESSON:
        done = () if game.next_move else (sends(board.PLAY, "home"),)
        return Note("hint", board.lesson(game.cursor), done)
    if game.next_move and (sitting.scripted or sitting.level == REPLAY):
        from .wording.coach import instruction

        text = board.line_step(instruction(game.position, game.next_move))
        return Note("hint" if sitting.scripted else "info", text, (sends(board.NEXT, "redo"),))
    if not session.settings.welcomed:
        skip = sends(board.SKIP, "set", welcomed=True)
        return Note("info", board.WELCOME, (sends(board.SHOW_ME, "tutorial"), skip))
    return Note("tip", board.GAP_TIP) if session.advice.tip else None


def _banner(session: Session) -> Json | None:
    level = session.sitting.level
    if level not in board.BANNERS or (level == DAILY and not session.table.own.in_progress):
        return None
    label = board.SKIP if level == LESSON else board.BACK_TO_GAME
    return {"text": board.BANNERS[level], "actions": [sends(label, "home")]}


def _outlook(session: Session) -> Json | None:
    if not session.settings.outlook or session.sitting.scripted:
        return None
    state = session.advice.outlook or ("yes" if session.game.status == "won" else "no")
    return {"state": state, "question": board.OUTLOOK_QUESTION, "answer": board.OUTLOOKS[state]}


def _end(session: Session) -> Json:
    sitting = session.sitting
    heading, line = board.ending(sitting)
    lost = sitting.game.status == "lost"
    retry = [sends(board.UNDO, "undo"), sends(board.RESTART, "restart")] if lost else []
    if not sitting.counts:
        onward = sends(board.DONE, "home")
    elif sitting.level == DAILY and not lost:
        onward = opens(board.CALENDAR, "daily")
    else:
        onward = sends(board.NEW_GAME, "new")
    solver = [
        sends(board.GO_BACK, "rescue", line=False),
        sends(board.SHOW_LINE, "rescue", line=True),
    ]
    return {
        "heading": heading,
        "line": line,
        "actions": [*retry, opens(board.REVIEW, "review"), opens(board.SHARE, "share")],
        "onward": onward,
        "solver": {"text": board.SOLVER_HEADING, "actions": solver} if lost else None,
    }
