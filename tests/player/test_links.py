from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aces_up.engine.errors import NotationError
from aces_up.player import links
from tests.decks import TALL, seeded

LINKS = [
    "#deal=617",
    "#deal=12345678901234567890&rules=manual",
    f"#deck={TALL}&rules=fortunes&moves=deal,3-1/2",
    "#daily=2026-12-25",
    "#deal=1&moves=",
]


def parse_link(address):
    return links.parse_link(address, ("daily", "puzzle").__contains__)


@pytest.mark.parametrize("link", LINKS)
def test_links_round_trip(link):
    assert str(parse_link(link)) == link


@pytest.mark.parametrize(
    "link",
    [
        "#Deal=617&RULES=Manual&moves=X1,Deal",
        "#moves=x1%2Cdeal&rules=manual&deal=6%2017&",
        "#deal=617&amp;rules=manual&amp;moves=x1+deal&utm_source=chat",
    ],
)
def test_links_survive_the_usual_handling(link):
    assert str(parse_link(link)) == "#deal=617&rules=manual&moves=x1,deal"


ENDINGS = [
    *".,;:!?)]>\"'”’»*_/…。\uff09👍",
    "\u200b",
    "%E2%80%8B",
    "%E2%80%8E.",
    "%20",
    ").",
    "&",
    "#",
]
ADDED = ["&fbclid=x", "?fbclid=x", "&igsh=a&si=b", "?utm_source=a&utm_medium=b.", "&lang=de"]


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("ending", ENDINGS + ADDED)
def test_what_a_sentence_or_a_chat_adds_is_forgiven(link, ending):
    assert str(parse_link(link + ending)) == link


@pytest.mark.parametrize(
    "address",
    [
        "?deal=617&rules=manual",
        "?fbclid=x&deal=617&rules=manual#",
        "?rules=manual#deal=617",
        "?anything=1#deal=617&rules=manual",
        "?deal=617#deal=617&rules=manual.",
    ],
)
def test_a_query_is_read_like_a_fragment(address):
    assert str(parse_link(address)) == "#deal=617&rules=manual"


@pytest.mark.parametrize("address", ["", "#", "?source=pwa", "?x=1#", "#lang=de", "#_=_"])
def test_an_address_may_ask_for_nothing(address):
    assert parse_link(address) is None


def test_a_date_needs_no_leading_zeros():
    assert links.parse_date("2027-1-5") == date(2027, 1, 5)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=0", "no deal “0”"),
        ("#deal=617.5", "“617.5” is not a deal number"),
        ("?deal=1&rule=manual", "“rule” is not a kind of game"),
        ("#deal=", "not a deal number"),
        ("#deck=ASTD", "this one has 2"),
        ("#deal=1&rules=spider", "“spider” is not a rule set"),
        ("#deal=1&moves=deal,up", "move 2: “up”"),
        ("#rules=manual", "names none"),
        ("#deal=1&daily=2026-01-01", "names deal and daily"),
        ("#deal=1&deal=2", "“deal” twice"),
        ("#deal=1&rule=manual", "“rule” is not a kind of game"),
        pytest.param("#deal=1&moves=" + "deal," * 5000, "longer than 20,000", id="long"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(NotationError, match=cause):
        parse_link(link)


@seeded
@given(st.sampled_from(LINKS), st.integers(0, 60), st.integers(0, 5), st.text("%&=-/,0x9Ff é\0٣"))
def test_a_damaged_link_is_refused_or_means_one_thing(link, start, length, noise):
    try:
        parsed = parse_link(link[:start] + noise + link[start + length :])
    except NotationError:
        return
    assert parsed is None or str(parse_link(str(parsed))) == str(parsed)
