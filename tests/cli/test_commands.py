import json
from datetime import date
from pathlib import Path

import pytest

import aces_up_site
from aces_up.analysis.data import starters
from aces_up.analysis.hindsight import hindsight
from aces_up.analysis.promises import has_level
from aces_up.analysis.report import report_on
from aces_up.analysis.work import finish
from aces_up.app.wording.review import describe_hindsight
from aces_up.engine.cards import parse_deck
from aces_up.engine.levels import LEVELS
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player.daily import daily_deal
from aces_up.player.packing import MOST_MOVES
from tests.decks import SPREAD_BY_HAND

NUMBERED = (Path(__file__).parents[1] / "data" / "numbered-deals.txt").read_text().splitlines()
ONLY_DEALS = "deal " * 12


@pytest.mark.parametrize("line", NUMBERED, ids=lambda line: line.split()[0])
def test_deal_gives_its_number_as_text_and_its_deck(record, line):
    number, *deck = line.split()
    dealt = record("deal", number)
    assert (dealt["deal"], dealt["deck"]) == (number, deck)


def test_replay_gives_columns_bottom_card_first(record):
    table = record("replay", 617, "--moves", "deal")
    assert table["columns"] == [["5S"], ["AD", "8C"], ["5C", "2D"], ["3S", "AH"]]
    assert (table["score"], table["status"], table["stock"]) == (1, "playing", 44)
    assert record("replay", 617, "--rules", "reserve", "--moves", "2-r")["reserve"] == ["AD"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("--json", "--rules", "manual", "replay", "617", "--moves", "x1 deal"),
        ("replay", "--json", "--rules", "manual", "--moves", "x1,deal", "617"),
        ("--rules=Manual", "replay", "--moves", "X1, Deal", "#6 17", "--json"),
    ],
)
def test_flags_go_anywhere(aces_up, record, arguments):
    expected = record("replay", 617, "--rules", "manual", "--moves", "x1 deal")
    assert aces_up(*arguments).records == [expected]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_lines_replay_to_their_score_in_every_rule_set(record, rules):
    solved = record("solve", 2, "--best", "--rules", rules)
    played = record("autoplay", 2, "--rules", rules)
    for line, won in ((solved, solved["winnable"]), (played, played["won"])):
        end = record("replay", 2, "--rules", rules, "--moves", " ".join(line["moves"]))
        assert (end["score"], end["status"] == "won") == (line["score"], won)


def test_solve_tells_its_three_verdicts_apart(aces_up, record):
    assert record("solve", 11)["winnable"] is record("solve", 11)["needs_shift"] is True
    lost = record("solve", 3)
    assert (lost["winnable"], lost["moves"]) == (False, [])
    assert record("solve", 1, "--budget", "1,000")["winnable"] is None
    text = aces_up("solve", 1, "--budget", 1000, "--best").out
    assert "undecided" in text
    assert "at least" in text


def test_solve_finds_the_best_score_and_starts_after_moves(record):
    best = record("solve", 3, "--best")
    assert (best["winnable"], best["score"], best["exact"]) == (False, 31, True)
    assert record("solve", 2, "--moves", ONLY_DEALS)["winnable"] is False


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_pick_gives_only_deals_that_the_page_would_deal(record, level):
    shipped = starters(CLASSIC, level)[0]
    picked = record("pick", "--level", level.upper(), "--start", shipped - 20)
    deck = parse_deck(" ".join(picked["deck"]))
    assert deck == numbered_deck(int(picked["deal"]))
    assert int(picked["deal"]) <= shipped
    assert finish(has_level(CLASSIC, deck, level))


def test_pick_goes_on_from_each_deal(aces_up):
    picked = aces_up("pick", "--level", "random", "--start", 7, "--count", 2, "--json").records
    assert [deal["deal"] for deal in picked] == ["7", "8"]


def test_autoplay_has_two_players(aces_up, record):
    coach, habits = (record("autoplay", 20001339, "--player", name) for name in ("coach", "Habits"))
    assert coach == record("autoplay", 20001339)
    assert (coach["won"], habits["won"], list(habits)) == (True, False, list(coach))
    assert "the habits won" in aces_up("autoplay", 106, "--player", "habits").out


@pytest.mark.parametrize("level", LEVELS[:3])
def test_the_habits_line_wins_a_shipped_deal(record, level):
    number = starters(CLASSIC, level)[-1]
    moves = record("autoplay", number, "--player", "habits")["moves"]
    assert record("replay", number, "--moves", " ".join(moves))["status"] == "won"


def test_pick_repeats_only_when_asked_to(record):
    def pick(*flags):
        return record("pick", "--level", "random", *flags)["deal"]

    assert pick("--seed", 0) == pick("--seed", 0) != pick("--seed", 1)
    assert len({pick(), pick(), pick()}) > 1
    assert pick("--start", 77) == "77"


