"""The files that hold messages or translations."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from ..project import Project, read_tree
from .calls import Call, python_calls, script_calls

ENGLISH = "en"
PAGE = "index.html"
TRANSLATIONS = "static/languages"


@dataclass(frozen=True)
class Sources:
    project: Project
    texts: dict[str, str]
    """By their paths in a checkout."""

    @classmethod
    def read(cls, project: Project) -> "Sources":
        files = {PAGE: (project.sources / PAGE).read_bytes()}
        for prefix, folder in (
            ("py/aces_up", project.game),
            ("static", project.sources / "static"),
        ):
            files.update({f"{prefix}/{name}": data for name, data in read_tree(folder).items()})
        worded = (".py", ".js", ".html", ".po")
        texts = {p: files[p].decode("utf-8-sig", "replace") for p in files if p.endswith(worded)}
        return cls(project, texts)

    @property
    def guide(self) -> dict[str, str]:
        return self._under("static/guide", ".html")

    @property
    def pages(self) -> dict[str, str]:
        """What the guide's plain pages add to its chapters."""
        return self._under("static/pages", ".html")

    @property
    def translations(self) -> dict[str, str]:
        """The path of each .po file, by the language tag that is its name."""
        paths = self._under(TRANSLATIONS, ".po")
        return {PurePosixPath(path).stem.replace("_", "-"): path for path in paths}

    def calls(self) -> list[Call]:
        scripts = script_calls(self.project, self._under("static/js", ".js"))
        calls = [*python_calls(self._under("py", ".py")), *scripts]
        return sorted(calls, key=lambda call: (call.path, call.line))

    def _under(self, folder: str, suffix: str) -> dict[str, str]:
        return {
            path: text
            for path, text in self.texts.items()
            if path.startswith(f"{folder}/") and path.endswith(suffix)
        }
