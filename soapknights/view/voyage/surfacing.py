"""For him who has found every duck: the whole flock, and then their mother."""

import math
import random
from collections.abc import Iterator
from functools import cache

import pygame
from pygame import Surface

from soapknights.devices import images
from soapknights.language import N_, _
from soapknights.ui import text
from soapknights.view.bath.flock import Duck
from soapknights.view.voyage import spray
from soapknights.view.voyage.feats import Feats
from soapknights.view.voyage.flotilla import KNIGHT, draw_afloat
from soapknights.view.voyage.reel import Cue, Loading, Reel, along
from soapknights.view.voyage.script import said
from soapknights.view.voyage.shore import HORIZON, Shore
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_HER, _FLOCK, _SPLASHES = "ui/voyage/great_duck", "ui/bath/ducks", "sprites/splashes"
_AT = 520, 322  # her waterline, under the crown of her head
_HEIGHT = 208
_MUSTERED = 330  # the tick by which the flock is up
_BOILS, _RISES, _RISEN, _SQUEAKS = 380, 560, 700, 1200  # the tune swells at 600, and ends at 1200
_SQUEAK_TICKS = 110


class Surfacing(Reel):
    tune = "ending"
    prologue = N_("Far out at sea, and a long way down,\nsomething squeaked.")
    length = 1680
    rejoins = (600, _SQUEAKS)
    speech_span = range(3, 420)
    _CUES = (
        Cue(
            range(40, 330),
            said("duck", "stern", N_("Ducks! Fall IN! All present, and only slightly chewed.")),
        ),
        Cue(
            range(330, _RISES),
            said("knight", "shocked", N_("Is it me, or is the sea going yellow?")),
        ),
        Cue(
            range(_RISEN, 970),
            said("great_duck", "glad", N_("My babies! Every last one. And all so CLEAN.")),
        ),
        Cue(
            range(970, _SQUEAKS),
            said("great_duck", "plain", N_("Little soap, I have only one thing to say.")),
        ),
        Cue(
            range(1340, length),
            said(
                "duck", "glad", N_("She says thank you, and that she is coming to stay at yours.")
            ),
        ),
    )

    def __init__(self, feats: Feats) -> None:
        self.cues = [Cue(cue.ticks, cue.line.translated(_)) for cue in self._CUES]
        ducks = feats.flock
        self._flock = sorted(zip(_places(len(ducks)), ducks, strict=True), key=lambda e: e[0][1])
        self.sounds = dict.fromkeys(range(30, _MUSTERED, 24), "bath_squeak")
        self.sounds |= {_BOILS: "great_duck_rises", _SQUEAKS: "great_duck_squeak"}
        self._sea = Shore("sea", ())
        self._loading = Loading(self._load())

    def load_ahead(self, tick: int) -> None:
        self._loading.step()

    def ready_for(self, tick: int) -> bool:
        return self._loading.done

    def draw(self, canvas: Surface, tick: int) -> None:
        self._sea.draw(canvas, True, tick / 6, tick)
        if tick > _SQUEAKS:
            spray.draw_fireworks(canvas, tick - _SQUEAKS)
        for place, duck in self._flock:
            if place[1] <= _AT[1]:
                _draw_duck(canvas, duck, place, tick)
        self._draw_her(canvas, tick)
        for place, duck in self._flock:
            if place[1] > _AT[1]:
                _draw_duck(canvas, duck, place, tick)
        if 0 <= (age := tick - _SQUEAKS) < _SQUEAK_TICKS + 20:
            _draw_squeak(canvas, age)

    def _load(self) -> Iterator[object]:
        yield from self._load_faces()
        yield from map(images.sheet, (_HER, _FLOCK, _SPLASHES, KNIGHT.sheet))
        for clip in images.sheet(_HER).clips.values():
            yield clip.by_tick
        yield from self._sea.load()

    def _draw_her(self, canvas: Surface, tick: int) -> None:
        x, waterline = _AT
        risen = along(tick, (_RISES, 0), (_RISEN - 40, _HEIGHT + 2), (_RISEN, _HEIGHT - 8))
        risen += 2 * math.sin(tick / 34) * (tick > _RISES)
        speaking = any(
            cue.line.speaker == "great_duck" and tick in cue.ticks[: 2 * len(cue.line.words)]
            for cue in self.cues
        )
        squeaking = 0 <= tick - _SQUEAKS < _SQUEAK_TICKS
        pose = images.sheet(_HER)["squeak" if squeaking else "talk" if speaking else "plain"]
        canvas.set_clip((0, 0, SCREEN[0], waterline))
        canvas.blit(*pose.frame(tick).at(x, round(waterline + _HEIGHT + 2 - risen)))
        canvas.set_clip(None)
        _draw_churn(canvas, tick)
        rocking = along(tick, (_BOILS, 1.5), (_RISES, 5), (_RISEN, 0)) * math.sin(tick / 7)
        jolt = along(tick - _SQUEAKS, (0, 0), (14, 26), (34, 0), (42, 6), (52, 0))
        y = round(waterline - risen + rocking - jolt + along(risen, (0, 3), (30, 12)))
        draw_afloat(canvas, KNIGHT, (x, y), tick, dry=tick > _RISES + 10)


