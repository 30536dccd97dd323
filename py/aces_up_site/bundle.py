"""The page's scripts, styles and pictures."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from .project import Project, code_fingerprint, fingerprint, json_bytes, read_tree
from .tools import run_node

_COURTS = [rank + suit for rank in "JQK" for suit in "CDHS"]
_BROWSERS = ["chrome112", "firefox114", "safari16.4"]
_FONT = "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
_FONT_FACE = """@font-face {
  font-family: Figtree; font-weight: 300 900; font-display: swap; src: url(figtree.woff2);
}
"""
_COURT = """:root {{ --court-{card}: url({card}.court.svg); }}
[data-court="{card}"] {{ background-image: var(--court-{card}); }}
"""


def esbuild(project: Project, builds: Sequence[Mapping[str, object]]) -> None:
    """Run esbuild once for each set of options."""
    usual = {"bundle": True, "minify": True, "format": "esm", "target": _BROWSERS}
    # The checkout's tsconfig.json is not installed with the package, so it must have no say.
    usual["tsconfigRaw"] = {"compilerOptions": {"alwaysStrict": True}}
    job = {"builds": [{**usual, **options} for options in builds]}
    run_node(project, "bundle the page", "bundle.mjs", job)


def build_bundles(project: Project, modules: Mapping[str, object]) -> dict[str, bytes]:
    """main.js, worker.js, service-worker.js, boot.js, main.css, pages.css, and their media.

    `modules` has JSON values that earlier steps made, by the names under which scripts import them.
    """
    static = project.sources / "static"
    runtime = static / "js/runtime"
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        alias = {name: Path(scratch, f"{name.lstrip('#')}.json") for name in modules}
        for name, path in alias.items():
            path.write_bytes(json_bytes(modules[name]))
        alias["#courts.css"] = _courts(project)
        modern = {
            "entryPoints": {"main": static / "js/main.js", "worker": runtime / "worker.js"},
            "loader": {".html": "text"},
        }
        styles = {
            "entryPoints": [static / "css/main.css", static / "css/pages.css"],
            # The small pictures go inside the stylesheet, where they cannot fail to arrive.
            "loader": {".svg": "dataurl", ".court.svg": "file", ".woff2": "file"},
        }
        classic = {"entryPoints": [runtime / "service-worker.js"], "format": "iife"}
        ancient = {"entryPoints": [runtime / "boot.js"], "format": "iife", "target": "es5"}
        builds = (modern, styles, classic, ancient)
        esbuild(project, [{**options, "outdir": out, "alias": alias} for options in builds])
        return read_tree(out)


def _courts(project: Project) -> Path:
    """The stylesheet of what the cards take from npm packages: court pictures, and the font."""

    def make(out: Path) -> None:
        run_node(project, "cut out the court cards", "courts.mjs", {"cards": _COURTS, "out": out})
        shutil.copyfile(project.node_modules / _FONT, out / "figtree.woff2")
        rules = [_COURT.format(card=card) for card in _COURTS]
        (out / "courts.css").write_text("".join([_FONT_FACE, *rules]), "utf-8")

    pins = (project.sources / "package-lock.json").read_bytes()
    key = fingerprint(pins, code_fingerprint("bundle.py", "node/courts.mjs"))
    return project.cached("courts", key, make) / "courts.css"
