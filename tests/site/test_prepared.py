"""The books, read by the page's own code, against the live engine."""

import gzip
import json
import random
from itertools import product
from pathlib import Path

from aces_up.analysis.course import habitual_move
from aces_up.analysis.proof import Prover
from aces_up.analysis.work import finish
from aces_up.app.wording import board
from aces_up.engine.moves import DEAL, pile_name
from aces_up.engine.play import advance
from aces_up.engine.rules import CLASSIC
from aces_up.player.game import Game
from aces_up.player.settings import CHOICES, Settings
from aces_up_dev.shipped import run_shipped
from aces_up_site.messages import pseudo
from aces_up_site.prepared import visit as driver
from aces_up_site.prepared.cover import LOOKS, inputs, positions, table_of
from aces_up_site.prepared.patches import difference
from aces_up_site.prepared.visit import FIRST_STAGE, Visit
from aces_up_site.tools import node_program, run

UNDO, REDO, HINT, CANCEL = ({"type": kind} for kind in ("undo", "redo", "hint", "cancel"))
STOCK = {"type": "tap", "pile": "stock"}
START = Game(CLASSIC, FIRST_STAGE.deal)
COVER = positions()


class Play:
    """A visit on the live engine, with all that it was sent and answered."""

    def __init__(self, **looks):
        self.visit = Visit([{"type": "set", "changes": looks}])
        self.opening, self.messages, self.replies = self.visit.view, [], []
        self.way_back = None

    @property
    def view(self):
        return self.visit.view

    @property
    def position(self):
        return self.visit.handler.session.game.position

    def send(self, message):
        table = table_of(self.view)
        self.messages.append(message)
        self.replies.append(json.loads(json.dumps(self.visit.send(message))))
        if table_of(self.view) != table:
            self.way_back = REDO if message == UNDO else UNDO

    def is_promised(self, message):
        """By the engine's own moves, so that a hole in a book cannot excuse itself."""
        if message == REDO and self.position.stock_size == FIRST_STAGE.asks_at:
            return False  # A wrong answer is held back once more, and that waits for Python.
        if message["type"] not in ("tap", "drop"):
            return message["type"] != "watch"
        return not any(
            pile_name(move.source) == message["pile"]
            and message.get("onto", pile_name(move.target)) == pile_name(move.target)
            for move in self.position.legal_moves()
            if self.position.is_lone_shift(move) or after(self.position, move) not in COVER
        )


def after(position, move):
    return advance(position, move, START.deal.deck)


def message_for(play, move):
    if move == DEAL:
        return STOCK
    card = play.view["piles"][move.source]["cards"][-1]["name"]
    route = {"pile": pile_name(move.source), "onto": pile_name(move.target)}
    return {"type": "drop", "card": card, **route}


def make(play, move):
    """A wrong answer to the stage's question is made at the second try."""
    play.send(message := message_for(play, move))
    if play.replies[-1]["refused"]:
        play.send(message)


def from_books(site_dir, plays):
    """Each play is a language, its opening view and the messages."""
    [folder] = site_dir.glob("first/*")
    job = [
        {"path": str(folder / f"{tag}.bin"), "view": view, "messages": messages}
        for tag, view, messages in plays
    ]
    script = Path(__file__).with_name("read_book.mjs")
    return json.loads(run("read", [node_program("node"), script], site_dir, json.dumps(job)))


def assert_same(messages, prepared, replies):
    for index, (found, wanted) in enumerate(zip(prepared, replies, strict=True)):
        assert found == wanted, (difference(found, wanted), messages[max(0, index - 5) : index + 1])


def assert_prepared(site_dir, plays):
    answers = from_books(site_dir, [("en", play.opening, play.messages) for play in plays])
    for play, prepared in zip(plays, answers, strict=True):
        assert_same(play.messages, prepared, play.replies)


def wander(seed, length, **looks):
    dice, play = random.Random(seed), Play(**looks)
    while len(play.messages) < length and play.view["status"] == "playing":
        every = list(inputs(play.view))
        keys = [m for m in every if m["type"] == "tap" and "card" not in m]
        message = dice.choice(dice.choice([every, keys, keys, [HINT, play.way_back or HINT]]))
        if play.is_promised(message):
            play.send(message)
    return play


def lines():
    """A line of moves to each covered position."""
    found, waiting = {START.position: []}, [START.position]
    for position in waiting:
        for move in position.legal_moves():
            reached = after(position, move)
            if reached in COVER and reached not in found and not position.is_lone_shift(move):
                found[reached] = [*found[position], move]
                waiting.append(reached)
    return found


