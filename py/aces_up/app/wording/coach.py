"""What the coach says: a move as an instruction, and a true reason for it.

A reason states only what the table shows or what the rules make certain. Each function below
tries one kind of reason, and gives None where that reason would not be true.
"""

from dataclasses import replace

from aces_up.analysis.coach import Option
from aces_up.engine.cards import Card, beats, card_label, cards_in, is_ace
from aces_up.engine.moves import CELL, DEAL, DISCARD, Move
from aces_up.engine.play import advance
from aces_up.engine.position import Position

from .common import count

# A card that no more than this many others can beat is likely to stay for long.
_FEW_BEATERS = 3


def instruction(position: Position, move: Move) -> str:
    """The move as an order: "Move the 7♣ to column 3"."""
    if move == DEAL:
        return "Deal"
    card = _the(_lifted(position, move))
    if move.target == DISCARD:
        return f"Discard {card}"
    if move.length > 1:
        card += f" and the {'card' if move.length == 2 else f'{move.length - 1} cards'} on it"
    place = "the reserve" if move.target == CELL else f"column {move.target + 1}"
    return f"Move {card} to {place}"


def reason(position: Position, option: Option) -> str:
    """Why one might choose the option, in a phrase short enough for a phone."""
    move = option.move
    if move == DEAL:
        return _for_dealing(position)
    if move.target == DISCARD:
        return _for_discarding(position, move)
    return (
        _makes_a_discard(position, move)
        or _houses_an_ace(position, move)
        or _prepares(position, option.plan)
        or _uses_the_cell(position, move)
        or _unblocks(position, move)
        or _only_shifts(position, move)
    )


def _the(card: Card) -> str:
    return f"the {card_label(card)}"


def _lifted(position: Position, move: Move) -> Card:
    """The card that the move takes hold of: of a run, the bottom one."""
    return position.pile(move.source)[-move.length]


def _vacating(position: Position, move: Move) -> str:
    below = position.uncovers(move)
    return "opens a gap" if below is None else f"uncovers {_the(below)}"


def _after(position: Position, move: Move, *, discarding: bool) -> Position:
    """The table after a move, with every discard made or with none, whatever the rules."""
    rules = replace(position.rules, auto_discard=discarding)
    return advance(position._replace(rules=rules), move)


def _in_play(position: Position) -> bytes:
    return b"".join(position.columns) + position.cell + cards_in(position.unseen)


def _count_beaters(position: Position, card: Card) -> int:
    return sum(beats(other, card) for other in _in_play(position))


def _count_victims(position: Position, card: Card) -> int:
    return sum(beats(card, other) for other in _in_play(position))


def _for_dealing(position: Position) -> str:
    rules, gaps = position.rules, position.gaps()
    moves = [move for move in position.legal_moves() if move != DEAL]
    if not moves:
        if gaps and rules.only_aces_fill_gaps:
            return "Only an ace may fill a gap, and none is on top"
        return "Nothing else can be played"
    if beaten := [position.columns[column][-1] for column in position.beaten()]:
        card = max(beaten, key=lambda card: _count_victims(position, card))
        if victims := _count_victims(position, card):
            return f"Keeps {_the(card)}, which can still beat {count(victims, 'card')}"
        return f"Leaves {_the(card)} to be discarded later"
    if not gaps:
        return "Keeps the reserve free for later"
    if rules.deal_fills_gaps_only:
        return "With a gap open, the deal covers no card"
    uncovering = [move for move in moves if position.uncovers(move) is not None]
    if not uncovering:
        return "No move would uncover a card"
    tables = (_after(position, move, discarding=True).columns for move in uncovering)
    if all(any(map(is_ace, column)) for columns in tables for column in columns):
        return "Keeps a column free of aces, so that a gap can open again"
    if set(gaps) & set(position.deal_targets()):
        return "A card dealt into a gap covers nothing, and reopens it if beaten"
    return "This deal misses the gap, which stays open for afterwards"


