import re
import tomllib

import pytest

from aces_up.app.catalogue import Catalogue
from aces_up_site.languages import BABEL
from aces_up_site.messages import catalogues
from aces_up_site.messages.compiling import compile_all
from aces_up_site.messages.pseudo import pseudo
from aces_up_site.messages.sources import Sources
from aces_up_site.project import Project, SiteError
from aces_up_site.tools import install_node_packages
from tests.site.translations import RUSSIAN, po

PYTHON, SCRIPT, GUIDE = "py/aces_up/a.py", "static/js/a.js", "static/guide/a.html"
PO = "static/languages/ru.po"
CARDS = ("{count} card", "{count} cards")


@pytest.fixture
def sources(project, tmp_path):
    install_node_packages(project)
    elsewhere = Project(tmp_path, tmp_path, project.workspace)
    return lambda texts: Sources(elsewhere, {"index.html": "", **texts})


def extracted(sources):
    return {(m.context, m.id) for m in catalogues.template(sources, sources.calls()) if m.id}


@pytest.mark.parametrize(
    ("path", "code"),
    [
        (
            PYTHON,
            """tr("A {x}" " b", x=trc("suit", "C"))
f"{trn('{count} card', '{count} cards', len(x))}"
tr(TABLE["key"], y=msgid("D"))""",
        ),
        (
            SCRIPT,
            """tr("A {x}" + " b", { x: trc("suit", "C") }); // tr("comment")
`${x ? `${trn("{count} card", "{count} cards", f(x))}` : /"/}`;
tr(TABLE["key"], { y: msgid(`D`) });""",
        ),
    ],
)
def test_calls_are_extracted_wherever_they_stand(sources, path, code):
    found = sources({path: code})
    assert extracted(found) == {(None, "A {x} b"), ("suit", "C"), (None, CARDS), (None, "D")}
    assert list(catalogues.problems(found)) == []


def test_the_page_gives_its_labels_and_the_guide_its_whole_blocks(sources):
    page = """<!doctype html><!-- build:unbuilt --><p>Unbuilt</p><!-- /build:unbuilt -->
    <noscript><p>Off</p></noscript><button aria-label="A &amp; B"><svg><use /></svg>Undo</button>
    <b>0</b> / 48"""
    guide = "<p>A card is\n  <strong>beaten</strong> here.</p><ul><li>One<ul><li>Two</li></ul></ul>"
    assert {text for _, text in extracted(sources({"index.html": page, GUIDE: guide}))} == {
        *("A & B", "Undo"),
        *("A card is <strong>beaten</strong> here.", "One", "Two"),
    }


@pytest.mark.parametrize(
    ("path", "code", "problem"),
    [
        (PYTHON, 'tr(f"Deal {n}")', "literal"),
        (PYTHON, 'tr("Deal " + n)', "literal"),
        (PYTHON, 'tr("A" if x else "B")', "literal"),
        (PYTHON, 'tr("Deal {}".format(n))', "literal"),
        (PYTHON, 'trn("One", many, n)', "literal"),
        (PYTHON, "msgid(name)", "literal"),
        (PYTHON, 'tr("Deal {n:,}", n=1)', "brace"),
        (PYTHON, 'tr("Deal {n}", number=1)', "{n} is given no value"),
        (PYTHON, 'tr("Deal", n=1)', "n has no placeholder"),
        (PYTHON, 'tr(" and ")', "not a whole message"),
        (PYTHON, 'tr("Card"); trn("Card", "Cards", n)', "another plural"),
        (PYTHON, 'tr("plumless"); tr("buckeroo")', "checksum of another"),
        (SCRIPT, "tr(`Deal ${n}`)", "literal"),
        (SCRIPT, 'tr("Deal " + n)', "literal"),
        (SCRIPT, "tr()", "literal"),
        (SCRIPT, 'tr("Deal {n")', "brace"),
        (SCRIPT, 'trn("{n} card", "{n} cards", n)', "{n} is given no value"),
        (SCRIPT, 'trc("verb", "Deal", { n })', "n has no placeholder"),
    ],
)
def test_lint_names_a_faulty_call_and_its_place(sources, path, code, problem):
    first, *_ = catalogues.problems(sources({path: f"\n{code}"}))
    assert first.startswith(f"{path}:2: ")
    assert problem in first


