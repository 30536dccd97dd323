import pytest

from aces_up.analysis.puzzles import KINDS, Judge, puzzle
from aces_up.analysis.puzzles.collection import COLLECTION, parse_line
from aces_up.analysis.puzzles.search import TooLargeError
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC
from aces_up_train import __main__ as tool
from aces_up_train.puzzles import making
from aces_up_train.puzzles.choosing import choose
from aces_up_train.puzzles.finding import Find, find_all
from aces_up_train.puzzles.rating import difficulty
from aces_up_train.puzzles.study import Study
from aces_up_train.puzzles.validity import is_valid
from tests.analysis.puzzles.plain import some_and_all


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(tool, "COLLECTION", tmp_path / "collection.txt")
    return tool.COLLECTION


@pytest.mark.parametrize("ids", some_and_all())
def test_a_shipped_puzzle_is_valid_rated_and_searched_within_the_budget(ids):
    for shipped in map(puzzle, ids):
        judge = Judge(shipped)
        study = Study(shipped.kind, judge.start, judge.deck)
        assert is_valid(study), shipped.id
        assert difficulty(study) == shipped.difficulty, shipped.id


@pytest.mark.parametrize("ids", some_and_all()[::2])
def test_a_shipped_puzzle_is_found_in_its_deal(ids):
    for shipped in map(puzzle, ids[:4]):
        finds = find_all(shipped.kind, range(shipped.deal, shipped.deal + 1))
        assert shipped._replace(id="") in [find.puzzle for find in finds]


def test_a_search_over_the_budget_makes_no_puzzle():
    deck = numbered_deck(1)
    with pytest.raises(TooLargeError):
        Study("open", opening(CLASSIC, deck), deck)


def test_themes_take_turns_and_no_deal_is_used_twice():
    def find(deal, theme):
        return Find(puzzle("1")._replace(deal=deal, theme=theme), 4)

    finds = [*(find(deal, "lone-shift") for deal in range(1, 6)), find(2, "look-ahead")]
    finds += [find(7, "look-ahead"), find(8, "look-ahead")]
    chosen = choose(finds, [finds[0].puzzle], 4)
    assert [(each.deal, each.theme) for each in chosen] == [
        (2, "look-ahead"),
        (3, "lone-shift"),
        (7, "look-ahead"),
    ]


def test_the_tool_only_adds_and_a_seed_always_adds_the_same(path, monkeypatch, capsys):
    monkeypatch.setattr(making, "DEALS", dict.fromkeys(KINDS, 100))
    shipped, results = COLLECTION.read_text(), []
    for seed in ("40000000", "40000000", "50000000"):
        path.write_text(shipped)
        assert tool.main(["puzzles", "--seed", seed, "--each", "200"]) == 2
        assert "too few puzzles" in capsys.readouterr().err
        assert path.read_text().startswith(shipped)
        added = path.read_text().removeprefix(shipped).splitlines()
        assert {parse_line("", line).deal // 1000 for line in added} == {int(seed) // 1000}
        results.append(added)
    assert results[0] == results[1]


def test_the_tool_leaves_a_whole_collection_alone(path):
    path.write_bytes(COLLECTION.read_bytes())
    assert tool.main(["puzzles"]) == 0
    assert path.read_bytes() == COLLECTION.read_bytes()


def test_a_seed_that_is_no_deal_is_refused(path, capsys):
    assert tool.main(["puzzles", "--seed", "0"]) == 2
    assert "--seed is a deal number" in capsys.readouterr().err
    assert not path.exists()


@pytest.mark.full
def test_the_tool_remakes_the_shipped_collection(path):
    assert tool.main(["puzzles"]) == 0
    assert path.read_text() == COLLECTION.read_text()
