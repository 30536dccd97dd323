"""How much there is to decide in a Hard finale, where the last cards lie face up."""

from ..engine.position import Position
from ..engine.rules import Rules
from .coach.table import Table, cards_left, settle, successors, table_of
from .work import Work


class Finale:
    """Works out every line over one stock, under rules like the classic ones."""

    def __init__(self, stock: bytes) -> None:
        self._stock = stock
        self._turns: dict[tuple[Table, int], int | None] = {}

    def critical_turns(self, position: Position) -> Work[int | None]:
        """The fewest turns, on any winning line, at which a choice loses. None if it is lost.

        Lines may shift lone cards, but a shift that loses does not make a turn critical.
        """
        position.rules.require_only({"auto_discard"}, "the count of a finale")
        return self._from(position.rules, settle(list(table_of(position))), position.stock_size)

    def _from(self, rules: Rules, table: Table, left: int) -> Work[int | None]:
        if (table, left) not in self._turns:
            yield
            plain = _reached(rules, table, shifts=False)
            if left:
                row, onward = [*self._stock[-left:][: len(table) - 1]], {}
                for each in _reached(rules, table, shifts=True):
                    dealt = [pile + bytes(row[at : at + 1]) for at, pile in enumerate(each)]
                    onward[each] = yield from self._from(rules, settle(dealt), left - len(row))
            else:
                ends = plain = [each for each in plain if not successors(rules, each, 0)]
                onward = {end: None if cards_left(end) else 0 for end in ends}
            winning = [turns for turns in onward.values() if turns is not None]
            is_critical = any(onward[each] is None for each in plain)
            self._turns[table, left] = min(winning) + is_critical if winning else None
        return self._turns[table, left]


def _reached(rules: Rules, table: Table, *, shifts: bool) -> list[Table]:
    """Every table that moves can reach, with each column in its place."""
    found = [table]
    for before in found:
        # With `short`, every gap and every shift is listed, as a known stock needs.
        for (source, _, _), after in successors(rules, before, short=1):
            if (shifts or len(before[source]) > 1) and after not in found:
                found.append(after)
    return found
