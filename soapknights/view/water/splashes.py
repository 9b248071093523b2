"""What stirs the water, and what flies off it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.camera import Camera
from soapknights.view.particles import DROPS, PETALS, SPARKLES, SUDS, Particles, Spray
from soapknights.view.sounds import grade
from soapknights.view.water.clearing import Clearing
from soapknights.view.water.waters import Waters
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import Point, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import DRAFT
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.toys.pool import Pool
from soapknights.world.world import World

_SHEET, _POOL = "sprites/splashes", "sprites/pool"
_SCUM = Spray(
    ("scum", "scum_small"), 1.8, gravity=0.16, drag=0.98, ticks=34, lift=2.4, sheet=_SHEET
)
_RAIN = replace(DROPS, speed=1.1, ticks=30, lift=0)
_AIR = ("air", "air_small", "air_small", "air_speck", "air_speck")
_MOST_AIR = 90
_FISH_GAP, _LEAP_TICKS, _LEAP_LENGTH = 110, 32, 48
_WAKE_SPEED = 0.8  # at which a pad leaves one


@dataclass(slots=True)
class _Bubble:
    clip: str
    x: float
    y: float
    vx: float
    vy: float


class Splashes:
    def __init__(self, world: World, waters: Waters, particles: Particles, camera: Camera) -> None:
        self._world, self._waters, self._particles, self._camera = world, waters, particles, camera
        self._behind = Particles()  # what would hide him
        self._dice = self._behind.random
        self._air: list[_Bubble] = []
        self._landings: dict[int, list[Point]] = {}  # of fish, by tick
        self._flows = [0] * len(waters.plumbing)

    def blits(self, view: Rect) -> list[Blit]:
        """They go behind the actors, and are placed on the screen."""
        sheet, tick, (left, top) = images.sheet(_SHEET), self._waters.tick, view.topleft
        air = (sheet[b.clip].frame(tick).at(int(b.x) - left, int(b.y) - top) for b in self._air)
        return [*air, *self._behind.blits(view.topleft)]

    def surface_at(self, at: Point) -> Point | None:
        """The spot on the surface, for something that is afloat there or just touching it."""
        reach = self._waters.bodies.reach_at(at)
        if reach and -2 <= at[1] - reach.y <= 2 * DRAFT and not self._is_footing(at):
            return at[0], reach.y
        return None

    def _is_footing(self, at: Point) -> bool:
        return any(k.feet == at and k.on_ground and k.afloat is None for k in self._world.knights)

    def to(self, event: Event) -> None:
        if isinstance(event, events.Acted):
            self._to_acting(event)
        elif at := self.surface_at(event.at):
            self._to_touch(event, at)

    def _to_touch(self, event: Event, at: Point) -> None:
        particles = self._particles
        match event:
            case events.Plunged(height=height):
                self._splash(at, max(grade(height), 1), 8 + 2 * grade(height))
                self._blow((at[0], at[1] + 12), 10, 2.0)
            case events.Popped(height=height):
                self._behind.play(f"column{grade(height)}", at, sheet=_SHEET)
                self._ripple(at, -8 - 2 * grade(height))
                particles.spray(SUDS, at, 3 + 2 * grade(height), spread=10)
                self._camera.shake(grade(height) * 0.6)
            case events.Landed(speed=speed):
                self._splash(at, 0, 2 + speed / 2)
            case events.Jumped() | events.Leapt() | events.Dived():
                self._splash(at, 0, -4)
            case events.Stepped():
                self._ripple(at, 2)
                particles.spray(DROPS, at, 2, spread=4)
            case events.WaterSplashed():
                self._ripple(at, 2)
                self._blow((at[0], at[1] + 6), 1, 1.0)
            case events.MudSplashed():
                self._splash(at, 0, 7)

    def _to_acting(self, event: events.Acted) -> None:
        for toy in self._world.toys:
            if toy.kind != event.kind:
                continue
            if isinstance(toy, Pool) and toy.feet == event.at:
                self._clear(toy)
            elif isinstance(toy, LilyPad) and toy.box.inflate(24, 24).collidepoint(event.at):
                for x in (toy.box.left, toy.box.right - 1):
                    self._splash((x, toy.box.centery), event.clip == "splash", 4)

    def _clear(self, pool: Pool) -> None:
        """The ring starts from the water that is nearest to him."""
        water, knight = self._world.course.basins[pool.number], self._world.leader
        centre = Rect(knight.feet, (0, 0)).clamp(water).topleft
        self._waters.clearings[pool.number] = Clearing(centre, self._waters.tick)
        self._particles.spray(SPARKLES, centre, 12, spread=8)
        self._camera.shake(2)

    def update(self, playing: bool) -> list[tuple[str, Point]]:
        """Once a tick. It gives the sounds that begin."""
        self._behind.update()
        self._raise_air()
        for knight in self._world.knights if playing else ():
            self._trail(knight)
        for pad in self._waters.pads if playing else ():
            if pad.floating and abs(pad.vx) > _WAKE_SPEED:
                self._wake((pad.box.centerx - sign(pad.vx) * 24, pad.box.centery), pad.vx)
        for number, clearing in self._waters.clearings.items():
            self._race(clearing, self._world.course.basins[number])
        for at in self._landings.pop(self._waters.tick, ()):
            self._splash(at, 0, 3)
        if self._world.course.waters and self._waters.tick % 6 == 0:
            view = self._camera.view
            x, y = self._dice.randrange(view.width), self._dice.randrange(view.height)
            self._blow((view.x + x, view.y + y), 1, 0)
        return [*self._work_pipes()] if playing else []

    def _trail(self, knight: Knight) -> None:
        tick, (x, y) = self._waters.tick, knight.feet
        if knight.submerged:
            self._blow(knight.box.center, 2, knight.vy * 0.25)
        elif knight.darting:
            self._particles.spray(_RAIN, (x, y), 1, spread=6)
        elif knight.afloat is not None and (at := self.surface_at((x, y))):
            if knight.sliding and knight.vx:
                behind = at[0] - sign(knight.vx) * 14, at[1]
                self._behind.play("tail", behind, knight.vx < 0, _SHEET)
                self._wake(behind, knight.vx)
            elif abs(knight.vx) > 1:
                self._wake((at[0] - sign(knight.vx) * 6, at[1]), knight.vx / 3)
            elif tick % 42 == 0:
                self._ripple(at, 1.6)

    def _wake(self, at: Point, speed: float) -> None:
        tick = self._waters.tick
        if tick % 4 == 0 and self._is_clean((at[0], at[1] + 1)):
            self._behind.play("wake", at, sheet=_SHEET)
        if tick % 9 == 0:
            self._ripple(at, min(abs(speed), 4))

    def _race(self, clearing: Clearing, water: Rect) -> None:
        """Where the ring cuts the surface, scum flies off. Fish leap after it."""
        tick, (x, y) = self._waters.tick, clearing.centre
        if clearing.has_left(water, tick):
            return
        before, now = (
            int(max(clearing.radius(each) ** 2 - (y - water.top) ** 2, 0) ** 0.5)
            for each in (tick - 1, tick)
        )
        for way in (-1, 1):
            at = x + way * now, water.top
            seen = self._camera.view.inflate(64, 64).collidepoint(at)
            if not (now and seen and water.collidepoint(at) and self.surface_at(at)):
                continue
            self._particles.spray(_SCUM, at, 2, spread=5)
            self._particles.spray((SUDS, SPARKLES, PETALS)[tick % 3], at, 1, spread=5)
            if tick % 3 == 0:
                self._behind.play("tail", at, way > 0, _SHEET)
                self._ripple(at, -4)
            if (now + _FISH_GAP // 2) // _FISH_GAP > (before + _FISH_GAP // 2) // _FISH_GAP:
                self._leap((at[0] - way * 40, at[1]), way)

    def _leap(self, at: Point, way: int) -> None:
        landing = at[0] + way * _LEAP_LENGTH, at[1]
        if self.surface_at(at) and self.surface_at(landing):
            self._particles.play("leap", at, way < 0, _POOL)
            self._landings.setdefault(self._waters.tick + _LEAP_TICKS, []).append(landing)

    def _work_pipes(self) -> Iterator[tuple[str, Point]]:
        """Filling water boils and foams. Draining water whirls."""
        tick, view = self._waters.tick, self._camera.view
        for number, pipe in enumerate(self._waters.plumbing):
            flow, water = pipe.flow, self._world.course.basins[pipe.pool.number]
            if flow and flow != self._flows[number]:
                yield "pool_filling" if flow > 0 else "pool_draining", pipe.valve.feet
            self._flows[number] = flow
            seen = water.clip(view)
            if not (flow and seen):
                continue
            at = self._dice.randrange(seen.left, seen.right), water.top
            if tick % 4 == 0:
                self._ripple(at, -4 * flow)
            if flow > 0:
                self._blow((at[0], self._dice.randrange(seen.top, seen.bottom)), 2, -3)

    def _splash(self, at: Point, size: int, depth: float) -> None:
        if self._is_clean((at[0], at[1] + 1)):
            self._particles.play(f"crown{size:d}", at, sheet=_SHEET)
        else:
            self._particles.spray(_SCUM, at, 2 * round(abs(depth)), spread=6)
        self._ripple(at, depth)

    def _ripple(self, at: Point, depth: float) -> None:
        self._waters.ripples.start(at, depth, self._waters.tick)

    def _blow(self, at: Point, count: int, sinking: float) -> None:
        dice = self._dice
        for _ in range(min(count, _MOST_AIR - len(self._air))):
            x, y = at[0] + dice.uniform(-6, 6), at[1] + dice.uniform(-6, 6)
            if self._is_clean((int(x), int(y))):
                speed = dice.uniform(-0.7, 0.7), sinking * dice.random()
                self._air.append(_Bubble(dice.choice(_AIR), x, y, *speed))

    def _raise_air(self) -> None:
        """Bubbles go with the current, and are gone at the surface or at a roof."""
        course = self._world.course
        for each in self._air:
            across, down = course.flow_at(Rect(each.x, each.y, 1, 1)) if course.flows else (0, 0)
            each.vx += (across - each.vx) * 0.07
            each.vy += (down - (1.3 if each.clip == "air" else 0.8) - each.vy) * 0.07
            each.x += each.vx
            each.y += each.vy
        self._air = [each for each in self._air if self._is_clean((int(each.x), int(each.y) - 2))]

    def _is_clean(self, at: Point) -> bool:
        world = self._world
        return world.course.water_at(at) is not None and not world.terrain.solid_at(*at)
