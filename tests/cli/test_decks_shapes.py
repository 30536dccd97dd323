"""Decks as spreadsheets and programs lay them out."""

import json
import random

import pytest

from aces_up import deal

DECKS = [deal(number) for number in (617, 2, 3, 4)]
DECK = DECKS[0]
HEADER = [f"Card {number}" for number in range(1, 53)]
RECORDS = [{"deck": deck, "note": "AS good as any"} for deck in DECKS]


def table(rows, between=","):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


def column(cards):
    return table([card] for card in cards)


def wrapped(deck, width):
    return table((deck[at : at + width] for at in range(0, 52, width)), " ")


SHAPES = {
    "header": table([HEADER, *DECKS]),
    "header of numbers": table([range(1, 53), *DECKS], ";"),
    "header of a grid": table([[f"r{n // 4}c{n % 4}" for n in range(52)], *DECKS]),
    "sorted columns": table(zip(*sorted(zip(HEADER, *DECKS, strict=True)), strict=True)),
    "repeated header": table(row for deck in DECKS for row in (HEADER, deck)),
    "labels": table([n, *deck] for n, deck in enumerate(DECKS)),
    "labels and header": table([["Deal", *HEADER], *([n, *deck] for n, deck in enumerate(DECKS))]),
    "labels with card words": table(['"Hard, as ever"', *deck, "won in 3D view"] for deck in DECKS),
    "labels in text": table((["Deal #7:", *deck] for deck in DECKS), " "),
    "labels in brackets": table((["[1]", *deck] for deck in DECKS), " "),
    "a cell for the deck": "name,deck,won\n" + table(["x", f'"{",".join(d)}"', 1] for d in DECKS),
    "run together with labels": table((["mine", "".join(deck)] for deck in DECKS), "\t"),
    "emoji hearts": table(DECKS).replace("H", "❤\ufe0f"),
    "one column": "".join(map(column, DECKS)),
    "one column with empty rows": "".join(map(column, DECKS)).replace("AS\n", "AS\n,,\n"),
    "one numbered column": "n,card\n" + "".join(table(enumerate(deck)) for deck in DECKS),
    "side by side": "Deck 1,Deck 2,Deck 3,Deck 4\n" + table(zip(*DECKS, strict=True)),
    "rows of four": "".join(wrapped(deck, 4) for deck in DECKS),
    "rows of five": "\n".join(wrapped(deck, 5) for deck in DECKS),
    "JSON lines": "\n".join(map(json.dumps, RECORDS)),
    "indented JSON": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "a JSON list": json.dumps(RECORDS, indent=2),
    "JSON lists of cards": "\n".join(json.dumps(deck, indent=2) for deck in DECKS),
    "a JSON list of texts": json.dumps([" ".join(deck) for deck in DECKS]),
    "Python lists": "\n".join(map(str, DECKS)),
}


@pytest.fixture
def read(aces_up, tmp_path):
    def run(text):
        (tmp_path / "decks.csv").write_text(text, "utf-8")
        return aces_up("deal", "--json", "--decks", tmp_path / "decks.csv")

    return run


def decks(run):
    return [record["deck"] for record in run.records]


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_decks(read, text):
    run = read(text)
    assert (run.status, run.err, decks(run)) == (0, "", DECKS)


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_in_every_shape_a_lost_or_mistyped_card_is_reported(read, text):
    draw = random.Random(0)
    for card in [DECK[0], DECK[-1], DECKS[-1][-1], *draw.sample(DECK, 3)]:
        written = card.replace("H", "❤\ufe0f") if "❤" in text else card
        for damage in ("", "ZZ", "11", "3C" if card == "2C" else "2C"):
            for damaged in (text.replace(written, damage, 1), damage.join(text.rsplit(written, 1))):
                run = read(damaged)
                assert run.status == 2, damaged
                assert all(deck in DECKS for deck in decks(run)), damaged


def test_a_deck_is_known_by_its_first_line(read):
    run = read("card\n" + column(DECK) + "\n" + json.dumps(DECK, indent=1) + "\n" + table([DECK]))
    assert [record["line"] for record in run.records] == [2, 55, 109]