def test_daily_runs_over_the_end_of_a_year(aces_up):
    days = aces_up("daily", "2026-12-31", "--days", 2, "--json").records
    assert [day["date"] for day in days] == ["2026-12-31", "2027-01-01"]
    assert days[1]["deal"] == str(daily_deal(date(2027, 1, 1)).number)
    assert parse_deck(" ".join(days[1]["deck"])) == numbered_deck(int(days[1]["deal"]))


def test_daily_names_the_level_from_the_first_week_on(aces_up):
    days = aces_up("daily", "2027-01-10", "--days", 3, "--json").records
    assert [day["level"] for day in days] == [None, "easy", "standard"]
    assert aces_up("daily", "2027-01-16").out.endswith(" (hard)\n")


def test_daily_defaults_to_today(record):
    before = str(date.today())
    assert before <= record("daily")["date"] <= str(date.today())


def test_review_grades_decisions_and_adds_hindsight(aces_up, record):
    review = record("review", 2, "--moves", ONLY_DEALS)
    mistake = next(each for each in review["decisions"] if each["grade"] == "mistake")
    assert mistake["move"] == "deal"
    better = "deal " * mistake["index"] + " ".join(mistake["best"])
    assert aces_up("replay", 2, "--moves", better).status == 0

    moves = (DEAL,) * 12
    game = CLASSIC, numbered_deck(2), moves
    line = describe_hindsight(finish(hindsight(*game)), finish(report_on(*game)))
    assert review["hindsight"]["text"] == line
    assert line in " ".join(aces_up("review", 2, "--moves", ONLY_DEALS).out.split())


def test_review_finds_no_problem_with_the_coach(record):
    moves = " ".join(record("autoplay", 4)["moves"])
    assert {each["grade"] for each in record("review", 4, "--moves", moves)["decisions"]} == {
        "best"
    }


def test_serve_hands_its_flags_to_the_server(aces_up, monkeypatch):
    calls = []
    monkeypatch.setattr(aces_up_site, "serve", lambda *arguments: calls.append(arguments))
    assert aces_up("serve").status == aces_up("serve", "--port", 0, "--no-open").status == 0
    assert calls == [(None, True), (0, False)]


def test_no_command_prints_the_help(aces_up):
    assert "autoplay" in aces_up().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("juggle", "invalid choice"),
        ("solve", "DEAL --decks is required"),
        ("solve 1 --decks x", "not allowed with"),
        ("solve 0", "there is no deal"),
        ("solve -5", "is not a deal number"),
        ("deal 1.5", "is not a deal number"),
        ("deal 100000000000000000000", "deal numbers run from 1"),
        ("solve 1 --rules chess", "is not a rule set"),
        ("solve 1 --budget 0", "1 or more"),
        ("replay 1 --moves deal,hop", "move 2: “hop” is not a move"),
        ("replay 617 --moves deal,1-2", "move 2 (1-2) is illegal: Column 2 is not empty"),
        ("review 617 --moves 2-3", "move 1 (2-3) is illegal"),
        ("review 617", "--moves"),
        ("pick --level brutal", "is not a level"),
        ("pick --count many", "is not a whole number"),
        ("pick --count 1,5", "is not a whole number"),
        ("pick --rules five --level hard", "five has no hard deals"),
        ("pick --rules russian --level tricky", "choose easy, standard, hard, random"),
        ("autoplay 1 --player oracle", "is not a player"),
        ("prove 1 --level brutal", "is not a level"),
        ("daily 25/12/2026", "write it like 2026-12-25"),
        ("daily 2026-02-30", "day"),
        ("daily 9999-12-31 --days 2", "run past 9999-12-31"),
        ("serve --port http", "is not a whole number"),
    ],
)
def test_bad_input_names_its_cause(aces_up, arguments, cause):
    run = aces_up(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize("command", ["replay", "solve", "review"])
def test_a_log_may_end_by_spreading_the_aces(aces_up, record, command):
    number, log = SPREAD_BY_HAND
    answer = record(command, number, "--moves", log)
    assert answer == record(command, number, "--moves", log.rpartition(" ")[0])
    assert answer.get("status") == "won" or answer["winnable"]
    refused = aces_up(command, number, "--moves", f"{log} deal")
    assert refused.status == 2
    assert "move 24 (deal) is illegal: The game is already won" in refused.err


def test_a_game_may_have_as_many_moves_as_on_the_page(aces_up, record):
    shifts = ["2-1", "1-2"] * (MOST_MOVES // 2)
    assert record("replay", 617, "--moves", " ".join(shifts))["status"] == "playing"
    for too_many in (" ".join([*shifts, "deal"]), json.dumps({"moves": [*shifts, "deal"]})):
        run = aces_up("review", 617, "--moves", too_many)
        assert (run.status, run.out) == (2, "")
        assert "at most 5,000 moves, but this has 5,001" in run.err
