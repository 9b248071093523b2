"""Three thieves."""

import math
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Acted, WaterSplashed, Weapon
from soapknights.world.geometry import Point, Vector, approach, distance, heading, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.sight import on_his_screen
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain, cells_in
from soapknights.world.thing import Thing, placeable

FLOCK = 3
HEIGHT = 6 * TILE  # to which a flock that is put on the ground flies up, unless there is a roof
LEASH = 20 * TILE
ROUND = ((-36, 0), (-20, 10), (20, -10), (36, 0), (20, 10), (-20, -10))  # a figure of eight
ROUND_TICKS = 24  # to each of those
# The clips that last a set time, or at most that.
TICKS = {"gather": 90, "windup": 36, "swoop": 220, "steal": 220, "home": 110}

RUN_UP = (6 * TILE, 2 * TILE)  # to his side and over his middle, where the first lines up
QUEUE = (18, 9)  # and from one to the next
TURN_TICKS = 20  # between them, which a swing takes too
SWOOP_SPEED = 3.2
BRAKE = 0.1
GLOAT_TICKS = 75  # for which the last hangs there and laughs, once it is past
SNATCH = 2 * TILE  # it takes all the ice within this of its beak


class Bird(NamedTuple):
    at: Vector
    velocity: Vector = (0, 0)
    mark: Point | None = None  # what it is swooping at
    past: int = 0  # ticks since it got there
    laden: bool = False  # with a piece of his ledge
    facing: int = -1
    rank: int = 0  # which of the three it is


