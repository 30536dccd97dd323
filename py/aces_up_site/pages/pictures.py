"""The guide's pictures as HTML, drawn by the script that draws them in the game."""

import json
import re
from collections.abc import Iterable, Mapping

from ..project import Project, code_fingerprint, fingerprint, read_tree
from ..tools import run_node

_HOLDER = re.compile(r'<div data-picture="([^"]*)"(?: data-mark="([^"]*)")?>')
_SPRITE = re.compile(r'<symbol id="([^"]*)"[^>]*><path d="([^"]*)"')


def draw_pictures(project: Project, guide: Iterable[str]) -> dict[str, str]:
    """Each picture in these texts, by the tag that opens its holder."""
    scripts = project.sources / "static/js"
    holders = {tag[0]: (tag[1], (tag[2] or "").split()) for tag in _HOLDER.finditer("".join(guide))}
    sprites = dict(_SPRITE.findall((project.sources / "index.html").read_text("utf-8")))
    job = {"pictures": list(holders.values()), "sprites": sprites}

    def draw() -> object:
        whole = {**job, "script": scripts / "board/picture.js"}
        return json.loads(run_node(project, "draw the guide's pictures", "pictures.mjs", whole))

    code = code_fingerprint("node/pictures.mjs")
    key = fingerprint(json.dumps(job), code, *read_tree(scripts).values())
    return dict(zip(holders, project.cached_json("pictures", key, draw), strict=True))


def with_pictures(text: str, pictures: Mapping[str, str]) -> str:
    return _HOLDER.sub(lambda tag: f"<div>{pictures[tag[0]]}", text)
