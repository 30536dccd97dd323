"""Whether the page has stored a snapshot of its engine, for tests and benchmarks."""

import time

from playwright.sync_api import Page

HAS_SNAPSHOT = """caches.keys().then(async (names) => {
  for (const name of names) if ((await (await caches.open(name)).keys("/snapshot"))[0]) return true;
  return false;
})"""
_PATIENCE_SECONDS = 90
_POLL_MS = 200


def wait_for_snapshot(page: Page) -> None:
    """Playwright's own waits would take the promise of an answer for a yes."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not page.evaluate(HAS_SNAPSHOT):
        if time.monotonic() > deadline:
            raise TimeoutError("the page stored no snapshot")
        page.wait_for_timeout(_POLL_MS)
