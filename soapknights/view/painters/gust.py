"""A gust: arrows round its edge, and the snow, streaks and curls that cross it."""

import math
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, ninth, paint
from soapknights.world.geometry import Point, Vector
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.toys.gust import Gust

_GRADES = (2.0, 3.6)  # pixels a tick, from which its arrows have two barbs, and three
_ARROW_GAP = 40
_NUDGE = (0, 1, 2, 3, 1, 0)  # how far they lunge as it blows, three ticks each
# Each thing that is blown has so many pixels each way to itself.
_SNOW_ROOM, _STREAK_ROOM, _CURL_ROOM, _WARNING_ROOM = 68, 48, 96, 104
_DRIFT, _RACE = 0.3, 2.0  # pixels a tick in a calm; and a streak's speed over the wind's
_CURL_TICKS = 48


@paint.register
def _gust(gust: Gust, easel: Easel) -> Iterator[Blit]:
    sheet, tick, (across, down) = images.sprites(gust.kind), easel.tick, gust.wind.velocity
    speed = math.hypot(across, down)
    if gust.halted or not speed:
        return
    way, leftward, grade = ninth((across, down)), across < 0, bisect(_GRADES, speed)
    dx, dy = across / speed, down / speed
    strength = gust.wind.strength(easel.world.tick) if gust.clip == "blow" else 0
    area, terrain = (
        gust.box.inflate(-TILE, -TILE).clip(easel.view.inflate(48, 48)),
        easel.world.terrain,
    )
    inner = gust.box.inflate(-3 * TILE, -3 * TILE).clip(area)

    arrow = sheet[f"{gust.clip}{way}"].frame(grade, leftward)
    nudge = 0 if gust.clip == "calm" else _NUDGE[tick // 3 % len(_NUDGE)]
    image, (left, top) = arrow.at(round(dx * nudge), round(dy * nudge))
    edge = _edge(easel.world.level.terrain, *gust.box)
    for spot in easel.view.inflate(TILE, TILE).collideobjectsall(edge):
        yield image, (spot.x + left, spot.y + top)

    if gust.clip == "warn":  # Its edges may all be out of view.
        for x, y, _ in _scattered(inner, _WARNING_ROOM, (0, 0), terrain):
            yield image, (x + left, y + top)
    snow, gone = sheet["snow"].by_tick, tick * (speed if strength > 0.5 else _DRIFT)
    for x, y, own in _scattered(area, _SNOW_ROOM, (dx * gone, dy * gone), terrain):
        yield snow[own % 3].at(x, y + round(2 * math.sin(tick / 14 + own)))
    if not strength:
        return
    streak, gone = sheet[f"streak{way}"], tick * (1 + speed * _RACE)
    lengths = [streak.frame(int((grade + more) * strength), leftward) for more in (0, 1)]
    for x, y, own in _scattered(area, _STREAK_ROOM, (dx * gone, dy * gone), terrain):
        if own % 8 < 8 * strength:
            yield lengths[own % 2].at(x, y)
    curl, gone = sheet[f"curl{way}"], tick * speed / 2
    for x, y, own in _scattered(inner, _CURL_ROOM, (dx * gone, dy * gone), terrain):
        if (age := (tick + own) % _CURL_TICKS) < curl.ticks and strength > 0.5:
            yield curl.frame(age, leftward).at(x, y)


def _scattered(
    area: Rect, room: int, gone: Vector, terrain: Terrain
) -> Iterator[tuple[int, int, int]]:
    """Points of an endless, uneven lattice that has moved so far, each with a number of its own."""
    (dx, dy), (left, top), (right, bottom) = map(round, gone), area.topleft, area.bottomright
    for column in range((left - dx) // room, (right - dx) // room + 1):
        for row in range((top - dy) // room, (bottom - dy) // room + 1):
            own = (column * 7919 + row * 104729) ** 2 % 9973
            x, y = column * room + own % room + dx, row * room + own // 7 % room + dy
            if left <= x < right and top <= y < bottom and not terrain.solid_at(x, y):
                yield x, y, own


@images.derived
@lru_cache(maxsize=64)
def _edge(terrain: Terrain, left: int, top: int, width: int, height: int) -> list[Rect]:
    """Where its arrows go: evenly round it, but not on walls."""
    xs, ys = _spaced(left, width), _spaced(top, height)
    points: set[Point] = {(x, y) for x in xs for y in (ys[0], ys[-1])}
    points |= {(x, y) for x in (xs[0], xs[-1]) for y in ys}
    return [Rect(point, (1, 1)) for point in sorted(points) if not terrain.solid_at(*point)]


def _spaced(start: int, length: int) -> list[int]:
    inner = length - TILE
    gaps = max(round(inner / _ARROW_GAP), 1)
    return [start + TILE // 2 + inner * number // gaps for number in range(gaps + 1)]
