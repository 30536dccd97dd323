"""Links: `#deal=`, `#deck=` or a mode's own, such as `#daily=`; then the `_OPTIONS`."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypeVar

from ..engine.cards import parse_deck
from ..engine.errors import NotationError, quoted
from ..engine.levels import HARD
from ..engine.moves import Move, move_names, parse_moves
from ..engine.numbering import parse_deal_number
from ..engine.rules import CLASSIC, Rules, parse_rules
from ..language import tr
from .game import Deal

T = TypeVar("T")

LONGEST_LINK = 20_000
_OPTIONS = ("rules", "level", "moves")
_NOT_OURS = (
    r"(utm|mc|mtm|pk|hsa|share)?_\w*|\w*clid|\w*[_-]?(src|source)|igsh\w*|mibextid|mkt_tok|[gw]braid"
    r"|ref|referrer|feature|from|isappinstalled|s|si|t|spm|trk|lang"
)
"""Fields that mail and chat programs add, and the language, which the page reads for itself."""


class Named(NamedTuple):
    """One of a mode's games, by the name that the mode gives it, such as a daily's date."""

    mode: str
    name: str


class Link(NamedTuple):
    """`str(link)` is the fragment, with its `#`."""

    subject: Deal | Named
    rules: Rules | None = None
    """None where the link does not say: a daily stays as it is, and all else is classic."""
    moves: tuple[Move, ...] | None = None
    """Present, even if empty, in a link to a replay."""

    def __str__(self) -> str:
        rules = f"&rules={self.rules.name}" if self.rules and self.rules != CLASSIC else ""
        moves = "" if self.moves is None else f"&moves={','.join(move_names(self.moves))}"
        if isinstance(self.subject, Named):
            return f"#{self.subject.mode}={self.subject.name}{rules}{moves}"
        level = f"&level={HARD}" if self.subject.level == HARD else ""
        return f"#{'deal' if self.subject.number else 'deck'}={self.subject}{rules}{level}{moves}"


def parse_date(text: str) -> date:
    match = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip())
    try:
        if match:
            return date(*map(int, match.groups()))
    except ValueError:
        raise NotationError(tr("{text} is not a day in the calendar", text=quoted(text))) from None
    raise NotationError(tr("{text} is not a date: write it like 2026-12-25", text=quoted(text)))


def parse_link(address: str, modes: Callable[[str], bool]) -> Link | None:
    """Read the query and the fragment of an address. None if they ask for no game.

    `modes` says whether a field is the name of a mode that has links of its own.
    """
    parts = _parts(address, lambda name: name in ("deal", "deck") or modes(name))
    if not parts:
        return None
    subjects = [name for name in parts if name not in _OPTIONS]
    if not subjects:
        raise NotationError(tr("it must name one game, such as deal=617, but names none"))
    if len(subjects) > 1:
        first, second = subjects[:2]
        raise NotationError(
            tr(
                "it must name one game, but names {first} and {second}",
                first=first,
                second=second,
            )
        )
    subject: Deal | Named
    level = _forgiving(_parse_level, parts["level"]) if "level" in parts else None
    if "deal" in parts:
        subject = Deal.numbered(_forgiving(parse_deal_number, parts["deal"]), level)
    elif "deck" in parts:
        subject = Deal(_forgiving(parse_deck, parts["deck"]), None, level)
    else:
        subject = Named(subjects[0], _trimmed(parts[subjects[0]]).strip().lower())
    return Link(
        subject,
        _forgiving(parse_rules, parts["rules"]) if "rules" in parts else None,
        _forgiving(parse_moves, parts["moves"]) if "moves" in parts else None,
    )


def _parse_level(text: str) -> str:
    """Only Hard has a rule of its own, and so only Hard is named."""
    if text.strip().lower() != HARD:
        raise NotationError(tr("its level can only be hard, and not {text}", text=quoted(text)))
    return HARD


def _forgiving(parse: Callable[[str], T], text: str) -> T:
    """Read a value without what trails it. An error quotes the value as it came."""
    try:
        return parse(_trimmed(text))
    except NotationError:
        return parse(text)


def _trimmed(text: str) -> str:
    """Less what a sentence, a bracket or a chat program's markup leaves on the end of a link."""
    return text.rstrip("".join({c for c in text if not (c.isalnum() or c in "♣♦♥♠♧♢♡♤")}))


def _parts(address: str, is_subject: Callable[[str], bool]) -> dict[str, str]:
    query, _, fragment = address.partition("#")
    query, fragment = _unquote(query), _unquote(fragment)
    if len(query) + len(fragment) > LONGEST_LINK:
        raise NotationError(tr("it is longer than {limit} characters", limit=LONGEST_LINK))

    def is_known(name: str) -> bool:
        return name in _OPTIONS or is_subject(name)

    asked = _fields(query)
    if not any(is_subject(name) for name, _ in asked):
        # Hosts and apps put what they like in a query, so a stranger there is no mistake.
        asked = [(name, value) for name, value in asked if is_known(name)]
    parts: dict[str, str] = {}
    for name, value in asked + _fields(fragment):
        if not is_known(name):
            raise NotationError(
                tr("{name} is not a kind of game, nor rules, level or moves", name=quoted(name))
            )
        if _trimmed(parts.setdefault(name, value)) != _trimmed(value):
            raise NotationError(tr("it gives {name} twice", name=quoted(name)))
    return parts


def _fields(text: str) -> list[tuple[str, str]]:
    pairs = (part.partition("=") for part in re.split(r"&(?:amp;)*|[?#]", text))
    named = ((name.strip(" /!").lower(), value) for name, _, value in pairs)
    return [
        (name, value)
        for name, value in named
        if any(map(str.isalnum, name + value))
        if not re.fullmatch(_NOT_OURS, name)
    ]


def _unquote(text: str) -> str:
    """The text without its escapes, or the invisible characters that copying picks up."""

    # `urllib.parse` would do this, but adds 43 KB to a first visit.
    def decode(match: re.Match[str]) -> str:
        return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")

    plain = re.sub(r"(?:%[0-9A-Fa-f]{2})+", decode, text.replace("+", " "))
    return "".join(char for char in plain if char.isprintable() or char.isspace())