def _for_discarding(position: Position, move: Move) -> str:
    beater = position.beater(move.source)
    assert beater is not None
    gain = "wins the game" if advance(position, move).is_won() else _vacating(position, move)
    return f"The {card_label(beater)} beats it, and that {gain}"


def _makes_a_discard(position: Position, move: Move) -> str | None:
    """The card that the move brings into play is beaten, or beats another."""
    if move.source == CELL:
        card, column, verb = position.cell[0], move.target, "Brings back"
    elif (below := position.uncovers(move)) is not None:
        card, column, verb = below, move.source, "Uncovers"
    else:
        return None
    moved = _after(position, move, discarding=False)
    victims = [pile[-1] for pile in moved.columns if pile and beats(card, pile[-1])]
    if (beater := moved.beater(column)) is not None:
        text = f"{verb} {_the(card)}, which {_the(beater)} then beats"
    elif victims:
        text = f"{verb} {_the(card)}, which then beats {_the(victims[0])}"
    else:
        return None
    settled = _after(position, move, discarding=True)
    if settled.is_won():
        return f"{text}, and the game is won"
    if position.beaten():  # What follows is then not the work of this move alone.
        return text
    gone = settled.score - position.score
    if len(settled.gaps()) > len(moved.gaps()):
        return f"{text}, and a gap opens" if gone == 1 else f"{text}: {gone} cards go, a gap opens"
    return text if gone == 1 else f"{text}: {gone} cards go"


def _houses_an_ace(position: Position, move: Move) -> str | None:
    ace, below = _lifted(position, move), position.uncovers(move)
    if not is_ace(ace) or below is None or move.target == CELL:
        return None
    if move.length > 1:
        return f"Puts {_the(ace)} at the bottom of a column, where it blocks nothing"
    return f"Gives {_the(ace)} its own column, so it no longer blocks {_the(below)}"


def _prepares(position: Position, plan: tuple[Move, ...]) -> str | None:
    """The plan's next move, which was not possible before this one, achieves something."""
    if len(plan) < 2 or plan[1] == DEAL or position.beaten() or position.is_lone_shift(plan[0]):
        return None
    move, follow_up = plan[:2]
    if follow_up.source != move.source and follow_up in position.legal_moves():
        return None
    moved = advance(position, move)
    card = _lifted(moved, follow_up)
    if _after(moved, follow_up, discarding=True).score > moved.score:
        return f"Lets {_the(card)} move next, which leads to a discard"
    if follow_up.length == 1 and _houses_an_ace(moved, follow_up):
        return f"Lets {_the(card)} take a column of its own next"
    return None


def _uses_the_cell(position: Position, move: Move) -> str | None:
    card = _lifted(position, move)
    if move.source == CELL:
        return f"Frees the reserve, and puts {_the(card)} back in play"
    if move.target != CELL:
        return None
    return f"Sets {_the(card)} aside, which {_vacating(position, move)}"


def _unblocks(position: Position, move: Move) -> str | None:
    card, below = _lifted(position, move), position.uncovers(move)
    if below is None:
        return None
    beaters = _count_beaters(position, card)
    if beaters <= _FEW_BEATERS and not is_ace(below):
        rivals = "only its ace" if beaters == 1 else f"only {beaters} cards"
        return f"Stops {_the(card)}, which {rivals} can beat, from blocking {_the(below)}"
    victims, rivals_below = _count_victims(position, below), _count_beaters(position, below)
    if victims > rivals_below:
        return f"Uncovers {_the(below)}, which can still beat {count(victims, 'card')}"
    if rivals_below:
        return f"Uncovers {_the(below)}, which {count(rivals_below, 'card')} can still beat"
    return f"Uncovers {_the(below)}"


def _only_shifts(position: Position, move: Move) -> str:
    card = _the(position.columns[move.source][-1])
    covered_here = move.source in position.deal_targets()
    covered_there = move.target in _after(position, move, discarding=False).deal_targets()
    if covered_here and covered_there:
        return f"Only changes which unseen card lands on {card}"
    if covered_here:
        return f"Keeps {card} clear of the last deal"
    if covered_there:
        return f"Lets the last deal land on {card}"
    return f"Only changes the column of {card}"
