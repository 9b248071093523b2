"""The soap knight. He needs only the course, so the autopilot can rehearse him on his own."""

import math
from typing import Any

from pygame import Rect

from soapknights.world import tuning
from soapknights.world.controls import UNASSISTED, Assists, Controls
from soapknights.world.course import Course
from soapknights.world.events import (
    Bounced,
    Event,
    Fidgeted,
    KnightFell,
    KnightHurt,
    Landed,
    MudSplashed,
    Slashed,
    Stepped,
)
from soapknights.world.geometry import Point, Vector, box_ahead, heading, sign
from soapknights.world.sprites.runner import Runner
from soapknights.world.terrain import AIR, TILE, Terrain

_SLASHES = ("slash", "slash_run", "slash_air", "slash_down")
GUN_CLIPS = ("shoot", "shoot_run", "shoot_air", "hover")
_LAND_TICKS = 6
_SLASH_CYCLE = tuning.SLASH_TICKS + tuning.SLASH_REST


class Knight(Runner):
    clips = (
        "idle",
        "run",
        "rise",
        "apex",
        "fall",
        "land",
        "hurt",
        "death",
        "cheer",
        *_SLASHES,
        *GUN_CLIPS,
    )

    health = full_health = tuning.KNIGHT_HEALTH
    assists = UNASSISTED
    invulnerable = 0
    aim: Vector = (1, 0)
    firing = False  # a drop leaves the gun on this tick
    struck: tuple[int, ...] = ()  # what this swing has hit already
    slashing_down = False
    _swing = _SLASH_CYCLE  # ticks since the last slash began
    _sprang = False  # this swing has bounced him off a bubble already
    _slash_wanted = 0
    _reload = 0

    def __init__(self, feet: Point, terrain: Terrain) -> None:
        super().__init__(feet)
        self.settle(terrain)
        self.safe_ground = self.feet

    @property
    def shoulder(self) -> Point:
        return self.box.centerx, self.box.bottom - tuning.SHOULDER_HEIGHT

    @property
    def blade(self) -> Rect | None:
        """What the sword sweeps on this tick."""
        if self.slashing_down:
            live, shape = tuning.DOWN_BLADE_TICKS, tuning.DOWN_BLADE
        else:
            live, shape = tuning.BLADE_TICKS, tuning.BLADE
        return box_ahead(self.feet, self.facing, shape) if self._swing in live else None

    def would_slash(self, controls: Controls) -> bool:
        """Whether a swing would begin on the next tick."""
        wanted = controls.slash or self._slash_wanted > 1
        return wanted and self._swing >= _SLASH_CYCLE - 1 and not self.stunned

    def act(self, controls: Controls, course: Course, tick: int, events: list[Event]) -> None:
        if self.invulnerable:
            self.invulnerable -= 1
        self._swing_sword(controls, events)
        shooting = self._work_gun(controls)
        self.move(controls, shooting and self.aim[1] > tuning.HOVER_AIM, course, tick, events)
        self._meet_bubbles(course, events)
        self._meet_hazards(course, events)

    def accept(self, assists: Assists) -> None:
        self.health = max(self.health + assists.extra_health - self.assists.extra_health, 1)
        self.full_health = tuning.KNIGHT_HEALTH + assists.extra_health
        self.assists = assists

    def hurt(self, damage: int, from_x: int, events: list[Event]) -> None:
        """Take a blow, unless he is still invulnerable from the last."""
        if self.invulnerable:
            return
        away = sign(self.box.centerx - from_x) or -self.facing
        self.launch(tuning.KNOCKBACK[1])
        self.vx, self.facing = away * tuning.KNOCKBACK[0], -away
        self.stunned = tuning.STUN_TICKS
        self._swing = _SLASH_CYCLE
        self._lose_health(damage, events)

    def _lose_health(self, damage: int, events: list[Event]) -> None:
        if not self.assists.invincible:
            self.health = max(self.health - damage, 0)
        self.invulnerable = tuning.INVULNERABLE_TICKS
        events.append(KnightHurt(self.box.center))

    def _swing_sword(self, controls: Controls, events: list[Event]) -> None:
        if controls.slash:
            self._slash_wanted = tuning.SLASH_BUFFER
        elif self._slash_wanted:
            self._slash_wanted -= 1
        if self._swing < _SLASH_CYCLE:
            self._swing += 1
        if self._swing >= tuning.SLASH_TICKS and not self.stunned:
            self.facing = controls.right - controls.left or self.facing
        if self._slash_wanted and self._swing == _SLASH_CYCLE and not self.stunned:
            self._swing = self._slash_wanted = 0
            self.struck, self._sprang = (), False
            self.slashing_down = controls.down and not self.on_ground
            events.append(Slashed(self.box.center))

    def _work_gun(self, controls: Controls) -> bool:
        """Point the gun and pull the trigger. Returns whether he is shooting."""
        if self._reload:
            self._reload -= 1
        shooting = controls.shoot and not self.stunned and self._swing >= tuning.SLASH_TICKS
        self.firing = shooting and not self._reload
        if shooting:
            self.aim = self._aim_of(controls)
        if self.firing:
            self._reload = tuning.FIRE_TICKS
        if self._reload and self._swing >= tuning.SLASH_TICKS and not self.stunned and controls.aim:
            self.facing = sign(self.aim[0]) or self.facing
        return shooting

    def _aim_of(self, controls: Controls) -> Vector:
        if controls.aim is not None:
            return heading(self.shoulder, controls.aim, (self.facing, 0))
        tilt = controls.down - controls.up
        straight_up = tilt < 0 and controls.left == controls.right
        straight_down = tilt > 0 and not self.on_ground
        return heading((0, 0), (0 if straight_up or straight_down else self.facing, tilt))

    def _meet_bubbles(self, course: Course, events: list[Event]) -> None:
        if not course.bubbles:
            return
        # A slash that comes just late, as he leaves the bubble, still makes a high bounce.
        blade = self.blade if self.slashing_down and not self._sprang else None
        slashed = blade is not None
        if blade:
            number, speed = blade.collidelist(course.bubbles), tuning.BUBBLE_SLASH_BOUNCE
        elif self.vy > 0:
            number, speed = self.box.collidelist(course.bubbles), tuning.BUBBLE_BOUNCE
        else:
            return
        if number >= 0:
            self._sprang |= slashed
            # From its top, so that a bubble always throws him to the same height.
            sunk = self.box.bottom - course.bubbles[number].top
            speed = math.sqrt(speed * speed + 2 * tuning.RISE_GRAVITY * min(sunk, 2 * TILE))
            self.launch(speed)
            events.append(Bounced(self.feet, slashed, number))

    def _meet_hazards(self, course: Course, events: list[Event]) -> None:
        box = self.box
        pool = box.collidelist(course.pools)
        if pool >= 0:
            if self.vy >= 0:
                events.append(MudSplashed((box.centerx, course.pools[pool].top)))
            if not self.invulnerable:
                self._lose_health(course.pool_damage[pool], events)
            self.launch(tuning.MUD_BOUNCE)
        elif box.top > course.terrain.height:
            box.midbottom = self.safe_ground
            self.settle(course.terrain)
            self.stunned = tuning.FALL_STUN_TICKS
            self._lose_health(tuning.FALL_DAMAGE, events)
            events.append(KnightFell(self.feet))
        elif self.on_ground and self.riding is None:
            floor = course.terrain.floor(box.x - 6, box.width + 12, box.bottom)
            if AIR not in floor:
                self.safe_ground = box.midbottom

    def animate(self, events: list[Event]) -> None:
        """Choose the clip that shows what he is doing."""
        landed = any(type(event) is Landed for event in events)
        clip = self._clip_now(landed)
        strides = ("run", "shoot_run")
        if clip in _SLASHES:
            self.clip, self.frame = clip, self._swing
        elif clip == self.clip or (clip in strides and self.clip in strides):
            self.clip, self.frame = clip, self.frame + 1
        else:
            self.restart(clip)
        if clip in strides and self.frame % tuning.STEP_TICKS == 0:
            events.append(Stepped(self.feet))
        elif clip == "idle" and (self.frame + 1) % tuning.FIDGET_TICKS == 0:
            events.append(Fidgeted(self.box.midtop))

    def _clip_now(self, landed: bool) -> str:
        running = abs(self.vx) > 0.3
        if self.stunned:
            return "hurt"
        if self._swing < tuning.SLASH_TICKS:
            if self.slashing_down:
                return "slash_down"
            return ("slash_run" if running else "slash") if self.on_ground else "slash_air"
        if self._reload:
            if self.on_ground:
                return "shoot_run" if running else "shoot"
            return "hover" if self.hovering else "shoot_air"
        if not self.on_ground:
            return "rise" if self.vy < -1.5 else "fall" if self.vy > 1.5 else "apex"
        if running:
            return "run"
        return (
            "land" if landed or (self.clip == "land" and self.frame < _LAND_TICKS - 1) else "idle"
        )

    def describe(self) -> dict[str, Any]:
        return {
            "feet": list(self.feet),
            "health": self.health,
            "on_ground": self.on_ground,
            "animation": self.clip,
        }
