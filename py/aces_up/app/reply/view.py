"""The complete picture of a session."""

from ...engine.cards import WINNING_SCORE, card_name, card_names
from ...engine.moves import CELL, Move, pile_name
from ...engine.position import Position
from ...language import tr
from ..modes import Mode, mode_of
from ..protocol.view import CardView, Note, Outlook, PileView, View, marks, note, sends
from ..state.session import Session
from ..wording import board, choices, speech, tracker
from .ending import ending
from .greeting import greeting
from .keys import keys_needed

_LATE_DEALS = 2


def view(session: Session) -> View:
    playthrough, game, advice = session.playthrough, session.game, session.advice
    mode, position = mode_of(playthrough), game.position
    status, over = mode.status(playthrough), mode.is_over(playthrough)
    moves = [] if over else position.legal_moves()
    piles = [*range(game.rules.columns), *([CELL] if game.rules.has_cell else [])]
    left, caption = board.stock_caption(position)
    win = session.records.of(playthrough) if status == "won" else None
    end = ending(session, mode) if over else None
    return {
        "id": playthrough.id,
        "deal": str(game.deal),
        "address": str(mode.link(playthrough)),
        "needs": keys_needed(session),
        "status": status,
        "title": mode.title(playthrough),
        "subtitle": mode.subtitle(playthrough),
        "score": position.score,
        "goal": WINNING_SCORE,
        "elapsed": win.seconds * 1000 if win else playthrough.elapsed,
        "timed": mode.advised,
        "running": playthrough.in_progress and mode.advised,
        "piles": [_pile(position, pile, moves) for pile in piles],
        "stock": {"left": left, "caption": caption, "label": speech.stock_label(position)},
        "discard": {
            "cards": card_names(game.discards),
            "label": speech.discard_label(position.score),
        },
        "chosen": None if advice.chosen is None else pile_name(advice.chosen),
        "marks": marks(position, mode.marked(session)),
        "can": {
            "undo": game.cursor > playthrough.start or session.games.can_take_back(),
            "redo": game.next_move is not None,
            "hint": not (over or mode.scripted),
            "restart": game.cursor > playthrough.start,
        },
        "watching": session.watching,
        "note": _note(session, mode),
        "banner": mode.banner(session) or greeting(session, end),
        "card": mode.lesson(playthrough),
        "outlook": _outlook(session) if session.settings.outlook and mode.advised else None,
        "tracker": tracker.suits(position) if _tracks(session, mode) else None,
        "shownStock": mode.shown_stock(playthrough),
        "dailyWaits": session.daily_waits,
        "end": end,
        "help": {"title": choices.rules(game.rules.name), "lines": choices.how_to_play(game.rules)},
        "settings": session.settings.fields(),
    }


def _pile(position: Position, pile: int, moves: list[Move]) -> PileView:
    cards = position.pile(pile)

    def card(index: int) -> CardView:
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


def _note(session: Session, mode: Mode) -> Note | None:
    """The last message's line, or else the position's, whose buttons stay if the first has none."""
    told, standing = session.note, _standing_note(session, mode)
    if not (told and standing):
        return told or standing
    if told["actions"] or standing["kind"] == "tip":
        return told
    return {**told, "actions": standing["actions"]}


def _standing_note(session: Session, mode: Mode) -> Note | None:
    if session.watching and not session.playthrough.answer:
        stop = sends(tr("Stop"), {"type": "cancel"})
        if session.follows_line:
            return note("info", tr("Playing the moves…"), stop)
        return note("info", tr("The coach is playing. It sees only what you see."), stop)
    if standing := mode.note(session):
        return standing
    if session.advice.left_the_proof:
        return note("tip", board.left_the_proof(), sends(tr("Undo"), {"type": "undo"}))
    return note("tip", board.gap_tip()) if session.advice.tip else None


def _tracks(session: Session, mode: Mode) -> bool:
    """The last deal can be worked out, so the tracker comes by itself in time for that."""
    position, settings = session.game.position, session.settings
    is_late = 0 < position.stock_size <= _LATE_DEALS * position.rules.columns
    is_hidden = session.playthrough.face_up_from is None and not mode.scripted
    return settings.tracker or (settings.late_tracker and is_late and is_hidden)


def _outlook(session: Session) -> Outlook:
    state = session.advice.outlook or ("yes" if session.game.status == "won" else "no")
    return {"state": state, "question": board.outlook_question(), "answer": board.outlook(state)}
