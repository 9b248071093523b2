"""One level being played."""

from __future__ import annotations

import copy
import random
from collections.abc import Hashable, Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any

from pygame import Rect
from pygame.sprite import Group

from soapknights.world import weapons
from soapknights.world.actor import Actor
from soapknights.world.controls import IDLE, UNASSISTED, Controls
from soapknights.world.course import Course, CourseState
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.events import (
    Bounced,
    Cleaned,
    Event,
    KnightDied,
    LevelCleared,
    Refused,
    Revived,
    Signalled,
    Wiped,
)
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.sign import Sign
from soapknights.world.geometry import Point, Vector, distance, heading
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.poses import animate
from soapknights.world.knight.tuning import INVULNERABLE_TICKS
from soapknights.world.level import Level
from soapknights.world.links import Links
from soapknights.world.projectiles import Shot, Water
from soapknights.world.roll import Roll
from soapknights.world.setup import surveyor_of, things_of
from soapknights.world.thing import Openable, Strikable, Thing, Windable
from soapknights.world.tracks import Drift
from soapknights.world.tuning import WAKE_DISTANCE
from soapknights.world.winding import Winding

AWAKE = Rect().inflate(2 * WAKE_DISTANCE[0], 2 * WAKE_DISTANCE[1])  # round a knight's feet


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class World:
    """The rules of one level. The same level, seed and Controls always give the same play.

    `step` and `snapshot` are public. The other members, and `seats`, are internal.
    """

    course: Course

    def __init__(self, level: Level, seed: int = 0, *, seats: int = 1) -> None:
        self.level = level
        self.seed = seed
        self.random = random.Random(seed)
        self.tick = 0
        self.status = Status.PLAYING
        self.checkpoint: Point | None = None
        self.ducks: tuple[int, ...] = ()
        self.done: frozenset[int] = frozenset()  # the numbers of what is cleaned, lit or opened
        self.assisted = False
        self.events: list[Event] = []
        self.drops: Group[Water] = Group()
        self.shots: Group[Shot] = Group()
        self.links = Links(level.placements)
        things = things_of(level)
        self._surveyor = surveyor_of(level)
        self._take_course(CourseState())
        for thing in things:
            thing.join(self.terrain)
        self._adopt(things)
        self.knights = [Knight(level.entrance.feet, self.course) for _ in range(seats)]
        self._interacting = False

    def _adopt(self, things: list[Thing]) -> None:
        self._roll = roll = Roll(things)
        self.things, self.grime, self.toys = roll.things, roll.grime, roll.toys
        self.pursuers = roll.pursuers

    def step(self, controls: Controls = IDLE, *others: Controls) -> list[Event]:
        """Advance by one tick, and return what happened. A finished world stays as it is."""
        events: list[Event] = []
        self.events = events
        if (controls.revive and self.can_revive) or (controls.resume and self.can_resume):
            self._revive()
        if self.status is not Status.PLAYING:
            return events
        self.tick += 1
        done = self.done
        self.place_platforms()
        working: list[Knight] = []
        for seat, knight in enumerate(self.knights):
            if knight.health:
                own = controls if not seat else others[seat - 1] if seat <= len(others) else IDLE
                self._move_knight(knight, own)
                if own.interact:
                    working.append(knight)
        self._move_the_rest()
        health = 0
        for knight in self.knights:
            animate(knight, events)
            health += knight.health
        if self.done is not done and self.all_clean and Cleaned in map(type, events):
            self.emit(LevelCleared(self.knight.box.center))
        if not health:
            self._finish(Status.LOST, "death")
            self.emit(KnightDied(self.knight.box.center))
        elif working:
            self._interact(working)
        self._interacting = bool(working)
        return events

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
        return self._copy_with(self.things)

    def only_toys(self) -> World:
        """A twin with only the toys that he can change, for the autopilot to rehearse in."""
        changing = self.links.with_targets(toy.number for toy in self.toys if toy.rehearsed)
        twin = self._copy_with(toy for toy in self.toys if toy.number in changing)
        twin.shots.empty()
        return twin

    def all_open(self) -> World:
        """A twin in which all that can be opened is, for the autopilot to take stock in."""
        twin = self.copy()
        for toy in twin.toys:
            if isinstance(toy, Openable) and toy.shut:
                toy.open(twin)
        return twin

    def _copy_with(self, things: Iterable[Thing]) -> World:
        twin = copy.copy(self)
        twin.random = copy.copy(self.random)
        twin.knights = [knight.copy() for knight in self.knights]
        twin.drops = Group([drop.copy() for drop in self.drops])
        twin.shots = Group([shot.copy() for shot in self.shots])
        twin._adopt([thing.copy() for thing in things])
        return twin

    # What the view and the scenes ask

    @property
    def knight(self) -> Knight:
        """The one in the first seat. Sprites cannot ask for him: they have `quarry`."""
        return self.knights[0]

    @property
    def shine(self) -> int | None:
        """The whole percent of the stains that is wiped, or None in a level with none."""
        return self.level.stains.shine(self.course.state.wiped)

    @property
    def can_revive(self) -> bool:
        return self.status is Status.LOST and self.checkpoint is not None

    @property
    def can_resume(self) -> bool:
        return self.status is Status.PLAYING and self.checkpoint is not None

    @property
    def goal_in_reach(self) -> Goal | None:
        return self._goal_for(self.knights)

    @property
    def sign_in_reach(self) -> Sign | None:
        signs = self._roll.signs
        return next((s for s in signs for knight in self.knights if s.in_reach(knight.box)), None)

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
        return self._roll.things_in(area)

    def thing(self, number: int) -> Thing:
        """One that is still there."""
        return self._roll.by_number[number]

    # What sprites ask: see Surroundings

    @property
    def all_clean(self) -> bool:
        return not self.grime.spritedict  # A Group lists its sprites to count them.

    @property
    def living(self) -> list[Knight]:
        return [knight for knight in self.knights if knight.health]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def quarry(self, hunter: Rect) -> Knight:
        if len(self.knights) == 1:
            return self.knights[0]
        return min(self.knights, key=lambda k: (not k.health, distance(k.feet, hunter.midbottom)))

    def knights_in(self, box: Rect) -> list[Knight]:
        found = []
        for knight in self.knights:
            if box.colliderect(knight.box):
                found.append(knight)
        return found

    def bodies_in(self, box: Rect) -> list[Actor]:
        foes = [each for each in self.grime if isinstance(each, Enemy) and each.touches(box)]
        return [*self.knights_in(box), *foes]

    def drops_in(self, box: Rect) -> list[Water]:
        return [drop for drop in self.drops.spritedict if box.collidepoint(drop.box.center)]

    def toss(self, body: Actor, speed: float, by: int) -> None:
        if isinstance(body, Knight):
            body.launch(speed)
            self.emit(Bounced(body.feet, slashed=True, bubble=by))
        elif isinstance(body, Enemy):
            body.toss(self, speed)

    def hurt_knights(self, box: Rect, damage: int, from_x: int) -> None:
        for knight in self.knights_in(box):
            knight.hurt(damage, from_x, self.events)

    def sweep(self, box: Rect) -> None:
        for thing in self.things_in(box):
            thing.run_over(self)

    def heat(self, box: Rect) -> None:
        for thing in self.things_in(box):
            thing.heat(self)

    def target_touching(self, box: Rect) -> Strikable | None:
        return self._roll.target_touching(box)

    def toward_grime(self, start: Point, way: Vector, reach: float, cone: float) -> Vector:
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

    def throw(self, shot: Actor) -> None:
        if isinstance(shot, Water):
            self.drops.add(shot)
        elif isinstance(shot, Shot):
            self.shots.add(shot)

    def clear_shots(self) -> None:
        self.shots.empty()

    def alter(self, number: int, setting: Hashable) -> None:
        if isinstance(setting, Drift):
            self.course = self.course.with_track(number, setting)
            return
        self._take_course(self.course.state.with_setting(number, setting))
        for knight in self.knights:
            if knight.riding is not None and knight.riding not in self.course.tracks:
                knight.launch(0)  # A fountain has stopped under him.

    def crank(self, number: int, ticks: int, hold: int, sink: float) -> Winding:
        target = self.thing(self.links.wound_by.get(number, number))
        if not isinstance(target, Windable) or target.opened:
            return Winding()
        target.crank(self, ticks, hold, sink)
        return target.winding

    def winding_of(self, number: int) -> Winding:
        target = self.thing(self.links.wound_by.get(number, number))
        return target.winding if isinstance(target, Windable) else Winding()

    def wipe(self, patches: int, at: Point) -> None:
        state = self.course.state
        if fresh := patches & ~state.wiped:
            self._take_course(replace(state, wiped=state.wiped | fresh))
            self.emit(Wiped(at, fresh))

    def stain(self, patches: int) -> None:
        state = self.course.state
        if patches & state.wiped:
            self._take_course(replace(state, wiped=state.wiped & ~patches))

    def mark_done(self, number: int) -> None:
        self.done |= {number}
        key = self.thing(number)
        if isinstance(key, Grime):
            self.grime.remove(key)
        if number in self.links.target_of:
            target = self.thing(self.links.target_of[number])
            assert isinstance(target, Openable)
            opened = self.done.issuperset(self.links.keys_of[target.number])
            self.emit(Signalled(key.box.center, target.box.center, target.number, opened))
            if opened and target.shut:
                target.open(self)

    def mark_undone(self, number: int) -> None:
        self.done -= {number}
        if isinstance(grime := self.thing(number), Grime):
            self.grime.add(grime)

    # One tick

    def place_platforms(self) -> None:
        """Platforms never sleep, or they would lose step with one another."""
        for platform in self._roll.platforms:
            platform.box.topleft = self.course.tracks[platform.number].position(self.tick)

    def _take_course(self, state: CourseState) -> None:
        self.course = self._surveyor.course(state)
        self.terrain = self.course.terrain

    def _move_knight(self, knight: Knight, controls: Controls) -> None:
        if controls.assists is not knight.assists:
            knight.accept(controls.assists)
            self.assisted |= controls.assists != UNASSISTED
        knight.act(controls, self.course, self.tick, self.events)
        if blade := knight.blade:
            weapons.swing_sword(knight, blade, self._roll.targets, self.shots, self)
        if self.course.basins and knight.darting:
            weapons.dart(knight, self._roll.targets, self)
        if knight.firing:
            self.drops.add(weapons.fire_gun(knight, self))

    def _move_the_rest(self) -> None:
        awake = AWAKE.move(self.knights[0].box.midbottom)
        for knight in self.knights[1:]:
            awake.union_ip(AWAKE.move(knight.feet))
        for thing in self._roll.things_in(awake):
            thing.frame += 1
            thing.act(self)
        if self.drops.spritedict or self.shots.spritedict:
            for projectile in (*self.drops.spritedict, *self.shots.spritedict):
                projectile.frame += 1
                if projectile.alive():  # A boss's fall takes its mud with it.
                    projectile.act(self)

    def _goal_for(self, knights: list[Knight]) -> Goal | None:
        goals = self._roll.goals
        return next((g for g in goals for knight in knights if g.in_reach(knight.box)), None)

    def _interact(self, knights: list[Knight]) -> None:
        goal = self._goal_for(knights)
        if goal and not self.grime:
            goal.use(self)
            for thing in self.things if goal.purifies else ():
                thing.kingdom_purified()
            self._finish(Status.WON, "cheer")
        elif goal and not self._interacting:
            self.emit(Refused(goal.box.center))

    def _finish(self, status: Status, clip: str) -> None:
        self.status = status
        for knight in self.knights:
            knight.restart(clip)
        self.drops.empty()
        self.shots.empty()

    def _revive(self) -> None:
        assert self.checkpoint is not None
        self.status = Status.PLAYING
        self.drops.empty()
        self.shots.empty()
        self.knights = [Knight(self.checkpoint, self.course) for _ in self.knights]
        for knight in self.knights:
            knight.return_to(self.checkpoint, self.course, self.tick)
            knight.invulnerable = INVULNERABLE_TICKS
        for thing in self.things:
            thing.knights_revived(self)
        self.emit(Revived(self.knight.feet))
