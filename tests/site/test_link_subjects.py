"""What a first visit announces while it waits is what Python then opens."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

from aces_up.language import day
from aces_up_site.prepared.limits import link_limits
from aces_up_site.tools import node_program, run
from tests.app.page import Page

NOW = datetime(2026, 12, 25, 9, tzinfo=UTC)
LAST = link_limits()["last"]
NAMED = [
    *("#deal=617", "?deal=617", "#deal=617&rules=aces-only", "?fbclid=a1#deal=617&lang=de"),
    *("#daily=2026-12-25", "#daily=2024-02-29", "#stage=14", "#puzzle=1"),
    *("#deal=617&moves=deal,deal", "#daily=2026-12-24&moves=deal", "#stage=1&moves="),
    *(f"#{kind}={number}" for kind, number in LAST.items()),
]
UNNAMED = [
    *("#deal=0", "#deal=", "#deal=1-", "#deal=6x", "#deal=<b>1</b>", "#deal=1&rules=chess"),
    *("#deal=1&stage=2", "?stage=2#deal=1", "?rules=chess#deal=1", "#deal=1&colour=red"),
    *("#daily=2026-12-26", "#daily=2026-02-30", "#daily=2026-13-01", "#daily=2026", "#ideal=1"),
    *("#daily=2026-12-25&rules=five", "#stage=2&rules=manual", "#deck=ASTD", "#puzzle=1-2"),
    *(f"#{kind}={int(number) + 1}" for kind, number in LAST.items()),
]


def readings(links):
    job = {"links": links, "limits": link_limits(), "now": NOW.timestamp() * 1000}
    script = Path(__file__).with_name("link_subjects.mjs")
    return json.loads(run("read links", [node_program("node"), script], Path(), json.dumps(job)))


def test_a_link_that_is_named_opens_that_game():
    for link, (waits, subject) in zip(NAMED, readings(NAMED), strict=True):
        page = Page(address=link, today=str(NOW.date()))
        kind, name = subject["kind"], subject["name"]
        title = page.view["title"].split(" · ")[0]
        assert (waits, page.alerts) == (True, []), link
        assert (kind == "replay") == ("Replay" in page.view["subtitle"]), link
        if kind == "daily":
            assert title == f"Daily, {day(date.fromisoformat(name), 'day and month')}"
        elif kind != "replay":
            assert title == f"{kind.title()} {name}"


def test_a_bad_or_doubtful_link_is_not_named():
    subjects = [subject for _, subject in readings(UNNAMED)]
    assert dict(zip(UNNAMED, subjects, strict=True)) == dict.fromkeys(UNNAMED)


def test_a_first_visit_waits_for_the_link_of_a_mode_that_no_script_names():
    others = ["", "#lang=de", "?source=pwa", "?s=20#lang=de", "#utm_source=mail", "#_=_"]
    assert readings(["#ladder=1", *others]) == [[True, None]] + [[False, None]] * len(others)
