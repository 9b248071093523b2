"""The imp behind the coal tub."""

from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.coal import Coal, Lob
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.sight import on_his_screen
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable

# The clips that last a set time.
TICKS = {"near": 18, "windup": 36, "throw": 20, "duck": 24, "hurt": 16, "dazed": 120, "rise": 18}
REST_TICKS = 100  # from a throw to the next wind-up, by when a batted coal is back
LOOK_TICKS = 6  # between his looks for an arc
TURN_TICKS = 44
SHOVEL = (4, -30)  # where a coal leaves it, from his feet
SHORT_BY = 6  # He aims at the knight's front, where the sword is.
COAL_DAMAGE = 12  # to himself


@placeable
class Stoker(Enemy):
    """Lobs coals from behind a tub that stops all but those, batted back.

    His back and his head are bare to the sword, and he is slow to vault to the tub's other side.
    """

    stats = Stats(size=(34, 28), health=18, damage=1, sight=12 * TILE)
    clips = (
        *("idle", "near", "watch", "windup", "throw", "duck", "turn"),
        *("hurt", "dazed", "rise", "death"),
    )
    voiced = ("near", "windup", "throw", "turn", "hurt", "dazed", "death")
    alarms: ClassVar[Mapping[str, int]] = {"near": 46}
    icon = "icon_stoker"
    death_ticks = 79

    _rest = 0
    _turning = 0  # ticks of his vault so far
    _sunk = False

    def advice(self) -> Advice:
        if self._sunk:
            return Advice.DART
        return Advice.BAT | (Advice.STRIKE if self.clip == "dazed" else Advice.POUNCE)

    def sees(self, knight: Knight, terrain: Terrain) -> bool:
        return self._lob_at(knight, terrain) is not None

    def _lob_at(self, knight: Knight, terrain: Terrain) -> Lob | None:
        gap = knight.box.centerx - self.box.centerx
        if abs(gap) > self.stats.sight or not on_his_screen(self.box, knight):
            return None
        (x, y), way = self.feet, 1 if gap > 0 else -1
        goal = knight.box.centerx - way * SHORT_BY, knight.box.centery
        if terrain.blocks(goal[0] - SHORT_BY, goal[1], 2 * SHORT_BY, 1):
            goal = knight.box.center  # He is pressed against a wall.
        return Lob.between((x + way * SHOVEL[0], y + SHOVEL[1]), goal, terrain)

    def live(self, world: Surroundings) -> None:
        knight, over = world.quarry(self.box), self.frame >= TICKS.get(self.clip, 0)
        self._rest, self._sunk = max(self._rest - 1, 0), False
        match self.clip:
            case "idle":
                if self.frame % LOOK_TICKS == 0 and self.sees(knight, world.terrain):
                    self.begin("near", world)
            case "watch" | "duck" | "turn":
                self._watch(knight, world, over)
            case "windup":
                if self._is_behind(knight):
                    self._turn(world)
                elif over and not knight.swinging:  # He will not feed a sword that is flailing.
                    self._throw(knight, world)
            case "dazed" if over:
                self.play("rise")
            case _ if over:
                self.play("watch")
        self.fall(world.terrain)

    def _watch(self, knight: Knight, world: Surroundings, over: bool) -> None:
        if self._turning or self._is_behind(knight):
            self._turn(world)
        elif self._rest:
            if over:
                self.play("watch")
        elif self.sees(knight, world.terrain):
            self.begin("windup", world)
        elif over:
            self.play("idle")
        else:
            self._rest = LOOK_TICKS

    def _is_behind(self, knight: Knight) -> bool:
        return (knight.box.centerx - self.box.centerx) * self.facing < 0

    def _turn(self, world: Surroundings) -> None:
        """Once begun it is finished, blows or no blows."""
        if self.clip != "turn":
            self.begin("turn", world)
            self.frame = self._turning
        self._turning += 1
        if self._turning >= TURN_TICKS:
            self.facing, self._turning = -self.facing, 0
            self.play("watch")

    def _throw(self, knight: Knight, world: Surroundings) -> None:
        if lob := self._lob_at(knight, world.terrain):
            world.throw(Coal(lob, self.damage))
            self._rest = REST_TICKS
            self.begin("throw", world)
        elif knight.supported:  # He waits for one who has only jumped out of his reach.
            self.play("watch")

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if self.clip not in ("dazed", "rise"):
            super().meet(knight, world)

    def parries(self, knight: Knight) -> bool:
        return not (self.clip == "dazed" or self._is_behind(knight) or knight.slashing_down)

    def ring(self, world: Surroundings, push: int, from_above: bool) -> None:
        if self.clip in ("idle", "watch"):
            self.restart("duck")
        elif self.clip == "duck":
            self.frame = min(self.frame, TICKS["duck"] // 3)  # He stays down.

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER and self.clip != "dazed" and push != self.facing:
            world.emit(WaterSplashed(at))
            self.ring(world, push, from_above=False)
        else:
            damage = COAL_DAMAGE if weapon is Weapon.BATTED else damage
            super().take_hit(world, damage, weapon, at, push)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if weapon is Weapon.BATTED:
            self._topple(world)
        elif weapon is Weapon.WATER:
            if self.clip in ("idle", "watch"):
                self._turn(world)  # Even if he cannot see who is firing.
        elif self.clip != "dazed":
            self.begin("hurt", world)

    def toss(self, world: Surroundings, speed: float) -> None:
        super().toss(world, speed)
        self._topple(world)

    def immerse(self, world: Surroundings) -> None:
        """Iron does not float, and wet coal does not burn."""
        self._sunk = True
        if self.clip != "dazed":
            self.play("dazed")
        self.frame %= TICKS["dazed"]

    def _topple(self, world: Surroundings) -> None:
        self._turning = 0
        self.begin("dazed", world)
