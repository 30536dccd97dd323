"""What tests do to the way between a page and its host."""


def empty_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host):
    """Stop the server, and empty the HTTP cache so that only the service worker can answer."""
    host.stop()
    empty_http_cache(page)


def look_for_update(page):
    """The page does so whenever its tab is shown."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
