"""All that is in a level, and what its sprites may ask of it."""

from __future__ import annotations

import random
from collections.abc import Hashable
from dataclasses import replace

from pygame import Rect
from pygame.sprite import Group

from soapknights.world.actor import Actor
from soapknights.world.course import Course, CourseState
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.events import (
    Bounced,
    Event,
    Signalled,
    Wiped,
)
from soapknights.world.geometry import Point, Vector, distance, heading
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Level
from soapknights.world.links import Links
from soapknights.world.projectiles import Shot, Water
from soapknights.world.roll import Roll
from soapknights.world.setup import surveyor_of, things_of
from soapknights.world.thing import Openable, Strikable, Thing, Windable
from soapknights.world.tracks import Drift
from soapknights.world.winding import Winding


class Habitat:
    """It is the sprites' `Surroundings`, which says what each method does. World adds time."""

    course: Course

    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.random = random.Random(seed)
        self.tick = 0
        self.checkpoint: Point | None = None
        self.ducks: tuple[int, ...] = ()
        self.done: frozenset[int] = frozenset()  # the numbers of what is cleaned, lit or opened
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
        self.knights = [Knight(level.entrance.feet, self.course)]

    def _adopt(self, things: list[Thing]) -> None:
        self._roll = roll = Roll(things)
        self.things, self.grime, self.toys = roll.things, roll.grime, roll.toys
        self.pursuers = roll.pursuers

    def _take_course(self, state: CourseState) -> None:
        self.course = self._surveyor.course(state)
        self.terrain = self.course.terrain

    def things_in(self, area: Rect) -> list[Thing]:
        return self._roll.things_in(area)

    def thing(self, number: int) -> Thing:
        """One that is still there."""
        return self._roll.by_number[number]

    @property
    def all_clean(self) -> bool:
        return not self.grime.spritedict  # A Group lists its sprites to count them.

    @property
    def living(self) -> list[Knight]:
        return [knight for knight in self.knights if knight.standing]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def quarry(self, hunter: Rect) -> Knight:
        if len(self.knights) == 1:
            return self.knights[0]
        at = hunter.midbottom
        return min(self.knights, key=lambda each: (not each.standing, distance(each.feet, at)))

    def knights_in(self, box: Rect) -> list[Knight]:
        found = []
        for knight in self.knights:
            if box.colliderect(knight.box) and not knight.bubbled:
                found.append(knight)
        return found

    def bodies_in(self, box: Rect) -> list[Actor]:
        foes = [each for each in self.grime if isinstance(each, Enemy) and each.touches(box)]
        return [*self.knights_in(box), *foes]

    def drops_in(self, box: Rect) -> list[Water]:
        drops = self.drops.spritedict
        return [drop for drop in drops if box.collidepoint(drop.box.center)] if drops else []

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
