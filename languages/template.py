"""Gathers every word that a player reads: from the code, the story and the maps."""

import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from xml.etree import ElementTree

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from languages import ROOT, riddles
from soapknights.packs.exchanges import name_of, speakers

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)  # A fixed date, so that only new words change the file.
_MARKS = {**DEFAULT_KEYWORDS, "NP_": DEFAULT_KEYWORDS["pgettext"]}
_STORIES = "levels/pack.toml", "assets/ui/bath/ducks.toml"
_NOT_PLAYED = ("playgrounds", "starter.tmx")  # A maker's copies of these are his own words.


def gather() -> Catalog:
    template = Catalog(
        project="Soap Knights",
        header_comment="# Soap Knights. docs/languages.md says how to improve a translation.",
        creation_date=_EPOCH,
        fuzzy=False,
    )
    found = extract_from_dir(
        ROOT / "soapknights",
        keywords=_MARKS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _line, message, notes, context in sorted(found, key=lambda each: each[:2]):
        template.add(message, None, [(_slashed(file), 0)], auto_comments=notes, context=context)
    for message, note in riddles.noted():
        template.add(message, None, [(riddles.FILE, 0)], auto_comments=[note])
    for file in _STORIES:
        for message, note in _story(tomllib.loads((ROOT / file).read_text(encoding="utf-8"))):
            template.add(message, None, [(file, 0)], auto_comments=[note])
    for speaker in speakers():
        note = "Who is speaking. It is shown in capitals."
        template.add(name_of(speaker), None, [(_STORIES[0], 0)], auto_comments=[note])
    for file, message in signs():
        template.add(message, None, [(file, 0)])
    for entry in template:
        entry.flags.discard("python-format")  # Babel takes "50% more" for one.
    return template


def _slashed(file: str) -> str:
    return "/".join(("soapknights", *(ROOT / file).relative_to(ROOT).parts))


def _story(table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each text, with a note of what it is."""
    for key, value in table.items():
        if key == "words":
            yield value, f"Said by {table['speaker']}."
        elif key in ("title", "name", "hint"):
            yield value, f"A {key}."
        elif key == "says":
            yield value, f"Of the duck {table['name']}."
        elif isinstance(value, dict):
            yield from _story(value)
        elif isinstance(value, list):
            for inner in value:
                yield from _story(inner) if isinstance(inner, dict) else ()


def signs() -> Iterator[tuple[str, str]]:
    for path in sorted((ROOT / "levels").rglob("*.tmx")):
        file = path.relative_to(ROOT)
        if file.parts[1] not in _NOT_PLAYED:
            for each in ElementTree.parse(path).iter("property"):
                if each.get("name") in ("text", "title"):
                    yield file.as_posix(), each.get("value") or each.text or ""
