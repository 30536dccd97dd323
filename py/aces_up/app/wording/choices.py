"""Levels and rule sets, as New game and How to play describe them."""

from ...analysis.levels import is_proved_level
from ...engine.rules import Rules
from ...language import msgid, paragraph, tr

LEVELS = {
    "easy": msgid("Easy"),
    "standard": msgid("Standard"),
    "tricky": msgid("Tricky"),
    "hard": msgid("Hard"),
    "random": msgid("Random"),
    "chosen": msgid("Chosen deal"),
}

_PROMISES = {
    "easy": msgid("A gentle deal. Follow the hints and you will win."),
    "standard": msgid("Follow the hints and you will win. Other good moves may not."),
    "random": msgid("Any shuffle, with no promise."),
}
_PROVED_PROMISES = {
    "easy": msgid("Small slips are forgiven."),
    "standard": msgid("Play well and you will win. No luck needed."),
    "hard": msgid("The whole stock lies face up. Plan your way to a win."),
}
_TAUGHT_PROMISES = {
    "standard": msgid("The five habits win it. No luck needed."),
    "tricky": msgid("The habits win it, but grabbing discards mostly loses."),
    "hard": msgid("The last 16 cards turn face up. Plan the finish."),
}
"""Under rules like classic."""

_RULE_SETS = {
    "classic": (
        msgid("Classic"),
        msgid("Beaten cards are discarded for you."),
        "KH | 5H* | 9C | AS",
    ),
    "manual": (
        msgid("Manual"),
        msgid("You discard each beaten card before you deal."),
        "QC | 4D | 7C* | JS",
    ),
    "free": (
        msgid("Free"),
        msgid("You discard, and may deal over a beaten card."),
        "KD | 6D* 3S | 9H | 8C",
    ),
    "aces-only": (
        msgid("Aces only"),
        msgid("Only an ace may fill a gap."),
        "8D AS* | -* | QH | 6C",
    ),
    "reserve": (
        msgid("Reserve"),
        msgid("A spare cell holds one card, out of play."),
        "7S | JH | 4C | 9D | r:KS*",
    ),
    "five": (
        msgid("Five"),
        msgid("Five columns: a gap always opens, so you cannot lose."),
        "KC | 8H | - | TD | 6S*",
    ),
    "russian": (
        msgid("Russian"),
        msgid("While there are gaps, a deal fills only those."),
        "JD | -* | 5S | -*",
    ),
    "fortunes": (
        msgid("Fortunes"),
        msgid("A whole run of cards may move into a gap."),
        "9H 4C* KS* | -* | TH | 2D",
    ),
}
"""A label, a line, and a picture in the notation of static/js/board/picture.js."""


def _words_of(name: str) -> tuple[str, str, str]:
    """A new rule set can be played before it has words: it then goes by its name."""
    return _RULE_SETS.get(name, (name, "", "- | - | - | -"))


def level(name: str) -> str:
    return tr(LEVELS[name])


def promise(level: str, rules: Rules) -> str:
    taught = _TAUGHT_PROMISES if rules.is_like_classic else {}
    proved = _PROVED_PROMISES if is_proved_level(rules, level) else {}
    return tr((_PROMISES | proved | taught)[level])


def rules(name: str) -> str:
    return tr(_words_of(name)[0])


def rules_line(name: str) -> str:
    return tr(_words_of(name)[1])


def rules_picture(name: str) -> str:
    return _words_of(name)[2]


def how_to_play(rules: Rules) -> list[str]:
    """A list of points, each of whole sentences."""
    beaten = tr(
        "A top card is beaten when another column shows a higher card of the same suit. "
        "Aces are high, and colour never counts."
    )
    going = (
        tr("Beaten cards go by themselves.") if rules.auto_discard else tr("Tap it to discard it.")
    )
    if rules.only_aces_fill_gaps:
        gap = tr(
            "An empty column is a gap. Only an ace may fill it: tap the ace to move it to the "
            "leftmost gap. To choose the gap, tap it first, or drag."
        )
    else:
        gap = tr(
            "An empty column is a gap. Tap a top card to move it to the leftmost gap. To choose "
            "the gap, tap it first, or drag."
        )
    lines = [tr("Discard all 48 cards that are not aces."), paragraph((beaten, going)), gap]
    if rules.moves_runs:
        lines.append(tr("Tap or drag a covered card, and the cards on it come along."))
    if rules.has_cell:
        lines.append(
            tr(
                "With no gap, a tap puts the card in the reserve cell. There it neither beats nor "
                "is beaten, and it leaves only to a gap."
            )
        )
    deal = [tr("Tap the stock to deal a card to every column.")]
    if rules.deal_fills_gaps_only:
        deal.append(tr("While there are gaps, it fills only those."))
    if rules.deal_while_beaten:
        deal.append(tr("You may deal over a beaten card."))
    elif not rules.auto_discard:
        deal.append(tr("It waits until nothing is beaten."))
    deal.append(tr("The game ends when the stock is empty and no move uncovers a card."))
    return [*lines, paragraph(deal)]
