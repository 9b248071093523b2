"""What the knight works, reads or picks up."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from soapknights.world import tuning
from soapknights.world.events import CheckpointLit, DoorOpened, DuckFound, Event, LeverPulled
from soapknights.world.level import Property
from soapknights.world.sprites.base import Thing

if TYPE_CHECKING:
    from soapknights.world.world import World


class Entrance(Thing):
    """Where the knight starts."""

    size = tuning.KNIGHT_SIZE


class Goal(Thing):
    """A way to win, which opens once everything is clean."""

    ready_message: ClassVar[str]
    locked_message: ClassVar[str]
    used_clip: ClassVar[str]
    used_event: ClassVar[type[Event]]

    def act(self, world: World) -> None:
        if self.clip == "locked" and not world.grime:
            self.begin("unlock", world)
        elif self.clip == "unlock" and self.frame >= tuning.UNLOCK_TICKS:
            self.play("ready")

    def in_reach(self, world: World) -> bool:
        return self.box.inflate(2 * tuning.REACH, 0).colliderect(world.knight.box)

    def use(self, world: World) -> None:
        self.begin(self.used_clip, world)
        world.emit(self.used_event(self.box.center))


class Exit(Goal):
    """The door to the next level."""

    size = (32, 48)
    clips = ("locked", "unlock", "ready", "open")
    ready_message = "All clean! Press {interact} to open the door."
    locked_message = "The door is locked. Clean up and defeat everything first!"
    used_clip, used_event = "open", DoorOpened


class Lever(Goal):
    """Turns every waterfall blue, and wins."""

    size = (24, 30)
    clips = ("locked", "unlock", "ready", "pull")
    ready_message = "All clean! Press {interact} to pull the lever."
    locked_message = "The lever is stuck. Clean up and defeat everything first!"
    used_clip, used_event = "pull", LeverPulled

    def use(self, world: World) -> None:
        super().use(world)
        for thing in world.things:
            if isinstance(thing, Waterfall):
                thing.restart("clean")


class Waterfall(Thing):
    """Runs brown until the lever is pulled."""

    size = (48, 176)
    clips = ("mud", "clean")


class Sign(Thing):
    """Shows its text while the knight is near."""

    size = (20, 24)
    properties = (Property("text", str, "", "What it says. {jump} and the like become keys."),)


class Checkpoint(Thing):
    """Heals the knight the first time, and is where he continues after a Game Over."""

    size = (40, 64)
    clips = ("idle", "light", "lit")
    light_ticks = 30

    def act(self, world: World) -> None:
        if self.clip == "light" and self.frame >= self.light_ticks:
            self.play("lit")
        if self.touches(world.knight.box) and world.knight.health:
            world.checkpoint = self.feet
            if self.clip == "idle":
                self.restart("light")
                world.knight.health = world.knight.full_health
                world.emit(CheckpointLit(self.box.center))


class Duck(Thing):
    """A hidden rubber duck. Nothing depends on finding it."""

    size = (14, 14)
    clips = ("idle", "collect")
    collect_ticks = 24

    def act(self, world: World) -> None:
        if self.clip == "collect":
            if self.frame >= self.collect_ticks:
                self.kill()
        elif self.touches(world.knight.box):
            self.restart("collect")
            world.ducks = (*world.ducks, self.number)
            world.emit(DuckFound(self.box.center))
