"""The tutorial: seven moves on the real board, each with its lesson."""

from ...engine.cards import ALL_CARDS, parse_cards
from ...engine.moves import Move, parse_moves
from ...engine.rules import RULE_SETS
from ...language import msgid, tr
from ...player.game import Deal, Game
from ...player.playthrough import Playthrough
from ..protocol.view import Note, Notice, note, sends
from ..state.session import Session
from ._base import Mode

NAME = "lesson"

_CARDS = "9D 5H KH 7C  3C KS QD AS"
_MOVES = "x2 deal x2 1-2 x1 4-1 x2"
_LESSONS = (
    msgid("A higher card of the same suit beats a card. The K♥ beats the 5♥: tap the 5♥."),
    msgid("The 9♦ stays. It is red like the K♥, but only the suit counts. Tap the stock to deal."),
    msgid("Aces are high, so the A♠ beats even a king. Tap the K♠."),
    msgid("An empty column is a gap. Use it before you deal: tap the 3♣ to move it there."),
    msgid("That uncovered the 9♦, and the Q♦ beats it. Tap the 9♦."),
    msgid("Another gap! Aces never leave, so give the A♠ its own column. Tap it."),
    msgid("Now the 7♣ beats the 3♣. Tap the 3♣."),
    msgid("That’s it! Discard all but the aces to win. In Classic, beaten cards go by themselves."),
)
_FOLLOW_THE_GOLD = msgid("Tap what is marked in gold.")


def game() -> Game:
    first = parse_cards(_CARDS)
    deck = first + bytes(card for card in ALL_CARDS if card not in first)
    by_hand = next(rules for rules in RULE_SETS.values() if not rules.auto_discard)
    return Game(by_hand, Deal(deck), parse_moves(_MOVES))


class Lesson(Mode):
    scripted = True
    keeps_note = True

    def title(self, playthrough: Playthrough) -> str:
        return tr("Aces Up")

    def subtitle(self, playthrough: Playthrough) -> str:
        return tr("Tutorial")

    def banner(self, session: Session) -> Notice | None:
        text = session.note["text"] if session.note else tr(_FOLLOW_THE_GOLD)
        return {"text": text, "actions": [sends(tr("Skip"), {"type": "home"})]}

    def note(self, session: Session) -> Note | None:
        text = tr(_LESSONS[min(session.game.cursor, len(_LESSONS) - 1)])
        if session.game.next_move:
            return note("hint", text)
        return note("hint", text, {**sends(tr("Play"), {"type": "home"}), "marked": True})

    def objection(self, playthrough: Playthrough, move: Move | None) -> str | None:
        return None if move and move == playthrough.game.next_move else tr(_FOLLOW_THE_GOLD)


MODE = Lesson()
