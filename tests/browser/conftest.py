import re

import pytest
from playwright.sync_api import expect, sync_playwright

from aces_up_dev.browsers import chromium_options
from aces_up_dev.hosting import hosted
from aces_up_site.tools import install_node_packages

PATIENCE_MS = 60_000
QUICK_COMPILER = "--js-flags=--liftoff-only"
"""No test lasts long enough to repay the optimisation of Pyodide's WebAssembly."""
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The site's address, under a sub-path and ending in a slash."""
    with hosted(site_dir) as host:
        yield host.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(**chromium_options(playwright, QUICK_COMPILER))
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def axe_source(project):
    """axe-core, for `page.evaluate`: the page's policy would refuse a script element."""
    install_node_packages(project, dev=True)
    return (project.node_modules / "axe-core/axe.min.js").read_text("utf-8")


@pytest.fixture
def new_context(browser, site_url):
    """Makes browser contexts, taking Playwright's options. Service workers are blocked by default.

    The test fails on any console error, page error or policy violation that does not match the
    pattern `tolerate`, and on any request outside `home`.
    """
    contexts, problems = [], []

    def make(*, home=site_url, tolerate=None, **options):
        def complain(text):
            if not (tolerate and re.search(tolerate, text)):
                problems.append(text)

        def on_console(message):
            if message.type == "error":
                complain(f"console: {message.text} ({message.location['url'][:200]})")

        def on_request(request):
            if not request.url.startswith((home, "data:", "blob:")):
                problems.append(f"request outside the site: {request.url}")

        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("weberror", lambda error: complain(f"page error: {error.error.stack}"))
        context.on("request", on_request)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
