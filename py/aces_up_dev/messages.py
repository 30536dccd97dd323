"""Lints the messages and their translations: `python -m aces_up_dev.messages`."""

import sys

from aces_up_site.messages.catalogues import problems
from aces_up_site.messages.sources import Sources
from aces_up_site.project import Project, SiteError

if __name__ == "__main__":
    try:
        sys.exit("\n".join(problems(Sources.read(Project.locate()))) or None)
    except SiteError as error:
        sys.exit(f"error: {error}")
