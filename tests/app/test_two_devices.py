"""Two devices, of two tabs each, that play, undo, export and import in any order.

They also have first visits that end before Python is up, clocks that are wrong, and full storage.
No result, move, aid, star or record of practice may go unless the player chooses that, and a Hard
game keeps its rule.
"""

import itertools
import json

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.app.page import Page, Storage, coach_game
from tests.app.saves import FIRST_DEAL, journal
from tests.app.test_journey import stars
from tests.decks import seeded, winning_line

DEVICES, TABS = st.integers(0, 1), st.integers(0, 3)
LINKS = [
    "#daily=2026-12-25",
    "#daily=2026-12-25&rules=manual",
    "#daily=2026-12-24",
    "#daily=2027-12-25",  # Hard, and open only to a clock that is wrong
    "#deal=53",
    "#stage=1",
]
STAGES = st.sampled_from([1, 2, 72])
MOVES = st.sampled_from([1, 3, 99])
PRESSES = ["undo", "redo", "restart", "take_back", "hint", "show_stock", "turn_back", "home"]
GUESTS = ["#puzzle=7", "#deal=53&moves=deal"]
WIN = tuple(coach_game(FIRST_DEAL).moves)
JOURNALS = {
    play: journal(play, "GAME") for play in [(), ("hint",), WIN[:2], WIN[:7], ("deal",) * 7, WIN]
}
EARLY = st.sampled_from(list(JOURNALS))


def early_journal(play, identity):
    return JOURNALS[play].replace("GAME", identity)


class Holdings:
    """All that a tab would export."""

    def __init__(self, page):
        file = json.loads(page.export())
        self.results = {result["id"]: result for result in file["results"]}
        guests = ("puzzle", "replay")
        self.games = {g["id"]: g for g in file["games"]["open"] if g["level"] not in guests}
        self.practice = set(file["practice"])
        self.counted = {k: r for k, r in self.results.items() if r["outcome"] != "resumed"}
        self.won = {key for key, result in self.results.items() if result["outcome"] == "won"}
        self.stars = {}
        for win in (self.results[key] for key in self.won if key.startswith("stage")):
            stage = int(win["id"].split("-")[1])
            earned = 1 if win["aids"] else 2 + win["faultless"]
            self.stars[stage] = max(earned, self.stars.get(stage, 0))

    def has_terms(self, game):
        """Whether it still has the level of its deal, and shows a stock that was shown."""
        records = filter(None, (self.games.get(game["id"]), self.results.get(game["id"])))
        here = self.games.get(game["id"], {})
        is_hidden = "stock" in here.get("aids", []) and "shown_at" not in here
        return not is_hidden and all(each.get("picked") == game.get("picked") for each in records)

    def has_line(self, game):
        """Whether its moves are in some game or result, or that game has ended elsewhere."""
        others = (*self.games.values(), *self.results.values())
        lines = (f"{other['moves']}," for other in others if other["deal"] == game["deal"])
        was_given_up = self.results.get(game["id"], {}).get("moves") == ""
        return (
            was_given_up
            or game["id"] in self.won
            or any(line.startswith(game["moves"]) for line in lines)
        )

    def has_help(self, game):
        records = filter(None, (self.games.get(game["id"]), self.results.get(game["id"])))
        aids = {aid for record in records for aid in record["aids"]}
        if game["id"] in self.results:  # Any further game on its deal will count as seen.
            aids.add("seen")
        if not (game["moves"] or game["id"] in self.games):
            others = (*self.games.values(), *self.results.values())
            is_known = any(other["deal"] == game["deal"] and other["aids"] for other in others)
            return not game["aids"] or is_known or any("d-" in name for name in self.practice)
        return set(game["aids"]) - {"restart"} <= aids or game["id"] in self.won


