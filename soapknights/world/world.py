"""One level being played."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from pygame import Rect
from pygame.sprite import Group

from soapknights.world import weapons
from soapknights.world.company import Company
from soapknights.world.controls import IDLE, UNASSISTED, Controls
from soapknights.world.events import (
    Cleaned,
    Event,
    KnightDied,
    LevelCleared,
    Refused,
    Revived,
)
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.sign import Sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.poses import animate
from soapknights.world.knight.tuning import INVULNERABLE_TICKS
from soapknights.world.level import Level
from soapknights.world.thing import Openable, Thing
from soapknights.world.tuning import WAKE_DISTANCE

AWAKE = Rect().inflate(2 * WAKE_DISTANCE[0], 2 * WAKE_DISTANCE[1])  # round a knight's feet


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class World(Company):
    """The rules of one level. The same level, seed and Controls always give the same play.

    `step` and `snapshot` are public. The other members are internal.
    """

    def __init__(self, level: Level, seed: int = 0, knights: int = 1) -> None:
        if knights not in (1, 2):
            raise ValueError(f"a World has 1 or 2 knights, not {knights!r}")
        super().__init__(level, seed)
        if knights == 2:
            self._join()
        self.seed = seed
        self.status = Status.PLAYING
        self.assisted = False
        self.interacting = False

    def step(self, controls: Controls | None = IDLE, second: Controls | None = None) -> list[Event]:
        """Advance by one tick, and return what happened. A finished world stays as it is.

        Each knight has his own Controls, and one who has none presses nothing.
        """
        controls = controls or IDLE
        if second and len(self.knights) == 1:
            raise ValueError("this World has one knight; make it with knights=2 for a second")
        events: list[Event] = []
        self.events = events
        if (controls.revive and self.can_revive) or (controls.resume and self.can_resume):
            self._revive()
        if self.status is not Status.PLAYING:
            return events
        if second := second or controls.partner:
            self._heed(second)
        self.tick += 1
        done = self.done
        self.place_platforms()
        working: list[Knight] = []
        both = controls, second or IDLE
        for seat, knight in enumerate(self.knights):
            if self._move_knight(seat, knight, both[seat]) and both[seat].interact:
                working.append(knight)
        self._move_the_rest()
        if len(self.knights) > 1:
            self._keep_company(both)
        for knight in self.knights:
            animate(knight, events)
        if self.done is not done and self.all_clean and Cleaned in map(type, events):
            self.emit(LevelCleared(self.leader.box.center))
        if not self.leader.health:
            self._finish(Status.LOST, "death")
            self.emit(KnightDied(self.leader.box.center))
        elif working:
            self._interact(working)
        self.interacting = bool(working)
        return events

    def snapshot(self) -> dict[str, Any]:
        """The state of play as plain JSON data."""
        return {
            "tick": self.tick,
            "status": self.status.value,
            "prompt": self.prompt,
            "prompt_id": self.goal_in_reach and ("locked" if self.grime else "ready"),
            "knight": self.knight.describe(),
            "knights": [knight.describe() for knight in self.knights],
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
        return self._goal_for(self.living or self.knights)

    @property
    def sign_in_reach(self) -> Sign | None:
        signs = self._roll.signs
        return next((s for s in signs for knight in self.living if s.in_reach(knight.box)), None)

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

    # One tick

    def place_platforms(self) -> None:
        """Platforms never sleep, or they would lose step with one another."""
        for platform in self._roll.platforms:
            platform.box.topleft = self.course.tracks[platform.number].position(self.tick)

    def _move_knight(self, seat: int, knight: Knight, controls: Controls) -> bool:
        """Returns whether he is in play."""
        if controls.assists is not knight.assists:
            knight.accept(controls.assists)
            self.assisted |= controls.assists != UNASSISTED
        if knight.bubbled or not knight.health:
            return False
        knight.act(controls, self.course, self.tick, self.events)
        if blade := knight.blade:
            weapons.swing_sword(knight, blade, self._roll.targets, self.shots, self)
        if self.course.basins and knight.darting:
            weapons.dart(knight, self._roll.targets, self)
        if knight.firing:
            self.drops.add(drop := weapons.fire_gun(knight, self))
            drop.seat = seat
        return True

    def _move_the_rest(self) -> None:
        awake = AWAKE.move(self.knights[0].box.midbottom)
        for knight in self.knights[1:]:
            awake.union_ip(AWAKE.move(knight.feet))
        things = self._roll.things_in(awake)
        if paced := self._roll.paced:
            for enemy in [paced[thing.number] for thing in things if thing.number in paced]:
                things.remove(enemy)
                enemy.act_at_its_pace(self)
        for thing in things:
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
        elif goal and not self.interacting:
            self.emit(Refused(goal.box.center))

    def _finish(self, status: Status, clip: str) -> None:
        self.status = status
        for knight in self.knights:
            if knight.bubbled and status is Status.WON:
                self._free(knight, self.leader.feet, self.leader)
                self._stand_aside(knight)
            if not knight.bubbled:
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
        for knight in self.knights[1:]:
            self._stand_aside(knight)
        for thing in self.things:
            thing.knights_revived(self)
        self.emit(Revived(self.knight.feet))
