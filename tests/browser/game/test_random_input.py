"""Seeded random input raises no error, and the screen always equals the engine's state."""

import json
import random
from datetime import datetime

import pytest

from aces_up import RULE_SETS, Game
from tests.browser.driver import DESKTOP

KEYS = [*"12345123451234rdddddddddduuyhhwnt?", "Escape", "Enter", "Tab", "ArrowUp", "ArrowLeft"]
SIZES = [(360, 640), (844, 390), (1280, 800), (700, 900)]
INPUTS = {"key": 50, "tap": 20, "drag": 12, "button": 14, "resize": 2, "link": 1.6, "reload": 0.4}

SNAPSHOT = """() => {
  if (document.documentElement.dataset.busy === "true") return null;
  const cards = [...document.querySelectorAll("[data-card]")].map((node) => {
    const [box, home] = [node, node.parentNode].map((n) => n.getBoundingClientRect());
    const still = node.checkVisibility() && node.getAnimations().length === 0;
    const astray = still && (Math.abs(box.x - home.x) > 1 || box.bottom > home.bottom + 1);
    return { ...node.dataset, astray };
  });
  const score = document.querySelector("#score").textContent;
  const { status } = document.documentElement.dataset;
  return { cards, score, status, games: localStorage["aces-up:3:games"] };
}"""
BUTTON_SPOTS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll("button:not(.pile), label, summary")]
    .filter((node) => node.checkVisibility() && node.textContent !== "Import")
    .map((node) => node.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
}"""
# Python deals from the seed that comes with each message. The count outlasts a reload.
COUNTED_SEEDS = """
crypto.getRandomValues = (array) =>
  array.fill(sessionStorage.seed = +(sessionStorage.seed ?? 0) + 1);
"""


def stored_game(text):
    games = json.loads(text)
    shown = next((g for g in games["open"] if g["id"] == games["shown"]), games["open"][-1])
    game = Game(shown["deal"], shown["rules"])
    for move in shown["moves"].split(",")[: shown["cursor"]]:
        game.play(move)
    return game


def check(board):
    seen = board.page.wait_for_function(SNAPSHOT).json_value()
    game = stored_game(seen["games"])
    piles = {str(n): column for n, column in enumerate(game.columns, 1)}
    piles["r"] = [game.reserve] if game.reserve else []
    expected = {(c, pile, str(i)) for pile, cards in piles.items() for i, c in enumerate(cards)}
    table = [(c["card"], c["in"], c["index"]) for c in seen["cards"] if c["in"] != "discard"]
    assert sorted(table) == sorted(expected)
    assert len({card["card"] for card in seen["cards"]}) == len(table) + game.score
    assert (seen["score"], seen["status"]) == (str(game.score), game.status)
    assert not [card for card in seen["cards"] if card["astray"]]


def random_input(board, dice):
    page, size = board.page, board.page.viewport_size
    kind = dice.choices(list(INPUTS), list(INPUTS.values()))[0]
    in_dialog = page.evaluate("document.querySelector('dialog').open")

    def point():
        return dice.uniform(0, size["width"]), dice.uniform(0, size["height"] * 0.7)

    if in_dialog and kind in ("key", "tap", "drag"):
        page.keyboard.press("Escape")
    elif kind == "key":
        page.keyboard.press(dice.choice(KEYS))
    elif kind == "tap":
        page.mouse.click(*point())
    elif kind == "drag":
        board.drag(point(), point())
    elif kind == "button":
        page.mouse.click(*dice.choice(page.evaluate(BUTTON_SPOTS)))
    elif kind == "resize":
        board.resize(*dice.choice(SIZES))
    elif kind == "link":
        deal = f"#deal={dice.randrange(50)}&rules={dice.choice(RULE_SETS)}"
        link = dice.choice([deal, f"#stage={dice.randint(1, 100)}"])
        page.evaluate("link => { location.hash = link }", link)
    else:
        board.settle().reload()


@pytest.mark.parametrize("count", [150, pytest.param(5000, marks=pytest.mark.full)])
def test_random_input(new_board, count):
    dice = random.Random(count)
    board = new_board(DESKTOP, animated=True, script=COUNTED_SEEDS)
    board.page.clock.set_system_time(datetime(2027, 1, 10, 12))
    board.open("#deal=617")
    while count > 0:
        burst = dice.randint(1, 8)
        for _ in range(burst):
            random_input(board, dice)
        check(board)
        count -= burst
