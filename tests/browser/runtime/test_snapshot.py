"""Return visits start from a snapshot of Python's memory, which is only ever a cache."""

import json

import pytest
from playwright.sync_api import expect

from aces_up.player.saves import write_save
from aces_up.player.settings import Settings
from aces_up_dev.browsers import chromium_options
from aces_up_dev.driving import (
    cards_on_the_table,
    keys_for,
    play,
    settle,
    visit,
    wait_until_kept_offline,
)
from aces_up_dev.snapshots import HAS_SNAPSHOT, IN_THE_STORE
from tests.browser.runtime.games import LINK, cache_contents, table_after, winning_line
from tests.browser.runtime.network import look_for_update

PAUSE_MS = 3000
WEEK_MS = 7 * 24 * 3600_000
WATCH = """
self.seen = [];
self.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    // The first Worker may say so before the page has asked it for anything.
    this.restoring = new Promise((resolve) =>
      this.addEventListener("message", ({data}) => data.type === "restoring" && resolve()));
  }
  postMessage(message) {
    if (["load", "snapshot"].includes(message.type)) seen.push(message.type);
    if (message.type === "load") this.restoring.then(() => seen.push("restoring"));
    super.postMessage(self.alter?.(message) ?? message);
  }
};
const { locks } = navigator, request = locks?.request;
if (locks) locks.request = async function (name, options, ...rest) {
  return request.call(this, name, options, ...rest).finally(() => {
    if (options.ifAvailable) self.upkept = true;
  });
};"""
"""`seen` lists what Workers were started for, and `upkept` tells that the page has finished seeing
to its snapshot. A test may set `alter` to change what a Worker is sent."""
ORDINARY, RESTORED, MADE = ["load"], ["load", "restoring"], ["snapshot"]
SPOIL = f"""async ([change, reseal]) => {{
  const [name] = await caches.keys();
  let {{snapshot, seal}} = await {IN_THE_STORE}((store) => store.get(name));
  const whole = new Uint8Array(snapshot);
  const sum = ({{buffer}}) => new Int32Array(buffer).reduce(
    (sum, word) => Math.imul((sum << 5 | sum >>> 27) ^ word, 0x9e3779b1), buffer.byteLength / 4);
  const bytes = whole.slice(0, change === "cut" ? 4_000_000 : undefined);
  if (change === "one bit") bytes[bytes.length >> 1] ^= 1;
  if (change === "another build") bytes[20] ^= 1;
  if (change === "nonsense") bytes.fill(255, 100_000, 8_000_000);
  if (reseal) seal = seal.replace(sum(whole), sum(bytes));
  if (change === "another browser") seal += "1";
  snapshot = change === "no bytes" ? null : bytes.buffer;
  await {IN_THE_STORE}((store) => store.put({{snapshot, seal}}, name));
}}"""


@pytest.fixture
def new_tab(new_context, host):
    def make(**options):
        context = new_context(
            home=host.url, service_workers="allow", reduced_motion="reduce", **options
        )
        context.add_init_script(WATCH)
        context.clock.install()
        return context.new_page()

    return make


def pause(page):
    """Leave the game alone until the page has seen to its snapshot. Gives what it has started."""
    wait_until_kept_offline(page)
    page.clock.fast_forward(PAUSE_MS)
    page.wait_for_function("() => self.upkept")
    return page.evaluate("seen")


def come_back(page):
    page.reload()
    settle(page)
    return page.evaluate("seen")


def with_a_snapshot(page, host):
    visit(page, host.url + LINK)
    play(page, winning_line()[:3])
    assert pause(page) == ORDINARY + MADE
    assert page.evaluate(HAS_SNAPSHOT)
    return page


def assert_plays_on_in_silence(page):
    assert cards_on_the_table(page) == table_after(3)
    expect(page.get_by_text("started again")).to_have_count(0)
    play(page, winning_line()[3:4])
    assert cards_on_the_table(page) == table_after(4)
    page.keyboard.press("u")
    settle(page)


def first_random_game(page, host):
    """The identity and deal of the first new game on an empty store."""
    page.goto(f"{host.url}manifest.webmanifest")
    page.evaluate("localStorage.clear()")
    page.evaluate(
        "(save) => { localStorage['aces-up:3:settings'] = save }",
        write_save(Settings(level="random", welcomed=True).fields()),
    )
    visit(page, f"{host.url}#lang=en")
    assert page.evaluate("seen") == RESTORED
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#title")).to_contain_text("Deal")
    game = json.loads(page.evaluate("localStorage['aces-up:3:games']"))["open"][-1]
    return game["id"], page.locator("#title").inner_text()


