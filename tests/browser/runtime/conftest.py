import pytest

from aces_up_dev.hosting import hosted
from tests.browser.runtime.releases import build_next_release


@pytest.fixture(scope="session")
def next_release(project, tmp_path_factory):
    return build_next_release(project, tmp_path_factory.mktemp("next"))


@pytest.fixture
def host(site_dir):
    """A server for this test alone, which it may spoil or stop."""
    with hosted(site_dir) as server:
        yield server


@pytest.fixture
def new_context(host, new_context):
    """Set up after `host`, so that pages close before their server stops and fails a request."""
    return new_context


@pytest.fixture
def open_tab(new_context, host):
    """Opens a blank tab in a new profile. Failed requests, which tests cause, are tolerated.

    Its storage seems full, so that it spends no time on a snapshot.
    """

    def make(tolerate="Failed to load resource", **options):
        context = new_context(home=host.url, tolerate=tolerate, reduced_motion="reduce", **options)
        context.add_init_script("if (navigator.storage) navigator.storage.estimate = () => ({})")
        return context.new_page()

    return make