@pytest.mark.parametrize(
    ("english", "russian", "problem"),
    [
        ("Deal {n}", "Сдача", "{n} is missing"),
        ("Deal {n}", "Сдача {n} {m}", "{m} is not a placeholder"),
        ("Deal {n}", "Сдача {n} {", "brace"),
        ("An <em>ace</em>", "Туз", "markup"),
        ("An <em>ace</em>", "<em>Туз</em><img src=x", "markup"),
        (CARDS, ("{count} карта", "", "{count} карт"), "all 3 plural forms"),
    ],
)
def test_a_faulty_translation_fails_lint_and_is_left_out(sources, english, russian, problem):
    texts = {PYTHON: f'tr("Deal {{n}}", n=1); trn{(*CARDS, 1)}', GUIDE: "<p>An <em>ace</em></p>"}
    found = sources({**texts, PO: po(RUSSIAN, {english: russian})})
    (only,) = catalogues.problems(found)
    assert re.match(rf"{PO}:\d+: .*{re.escape(problem)}", only)
    template = catalogues.template(found, found.calls())
    assert len(catalogues.translation(found, "ru", template)[0]) == 0


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (PO, po("nplurals=2; plural=(n != 1);", {}), "not the rule of Russian"),
        (PO, 'msgid "A"\nmsgstring "B"', "ru.po"),
        (PO, "\ufffd", "UTF-8"),
        ("static/languages/russian.po", "", "not a language's tag"),
    ],
)
def test_a_file_that_cannot_be_used_is_named(sources, path, text, cause):
    with pytest.raises(SiteError, match=cause):
        list(catalogues.problems(sources({path: text})))


def test_each_side_gets_its_own_messages_and_english_fills_the_holes(sources):
    cards = ("{count} карта", "{count} карты", "{count} карт")
    entries = {CARDS: cards, "Hint": "Совет", "Aim": "Цель", "Gone": "Нет"}
    texts = {
        PYTHON: f'trn{(*CARDS, 1)}; tr("Unsure"); tr("New")',
        SCRIPT: 'tr("Hint"); tr("Undo")',
        GUIDE: "<h3>Aim</h3>\n<p>Win.</p>",
        PO: po(RUSSIAN, entries) + '\n#, fuzzy\nmsgid "Unsure"\nmsgstr "Вроде"\n',
    }
    russian = compile_all(sources(texts))["ru"]
    engine, words = Catalogue(russian["catalogue"]), russian["words"]
    assert tuple(engine.ngettext(*CARDS, count) for count in (21, 3, 11)) == cards
    assert [engine.gettext(text) for text in ("Unsure", "New", "Hint")] == ["Unsure", "New", "Hint"]
    assert words["messages"] == {"Hint": ("Совет",)}
    assert words["plurals"] == {"one": 0, "few": 1, "many": 2, "other": 2}
    assert russian["name"] == "Русский"
    assert words["prepared"] == {"a": "<h3>Цель</h3>\n<p>Win.</p>"}


@pytest.mark.parametrize(
    "tag", ["de", "es", "fr", "it", "pl", "pt-BR", "ru", "sv", "ja", "zh-Hans"]
)
def test_a_language_can_be_started_and_is_sound(sources, tmp_path, tag):
    (tmp_path / "static").mkdir()
    texts = {PYTHON: f"trn{(*CARDS, 1)}"}
    written = catalogues.update(sources(texts), tag).read_text("utf-8")
    assert f'msgid_plural "{CARDS[1]}"' in written
    started = sources({**texts, f"static/languages/{tag}.po": written})
    assert list(catalogues.problems(started)) == []


def test_updating_a_language_keeps_its_translations(sources, tmp_path):
    (tmp_path / "static").mkdir()
    texts = {PYTHON: 'tr("Hint"); tr("Undo")', PO: po(RUSSIAN, {"Hint": "Совет"})}
    written = catalogues.update(sources(texts), "ru").read_text("utf-8")
    assert 'msgid "Hint"\nmsgstr "Совет"' in written
    assert 'msgid "Undo"\nmsgstr ""' in written


@pytest.mark.full
def test_every_shipped_language_has_every_message(project):
    """Not a regular test, so that a change of the English need not wait for its translators."""
    install_node_packages(project)
    shipped = Sources.read(project)
    english = catalogues.template(shipped, shipped.calls())
    assert shipped.translations
    for tag in shipped.translations:
        catalog = catalogues.translation(shipped, tag, english)[0]
        lacking = [m.id for m in english if m.id and not catalog.get(m.id, m.context)]
        assert lacking == [], f"run `python build.py translate {tag}`, and fill these in"


def test_the_pseudo_language_is_accented_and_longer_and_keeps_what_is_not_words():
    kept = ["{card}", '<em class="x">', "</em>", "&gt;"]
    text = pseudo("Move the {} to {}a gap{} {} now.".format(*kept))
    assert re.findall(r"\{.*?\}|<.*?>|&.*?;", text) == kept
    rest = re.sub(r"\{.*?\}|<.*?>|&.*?;", "", text)
    assert not re.search("[A-Za-z]", rest)
    assert len(rest) == pytest.approx(1.4 * len("Move the  to a gap  now."), abs=1)


def test_lint_and_the_build_use_the_same_babel(project):
    settings = tomllib.loads((project.sources / "pyproject.toml").read_text("utf-8"))
    assert BABEL.split()[0] in settings["dependency-groups"]["dev"]
