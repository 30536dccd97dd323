"""A whole reply: the view, and what the outbox holds."""

from ...engine import play
from ...engine.cards import card_name
from ...engine.moves import pile_name
from ..protocol.replies import Flight, Reply
from ..state.session import Session
from .view import view


def reply(session: Session) -> Reply:
    out = session.out
    return {
        "view": view(session),
        "events": [_event(flight) for flight in out.flights],
        "say": " ".join(out.said),
        "alerts": out.alerts,
        "store": list(out.store.values()),
        "swaps": out.swaps,
        "panel": out.panel,
        "refused": out.refused,
        "working": session.jobs.next is not None,
    }


def _event(flight: play.Flight) -> Flight:
    return {
        "card": card_name(flight.card),
        "from": pile_name(flight.source),
        "to": pile_name(flight.target),
        "by": None if flight.beater is None else card_name(flight.beater),
    }
