"""The panel at the end of a game."""

from ...language import tr
from ..modes import Mode
from ..protocol.view import Button, Ending, Notice, sends
from ..state.session import Session


def ending(session: Session, mode: Mode) -> Ending:
    heading, line = mode.ending(session)
    onward, *rest = mode.steps(session)
    asks_solver = (
        mode.reviewed and session.game.status == "lost" and not session.playthrough.unwinnable
    )
    return {
        "heading": heading,
        "line": line,
        "verdict": session.advice.verdict() if mode.counts else None,
        "facts": mode.facts(session),
        "reward": mode.reward(session),
        "offer": mode.offer(session),
        "onward": onward,
        "aside": rest[0] if rest else None,
        "actions": rest[1:],
        "solver": _solver() if asks_solver else None,
    }


def _solver() -> Notice:
    return {
        "text": tr("Ask the solver, which sees the stock"),
        "actions": [
            sends(tr("Go back to where it could still be won"), {"type": "rescue", "line": False}),
            show_line(),
        ],
    }


def show_line() -> Button:
    return sends(tr("Show a winning line"), {"type": "rescue", "line": True})
