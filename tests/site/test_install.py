"""`pip install`, as a user would, into an empty environment."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from aces_up_site.project import read_tree
from aces_up_site.tools import make_venv
from tests.site.copies import SKIP, copy_of

SLOWEST_STEPS = ("runtime", "languages", "books", "courts")
"""Their results are cached by all that they read, so a package that lacks any of it finds none."""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(project, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path / "checkout"
    folder.mkdir()
    copy_of(project, folder)
    shutil.copytree(project.sources / "py", folder / "py", ignore=SKIP, dirs_exist_ok=True)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(project.sources / name, folder)
    return folder


def wheel_of(checkout):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ".", cwd=checkout)
    return next(checkout.glob("*.whl"))


def git_url_of(checkout):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize(
    ("source", "lent"),
    [(wheel_of, SLOWEST_STEPS), pytest.param(git_url_of, (), marks=pytest.mark.full)],
    ids=["wheel", "git, from nothing"],
)
def test_the_installed_command_deals_and_serves_the_same_site(
    source, lent, project, checkout, site_dir, tmp_path
):
    python = make_venv(tmp_path / "environment")
    run(python, "-m", "pip", "install", source(checkout), cwd=tmp_path)
    shutil.rmtree(checkout / "py")
    command = shutil.which("aces-up", path=python.parent)
    assert len(json.loads(run(command, "deal", "617", "--json", cwd=tmp_path))["deck"]) == 52

    cache = tmp_path / "a cache (1)"
    with project.locked("build"):
        for step in lent:
            shutil.copytree(project.cache / step, cache / ".cache" / step)
    with subprocess.Popen(
        [command, "serve", "--port", "0", "--no-open"],
        cwd=tmp_path,
        env={**os.environ, "ACES_UP_CACHE": str(cache)},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as response:
                page = response.read()
        finally:
            server.terminate()
    # Built in another place, it is the very same site: builds are reproducible.
    built, expected = read_tree(cache / "dist"), read_tree(site_dir)
    assert [name for name in expected if built.get(name) != expected[name]] == []
    assert page == expected["index.html"]
    assert not (cache / "node_modules/typescript").exists()