def _places(count: int) -> list[Point]:
    """Staggered rows from the horizon to us, that leave the knight's water clear."""
    spots = [
        (x, y)
        for row, y in enumerate(range(HORIZON + 34, SCREEN[1], 23))
        for x in range(18 + row % 2 * 19, SCREEN[0] - 10, 38)
        if x < _AT[0] - 96 or y > _AT[1] + 24
    ]
    random.Random(1).shuffle(spots)
    return [spots[number % len(spots)] for number in range(count)]


def _draw_duck(canvas: Surface, duck: Duck, place: Point, tick: int) -> None:
    x, y = place
    age = tick - 20 - x * x * y % (_MUSTERED - 60)
    if age < 0:
        return
    sheet, delay = images.sheet(_FLOCK), abs(x - _AT[0]) // 6
    # They are tossed by her wash, and jump for joy at her squeak.
    leaps = (tick - start - delay for start in (_RISES + 50, _SQUEAKS, _SQUEAKS + 70))
    lift = sum(along(each, (0, 0), (12, 18), (26, 0)) for each in leaps)
    depth = along(age, (0, 40), (12, -10), (24, 2)) + 1.4 * math.sin(tick / 20 + x + y) - lift
    canvas.blit(*sheet["wake"].frame(tick + x).at(x, y - 1))
    if age < sheet["splash"].ticks:
        canvas.blit(*sheet["splash"].frame(age).at(x, y))
    canvas.set_clip((0, 0, SCREEN[0], y))
    for layer in filter(None, (duck.rubber, duck.outfit)):
        canvas.blit(*sheet[layer].frame(tick + x * y, x > _AT[0]).at(x, y + round(depth)))
    canvas.set_clip(None)


def _draw_churn(canvas: Surface, tick: int) -> None:
    reach = round(along(tick, (_BOILS, 0), (_RISES, 96)))
    effects, splashes = images.sheet("sprites/effects"), images.sheet(_SPLASHES)
    for number, x in enumerate(range(_AT[0] - reach * 4 // 5, _AT[0] + reach * 4 // 3, 9)):
        y = _AT[1] + round(2 * math.sin(x / 11 + tick / 9))
        canvas.blit(*effects[f"foam{1 + number * 5 % 3}"].frame(tick + x).at(x, y))
        column = splashes["column3" if tick > _RISES else "crown1"]
        age = (tick + number * 17) % column.ticks
        if number % 3 == 0 and _BOILS + 60 < tick - age < _RISEN - 30:
            canvas.blit(*column.frame(age).at(x, _AT[1] + 2))


def _draw_squeak(canvas: Surface, age: int) -> None:
    """The letters leave her beak one by one."""
    # Translators: a giant rubber duck's one word. At most 9 letters.
    word = _("SQUEAK!")
    for number, letter in enumerate(word):
        flown = along(age - number * 2, (-14, 0), (20, 1))
        x = _AT[0] - 110 - flown * (len(word) - number) * 300 / len(word)
        y = 200 - flown * 100 + 7 * math.sin(age / 5 + number)
        canvas.blit(_enlarged(letter), (round(x), round(y)))


@cache
def _enlarged(letter: str) -> Surface:
    glyph = images.blank((text.LARGE.width(letter) + 6, text.LARGE.line_height + 4))
    text.HEADING.draw(glyph, letter, 3, 4)
    return pygame.transform.scale_by(glyph, 3)
