"""Mud pools, bubbles and moving platforms. The knight meets them through the Course."""

from __future__ import annotations

from typing import TYPE_CHECKING

from soapknights.world import tuning
from soapknights.world.course import Course, Track
from soapknights.world.events import Bounced
from soapknights.world.level import Property
from soapknights.world.sprites.base import Thing
from soapknights.world.terrain import TILE

if TYPE_CHECKING:
    from soapknights.world.world import World


class MudPool(Thing):
    """Hurts the knight and spits him out. It fills the rectangle drawn in Tiled."""

    size = (3 * TILE, TILE)
    properties = (Property("damage", int, 1, "Health that a dip costs.", 0, 1000),)
    shallows = 4  # he may brush the surface and the rim unharmed

    def join(self, course: Course) -> None:
        width, height = self.placement.size
        self.resize((max(width or self.size[0], TILE), max(height, TILE)))
        harmful = self.box.inflate(-self.shallows, -self.shallows)
        harmful.bottom = self.box.bottom
        course.pools.append(harmful)
        course.pool_damage.append(self.setting("damage"))


class Bubble(Thing):
    """Bounces the knight, and higher if he slashes down on it."""

    size = (36, 32)
    clips = ("idle", "bounce")
    bounce_ticks = 24

    def join(self, course: Course) -> None:
        self._place = len(course.bubbles)
        course.bubbles.append(self.box.copy())

    def act(self, world: World) -> None:
        for event in world.events:
            if isinstance(event, Bounced) and event.bubble == self._place:
                self.restart("bounce")
        if self.frame >= self.bounce_ticks:
            self.play("idle")


class MovingPlatform(Thing):
    """Carries the knight to and fro. It is as wide as the rectangle drawn in Tiled."""

    size = (3 * TILE, 8)
    properties = (
        Property("dx", float, 4.0, "Tiles that it travels to the right.", -1000, 1000),
        Property("dy", float, 0.0, "Tiles that it travels down.", -1000, 1000),
        Property("speed", float, tuning.PLATFORM_SPEED, "Tiles a second.", 0.1, 20),
    )

    def join(self, course: Course) -> None:
        width, height = self.placement.size
        self.resize((max(width or self.size[0], TILE), height or self.size[1]))
        # A lift needs only its dy: the default dx is for a platform with no travel set at all.
        given = self.placement.properties
        dx = 0 if "dy" in given and "dx" not in given else self.setting("dx")
        self.track = Track.along(self.box, (dx, self.setting("dy")), self.setting("speed"))
        course.add_track(self.track)
