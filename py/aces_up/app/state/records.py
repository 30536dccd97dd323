"""The stored records that came with the latest message, and the only way to write one."""

from collections.abc import Callable, Mapping

from ...player.playthrough import Playthrough
from ...player.practice import Practice
from ...player.results import Result, merit
from ...player.saves import Checks, History, aside_key, practice_key, read_history, result_key
from ..wording import data as words
from .outbox import Outbox


class Records:
    def __init__(self, out: Outbox, checks: Checks) -> None:
        self._out, self._checks, self._now = out, checks, 0
        self.stored: Mapping[str, str] = {}
        """The texts as the page sent them."""
        self.history = History()

    def take(self, stored: Mapping[str, str], now: int) -> None:
        """Read what the page sent, and set aside what cannot be read."""
        self.stored, self._now = stored, now
        self.history, unreadable = read_history(stored, self._checks, now)
        for key in unreadable:
            self._out.write(aside_key(key, stored[key]), stored[key])
            self._out.erase(key, stored[key])
        if unreadable:
            self._out.alert(words.results_set_aside(len(unreadable)))

    def of(self, playthrough: Playthrough) -> Result | None:
        return self.history.results.get(playthrough.id)

    def keep(self, record: Result | Practice) -> None:
        """Store a record, joined with the one that is there."""
        if self.history.add(record, self._now):
            if isinstance(record, Result):
                self._out.write(result_key(record.id), self.history.results[record.id].line())
            else:
                self._out.write(practice_key(record.id), self.history.practice[record.id].line())

    def add_if_new(self, record: Practice) -> None:
        """For when it is not known what is stored."""
        self._out.swaps.append((practice_key(record.id), None, record.line()))
        self._out.due = True

    def amend(self, result: Result, change: Callable[[Result], Result]) -> None:
        """Change what is known of a result, unless another has taken its place meanwhile."""
        old = self.history.results.get(result.id, result)
        if merit(old) == merit(result) and (new := change(old)) != old:
            self.history.results[old.id] = new
            key = result_key(old.id)
            if key in self._out.store:
                self._out.write(key, new.line())
            else:
                self._out.swaps.append((key, old.line(), new.line()))
            self._out.due = True

    def erase(self, key: str) -> None:
        """Remove what the player has chosen to do without. This works in full storage too."""
        self._out.store.pop(key, None)
        self._out.swaps.append((key, self.stored.get(key), None))
