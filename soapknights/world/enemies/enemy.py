"""Grime that moves, and hurts to touch."""

from typing import ClassVar

from soapknights.world.course import Course
from soapknights.world.enemies.grime import Grime
from soapknights.world.events import Bottled, Weapon
from soapknights.world.geometry import Point, approach, distance, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import BOWL_DAMAGE, ENEMY_SLASH_BOUNCE
from soapknights.world.level import File, Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import Terrain

BOWLED_LIFT = 4.2
DRAWN_IN = 3  # its speed toward the middle of a bubble

SPEED = Property("speed", float, 1.0, "How fast it does all that it does.", 0.25, 3).leniently
SHEET = Property("sheet", File, "", "A picture of your own: a grid of square frames.").leniently
FRAME = Property("frame", int, 0, "A frame's side, if that has several rows.", 0, 4096).leniently


class Enemy(Grime):
    """One that has a `bowled` clip is small enough for a slide to knock over."""

    icon = "icon_slime"
    death_ticks: ClassVar[int] = 30
    bowled_ticks: ClassVar[int] = 44
    options: ClassVar[tuple[Property, ...]] = (SPEED, SHEET, FRAME)  # that most enemies share

    facing = -1
    bowled = 0  # ticks until it is on its feet again; it is harmless until then

    bubble: tuple[int, int] | None = None  # the wand whose bubble it is in, and when that was blown

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "stats" in vars(cls):
            cls.properties = (*cls.properties, *cls.options)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.damage: int = self.setting("damage")
        self.pace: float = placement.properties.get(
            SPEED.name, 1
        )  # its ticks to one of the world's
        self.came_from = self.feet  # on the last of those, if it has a pace of its own

    @classmethod
    def forms(cls) -> tuple[Point, ...]:
        """Every size that it takes, for which a map must leave room."""
        return (cls.size,)

    @property
    def armoured(self) -> bool:
        """Whether the sword rings off it."""
        return False

    def parries(self, knight: Knight) -> bool:
        """The same, for this knight's swing from where he is."""
        return self.armoured

    @property
    def springy(self) -> bool:
        """Whether a downward slash bounces him off it."""
        return True

    def bounce(self, knight: Knight) -> None:
        knight.launch(ENEMY_SLASH_BOUNCE)

    @property
    def bowlable(self) -> bool:
        return "bowled" in self.clips

    @property
    def light(self) -> bool:
        """Whether steam throws it, and a bubble carries it off."""
        return self.bowlable

    def carry_off(self, world: Surroundings, wand: int) -> None:
        """It counts as cleaned at once, and goes when the bubble does."""
        self.bubble, self.health = (wand, world.course.wafts[wand].blown), 0
        self.restart("bowled")
        world.emit(Bottled(self.box.center))
        self.count_as_cleaned(world)

    def _ride_bubble(self, wand: int, blown: int, world: Surroundings) -> None:
        waft = world.course.wafts.get(wand)
        if waft and waft.blown == blown:
            (x, y), (to_x, to_y) = self.box.center, waft.box(world.tick).center
            self.box.center = round(approach(x, to_x, DRAWN_IN)), round(approach(y, to_y, DRAWN_IN))
        else:
            self.bubble = None
            self.die(world)

    def join(self, terrain: Terrain) -> None:
        self.settle(terrain)

    def act_at_its_pace(self, world: Surroundings) -> None:
        """It lives more ticks or fewer, so every leap is as long and as high as ever."""
        due = int(world.tick * self.pace) - int((world.tick - 1) * self.pace)
        for _ in range(due if self.health else 1):
            self.came_from = self.feet
            self.frame += 1
            self.act(world)
            if not self.health:
                return

    def act(self, world: Surroundings) -> None:
        if self.bubble:
            self._ride_bubble(*self.bubble, world)
            return
        if not self.health:
            super().act(world)
        elif self.bowled:
            self.tumble(world)
        else:
            self.live(world)
        waters = world.course.waters
        if (
            waters
            and self.health
            and self.box.collidedict(waters, True)
            and self._is_immersed(world)
        ):
            self.immerse(world)
        if self.box.top > world.terrain.height:
            self.health = 0
            self.count_as_cleaned(world)
            self.kill()
        elif (touching := world.knights_in(self.box)) and self.vulnerable and not self.bowled:
            for knight in touching:
                if not knight.darting:
                    self.meet(knight, world)

    def _is_immersed(self, world: Surroundings) -> bool:
        return world.course.water_at(self.box.center) is not None

    def immerse(self, world: Surroundings) -> None:
        """One tick under clean water."""

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if knight.sliding and self.bowlable:
            self.take_hit(world, BOWL_DAMAGE, Weapon.SLIDE, self.box.center, knight.facing)
            if self.health:
                self.toss(world, BOWLED_LIFT)
        else:
            knight.hurt(self.damage, self.box.centerx, world.events)

    def toss(self, world: Surroundings, speed: float) -> None:
        """Throw it up, and if it is light enough, over."""
        self.vx, self.vy = 0.0, -speed
        if self.bowlable:
            self.bowled = self.bowled_ticks
            self.begin("bowled", world)

    def ring(self, world: Surroundings, push: int, from_above: bool) -> None:
        """The sword has rung off its armour."""

    def recover(self, world: Surroundings) -> None:
        """It is on its feet again."""
        self.restart(self.clips[0])

    def tumble(self, world: Surroundings) -> None:
        self.fall(world.terrain)
        self.bowled -= 1
        if not self.bowled:
            self.recover(world)

    def sees(self, knight: Knight, terrain: Terrain) -> bool:
        sight = self.stats.sight
        return (
            abs(knight.box.centerx - self.box.centerx) <= sight
            and distance(self.feet, knight.feet) <= sight
            and terrain.clear_line(self.box.midtop, knight.box.center)
        )

    def notices(self, knight: Knight, course: Course) -> bool:
        return self.sees(knight, course.terrain)

    def face(self, x: int) -> None:
        if x != self.box.centerx:
            self.facing = 1 if x > self.box.centerx else -1

    def way_ahead_is_clear(self, terrain: Terrain) -> bool:
        return not (self.blocked_ahead(terrain, self.facing) or self.at_ledge(terrain, self.facing))

    def strayed(self) -> int:
        """How far it is past its spot, in the way that it faces."""
        return (self.box.centerx - self.placement.feet[0]) * self.facing

    def walk(self, terrain: Terrain, speed: float) -> None:
        self.move_x(terrain, self.facing * speed)

    def patrol(self, terrain: Terrain, speed: float) -> None:
        """Walk on, and turn at a wall or a ledge."""
        if self.way_ahead_is_clear(terrain):
            self.walk(terrain, speed if self.on_ground else 0)
            return
        self.facing = -self.facing
        if not self.way_ahead_is_clear(terrain):
            self.facing = -self.facing  # With no room either way, it stays as it is.

    def skid(self, terrain: Terrain, friction: float) -> None:
        """Lose the speed of a shove, which never takes it off its ledge."""
        if self.vx and not self.at_ledge(terrain, sign(self.vx)):
            self.move_x(terrain, self.vx)
        self.vx = approach(self.vx, 0, friction)
