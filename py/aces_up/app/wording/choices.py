"""Levels and rule sets, as New game and How to play describe them."""

from typing import NamedTuple

from ...engine.rules import Rules


class Choice(NamedTuple):
    label: str
    line: str = ""
    picture: str = ""
    """Piles between `|`, bottom card first. `-` is a gap, `r:` the cell, and `*` a mark."""


LEVELS = {
    "easy": Choice("Easy", "Simple play wins it, and so does following every hint."),
    "standard": Choice(
        "Standard", "Following every hint wins it, with no peeking. Casual play loses."
    ),
    "hard": Choice("Hard", "It can be won, but the hints lose it. It takes Undo and memory."),
    "random": Choice("Random", "Any shuffle, with no promise."),
    "chosen": Choice("Chosen deal"),
    "daily": Choice("Daily"),
    "replay": Choice("Replay"),
    "line": Choice("Winning line"),
    "lesson": Choice("Tutorial"),
}

RULE_SETS = {
    "classic": Choice("Classic", "Beaten cards are discarded for you.", "KH | 5H* | 9C | AS"),
    "manual": Choice(
        "Manual", "You discard each beaten card before you deal.", "QC | 4D | 7C* | JS"
    ),
    "free": Choice(
        "Free", "You discard, and may deal over a beaten card.", "KD | 6D* 3S | 9H | 8C"
    ),
    "aces-only": Choice("Aces only", "Only an ace may fill a gap.", "8D AS* | -* | QH | 6C"),
    "reserve": Choice(
        "Reserve", "A spare cell holds one card, out of play.", "7S | JH | 4C | 9D | r:KS*"
    ),
    "five": Choice(
        "Five", "Five columns: a gap always opens, so you cannot lose.", "KC | 8H | - | TD | 6S*"
    ),
    "russian": Choice(
        "Russian", "While there are gaps, a deal fills only those.", "JD | -* | 5S | -*"
    ),
    "fortunes": Choice(
        "Fortunes", "A whole run of cards may move into a gap.", "9H 4C* KS* | -* | TH | 2D"
    ),
}

NOT_OFFERED = "Not offered: under these rules even casual play wins every deal."


def win_rate(rate: float) -> str:
    percent = f"{rate:.1%}" if rate < 0.1 else f"{rate:.0%}"
    return f"Coach wins {percent} of random deals"


def how_to_play(rules: Rules) -> list[str]:
    lines = [
        "Discard all 48 cards that are not aces.",
        "A top card is beaten when another column shows a higher card of the same suit. "
        "Aces are high, and colour never counts. "
        + ("Beaten cards go by themselves." if rules.auto_discard else "Tap it to discard it."),
        "An empty column is a gap. "
        + (
            "Only an ace may fill it: tap the ace"
            if rules.only_aces_fill_gaps
            else "Tap a top card"
        )
        + " to move it to the leftmost gap. To choose the gap, tap it first, or drag.",
    ]
    if rules.moves_runs:
        lines.append("Tap or drag a covered card, and the cards on it come along.")
    if rules.has_cell:
        lines.append(
            "With no gap, a tap puts the card in the reserve cell. There it neither beats nor is "
            "beaten, and it leaves only to a gap."
        )
    deal = "Tap the stock to deal a card to every column."
    if rules.deal_fills_gaps_only:
        deal += " While there are gaps, it fills only those."
    if not rules.auto_discard:
        deal += (
            " You may deal over a beaten card."
            if rules.deal_while_beaten
            else " It waits until nothing is beaten."
        )
    return [*lines, deal + " The game ends when the stock is empty and no move uncovers a card."]
