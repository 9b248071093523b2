"""What every boss does: sleep, make an entrance, deal out attacks, change form, and fall."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.geometry import Point, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE


class State(Enum):
    DORMANT = auto()
    SCENE = auto()  # an entrance or a change of form, in which nobody can be hurt
    ROAMING = auto()
    WINDING_UP = auto()
    ATTACKING = auto()
    REELING = auto()  # from how an attack ended
    BEATEN = auto()


WITH_TWO = 1.5  # times its health
_UNTOUCHABLE = (State.DORMANT, State.SCENE)


@dataclass(frozen=True)
class Attack:
    """It keeps no state of its own: what it must remember is on the boss, who can be copied.

    Compare attacks with `==`: a boss that is deep-copied or pickled holds equal ones, not the same.
    """

    clip: str
    windup_ticks: int  # half a second at least
    ticks: int  # from the blow until the boss is ready again

    @property
    def windup(self) -> str:
        return f"{self.clip}_windup"

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        """The wind-up has ended."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        """One tick after the release. Returns whether the attack is over."""
        return boss.frame >= self.ticks


@dataclass(frozen=True)
class Phase:
    name: str  # over the health bar
    tune: str
    stats: Stats
    scene: str  # the clip that it begins with
    still: str
    rest: tuple[int, int]  # the fewest and the most ticks between attacks
    # Dealt like cards, so that each round has every pattern in it and no two rounds are alike.
    deck: tuple[Attack, ...]


class Boss(Enemy):
    """It has a full bar in each phase. Its first clip is the one that it sleeps in."""

    options = ()
    phases: ClassVar[tuple[Phase, ...]]
    icon = "crown"
    scene_ticks: ClassVar[int] = 150
    death_ticks = 150
    wake_distance: ClassVar[int] = 15 * TILE
    starts_over: ClassVar[bool] = False  # after a Game Over; or else it keeps the phase reached

    state = State.DORMANT
    attack: Attack | None = None
    last_attack: Attack | None = None
    goal_x = goal_y = 0  # for an attack's own use
    _phase = 0
    _hand: tuple[Attack, ...] = ()
    _rest = 0
    _turn = 0  # attacks that it has made

    @classmethod
    def forms(cls) -> tuple[Point, ...]:
        return tuple(phase.stats.size for phase in cls.phases)

    @classmethod
    def keeps(cls, own: Placement, other: Placement) -> bool:
        """Whether other grime is part of its fight, and so washes no colour into the level."""
        return False

    @property
    def phase(self) -> Phase:
        return self.phases[self._phase]

    @property
    def awake(self) -> bool:
        return self.state is not State.DORMANT

    @property
    def vulnerable(self) -> bool:
        return self.health > 0 and self.state not in _UNTOUCHABLE

    @property
    def bar(self) -> float:
        """How full its health bar is. It fills during a scene."""
        if self.state is State.SCENE:
            return min(self.frame / self.scene_ticks, 1)
        return self.health / self.full_health

    @property
    def hint(self) -> str:
        """A few words on how to hurt it now, if that is not plain."""
        return ""

    @property
    def focus(self) -> int:
        """The place across the level that the camera keeps in view."""
        return self.box.centerx

    @property
    def brow(self) -> int | None:
        """The height that the camera looks up to, if it towers over the usual picture."""
        return None

    @property
    def waking(self) -> str:
        """The clip of the scene in which it wakes."""
        return self.phase.scene

    def lacks(self, world: Surroundings) -> list[str]:
        """What its arena needs and has not got, in a map maker's words."""
        return []

    def advice(self) -> Advice:
        return super().advice() if self.awake else Advice.APPROACH

    def run_over(self, world: Surroundings) -> None:
        """It is too big for that."""

    def face_knights(self, count: int) -> None:
        was = self.full_health
        self.full_health = math.ceil(self.setting("health") * (WITH_TWO if count > 1 else 1))
        self.health = math.ceil(self.health * self.full_health / was)

    def quarry(self, world: Surroundings) -> Knight:
        """Each in turn, an attack at a time, of those who are in its sight."""
        knights = world.living if self.awake and len(world.knights) > 1 else ()
        seen = [k for k in knights if distance(self.feet, k.feet) <= self.phase.stats.sight]
        return seen[self._turn % len(seen)] if seen else world.quarry(self.box)

    def live(self, world: Surroundings) -> None:
        knight = self.quarry(world)
        if self.state in (State.WINDING_UP, State.ATTACKING):
            self._press_attack(knight, world)
        elif self.state is State.REELING:
            if self.frame >= self._rest:
                self._take_breath(world)
        elif self.state is State.ROAMING:
            self._bide(knight, world)
        elif self.state is State.SCENE:
            if self.frame >= self.scene_ticks:
                self._take_breath(world)
        elif distance(self.feet, knight.feet) <= self.wake_distance:
            self.face(knight.box.centerx)
            self._enter(State.SCENE, self.waking, world)

    def roam(self, knight: Knight, world: Surroundings) -> None:
        """One tick between attacks."""
        self.face(knight.box.centerx)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        """The attack to begin now, if any."""
        if self._rest > 0:
            return None
        hand = list(self._hand or self.phase.deck)
        attack = hand.pop(int(world.random.random() * len(hand)))
        self._hand = tuple(hand)
        return attack

    def wind_up(self, attack: Attack, world: Surroundings) -> None:
        self.attack = attack
        self._enter(State.WINDING_UP, attack.windup, world)

    def reel(self, clip: str, ticks: int, world: Surroundings) -> None:
        """End an attack with a helpless moment."""
        self._rest = ticks
        self._enter(State.REELING, clip, world)

    def die(self, world: Surroundings) -> None:
        self.attack = None
        world.clear_shots()
        if self.phase is self.phases[-1]:
            self._enter(State.BEATEN, "death", world)
        else:
            self._take_form(self._phase + 1, world)
            self._enter(State.SCENE, self.phase.scene, world)

    def vanish(self, world: Surroundings) -> None:
        self.count_as_cleaned(world)
        self.kill()

    def knights_revived(self, world: Surroundings) -> None:
        if self.health:
            self.box.midbottom = self.placement.feet
            self._take_form(0 if self.starts_over else self._phase, world)
            self._enter(State.DORMANT, self.phase.still if self._phase else self.clips[0], world)

    def _enter(self, state: State, clip: str, world: Surroundings) -> None:
        self.state = state
        self.begin(clip, world)

    def _take_form(self, phase: int, world: Surroundings) -> None:
        self._phase, self.health = phase, self.full_health
        self.attack, self._hand = None, ()
        self.resize(self.phase.stats.size)
        self.settle(world.terrain)

    def _bide(self, knight: Knight, world: Surroundings) -> None:
        if distance(self.feet, knight.feet) > self.phase.stats.sight:
            self.play(self.phase.still)
            return
        self.roam(knight, world)
        self._rest -= 1
        if attack := self.choose(knight, world):
            self.wind_up(attack, world)

    def _press_attack(self, knight: Knight, world: Surroundings) -> None:
        attack = self.attack
        assert attack is not None
        if self.state is State.WINDING_UP:
            if self.frame >= attack.windup_ticks:
                self._enter(State.ATTACKING, attack.clip, world)
                attack.release(self, knight, world)
        elif attack.proceed(self, world):
            self._take_breath(world)

    def _take_breath(self, world: Surroundings) -> None:
        self.state, self.last_attack, self.attack = State.ROAMING, self.attack, None
        self._turn += 1
        shortest, longest = self.phase.rest
        self._rest = shortest + int(world.random.random() * (longest - shortest))
        self.play(self.phase.still)
