"""The journey's map."""

from typing import Literal, TypedDict

from .view import Button, Card


class MapStage(TypedDict):
    """`label` speaks its number and stars. One stage is `current`, unless all are won."""

    number: int
    stars: int
    current: bool
    label: str


class MapChapter(TypedDict):
    """`tally` speaks how many of its stages are won."""

    name: str
    card: Card
    complete: bool
    tally: str
    stages: list[MapStage]


class JourneyPanel(TypedDict):
    """`summary` tells of the whole, and `onward` opens the current stage."""

    name: Literal["journey"]
    summary: str
    stars: int
    mostStars: int
    chapters: list[MapChapter]
    onward: Button | None
