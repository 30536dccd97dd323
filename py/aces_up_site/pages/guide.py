"""Makes a page of each chapter of the guide, in each language.

static/pages/frame.html surrounds every page. static/pages/NAME.html has a page's heading, which is
its title too, and its lead, which is its description. The chapter is static/guide/NAME.html.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..messages.sources import ENGLISH
from ..page import inline_source, policy_tag
from .pictures import with_pictures
from .search import ANY_LANGUAGE, first_text, page_tags

CHAPTERS = ("rules", "strategy", "faq")

_CURRENT = ' aria-current="page"'
_COMMENT = re.compile(r"<!-- (?!build:).*?-->\s*", re.DOTALL)
# In the game a chapter lies under a dialog's heading, and its answers are folded away.
_AS_A_PAGE = {"h3": "h2", "details": "section", "summary": "h3"}
_RENAMED = re.compile(rf"(</?)({'|'.join(_AS_A_PAGE)})\b")


class Edition(NamedTuple):
    """The pages' sources in one language."""

    name: str
    """What the language calls itself."""
    texts: Mapping[str, str]
    """By their paths in a checkout."""


def path_of(chapter: str, tag: str) -> str:
    """The folder that is a page's address."""
    return f"{chapter}/" if tag == ENGLISH else f"{tag}/{chapter}/"


@dataclass(frozen=True)
class Guide:
    editions: Mapping[str, Edition]
    pictures: Mapping[str, str]
    styles: str
    """They go inside each page, so that no cache can pair it with those of another release."""
    media: list[str]
    """The files of assets/ that the styles may name."""
    home: str

    @property
    def paths(self) -> dict[str, list[str]]:
        """Each language's pages."""
        return {tag: [path_of(chapter, tag) for chapter in CHAPTERS] for tag in self.editions}

    def pages(self) -> dict[str, bytes]:
        return {
            path_of(chapter, tag): self._page(chapter, tag).encode()
            for tag in self.editions
            for chapter in CHAPTERS
        }

    def _page(self, chapter: str, tag: str) -> str:
        texts, path = self.editions[tag].texts, path_of(chapter, tag)
        up = "../" * path.count("/")
        article = texts[f"static/pages/{chapter}.html"]
        body = _RENAMED.sub(
            lambda m: m[1] + _AS_A_PAGE[m[2]], texts[f"static/guide/{chapter}.html"]
        )
        languages = [
            f'<a href="{up}{path_of(chapter, other)}" lang="{other}" hreflang="{other}"'
            f"{_CURRENT * (other == tag)}>{escape(edition.name)}</a>"
            for other, edition in self.editions.items()
        ]
        page = _COMMENT.sub("", texts["static/pages/frame.html"])
        for mark, filling in {
            '<html lang="en"': f'<html lang="{tag}"',
            f'href="../{chapter}/"': f'href="../{chapter}/"{_CURRENT}',
            "build:game": f"{up}#lang={tag}",
            "<!-- build:head -->": "\n".join(self._head(chapter, path, up, article)),
            "<!-- build:languages -->": "\n".join(languages),
            "<!-- build:article -->": article,
            "<!-- build:guide -->": with_pictures(body, self.pictures),
        }.items():
            page = page.replace(mark, filling)
        return page

    def _head(self, chapter: str, path: str, up: str, article: str) -> list[str]:
        title = first_text("<h1>(.*?)</h1>", article)
        description = first_text('<p class="lead">(.*?)</p>', article)
        styles = self.styles
        for name in self.media:
            styles = styles.replace(f"./{name}", f"{up}assets/{name}")
        policy = {
            "style-src": inline_source(styles),
            "img-src": "'self' data:",
            "font-src": "'self'",
        }
        versions = {tag: path_of(chapter, tag) for tag in self.editions}
        versions[ANY_LANGUAGE] = versions[ENGLISH]
        return [
            policy_tag(policy),
            f"<title>{escape(title)}</title>",
            f'<meta name="description" content="{escape(description)}">',
            *page_tags(title, description, self.home, path, versions),
            f'<link rel="icon" href="{up}icons/icon.svg" type="image/svg+xml">',
            f"<style>{styles}</style>",
        ]
