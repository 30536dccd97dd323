import re

import pytest
from playwright.sync_api import expect

from aces_up_dev.driving import READY, cards_on_the_table, play, settle, visit
from tests.browser.runtime.games import LINK, table_after, winning_line

WASM = "runtime/pyodide-*.wasm"
PAST_ALL_PATIENCE_MS = 21_000
LOAD_ERRORS = "Failed to load resource|integrity|MIME type"
AS_OVER_PLAIN_HTTP = b"delete Crypto.prototype.subtle;"
POSE_AS_A_MAC = "Object.defineProperty(navigator, 'platform', {value: 'MacIntel'});"
"""So does an iPad."""
WATCH_GC_MODULES = """{
  const { Instance, instantiate } = WebAssembly;
  self.used = { errors: false, trampoline: false };
  const note = (instance) => {
    used.errors ||= "JsvError_Check" in instance.exports;
    used.trampoline ||= "trampoline_call" in instance.exports;
    return instance;
  };
  WebAssembly.instantiate = (...parameters) => instantiate(...parameters).then(note);
  WebAssembly.Instance = function (...parameters) { return note(new Instance(...parameters)) };
}"""
"""Pyodide's two small modules that need WebAssembly's collector, which iPadOS 18 gets wrong."""


def try_again(page):
    page.get_by_role("button", name="Try again").click()
    settle(page)


def test_the_policy_refuses_injected_scripts_and_other_origins(open_tab, host, site_url):
    page = open_tab(tolerate="Content Security Policy|CSP violation")
    page.goto(host.url)
    assert not page.evaluate("""() => {
      document.head.append(Object.assign(document.createElement("script"), {text: "self.ran = 1"}));
      return self.ran;
    }""")
    fetch = "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'fetched', () => 'refused')"
    assert page.evaluate(fetch, host.url) == "fetched"
    assert page.evaluate(fetch, site_url) == "refused"


def test_progress_follows_the_bytes_and_a_stall_is_reported(open_tab, host):
    host.failures[WASM] = "hang"
    page = open_tab()
    page.clock.install()
    page.goto(host.url)
    # Half of the largest file is held back.
    page.wait_for_function("() => document.querySelector('progress').position > 0.4")
    assert page.get_by_role("progressbar").evaluate("(bar) => bar.position") < 0.8
    assert cards_on_the_table(page), "the board does not wait for the engine"

    stalled = page.get_by_text("The download has stalled")
    for _ in range(10):  # The last bytes before the stall may start the count again.
        if not stalled.is_visible():
            page.clock.run_for(PAST_ALL_PATIENCE_MS)
    expect(stalled).to_be_visible()
    host.failures.clear()
    host.resume.set()
    try_again(page)


@pytest.mark.parametrize(
    ("pattern", "failure", "words"),
    [
        (WASM, "cut", "pyodide.wasm was cut off"),
        (WASM, "corrupt", "pyodide.wasm arrived damaged"),
        ("runtime/pyodide-*.js", "corrupt", "pyodide.js arrived damaged"),
        ("runtime/library-*", "missing", "missing from the site: library.bin"),
        ("assets/engine-*", "corrupt", "engine.bin arrived damaged"),
        ("assets/worker-*", "missing", r"worker-\w+\.js"),
    ],
)
def test_a_bad_download_is_named_and_a_retry_repairs_it(open_tab, host, pattern, failure, words):
    if "engine" in pattern:
        host.prefaces["assets/worker-*"] = AS_OVER_PLAIN_HTTP
    host.failures[pattern] = failure
    page = open_tab()
    page.goto(host.url + LINK)
    expect(page.get_by_text(re.compile(words))).to_be_visible()
    expect(page.locator(READY)).to_have_count(0)

    host.failures.clear()
    try_again(page)
    play(page, winning_line()[:1])
    assert cards_on_the_table(page) == table_after(1)


def test_pictures_and_the_font_arrive_once_the_network_is_back(open_tab, host):
    host.failures.update({"assets/*.svg": "cut", "assets/*.woff2": "cut"})
    page = open_tab()
    visit(page, host.url + LINK)
    page.keyboard.type("ddd")
    settle(page)
    court = page.locator(".court:visible").last
    blank = court.screenshot()
    has_font = "() => [...document.fonts].some(({status}) => status === 'loaded')"
    assert not page.evaluate(has_font)

    host.failures.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function(has_font)
    page.wait_for_function(
        "() => document.documentElement.style.cssText.match(/--court-/g)?.length === 12"
    )
    page.wait_for_function("() => new Promise(requestAnimationFrame)")
    assert len(court.screenshot()) > 3 * len(blank), "a figure takes more bytes than blank paper"
    # Every other picture came inside the stylesheet.
    assert len(list(host.folder.glob("assets/*.svg"))) == 12


