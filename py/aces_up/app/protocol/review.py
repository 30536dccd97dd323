"""The review's panel. Pictures are in the notation of static/js/board/picture.js."""

from typing import Literal, TypedDict

from .view import Button


class ReviewBoard(TypedDict):
    """Each move is written and spoken. `frames` play out to the table that `label` speaks."""

    heading: str
    moves: list[tuple[str, str]]
    frames: list[str]
    label: str
    outcome: str
    wins: tuple[int, int] | None
    """In how many orders of the last cards the line wins, and of how many."""


class ReviewCards(TypedDict):
    """The stock: in order, in groups of `row` cards, or by suit if that is 0.

    `label` speaks the text and the cards.
    """

    text: str
    cards: list[str]
    row: int
    label: str


class ReviewScene(TypedDict):
    """One board, or the player's beside a better one."""

    name: str
    boards: list[ReviewBoard]
    stock: ReviewCards | None


class ReviewTerm(TypedDict):
    """One habit's line of the count. Each pair is the player's table, then the better one."""

    name: str
    figures: tuple[str, str]
    pictures: tuple[str, str]
    """The tables, with the cards that this line counts marked."""
    decides: bool


class ReviewCounts(TypedDict):
    """Both tables' counts, term by term."""

    text: str
    headings: tuple[str, str]
    terms: list[ReviewTerm]
    totals: tuple[str, str]


class ReviewPoint(TypedDict):
    """A move, or the end.

    `levels` are the best chance on offer, that of the move made, and the next position's.
    A move with a `tag` was a decision. `scene` is the one to show first.
    """

    title: str
    tag: str
    grade: str | None
    turned: bool
    text: str
    cost: str
    spoken: str
    chance: str
    levels: tuple[float, float, float]
    scenes: list[ReviewScene]
    scene: int
    counts: ReviewCounts | None
    again: Button | None


class Remark(TypedDict):
    """Words, and the index of the move that they are about."""

    text: str
    index: int | None


class ReviewPanel(TypedDict):
    """Each point is sent once: `points` go on from index `first`.

    `progress` runs from 0 to 1 until the points come. It opens on the verdict's move.
    Without `chances`, the chart has no scale and starts folded away.
    """

    name: Literal["review"]
    title: str
    progress: float
    first: int
    points: list[ReviewPoint]
    verdict: Remark | None
    details: Remark | None
    accuracy: int | None
    hindsight: Remark | None
    chances: bool
    meaning: str
