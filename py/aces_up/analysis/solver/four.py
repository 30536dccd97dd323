"""The same moves as `general.Mover`, unrolled for four columns whose cards move one at a time.

Classic games spend nearly all their time here, so the piles stay in local variables and little
is called. In both functions a, b, c and d are the four columns.
"""

from collections.abc import Callable

from ...engine.cards import ALL_CARDS, is_ace
from ...engine.moves import DEAL, Move
from ...engine.rules import Rules
from .frontier import Frontier, Node
from .general import Mover
from .piles import EMPTY, Pile, Piles
from .stock import Landing, landing

_WIDTH = 4
_COLUMNS = range(_WIDTH)
_MOVES_INTO = [
    [(source, Move(source, gap)) for source in _COLUMNS if source != gap] for gap in _COLUMNS
]

_Follow = Callable[[Pile, Pile, Pile, Pile, int, Move, Node], None]
_Rows = dict[int, tuple[Landing, int]]
"""For each size of the stock: the next deal, and the size after it."""


class FourMover(Mover):
    effort = 1
    batch = 32

    @staticmethod
    def can_play(rules: Rules) -> bool:
        special = rules.has_cell or rules.moves_runs or rules.deal_fills_gaps_only
        return rules.columns == _WIDTH and not special and not rules.deal_while_beaten

    def __init__(self, rules: Rules, stock: bytes, frontier: Frontier, *, shifts: bool) -> None:
        super().__init__(rules, stock, frontier, shifts=shifts)
        self._rows: _Rows = {}
        for left in range(len(stock), 0, -_WIDTH):
            cards = stock[-left:][:_WIDTH]
            maps = landing(self.piles, _WIDTH, _COLUMNS, cards, discard=True)
            self._rows[left] = maps, left - len(cards)
        self._follow_four = _follower(self.piles, frontier, self._rows)
        self._alone = {
            card: self.piles.onto[card][EMPTY]
            for card in ALL_CARDS
            if is_ace(card) or not rules.only_aces_fill_gaps
        }
        """The pile that each card makes in a gap, for the cards that may fill one."""

    def expand(self, nodes: list[Node], left: int) -> int:
        follow, alone = self._follow_four, self._alone
        top, rest = self.piles.top, self.piles.rest
        shifts = self.shifts and left > 0
        if left:
            (on_a, on_b, on_c, on_d), after = self._rows[left]
            for node in nodes:
                a, b, c, d = node[0]
                follow(on_a[a], on_b[b], on_c[c], on_d[d], after, DEAL, node)
        tried = len(nodes)
        for node in nodes:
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
                        follow(a, b, c, d, left, move, node)
                        tried += 1
                if not left:
                    break
                table[gap] = EMPTY
        return tried


def _follower(piles: Piles, frontier: Frontier, rows: _Rows) -> _Follow:
    top, suit, rest, size = piles.top, piles.suit, piles.rest, piles.size
    knot, burden, seen = piles.knot, piles.burden, frontier.seen

    def follow(a: Pile, b: Pile, c: Pile, d: Pile, left: int, move: Move, parent: Node) -> None:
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
            (on_a, on_b, on_c, on_d), left = rows[left]
            a, b = on_a[a], on_b[b]
            c, d = on_c[c], on_d[d]

    return follow
