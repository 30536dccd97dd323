"""Every reason is checked against the engine, claim by claim."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from aces_up.analysis.coach.reasons import reason_for
from aces_up.analysis.hints import Hint
from aces_up.app.wording.coach import better_move, hint, instruction, next_step, reason
from aces_up.engine.cards import beats, is_ace, parse_card
from aces_up.engine.moves import CELL, DEAL, DISCARD, parse_move
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, status
from aces_up.engine.rules import RULE_SETS
from tests.pictures import position_of

CARD = r"the (\d+[♣♦♥♠]|[JQKA][♣♦♥♠])"
PHONE_LINE = 80


class Case:
    """A position and a plan, with what the engine says follows."""

    def __init__(self, position, plan):
        self.position, self.plan, self.move = position, plan, plan[0]
        self.rules = position.rules
        self.others = [move for move in position.legal_moves() if move != DEAL]
        if self.move != DEAL:
            self.card = position.pile(self.move.source)[-self.move.length]
            self.below = position.uncovers(self.move)
            self.bare = made(position, self.move, discards=False)
            self.settled = made(position, self.move, discards=True)
            self.tops = [column[-1] for column in self.bare.columns if column]

    def shows(self, card, winner, loser):
        brought = self.card if self.move.source == CELL else self.below
        return card == brought and beats(winner, loser) and {winner, loser} <= set(self.tops)

    def next_card(self, card):
        after, move = advance(self.position, self.move), self.plan[1]
        return after.pile(move.source)[-move.length] == card

    def then(self):
        return made(advance(self.position, self.move), self.plan[1], discards=True)

    def lands(self):
        return (
            self.move.source in self.position.deal_targets(),
            self.move.target in self.bare.deal_targets(),
        )

    def shifts(self, card):
        return (
            self.position.is_lone_shift(self.move)
            and card == self.position.pile(self.move.source)[-1]
        )


def made(position, move, *, discards):
    return advance(position._replace(rules=replace(position.rules, auto_discard=discards)), move)


CLAIMS = {
    "Nothing else can be played": lambda c: not c.others,
    "Only an ace may fill a gap, and none is on top": lambda c: (
        c.rules.only_aces_fill_gaps and c.position.gaps() and not c.others
    ),
    f"Leaves {CARD} to be discarded later": lambda c, card: (
        card in [c.position.columns[column][-1] for column in c.position.beaten()]
    ),
    "With a gap open, the deal covers no card": lambda c: (
        set(c.position.deal_targets()) <= set(c.position.gaps())
    ),
    "No move would uncover a card": lambda c: all(c.position.uncovers(m) is None for m in c.others),
    "The coach sees nothing better to do first": lambda c: c.move == DEAL and c.others,
    "This deal misses the gap, which stays open for afterwards": lambda c: (
        c.position.gaps() and not set(c.position.deal_targets()) & set(c.position.gaps())
    ),
    f"T{CARD[1:]} beats it, and that wins the game": lambda c, card: (
        beats(card, c.card) and c.bare.is_won()
    ),
    f"T{CARD[1:]} beats it, and that opens a gap": lambda c, card: (
        c.move.target == DISCARD and beats(card, c.card) and c.move.source in c.bare.gaps()
    ),
    f"T{CARD[1:]} beats it, and that uncovers {CARD}": lambda c, card, below: (
        card in c.tops and beats(card, c.card) and below == c.below
    ),
    f"Uncovers {CARD}, which {CARD} then beats": lambda c, a, b: c.shows(a, b, a),
    f"Uncovers {CARD}, which then beats {CARD}": lambda c, a, b: c.shows(a, a, b),
    f"Brings back {CARD}, which {CARD} then beats": lambda c, a, b: c.shows(a, b, a),
    f"Brings back {CARD}, which then beats {CARD}": lambda c, a, b: c.shows(a, a, b),
    f"Gives {CARD} its own column, so it no longer blocks {CARD}": lambda c, ace, below: (
        is_ace(ace) and bytes([ace]) in c.bare.columns and below == c.below
    ),
    f"Puts {CARD} at the bottom of a column, where it blocks nothing": lambda c, ace: (
        is_ace(ace) and c.bare.columns[c.move.target][0] == ace
    ),
    f"Lets {CARD} move next, which leads to a discard": lambda c, card: (
        c.next_card(card) and c.then().score > c.settled.score
    ),
    f"Lets {CARD} take a column of its own next": lambda c, card: (
        c.next_card(card) and bytes([card]) in c.then().columns
    ),
    f"Frees the reserve, and puts {CARD} back in play": lambda c, card: (
        c.position.cell and not c.bare.cell and card in c.tops
    ),
    f"Sets {CARD} aside, which opens a gap": lambda c, card: (
        c.bare.cell == bytes([card]) and c.move.source in c.bare.gaps()
    ),
    f"Sets {CARD} aside, which uncovers {CARD}": lambda c, card, below: (
        c.bare.cell == bytes([card]) and below == c.below
    ),
    f"Uncovers {CARD}": lambda c, card: card == c.below,
    f"Only changes which unseen card lands on {CARD}": lambda c, card: (
        c.shifts(card) and c.lands() == (True, True)
    ),
    f"Keeps {CARD} clear of the last deal": lambda c, card: (
        c.shifts(card) and c.lands() == (True, False) and c.position.stock_size < c.rules.columns
    ),
    f"Lets the last deal land on {CARD}": lambda c, card: (
        c.shifts(card) and c.lands() == (False, True) and c.position.stock_size < c.rules.columns
    ),
    f"Only changes the column of {CARD}": lambda c, card: c.shifts(card),
}
ENDINGS = {
    ", and the game is won": lambda c: c.settled.is_won(),
    ", (?:and )?a gap opens": lambda c: len(c.settled.gaps()) > len(c.bare.gaps()),
    r": (\d+) cards go": lambda c, n: c.settled.score - c.position.score == n,
}


def arguments(match):
    return [int(word) if word.isdigit() else parse_card(word) for word in match.groups()]


def cases(rules, games):
    """Every move of seeded random games, some on short decks, each with a random follow-up."""
    draw = random.Random(rules.name)
    for number in range(1, games + 1):
        deck = numbered_deck(number)
        if number % 4:
            deck = bytes(card for card in deck if card & 15 >= draw.choice((8, 9)) or is_ace(card))
        position = opening(rules, deck)
        for _ in range(80):
            if status(position) != "playing":
                break
            moves = position.legal_moves()
            for move in moves:
                onward = [] if move == DEAL else advance(position, move).legal_moves()
                yield Case(position, (move, *draw.sample(onward, min(1, len(onward)))))
            position = advance(position, draw.choice(moves), deck)


def test_every_reason_is_true_and_short_and_every_kind_occurs():
    seen = Counter()
    for rules in RULE_SETS.values():
        for case in cases(rules, 60):
            text = whole = reason(reason_for(case.position, case.plan))
            assert len(text) <= PHONE_LINE, text
            for pattern, holds in ENDINGS.items():
                if match := re.search(f"{pattern}$", text):
                    assert holds(case, *arguments(match)), (whole, case.position)
                    seen[pattern] += 1
                    text = text[: match.start()]
            [(pattern, match)] = [(p, m) for p in CLAIMS if (m := re.fullmatch(p, text))]
            assert CLAIMS[pattern](case, *arguments(match)), (whole, case.position)
            seen[pattern] += 1
    assert set(seen) == {*CLAIMS, *ENDINGS}


@pytest.mark.parametrize("rules", ["classic", "manual", "free"])
def test_a_discard_is_foretold_whoever_makes_it(rules):
    position = position_of("9H 4C | QH | - | 7S", rules)
    move = parse_move("1-3")
    assert reason(reason_for(position, (move,))) == (
        "Uncovers the 9♥, which the Q♥ then beats, and a gap opens"
    )


@pytest.mark.parametrize(
    ("rules", "move", "text"),
    [
        ("classic", "deal", "Deal"),
        ("classic", "1-3", "Move the 10♣ to column 3"),
        ("manual", "x1", "Discard the 10♣"),
        ("reserve", "2-r", "Move the Q♣ to the reserve"),
        ("fortunes", "1-3/2", "Move the 4♦ and the card on it to column 3"),
        ("fortunes", "1-3/3", "Move the 9♥ and the 2 cards on it to column 3"),
    ],
)
def test_instructions(rules, move, text):
    made = position_of("9H 4D TC | QC | - | 7S", rules), parse_move(move)
    assert instruction(*made) == text
    assert next_step(*made) == f"Next: {text[0].lower()}{text[1:]}."
    assert better_move(*made) == f"Better: {text[0].lower()}{text[1:]}."


def test_a_hint_is_an_order_and_its_reason():
    position, move = position_of("5D 9H 4C | QH | - | 7S"), parse_move("1-3")
    assert hint(position, Hint(move, reason_for(position, (move,)))) == (
        "Move the 4♣ to column 3. Uncovers the 9♥, which the Q♥ then beats."
    )
