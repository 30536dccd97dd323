from functools import cache

import pytest

from aces_up.engine.cards import card_names, mask_of, parse_cards
from aces_up.engine.errors import IllegalMoveError
from aces_up.engine.moves import CELL, DEAL, DISCARD, Move, move_names, parse_move, parse_moves
from aces_up.engine.play import opening, play, replay, status, up_to_the_win
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS
from tests.naive import small_deck, wander


class Table:
    """A position written as `KS 9H | - | QH`, with the stock that is still to come."""

    def __init__(self, rules, columns, stock="", cell=""):
        self.stock = parse_cards(stock)
        piles = tuple(parse_cards(column) for column in columns.split("|"))
        self.position = Position(RULE_SETS[rules], piles, parse_cards(cell), mask_of(self.stock), 0)

    def after(self, moves):
        for move in parse_moves(moves):
            self.position = play(self.position, move, self.stock)
        return " | ".join(" ".join(card_names(column)) or "-" for column in self.position.columns)


@pytest.mark.parametrize(
    ("table", "moves", "expected"),
    [
        (Table("classic", "9H 2C | QH | - | AS"), "1-3", "- | QH | 2C | AS"),
        (Table("classic", "9D 2C | QH | - | AS"), "1-3", "9D | QH | 2C | AS"),
        (Table("classic", "KS 2C | 3H | - | AS"), "1-3", "- | 3H | 2C | AS"),
        (Table("classic", "2C | - | 3H | 4S"), "1-2", "- | 2C | 3H | 4S"),
        (Table("classic", "2C | - | 3H | 4S", "5C 6D 7H 8S"), "deal", "2C 5C | 6D | 3H 7H | 4S 8S"),
        (Table("classic", "2S | - | 3H | 4D", "5S AS 7H 8D"), "deal", "- | AS | 3H 7H | 4D 8D"),
        (Table("manual", "9H 2C | QH | - | AS"), "1-3", "9H | QH | 2C | AS"),
        (Table("manual", "9H 2C | QH | - | AS"), "1-3 x1", "- | QH | 2C | AS"),
        (Table("free", "9H | QH | - | -", "2C 3C 4C 5C"), "deal", "9H 2C | QH 3C | 4C | 5C"),
        (Table("aces-only", "2C AS | - | 3H | 4D"), "1-2", "2C | AS | 3H | 4D"),
        (Table("reserve", "9H 2C | QH | 3D | AS"), "1-r r-1", "2C | QH | 3D | AS"),
        (Table("reserve", "9H KH | 2C | 3D | AS"), "1-r", "9H | 2C | 3D | AS"),
        (Table("five", "- | - | 2H | 3D | -", "4C 5S"), "deal", "4C | 5S | 2H | 3D | -"),
        (Table("russian", "KC | - | 2H | -", "3C 4D 5S 6S"), "deal", "KC | - | 2H | 4D"),
        (Table("russian", "KC | 2D | 2H | 2S", "3C 4D"), "deal", "KC 3C | 2D 4D | 2H | 2S"),
        (Table("fortunes", "9H 2C 5S | QH | - | AD"), "1-3/2", "- | QH | 2C 5S | AD"),
    ],
)
def test_moves(table, moves, expected):
    assert table.after(moves) == expected


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (
            Table("manual", "5C | TC | - | -", "2H"),
            "deal",
            "Discard the 5♣ first: the 10♣ beats it",
        ),
        (Table("manual", "AC | TC | - | -"), "x1", "nothing beats an ace"),
        (Table("manual", "5H | TD | - | -"), "x1", "Nothing beats the 5♥"),
        (Table("classic", "5H 2C | TD | - | -"), "deal", "empty. Move a card into a gap"),
        (Table("manual", "5H 2C | TC | - | -"), "deal", "empty. Discard the 2♣: the 10♣ beats"),
        (Table("aces-only", "5H AC | TD | - | -"), "deal", "empty. Move an ace into a gap"),
        (Table("aces-only", "5H 2C | AD | - | -"), "deal", "the game is over"),
        (Table("reserve", "5H 2C | TD | 3H | 4S"), "deal", "Move a card to the reserve cell"),
        (Table("reserve", "AC | 3D | AH | -", cell="5D"), "deal", "Move the 5♦ from the reserve"),
        (Table("reserve", "AC | 3D | AH | -", cell="2S"), "deal", "the game is over"),
        (Table("classic", "5H 2C | TD | - | -"), "1-2", "Column 2 is not empty"),
        (Table("classic", "5H 2C | TD | - | -"), "3-4", "Column 3 is empty"),
        (Table("classic", "5H 2C | TD | - | -"), "1-5", "There is no column 5"),
        (Table("classic", "5H 2C | TD | - | -"), "1-r", "no reserve cell"),
        (Table("classic", "5H 2C | TD | - | -"), "1-3/2", "Only the top card"),
        (Table("fortunes", "5H 2C | TD | - | -"), "1-3/3", "fewer than 3 cards"),
        (Table("aces-only", "5H 2C | TD | - | -"), "1-3", "Only an ace may fill a gap"),
        (Table("reserve", "5H 2C | TD | - | -", cell="3D"), "1-r", "cell is full"),
        (Table("reserve", "5H 2C | TD | - | -", cell="3D"), "xr", "leaves only to a gap"),
        (Table("classic", "AC | AD | AH | AS"), "deal", "already won"),
    ],
)
def test_a_refusal_says_why(table, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        table.after(move)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (Table("classic", "2C AC | AD | AH | AS", "3C"), "playing"),
        (Table("classic", "2C AC | AD | AH | AS"), "lost"),
        (Table("classic", "2C AC | AD AH | - | AS"), "playing"),
        (Table("manual", "AS 2C | AC | AD | AH"), "playing"),
        (Table("aces-only", "AC AH 2C | AD | - | AS"), "lost"),
        (Table("aces-only", "2C AC AH | AD | - | AS"), "playing"),
        (Table("reserve", "2C AC | AD | AH | AS"), "playing"),
        (Table("reserve", "AC | AD | AH | AS", cell="2C"), "lost"),
        (Table("reserve", "AC | 3D | AH | -", cell="2C"), "playing"),
        (Table("reserve", "AC | 3D | AH | -", cell="2S"), "lost"),
        (Table("classic", "AC AD | - | AH | AS"), "won"),
    ],
)
def test_the_end_is_detected_exactly(table, expected):
    assert status(table.position) == expected


