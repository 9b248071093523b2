"""The steam, smoke and sparks of the Boilerworks' toys, and the time that its pistons keep."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from soapknights.view.camera import Camera
from soapknights.view.cast import Cast
from soapknights.view.painters.plume import SHEET
from soapknights.view.particles import DROPS, FIZZ, SPARKLES, SUDS, Particles, Spray
from soapknights.view.sounds import sound_of
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import Point, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.piston import Piston
from soapknights.world.toys.sponge import Sponge
from soapknights.world.world import World

_PUFFS = Spray(("puff",), speed=1.4, gravity=-0.04, drag=0.9, ticks=24, lift=0.8, sheet=SHEET)
_DIM_PUFFS = replace(_PUFFS, clips=("dim_puff",))
_SMOKE = Spray(("smoke",), speed=0.5, gravity=-0.02, drag=0.92, ticks=24, sheet=SHEET)
_SPARKS = Spray(("spark",), speed=2.6, gravity=0.16, drag=0.96, ticks=24, lift=1.6, sheet=SHEET)
_BOILING = replace(FIZZ, gravity=-0.06, ticks=24)
_NEAR = 3 * TILE  # how far out of view a piston is still heard
_FELT = 6 * TILE  # and how far from him its stamp shakes the view
_SHORTEST_GAP = 12  # ticks between two plays of a piston's sound
_SMOULDER_TICKS = 18


def is_a_pistons(event: Event) -> bool:
    """Such an event is shown and sounded here alone."""
    return isinstance(event, events.Acted) and event.kind == Piston.__name__


@dataclass
class BoilerReactions:
    world: World
    particles: Particles
    camera: Camera
    cast: Cast
    _due: list[tuple[str, Point]] = field(default_factory=list)
    _played: dict[str, int] = field(default_factory=dict)  # the tick at which each sound last was
    _smouldering: dict[Knight, int] = field(default_factory=dict)  # until a tick

    def to(self, event: Event, tick: int) -> None:
        particles = self.particles
        match event:
            case events.Steamed():
                self._puff(event.at, 3, spread=8)
                self.cast.squash(event.at, -0.2, tick + 12)
            case events.Bounced(bubble=int(number)):
                self.cast.bounces[number] = tick
            case events.Scorched():
                particles.spray(_SMOKE, event.at, 4, spread=9)
                particles.spray(_SPARKS, event.at, 7 * self.cast.flashes, spread=5)
                self.cast.squash(event.at, -0.24, tick + 12)
                self._smouldering[self._knight_at(event.at)] = tick + _SMOULDER_TICKS
            case events.Crushed():
                self._squirt(event.at, tick)
            case events.Burst():
                particles.play("burst", event.at, sheet="sprites/wand")
                particles.spray(FIZZ, event.at, 5, spread=14)
            case events.Bottled():
                particles.spray(SPARKLES, event.at, 4, spread=16)
            case events.Acted(kind=Hotplate.__name__ | Piston.__name__ | Sponge.__name__):
                self._to_acting(event)

    def update(self, tick: int) -> Iterator[tuple[str, Point]]:
        """Once a tick. Gives the pistons' sounds: of those that strike together, the nearest's."""
        for knight, until in self._smouldering.items():
            if tick < until and tick % 2:
                self.particles.spray(_SMOKE, knight.feet, 1, spread=3)
        if tick % 5 == 0:
            self._boil()
        due, self._due = self._due, []
        for name, at in sorted(due, key=lambda each: distance(each[1], self.world.leader.feet)):
            if tick >= self._played.get(name, -_SHORTEST_GAP) + _SHORTEST_GAP:
                self._played[name] = tick
                yield name, at

    def _knight_at(self, at: Point) -> Knight:
        return min(self.world.knights, key=lambda knight: distance(knight.feet, at))

    def _puff(self, at: Point, count: int, spread: float) -> None:
        self.particles.spray(_PUFFS if self.cast.flashes else _DIM_PUFFS, at, count, spread)

    def _squirt(self, at: Point, tick: int) -> None:
        """He has already been put beside the head, so his picture makes the journey."""
        knight = self._knight_at(at)
        self.cast.squirt(knight, at, tick)
        for spray, count in ((SUDS, 6), (DROPS, 8), (SPARKLES, 2 * self.cast.flashes)):
            self.particles.spray(spray, knight.feet, count, spread=6)

    def _boil(self) -> None:
        """A plate under water sends up bubbles, which turn to steam only at the surface."""
        course, dice = self.world.course, self.particles.random
        for _, column in self.camera.view.collidedictall(course.steams, True):
            if (pool := course.water_at((column.centerx, column.bottom - 1))) is not None:
                wet = column.clip(course.waters[pool])
                for _bubble in range(3):
                    at = dice.randint(wet.left, wet.right), dice.randint(wet.top, wet.bottom)
                    self.particles.spray(_BOILING, at, 1)

    def _to_acting(self, event: events.Acted) -> None:
        for toy in self.world.toys:
            if toy.kind != event.kind or toy.feet != event.at:
                continue
            box = toy.box
            if isinstance(toy, Piston):
                self._to_piston(toy, event)
            elif event.clip == "shrink":
                self._puff(box.midtop, 4, spread=box.width / 2)
            elif event.clip == "steam":
                self._snort(box.left + 4, box.right - 4, box.top - 4)

    def _snort(self, left: int, right: int, y: int) -> None:
        for x in (left, right):
            if self.cast.flashes:
                self.particles.play("jet", (x, y), x == left, SHEET)
            else:
                self._puff((x, y), 2, spread=3)

    def _to_piston(self, piston: Piston, event: events.Acted) -> None:
        box, stroke = piston.box, piston.stroke
        if not self.camera.view.inflate(2 * _NEAR, 2 * _NEAR).colliderect(stroke.sweep):
            return
        flung = event.clip == "stamp" and stroke.flings
        self._due.append(("piston_fling" if flung else sound_of(event), event.at))
        if event.clip == "warn":
            self._snort(box.left, box.right, box.top + 8)
        elif flung:
            self._puff(box.midtop, 3, spread=box.width / 2)
        elif event.clip == "stamp":
            self._stamp(piston, event.quake)

    def _stamp(self, piston: Piston, quake: int) -> None:
        """One that stops in the air strikes nothing."""
        box = piston.box
        if not self.world.terrain.blocks(box.x, box.bottom, box.width, 1):
            self._puff(box.midbottom, 3, spread=box.width / 2)
            return
        for x in (box.left, box.right):
            self.particles.play("land_dust", (x, box.bottom))
            if self.cast.flashes:
                self.particles.play("sparks", (x, box.bottom - 1), x == box.left, SHEET)
        if self.world.knights_in(box.inflate(2 * _FELT, 2 * _FELT)):
            self.camera.shake(1.5 * quake)
