"""What each patch on Pyodide's internals buys: start-up in Chromium of a site built without it."""

import json
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from aces_up_dev.browsers import chromium_options
from aces_up_dev.driving import visit
from aces_up_dev.hosting import Host, hosted

from ._browser import laboratory
from ._figures import median_and_range, print_table, ratio
from ._other_sites import Edit, edited_site

_RUNTIME = "py/aces_up_site/runtime.py"
_LOADER = "static/js/runtime/python.js"
_WITHOUT = {
    "`linking.py`": [
        Edit(_RUNTIME, "without_dynamic_linking(*scripts)", "next(scripts)"),
        Edit(_RUNTIME, 'with_exports_of(wasm, runtime.script.read_text("utf-8"))', "wasm"),
    ],
    "the stand-ins": [
        Edit(_RUNTIME, "{_STAND_INS!r}", "{ {'unused.py': ''}!r}"),
    ],
    "`instantiateStreaming`": [
        Edit(_LOADER, "supply(compiled);", "new Promise(() => {});"),
        Edit(
            _LOADER,
            "get(files.wasm, cache, compile, count(files.wasm))",
            "Promise.resolve(count(files.wasm)(files.wasm.size))",
        ),
        Edit(_LOADER, "indexURL: NOWHERE", "indexURL: `${self.wasmUrl}?`"),
        Edit(_LOADER, "  const total =", "  self.wasmUrl = files.wasm.url;\n  const total ="),
    ],
}
_AS_IT_IS = "nothing"
_MARK_READY = b"""{
  const post = postMessage;
  self.postMessage = (message) => {
    if (message.type === "ready") performance.mark("ready");
    post(message);
  };
}"""


def run(full: bool) -> None:
    rounds = 15 if full else 3
    times: dict[str, list[float]] = defaultdict(list)
    with laboratory() as lab, TemporaryDirectory() as scratch, ExitStack() as stack:
        hosts = {_AS_IT_IS: lab.host}
        for number, (patch, edits) in enumerate(_WITHOUT.items()):
            site = edited_site(edits, Path(scratch, str(number)))
            hosts[patch] = stack.enter_context(hosted(site))
        options = chromium_options(lab.playwright)
        browser = stack.enter_context(lab.playwright.chromium.launch(**options))
        for _ in range(rounds):
            for patch, host in hosts.items():
                times[patch].append(_processor_time(browser, host))
    print(f"{rounds} interleaved first visits, and the mean ratio within a round.\n")
    print_table(
        ["Without", "Python waits for", "The Worker's CPU time until ready", "Times as long"],
        [
            [
                patch,
                f"{_download(host) / 1000:,.0f} KB",
                median_and_range(times[patch]),
                "" if patch == _AS_IT_IS else ratio(times[patch], times[_AS_IT_IS]),
            ]
            for patch, host in hosts.items()
        ],
    )


def _processor_time(browser: Browser, host: Host) -> float:
    """In milliseconds. Unlike the clock's time, it shows a small gain on a busy machine too."""
    host.prefaces["assets/worker-*"] = _MARK_READY
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        browser.start_tracing(categories=["blink.user_timing"])
        visit(page, host.url)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    return float(next(event["tts"] for event in events if event["name"] == "ready")) / 1000


def _download(host: Host) -> int:
    """The gzipped bytes that Python waits for."""
    sizes = dict(host.sent)
    return sum(
        size for name, size in sizes.items() if name.startswith(("runtime/", "assets/engine"))
    )
