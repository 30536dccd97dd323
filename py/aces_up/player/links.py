"""Links: `#deal=617`, `#deck=ASTD9H…` or `#daily=2026-12-25`, then `&rules=` and `&moves=`."""

import re
from datetime import date
from typing import NamedTuple

from ..engine.cards import parse_deck
from ..engine.errors import NotationError, quoted
from ..engine.moves import Move, move_names, parse_moves
from ..engine.numbering import parse_deal_number
from ..engine.rules import CLASSIC, Rules, parse_rules
from .game import Deal

LONGEST_LINK = 20_000
_SUBJECTS = ("deal", "deck", "daily")


class Link(NamedTuple):
    """`str(link)` is the fragment, with its `#`."""

    subject: Deal | date
    rules: Rules = CLASSIC
    moves: tuple[Move, ...] | None = None
    """Present, even if empty, in a link to a replay."""

    def __str__(self) -> str:
        kind = "daily" if isinstance(self.subject, date) else _deal_kind(self.subject)
        rules = "" if self.rules == CLASSIC else f"&rules={self.rules.name}"
        moves = "" if self.moves is None else f"&moves={','.join(move_names(self.moves))}"
        return f"#{kind}={self.subject}{rules}{moves}"


def _deal_kind(deal: Deal) -> str:
    return "deal" if deal.number else "deck"


def parse_date(text: str) -> date:
    match = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip())
    try:
        if match:
            return date(*map(int, match.groups()))
    except ValueError:
        raise NotationError(f"{quoted(text)} is not a day in the calendar") from None
    raise NotationError(f"{quoted(text)} is not a date: write it like 2026-12-25")


def parse_link(fragment: str) -> Link:
    parts = _parts(fragment)
    subjects = [name for name in _SUBJECTS if name in parts]
    if len(subjects) != 1:
        found = " and ".join(subjects) or "none"
        raise NotationError(f"it must name one deal, deck or daily, but names {found}")
    subject: Deal | date
    if "deal" in parts:
        subject = Deal.numbered(parse_deal_number(parts["deal"]))
    elif "deck" in parts:
        subject = Deal(parse_deck(parts["deck"]))
    else:
        subject = parse_date(parts["daily"])
    return Link(
        subject,
        parse_rules(parts["rules"]) if "rules" in parts else CLASSIC,
        parse_moves(parts["moves"]) if "moves" in parts else None,
    )


def _parts(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST_LINK:
        raise NotationError(f"it is longer than {LONGEST_LINK:,} characters")
    parts: dict[str, str] = {}
    for part in re.split(r"&(?:amp;)?", _unquote(fragment.removeprefix("#"))):
        name, _, value = part.partition("=")
        name = name.strip().lower()
        if name.startswith("utm_") or not part.strip():  # added by mail and chat programs
            continue
        if name not in (*_SUBJECTS, "rules", "moves"):
            raise NotationError(f"{quoted(name)} is not deal, deck, daily, rules or moves")
        if parts.setdefault(name, value) != value:
            raise NotationError(f"it gives {quoted(name)} twice")
    return parts


def _unquote(text: str) -> str:
    # urllib.parse would do this, at the price of several more modules at every start.
    def decode(match: re.Match[str]) -> str:
        return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(?:%[0-9A-Fa-f]{2})+", decode, text.replace("+", " "))
