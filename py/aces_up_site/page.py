"""Fills in index.html, for the site and for the single file."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping

from .project import SiteError

_HEAD = "<!-- build:head -->"
_UNBUILT = re.compile(r"<!-- build:unbuilt -->.*?<!-- /build:unbuilt -->\s*", re.DOTALL)


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def inline_source(code: str) -> str:
    """The policy's name for one inline script or style."""
    return f"'sha256-{sha256(code.encode())}'"


def fill(
    template: str,
    policy: Mapping[str, str],
    boot: str,
    release: Mapping[str, object],
    tags: list[str],
) -> bytes:
    """The page with its head: the policy, the boot script, `tags`, and the list of files."""
    if template.count(_HEAD) != 1:
        raise SiteError(f"index.html must hold {_HEAD} once")
    closed = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'"}
    rules = "; ".join(f"{name} {sources}" for name, sources in {**closed, **policy}.items())
    listing = json.dumps(release, separators=(",", ":")).replace("<", "\\u003c")
    # A `data:` URL is too long to be worth giving twice.
    worker = str(release["worker"])
    head_start = "" if worker.startswith("data:") else f' data-worker="{worker}"'
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{rules}">',
        f"<script{head_start}>{boot}</script>",
        *tags,
        f'<script type="application/json" id="release">{listing}</script>',
    ]
    return _UNBUILT.sub("", template).replace(_HEAD, "\n".join(head)).encode()
