"""What the knight, the placed objects and the projectiles have in common."""

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from pygame.sprite import Sprite

from soapknights.world.body import Body
from soapknights.world.events import Acted, Event
from soapknights.world.geometry import Point, box_on


class Audience(Protocol):
    def emit(self, event: Event) -> None: ...


class Actor(Body, Sprite):
    """A sprite with no picture. Apart from its box it holds only values, so it is cheap to copy.

    It knows which clip is playing, and for how many ticks. The view turns that into a picture.
    """

    size: ClassVar[Point]
    clips: ClassVar[tuple[str, ...]] = ("idle",)  # every clip it can play; it starts in the first
    voiced: ClassVar[tuple[str, ...]] = ()  # the clips that start with a sound
    # Of those, the ones that shake the ground, and the ones that put a warning mark so high up.
    quakes: ClassVar[Mapping[str, int]] = {}
    alarms: ClassVar[Mapping[str, int]] = {}

    facing = 1
    frame = 0

    def __init__(self, feet: Point) -> None:
        Sprite.__init__(self)
        self.rect = self.box = box_on(feet, self.size)
        self.clip = self.clips[0]

    @property
    def kind(self) -> str:
        return type(self).__name__

    @property
    def feet(self) -> Point:
        return self.box.midbottom

    def copy(self) -> Self:
        """A twin that belongs to no group."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        Sprite.__init__(twin)
        twin.rect = twin.box = self.box.copy()
        return twin

    def resize(self, size: Point) -> None:
        self.box.update(box_on(self.feet, size))

    def play(self, clip: str) -> None:
        """Carry on with a clip, or switch to it."""
        if clip != self.clip:
            self.restart(clip)

    def restart(self, clip: str) -> None:
        self.clip = clip
        self.frame = 0

    def begin(self, clip: str, world: Audience) -> None:
        """Start a clip from its first frame, with its sound if it has one."""
        self.restart(clip)
        if clip in self.voiced:
            quake, alarm = self.quakes.get(clip, 0), self.alarms.get(clip, 0)
            world.emit(Acted(self.feet, self.kind, clip, quake, alarm))

    def describe(self) -> dict[str, Any]:
        return {"class": self.kind, "feet": list(self.feet), "health": None, "animation": self.clip}
