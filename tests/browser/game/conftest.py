import pytest

from tests.browser.driver import DESKTOP, STILL, Board


@pytest.fixture
def new_board(new_context, site_url):
    """Makes a page that is not yet open. Cards do not fly unless `animated` is set."""

    def make(screen=DESKTOP, *, animated=False, script=None, **options):
        context = new_context(**screen, **({} if animated else STILL), **options)
        if script:
            context.add_init_script(script)
        return Board(context.new_page(), site_url)

    return make
