"""The knight's health, his sword and gun, and what the course does to him."""

import math
from typing import Any

from pygame import Rect

from soapknights.world import arcs, footing
from soapknights.world.controls import UNASSISTED, Assists, Controls
from soapknights.world.course import SHALLOWS, Course
from soapknights.world.events import (
    Bounced,
    Crushed,
    Event,
    KnightFell,
    KnightHurt,
    MudSplashed,
    Scorched,
    Slashed,
    Steamed,
)
from soapknights.world.geometry import Point, Vector, box_ahead, heading, sign
from soapknights.world.knight import stamping, tuning
from soapknights.world.knight.floater import Floater, speed_for
from soapknights.world.terrain import AIR, TILE

_SLASH_CYCLE = tuning.SLASH_TICKS + tuning.SLASH_REST


class Knight(Floater):
    health = full_health = tuning.KNIGHT_HEALTH
    assists = UNASSISTED
    invulnerable = 0
    aim: Vector = (1, 0)
    firing = False  # a drop leaves the gun on this tick
    struck: tuple[int, ...] = ()  # what this swing has hit already
    slashing_down = False
    swing = _SLASH_CYCLE  # ticks since the last slash began
    _sprang = False  # this swing has bounced him off a bubble already
    _slash_wanted = 0
    reload = 0  # ticks until the next drop can leave the gun
    jostled = False  # a piston was in his way on this tick
    _last_ride: int | None = None

    # With another knight. `company` says what they mean.
    bubbled = 0  # ticks for which he has been in a bubble
    calling = 0  # and has held interact
    drive = 0.0
    hopped = False  # off the other's helmet, since he last stood

    def __init__(self, feet: Point, course: Course) -> None:
        super().__init__(feet)
        self.settle(course.terrain)
        self.safe_ground, self._fell_from = self.feet, self.box.bottom

    @property
    def standing(self) -> bool:
        """Whether he is in play: neither spent, nor in a bubble."""
        return self.health > 0 and not self.bubbled

    @property
    def shoulder(self) -> Point:
        height = tuning.LOW_SHOULDER_HEIGHT if self.low else tuning.SHOULDER_HEIGHT
        return self.box.centerx, self.box.bottom - height

    @property
    def can_dive(self) -> bool:
        return self.swing >= tuning.SLASH_COMMITTED

    @property
    def swinging(self) -> bool:
        return self.swing < _SLASH_CYCLE

    @property
    def plunging(self) -> bool:
        return self.slashing_down and self.swinging

    @property
    def blade(self) -> Rect | None:
        """What the sword sweeps on this tick."""
        if self.slashing_down:
            live, shape = tuning.DOWN_BLADE_TICKS, tuning.DOWN_BLADE
        else:
            live, shape = tuning.BLADE_TICKS, tuning.BLADE
        return box_ahead(self.feet, self.facing, shape) if self.swing in live else None

    def would_slash(self, controls: Controls) -> bool:
        """Whether a swing would begin on the next tick."""
        wanted = controls.slash or self._slash_wanted > 1
        return wanted and self.swing >= _SLASH_CYCLE - 1 and not self.stunned

    def act(self, controls: Controls, course: Course, tick: int, events: list[Event]) -> None:
        if self.invulnerable:
            self.invulnerable -= 1
        self._swing_sword(controls, course, events)
        shooting = self._work_gun(controls)
        was = self.box.copy() if course.stamps else None
        self.move(controls, shooting and self.aim[1] > tuning.HOVER_AIM, course, tick, events)
        if was:
            self._meet_pistons(was, course, tick, events)
        if course.bubbles or course.wafts:
            self._meet_bubbles(course.bubbles_at(tick), events)
        if course.steams and not self.submerged:
            self._meet_steam(course, events)
        if course.arcs:
            self._meet_arcs(course, tick, events)
        self._meet_hazards(course, tick, events)

    def accept(self, assists: Assists) -> None:
        more = assists.extra_health - self.assists.extra_health
        self.health = self.health and max(self.health + more, 1)
        self.full_health = tuning.KNIGHT_HEALTH + assists.extra_health
        self.assists = assists

    def hurt(self, damage: int, from_x: int, events: list[Event]) -> None:
        """Take a blow, unless he is still invulnerable from the last."""
        if self.invulnerable or not self.health:
            return
        away = sign(self.box.centerx - from_x) or -self.facing
        self.launch(tuning.KNOCKBACK[1])
        # Off a raft he would be hurt again by the water, so there he is only tossed.
        self.vx, self.facing = 0 if self.rafting else away * tuning.KNOCKBACK[0], -away
        self.stunned = tuning.STUN_TICKS
        self.swing = _SLASH_CYCLE
        self.lose_health(damage, events)

    def spring_from(self, top: int, speed: float) -> None:
        """Bounce as if from that height, so that a spring always throws him as high."""
        sunk = min(self.box.bottom - top, 2 * TILE)
        self.launch(math.sqrt(speed * speed + 2 * tuning.RISE_GRAVITY * sunk))

    def rebuff(self, speed: float) -> None:
        """Be knocked back unhurt."""
        self.launch(tuning.KNOCKBACK[1])
        self.vx, self.stunned = speed, tuning.STUN_TICKS

    def return_to(self, feet: Point, course: Course, tick: int) -> None:
        """Stand there again, or if that would be another fall, on the nearest thing that holds."""
        self.launch(0)
        self.box.midbottom, self.carried = feet, 0.0
        self.settle(course.terrain)
        if not footing.is_safe(self.box, course):
            self.box.midbottom, self.riding = footing.refuge(
                self.box, course, tick, self._last_ride
            )
            self.on_ground = True

    def carry_to(self, feet: Point, course: Course) -> None:
        """Be somewhere else altogether, at rest in the air."""
        self.launch(0)
        self.box.midbottom, self.afloat, self.submerged = feet, None, False
        self.settle(course.terrain)
        self.safe_ground, self._fell_from = self.feet, self.box.bottom

    def enter_bubble(self) -> None:
        self.launch(0)
        self.resize(self.size)
        self.bubbled, self.afloat, self.swing = 1, None, _SLASH_CYCLE
        self.vx = self.carried = self.blown = self.drive = 0.0
        self.stunned = self.reload = self.invulnerable = 0
        self.low = self.submerged = self.rafting = self.hovering = self.firing = False

    def leave_bubble(self, feet: Point, other: "Knight") -> None:
        """If his health had run out, he has half of it again."""
        self.box.midbottom, self._fell_from = feet, feet[1]
        self.bubbled, self.invulnerable = 0, tuning.INVULNERABLE_TICKS
        self.health = self.health or self.full_health // 2
        self.safe_ground = other.safe_ground

    def lose_health(self, damage: int, events: list[Event]) -> None:
        if not self.assists.invincible:
            self.health = max(self.health - damage, 0)
        self.invulnerable = tuning.INVULNERABLE_TICKS
        events.append(KnightHurt(self.box.center))

    def _swing_sword(self, controls: Controls, course: Course, events: list[Event]) -> None:
        if controls.slash:
            self._slash_wanted = tuning.SLASH_BUFFER
        elif self._slash_wanted:
            self._slash_wanted -= 1
        if self.swing < _SLASH_CYCLE:
            self.swing += 1
        if self.swing >= tuning.SLASH_TICKS and not self.stunned:
            self.facing = controls.right - controls.left or self.facing
        ready = self._slash_wanted and self.swing == _SLASH_CYCLE and not self.stunned
        if ready and self.stand_up(course.terrain):
            self.swing = self._slash_wanted = 0
            self.struck, self._sprang = (), False
            self.slashing_down = controls.down and not self.on_ground
            events.append(Slashed(self.box.center))

    def _work_gun(self, controls: Controls) -> bool:
        """Point the gun and pull the trigger. Returns whether he is shooting."""
        if self.reload:
            self.reload -= 1
        able = not (self.stunned or self.submerged) and self.swing >= tuning.SLASH_TICKS
        shooting = controls.shoot and able
        self.firing = shooting and not self.reload
        if shooting:
            self.aim = self._aim_of(controls)
        if self.firing:
            self.reload = tuning.FIRE_TICKS
        if self.reload and self.swing >= tuning.SLASH_TICKS and not self.stunned and controls.aim:
            self.facing = sign(self.aim[0]) or self.facing
        return shooting

    def _aim_of(self, controls: Controls) -> Vector:
        if controls.aim is not None:
            return heading(self.shoulder, controls.aim, (self.facing, 0))
        tilt = controls.down - controls.up
        straight_up = tilt < 0 and controls.left == controls.right
        straight_down = tilt > 0 and not self.on_ground
        return heading((0, 0), (0 if straight_up or straight_down else self.facing, tilt))

    def _meet_pistons(self, was: Rect, course: Course, tick: int, events: list[Event]) -> None:
        self.jostled = False
        for number, _ in self.box.collidedictall(course.sweeps, True):
            stroke = course.stamps.get(number)
            if stroke and self.box.colliderect(stroke.head(tick)):
                self.jostled = True
                if not stamping.make_way(self, was, number, course, tick):
                    self._crush(number, course, tick, events)
            striking = stroke and stroke.flings and stroke.until_it_strikes(tick) == 0
            if striking and self.riding == number:
                self.launch(speed_for(tuning.PISTON_THROW))
                events.append(Bounced(self.feet, True, number))

    def _crush(self, number: int, course: Course, tick: int, events: list[Event]) -> None:
        """He squirts out, as soap would."""
        stroke = course.stamps[number]
        events.append(Crushed(self.feet))
        if place := stamping.way_out(self.box, stroke, course, tick):
            self.box.update(place)
            self.launch(0)
        else:
            self.return_to(self.safe_ground, course, tick)
        self.hurt(tuning.CRUSH_DAMAGE, stroke.head(tick).centerx, events)

    def _meet_steam(self, course: Course, events: list[Event]) -> None:
        for number, column in self.box.collidedictall(course.steams, True):
            depth = self.box.bottom - column.top
            lagging = depth >= tuning.STEAM_SAG and self.vy > tuning.STEAM_LAG - speed_for(depth)
            if lagging and self.fits(course.terrain, 0, -TILE // 2):
                self.launch(speed_for(depth))
                events.append(Steamed(self.feet, False, number))

    def _meet_bubbles(self, bubbles: dict[int, Rect], events: list[Event]) -> None:
        # A slash that comes just late, as he leaves the bubble, still makes a high bounce.
        blade = self.blade if self.slashing_down and not self._sprang else None
        slashed = blade is not None
        if blade:
            met, speed = blade.collidedict(bubbles, True), tuning.BUBBLE_SLASH_BOUNCE
        elif self.vy > 0:
            met, speed = self.box.collidedict(bubbles, True), tuning.BUBBLE_BOUNCE
        else:
            return
        if met:
            number, bubble = met
            self._sprang |= slashed
            self.spring_from(bubble.top, speed)
            events.append(Bounced(self.feet, slashed, number))

    def _meet_arcs(self, course: Course, tick: int, events: list[Event]) -> None:
        if not self.slashing_down or self._sprang or self.submerged or not (blade := self.blade):
            return
        # Where they were a tick ago, as the sword finds the fish themselves.
        if met := blade.collidedict(arcs.steps(course.arcs, tick - 1), True):
            self._sprang = True
            self.spring_from(met[1].top, tuning.ARC_BOUNCE)
            events.append(Bounced(self.feet, True, met[0]))

    def _meet_hazards(self, course: Course, tick: int, events: list[Event]) -> None:
        box = self.box
        pool = box.collidelist(course.pools)
        if pool >= 0:
            if box.collidedict(course.burners, True):
                events.append(Scorched(self.feet))
            elif self.vy >= 0:
                events.append(MudSplashed((box.centerx, course.pools[pool].top)))
            if not self.invulnerable:
                self.lose_health(course.pool_damage[pool], events)
            mud = course.pools[pool]
            # Mud that hangs from a roof would pin him there, if it threw him up.
            hanging = mud.bottom < box.bottom and course.terrain.solid_at(
                box.clip(mud).centerx, mud.top - SHALLOWS - 1
            )
            self.launch(-1 if hanging else tuning.MUD_BOUNCE)
        elif box.top > course.terrain.height:
            self.return_to(self.safe_ground, course, tick)
            self.stunned = tuning.FALL_STUN_TICKS
            self.lose_health(tuning.FALL_DAMAGE, events)
            events.append(KnightFell(self.feet))
        elif self.riding is not None:
            self._last_ride = self.riding
        elif self.on_ground and self.afloat is None:
            floor = course.terrain.floor(box.x - 6, box.width + 12, box.bottom)
            if AIR not in floor and not footing.is_exposed(box, course):
                self.safe_ground = box.midbottom

    def describe(self) -> dict[str, Any]:
        return {
            "feet": list(self.feet),
            "health": self.health,
            "on_ground": self.on_ground,
            "animation": self.clip,
        }