def test_later_starts_use_a_snapshot_that_holds_nothing_of_the_player(new_tab, host):
    page = with_a_snapshot(new_tab(locale="de-AT", tolerate="Failed to load resource"), host)
    names = [sent.name for sent in host.sent if sent.name != "sw.js"]
    assert len(names) == len(set(names))
    identity = json.loads(page.evaluate("localStorage['aces-up:3:games']"))["open"][-1]["id"]
    words = ["aces_up.app.handler", identity, "de_AT", "de-AT", "Spalte"]
    found = page.evaluate(
        f"""async (words) => {{
          const [{{snapshot}}] = await {IN_THE_STORE}((store) => store.getAll());
          const text = new TextDecoder().decode(snapshot);
          return words.filter((word) => text.includes(word));
        }}""",
        words,
    )
    assert found == words[:1]

    def hint():
        page.keyboard.press("h")
        settle(page)
        return page.locator("#note").inner_text()

    in_german = hint()
    host.stop()
    assert come_back(page) == RESTORED
    assert hint() == in_german
    assert pause(page) == RESTORED

    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(close)")
    play(page, winning_line()[3:4])
    assert cards_on_the_table(page) == table_after(4)
    assert page.evaluate("seen") == RESTORED * 2

    one, other = first_random_game(page, host), first_random_game(page, host)
    assert one[0] != other[0]
    assert one[1] != other[1]


def test_a_damaged_snapshot_is_passed_over_and_one_of_two_tabs_makes_another(new_tab, host):
    page = with_a_snapshot(new_tab(), host)
    page.evaluate(SPOIL, ["one bit", False])
    other = page.context.new_page()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for tab in (page, other):
        tab.goto(host.url)
        tab.wait_for_selector("html[data-ready]", state="attached")
    page.clock.resume()
    assert (pause(page) + pause(other)).count("snapshot") == 1
    assert "restoring" not in page.evaluate("seen")
    assert page.evaluate(HAS_SNAPSHOT)
    assert_plays_on_in_silence(page)


@pytest.mark.full
@pytest.mark.parametrize(
    ("change", "reseal", "starts"),
    [(change, False, ORDINARY) for change in ("cut", "no bytes", "another browser")]
    + [(change, True, RESTORED + ORDINARY) for change in ("cut", "another build", "nonsense")],
)
def test_a_bad_snapshot_is_replaced_in_silence(new_tab, host, change, reseal, starts):
    # Pyodide writes to the console itself when Python's memory makes no sense.
    page = with_a_snapshot(new_tab(tolerate="." if change == "nonsense" else None), host)
    page.evaluate(SPOIL, [change, reseal])
    assert come_back(page) == starts
    assert_plays_on_in_silence(page)
    assert pause(page) == starts + MADE
    assert come_back(page) == RESTORED


@pytest.mark.full
def test_a_store_that_never_answers_is_passed_over_in_silence(new_tab, host):
    page = with_a_snapshot(new_tab(), host)
    blocker = page.context.new_page()
    blocker.goto(f"{host.url}rules/")
    # The deletion waits for this connection to close, and every later request waits behind it.
    blocker.evaluate("""() => new Promise((resolve) => {
      indexedDB.open("aces-up").onsuccess = ({target}) => {
        self.connection = target.result;
        indexedDB.deleteDatabase("aces-up").onblocked = () => resolve();
      };
    })""")
    assert come_back(page) == ORDINARY
    assert_plays_on_in_silence(page)


@pytest.mark.full
def test_an_engine_that_fails_after_a_snapshot_loses_no_move(new_tab, host):
    page = with_a_snapshot(new_tab(tolerate="JSONDecodeError"), host)
    come_back(page)
    page.evaluate("""() => { self.alter = (message) =>
      seen.at(-1) === "restoring" && message.text ? {...message, text: "not JSON"} : null }""")
    page.keyboard.type(keys_for(winning_line()[3]))
    settle(page)
    assert cards_on_the_table(page) == table_after(4)
    assert page.evaluate("seen")[:3] == RESTORED + ORDINARY


