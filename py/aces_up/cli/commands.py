"""The commands: each takes the parsed flags, and prints through the console."""

import random
from argparse import Namespace
from collections import Counter
from datetime import date, timedelta

from ..analysis.levels import find_deal, is_proved_level
from ..app.wording.journey import chapter_name
from ..engine.cards import card_names
from ..engine.errors import AcesUpError, quoted
from ..engine.levels import EASY, STANDARD
from ..engine.numbering import LAST_DEAL, numbered_deck
from ..engine.rules import CLASSIC
from ..language import trn
from ..player.daily import daily_deal
from ..player.journey import stages
from .answers import Answer
from .console import Console
from .decks import Title, Unreadable, find_decks
from .inputs import read_text, source_name

_FRESH_DEALS = range(10**8, 10**9)


def answer_each_deal(options: Namespace, console: Console) -> None:
    """Put the command's question to one numbered deal, or to every deck of a file."""
    if options.decks is None:
        answer = console.wait_for(options.question(numbered_deck(options.deal), options))
        _show(answer, f"Deal {options.deal}", {"deal": str(options.deal)}, options, console)
    else:
        _answer_file(options, console)


def _answer_file(options: Namespace, console: Console) -> None:
    text = read_text(options.decks)
    outcomes: Counter[str] = Counter()
    console.total = text.count("\n", 0, -1) + 1
    for found in find_decks(text):
        console.done = found.line - 1
        if isinstance(found, Title):
            console.note(f"line {found.line}: {quoted(found.text)} is taken as a title")
            continue
        try:
            if isinstance(found, Unreadable):
                raise AcesUpError(found.cause)
            answer = console.wait_for(options.question(found.cards, options))
        except AcesUpError as error:
            console.refuse(f"line {found.line}: {error}")
            outcomes["refused"] += 1
        else:
            _show(answer, f"Line {found.line}", {"line": found.line}, options, console)
            console.remark("")
            outcomes[answer.outcome] += 1
    if not outcomes:
        source = source_name(options.decks)
        raise AcesUpError(f"{source} holds no deck: write one deck of 52 cards on each line")
    tally = ", ".join(f"{times:,} {outcome}" for outcome, times in outcomes.most_common())
    console.remark(
        trn("{count} deck: {tally}", "{count} decks: {tally}", outcomes.total(), tally=tally)
    )


def pick(options: Namespace, console: Console) -> None:
    rules, level = options.rules, options.level
    if options.proved and level in (EASY, STANDARD) and not is_proved_level(rules, level):
        raise AcesUpError(
            f"proved deals are too rare to pick under {rules.name}: leave out --proved"
        )
    # random() is the one method whose sequence Python promises to keep for a seed.
    draw = random.Random(options.seed).random()
    number = options.start or _FRESH_DEALS[int(draw * len(_FRESH_DEALS))]
    console.total = options.count
    for console.done in range(options.count):
        number = console.wait_for(find_deal(rules, level, number))
        console.answer(_dealt(number), f"Deal {number} ({level}, {rules.name})")
        number = number % LAST_DEAL + 1


def daily(options: Namespace, console: Console) -> None:
    first = options.date or date.today()
    if options.days > (date.max - first).days + 1:
        raise AcesUpError(f"{options.days:,} days from {first} run past {date.max}")
    console.total = options.days
    for console.done in range(options.days):
        day = first + timedelta(console.done)
        deck, number, level = daily_deal(day)
        record = {"date": str(day), "deal": str(number), "deck": card_names(deck), "level": level}
        console.answer(record, f"{day}  Deal {number}" + (f" ({level})" if level else ""))
        console.show_progress()


def journey(options: Namespace, console: Console) -> None:
    if options.rules != CLASSIC:
        raise AcesUpError(f"the journey is played under classic rules, not {options.rules.name}")
    for number, chapter, level, deal, _ in [options.stage] if options.stage else stages():
        record = {"stage": number, "chapter": chapter, "level": level} | _dealt(deal)
        console.answer(record, f"Stage {number}  Deal {deal} ({level}, {chapter_name(chapter)})")


def serve(options: Namespace, console: Console) -> None:
    # Imported late: no other command needs the site's builder and its web server.
    import aces_up_site

    aces_up_site.serve(options.port, not options.no_open)


def _dealt(number: int) -> dict[str, object]:
    return {"deal": str(number), "deck": card_names(numbered_deck(number))}


def _show(
    answer: Answer, name: str, origin: dict[str, object], options: Namespace, console: Console
) -> None:
    rules = options.rules.name
    console.answer(origin | {"rules": rules} | answer.record, f"{name} ({rules}): {answer.text}")
