"""The few lines that are spoken around a level, and who may speak them."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from soapknights import paths
from soapknights.language import _
from soapknights.packs.tables import Table

PORTRAITS = "ui/portraits"
TALKING = "_talk"  # ends the name of the clip that a mood has for speaking
MOST_LETTERS = 120  # in a line, which then fits its panel
MOST_IN_A_NAME = 24
_LINE_KEYS = ("speaker", "mood", "words", "name")


class Moment(StrEnum):
    BEFORE = "before"
    ENTRANCE = "entrance"  # of a boss
    WASHED = "washed"  # when a boss is
    AFTER = "after"


@dataclass(frozen=True)
class Line:
    speaker: str
    mood: str
    words: str
    name: str  # on screen

    def translated(self, translate: Callable[[str], str]) -> "Line":
        """A speaker's usual name is the game's own word, whoever wrote the line."""
        name = _(self.name) if self.name == name_of(self.speaker) else translate(self.name)
        return replace(self, words=translate(self.words), name=name)


Exchange = tuple[Line, ...]


def name_of(speaker: str) -> str:
    return speaker.replace("_", " ")


@cache
def speakers() -> dict[str, list[str]]:
    """The moods of each: a speaker is a portrait sheet, and a mood is a clip."""
    return {
        sheet.stem: [clip for clip in json.loads(sheet.read_bytes()) if not clip.endswith(TALKING)]
        for sheet in sorted((paths.ASSETS / PORTRAITS).glob("*.json"))
    }


def exchanges_in(level: Table, has_boss: bool) -> dict[Moment, Exchange]:
    """Raises PackError."""
    exchanges = {}
    for moment in Moment:
        if moment in (Moment.ENTRANCE, Moment.WASHED) and moment in level and not has_boss:
            level.refuse(f'only a boss has {moment} lines; add kind = "boss"')
        if rows := level.get(moment, list, []):
            exchanges[moment] = tuple(
                _line(level, f"{moment} line {number}", row) for number, row in enumerate(rows, 1)
            )
    return exchanges


def _line(level: Table, place: str, row: object) -> Line:
    if not isinstance(row, dict):
        level.refuse(f'{place}: write it as {{ speaker = "duck", words = "Quack." }}')
    table = Table(row, f"{level.where}: {place}", _LINE_KEYS)
    speaker = table.get("speaker", str)
    if speaker not in speakers():
        table.refuse(f"there is no speaker {speaker!r}; use one of {', '.join(speakers())}")
    moods = speakers()[speaker]
    mood = table.get("mood", str, moods[0])
    if mood not in moods:
        table.refuse(f"{speaker} has no mood {mood!r}; use one of {', '.join(moods)}")
    words, name = table.words("words"), table.words("name", name_of(speaker))
    if not words:
        table.refuse('its words are empty; write "..." for a silence')
    if len(words) > MOST_LETTERS:
        table.refuse(f"its words are over {MOST_LETTERS} characters; split them into two lines")
    if len(name) > MOST_IN_A_NAME:
        table.refuse(f"its name is over {MOST_IN_A_NAME} characters; shorten it")
    return Line(speaker, mood, words, name)
