"""A stamp, a lift and a catapult."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import ClassVar

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.knight.tuning import PISTON_THROW
from soapknights.world.level import Placement, Property
from soapknights.world.strokes import Stroke, rests_after
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import OPENS, Openable, Strikable, placeable
from soapknights.world.tuning import BEAT

_HALTED = "halted"


@placeable
class Piston(Openable, Strikable):
    """Its rectangle is its head at rest. It stamps on the beat, and he can ride its top.

    One that something names is still until it is opened, and then joins in at its next turn.
    """

    size = (3 * TILE, 2 * TILE)
    stretches = tracked = on_the_beat = True
    clips = ("idle", "warn", "stamp", "stuck", "starting")
    voiced = ("warn", "stamp", "starting")
    quakes: ClassVar[Mapping[str, int]] = {"stamp": 1}
    opening = "starting"
    properties = (
        Property("dy", float, 4.0, "Tiles that it stamps down. Upward, it throws him.", -10, 10),
        Property("beats", int, 4, "Half-seconds from one stamp to the next.", 2, 16),
        Property("delay", float, 0.0, "Beats by which it follows the first of the bar.", 0, 16),
        OPENS,
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))
        self.stroke = Stroke(
            self.box.topleft,
            self.box.width,
            (0, round(self.setting("dy") * TILE)),
            height=self.box.height,
            round_ticks=self.setting("beats") * BEAT,
            first=round(self.setting("delay") * BEAT),
        )

    @property
    def vulnerable(self) -> bool:
        return False

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def halt(self, world: Surroundings) -> None:
        """Stop until it is opened, unless it is in the middle of a stroke."""
        if self.box.topleft == self.stroke.start:
            self.lock()
            world.alter(self.number, _HALTED)

    def footholds(self) -> list[Rect]:
        lane = self.stroke.sweep
        return (
            [] if self.shut else [lane.union(lane.move(0, -1 - PISTON_THROW * self.stroke.flings))]
        )

    def shape(self, layout: Layout, setting: Hashable) -> None:
        stroke = self.stroke
        if isinstance(setting, int):
            back = stroke.first + rests_after(stroke.round_ticks)
            stroke = replace(stroke, began=setting + (back - setting) % stroke.round_ticks)
        elif self.shut or setting == _HALTED:
            stroke = replace(stroke, travel=(0, 0))
        layout.tracks[self.number] = layout.stamps[self.number] = stroke

    def act(self, world: Surroundings) -> None:
        stroke = world.course.stamps[self.number]
        left = stroke.until_it_strikes(world.tick)
        if left is None:
            return
        if left < stroke.slam_ticks:
            world.sweep(self.box)
        if left == 0:
            self.begin("stamp", world)
        elif left == BEAT:
            self.begin("warn", world)
        elif self.clip != "warn" and self.frame >= BEAT:
            self.play("idle")