@pytest.mark.full
@pytest.mark.parametrize(
    "failure",
    [
        'message.type === "snapshot" ? {...message, files: null} : null',
        'seen.at(-1) === "restoring" && message.text ? {...message, text: "not JSON"} : null',
    ],
    ids=["in the making", "at the first message"],
)
def test_snapshots_that_always_fail_are_given_up_for_a_week(new_tab, host, failure):
    page = new_tab(tolerate="JSONDecodeError")
    page.add_init_script(f"self.alter = (message) => {failure}")
    visit(page, host.url + LINK)
    play(page, winning_line()[:3])
    made = []
    for _ in range(4):
        made.append(pause(page).count("snapshot"))
        come_back(page)
        assert_plays_on_in_silence(page)
    assert made == [1, 1, 1, 0]
    page.clock.fast_forward(WEEK_MS)
    come_back(page)
    assert pause(page) == ORDINARY + MADE


@pytest.mark.full
def test_a_tab_that_died_while_it_started_does_not_use_that_snapshot_again(new_tab, host):
    page = with_a_snapshot(new_tab(), host)
    # A tab that crashes has no `pagehide`, and here its Worker never answers either.
    page.add_init_script("""if (location.search) {
      addEventListener("pagehide", (event) => event.stopImmediatePropagation());
      self.alter = () => ({type: "speak"});
    }""")
    page.goto(f"{host.url}?dies")
    page.wait_for_function("() => seen.length")
    visit(page, host.url)
    assert pause(page) == ORDINARY + MADE


@pytest.mark.full
def test_none_is_made_while_the_player_keeps_playing(new_tab, host):
    page = new_tab()
    visit(page, host.url + LINK)
    wait_until_kept_offline(page)
    for key in "du" * 5:
        page.keyboard.press(key)
        page.clock.fast_forward(PAUSE_MS // 2)
    assert page.evaluate("seen") == ORDINARY
    with page.expect_worker() as making:
        page.clock.fast_forward(PAUSE_MS)
    with making.value.expect_event("close"):
        page.keyboard.press("d")
    assert not page.evaluate(HAS_SNAPSHOT)
    assert pause(page) == ORDINARY + MADE * 2
    assert page.evaluate(HAS_SNAPSHOT)


@pytest.mark.full
def test_where_storage_is_tight_the_game_does_without(new_tab, host):
    page = with_a_snapshot(new_tab(), host)
    page.add_init_script("navigator.storage.estimate = async () => ({quota: 9e7, usage: 3e7})")
    come_back(page)
    pause(page)
    assert not page.evaluate(HAS_SNAPSHOT)
    come_back(page)
    assert pause(page) == ORDINARY


def leave_room(page, host, room):
    """Have the browser refuse to store much more, though its estimate promises plenty."""
    promise = "navigator.storage.estimate = async () => ({quota: 1e10, usage: 0})"
    page.add_init_script(promise)
    page.evaluate(f"() => {{ {promise} }}")
    origin = {"origin": page.evaluate("location.origin")}
    session = page.context.new_cdp_session(page)
    usage = session.send("Storage.getUsageAndQuota", origin)["usage"]
    session.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": usage + room})


@pytest.mark.full
def test_a_snapshot_that_does_not_fit_costs_neither_a_save_nor_offline_play(new_tab, host):
    page = new_tab(tolerate="Failed to load resource")
    visit(page, host.url + LINK)
    wait_until_kept_offline(page)
    leave_room(page, host, 1_000_000)
    assert pause(page) == ORDINARY + MADE
    assert not page.evaluate(HAS_SNAPSHOT)
    play(page, winning_line()[:3])
    host.stop()
    assert come_back(page) == ORDINARY
    assert_plays_on_in_silence(page)


@pytest.fixture
def lasting_tab(playwright, tmp_path):
    """Only a profile on disk gives back the room of what is deleted from IndexedDB."""
    options = chromium_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path / "profile", **options) as context:
        context.add_init_script(WATCH)
        context.clock.install()
        yield context.new_page()


@pytest.mark.full
@pytest.mark.parametrize("room", [10**9, 9_000_000], ids=["with room", "in its place"])
def test_an_update_arrives_and_makes_its_own_snapshot(lasting_tab, host, next_release, room):
    page = with_a_snapshot(lasting_tab, host)
    assert come_back(page) == RESTORED
    leave_room(page, host, room)
    host.folder = next_release
    update = page.get_by_role("button", name="Update")
    for _ in range(20):
        look_for_update(page)
        page.wait_for_timeout(500)
        if update.count():
            break
    update.click()
    expect(page.locator("html")).to_have_attribute("data-next", "yes")
    settle(page)
    assert "restoring" not in pause(page)
    [cache] = cache_contents(page)
    kept = page.evaluate(f"{IN_THE_STORE}((store) => store.getAllKeys())")
    assert kept == [cache] or (not kept and room < 10**9)
    assert_plays_on_in_silence(page)
