"""The same moves as `general.Mover`, unrolled for four columns whose cards move one at a time.

Nearly all of the time that classic games take is spent in `follow`, so it keeps the four piles
in local variables and calls nothing until it has met a new table.
"""

from collections.abc import Callable

from ...engine.cards import is_ace
from ...engine.moves import DEAL, Move
from ...engine.rules import Rules
from .frontier import Frontier, Node
from .general import Mover
from .piles import EMPTY, Pile
from .stock import Landing, landing

_WIDTH = 4
_COLUMNS = range(_WIDTH)
_MOVES_INTO = [[Move(source, gap) for source in _COLUMNS] for gap in _COLUMNS]

_Follow = Callable[[Pile, Pile, Pile, Pile, int, Move, Node], None]


class FourMover(Mover):
    effort = 1

    @staticmethod
    def suits(rules: Rules) -> bool:
        special = rules.has_cell or rules.moves_runs or rules.deal_fills_gaps_only
        return rules.columns == _WIDTH and not special and not rules.deal_while_beaten

    def __init__(self, rules: Rules, stock: bytes, frontier: Frontier, *, shifts: bool) -> None:
        super().__init__(rules, stock, frontier, shifts=shifts)
        self._rows: dict[int, Landing] = {
            left: landing(self.piles, _WIDTH, _COLUMNS, stock[-left:][:_WIDTH], discard=True)
            for left in range(len(stock), 0, -_WIDTH)
        }
        self._follow_four = self._follower()

    def expand(self, node: Node) -> int:
        table, left, _, _ = node
        follow, piles = self._follow_four, self.piles
        tried = 1
        if left:
            a, b, c, d = table
            on_a, on_b, on_c, on_d = self._rows[left]
            after = left - _WIDTH if left > _WIDTH else 0
            follow(on_a[a], on_b[b], on_c[c], on_d[d], after, DEAL, node)
        shifts = left and self.shifts
        only_aces = self.rules.only_aces_fill_gaps
        for gap in _COLUMNS:
            if table[gap]:
                continue
            for source in _COLUMNS:
                pile = table[source]
                below = piles.rest[pile]
                if below or (pile and shifts):
                    card = piles.top[pile]
                    if only_aces and not is_ace(card):
                        continue
                    moved = [*table]
                    moved[source], moved[gap] = below, piles.onto[card][EMPTY]
                    a, b, c, d = moved
                    follow(a, b, c, d, left, _MOVES_INTO[gap][source], node)
                    tried += 1
            if not left:
                break
        return tried

    def _follower(self) -> _Follow:
        piles, frontier, rows = self.piles, self.frontier, self._rows
        top, suit, rest, size = piles.top, piles.suit, piles.rest, piles.size
        knot, burden, seen = piles.knot, piles.burden, frontier.seen

        def follow(a: Pile, b: Pile, c: Pile, d: Pile, left: int, move: Move, parent: Node) -> None:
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
                if not left and (cards := size[a] + size[b] + size[c] + size[d]) < frontier.fewest:
                    frontier.end(cards, ((a, b, c, d), left, move, parent))
                if not (a and b and c and d):
                    table = a, b, c, d
                    if table not in seen[left]:
                        weight = burden[a] + burden[b] + burden[c] + burden[d]
                        frontier.add((table, left, move, parent), weight)
                    return
                if not left:
                    return
                on_a, on_b, on_c, on_d = rows[left]
                a, b = on_a[a], on_b[b]
                c, d = on_c[c], on_d[d]
                left = left - _WIDTH if left > _WIDTH else 0

        return follow
