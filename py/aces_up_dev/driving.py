"""Plays the page through its public surface, for tests and benchmarks."""

from collections.abc import Iterable

from playwright.sync_api import Page

from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.moves import DEAL, DISCARD, Move, pile_name
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC

READY = 'html[data-ready="true"]'
IDLE = f'{READY}:not([data-busy="true"])'
CARDS_ON_THE_TABLE = """
[...document.querySelectorAll('[data-card][data-in]:not([data-in="discard"])')]
  .map(({dataset}) => `${dataset.in}:${dataset.index}:${dataset.card}`).sort()
"""
IS_KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"


def settle(page: Page) -> None:
    """Wait until the engine is up, all input is answered and every card has landed."""
    page.wait_for_selector(IDLE, state="attached")


def visit(page: Page, url: str) -> None:
    page.goto(url)
    settle(page)


def wait_until_kept_offline(page: Page) -> None:
    page.wait_for_function(f"() => {IS_KEPT_OFFLINE}")


def cards_on_the_table(page: Page) -> list[str]:
    """Each as pile:index:card."""
    cards: list[str] = page.evaluate(CARDS_ON_THE_TABLE)
    return cards


def coach_moves(number: int) -> tuple[Move, ...]:
    return finish(autoplay(CLASSIC, numbered_deck(number))).moves


def keys_for(move: Move) -> str:
    """The keys that make a move of one card: a gap is chosen before the card that fills it."""
    if move == DEAL:
        return "d"
    return ("" if move.target == DISCARD else pile_name(move.target)) + pile_name(move.source)


def play(page: Page, moves: Iterable[Move]) -> None:
    for move in moves:
        page.keyboard.type(keys_for(move))
        settle(page)
