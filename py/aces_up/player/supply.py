"""The deals that a device has been given, and those found for it but not yet played.

No deal repeats, without a list of all that were played: the shipped starters are ticked off,
and all other deals come from a counter that starts at a random number and only goes up.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .fields import Fields, Json, Unreadable, not_valid

FIRST_COUNTERS = range(10**8, 9 * 10**8)
"""Clear of the starters and the dailies, and short enough to type."""

_LARGEST = 10**15


@dataclass
class Supply:
    counter: int
    """No deal from here on has been handed out."""
    ready: dict[str, list[int]] = field(default_factory=dict)
    """Deals that were found ahead of time, by `rules/level`."""
    used: set[int] = field(default_factory=set)
    """Numbers not to give as starters: they were given, or met in some other way."""

    def queue(self, rules: str, level: str) -> list[int]:
        return self.ready.get(f"{rules}/{level}", [])

    def add(self, rules: str, level: str, number: int) -> None:
        """Keep a deal that was found, unless the counter passed it during the search."""
        if number >= self.counter:
            self.ready.setdefault(f"{rules}/{level}", []).append(number)
            self.counter = number + 1

    def in_hand(self, rules: str, level: str, starters: Iterable[int]) -> int:
        """How many deals can be given without a search."""
        return len(self.queue(rules, level)) + len(set(starters) - self.used)

    def take(self, rules: str, level: str, starters: Iterable[int]) -> int | None:
        if queue := self.queue(rules, level):
            return queue.pop(0)
        number = next((number for number in starters if number not in self.used), None)
        self.pass_over(number)
        return number

    def pass_over(self, number: int | None) -> None:
        """Never hand out this deal as a starter."""
        if number:
            self.used.add(number)

    def take_any(self, skip: int) -> int:
        self.counter += skip + 1
        return self.counter - 1

    def fields(self) -> Json:
        return {"counter": self.counter, "queued": self.ready, "used": sorted(self.used)}

    @classmethod
    def read(cls, fields: Fields, _: Unreadable | None = None) -> "Supply":
        queues = fields.child("queued")
        ready = {key: queues.items(key, int) for key in queues.values}
        counter = fields.whole("counter", _LARGEST)
        if not counter or not all(0 < n < counter for queue in ready.values() for n in queue):
            raise not_valid("counter")
        return cls(counter, ready, set(fields.items("used", int)))
