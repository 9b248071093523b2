"""What all sprites, all placed objects and all things to be cleaned have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Self

from pygame import Rect
from pygame.sprite import Sprite

from soapknights.world.course import Course
from soapknights.world.events import Acted, Cleaned, Hit, Weapon
from soapknights.world.geometry import Point, box_on
from soapknights.world.level import Placement, Property
from soapknights.world.sprites.mixins import AnimationMixin, CollisionMixin
from soapknights.world.tuning import Stats

if TYPE_CHECKING:
    from soapknights.world.world import World


class Actor(CollisionMixin, AnimationMixin, Sprite):
    """A sprite with no picture. Apart from its box it holds only values, so it is cheap to copy."""

    size: ClassVar[Point]
    voiced: ClassVar[tuple[str, ...]] = ()  # the clips that start with a sound

    facing = 1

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

    def begin(self, clip: str, world: World) -> None:
        """Start a clip from its first frame, with its sound if it has one."""
        self.restart(clip)
        if clip in self.voiced:
            world.emit(Acted(self.feet, self.kind, clip))

    def describe(self) -> dict[str, Any]:
        return {"class": self.kind, "feet": list(self.feet), "health": None, "animation": self.clip}


class Thing(Actor):
    """An object placed in Tiled."""

    properties: ClassVar[tuple[Property, ...]] = ()

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement.feet)
        self.placement = placement
        self.number = number  # its place among the level's placements

    def setting(self, name: str) -> Any:
        """A property as set in Tiled, or else its default."""
        default = next(each.default for each in self.properties if each.name == name)
        return self.placement.properties.get(name, default)

    def join(self, course: Course) -> None:
        """Take its place in a new world."""

    def act(self, world: World) -> None:
        """One tick awake."""

    def knight_revived(self, world: World) -> None:
        """The knight has continued from a checkpoint."""

    def touches(self, other: Rect) -> bool:
        return self.box.colliderect(other)


class Grime(Thing):
    """Dirt or an enemy: it has health, and the way out stays shut while it is there."""

    stats: ClassVar[Stats]
    death_ticks: ClassVar[int]

    def __init_subclass__(cls) -> None:
        if "stats" in vars(cls):
            stats = cls.stats
            cls.size = stats.size
            health = Property("health", int, stats.health, "Water takes 1, a slash 6.", 1, 100_000)
            damage = Property("damage", int, stats.damage, "Health that a hit costs.", 0, 1000)
            cls.properties = (health, damage) if stats.damage else (health,)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.full_health: int = self.setting("health")
        self.health: int = self.full_health

    @property
    def vulnerable(self) -> bool:
        return self.health > 0

    def act(self, world: World) -> None:
        if self.health > 0:
            self.live(world)
        elif self.frame >= self.death_ticks:
            self.vanish(world)

    def live(self, world: World) -> None:
        """One tick alive and awake."""

    def take_hit(self, world: World, damage: int, weapon: Weapon, at: Point, push: int) -> None:
        self.health = max(self.health - damage, 0)
        world.emit(Hit(at, self.number, self.kind, weapon))
        if self.health:
            self.flinch(world, weapon, push)
        else:
            self.die(world)

    def flinch(self, world: World, weapon: Weapon, push: int) -> None:
        """React to a hit that it has survived."""

    def die(self, world: World) -> None:
        self.begin("death", world)
        self.count_as_cleaned(world)

    def vanish(self, world: World) -> None:
        self.kill()

    def count_as_cleaned(self, world: World) -> None:
        if world.grime.has(self):
            world.grime.remove(self)
            world.emit(Cleaned(self.box.center, self.number, self.kind))

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"health": self.health}


class Enemy(Grime):
    """Grime that moves, and hurts to touch."""

    facing = -1

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.damage: int = self.setting("damage")

    def join(self, course: Course) -> None:
        self.settle(course.terrain)

    def act(self, world: World) -> None:
        super().act(world)
        if self.box.top > world.terrain.height:
            self.health = 0
            self.count_as_cleaned(world)
            self.kill()
        elif self.vulnerable and self.touches(world.knight.box):
            world.hurt_knight(self.damage, self.box.centerx)

    def face(self, x: int) -> None:
        if x != self.box.centerx:
            self.facing = 1 if x > self.box.centerx else -1

    def way_ahead_is_clear(self, world: World) -> bool:
        terrain = world.terrain
        return not (self.blocked_ahead(terrain, self.facing) or self.at_ledge(terrain, self.facing))

    def walk(self, world: World, speed: float) -> None:
        self.move_x(world.terrain, self.facing * speed)
