"""Watches what a frame draws, and reports the words that a player could not read.

    @pytest.mark.proofreads("OptionsScene")
    def test_a_screen(player, proofreader):  # in the pseudo-language, and then in each real one
        player.game.routes.options()
        assert proofreader.faults(player.game) == []

A screen must be made after the language is set, and be at rest: words that are still typing
themselves out look cut off.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from soapknights.ui import panels, text
from soapknights.world.tuning import SCREEN
from tests.languages.pseudo import CLOSE, OPEN

# The pseudo-language leaves no vowel plain. A lone letter is a key.
_PLAIN_WORD = re.compile(r"\b(?=\w*[aeiouAEIOU])\w{2,}")
_RIM = 2  # of a panel


class Flaw(StrEnum):
    UNMARKED = "unmarked"
    CUT_OFF = "cut off"
    OFF_SCREEN = "off the screen"
    OVERLAPS = "overlaps"
    OUTSIDE = "outside its panel"
    COVERED = "under a panel"


class Fault(NamedTuple):
    flaw: Flaw
    words: str


@dataclass(frozen=True)
class _Mark:
    box: Rect
    words: str = ""
    panel: str = ""  # the name of its frame, if it is not words
    clipped: bool = False  # by the edge of a surface other than the screen


class _Page(Surface):
    """A canvas that knows when words come to it on another surface."""

    marks: ClassVar = {}  # for its subsurfaces

    def blit(self, source, dest=(0, 0), *more, **named):
        if marks := self.marks.get(source):
            moved = [replace(mark, box=mark.box.move(dest[0], dest[1])) for mark in marks]
            self.marks.setdefault(self, []).extend(moved)
        return super().blit(source, dest, *more, **named)


class Proofreader:
    def __init__(self, monkeypatch, pseudo=True):
        """Only in the `pseudo` language can it tell what is unmarked."""
        self.pseudo = pseudo
        self.words = []  # of the last frame
        self.visited = set()  # the names of the scenes that it has read
        self._marks = WeakKeyDictionary()
        self._shortened, self._wrapped = set(), set()
        self._page = _Page(SCREEN, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        self._page.marks = self._marks
        panels._speech.cache_clear()
        for owner, name, note in (
            (text.Style, "draw", self._note_words),
            (text.Font, "fit", self._note_fit),
            (text.Font, "wrap", self._note_wrap),
            (panels, "draw_panel", self._note_panel),
            (panels, "dim", lambda _result, surface: self._marks.pop(surface, None)),
        ):
            monkeypatch.setattr(owner, name, _followed_by(note, getattr(owner, name)))

    def faults(self, game, own=(), but=()):
        """In the scenes on show. `own` words are a player's, and `but` flaws are let pass."""
        game.scenes.apply_changes()
        game.scenes._wipe = None  # It would hide the picture from anyone who looks.
        self.visited.add(type(game.scenes.top).__name__)
        return self.faults_in(game.scenes.draw, own, but)

    def faults_in(self, draw, own=(), but=()):
        """In whatever `draw` puts on the canvas that it is given."""
        self._marks.pop(self._page, None)
        draw(self._page)
        marks = self._marks.get(self._page, [])
        self.words = [mark.words for mark in marks if not mark.panel]
        found = [*self._unmarked(own), *self._cut_off(marks), *_misplaced(marks), *_crowded(marks)]
        return [fault for fault in dict.fromkeys(found) if fault.flaw not in but]

    @property
    def picture(self):
        """Of the last frame."""
        return self._page

    def _note_words(self, end, style, surface, words, x, y, align=0):
        if words.strip():
            width = style.font.width(words)
            box = Rect(end - width, y, width, style.font.cap_height)
            clipped = surface is not self._page and not surface.get_rect().contains(box)
            self._marks.setdefault(surface, []).append(_Mark(box, words, clipped=clipped))

    def _note_panel(self, _result, surface, box, name="panel"):
        self._marks.setdefault(surface, []).append(_Mark(Rect(box), panel=name))

    def _note_fit(self, fitted, _font, words, _width):
        if fitted != words:
            self._shortened.add(fitted)

    def _note_wrap(self, lines, *_given):
        if lines[1:]:
            self._wrapped.add((lines[0], lines[-1]))

    def _unmarked(self, own):
        allowed = set(_PLAIN_WORD.findall(" ".join(map(str, own)).upper()))
        for words in self.words if self.pseudo else ():
            if set(_PLAIN_WORD.findall(words.upper())) - allowed:
                yield Fault(Flaw.UNMARKED, words)

    def _cut_off(self, marks):
        whole = " ".join(self.words)
        cut = [mark.words for mark in marks if mark.clipped or mark.words in self._shortened]
        cut += [first for first, last in self._wrapped if first in self.words and last not in whole]
        if self.pseudo and not cut and whole.count(OPEN) != whole.count(CLOSE):
            cut = [words for words in self.words if words.count(OPEN) != words.count(CLOSE)]
        return [Fault(Flaw.CUT_OFF, words) for words in cut]


def _followed_by(note, function):
    def watched(*given, **named):
        result = function(*given, **named)
        note(result, *given, **named)
        return result

    return watched


def _misplaced(marks):
    """Words belong to the last panel that was drawn where they are."""
    for place, mark in enumerate(marks):
        if not mark.panel:
            under, over = (
                [each.box for each in some if each.panel and each.box.colliderect(mark.box)]
                for some in (marks[:place], marks[place:])
            )
            if not Rect((0, 0), SCREEN).contains(mark.box):
                yield Fault(Flaw.OFF_SCREEN, mark.words)
            if under and not under[-1].inflate(-2 * _RIM, 0).contains(mark.box):
                yield Fault(Flaw.OUTSIDE, mark.words)
            if over:
                yield Fault(Flaw.COVERED, mark.words)


def _crowded(marks):
    for one, other in combinations([mark for mark in marks if not mark.panel], 2):
        if one != other and one.box.colliderect(other.box):
            yield Fault(Flaw.OVERLAPS, f"{one.words} | {other.words}")
    buttons = [mark.box for mark in marks if mark.panel.startswith("button")]
    for one, other in combinations(buttons, 2):
        if one.colliderect(other) and not (one.contains(other) or other.contains(one)):
            yield Fault(Flaw.OVERLAPS, f"the buttons at {one.topleft} and {other.topleft}")
