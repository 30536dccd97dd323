"""The same moves as `general.Mover`, unrolled for four columns that all take every deal.

Classic games spend nearly all their time here, so the piles stay in local variables and little
is called. In both functions a, b, c and d are the four columns.
"""

from collections.abc import Callable

from ...engine.cards import ALL_CARDS, Card, is_ace
from ...engine.rules import Rules
from .frontier import Edge, Frontier, Node
from .general import DEAL_STEP, Mover
from .piles import EMPTY, Pile, Piles
from .stock import landing

_WIDTH = 4
_COLUMNS = range(_WIDTH)
_MOVES_INTO = [
    [(source, (source, gap, 1)) for source in _COLUMNS if source != gap] for gap in _COLUMNS
]

_Follow = Callable[[Pile, Pile, Pile, Pile, int, Edge | None, int], None]
_Onto = list[Pile]
_Row = tuple[_Onto, _Onto, _Onto, _Onto, list[Card], int]
"""A deal: `Piles.onto` for each card that lands, those cards, and the stock's size afterwards."""


class FourMover(Mover):
    @staticmethod
    def can_play(rules: Rules) -> bool:
        """Whether the rules differ from the classic ones only in ways that this class knows."""
        return rules.differences() <= {"auto_discard", "only_aces_fill_gaps", "moves_runs"}

    def __init__(self, rules: Rules, stock: bytes, frontier: Frontier, *, shifts: bool) -> None:
        super().__init__(rules, stock, frontier, shifts=shifts)
        if not rules.moves_runs:
            self.effort, self.batch = 1, 32
        self._rows = {left: self._row(stock[-left:]) for left in range(len(stock), 0, -_WIDTH)}
        self._follow_four = _follower(self.piles, frontier, self._rows)
        self._alone = {
            card: self.piles.put(card, EMPTY)
            for card in ALL_CARDS
            if is_ace(card) or not rules.only_aces_fill_gaps
        }
        """The pile that each card makes in a gap, for the cards that may fill one."""

    def _row(self, stock: bytes) -> _Row:
        cards = landing(_WIDTH, _COLUMNS, stock[:_WIDTH], discard=True)
        on_a, on_b, on_c, on_d = (self.piles.onto[card] for card in cards)
        return on_a, on_b, on_c, on_d, cards, len(stock[_WIDTH:])

    def _follow(self, table: list[Pile], left: int, move: Edge | None, parent: int) -> None:
        a, b, c, d = table
        self._follow_four(a, b, c, d, left, move, parent)

    def expand(self, nodes: list[Node], left: int, first: int) -> int:
        if self.rules.moves_runs:
            return super().expand(nodes, left, first)
        follow, alone = self._follow_four, self._alone
        top, rest, put = self.piles.top, self.piles.rest, self.piles.put
        shifts = self.shifts and left > 0
        if left:
            on_a, on_b, on_c, on_d, cards, after = self._rows[left]
            for parent, node in enumerate(nodes, first):
                a, b, c, d = node[0]
                a, b = on_a[a] or put(cards[0], a), on_b[b] or put(cards[1], b)
                c, d = on_c[c] or put(cards[2], c), on_d[d] or put(cards[3], d)
                follow(a, b, c, d, after, DEAL_STEP, parent)
        tried = len(nodes)
        for parent, node in enumerate(nodes, first):
            table = [*node[0]]
            for gap in _COLUMNS:
                if table[gap]:
                    continue
                for source, move in _MOVES_INTO[gap]:
                    pile = table[source]
                    if (rest[pile] or (pile and shifts)) and top[pile] in alone:
                        table[source], table[gap] = rest[pile], alone[top[pile]]
                        a, b, c, d = table
                        table[source] = pile
                        follow(a, b, c, d, left, move, parent)
                        tried += 1
                if not left:
                    break
                table[gap] = EMPTY
        return tried


def _follower(piles: Piles, frontier: Frontier, rows: dict[int, _Row]) -> _Follow:
    top, suit, rest, size = piles.top, piles.suit, piles.rest, piles.size
    knot, burden, put = piles.knot, piles.burden, piles.put
    seen, waiting = frontier.seen, frontier.waiting

    def follow(
        a: Pile, b: Pile, c: Pile, d: Pile, left: int, move: Edge | None, parent: int
    ) -> None:
        """Make the discards and the deals that are forced, and queue the next real choice."""
        while left > frontier.knots_from or knot[a] + knot[b] + knot[c] + knot[d] <= 0:
            suit_a, suit_b = suit[a], suit[b]
            suit_c, suit_d = suit[c], suit[d]
            while True:
                if suit_a == suit_b and a:
                    if top[a] < top[b]:
                        suit_a = suit[a := rest[a]]
                    else:
                        suit_b = suit[b := rest[b]]
                elif suit_c == suit_d and c:
                    if top[c] < top[d]:
                        suit_c = suit[c := rest[c]]
                    else:
                        suit_d = suit[d := rest[d]]
                elif suit_a == suit_c and a:
                    if top[a] < top[c]:
                        suit_a = suit[a := rest[a]]
                    else:
                        suit_c = suit[c := rest[c]]
                elif suit_b == suit_d and b:
                    if top[b] < top[d]:
                        suit_b = suit[b := rest[b]]
                    else:
                        suit_d = suit[d := rest[d]]
                elif suit_a == suit_d and a:
                    if top[a] < top[d]:
                        suit_a = suit[a := rest[a]]
                    else:
                        suit_d = suit[d := rest[d]]
                elif suit_b == suit_c and b:
                    if top[b] < top[c]:
                        suit_b = suit[b := rest[b]]
                    else:
                        suit_c = suit[c := rest[c]]
                else:
                    break
            if not left and (count := size[a] + size[b] + size[c] + size[d]) < frontier.fewest:
                frontier.end(count, ((a, b, c, d), left, move, parent))
            if not (a and b and c and d):
                table = a, b, c, d
                if table not in seen[left]:
                    seen[left].add(table)
                    weight = burden[a] + burden[b] + burden[c] + burden[d]
                    waiting[left][weight].append((table, left, move, parent))
                return
            if not left:
                return
            on_a, on_b, on_c, on_d, cards, left = rows[left]
            a, b = on_a[a] or put(cards[0], a), on_b[b] or put(cards[1], b)
            c, d = on_c[c] or put(cards[2], c), on_d[d] or put(cards[3], d)

    return follow
