"""The Mangle, a tower of dirty washing: soak it until it sags, then slash its knot to wring it."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.language import N_
from soapknights.world.advice import Advice
from soapknights.world.bosses import mangle_attacks as attacks
from soapknights.world.bosses.boss import Attack, Boss, Phase, State
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Hit, WaterSplashed, Weapon
from soapknights.world.geometry import Point, box_ahead
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import SWORD_DAMAGE
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

# Boxes from its feet, facing right.
KNOT = (-18, -166, 36, 32)  # when it sags
SHEETS = ((72, -190, 36, 190), (-108, -190, 36, 190))
OVERHEAD = (-176, -400, 352, 206)  # from where water clears the sheets
BELLY = (-32, -168, 64, 120)  # which hurts; he can run between its legs
PROBE = (40, -12, 4, 8)  # what it has spun into

WRINGS = 2  # in each phase
LEASH = 3 * TILE
KEEPS_AWAY = 6 * TILE
SOCK_DROPS = 8  # what a batted sock is worth
SAG_TICKS = 450
# The clips in which it is helpless, and their ticks.
PAUSES = {"sag": 30, "rise": 48, "wrung": 96, "dizzy": 60}

_STATS = Stats(size=(80, 176), health=WRINGS * SWORD_DAMAGE, damage=1, speed=0.6, sight=40 * TILE)
SOILED = Phase(
    N_("THE MANGLE"),
    tune="mangle",
    stats=_STATS,
    scene="enter",
    still="idle",
    rest=(40, 70),
    deck=(attacks.SOCKS, attacks.WHIP, attacks.BOWL),
)
SHEETED = Phase(
    N_("THE MANGLE, UNDER COVER"),
    tune="mangle",
    stats=_STATS,
    scene="hoist",
    still="idle",
    rest=(55, 85),
    deck=(attacks.SOCKS, attacks.STOMP, attacks.BOWL),
)
SPINNING = Phase(
    N_("THE MANGLE, ON FULL SPIN"),
    tune="mangle",
    stats=_STATS,
    scene="rage",
    still="idle",
    rest=(30, 55),
    deck=(attacks.SPIN, attacks.SPIN, attacks.SOCKS, attacks.WHIP, attacks.STOMP),
)
DROPS_TO_SOAK = {SOILED: 64, SHEETED: 36, SPINNING: 90}
_HOW_TO_SOAK = {
    SOILED: N_("Soak it until it sags"),
    SHEETED: N_("Climb to the line, and soak it from above"),
    SPINNING: N_("Hide behind a soaked sponge when it spins"),
}
_HOW_TO_WRING = N_("Slash the knot! A slashed sponge throws you up")
_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


@placeable
class Mangle(Boss):
    """Only its knot can be hurt, and that is far above a jump: its arena must have toys."""

    stats = _STATS
    phases = (SOILED, SHEETED, SPINNING)
    voiced = ("enter", "hoist", "rage", *_ATTACK_CLIPS, *PAUSES, "walk", "death")
    clips = ("dormant", "idle", "sagged", "washed", *voiced)
    quakes: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(("enter", "stomp", "sag", "dizzy"), 3),
        **dict.fromkeys(("hoist", "rage", "wrung", "death"), 4),
    }
    icon = "icon_mangle"
    wake_distance = 11 * TILE
    death_ticks = 180

    drops = 0  # that it has drunk

    @property
    def springy(self) -> bool:
        return False

    @property
    def awake(self) -> bool:
        return super().awake and not self.cleaned

    @property
    def soaked(self) -> float:
        """The share of it that is wet."""
        return min(self.drops / DROPS_TO_SOAK[self.phase], 1)

    @property
    def sagging(self) -> bool:
        return self.clip in ("sag", "sagged")

    @property
    def sheeted(self) -> bool:
        return self.phase is SHEETED and self.state is not State.REELING

    @property
    def vulnerable(self) -> bool:
        return super().vulnerable and self.clip not in ("wrung", "rise")

    @property
    def armoured(self) -> bool:
        return not self.sagging

    @property
    def hint(self) -> str:
        """Until he has wrung it once in this phase."""
        if not self.vulnerable or self.health < self.full_health:
            return ""
        return _HOW_TO_WRING if self.sagging else _HOW_TO_SOAK[self.phase]

    @property
    def waking(self) -> str:
        """The later phases' own scenes begin with a wringing."""
        return SOILED.scene

    def parts(self) -> list[Rect]:
        if self.sagging:
            return [self._ahead(KNOT)]
        return [self.box, *map(self._ahead, SHEETS)] if self.sheeted else [self.box]

    def advice(self) -> Advice:
        if not self.vulnerable:
            return super().advice()
        return Advice.SLASH if self.sagging else Advice.SPRAY

    def vantage(self) -> Rect | None:
        if self.sagging:
            return self._ahead(KNOT).inflate(2 * TILE, 0)
        if self.sheeted and self.vulnerable:
            return self._ahead(OVERHEAD).clip(self.box.inflate(6 * TILE, 2 * self.box.height))
        return None

    def act(self, world: Surroundings) -> None:
        super().act(world)
        self.fall(world.terrain)
        if self.health and self.awake:
            world.stain(world.course.stains.under(self.box))

    def live(self, world: Surroundings) -> None:
        if self.state is not State.REELING:
            spinning = self.clip == attacks.SPIN.clip
            super().live(world)
            if spinning and self.state is State.ROAMING:
                self._end_spin(world)
        elif self.clip == "sagged":
            if self.frame >= SAG_TICKS:
                self.drops //= 2
                self.begin("rise", world)
        elif self.frame >= PAUSES[self.clip]:
            if self.clip == "sag":
                self.play("sagged")
            else:
                self._take_breath(world)

    def roam(self, knight: Knight, world: Surroundings) -> None:
        """It waddles after him, but stays near its spot, where the toys can reach it."""
        self.face(knight.box.centerx)
        strayed, far = self.strayed(), abs(knight.box.centerx - self.box.centerx) > KEEPS_AWAY
        if strayed > LEASH + 1:
            self.move_x(world.terrain, -self.facing * 2 * self.stats.speed)
        elif far and strayed < LEASH and self.way_ahead_is_clear(world.terrain):
            self.walk(world.terrain, self.stats.speed)
        else:
            self.play("idle")
            return
        if self.clip != "walk":
            self.begin("walk", world)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        """What it is dealt, unless he is where that could not touch him."""
        if (attack := super().choose(knight, world)) is None:
            return None
        gap, height = abs(knight.box.centerx - self.box.centerx), self.feet[1] - knight.feet[1]
        if knight.box.colliderect(self._ahead(OVERHEAD)):
            return attacks.SOCKS if self.last_attack == attacks.TWIRL else attacks.TWIRL
        if gap < self.box.width // 2 + TILE:
            return attacks.STOMP
        beyond_the_towel = attack == attacks.WHIP and gap > attacks.LASH[0] + attacks.LASH[2] + TILE
        return attacks.SOCKS if beyond_the_towel or height > 7 * TILE else attack

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if self.state is not State.REELING and knight.box.colliderect(self._ahead(BELLY)):
            super().meet(knight, world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.SWORD:
            self.drops = 0
            super().take_hit(world, damage, weapon, at, push)
        elif self.sagging or (self.sheeted and not self._clears_the_sheets(at, world)):
            world.emit(WaterSplashed(at))
        else:
            world.emit(Hit(at, self.number, self.kind, weapon))
            self._drink(1 if weapon is Weapon.WATER else SOCK_DROPS, world)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        self._go_limp("wrung", world)

    def vanish(self, world: Surroundings) -> None:
        self.count_as_cleaned(world)
        self.play("washed")

    def knights_revived(self, world: Surroundings) -> None:
        self.drops = 0
        super().knights_revived(world)
        if self.health:
            self.play("dormant")

    def _ahead(self, shape: tuple[int, int, int, int]) -> Rect:
        return box_ahead(self.feet, self.facing, shape)

    def _clears_the_sheets(self, at: Point, world: Surroundings) -> bool:
        return at[1] < self.box.centery and bool(world.knights_in(self._ahead(OVERHEAD)))

    def _drink(self, drops: int, world: Surroundings) -> None:
        self.drops += drops
        if self.soaked == 1:
            self._go_limp("sag", world)

    def _end_spin(self, world: Surroundings) -> None:
        """A spin throws off half of its water, unless it ends in a sponge full of more."""
        if attacks.wring(self._ahead(PROBE), world):
            self._drink(DROPS_TO_SOAK[self.phase], world)
        else:
            self.drops //= 2
            self._go_limp("dizzy", world)

    def _go_limp(self, clip: str, world: Surroundings) -> None:
        self.attack = None
        self._enter(State.REELING, clip, world)