class TwoDevices(RuleBasedStateMachine):
    @initialize(early=st.lists(EARLY, min_size=4, max_size=4), link=st.sampled_from(["", *LINKS]))
    def first_visits(self, early, link):
        """All four tabs play before any has Python, and the last was opened by a link."""
        Page.ticks = itertools.count()  # so that the deals do not depend on earlier tests
        self.stores, self.files = [Storage(), Storage()], []
        self.held = [None] * 4
        self.chosen = [set(), set()]
        """The games whose moves the player has just given up on each device."""
        self.made_room, self.imported = [False, False], [False, False]
        journals = [early_journal(play, f"g{tab:012x}") for tab, play in enumerate(early)]
        for tab, text in enumerate(journals):
            self.stores[tab % 2][f"early:{tab}"] = text
        self.tabs = [
            Page(self.stores[tab % 2], link * (tab == 3), journal=text)
            for tab, text in enumerate(journals)
        ]
        for tab, play in enumerate(early):
            self._assert_kept(tab % 2, f"g{tab:012x}", play)

    def _assert_kept(self, device, identity, play):
        moves, aids = ("", ["hint"]) if play == ("hint",) else (",".join(play), [])
        identity = f"stage-1-{identity}"
        game = {"id": identity, "deal": str(FIRST_DEAL), "moves": moves, "aids": aids}
        now = Holdings(self._tab(device))
        assert not moves or now.has_line(game)
        assert now.has_help(game)
        assert play != WIN or identity in now.won

    def _tab(self, tab):
        self.tabs[tab].send("sync")
        return self.tabs[tab]

    def _changes_its_game(self, tab):
        page = self._tab(tab)
        self.chosen[tab % 2].add(page.view["id"])
        return page

    @rule(device=DEVICES, play=EARLY, game=st.integers(4, 9))
    def a_slow_tab_plays_and_is_closed(self, device, play, game):
        identity = f"g{game:011x}{device}"
        if not (self.stores[device].is_full or f"stage-1-{identity}" in self.held[device].results):
            self.stores[device][f"early:{game}"] = early_journal(play, identity)
            self._assert_kept(device, identity, play)

    @rule(tab=TABS, link=st.sampled_from(LINKS + GUESTS))
    def open_a_link(self, tab, link):
        page = self._tab(tab)
        if "daily=2026-12-25" in link and "rules" in link:
            self.chosen[tab % 2].add("2026-12-25")
        if question := page.ask("link", address=link):
            self.chosen[tab % 2] |= set(self.held[tab].games)
            page.press(question["action"])

    @rule(tab=TABS, moves=MOVES)
    def play_well(self, tab, moves):
        """Follow a good line as far as the game is on it, which needs no hint."""
        page = self._changes_its_game(tab)
        if game := Holdings(page).games.get(page.view["id"]):
            cards, played = (game["deal"], game["rules"]), game["moves"].split(",")
            is_hard = game.get("picked") == "hard"
            line = list(winning_line(*cards)) if is_hard else coach_game(*cards).moves
            if line[: game["cursor"]] == played[: game["cursor"]]:
                page.play(line[game["cursor"] :][:moves])

    @rule(tab=TABS, number=STAGES, helped=st.booleans(), moves=MOVES)
    def attempt_a_stage(self, tab, number, helped, moves):
        self._tab(tab).send("stage", number=number)
        if helped:
            self.tabs[tab].send("hint")
        self.play_well(tab, moves)

    @rule(tab=TABS)
    def play_badly(self, tab):
        page = self._changes_its_game(tab)
        while not page.view["end"] and page.view["timed"]:
            if page.send("tap", pile="stock")["refused"]:
                page.follow_hint()
        page.work(urgent=True)

    @rule(tab=TABS, kind=st.sampled_from(PRESSES))
    def press(self, tab, kind):
        page = self._tab(tab)
        shown = page.view["id"]
        page.send(kind)
        if kind != "home" and page.view["id"] != shown and shown.startswith("stage"):
            # Restart ends an attempt at a stage, and the next is judged by itself.
            for held in self.held[tab % 2 :: 2]:
                held.games.pop(shown, None)

    @rule(tab=TABS, level=st.sampled_from(["standard", "hard"]), moves=st.sampled_from([0, 25]))
    def new_game(self, tab, level, moves):
        page = self._tab(tab)
        games = self.held[tab].games.values()
        # A game that was lost keeps that result, and not the moves of a later try.
        self.chosen[tab % 2] |= {game["id"] for game in games if game["attempts"] > 1}
        page.send("new", level=level, confirmed=True)
        if moves:
            self.play_well(tab, moves)

    @rule(tab=TABS)
    def reload(self, tab):
        if not self.tabs[tab].pending:
            self.tabs[tab] = self.tabs[tab].reloaded()

    @rule(device=DEVICES, today=st.sampled_from(["2027-12-25", "2026-12-25"]))
    def set_the_clock(self, device, today):
        for page in self.tabs[device::2]:
            page.today = today

    @rule(device=DEVICES)
    def fill_or_free_storage(self, device):
        self.stores[device].is_full ^= True

    @rule(tab=TABS)
    def make_room(self, tab):
        page = self._tab(tab)
        for choice in page.ask("room")["choices"][:1]:
            self.made_room[tab % 2] = True
            page.press(choice["actions"][0])

    @rule(device=DEVICES)
    def export(self, device):
        self.files.append((self.tabs[device].export(), Holdings(self.tabs[device])))

    @rule(tab=TABS, which=st.integers(0, 9))
    def import_any_file(self, tab, which):
        if self.files:
            file, theirs = self.files[which % len(self.files)]
            page = self._tab(tab)
            # A better result of the same game takes the place of the one here.
            self.chosen[tab % 2] |= set(theirs.results)
            self.imported[tab % 2] = True
            assert page.take_in(file).preview(file)["lines"] == []
            now = Holdings(page)
            assert theirs.won <= now.won
            assert theirs.stars.keys() <= now.stars.keys()
            assert theirs.practice <= now.practice
            assert all(now.has_help(game) and now.has_terms(game) for game in theirs.games.values())

    @invariant()
    def nothing_goes_and_nothing_counts_twice(self):
        for page in self.tabs:
            page.send("sync")
        for tab, page in enumerate(self.tabs):
            before, now = self.held[tab], Holdings(self._tab(tab))
            self.held[tab], device = now, tab % 2
            assert page.figures()["Played"] == str(len(now.counted))
            if not before:
                continue
            assert before.results.keys() <= now.results.keys()
            assert before.won <= now.won
            for game in (*before.games.values(), *before.results.values()):
                assert now.has_help(game)
                assert now.has_terms(game)
            if not self.imported[device]:  # The other device may know of help in the same attempt.
                assert all(now.stars[stage] >= stars for stage, stars in before.stars.items())
            games = [g for g in before.games.values() if g["id"] not in self.chosen[device]]
            if not self.made_room[device]:
                assert [game for game in games if game["moves"] and not now.has_line(game)] == []
                assert all(now.results[k]["moves"] for k, r in before.results.items() if r["moves"])
                assert before.practice <= now.practice
        for device, storage in enumerate(self.stores):
            if not storage.is_full:
                self.chosen[device] = set()
                self.made_room[device] = self.imported[device] = False

    def teardown(self):
        """Two devices that swap their files agree."""
        first, second = self.tabs[:2]
        first.today = second.today = "2028-01-01"
        files = first.export(), second.export()
        for page, file in ((first, files[1]), (second, files[0])):
            page.take_in(file)
        one, other = (
            {key: result | {"accuracy": None} for key, result in Holdings(page).counted.items()}
            for page in (first, second)
        )
        assert one == other
        assert first.figures() == second.figures()
        assert stars(first) == stars(second) == Holdings(first).stars


@pytest.mark.parametrize("runs", [20, pytest.param(300, marks=pytest.mark.full)])
def test_nothing_is_lost_between_two_devices(runs):
    # Shrinking a failure would take minutes.
    limits = settings(seeded, max_examples=runs, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(TwoDevices, settings=limits)
