"""The one function that joins the page to the game: JSON text in, JSON text out.

docs/architecture.md follows a message through it.
"""

import json
import random
from datetime import date
from typing import Any, cast

from ..analysis.work import CoachMissingError
from ..engine.errors import AcesUpError, quoted
from ..language import tr
from ..player.fields import to_json
from .actions import coaching, dealing, syncing, warming
from .actions.showing import describe
from .protocol.checking import misfit
from .protocol.messages import Message, Request, Start, WorkRequest
from .protocol.replies import Need, Reply, WorkReply
from .protocol.view import note
from .reply.whole import reply
from .routes import find_route
from .routes.route import Bearing, Route
from .state.jobs import Job
from .state.session import Moment, Session
from .wording import board

_BARE_START: Start = {"type": "start", "address": "", "shown": ""}


class Handler:
    """One page's end of the bridge. Its first message is `start`."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._overtaken = False
        """Whether another tab has changed the board since the last message was answered."""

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
        try:
            route = _route_of(message)
            wanted = [*session.carried(), *route.needs(session, message)]
        except AcesUpError as error:
            session.out.refused = str(error)
            return _conclude(session)
        if not set(wanted) <= set(request["asked"]):
            return {"need": wanted}
        session.records.take(request["history"])
        overtaken, self._overtaken = self._overtaken, False
        if overtaken:
            _move_on(session)
            text = tr("This game went on in another tab. Here is where it stands.")
            session.tell(note("info", text))
            describe(session)
        if not (overtaken and route.bearing is Bearing.ON_THE_BOARD):
            _read_clock(session, request)
            _act(session, route, message)
        return _conclude(session)

    def _catch_up(self, request: Request) -> Session:
        """The session, at this moment and with the saves as they are now."""
        today, message = date.fromisoformat(request["today"]), request["message"]
        moment = Moment(request["now"], today, random.Random(request["seed"]))
        if not self._session:
            first = message if message["type"] == "start" else _BARE_START
            self._session = syncing.start(request.get("saved", {}), moment, first)
            self._session.jobs.start(Job.WARM_UP, warming.warm_up(self._session, Handler().handle))
            dealing.stock_up(self._session)
        elif "saved" in request:
            self._overtaken |= syncing.adopt(self._session, request["saved"])
        self._session.moment = moment
        return self._session

    def work(self, request: WorkRequest) -> WorkReply:
        session = self._session
        if not (session and (job := session.jobs.next)):
            return {"state": "done", "reply": None}
        if job.idle and request["work"] == "urgent":
            return {"state": "resting", "reply": None}
        try:
            session.jobs.step()
        except CoachMissingError:  # Work that was not asked for tries again when it next starts.
            if job in (Job.DEAL, Job.REVIEW):
                session.note, session.out.due = None, True
                session.out.alert(board.coach_missing())
        return {"state": "more", "reply": _conclude(session) if session.out.due else None}


def _route_of(message: Message) -> Route:
    kind = str(message.get("type"))
    route = find_route(kind)
    fault = misfit(cast("dict[str, Any]", message), route.shape) if route else kind
    if route and not fault:
        return route
    text = tr("The game did not understand {name}. Reload the page.", name=quoted(fault or kind))
    raise AcesUpError(text)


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
    if route.bearing is not Bearing.BESIDE:
        _move_on(session)
    if route.bearing is Bearing.ON_THE_BOARD:
        session.importing = None
    try:
        route.action(session, message)
    except (AcesUpError, CoachMissingError) as error:
        cause = board.coach_missing() if isinstance(error, CoachMissingError) else str(error)
        session.out.refused = cause
        if route.bearing is Bearing.ON_THE_BOARD or message["type"] == "step":
            session.advice.chosen = None
            session.tell(note("refusal", cause))


def _conclude(session: Session) -> Reply:
    """The last three steps of every message: start the work that is due, save, and describe."""
    coaching.follow_position(session)
    syncing.save(session)
    answer = reply(session)
    session.out.empty()
    return answer


handle = Handler().handle