def test_a_damaged_worker_script_in_the_http_cache_is_replaced(open_tab, host):
    host.prefaces["assets/worker-*"] = b"}"
    page = open_tab(tolerate="SyntaxError|Unexpected token")
    page.goto(host.url)
    expect(page.get_by_text(re.compile(r"worker-\w+\.js"))).to_be_visible()
    host.prefaces.clear()
    try_again(page)


@pytest.mark.parametrize(
    ("pattern", "failure"), [("assets/main-*.js", "missing"), ("assets/main-*.css", "corrupt")]
)
def test_a_bad_script_or_stylesheet_is_reported_and_a_reload_repairs_it(
    open_tab, host, pattern, failure
):
    name = next(host.folder.glob(pattern)).relative_to(host.folder).as_posix()
    host.once[name] = failure
    page = open_tab(tolerate=LOAD_ERRORS)
    with page.expect_request_finished(
        lambda request: request.resource_type == "fetch" and request.url.endswith(name)
    ):
        page.goto(host.url)
    expect(page.get_by_text("missing, damaged or was cut off")).to_be_in_viewport()
    page.reload()
    settle(page)


def test_a_main_script_that_hangs_is_reported_until_it_arrives(open_tab, host):
    host.failures["assets/main-*.js"] = "hang"
    page = open_tab()
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("#boot-note", state="attached")
    page.clock.run_for(PAST_ALL_PATIENCE_MS)
    expect(page.get_by_text("The download has stalled")).to_be_in_viewport()

    host.resume.set()
    settle(page)
    expect(page.get_by_text("The download has stalled")).to_have_count(0)


@pytest.mark.parametrize(
    "ageing",
    [
        *(f"delete self.{name}" for name in ("WebAssembly", "HTMLDialogElement")),
        "delete self.DecompressionStream",
        *(f"CSS.supports = (css) => !css.includes('{name}')" for name in ("-mix", "container")),
    ],
)
def test_a_browser_that_is_too_old_is_told_so(open_tab, host, ageing):
    page = open_tab()
    page.add_init_script(ageing)
    page.goto(host.url)
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()
    assert not [sent for sent in host.sent if sent.name.startswith("runtime/")]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ("compileStreaming", "WebAssembly.CompileError", "This browser is too old"),
        ("instantiate", "RangeError", "could not start"),
    ],
)
def test_a_browser_that_refuses_the_wasm_does_not_hang(open_tab, host, call, error, words):
    refusal = f"WebAssembly.{call} = async () => {{ throw new {error}('refused') }};"
    host.prefaces["assets/worker-*"] = refusal.encode()
    page = open_tab(tolerate="refused")
    page.goto(host.url)
    expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.parametrize(("touch_points", "avoided"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_on_an_ipad_pyodide_avoids_what_crashes_it(open_tab, host, touch_points, avoided):
    host.prefaces["assets/worker-*"] = (POSE_AS_A_MAC + WATCH_GC_MODULES).encode()
    page = open_tab()
    page.add_init_script(POSE_AS_A_MAC)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    visit(page, host.url + LINK)
    assert page.workers[0].evaluate("used") == {"errors": not avoided, "trampoline": not avoided}
    play(page, winning_line()[:1])
    assert cards_on_the_table(page) == table_after(1)


def test_the_unbuilt_page_says_how_to_build(new_context, project):
    source = (project.sources / "index.html").as_uri()
    page = new_context(home=source).new_page()
    page.goto(source)
    expect(page.get_by_text("python build.py serve")).to_be_in_viewport()


def test_the_built_page_opened_from_disk_points_to_the_single_file(new_context, site_dir):
    errors = f"{LOAD_ERRORS}|CORS|Content Security Policy|CSP violation"
    page = new_context(home=site_dir.as_uri(), tolerate=errors).new_page()
    page.goto((site_dir / "index.html").as_uri())
    expect(page.get_by_text("Open aces-up.html")).to_be_in_viewport()