def tour(line):
    """Every input after these moves, with a hint shown or not and with each gap chosen or none."""
    play = Play()
    for move in line:
        make(play, move)
    here = play.position
    winners = [pile_name(m.source) for m in here.legal_moves() if after(here, m).is_won()]
    gaps = [pile["name"] for pile in play.view["piles"] if not pile["cards"]]
    # A win cannot be taken back before Python is up, so `sound_game` tries those moves.
    messages = [m for m in inputs(play.view) if "pile" in m and m["pile"] not in winners]
    for hint, gap, message in product((0, 1), (None, *gaps), filter(play.is_promised, messages)):
        if play.view["chosen"] != gap:
            play.send({"type": "tap", "pile": gap} if gap else CANCEL)
        if hint and not play.view["marks"]["pile"]:
            play.send(HINT)
            if gap:
                play.send({"type": "tap", "pile": gap})
        play.send(message)
        if play.position != here:
            play.send(UNDO)
    return play


def sound_game(seed):
    dice, play, prover = random.Random(seed), Play(), Prover(START.deal.deck)
    while play.view["status"] == "playing":
        make(play, dice.choice(finish(prover.allowed_moves(play.position))))
    assert play.view["status"] == "won"
    return play


def test_every_prepared_reply_is_the_live_engines(site_dir):
    found = lines()
    assert set(found) == COVER
    assert_prepared(site_dir, [tour(found[p]) for p in found if not p.is_won()])


def test_any_way_through_the_cover_gets_the_live_replies(site_dir):
    plays = [wander(seed, 200) for seed in range(6)]
    assert {"undo", "redo"} <= {m["type"] for play in plays for m in play.messages}
    assert_prepared(site_dir, plays + [sound_game(seed) for seed in range(4)])


def test_the_lines_the_question_and_a_wrong_answer_are_prepared(site_dir):
    play = Play()
    while play.view["note"]["kind"] != "question":
        make(play, finish(habitual_move(FIRST_STAGE.chapter, play.position)))
    asked = play.position
    for message in (STOCK, STOCK, UNDO, HINT, STOCK, UNDO):
        play.send(message)
    assert [bool(reply["refused"]) for reply in play.replies[-6:]] == [1, 0, 0, 0, 0, 0]
    assert play.position == asked
    assert_prepared(site_dir, [play])


def test_the_look_changes_nothing_else_in_a_reply(site_dir):
    usual = Settings().fields()
    looks = {
        name: CHOICES.get(name, ["blue"])[-1] if type(usual[name]) is str else not usual[name]
        for name in LOOKS
    }
    assert_prepared(site_dir, [wander("looks", 200, **looks)])


def test_what_was_not_prepared_has_no_reply(site_dir):
    plays = [
        [{"type": "watch"}],
        [STOCK, {"type": "restart"}],
        [STOCK, STOCK, UNDO, UNDO],
    ]
    answers = from_books(site_dir, [("en", Visit().view, play) for play in [*plays, [STOCK] * 12]])
    assert [replies.index(None) for replies in answers[:-1]] == [len(play) - 1 for play in plays]
    assert answers[-1][-1] is None


def test_no_prepared_move_is_said_to_leave_the_proof(site_dir):
    [book] = site_dir.glob("first/*/en.bin")
    text = gzip.decompress(book.read_bytes()).decode()
    assert board.gap_tip() in text
    assert board.left_the_proof() not in text


def test_each_language_gets_the_replies_of_the_engine_in_that_language(project, site_dir):
    """In Pyodide, with the browser's own lists and numbers."""
    messages = wander("languages", 150).messages
    code = Path(driver.__file__).read_text("utf-8")
    folders = sorted(site_dir.glob("languages/*"))
    for folder in folders:
        catalogue = gzip.decompress(next(folder.glob("messages-*")).read_bytes())
        locale = pseudo.LOCALE if folder.name == pseudo.TAG else folder.name
        code += f"""
with open("/tmp/catalogue", "wb") as file:
    file.write({catalogue!r})
speak({locale!r}, "/tmp/catalogue")
visit = Visit()
print(json.dumps([visit.view, list(map(visit.send, {messages!r}))]))
"""
    spoken = list(map(json.loads, run_shipped(project, code).splitlines()))
    plays = []
    for folder, (view, _) in zip(folders, spoken, strict=True):
        words = json.loads(next(folder.glob("page-*")).read_bytes())
        assert words["prepared"]["opening"]["view"] == view
        plays.append((folder.name, view, messages))
    for prepared, (_, replies) in zip(from_books(site_dir, plays), spoken, strict=True):
        assert_same(messages, prepared, replies)


def test_a_book_is_small_and_is_not_kept_offline(site_dir):
    sizes = [path.stat().st_size for path in site_dir.glob("first/*/*")]
    assert len(sizes) == len(list(site_dir.glob("languages/*"))) + 1
    assert max(sizes) <= 30_000
    assert "first/" not in (site_dir / "sw.js").read_text("utf-8")
