"""Those who have joined the knight. Each lane is a queue, with the latest at its head."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices import images
from soapknights.view.voyage.reel import along
from soapknights.view.voyage.script import CHEER, Guest, Lane
from soapknights.view.voyage.spray import draw_great_bubble
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

KNIGHT = Guest("ui/credits/boats", "knight", Lane.NEAREST, 0, (320, 352))
_AT_THE_HEAD = 470  # where he is
_HEADS = {Lane.AIR: 470, Lane.FAR: 340, Lane.MIDDLE: 430, Lane.NEAR: 290, Lane.NEAREST: 400}
_HAILS_FROM = 590
_FALLS_IN = 260, 400  # ticks after joining, from hailing him to keeping its place
_LEAP_TICKS = 110  # of a creature, out of the wave
_MOORS = 90, 330  # ticks into the sea
_HOP_TICKS = 35.3  # a beat of the tune
_ALOFT = 324  # the row to which the cheers lift him
_DRAUGHT = 4  # rows of a boat's picture that are under its waterline


@dataclass(frozen=True)
class Passenger:
    guest: Guest
    joins: int
    leaps_from: int | None = None  # the column of the wave that throws it up


def draw_afloat(
    canvas: Surface, guest: Guest, at: Point, tick: int, turned: bool = False, dry: bool = False
) -> None:
    """With `dry`, it has been lifted out of its wake."""
    clip = images.sheet(guest.sheet)[guest.clip]
    first = clip.frame()
    keel = first.image.height - first.anchor_y - _DRAUGHT
    image, corner = clip.frame(tick, turned).at(at[0], at[1] - keel)
    canvas.blit(image, corner, (0, 0, image.width, image.height - (_DRAUGHT + 1) * dry))


class Flotilla:
    def __init__(self, passengers: Sequence[Passenger], sea: int) -> None:
        self.passengers, self._sea = passengers, sea

    def draw(self, canvas: Surface, tick: int, lag: float) -> None:
        """`lag` is how far the view has run ahead of them."""
        aboard = [each for each in self.passengers if tick >= each.joins]
        places = [(each, self._place(each, aboard, tick, lag)) for each in aboard]
        moored = tick - self._sea > _MOORS[1] - 50
        for each, (x, y) in sorted(places, key=lambda e: (e[0].guest.lane is Lane.AIR, e[1][1])):
            guest, age = each.guest, tick - each.joins
            y -= self._lift(guest, tick, each.joins)
            draw_afloat(canvas, guest, (x, y), age, moored and guest.turns)
            suds = images.sheet("sprites/effects")["suds"]
            if each.leaps_from is not None and age < _LEAP_TICKS // 2:
                canvas.blit(*suds.frame(age % suds.ticks).at(x + 10, y - 8))
        self._draw_knight(canvas, tick, lag)

    def _place(self, who: Passenger, aboard: Sequence[Passenger], tick: int, lag: float) -> Point:
        guest, age = who.guest, tick - who.joins
        later = (e for e in aboard if e.guest.lane is guest.lane and e.joins > who.joins)
        x = _HEADS[guest.lane] - guest.room / 2 - lag
        x -= sum(each.guest.room * _fallen_in(each, tick) for each in later)
        y = float(guest.lane)
        if who.leaps_from is None:
            offstage = SCREEN[0] + guest.room * 0.7
            hailing = along(age, (0, offstage), (80, _HAILS_FROM - guest.room / 8))
            x += (hailing - x) * (1 - _fallen_in(who, tick))
        else:
            x += (who.leaps_from - x) * (1 - _fallen_in(who, tick))
            y = along(age, (-20, Lane.FAR), (40, 130), (_LEAP_TICKS, y))
        mooring = along(tick - self._sea, (_MOORS[0], 0), (_MOORS[1], 1))
        return round(x + (guest.berth[0] - x) * mooring), round(y + (guest.berth[1] - y) * mooring)

    def _lift(self, guest: Guest, tick: int, lead: int) -> int:
        if guest.lane is Lane.AIR:
            return round(9 * math.sin(tick / 31 + lead))
        if guest.clip == "leaper":
            return round(44 * abs(math.sin((tick - lead) * math.pi / 60)))
        cheering = along(tick - self._sea - CHEER, (0, 0), (10, 9), (420, 9), (560, 3))
        hop = cheering * abs(math.sin((tick - self._sea - CHEER) * math.pi / _HOP_TICKS + lead % 3))
        return round(1.6 * math.sin(tick / 24 + lead) + hop * (guest.lane is not Lane.FAR))

    def _draw_knight(self, canvas: Surface, tick: int, lag: float) -> None:
        at_sea = tick - self._sea
        x = along(at_sea, (_MOORS[0], _AT_THE_HEAD - lag), (_MOORS[1], KNIGHT.berth[0]))
        raised = along(at_sea - CHEER, (30, 0), (260, 1))
        y = KNIGHT.berth[1] + (_ALOFT - KNIGHT.berth[1]) * raised
        y += (2 + 4 * raised) * math.sin(tick / 26)
        draw_afloat(canvas, KNIGHT, (round(x), round(y)), tick, dry=raised > 0.1)
        if radius := round(along(at_sea - CHEER, (0, 0), (30, 92), (44, 84))):
            draw_great_bubble(canvas, (round(x) - 6, round(y) - 44), radius)


def _fallen_in(who: Passenger, tick: int) -> float:
    start, end = _FALLS_IN if who.leaps_from is None else (0, _LEAP_TICKS)
    return along(tick - who.joins, (start, 0), (end, 1))
