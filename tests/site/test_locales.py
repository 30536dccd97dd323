"""What the page makes of the browser's languages, in Node."""

import json
import re

from babel import Locale
from babel.localedata import locale_identifiers

from aces_up_site.tools import node_program, run

TAGS = ["de", "pt-BR", "sr", "zh-Hans"]
WISHES = {
    "zh-TW de": "de",
    "zh-HK": "en",
    "zh-Hant-CN pt-PT": "pt-BR",
    "zh-CN de": "zh-Hans",
    "zh-SG": "zh-Hans",
    "zh": "zh-Hans",
    "sr-Latn de-AT": "de",
    "en-US de": "en",
    "no_tag! DE": "de",
}
LINKED_IN_AN_APP = """
globalThis.location = { hash: "#lang=de", search: "" };
for (const [matches, setting] of [[false, "sr"], [true, ""], [true, "sr"]]) {
  globalThis.matchMedia = () => ({ matches });
  define("localStorage", { getItem: () => setting });
  answers.push(script.firstMet([script.linked(), script.chosen()]));
}"""


def answers(project, path, code):
    """What the code, which is given that file as `script`, pushes on to `answers`."""
    program = f"""
    import * as script from {json.dumps((project.sources / "static/js" / path).as_uri())};
    const define = (name, value) =>
      Object.defineProperty(globalThis, name, {{ value, configurable: true }});
    const textContent = {json.dumps(json.dumps(dict.fromkeys(TAGS)))};
    define("document", {{ getElementById: () => ({{ textContent }}) }});
    define("navigator", {{ languages: [] }});
    const answers = [];
    {code}
    console.log(JSON.stringify(answers));"""
    command = [node_program("node"), "--input-type=module"]
    return json.loads(run("run the script", command, project.sources, program))


def test_a_wish_is_met_only_in_its_own_script(project):
    code = f"for (const tags of {list(WISHES)}) answers.push(script.firstMet(tags.split(' ')));"
    assert answers(project, "runtime/choose-language.js", code) == list(WISHES.values())


def test_a_link_goes_before_the_setting_except_in_an_installed_app(project):
    assert answers(project, "runtime/choose-language.js", LINKED_IN_AN_APP) == ["de", "de", "sr"]


def test_the_week_begins_as_it_does_in_the_browsers_region(project):
    cases = [
        (["en-GB", ["de", "en-US"]], 7),
        (["en-GB", ["de"]], 1),
        (["en-GB", ["en-US-"]], 1),
        (["ja", ["en-GB"]], 7),
        (["pt-BR", ["pt-AO"]], 1),
        (["es", ["es-419"]], 1),
    ]
    for name in locale_identifiers():
        if re.fullmatch("(ar|en|es|fr|zh_Han.)_[A-Z]{2}", name):
            cases.append(
                ([name[:2], [name.replace("_", "-")]], Locale.parse(name).first_week_day + 1)
            )
    code = f"for (const [given] of {json.dumps(cases)}) answers.push(script.firstWeekday(...given))"
    assert answers(project, "dialogs/first-weekday.js", code) == [day for _, day in cases]
