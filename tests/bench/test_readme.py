"""Each figure in the README's table is one in docs/benchmarks.md, rounded."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
BENCHMARKS = (ROOT / "docs" / "benchmarks.md").read_text("utf-8")
NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")

# Words of a README row's label, and the row and column in which each of its figures stands.
SOURCES = {
    "stock known": [("classic and manual", "Winnable")],
    "coach wins": [("classic", player) for player in ("coach", "greedy", "casual")],
    "five habits": [("with `last`", "Standard"), ("`cards`", "Standard")],
    "first move": [("1.6 Mbit/s", "First move")],
    "stock Pyodide": [("first", "Times faster"), ("third", "Times faster")],
    "First visit": [("In all", "Sent, gzipped")],
}


def tables(page):
    """Each table as its rows of cells, the header first."""
    for block in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE):
        header, _, *rows = block.splitlines()
        yield [[cell.strip() for cell in row.split("|")[1:-1]] for row in (header, *rows)]


def measured(name, column):
    """The number that opens a cell of the benchmarks. Milliseconds come back as seconds."""
    [cell] = [
        row[header.index(column)]
        for header, *rows in tables(BENCHMARKS)
        for row in rows
        if column in header and row[0] == name
    ]
    return float(NUMBER.match(cell)[0].replace(",", "")) / (1000 if " ms" in cell else 1)


def disagreements(readme):
    _, *rows = next(tables(readme.partition("## Figures")[2]))
    assert len(rows) == len(SOURCES)
    for label, cell in rows:
        [cells] = [source for words, source in SOURCES.items() if words in label]
        for quoted, (name, column) in zip(NUMBER.findall(cell), cells, strict=True):
            half_a_digit = 0.5 / 10 ** len(quoted.partition(".")[2])
            if abs(float(quoted) - measured(name, column)) > half_a_digit + 1e-9:
                yield f"{label}: {quoted}, but the benchmarks have {measured(name, column):g}"


def test_the_readme_quotes_the_benchmarks():
    assert not list(disagreements(README))


@pytest.mark.parametrize("unit", ["%", " s", " times", " MB"])
def test_a_changed_figure_is_caught(unit):
    assert list(disagreements(re.sub(rf"({NUMBER.pattern}{unit})", r"9\1", README)))
