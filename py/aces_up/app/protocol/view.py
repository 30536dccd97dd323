"""The whole screen, as every reply describes it."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ...engine.cards import card_name
from ...engine.moves import STOCK, Move, pile_name
from ...engine.play import Status
from ...engine.position import Position
from ...player.settings import Settings
from .messages import Message

DialogName = Literal["daily", "data", "journey", "puzzles", "review", "share"]
NoteKind = Literal["refusal", "hint", "question", "tip", "info"]
Completed = Literal["chapter", "journey"]
OutlookState = Literal["thinking", "yes", "shift", "no", "undecided"]


class Button(TypedDict):
    """It sends a message back, or opens a dialog."""

    label: str
    send: NotRequired[Message]
    open: NotRequired[DialogName]


class Notice(TypedDict):
    text: str
    actions: list[Button]


class Note(Notice):
    """The one line under the board."""

    kind: NoteKind


class CardView(TypedDict):
    """`label` is set on a card that can be lifted, and `targets` are the piles that take it."""

    name: str
    label: str | None
    targets: list[str]


class PileView(TypedDict):
    name: str
    label: str
    cards: list[CardView]


class StockView(TypedDict):
    left: int
    caption: str
    label: str


class DiscardView(TypedDict):
    cards: list[str]
    label: str


class Marks(TypedDict):
    """The card that a move takes and the pile that it goes to; for a deal, the stock."""

    card: str | None
    pile: str | None


class Outlook(TypedDict):
    state: OutlookState
    question: str
    answer: str


class Card(TypedDict):
    """A lesson in two sentences. The picture is as static/js/board/picture.js reads it."""

    heading: str
    text: str
    picture: str


class Reward(TypedDict):
    """The stars of a win, which `label` speaks, and what the win has completed."""

    stars: int
    label: str
    completes: Completed | None


class Ending(TypedDict):
    """`onward` and `aside` stay in view. `verdict` is empty until the review has one."""

    heading: str
    line: str
    verdict: str | None
    facts: list[str]
    reward: Reward | None
    offer: Notice | None
    onward: Button
    aside: Button | None
    actions: list[Button]
    solver: Notice | None


class ShownStock(TypedDict):
    """The stock, face up. If `aligned`, a row is a deal, with a card for each column in turn."""

    caption: str
    label: str
    aligned: bool
    rows: list[list[str]]


class Help(TypedDict):
    title: str
    lines: list[str]


class TrackedSuit(TypedDict):
    """Where each rank of a suit is, from the two to the ace. `label` says it in words."""

    suit: str
    label: str
    ranks: list[tuple[str, Literal["gone", "table", "coming"]]]


class View(TypedDict):
    """`address` is a link to the game. `needs` has the stored keys that the next message needs."""

    id: str
    deal: str
    address: str
    needs: list[str]
    status: Status
    title: str
    subtitle: str
    score: int
    goal: int
    elapsed: int
    timed: bool
    running: bool
    piles: list[PileView]
    stock: StockView
    discard: DiscardView
    chosen: str | None
    marks: Marks
    can: dict[str, bool]
    watching: bool
    note: Note | None
    banner: Notice | None
    card: Card | None
    outlook: Outlook | None
    tracker: list[TrackedSuit] | None
    shownStock: ShownStock | None
    dailyWaits: bool
    end: Ending | None
    help: Help
    settings: Annotated[dict[str, object], Settings]


def marks(position: Position, move: Move | None) -> Marks:
    if move is None:
        return {"card": None, "pile": None}
    card = None if move.source == STOCK else card_name(position.pile(move.source)[-move.length])
    return {"card": card, "pile": pile_name(move.target)}


def sends(label: str, message: Message) -> Button:
    return {"label": label, "send": message}


def opens(label: str, dialog: DialogName) -> Button:
    return {"label": label, "open": dialog}


def note(kind: NoteKind, text: str, *actions: Button) -> Note:
    return {"kind": kind, "text": text, "actions": list(actions)}
