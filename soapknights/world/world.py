"""One level being played."""

from __future__ import annotations

import copy
import random
from enum import StrEnum
from operator import attrgetter
from typing import Any

from pygame import Rect
from pygame.sprite import Group

from soapknights.world import combat, tuning
from soapknights.world.controls import IDLE, UNASSISTED, Controls
from soapknights.world.course import Course
from soapknights.world.events import Cleaned, Event, KnightDied, LevelCleared, Refused, Revived
from soapknights.world.geometry import Point, Vector, distance, heading
from soapknights.world.level import Level
from soapknights.world.sprites import PLACEABLE
from soapknights.world.sprites.base import Grime, Thing
from soapknights.world.sprites.fixtures import MovingPlatform
from soapknights.world.sprites.interactables import Goal, Sign
from soapknights.world.sprites.knight import Knight
from soapknights.world.sprites.projectiles import Shot, Water

_BOX = attrgetter("box")
_STRIP = 64  # grime is sorted into strips this wide, so a drop tests only what is near it


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class World:
    """The rules of one level. The same level, seed and Controls always give the same play.

    `step` and `snapshot` are public. The other members are internal.
    """

    def __init__(self, level: Level, seed: int = 0) -> None:
        self.level = level
        self.seed = seed
        self.random = random.Random(seed)
        self.tick = 0
        self.status = Status.PLAYING
        self.terrain = level.terrain
        self.course = Course(level.terrain)
        self.knight = Knight(level.entrance.feet, level.terrain)
        self.checkpoint: Point | None = None
        self.ducks: tuple[int, ...] = ()
        self.assisted = False
        self.events: list[Event] = []
        self.drops: Group[Water] = Group()
        self.shots: Group[Shot] = Group()
        things = [PLACEABLE[each.kind](each, n) for n, each in enumerate(level.placements)]
        for thing in things:
            thing.join(self.course)
        self._adopt(things, [thing for thing in things if isinstance(thing, Grime)])
        self._interacting = False

    def _adopt(self, things: list[Thing], grime: list[Grime]) -> None:
        self.things: Group[Thing] = Group(things)
        self.grime: Group[Grime] = Group(grime)  # what must still be cleaned
        self._goals = [thing for thing in things if isinstance(thing, Goal)]
        self._signs = [thing for thing in things if isinstance(thing, Sign)]
        self._platforms = [thing for thing in things if isinstance(thing, MovingPlatform)]
        self._strips: dict[int, tuple[list[Grime], list[Rect]]] | None = None

    def step(self, controls: Controls = IDLE) -> list[Event]:
        """Advance by one tick, and return what happened. A finished world stays as it is."""
        self.events = []
        if (controls.revive and self.can_revive) or (controls.resume and self.can_resume):
            self._revive()
        if self.status is not Status.PLAYING:
            return self.events
        self.tick += 1
        self._move_knight(controls)
        self._move_the_rest()
        self.knight.animate(self.events)
        if not self.grime and any(isinstance(event, Cleaned) for event in self.events):
            self.emit(LevelCleared(self.knight.box.center))
        if not self.knight.health:
            self._finish(Status.LOST, "death")
            self.emit(KnightDied(self.knight.box.center))
        elif controls.interact:
            self._interact()
        self._interacting = controls.interact
        return self.events

    def snapshot(self) -> dict[str, Any]:
        """The state of play as plain JSON data."""
        return {
            "tick": self.tick,
            "status": self.status.value,
            "prompt": self.prompt,
            "prompt_id": self.goal_in_reach and ("locked" if self.grime else "ready"),
            "knight": self.knight.describe(),
            "entities": [each.describe() for each in (*self.things, *self.drops, *self.shots)],
        }

    def copy(self) -> World:
        """A twin to try things in. It shares only what never changes."""
        twin = copy.copy(self)
        twin.random = copy.copy(self.random)
        twin.knight = self.knight.copy()
        twin.drops = Group([drop.copy() for drop in self.drops])
        twin.shots = Group([shot.copy() for shot in self.shots])
        things = [thing.copy() for thing in self.things]
        left = {target.number for target in self.grime}
        twin._adopt(things, [t for t in things if isinstance(t, Grime) and t.number in left])
        return twin

    # What the view and the scenes ask

    @property
    def can_revive(self) -> bool:
        return self.status is Status.LOST and self.checkpoint is not None

    @property
    def can_resume(self) -> bool:
        return self.status is Status.PLAYING and self.checkpoint is not None

    @property
    def goal_in_reach(self) -> Goal | None:
        return next((goal for goal in self._goals if goal.in_reach(self)), None)

    @property
    def sign_in_reach(self) -> Sign | None:
        near = self.knight.box.inflate(2 * tuning.SIGN_DISTANCE, tuning.SIGN_DISTANCE)
        return near.collideobjects(self._signs, key=_BOX)

    @property
    def prompt_template(self) -> str | None:
        """The nearby door's or lever's message, with {interact} for the key."""
        goal = self.goal_in_reach
        if goal is None:
            return None
        return goal.locked_message if self.grime else goal.ready_message

    @property
    def prompt(self) -> str | None:
        template = self.prompt_template
        return template and template.format(interact="E")

    def things_in(self, area: Rect) -> list[Thing]:
        return area.collideobjectsall(self.things.sprites(), key=_BOX)

    # What sprites ask

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def hurt_knight(self, damage: int, from_x: int) -> None:
        self.knight.hurt(damage, from_x, self.events)

    def grime_touching(self, box: Rect) -> Grime | None:
        """The living dirt or enemy that a projectile has met."""
        if self._strips is None:
            self._strips = {}
            for target in self.grime:
                reach = target.box.inflate(_STRIP // 4, 0)
                for strip in range(reach.left // _STRIP, reach.right // _STRIP + 1):
                    targets, boxes = self._strips.setdefault(strip, ([], []))
                    targets.append(target)
                    boxes.append(target.box)
        if near := self._strips.get(box.centerx // _STRIP):
            targets, boxes = near
            for number in box.collidelistall(boxes):
                if targets[number].health:
                    return targets[number]
        return None

    def toward_grime(self, start: Point, way: Vector, reach: float, cone: float) -> Vector:
        """`way`, bent toward the nearest target that is in reach, in view and within the cone."""
        near = [
            t.box.center
            for t in self.grime
            if t.vulnerable and distance(start, t.box.center) < reach
        ]
        for centre in sorted(near, key=lambda centre: distance(start, centre)):
            dx, dy = heading(start, centre, way)
            if dx * way[0] + dy * way[1] > cone and self.terrain.clear_line(start, centre):
                return dx, dy
        return way

    # One tick

    def place_platforms(self) -> None:
        """Platforms never sleep, or they would lose step with one another."""
        for platform in self._platforms:
            platform.box.topleft = platform.track.position(self.tick)

    def _move_knight(self, controls: Controls) -> None:
        knight = self.knight
        if controls.assists is not knight.assists:
            knight.accept(controls.assists)
            self.assisted |= controls.assists != UNASSISTED
        self.place_platforms()
        knight.act(controls, self.course, self.tick, self.events)
        combat.swing_sword(self)
        combat.fire_gun(self)

    def _move_the_rest(self) -> None:
        across, down = tuning.WAKE_DISTANCE
        x, y = self.knight.feet
        for thing in self.things_in(Rect(x - across, y - down, 2 * across, 2 * down)):
            thing.frame += 1
            thing.act(self)
        self._strips = None
        for projectiles in (self.drops, self.shots):
            for projectile in projectiles:
                projectile.frame += 1
                if projectile.alive():  # The Queen's fall takes her mud with it.
                    projectile.act(self)

    def _interact(self) -> None:
        goal = self.goal_in_reach
        if goal and not self.grime:
            goal.use(self)
            self._finish(Status.WON, "cheer")
        elif goal and not self._interacting:
            self.emit(Refused(goal.box.center))

    def _finish(self, status: Status, clip: str) -> None:
        self.status = status
        self.knight.restart(clip)
        self.drops.empty()
        self.shots.empty()

    def _revive(self) -> None:
        assert self.checkpoint is not None
        self.status = Status.PLAYING
        self.knight = Knight(self.checkpoint, self.terrain)
        self.knight.invulnerable = tuning.INVULNERABLE_TICKS
        for thing in self.things:
            thing.knight_revived(self)
        self.emit(Revived(self.knight.feet))
