"""What can be wrong with a message, or with its translation."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from .calls import LITERALS, Call

_PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}", re.ASCII)
_TAG = re.compile(r"<[^>]*>?")


def call_problems(call: Call) -> Iterator[str]:
    texts = [text for text in call.texts if text is not None]
    if len(texts) < LITERALS[call.function]:
        if not (call.function == "tr" and call.looked_up):
            yield f"{call.function} needs a literal message, which the build can extract"
        return
    forms = texts[1:] if call.function == "trc" else texts
    for form in forms:
        if not form or form != form.strip():
            yield f"{form!r} is not a whole message: it is empty, or has a space at one end"
        yield from _brace_problems(form)
    if call.function != "msgid" and call.values is not None:
        wanted = _placeholders(*forms) - ({"count"} if call.function == "trn" else set())
        for name in sorted(wanted - set(call.values)):
            yield f"{{{name}}} is given no value"
        for name in sorted(set(call.values) - wanted):
            yield f"the value {name} has no placeholder"


def translation_problems(english: Sequence[str], forms: Sequence[str]) -> Iterator[str]:
    """Each of the two is one text, or the plural forms of one. A plural may leave out its count."""
    optional = {"count"} if len(english) > 1 else set()
    allowed = _placeholders(*english) | optional
    needed = set.intersection(*map(_placeholders, english)) - optional
    for form in forms:
        yield from _brace_problems(form)
        for name in sorted(_placeholders(form) - allowed):
            yield f"{{{name}}} is not a placeholder of this message"
        for name in sorted(needed - _placeholders(form)):
            yield f"{{{name}}} is missing"
        if Counter(_TAG.findall(form)) != Counter(_TAG.findall(english[0])):
            yield "its markup differs from the English"


def _brace_problems(text: str) -> Iterator[str]:
    if re.search("[{}]", _PLACEHOLDER.sub("", text)):
        yield f"{text!r} has a brace that is not a plain {{name}}"


def _placeholders(*texts: str) -> set[str]:
    return {name for text in texts for name in _PLACEHOLDER.findall(text)}
