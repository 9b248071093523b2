"""Where manoeuvres are rehearsed: the knight in the course, with no enemies."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.events import Event
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy
from soapknights.world.world import AWAKE, World

_NEAR = 44 * TILE, 32 * TILE  # how toys stand further off than this makes no difference


@dataclass
class Bench:
    """The knight alone is many times quicker to rehearse, so the toys play only when they must."""

    knight: Knight
    tick: int
    course: Course
    toys: World | None = None  # with nothing else in it; shared until it has to play
    live: bool = False

    @classmethod
    def of(cls, world: World) -> Self:
        changeable = world.level.stains.patches or any(toy.pliable for toy in world.toys)
        return cls(
            world.knight, world.tick, world.course, world.only_toys() if changeable else None
        )

    @property
    def pliable(self) -> list[Toy]:
        """The toys nearby that he can change."""
        if self.toys is None:
            return []
        near = self.knight.box.inflate(_NEAR)
        return [
            t for t in self.toys.toys if t.pliable and (t.far_reaching or near.colliderect(t.box))
        ]

    @property
    def at_hand(self) -> bool:
        """Whether one of those is near enough for a move to touch it."""
        return bool(self.knight.box.inflate(_NEAR).collideobjects(self.pliable))

    @property
    def stance(self) -> Hashable:
        """Roughly how the toys nearby stand. It is empty while they are as they began."""
        return tuple((toy.number, now) for toy in self.pliable if (now := toy.stance(self.tick)))

    @property
    def busy(self) -> bool:
        """Whether the toys would change if he did nothing. One that is asleep would not."""
        toys, awake = self.toys, AWAKE.move(self.knight.feet)
        return toys is not None and (
            bool(toys.drops)
            or any(t.pliable and t.busy(self.tick) and awake.colliderect(t.box) for t in toys.toys)
        )

    def copy(self, live: bool = False) -> "Bench":
        """With `live`, his water and his sword take effect."""
        twin = Bench(self.knight.copy(), self.tick, self.course, self.toys)
        if self.toys and (live or self.busy or (self.knight.darting and self.at_hand)):
            twin.toys, twin.live = self.toys.copy(), True
            twin.toys.leave_alone(twin.knight)
            twin.toys.tick = self.tick
        return twin

    def step(self, controls: Controls, events: list[Event]) -> None:
        self.tick += 1
        if self.live and self.toys:
            events += self.toys.step(controls)
            self.course = self.toys.course
        else:
            self.knight.act(controls, self.course, self.tick, events)
