"""What is wrong with a translation."""

import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

_PLACEHOLDER = re.compile(r"{[^{}]*}|[{}]")


def faults(translation: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in filter(lambda message: message.id, template):
        first = _forms(wanted.id)[0]
        given = translation.get(first, wanted.context)
        if not given or given.fuzzy or not all(_forms(given.string)):
            yield f"{first!r} is not translated"
        elif wanted.pluralizable and len(_forms(given.string)) != translation.num_plurals:
            yield f"{first!r} needs {translation.num_plurals} plural forms"
        elif not _has_the_placeholders(given, _forms(wanted.id)[-1]):
            yield f"{first!r} has other placeholders in its translation"


def _has_the_placeholders(given: Message, english: str) -> bool:
    """Every form has them all, since in Ukrainian the form for 1 is that for 21 too."""
    wanted = set(_PLACEHOLDER.findall(english))
    return all(set(_PLACEHOLDER.findall(form)) == wanted for form in _forms(given.string))


def _forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(words) if isinstance(words, tuple | list) else [words or ""]