@placeable
class Gull(Enemy):
    """Three, who line up and come at him one by one: or at his ledge, if he has made one.

    Water runs off them, until they stop to laugh. Its box is the bird that is nearest to him.
    """

    stats = Stats(size=(20, 14), health=18, damage=1, speed=3.4, sight=12 * TILE)
    clips = ("idle", *TICKS, "death")
    voiced = ("gather", "windup", "swoop", "steal", "death")
    alarms: ClassVar[Mapping[str, int]] = {"windup": 28}
    icon = "icon_gull"
    death_ticks = 79
    scatters = True

    birds: tuple[Bird, ...] = ()
    washed: tuple[tuple[Point, int, int], ...] = ()  # each but the last: its feet, tick and facing
    sore = 0  # the rank of the one that was last struck
    thieving = False  # it is his ledge that they are after
    _side = 1  # of him, on which they line up
    _station: Point = (0, 0)

    def join(self, terrain: Terrain) -> None:
        self.settle(terrain)
        for _ in range(HEIGHT if self.on_ground else 0):
            if self.box.top > 0 and self.fits(terrain, 0, -TILE):
                self.box.y -= 1
        self.on_ground, self._roost = False, self.box.center
        self.birds = tuple(Bird(self._roost, rank=rank) for rank in range(FLOCK))

    def parts(self) -> list[Rect]:
        return [self.box, *(box for box in map(self.box_of, self.birds) if box != self.box)]

    def advice(self) -> Advice:
        if self.clip == "idle":
            return Advice.LURE | Advice.SLASH
        if all(bird.past for bird in self.birds):
            return Advice.STRIKE
        return Advice.PARRY | Advice.WAIT if self.clip in ("windup", "swoop") else Advice.WAIT

    def sees(self, knight: Knight, terrain: Terrain) -> bool:
        return (
            abs(knight.box.centerx - self._roost[0]) <= self.stats.sight
            and abs(knight.box.centery - self._roost[1]) <= self.stats.sight
            and terrain.clear_line(self._roost, knight.box.center)
        )

    def live(self, world: Surroundings) -> None:
        knight, over = world.quarry(self.box), self.frame >= TICKS.get(self.clip, 0)
        match self.clip:
            case "idle" | "home":
                self._wheel(world)
                if self.clip == "home" and over:
                    self._roost_again(world.terrain)
                elif self.clip == "idle" and self.sees(knight, world.terrain):
                    self._side = sign(self.box.centerx - knight.box.centerx) or knight.facing
                    self.begin("gather", world)
            case "gather":
                there = self._line_up(knight, world)
                if (there or over) and all(on_his_screen(part, knight) for part in self.parts()):
                    self.thieving = _his_ledge(knight, world) is not None
                    self.begin("windup", world)
                elif over or distance(knight.feet, self._roost) > LEASH:
                    self.play("home")
            case "windup":
                self._line_up(knight, world)
                self.thieving = _his_ledge(knight, world) is not None
                if over:
                    self.begin("steal" if self.thieving else "swoop", world)
            case _:
                self.birds = tuple(self._raid(n, knight, world) for n in range(len(self.birds)))
                if over or all(bird.past >= GLOAT_TICKS for bird in self.birds):
                    self.birds = tuple(bird._replace(mark=None, past=0) for bird in self.birds)
                    self.play("home")
        self._take_the_lead(knight)

    def box_of(self, bird: Bird) -> Rect:
        return self.box.move_to(center=(round(bird.at[0]), round(bird.at[1])))

    def _take_the_lead(self, knight: Knight) -> None:
        lead = min(self.birds, key=lambda b: (b.past > 0, distance(b.at, knight.box.center)))
        self.box.update(self.box_of(lead))
        self.vx, self.vy = lead.velocity if lead.mark else (0.0, 0.0)
        wheeling = self.clip in ("idle", "home")
        self.facing = (sign(lead.velocity[0]) or self.facing) if wheeling else -self._side

    def _flown(self, bird: Bird, goal: Vector, speed: float, terrain: Terrain) -> Bird:
        speed = min(speed, distance(bird.at, goal))
        dx, dy = heading(bird.at, goal, (0, 0))
        velocity, facing = (dx * speed, dy * speed), sign(round(dx * speed)) or bird.facing
        at = self._moved(bird.at, velocity, terrain)
        return bird._replace(at=at, velocity=velocity, facing=facing)

    def _moved(self, start: Vector, velocity: Vector, terrain: Terrain) -> Vector:
        (x, y), (vx, vy), (width, height) = start, velocity, self.box.size
        for at in ((x + vx, y + vy), (x + vx, y), (x, y + vy)):
            left, top = round(at[0]) - width // 2, round(at[1]) - height // 2
            if not terrain.blocks(left, top, width, height):
                return at
        return start

    def _wheel(self, world: Surroundings) -> None:
        x, y = self._roost
        speed = self.stats.speed if self.clip == "home" else 1.2
        places = (ROUND[(world.tick // ROUND_TICKS + 2 * n) % len(ROUND)] for n in range(FLOCK))
        self.birds = tuple(
            self._flown(bird, (x + across, y + down), speed, world.terrain)
            for bird, (across, down) in zip(self.birds, places, strict=False)
        )

    def _roost_again(self, terrain: Terrain) -> None:
        """If a wall has shut one out, they all stay with it."""
        for bird in self.birds:
            if not terrain.clear_line(self.box_of(bird).center, self._roost):
                self._roost = self.box_of(bird).center
                self.birds = tuple(bird._replace(rank=each.rank) for each in self.birds)
                break
        self.birds = tuple(bird._replace(laden=False) for bird in self.birds)
        self.play("idle")

    def _line_up(self, knight: Knight, world: Surroundings) -> bool:
        """Returns whether they have."""
        x, y = knight.box.centerx + self._side * RUN_UP[0], knight.box.centery - RUN_UP[1]
        goals = [(x + self._side * n * QUEUE[0], y - n * QUEUE[1]) for n in range(len(self.birds))]
        pairs = list(zip(self.birds, goals, strict=True))
        self.birds = tuple(
            self._flown(b, goal, self.stats.speed, world.terrain) for b, goal in pairs
        )
        return all(distance(bird.at, goal) < TILE for bird, goal in pairs)

    def _raid(self, turn: int, knight: Knight, world: Surroundings) -> Bird:
        bird = self.birds[turn]
        if bird.past:
            slower = approach(bird.velocity[0], 0, BRAKE * (1 + turn / 4)), 0.0
            at = self._moved(bird.at, slower, world.terrain)
            return bird._replace(at=at, velocity=slower, past=bird.past + 1)
        if not bird.mark and self.frame <= (turn + FLOCK - len(self.birds)) * TURN_TICKS:
            return bird._replace(velocity=(0, 0))
        ledge = _his_ledge(knight, world) if self.clip == "steal" else None
        mark = ledge or bird.mark or knight.box.center
        flown = self._flown(bird._replace(mark=mark), mark, SWOOP_SPEED, world.terrain)
        if self.clip == "swoop":
            world.hurt_knights(self.box_of(flown), self.damage, knight.box.centerx + self._side)
        if flown.at != bird.at and distance(flown.at, mark) > SWOOP_SPEED:
            return flown
        onward = -self._side * SWOOP_SPEED, 0.0
        laden = self.clip == "steal" and _snatch(flown.at, world)
        world.emit(Acted(self.box_of(flown).midbottom, self.kind, "laugh"))
        return flown._replace(velocity=onward, past=1, laden=laden)

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """Only a swoop hurts."""

    def toss(self, world: Surroundings, speed: float) -> None:
        """Steam scatters them."""
        if self.clip not in ("idle", "home"):
            self.birds = tuple(bird._replace(mark=None, past=0) for bird in self.birds)
            self.play("home")

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        struck = min(range(len(self.birds)), key=lambda n: distance(self.birds[n].at, at))
        if weapon is Weapon.WATER and not self.birds[struck].past:
            world.emit(WaterSplashed(at))
            return
        self.sore = self.birds[struck].rank
        super().take_hit(world, min(damage, math.ceil(self.full_health / FLOCK)), weapon, at, push)
        if 0 < math.ceil(FLOCK * self.health / self.full_health) < len(self.birds):
            feet = self.box_of(self.birds[struck]).midbottom
            self.washed = (*self.washed, (feet, world.tick, self.facing))
            world.emit(Acted(feet, self.kind, "death"))
            self.birds = self.birds[:struck] + self.birds[struck + 1 :]
            self.box.update(self.box_of(self.birds[0]))

    def die(self, world: Surroundings) -> None:
        others = (box.midbottom for box in self.parts()[1:])
        self.washed = (*self.washed, *((feet, world.tick, self.facing) for feet in others))
        self.birds = ()
        super().die(world)


def _his_ledge(knight: Knight, world: Surroundings) -> Point | None:
    """Just over the nearest ice of his own making, if there is any under him."""
    under = knight.box.inflate(4 * TILE, 0).move_to(top=knight.box.bottom, height=4 * TILE)
    course = world.course
    ledges = (each for each in under.collideobjectsall(course.brittle) if each in course.planks)
    cells = (cell for ledge in ledges for cell in cells_in(ledge.clip(under)))
    tops = [(x * TILE + TILE // 2, y * TILE - TILE // 2) for x, y in cells]
    return min(tops, key=lambda top: distance(top, knight.feet), default=None)


def _snatch(beak: Vector, world: Surroundings) -> bool:
    """Returns whether there was anything to take."""
    reach = Rect(beak, (0, 0)).inflate(2 * SNATCH, 2 * TILE)
    robbed = [each.rob(world, reach) for each in world.things_in(reach) if isinstance(each, Thing)]
    return any(robbed)
