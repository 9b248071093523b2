"""Follows the knight, looks ahead of him, and stays inside the level."""

import math

from pygame import Rect

from soapknights.world.geometry import Point
from soapknights.world.sprites.queen import Queen
from soapknights.world.tuning import MAX_FALL, SCREEN
from soapknights.world.world import World

_LOOK_AHEAD = 64
_LOOK_DOWN = 56
_EYE_LEVEL = 222  # where his feet are on the screen, when he stands
_HEADROOM, _FOOTROOM = 110, 310  # his feet never go beyond these
_DUEL_REACH = 230  # how far from the middle he may be pushed, to keep the Queen in view


class Camera:
    def __init__(self, world: World) -> None:
        self.shaking = True
        self._knight_x, self._floor = world.knight.feet
        self._way = 1
        self._lead = float(_LOOK_AHEAD)
        self._y = float(self._floor - _EYE_LEVEL)
        self._shake = 0.0
        self._tick = 0
        self.view = Rect((0, 0), SCREEN)
        self._place(world)

    def shake(self, pixels: float) -> None:
        if self.shaking:
            self._shake = max(self._shake, pixels)

    def follow(self, world: World, queen: Queen | None) -> None:
        knight = world.knight
        x, y = knight.feet
        if abs(knight.vx) > 1.5 and not knight.stunned:
            self._way = 1 if knight.vx > 0 else -1
        # Tied to him by a whole number of pixels, so he never jitters against the picture.
        # Only the lead eases, and it takes up the slack when he is put somewhere else.
        if abs(x - self._knight_x) > 16:
            self._lead += self._knight_x - x
        self._knight_x = x
        wanted = float(self._way * _LOOK_AHEAD)
        if queen:
            wanted = max(-_DUEL_REACH, min((queen.box.centerx - x) / 2, _DUEL_REACH))
        self._lead += (wanted - self._lead) * (0.1 if queen or abs(self._lead) > 100 else 0.025)

        # It keeps to the floor that he last stood on, so a jump does not heave the picture.
        if knight.on_ground or y > self._floor:
            self._floor = y
        plunging = knight.vy >= MAX_FALL and y >= self._floor
        wanted = min(self._floor - _EYE_LEVEL + _LOOK_DOWN * 2 * plunging, y - _HEADROOM - 30)
        self._y += (wanted - self._y) * 0.07
        self._y = max(y - _FOOTROOM, min(self._y, y - _HEADROOM))
        self._tick += 1
        self._shake = self._shake * 0.86 if self._shake > 0.5 else 0
        self._place(world)

    def _place(self, world: World) -> None:
        level = Rect(0, 0, world.terrain.width, world.terrain.height)
        view = self.view
        view.topleft = self._knight_x + round(self._lead) - SCREEN[0] // 2, round(self._y)
        view.clamp_ip(level)
        self._y += (view.y - self._y) * (abs(view.y - self._y) > 1)
        if self._shake:
            view.move_ip(self._jolt())
            view.clamp_ip(level)

    def _jolt(self) -> Point:
        return (
            round(self._shake * math.sin(self._tick * 1.9)),
            round(self._shake * 0.7 * math.cos(self._tick * 2.6)),
        )
