"""The Queen of Mud: first a sorceress who throws, then a beast who runs him down."""

from collections.abc import Mapping
from typing import ClassVar

from soapknights.language import N_
from soapknights.world.bosses import queen_attacks as attacks
from soapknights.world.bosses.boss import Attack, Boss, Phase
from soapknights.world.enemies.grime import Stats
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

HEALTH = 240  # for each phase
KEEPS_AWAY = 4 * TILE
SWIPE_REACH = 60

SORCERESS = Phase(
    N_("QUEEN OF MUD"),
    tune="queen",
    stats=Stats(size=(36, 76), health=HEALTH, damage=1, speed=0.55, sight=28 * TILE),
    scene="enter",
    still="idle",
    rest=(45, 80),
    deck=(attacks.THROW, attacks.THROW, attacks.VOLLEY, attacks.SUMMON),
)
BEAST = Phase(
    N_("THE QUEEN UNLEASHED"),
    tune="beast",
    stats=Stats(size=(64, 30), health=HEALTH, damage=1, speed=2.1, sight=40 * TILE),
    scene="transform",
    still="beast_idle",
    rest=(50, 90),
    deck=(attacks.CHARGE, attacks.CHARGE, attacks.POUNCE, attacks.HOWL),
)
_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


@placeable
class Queen(Boss):
    stats = SORCERESS.stats
    phases = (SORCERESS, BEAST)
    starts_over = True
    voiced = ("enter", "transform", *_ATTACK_CLIPS, "walk", "run", "stunned", "land", "death")
    clips = ("dormant", "idle", "beast_idle", *voiced)
    quakes: ClassVar[Mapping[str, int]] = {
        "enter": 3,
        "transform": 4,
        "death": 4,
        "stunned": 4,
        "land": 3,
        "howl": 2,
    }
    # She lies low for both, which is easily missed beside a raised arm or claw.
    alarms: ClassVar[Mapping[str, int]] = {"charge_windup": 56, "pounce_windup": 56}

    _gap = 0  # to her quarry, before this tick's step

    def act(self, world: Surroundings) -> None:
        super().act(world)
        # Above where she began, she is too heavy for planks.
        self.fall(world.terrain, through_platforms=self.box.bottom < self.placement.feet[1] - TILE)

    def roam(self, knight: Knight, world: Surroundings) -> None:
        terrain, beast = world.terrain, self.phase is BEAST
        moving, keeps_away = ("run", SWIPE_REACH - 8) if beast else ("walk", KEEPS_AWAY)
        # A wider margin to set off than to stop, so that she does not dither.
        margin = 0 if self.clip == moving else TILE
        self._gap = abs(knight.box.centerx - self.box.centerx)
        self.face(knight.box.centerx)
        below = knight.box.bottom > self.box.bottom + TILE
        leaps_down = beast and below and not self.blocked_ahead(terrain, self.facing)
        if self._gap > keeps_away + margin and (leaps_down or self.way_ahead_is_clear(terrain)):
            if self.clip != moving:
                self.begin(moving, world)
            self.walk(terrain, self.phase.stats.speed)
        else:
            self.play(self.phase.still)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        if not self.on_ground:
            return None
        level = abs(knight.box.bottom - self.box.bottom) < 2 * TILE
        may_swipe = self.phase is BEAST and self.last_attack != attacks.SWIPE
        if may_swipe and level and self._gap <= SWIPE_REACH:
            return attacks.SWIPE
        attack = super().choose(knight, world)
        return attacks.POUNCE if attack == attacks.CHARGE and not level else attack
