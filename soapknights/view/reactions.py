"""What each event looks and feels like. Those not named here are only heard."""

from collections.abc import Callable
from dataclasses import dataclass

from soapknights.devices.images import Tint
from soapknights.view.camera import Camera
from soapknights.view.cast import Cast
from soapknights.view.particles import (
    CLODS,
    DROPS,
    FEATHERS,
    FIZZ,
    GRIT,
    OIL,
    PETALS,
    SMUTS,
    SPARKLES,
    SUDS,
    Particles,
    Spray,
)
from soapknights.view.washing import Washing
from soapknights.world import events
from soapknights.world.bosses.boss import Boss
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.ember import Ember
from soapknights.world.enemies.gull import Gull
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.enemies.slush import Slush
from soapknights.world.enemies.soot_bat import SootBat
from soapknights.world.enemies.stoker import Stoker
from soapknights.world.enemies.walrus import Walrus
from soapknights.world.events import Event, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import FIRE_TICKS, KNIGHT_SIZE
from soapknights.world.toys.soot_wall import SootWall
from soapknights.world.toys.valve import Valve
from soapknights.world.tuning import MAX_FALL

_GREAT_QUAKE = 4  # one that holds the game still for a moment
_MUCK = {kind.__name__: SMUTS for kind in (SootBat, Ember, Stoker, Lamp, SootWall)}
_MUCK |= {Slush.__name__: GRIT, Walrus.__name__: OIL, Gull.__name__: FEATHERS}
_SUDS_TICKS, _STREAK_TICKS = 2, 3
_SOFT_LANDING, _HARD_LANDING = 2.5, MAX_FALL


def _muck_of(kind: str) -> Spray:
    return _MUCK.get(kind, CLODS)


