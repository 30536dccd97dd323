"""Long work as generators, so that the page can run it in slices and drop it at any time.

A `Work` yields after about 2 ms of CPython time at the most, and returns its result. It reads
no clock, so the result never depends on how it was sliced.
"""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run the work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast("T", stop.value)
