"""The Queen of Mud: first a sorceress who throws, then a beast who runs him down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from soapknights.world import tuning
from soapknights.world.geometry import distance
from soapknights.world.sprites import queen_attacks as attacks
from soapknights.world.sprites.base import Enemy
from soapknights.world.sprites.queen_attacks import Attack
from soapknights.world.terrain import TILE

if TYPE_CHECKING:
    from soapknights.world.world import World


@dataclass(frozen=True)
class Phase:
    stats: tuning.Stats
    still: str
    moving: str
    keeps_away: int
    rest: tuple[int, int]
    # Dealt like cards, so that each round has every pattern in it and no two rounds are alike.
    deck: tuple[Attack, ...]


SORCERESS = Phase(
    tuning.QUEEN,
    "idle",
    "walk",
    tuning.QUEEN_KEEPS_AWAY,
    tuning.QUEEN_REST,
    (attacks.THROW, attacks.THROW, attacks.VOLLEY, attacks.SUMMON),
)
BEAST = Phase(
    tuning.BEAST,
    "beast_idle",
    "run",
    tuning.SWIPE_REACH - 8,
    tuning.BEAST_REST,
    (attacks.CHARGE, attacks.CHARGE, attacks.POUNCE, attacks.HOWL),
)
_SCENES = ("enter", "transform")
_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


class Queen(Enemy):
    stats = tuning.QUEEN
    voiced = (*_SCENES, *_ATTACK_CLIPS, "walk", "run", "stunned", "land", "death")
    clips = ("dormant", "idle", "beast_idle", *voiced)
    death_ticks = tuning.QUEEN_SCENE_TICKS

    phase = SORCERESS
    attack: Attack | None = None
    goal_x = 0
    _last_attack: Attack | None = None
    _hand: tuple[Attack, ...] = ()
    _rest = 0

    @property
    def vulnerable(self) -> bool:
        return self.health > 0 and self.clip != "dormant" and self.clip not in _SCENES

    @property
    def bar(self) -> float:
        """How full her health bar is. It fills during her entrance and her transformation."""
        if self.clip in _SCENES:
            return min(self.frame / tuning.QUEEN_SCENE_TICKS, 1)
        return self.health / self.full_health

    def act(self, world: World) -> None:
        super().act(world)
        # Above where she began, she is too heavy for planks.
        self.fall(world.terrain, through_platforms=self.box.bottom < self.placement.feet[1] - TILE)

    def live(self, world: World) -> None:
        gap = distance(self.feet, world.knight.feet)
        if self.clip == "dormant":
            if gap <= tuning.QUEEN_WAKE_DISTANCE:
                self.face(world.knight.box.centerx)
                self.begin("enter", world)
        elif self.clip in _SCENES:
            if self.frame >= tuning.QUEEN_SCENE_TICKS:
                self._recover(world)
        elif self.attack:
            self._press_attack(self.attack, world)
        elif gap <= self.phase.stats.sight:
            self._pursue(world)
        else:
            self.play(self.phase.still)

    def die(self, world: World) -> None:
        self.attack = None
        world.shots.empty()
        if self.phase is BEAST:
            self.begin("death", world)
        else:
            self._take_form(BEAST, world)
            self.begin("transform", world)

    def vanish(self, world: World) -> None:
        self.count_as_cleaned(world)
        self.kill()

    def knight_revived(self, world: World) -> None:
        """An unfinished fight starts again."""
        if self.health:
            self.box.midbottom = self.placement.feet
            self._take_form(SORCERESS, world)
            self.restart("dormant")

    def _take_form(self, phase: Phase, world: World) -> None:
        self.phase, self.health = phase, self.full_health
        self.attack, self._hand = None, ()
        self.resize(phase.stats.size)
        self.settle(world.terrain)

    def _recover(self, world: World) -> None:
        self._last_attack, self.attack = self.attack, None
        shortest, longest = self.phase.rest
        self._rest = shortest + int(world.random.random() * (longest - shortest))
        self.play(self.phase.still)

    def _pursue(self, world: World) -> None:
        knight = world.knight.box
        gap, below = abs(knight.centerx - self.box.centerx), knight.bottom > self.box.bottom + TILE
        self.face(knight.centerx)
        # A wider margin to set off than to stop, so that she does not dither.
        margin = 0 if self.clip == self.phase.moving else TILE
        leaps_down = (
            below and self.phase is BEAST and not self.blocked_ahead(world.terrain, self.facing)
        )
        if gap > self.phase.keeps_away + margin and (leaps_down or self.way_ahead_is_clear(world)):
            if self.clip != self.phase.moving:
                self.begin(self.phase.moving, world)
            self.walk(world, self.phase.stats.speed)
        else:
            self.play(self.phase.still)
        self._rest -= 1
        level = abs(knight.bottom - self.box.bottom) < 2 * TILE
        may_swipe = self.phase is BEAST and self._last_attack is not attacks.SWIPE
        if not self.on_ground:
            return
        if may_swipe and level and gap <= tuning.SWIPE_REACH:
            self._wind_up(attacks.SWIPE, world)
        elif self._rest <= 0:
            attack = self._deal(world)
            self._wind_up(
                attacks.POUNCE if attack is attacks.CHARGE and not level else attack, world
            )

    def _deal(self, world: World) -> Attack:
        hand = list(self._hand or self.phase.deck)
        attack = hand.pop(int(world.random.random() * len(hand)))
        self._hand = tuple(hand)
        return attack

    def _wind_up(self, attack: Attack, world: World) -> None:
        self.attack = attack
        self.begin(attack.windup, world)

    def _press_attack(self, attack: Attack, world: World) -> None:
        if self.clip != attack.windup:
            if attack.proceed(self, world):
                self._recover(world)
        elif self.frame >= attack.windup_ticks:
            self.begin(attack.clip, world)
            attack.release(self, world)
