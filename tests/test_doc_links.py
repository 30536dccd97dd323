"""Every link in the docs leads somewhere, and every source file that they name exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCES = [
    f"/{path.relative_to(ROOT).as_posix()}"
    for folder in ("py", "static", "tests")
    for path in (ROOT / folder).rglob("*")
]
NOT_IN_THOSE_FOLDERS = {"build.py", "sw.js"}


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def dead_links(text, page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"


def missing_files(text):
    names = set(re.findall(r"`(\w[\w/-]*\.(?:py|js|css|c|h))`", text)) - NOT_IN_THOSE_FOLDERS
    return [name for name in names if not any(path.endswith(f"/{name}") for path in SOURCES)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_points_only_at_what_is_there(page):
    text = page.read_text("utf-8")
    assert not list(dead_links(text, page))
    assert not missing_files(text)


def test_a_dead_link_and_a_missing_file_are_caught():
    text = "[a](#limits) [b](#nowhere) [c](docs/gone.md) `handler.py` `gone.py`"
    assert list(dead_links(text, ROOT / "README.md")) == ["#nowhere", "docs/gone.md#"]
    assert missing_files(text) == ["gone.py"]
