"""The one function that joins the page to the game: JSON text in, JSON text out.

docs/architecture.md follows a message through it.
"""

import json
import random
from datetime import date
from typing import Any, cast

from ..engine.errors import AcesUpError, quoted
from ..language import tr
from ..player.fields import to_json
from ..player.saves import DAILY_KEYS
from .actions import coaching, dealing, recovering, syncing, warming
from .actions.showing import describe
from .protocol.checking import invalid_field
from .protocol.messages import Message, Request, WorkRequest
from .protocol.replies import Need, Reply, WorkReply
from .protocol.view import note
from .reply.keys import keys_needed
from .reply.whole import reply
from .routes import find_route
from .routes.route import Kind, Route
from .state.jobs import Job
from .state.session import Moment, Session


class Handler:
    """One page's end of the bridge. Its first message is `start`."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._answered: object = None
        """The game and the moves that the last reply showed."""
        self._awaits_keys = False
        """Whether a message is half answered. Work then waits, since a reply of its own would
        show another tab's moves before this tab had been told of them."""

    @property
    def session(self) -> Session:
        if not self._session:
            raise RuntimeError("there has been no message yet")
        return self._session

    def handle(self, text: str) -> str:
        request = json.loads(text)
        return to_json(self.work(request) if "work" in request else self.answer(request))

    def answer(self, request: Request) -> Reply | Need:
        session, message = self._catch_up(request), request["message"]
        self._awaits_keys = False
        try:
            route = _route_of(message)
            wanted = _keys_for(session, route, request)
        except AcesUpError as error:
            session.out.refused = str(error)
            return self._conclude(session)
        if not (set(wanted) <= set(request["asked"]) or "*" in request["asked"]):
            self._awaits_keys = True
            return {"need": wanted}
        session.records.take(request["history"], session.moment.now)
        if message["type"] == "start":
            recovering.recover(session, Handler, message.get("journal", ""))
            dealing.stock_up(session)
        elif message["type"] == "sync":
            recovering.recover(session, Handler, None)
        overtaken = self._answered is not None and self._answered != _on_the_board(session)
        if overtaken:
            _move_on(session)
            text = tr("This game went on in another tab. Here is where it stands.")
            session.tell(note("info", text))
            describe(session)
        if not (overtaken and route.kind is Kind.BOARD):
            _read_clock(session, request)
            _act(session, route, message)
        return self._conclude(session)

    def _catch_up(self, request: Request) -> Session:
        """The session, at this moment and with the saves as they are now."""
        today = date.fromisoformat(request["today"])
        moment = Moment(request["now"], today, random.Random(request["seed"]))
        if not self._session:
            self._session = syncing.start(request.get("saved", {}), moment)
            self._session.jobs.start(Job.WARM_UP, warming.warm_up(self._session, Handler()))
        elif "saved" in request:
            syncing.adopt(self._session, request["saved"])
        self._session.moment = moment
        return self._session

    def _conclude(self, session: Session) -> Reply:
        """The last steps of every message: start the work that is due, save, and describe."""
        coaching.follow_position(session)
        syncing.save(session)
        answer = reply(session)
        session.out.empty()
        self._answered = _on_the_board(session)
        return answer

    def work(self, request: WorkRequest) -> WorkReply:
        session = self._session
        if self._awaits_keys or not (session and (job := session.jobs.next)):
            return {"state": "done", "reply": None}
        if job.idle and request["work"] == "urgent":
            return {"state": "resting", "reply": None}
        session.jobs.step()
        return {"state": "more", "reply": self._conclude(session) if session.out.due else None}


def _route_of(message: Message) -> Route:
    kind = str(message.get("type"))
    route = find_route(kind)
    invalid = invalid_field(cast("dict[str, Any]", message), route.shape) if route else kind
    if route and not invalid:
        return route
    text = tr("The game did not understand {name}. Reload the page.", name=quoted(invalid or kind))
    raise AcesUpError(text)


def _keys_for(session: Session, route: Route, request: Request) -> list[str]:
    kind = request["message"]["type"]
    keys = [*keys_needed(session), *route.needs(session, request["message"])]
    if kind in ("start", "sync"):
        keys += recovering.needs(request["history"])
    # Any of these may lead to a game that tells of the streak, or to the greeting.
    if route.kind is Kind.NAVIGATION or kind in ("start", "new_day", "share"):
        keys += DAILY_KEYS
    return keys


def _on_the_board(session: Session) -> object:
    return session.playthrough.id, session.game.played


def _move_on(session: Session) -> None:
    session.note, session.watching = None, False
    session.jobs.stop(Job.DEAL, Job.RESCUE)


def _read_clock(session: Session, request: Request) -> None:
    clock = request.get("clock")
    # A tab that only follows another's play must not write, or the two would do so in turn.
    if (
        clock
        and request["message"]["type"] != "sync"
        and (timed := session.games.find(clock["id"]))
    ):
        timed.clock(clock["elapsed"])


def _act(session: Session, route: Route, message: Message) -> None:
    if route.kind is not Kind.PASSIVE:
        _move_on(session)
    if route.kind is Kind.BOARD:
        session.importing = None
    try:
        route.action(session, message)
    except AcesUpError as error:
        session.out.refused = cause = str(error)
        if route.kind is Kind.BOARD or message["type"] == "step":
            session.advice.chosen = None
            session.tell(note("refusal", cause))


handle = Handler().handle
