"""The Fatberg: fight its head, chase its face up its body, and melt its heart from inside."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses import fatberg_phases as phases
from soapknights.world.bosses.boss import Attack, Boss, State
from soapknights.world.bosses.fatberg_anatomy import (
    HEARTS,
    NOSE_HEIGHT,
    STATIONS,
    Anatomy,
    room_round,
)
from soapknights.world.bosses.fatberg_phases import BODY, HEART, TIP
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.events import Rang, WaterSplashed, Weapon
from soapknights.world.fixtures.checkpoint import Checkpoint
from soapknights.world.geometry import Point, box_on, distance, heading, sign
from soapknights.world.knight.floater import speed_for
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import RECOIL, SMASH_SPEED, SWORD_DAMAGE
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable
from soapknights.world.toys.sponge import Sponge

PAUSES = {"stuck": 330, "dazed": 540, "ouch": 66, "belch": 96}
TUG_TICKS = 30  # the last of being stuck, in which it gets its fist back
GLIDE_TICKS = 54  # for its face to get to a new place
FEINTS = (2, 3, 3)  # attacks before it slams, in each stage; after a miss there is one
SNORT = 8 * TILE  # how far over its nose that throws him, as its face flees
BROW = 7 * TILE  # from its nose up to what must be in the picture
# Frames of its scenes
RISING = range(50, 160)
SUCKING = range(44, 96)  # and then it gulps
BELCH_FRAME = 48
SPAT_OUT = 120
SUCTION = 5.0

_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


@placeable
class Fatberg(Boss):
    """Nothing hurts it but a slash at its nose, and at last a pop into its heart."""

    stats = phases.STATS
    phases = (TIP, BODY, HEART)
    voiced = ("enter", "rear", "gape", "glower", *_ATTACK_CLIPS, *PAUSES, "death")
    clips = ("dormant", "idle", "washed", *voiced)
    quakes: ClassVar[Mapping[str, int]] = dict.fromkeys(
        ("rear", "gape", "dazed", "ouch", "belch", "death"), 4
    )
    icon = "icon_fatberg"
    springy = False
    wake_distance = 11 * TILE
    scene_ticks, death_ticks = 220, 270

    anatomy: Anatomy | None = None
    swallowed = False  # whether the knights are inside it
    lit = flooded = False
    _glide: tuple[Point, Point, int]  # of its face: from, to, and the ticks that it has been going
    _feints = FEINTS[0]
    _detour: Rect | None = None  # that spares the autopilot a long search for the valve

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self._hold_face(self._over(placement.feet, (0, NOSE_HEIGHT)))

    @classmethod
    def keeps(cls, own: Placement, other: Placement) -> bool:
        return other.kind == Lamp.__name__

    @property
    def room(self) -> Rect:
        return room_round(self.placement.feet)

    @property
    def nose(self) -> Point:
        """The middle of its face. Inside, its heart hangs there."""
        (x, y), (to_x, to_y), ticks = self._glide
        gone = ticks / GLIDE_TICKS
        share = gone * gone * (3 - 2 * gone)
        return round(x + (to_x - x) * share), round(y + (to_y - y) * share)

    @property
    def stage(self) -> int:
        """Which third of this phase the fight is in."""
        return len(STATIONS) * (self.full_health - max(self.health, 1)) // self.full_health

    @property
    def blowing(self) -> bool:
        """Whether its face has got to the top, and has only its breath left to keep him off."""
        return self.phase is BODY and self.stage == len(STATIONS) - 1

    @property
    def awake(self) -> bool:
        return super().awake and not self.cleaned

    @property
    def stuck(self) -> bool:
        return self.clip == "stuck" and self.frame < PAUSES["stuck"] - TUG_TICKS

    @property
    def exposed(self) -> bool:
        """Whether the right blow would hurt it now."""
        if not self.vulnerable or self.clip in ("ouch", "belch"):
            return False
        return {TIP: self.clip == "dazed", BODY: True, HEART: self.lit}[self.phase]

    @property
    def hint(self) -> str:
        if not self.vulnerable or self.clip in ("ouch", "belch"):
            return phases.ASIDES.get(self.clip, "") if self.frame >= SUCKING.stop else ""
        if self.phase is BODY:
            return phases.HOW_TO_CLIMB[self.stage]
        if self.phase is HEART:
            wet = phases.HOW_TO_DIVE if self.flooded else phases.HOW_TO_FLOOD
            return wet if self.lit else phases.HOW_TO_THAW
        if self.exposed:
            return phases.HOW_TO_SPRING
        return phases.HOW_TO_SMASH if self.stuck else phases.HOW_TO_LURE

    @property
    def brow(self) -> int | None:
        return None if self.swallowed else self.nose[1] - BROW

    @property
    def waking(self) -> str:
        """It has risen or swallowed him already, if it wakes to a later phase."""
        return "enter" if self.phase is TIP else "glower"

    def lacks(self, world: Surroundings) -> list[str]:
        return Anatomy.of(self.placement.feet, world).lacks(world)

    def parries(self, knight: Knight) -> bool:
        return not self.exposed or self.swallowed

    def sees(self, knight: Knight, terrain: Terrain) -> bool:
        return True

    def advice(self) -> Advice:
        if not self.awake:
            return Advice.APPROACH
        if self.stuck:
            return Advice.RAM
        if self.exposed and self._glide[2] == GLIDE_TICKS:
            inside = Advice.TOUCH if self._detour else Advice.DART
            return inside if self.swallowed else Advice.SLASH
        if self.swallowed and self.vulnerable and not self.lit:
            return Advice.NOTHING
        waiting = Advice.WAIT | Advice.BAT
        return waiting | Advice.RAM if self.phase is TIP and self.clip != "dazed" else waiting

    def vantage(self) -> Rect | None:
        if Advice.TOUCH in self.advice():
            return self._detour
        return self.box.inflate(TILE - self.box.w, 0) if Advice.SLASH in self.advice() else None

    def act(self, world: Surroundings) -> None:
        anatomy = self.anatomy = self.anatomy or Anatomy.of(self.placement.feet, world)
        self.lit, self.flooded = anatomy.is_lit(world), anatomy.hold_the_tide(world)
        self._detour = anatomy.valve_to_visit(world)
        super().act(world)
        risen = self.phase is BODY and (self.clip != "rear" or self.frame >= RISING.stop)
        anatomy.supply(risen, self.blowing, world)
        self._play_its_scenes(anatomy, world)
        self._move_its_face(anatomy)
        if self.stuck:
            self.box.midbottom = self.goal_x, self.goal_y
        elif self.state is not State.DORMANT:
            self.box.center = self.nose

    def live(self, world: Surroundings) -> None:
        if self.state is State.DORMANT and self.phase is not TIP:
            self._enter(State.SCENE, self.waking, world)
        super().live(world)
        attack = self.attack
        if self.state is State.WINDING_UP and isinstance(attack, attacks.Blow):
            if self.frame <= max(attack.follows, 1):
                self.goal_x, self.goal_y = attack.aim(self, self.quarry(world), world)
        elif attack == attacks.SLAM and self.frame == attacks.FALL_TICKS:
            self._freeze_to_the_ice(world)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        if self.phase is TIP and self._rest <= 0:
            self._feints -= 1
            if self._feints < 0:
                self._feints = 1
                return attacks.SLAM
        return super().choose(knight, world)

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """None of it hurts to touch. He may walk past its fist, to find room for a slide."""
        way = sign(knight.vx)
        if not (
            self.stuck and knight.sliding and (self.box.centerx - knight.box.centerx) * way > 0
        ):
            return
        if abs(knight.vx) < SMASH_SPEED:
            world.emit(Rang(knight.box.center))
            knight.rebuff(-way * RECOIL)
            return
        # It lolls the way that he is going.
        sponges = self.anatomy.on_it(Sponge, world) if self.anatomy else []
        x = way * max((way * sponge.box.centerx for sponge in sponges), default=way * self.nose[0])
        self._glide = self.nose, (x, self.nose[1]), 0
        world.clear_shots()
        self._pause("dazed", world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if self.exposed and weapon is (Weapon.DART if self.swallowed else Weapon.SWORD):
            stage, phase = self.stage, self.phase
            super().take_hit(world, SWORD_DAMAGE, weapon, at, push)
            if self.phase is phase is BODY and self.stage != stage:
                self._snort(world)
        else:
            world.emit(WaterSplashed(at) if weapon is Weapon.WATER else Rang(at))

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        self._feints = FEINTS[self.stage]
        world.clear_shots()
        self._pause("belch" if self.swallowed else "ouch", world)

    def vanish(self, world: Surroundings) -> None:
        self.count_as_cleaned(world)
        self.play("washed")

    def knights_revived(self, world: Surroundings) -> None:
        super().knights_revived(world)
        self._feints = FEINTS[self.stage]
        if self.health and self.anatomy:
            self._hold_face(self._place_for_its_face(self.anatomy))
            if self.swallowed:
                self.anatomy.belch(world)

    def _pause(self, clip: str, world: Surroundings) -> None:
        self.attack = None
        self.reel(clip, PAUSES[clip], world)

    def _freeze_to_the_ice(self, world: Surroundings) -> None:
        if world.course.is_icy(box_on((self.goal_x, self.goal_y), (1, 1))):
            self._pause("stuck", world)

    def _snort(self, world: Surroundings) -> None:
        for knight in world.knights_in(self.box.inflate(6 * TILE, 6 * TILE)):
            world.toss(knight, speed_for(knight.box.bottom - self.nose[1] + SNORT), self.number)

    # Its face

    @staticmethod
    def _over(foot: Point, offset: Point) -> Point:
        return foot[0] + offset[0], foot[1] - offset[1]

    def _hold_face(self, at: Point) -> None:
        self._glide = at, at, GLIDE_TICKS

    def _place_for_its_face(self, anatomy: Anatomy) -> Point:
        if self.clip in ("dazed", "death") or (self.clip == "gape" and not self.swallowed):
            return self._glide[1]
        if self.swallowed:
            return self._over(anatomy.pit, HEARTS[self.stage])
        climbed = self.phase is BODY
        return self._over(anatomy.feet, STATIONS[self.stage] if climbed else (0, NOSE_HEIGHT))

    def _move_its_face(self, anatomy: Anatomy) -> None:
        start, end, ticks = self._glide
        place = self._place_for_its_face(anatomy)
        self._glide = (
            (start, end, min(ticks + 1, GLIDE_TICKS)) if place == end else (self.nose, place, 0)
        )

    # In and out

    def _play_its_scenes(self, anatomy: Anatomy, world: Surroundings) -> None:
        hungry = self.phase is HEART and self.health and not self.swallowed
        if self.clip == "belch" and self.frame == BELCH_FRAME:
            anatomy.belch(world)
        elif self.clip == "gape" and self.frame in SUCKING:
            self._suck(world)
        elif self.clip == "death" and self.frame >= SPAT_OUT and self.swallowed:
            self._spit_them_out(anatomy, world)
        elif hungry and (self.clip != "gape" or self.frame >= SUCKING.stop):
            self._gulp(anatomy, world)

    def _suck(self, world: Surroundings) -> None:
        lips = self.nose[0], self.nose[1] + attacks.LIPS + TILE
        for knight in world.living:
            dx, dy = heading(knight.box.center, lips)
            speed = min(distance(knight.box.center, lips) / 4, SUCTION)
            knight.launch(0)
            knight.vx, knight.vy, knight.stunned = dx * speed, dy * speed, 2

    def _gulp(self, anatomy: Anatomy, world: Surroundings) -> None:
        """All of them, wherever they are."""
        self.swallowed, (x, _) = True, anatomy.pit
        height = world.quarry(self.box).box.bottom
        top = anatomy.belly.top + 2 * TILE if anatomy.belly else height
        self._put_knights((x, max(height, top)), world)
        self._hold_face(self._place_for_its_face(anatomy))
        anatomy.belch(world)
        for checkpoint in anatomy.in_it(Checkpoint, world):
            world.checkpoint = checkpoint.feet

    def _spit_them_out(self, anatomy: Anatomy, world: Surroundings) -> None:
        self.swallowed, (x, y) = False, anatomy.feet
        self._hold_face((x, y - NOSE_HEIGHT))
        self._put_knights((x, min(world.quarry(self.box).box.bottom, y)), world)
        world.checkpoint = anatomy.feet

    def _put_knights(self, feet: Point, world: Surroundings) -> None:
        world.clear_shots()
        for knight in world.living:  # One who is in a bubble floats after them.
            knight.carry_to(feet, world.course)