def test_a_title_is_passed_over_with_a_note(read):
    run = read("Decks as dealt,,\n\n" + table([HEADER, DECK]))
    assert (run.status, decks(run)) == (0, [DECK])
    assert run.err == "aces-up: note: line 1: “Decks as dealt” is taken as a title\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table([DECK[:3]]), "this one has 3"),
        (table([[617, *DECK[1:]]]), "this one has 51"),
        (table([[617, "7X", *DECK[1:]]]), "“7X” is not a card"),
        (table([[*DECK, "AS"]]), "this one has 53"),
        (table([['"7D', *DECK[2:]]]), "this one has 51"),
        (table([random.Random(0).sample(range(52), 52)]), "is not a card"),
        (table([["Deck 1", *(card[::-1] for card in DECK)]]), "is not a card"),
        (column(DECK[1:]), "from here to line 51 there are 51"),
        (json.dumps(RECORDS[0])[:99] + "\n", "this JSON is damaged"),
        (json.dumps(RECORDS[0]) * 2 + "\n", "more follows"),
        ('{"winnable": true}\n', 'no "deck"'),
        ('{"deck": [1, 2]}\n', '"deck" must be text'),
        ('{"deck": ' + "[" * 100_000 + "\n", "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_first_deck_is_never_taken_for_a_heading(read, text, cause):
    run = read(text + table([DECK]))
    assert (run.status, decks(run)) == (2, [DECK])
    [message] = run.err.splitlines()
    assert message.startswith("aces-up: error: line 1: ")
    assert cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("```", "“``” is not a card"),
        ("#REF!", "“#R” is not a card"),
        (",".join(["#N/A", *DECK]), "“#N” is not a card"),
        ("\x1a", "“?” is not a card"),
        (",".join([*DECK[:40], "#REF!", *DECK[41:]]), "this one has 40"),
    ],
)
def test_what_other_programs_leave_behind_gets_the_ordinary_message(read, line, cause):
    run = read(table([DECK]) + line)
    assert (run.status, decks(run)) == (2, [DECK])
    assert run.err.startswith("aces-up: error: line 2: ")
    assert cause in run.err


def test_a_short_column_does_not_borrow_from_the_next(read):
    run = read(column(DECK[:-1]) + column(DECK[::-1]))
    assert (run.status, run.out) == (2, "")


def test_a_blank_line_keeps_a_damaged_column_from_the_next(read):
    run = read(column(DECK[:-1]) + "\n" + column(DECK))
    assert (run.status, decks(run)) == (2, [DECK])


def test_a_table_that_reads_both_ways_is_refused(read):
    run = read(table(zip(DECK, DECK[26:] + DECK[:26], strict=True)))
    assert (run.status, run.out) == (2, "")
    assert "both across and down" in run.err


@pytest.mark.parametrize(
    "command", ["deal 617", "solve 617", "pick --level random --count 2", "daily --days 2"]
)
def test_its_own_answers_are_a_decks_file(aces_up, read, command):
    first = aces_up(*command.split(), "--json")
    run = read(first.out)
    assert (run.status, run.err) == (0, "")
    assert decks(run) == [deal(int(record["deal"])) for record in first.records]


def test_its_own_answers_give_moves(record):
    played = record("autoplay", 4)
    expected = record("replay", 4, "--moves", " ".join(played["moves"]))
    review = record("review", 4, "--moves", json.dumps(played))
    assert expected["score"] == played["score"]
    for moves in (json.dumps(played["moves"]), json.dumps(played, indent=2), json.dumps(review)):
        assert record("replay", 4, "--moves", moves) == expected


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ('{"deal": "4"}', 'no "moves"'),
        ('{"moves": ["deal", "hop"]}', "move 2: “hop” is not a move"),
        ('{"moves": ["deal"', "damaged"),
        ('{"moves": []}\n{"moves": []}', "one game"),
    ],
)
def test_json_without_one_game_is_refused(aces_up, moves, cause):
    run = aces_up("replay", 4, "--moves", moves)
    assert run.status == 2
    assert cause in run.err
