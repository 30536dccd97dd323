import gzip
import json
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from aces_up_dev.shipped import run_shipped
from aces_up_site.assemble import build
from aces_up_site.project import Project, SiteError, read_tree
from tests.site.copies import append, copy_of


def test_the_browser_gets_compiled_game_code_and_nothing_for_the_terminal(site_dir, project):
    with tarfile.open(next(site_dir.glob("assets/engine-*"))) as archive:
        names = archive.getnames()
    game = {name.split("site-packages/")[1] for name in names if "site-packages/" in name}
    modules = {f"aces_up/{name}c" for name in read_tree(project.game) if name.endswith(".py")}
    for_terminal = {name for name in modules if "/cli/" in name or "__main__" in name}
    assert for_terminal
    assert {name for name in game if name.endswith((".py", ".pyc"))} == modules - for_terminal


def test_the_site_carries_its_notices(site_dir, project):
    notices = (site_dir / "notices.txt").read_text("utf-8")
    for words in (
        *("The Aces Up authors", "Adrian Kennard", "Mozilla Public License Version 2.0"),
        *("Coded by Takuji Nishimura", "Marek Majkowski", "NOR LUCENT", "UNICODE LICENSE V3"),
    ):
        assert words in notices
    version = json.loads((project.sources / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"https://github.com/pyodide/pyodide/tree/{version}" in notices


@pytest.mark.parametrize(
    ("work", "trace"),
    [("mimalloc",) * 2, ("MiniLZ4",) * 2, ("hiwire",) * 2, ("libc++", "libcxx")],
)
def test_what_is_linked_into_pyodide_is_in_the_notices(site_dir, work, trace):
    assert any(trace.encode() in path.read_bytes() for path in site_dir.glob("runtime/pyodide-*"))
    assert work in (site_dir / "notices.txt").read_text("utf-8")


def test_builds_at_once_agree_and_clear_away_the_previous_release(project, site_dir, tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/main-old.js").write_text("")
    with ThreadPoolExecutor() as pool:
        list(pool.map(build, [project] * 2, [tmp_path] * 2))
    assert read_tree(tmp_path) == read_tree(site_dir)


@pytest.mark.parametrize(
    ("path", "line", "cause"),
    [
        ("static/css/main.css", "a { background: url(nowhere.svg) }", "nowhere.svg"),
        ("py/aces_up/engine/cards.py", "def broken(:", r"cards\.py, line \d+"),
    ],
)
def test_a_problem_in_the_sources_is_named_and_the_last_site_stays(
    project, site_dir, tmp_path, path, line, cause
):
    edited = copy_of(project, tmp_path)
    append(tmp_path / path, line)
    out = shutil.copytree(site_dir, tmp_path / "dist")
    with pytest.raises(SiteError, match=cause):
        build(edited, out)
    assert read_tree(out) == read_tree(site_dir)


def test_an_import_that_the_browser_lacks_is_named_even_inside_a_function(project, tmp_path):
    edited = copy_of(project, tmp_path)
    append(edited.game / "engine/cards.py", "def late():\n    import numpy")
    with pytest.raises(SiteError, match="numpy"):
        run_shipped(edited, "")


def test_without_node_the_message_says_what_to_install(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=r"install Node\.js 20"):
        build(Project(project.sources, project.game, tmp_path))


def test_a_mistyped_command_is_refused(project):
    command = [sys.executable, project.sources / "build.py", "serve", "--prot", "1"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "--prot" in done.stderr


def test_the_lock_file_names_no_registry(project):
    assert '"resolved"' not in (project.sources / "package-lock.json").read_text("utf-8")


def test_no_language_takes_more_than_40_kb(site_dir):
    sizes = {
        folder.name: sum(len(gzip.compress(path.read_bytes())) for path in folder.iterdir())
        for folder in (site_dir / "languages").iterdir()
    }
    assert sizes
    assert {tag: size for tag, size in sizes.items() if size > 40_000} == {}