@pytest.mark.parametrize(
    ("table", "move", "expected"),
    [
        (Table("manual", "AC AD AH | 2S | AS | -"), "x2", "AC | AH | AS | AD"),
        (Table("five", "AC AD | 2S | AH AS | - | -", "3S"), "2-4 deal", "AC | AD | AH | AS | -"),
        (Table("reserve", "2C AH | AC | AD | AS"), "1-r", "AH | AC | AD | AS"),
    ],
)
def test_a_win_spreads_the_aces_leftmost_gap_first(table, move, expected):
    assert table.after(move) == expected
    assert not table.position.cell


def test_each_discard_names_the_card_that_beat_it():
    flights = []
    position = opening(RULE_SETS["classic"], parse_cards("5C KC 9C 2H AC"), flights)
    assert [card_names([f.card, f.beater]) for f in flights[4:]] == [["5C", "KC"], ["9C", "KC"]]
    assert position.score == 2


def test_legal_moves_include_lone_cards_and_the_deal():
    moves = Table("reserve", "2C | - | 3H 4D | 5S", "6S").position.legal_moves()
    assert move_names(moves) == ["1-2", "1-r", "3-2", "3-r", "4-2", "4-r", "deal"]


def test_replay_numbers_the_illegal_move():
    deck = parse_cards("2C 2D 2H 2S 3C 3D 3H 3S")
    with pytest.raises(IllegalMoveError, match=r"move 2 \(1-2\) is illegal: Column 2 is not empty"):
        replay(RULE_SETS["classic"], deck, [parse_move("deal"), parse_move("1-2")])


@cache
def win_with_stacked_aces(name):
    """A short deck, moves that win it, and the two moves by which its aces then spread."""
    rules = RULE_SETS[name]
    for seed in range(5000):
        deck = small_deck(seed, 8)
        moves, end = wander(rules, deck, seed)
        if end.is_won():
            flights = []
            play(replay(rules, deck, moves)[-2], moves[-1], deck, flights)
            discards = [at for at, flight in enumerate(flights) if flight.target == DISCARD]
            last = flights[discards[-1] + 1 :] if discards else []
            if len(last) == 2:
                return deck, moves, [Move(flight.source, flight.target) for flight in last]
    raise AssertionError(name)


@pytest.mark.parametrize("name", RULE_SETS)
def test_spreading_the_aces_by_hand_is_dropped_and_nothing_else_may_follow_a_win(name):
    rules = RULE_SETS[name]
    deck, win, (first, second) = win_with_stacked_aces(name)
    crossed = [Move(first.source, second.target), Move(second.source, first.target)]
    for spreading in ([], [first], [first, second], crossed):
        assert up_to_the_win(rules, deck, win + spreading) == win
    assert up_to_the_win(rules, deck, win[:-1]) == win[:-1]
    for wrong in (
        [DEAL],
        [Move(first.source, DISCARD)],
        [Move(first.target, second.target)],
        [Move(first.source, 8)],
        [first, first],
        [first, second, Move(first.target, rules.columns - 1)],
        [first, second, Move(first.target, CELL)],
    ):
        with pytest.raises(IllegalMoveError, match=f"move {len(win + wrong)} .* already won"):
            up_to_the_win(rules, deck, win + wrong)
