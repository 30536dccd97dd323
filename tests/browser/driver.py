"""Plays the page as a person does, and reads it by its public attributes alone."""

import re

from playwright.sync_api import expect

from aces_up import Game
from aces_up.engine.moves import parse_moves
from aces_up_dev.driving import keys_for

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
STILL = {"reduced_motion": "reduce"}

_EMPTY_PAGE = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
_HEAR_OF_SIZE = """([width, height]) => {
  self.resized = new Promise(done => {
    if (innerWidth === width && innerHeight === height) done();
    addEventListener("resize", () => done(), { once: true });
  });
}"""
_READ_PILES = """() => {
  const piles = {};
  for (const { dataset } of document.querySelectorAll("[data-card]")) {
    (piles[dataset.in] ??= [])[dataset.index] = dataset.card;
  }
  return piles;
}"""


def played(deal, moves, rules="classic"):
    game = Game(deal, rules)
    for move in moves:
        game.play(move)
    return game


def keys_of(moves):
    return "".join(map(keys_for, parse_moves(" ".join(moves))))


class Board:
    def __init__(self, page, site_url):
        self.page, self.site_url = page, site_url

    def open(self, fragment=""):
        self.page.goto(self.site_url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def leave(self):
        """Go to an empty page of the same origin, where storage can be changed in peace."""
        self.page.route("**/empty", lambda route: route.fulfill(**_EMPTY_PAGE))
        self.page.goto(self.site_url + "empty")

    def ready(self):
        self.page.wait_for_selector("html[data-ready=true]", state="attached", timeout=60_000)
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("html[data-busy=false]", state="attached")
        return self

    def follow(self, fragment):
        """Enter a link in the address bar of the open page."""
        self.page.evaluate(
            """hash => new Promise(done => {
              if (location.hash === hash) return done();
              addEventListener("hashchange", done, { once: true });
              location.hash = hash;
            }).then(() => {})""",
            fragment,
        )
        return self.settle()

    def resize(self, width, height):
        """The page is busy only from the moment that it hears of its new size."""
        self.page.evaluate(_HEAR_OF_SIZE, [width, height])
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("self.resized")
        return self.settle()

    # Reading

    @property
    def status(self):
        return self.page.get_attribute("html", "data-status")

    @property
    def deal(self):
        """The number of the deal that is shown."""
        return re.search(r"Deal (\d+)", self.page.inner_text("#title"))[1]

    @property
    def note(self):
        return self.page.locator("#note")

    @property
    def alerts(self):
        return self.page.locator("#alerts")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def piles(self):
        return self.page.evaluate(_READ_PILES)

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def results(self):
        return {key: text for key, text in self.stored().items() if key.startswith("aces-up:3:r:")}

    def assert_shows(self, game):
        piles = self.settle().piles()
        assert len(piles.pop("discard", [])) == game.score
        assert piles.pop("r", [None]) == [game.reserve]
        assert piles == {str(n): column for n, column in enumerate(game.columns, 1) if column}
        assert self.page.inner_text("#score") == str(game.score)
        assert self.status == game.status

    # Acting

    def click(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).first.click()
        self._move_on()
        return self.settle()

    def menu(self, item):
        self.click("Menu").click(item, self.dialog)
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        return self.dialog

    def unfold(self):
        """Press the open dialog's first fold."""
        self.dialog.locator("summary").first.click()
        return self

    def close(self):
        return self.click("Close", self.dialog)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def play(self, moves, how="keys"):
        """Make moves, given in notation, by `keys`, `tap`, `touch`, `drag` or `touch-drag`."""
        for move in moves.split() if isinstance(moves, str) else moves:
            if move == "deal":
                self._deal(how)
            else:
                match = re.fullmatch(r"x?(\w)(?:-(\w))?(?:/(\d+))?", move)
                self._move(how, match[1], match[2], int(match[3] or 1))
            self.settle()
        return self

    def rush(self, moves):
        """Type moves without waiting for each, where only their end matters."""
        self.page.keyboard.type(keys_of(moves))
        return self.settle()

    def _deal(self, how):
        if how == "keys":
            self.page.keyboard.press("d")
        else:
            self._tap(how, self.middle(self.pile("stock")))

    def _move(self, how, source, target, length):
        if how == "keys":
            if target:
                self.press(target)
            if length == 1:
                self.press(source)
            else:
                self.pile(source).focus()
                self.press(*["ArrowUp"] * (length - 1), "Enter")
            return
        card = self._strip(self.card(self.piles()[source][-length]))
        if "drag" in how:
            self.drag(card, self._strip(self.pile(target or "discard")), touch="touch" in how)
        else:
            if target:
                self._tap(how, self._strip(self.pile(target)))
            self._tap(how, card)

    def _tap(self, how, point):
        (self.page.touchscreen.tap if "touch" in how else self.page.mouse.click)(*point)
        self._move_on()

    def _move_on(self):
        """Take the pointer away, so that the next press is not half of a double tap."""
        self.page.mouse.move(0, 0)

    def drag(self, start, end, touch=False):
        if not touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=3)
            self.page.mouse.up()
            return
        cdp = self.page.context.new_cdp_session(self.page)
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        for kind, points in (("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        cdp.detach()

    @staticmethod
    def middle(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @staticmethod
    def _strip(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 10
