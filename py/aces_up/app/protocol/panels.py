"""The contents of dialogs."""

from typing import Literal, TypedDict

from .journey import JourneyPanel
from .review import ReviewPanel
from .view import Button, Notice, TrackedSuit

Pairs = list[tuple[str, str]]
DayState = Literal["clean", "won", "started", "lost", "open", "future"]
PuzzleState = Literal["first", "solved", "missed", "open"]


class ConfirmPanel(TypedDict):
    """A question to answer before a game is ended."""

    name: Literal["confirm"]
    text: str
    action: Button


class LevelChoice(TypedDict):
    name: str
    label: str
    promise: str


class RuleSetChoice(TypedDict):
    """`levels` are those that these rules offer."""

    name: str
    label: str
    line: str
    picture: str
    levels: list[LevelChoice]


class ChooserPanel(TypedDict):
    """The usual rules come first."""

    name: Literal["chooser"]
    ruleSets: list[RuleSetChoice]


class PuzzleChoice(TypedDict):
    action: Button
    difficulty: int
    state: PuzzleState
    line: str


class DayOfPuzzles(TypedDict):
    title: str
    puzzles: list[PuzzleChoice]


class PuzzleLevel(TypedDict):
    """The player has climbed `progress` of the level's `steps`, as `line` says in words."""

    title: str
    progress: int
    steps: int
    line: str


class PuzzlesPanel(TypedDict):
    """`previous` and `following` are the dates beside that of `day`.

    `themes` and `difficulties` are the values that the settings of those names can take.
    """

    name: Literal["puzzles"]
    level: PuzzleLevel
    tiles: Pairs
    themes: Pairs
    difficulties: Pairs
    next: Button
    day: DayOfPuzzles
    previous: str | None
    following: str | None
    mistakes: Notice | None
    missed: list[PuzzleChoice]


class Day(TypedDict):
    """`trophy` is set on every seventh day of a run of wins."""

    date: str
    day: int
    state: DayState
    trophy: bool
    label: str


class CalendarPanel(TypedDict):
    """`blanks` is how many days after a Monday the month begins."""

    name: Literal["calendar"]
    title: str
    today: Day
    blanks: int
    days: list[Day]
    previous: str | None
    next: str | None
    trophy: str | None
    tiles: Pairs
    mistakes: Notice | None


class PastGame(TypedDict):
    id: str
    won: bool
    outcome: str
    line: str
    ended: int
    hasMoves: bool


class Focus(TypedDict):
    """The habit to work on. Its picture is as static/js/board/picture.js reads it."""

    habit: str
    picture: str
    lines: list[str]
    action: Button


class StatisticsPanel(TypedDict):
    """The first `leading` tiles are in view, and the rest folded away."""

    name: Literal["statistics"]
    rules: str
    level: str
    ruleSets: Pairs
    levels: Pairs
    focus: Focus | None
    tiles: Pairs
    leading: int
    histogram: list[tuple[str, int]]
    games: list[PastGame]
    more: bool
    counting: list[str]


class Shareable(TypedDict):
    """Words, an address, or both. With neither, `line` says why it cannot be shared."""

    label: str
    line: str
    text: str
    url: str


class SharePanel(TypedDict):
    name: Literal["share"]
    items: list[Shareable]


class TrackerPanel(TypedDict):
    name: Literal["tracker"]
    summary: str
    suits: list[TrackedSuit]


class DataPanel(TypedDict):
    name: Literal["data"]
    holdings: str
    limit: int
    limitText: str


class RoomPanel(TypedDict):
    """What could be erased to make room."""

    name: Literal["room"]
    choices: list[Notice]


class ExportPanel(TypedDict):
    name: Literal["export"]
    fileName: str
    text: str


class PreviewPanel(TypedDict):
    """What an import would add, and what else there is to know."""

    name: Literal["preview"]
    lines: list[str]
    remarks: list[str]


Panel = (
    ConfirmPanel
    | ChooserPanel
    | CalendarPanel
    | PuzzlesPanel
    | StatisticsPanel
    | JourneyPanel
    | ReviewPanel
    | SharePanel
    | TrackerPanel
    | DataPanel
    | RoomPanel
    | ExportPanel
    | PreviewPanel
)
