"""A game that the runtime tests play, and what the engine says the table then shows."""

from functools import cache

from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.cards import card_name
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.rules import CLASSIC

NUMBER = 11
LINK = f"#deal={NUMBER}"
DECK = numbered_deck(NUMBER)


@cache
def winning_line():
    position = opening(CLASSIC, DECK)
    return finish(solve(position, stock_of(position, DECK))).moves


def table_after(count):
    position = replay(CLASSIC, DECK, winning_line()[:count])[-1]
    return sorted(
        f"{pile}:{index}:{card_name(card)}"
        for pile, column in enumerate(position.columns, 1)
        for index, card in enumerate(column)
    )


def cache_contents(page):
    """The URLs in each of the origin's caches, by its name."""
    return page.evaluate("""async () => Object.fromEntries(await Promise.all(
      (await caches.keys()).map(async (name) =>
        [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))""")
