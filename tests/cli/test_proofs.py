import pytest

from aces_up.analysis.data import starters
from aces_up.engine.rules import RULE_SETS
from tests.decks import TALL

LATE_MISTAKE = "deal " * 10 + "2-4 deal deal 1-2 4-1"


def test_a_deal_that_is_not_proved_comes_with_a_sound_line_that_loses(record):
    answer = record("prove", 107)
    assert answer["proved"] is False
    review = record("review", 107, "--moves", " ".join(answer["moves"]))
    assert (review["status"], review["proved"]) == ("lost", False)
    assert {each["grade"] for each in review["decisions"]} <= {"best", "fine"}


def test_easy_allows_inaccuracies_too(record):
    assert record("prove", 106)["proved"] is True
    answer = record("prove", 106, "--level", "easy")
    review = record("review", 106, "--moves", " ".join(answer["moves"]))
    assert (answer["proved"], review["proved"]) == (False, True)
    grades = {each["index"]: each["grade"] for each in review["decisions"]}
    assert "mistake" not in grades.values()
    assert grades[review["turning_point"]] == "inaccuracy"


def test_a_walk_that_runs_out_is_undecided(record):
    answer = record("prove", 53, "--budget", 5)
    assert (answer["proved"], answer["moves"]) == (None, [])


def test_prove_takes_rules_and_decks(aces_up, record, tmp_path):
    assert record("prove", 53, "--rules", "free")["proved"] is False
    decks = tmp_path / "decks.txt"
    decks.write_text(f"{' '.join(record('deal', 53)['deck'])}\n{TALL}\n")
    answers = aces_up("prove", "--decks", decks, "--json").records
    assert [answer["proved"] for answer in answers] == [True, False]


def test_review_names_the_turning_point_of_a_loss_only(record):
    assert record("review", 462, "--moves", LATE_MISTAKE)["turning_point"] == 14
    for moves in (" ".join(record("autoplay", 462)["moves"]), "deal"):
        assert record("review", 462, "--moves", moves)["turning_point"] is None


def test_tricky_asks_standards_question_and_hard_its_own(aces_up, record):
    assert record("prove", 107, "--level", "tricky") == record("prove", 107)
    assert record("prove", 445)["proved"] is False
    assert (
        "proved: every line of sound moves reaches a finale"
        in aces_up("prove", 445, "--level", "hard").out
    )
    assert record("prove", 3, "--level", "hard")["proved"] is False
    face_up = ("--level", "hard", "--rules", "aces-only")
    assert record("prove", starters(RULE_SETS["aces-only"], "hard")[0], *face_up)["proved"] is True
    assert "not proved: no play wins it" in aces_up("prove", 3, *face_up).out


@pytest.mark.parametrize(
    "flags", ["--start 100", "--start 1 --level hard --rules free", "--start 1 --level random"]
)
def test_proved_changes_no_pick(record, flags):
    assert record("pick", *flags.split(), "--proved") == record("pick", *flags.split())


@pytest.mark.parametrize("rules", ["free", "reserve", "fortunes"])
def test_pick_never_passes_off_a_deal_as_proved(aces_up, rules):
    result = aces_up("pick", "--proved", "--rules", rules)
    assert (result.status, result.out) == (2, "")
    assert f"too rare to pick under {rules}" in result.err
