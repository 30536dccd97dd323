"""What search engines and link previews are told. `home` is the site's address, if it is known."""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape, unescape

SITEMAP = "sitemap.xml"
PREVIEW = "icons/preview.png"
ANY_LANGUAGE = "x-default"

_OTHER_NAMES = ["Idiot’s Delight", "Aces High", "Drivel", "Firing Squad", "Idioten"]
_PREVIEW_FACTS = {"og:image:width": "1200", "og:image:height": "630"}


def page_tags(
    title: str, description: str, home: str, path: str, versions: Mapping[str, str]
) -> list[str]:
    """For the head of the page at `path`. `versions` has its path in each language, by tag."""
    picture = (home or "../" * path.count("/")) + PREVIEW
    preview = {"og:type": "website", "og:title": title, "og:description": description}
    preview |= {"og:image": picture, **_PREVIEW_FACTS, **({"og:url": home + path} if home else {})}
    tags = [
        *(f'<meta property="{name}" content="{escape(text)}">' for name, text in preview.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    if home:
        tags.append(f'<link rel="canonical" href="{escape(home + path)}">')
        tags += [
            f'<link rel="alternate" hreflang="{tag}" href="{escape(home + other)}">'
            for tag, other in versions.items()
        ]
    return tags


def game_tags(template: str, home: str, languages: Iterable[str]) -> list[str]:
    """For the head of the game's page, which has one address for every language."""
    title = first_text("<title>(.*?)</title>", template)
    description = first_text('<meta name="description" content="([^"]*)"', template)
    tags = page_tags(title, description, home, "", {ANY_LANGUAGE: ""})
    tags.append('<meta property="og:image:alt" content="The four aces on a green card table">')
    if not home:
        return tags
    game = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": "Aces Up",
        "alternateName": _OTHER_NAMES,
        "description": description,
        "url": home,
        "image": home + PREVIEW,
        "applicationCategory": "GameApplication",
        "genre": "Solitaire",
        "playMode": "https://schema.org/SinglePlayer",
        "gamePlatform": "Web browser",
        "inLanguage": list(languages),
        "isAccessibleForFree": True,
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
    data = json.dumps(game, separators=(",", ":")).replace("<", "\\u003c")
    return [*tags, f'<script type="application/ld+json">{data}</script>']


def sitemap(home: str, paths: Iterable[str]) -> bytes:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(home + path)}</loc></url>" for path in paths),
        "</urlset>\n",
    ]
    return "\n".join(lines).encode()


def first_text(pattern: str, html: str) -> str:
    """What the pattern's group first matches, as plain text on one line."""
    return " ".join(unescape(re.findall(pattern, html, re.DOTALL)[0]).split())