@dataclass
class Reactions:
    particles: Particles
    camera: Camera
    cast: Cast
    washing: Washing
    water_at: Callable[[Point], Point | None]  # the surface, which has splashes of its own
    hit_stop: int = 0  # ticks for which the scene should hold the rules still
    _clean_blow: int | None = None  # the tick of the last

    def to(self, event: Event, tick: int) -> None:
        self._to_movement(event, tick)
        self._to_sliding(event, tick)
        self._to_blows(event, tick)
        self._to_company(event, tick)
        self._to_progress(event)
        if isinstance(event, events.Acted):
            self._to_acting(event)

    def is_clean_blow(self, event: Event, tick: int) -> bool:
        """Whether he was hurt by heat or iron, which throw no mud and have their own sounds."""
        return isinstance(event, events.KnightHurt) and tick == self._clean_blow

    def trail(self, knight: Knight, tick: int) -> None:
        """Once a tick: what a slide leaves behind it."""
        if not knight.sliding or self.cast.overtime:
            return
        particles, (x, y), way = self.particles, knight.feet, knight.facing
        if knight.on_ground and knight.afloat is None and tick % _SUDS_TICKS == 0:
            particles.play("slide_suds", (x - 18 * way, y), mirrored=way < 0)
        if tick % _STREAK_TICKS == 0:
            particles.spray(FIZZ, (x - 12 * way, y - 6), 1 + knight.chain // 2, spread=4)
            if knight.gliding or not knight.on_ground:
                at = x - 18 * way, y - particles.random.randrange(2, 14)
                particles.play("slide_streak", at, mirrored=way < 0)

    def _raise_dust(self, clip: str, at: Point) -> None:
        if not self.water_at(at):
            self.particles.play(clip, at)

    def jolt(self, shake: float, hit_stop: int) -> None:
        self.camera.shake(shake)
        self.hit_stop = max(self.hit_stop, hit_stop)

    def _to_movement(self, event: Event, tick: int) -> None:
        particles = self.particles
        match event:
            case events.Stepped():
                self._raise_dust("dust", event.at)
            case events.Fidgeted():
                particles.spray(FIZZ, event.at, 2, spread=4)
            case events.Jumped():
                self._raise_dust("jump_dust", event.at)
                self.cast.squash(event.at, -0.16, tick + 7)
            case events.Landed(speed=speed) if speed > _SOFT_LANDING:
                self._raise_dust("land_dust", event.at)
                self.cast.squash(event.at, (0.14 if speed >= _HARD_LANDING else 0.08), tick + 6)
            case events.Bounced() if not isinstance(event, events.Steamed):
                particles.play("ring", event.at)
                particles.spray(SUDS, event.at, 9 if event.slashed else 4, spread=12)
                self.cast.squash(event.at, -0.2, tick + 9)
                if event.slashed:
                    self.jolt(0, 2)

    def _to_sliding(self, event: Event, tick: int) -> None:
        particles = self.particles
        match event:
            case events.Dived():
                particles.play("slide_burst", event.at, mirrored=event.way < 0)
                particles.spray(SUDS, event.at, 3 + 2 * event.chain, spread=6)
                particles.spray(SPARKLES, event.at, 2 * event.chain, spread=6)
            case events.Leapt():
                self._raise_dust("jump_dust", event.at)
                particles.spray(DROPS, event.at, 4, spread=4)
            case events.Lifted():
                particles.spray(DROPS, event.at, 8, spread=10)
                self.cast.squash(event.at, -0.16, tick + 9)

    def _to_blows(self, event: Event, tick: int) -> None:
        particles = self.particles
        match event:
            case events.Hit(weapon=Weapon.WATER):
                particles.play("splash", event.at)
                particles.spray(DROPS, event.at, 2)
                particles.spray(SUDS, event.at, 1)
                if not issubclass(PLACEABLE[event.kind], Boss):  # It is under the jet for so long.
                    # It lasts until the next drop, so that a jet does not make things flicker.
                    self.cast.tints[event.target] = Tint.PALE, tick + FIRE_TICKS + 1
            case events.Hit():
                particles.play("hit", event.at)
                particles.spray(_muck_of(event.kind), event.at, 6)
                particles.spray(SUDS, event.at, 4)
                self.cast.tints[event.target] = Tint.WHITE, tick + 2
                self.jolt(1.5, 3)
            case events.Batted():
                particles.play("hit", event.at)
                particles.spray(SUDS, event.at, 4)
                self.jolt(1, 3)
            case events.Rang():
                particles.play("clang", event.at)
                self.jolt(1, 4)
            case events.WaterSplashed():
                particles.play("splash", event.at)
                particles.spray(DROPS, event.at, 2)
            case events.MudSplashed() if not self.water_at(event.at):
                particles.play("mud_splash", event.at)
                particles.spray(CLODS, event.at, 5)
            case events.Scorched() | events.Crushed():
                self._clean_blow = tick
            case events.KnightHurt():
                if not self.is_clean_blow(event, tick):
                    particles.spray(CLODS, event.at, 5)
                particles.spray(SUDS, event.at, 8)
                self.jolt(3, 5)
            case events.KnightDied():
                self.jolt(4, 12)

    def _to_company(self, event: Event, tick: int) -> None:
        particles, (x, y) = self.particles, event.at
        match event:
            case events.Bubbled():
                particles.spray(SUDS, event.at, 8, spread=16)
            case events.Freed():
                self.cast.popped = event.at, tick
                particles.spray(DROPS, event.at, 10, spread=18)
                particles.spray(SPARKLES, event.at, 4, spread=14)
            case events.Left():
                particles.play("suds", event.at)
                particles.spray(FIZZ, event.at, 12, spread=10)
            case events.Vaulted():
                particles.play("ring", event.at)
                particles.spray(SUDS, event.at, 5, spread=8)
                self.cast.squash(event.at, -0.2, tick + 9)
                self.cast.squash((x, y + KNIGHT_SIZE[1]), 0.3, tick + 10)
            case events.Boosted():
                particles.spray(SUDS, event.at, 4, spread=6)
                particles.spray(SPARKLES, event.at, 1, spread=6)

    def _to_progress(self, event: Event) -> None:
        particles = self.particles
        match event:
            case events.Cleaned():
                self.washing.wash(event.target, event.at)
                # Few and spread wide, or they would hide the burst that they celebrate.
                particles.spray(SUDS, event.at, 10, spread=34)
                particles.spray(SPARKLES, event.at, 5, spread=30)
                particles.spray(PETALS, event.at, 8, spread=30)
                self.jolt(2, 4)
            case events.Swept():
                self.hit_stop = 0  # What befalls behind him must not spoil the timing of a jump.
            case events.Revived() | events.KnightFell():
                particles.play("suds", (event.at[0], event.at[1] - 12))
                particles.spray(SUDS, event.at, 12, spread=10)
            case (
                events.CheckpointLit()
                | events.DuckFound()
                | events.DoorOpened()
                | events.LeverPulled()
            ):
                particles.spray(SPARKLES, event.at, 10, spread=10)
                particles.spray(SUDS, event.at, 12, spread=14)

    def _to_acting(self, event: events.Acted) -> None:
        x, y = event.at
        if event.alarm:
            self.particles.play("notice", (x, y - event.alarm))
        if event.kind == Valve.__name__:
            self.jolt(event.quake, 3 * event.quake)  # Brass throws no clods.
        elif event.quake:
            muck = _muck_of(event.kind)
            self.particles.spray(muck, (x, y - 8), 4 * event.quake, spread=7 * event.quake)
            self.jolt(event.quake, 8 if event.quake >= _GREAT_QUAKE else 0)
        elif event.clip in ("death", "medium", "small", "warn"):
            self.particles.spray(_muck_of(event.kind), (x, y - 10), 9, spread=8)
