"""Builds the site: every slow step is cached by the content that it depends on."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .archives import Files
from .bundle import build_bundles
from .engine import build_engine
from .languages import build_languages
from .messages.sources import ENGLISH
from .pages.address import site_address
from .pages.pictures import draw_pictures
from .project import Project, read_tree
from .release import Parts, site_files
from .runtime import build_runtime
from .tools import install_node_packages

_RULE = f"\n{'=' * 79}\n\n".encode()


def build(project: Project, out: Path | None = None) -> Path:
    """Write the site to `out`, by default dist/, and return that folder. It holds nothing else."""
    out = out or project.dist
    address = site_address(os.environ.get("ACES_UP_URL", ""))
    install_node_packages(project)
    with project.locked("build"):
        _publish(site_files(_parts(project, address)), out)
    return out


def _parts(project: Project, address: str) -> Parts:
    # The two halves take about as long as each other, and neither needs the other.
    with ThreadPoolExecutor() as pool:
        translating = pool.submit(build_languages, project)
        runtime = build_runtime(project)
        engine = build_engine(project, runtime)
    languages = translating.result()
    prepared, sources = languages.prepared, project.sources
    modules = {"#opening": prepared.openings[ENGLISH], "#link-limits": prepared.link_limits}
    notices = [(sources / name).read_bytes() for name in ("LICENSE", "NOTICES.md")]
    return Parts(
        template=(sources / "index.html").read_text("utf-8"),
        address=address,
        manifest=(sources / "static/manifest.webmanifest").read_bytes(),
        notices=_RULE.join([*notices, *read_tree(sources / "static/licences").values()]),
        icons=read_tree(sources / "static/icons"),
        bundles=build_bundles(project, modules),
        runtime=runtime,
        engine=engine,
        languages=languages,
        pictures=draw_pictures(project, languages.editions[ENGLISH].texts.values()),
    )


def _publish(files: Files, out: Path) -> None:
    """Replace file by file, in order, so that a reader never meets a page that lacks its files."""
    for name, content in files.items():
        path = out / name
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_name(f".{path.name}")
            partial.write_bytes(content)
            partial.replace(path)
    for path in list(out.rglob("*")):
        if path.is_file() and path.relative_to(out).as_posix() not in files:
            path.unlink()
