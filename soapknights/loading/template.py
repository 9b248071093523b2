"""The template from which a pack is translated: its titles, exchanges and signs."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import polib

from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_level
from soapknights.packs import Pack, Stage, catalogues
from soapknights.packs.exchanges import name_of

TEMPLATE = Path(catalogues.FOLDER, "pack.pot")
_HEADER = """\
To translate this pack, open this in Poedit, and save it beside this as de.po, es.po and so on.
`soapknights new --refresh` writes it again, so change nothing here."""


def template_of(pack: Pack) -> bytes:
    template = polib.POFile(wrapwidth=100)
    template.header = _HEADER
    template.metadata = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8"}
    notes: dict[str, str] = {}
    for words, note in words_of(pack):
        notes.setdefault(words, note)
    template.extend(polib.POEntry(msgid=w, comment=note) for w, note in notes.items() if w.strip())
    return str(template).encode()


def words_of(pack: Pack) -> Iterator[tuple[str, str]]:
    """Each text, with a note of what it is."""
    yield pack.title, "The pack's title."
    for land in pack.lands:
        yield land.title, "A land's title."
        for stage in land.stages:
            yield stage.title, "A level's title."
            yield from _lines_of(stage)
            yield from _signs_of(stage)


def _lines_of(stage: Stage) -> Iterator[tuple[str, str]]:
    for exchange in stage.exchanges.values():
        for line in exchange:
            if line.name != name_of(line.speaker):
                yield line.name, "A speaker's name."
            yield line.words, f"Said by {line.name}, in {stage.id}."


def _signs_of(stage: Stage) -> Iterator[tuple[str, str]]:
    with suppress(LevelError):  # `check` says what is wrong with it.
        for each in load_level(stage.map).placements:
            if each.kind == "Sign":
                note = f"A sign in {stage.id}. Keep any key, such as {{jump}}, as it is."
                yield each.properties.get("text", ""), note
