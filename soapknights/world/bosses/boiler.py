"""The Boiler: get up to the great coal that it sneezes out, and bat that back down its stack."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.bosses import boiler_attacks as attacks
from soapknights.world.bosses import boiler_clinker
from soapknights.world.bosses.boiler_clinker import FLIGHT_TICKS, Clinker
from soapknights.world.bosses.boiler_hall import Hall, Lift, Perch, hall_round
from soapknights.world.bosses.boiler_phases import HABITS, HOW_TO_BAT, HOW_TO_DAZZLE, STATS, Habits
from soapknights.world.bosses.boss import Attack, Boss, State
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.events import Batted, WaterSplashed, Weapon
from soapknights.world.geometry import Point, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import SWORD_DAMAGE
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable
from soapknights.world.tuning import BEAT

# Boxes from the top of its stack. None of it hurts to touch.
BARREL = (-50, 52, 100, 92)
STACK = (-20, 0, 40, 52)
BLAST = (14 * TILE, TILE)  # by which the soot of a backfire is larger than it

COAL_DAMAGE = 1  # for a small one, which never takes its last point
DROPS_TO_DOUSE = 4  # as it draws breath
PAUSES = {"gasp": FLIGHT_TICKS, "backfire": 78, "hiccup": 30, "splutter": 60}

_NEEDS = {
    Lift.STEAM: "a Hotplate",
    Lift.PISTON: "a Piston that stamps upward",
    Lift.BUBBLE: "a Wand whose bubble drifts over a Hotplate",
}
_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


@placeable
class Boiler(Boss):
    """It sleeps until the lamps round it are lit, and in each phase needs another toy."""

    stats = STATS
    phases = tuple(HABITS)
    voiced = ("enter", "fume", "tower", *_ATTACK_CLIPS, *PAUSES, "death")
    clips = ("dormant", "idle", "washed", *voiced)
    quakes: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(("enter", "stomp", "erupt", "sneeze"), 3),
        **dict.fromkeys(("backfire", "fume", "tower", "death"), 4),
    }
    icon = "icon_boiler"
    springy = False
    wake_distance = 20 * TILE
    scene_ticks = death_ticks = 180

    hall: Hall | None = None
    clinker: Clinker | None = None
    perch: Perch | None = None  # where the last one hung
    lit = False
    _clinker_box = Rect()  # replaced and never changed, so copies may share it
    _stung = True  # it has not yet answered the last blow
    _drops = 0

    @classmethod
    def keeps(cls, own: Placement, other: Placement) -> bool:
        return other.kind == Lamp.__name__ and hall_round(own.feet).collidepoint(other.feet)

    @property
    def habits(self) -> Habits:
        return HABITS[self.phase]

    @property
    def awake(self) -> bool:
        return super().awake and not self.cleaned

    @property
    def hanging(self) -> bool:
        """Whether there is a clinker to bat."""
        return self.clinker is not None and not self.clinker.batted

    @property
    def vulnerable(self) -> bool:
        return super().vulnerable and self.clip not in ("gasp", "backfire")

    @property
    def hint(self) -> str:
        if not self.vulnerable:
            return ""
        if self.hanging:
            return self.habits.how_to_climb
        if not self.lit:
            return HOW_TO_DAZZLE
        return HOW_TO_BAT if self.attack in (attacks.SPIT, attacks.ERUPT) else ""

    @property
    def focus(self) -> int:
        return (
            (self.box.centerx + self._clinker_box.centerx) // 2 if self.hanging else super().focus
        )

    @property
    def waking(self) -> str:
        """The later phases' own scenes begin with a backfire."""
        return self.phases[0].scene

    def lacks(self, world: Surroundings) -> list[str]:
        hall = Hall.around(self.feet, world)
        toys = [toy for lift, toy in _NEEDS.items() if not hall.perches[lift]]
        return toys if hall.every(Lamp, world) else [*toys, "a Lamp"]

    def parts(self) -> list[Rect]:
        body = [Rect(shape).move(self.box.midtop) for shape in (BARREL, STACK)]
        return [self._clinker_box, *body] if self.hanging else body

    def parries(self, knight: Knight) -> bool:
        return not (self.hanging and self._clinker_box.colliderect(knight.blade or Rect()))

    def advice(self) -> Advice:
        if not self.lit:
            return Advice.NOTHING
        if self.hanging and self.vulnerable:
            return Advice.SLASH
        return Advice.WAIT | Advice.BAT if self.awake else Advice.APPROACH

    def vantage(self) -> Rect | None:
        if not (self.hanging and self.perch):
            return None
        return Rect(0, 0, TILE, boiler_clinker.SIZE[1]).move_to(center=self.perch.at)

    def act(self, world: Surroundings) -> None:
        hall = self.hall = self.hall or Hall.around(self.feet, world)
        self.lit = hall.is_lit(world)
        hall.supply(self.habits.lift, world)
        super().act(world)
        self.fall(world.terrain)
        if self.clinker:
            self._mind_the_clinker(self.clinker, world)

    def live(self, world: Surroundings) -> None:
        if self.state is State.DORMANT and not (self.lit or self.habits.snuffs):
            return
        super().live(world)
        if self.frame or not self.hall:
            return
        if self.clip == attacks.SNEEZE.clip:
            self._sneeze(self.hall, world)
        elif self.clip == attacks.SNUFF.clip:
            self.hall.snuff(world)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        """It answers each blow once, and then sneezes as soon as it can."""
        if world.tick % BEAT:
            return None
        stung, self._stung = self._stung, False
        if stung and self.habits.snuffs:
            return attacks.SNUFF
        if not (stung or self.clinker) and self.lit:
            return attacks.SNEEZE
        self._rest *= not stung
        return super().choose(knight, world)

    def wind_up(self, attack: Attack, world: Surroundings) -> None:
        self.goal_x, self.goal_y = self.quarry(world).box.center
        self._drops = 0
        super().wind_up(attack, world)

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """He must be free to fly past it."""

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.SWORD and self.clinker:
            here = self._clinker_box.center
            self.clinker = Clinker(attacks.gullet(self), here, world.tick, batted=True)
            world.emit(Batted(here))
            world.clear_shots()
            self._pause("gasp", world)
        elif weapon is Weapon.BATTED:
            super().take_hit(world, min(COAL_DAMAGE, self.health - 1), weapon, at, push)
        else:
            world.emit(WaterSplashed(at))
            self._drops += self.clip == attacks.BREATHE.windup
            if self._drops >= DROPS_TO_DOUSE:
                self._pause("splutter", world)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if weapon is Weapon.SWORD:
            self._pause("backfire", world)
        elif self.attack not in (attacks.SNEEZE, attacks.SNUFF):
            self._pause("hiccup", world)

    def vanish(self, world: Surroundings) -> None:
        self.count_as_cleaned(world)
        self.play("washed")

    def knights_revived(self, world: Surroundings) -> None:
        self.clinker, self.perch, self._stung = None, None, True
        super().knights_revived(world)
        if self.health:
            self.play("dormant")

    def _pause(self, clip: str, world: Surroundings) -> None:
        self.attack, self._drops = None, 0
        self.reel(clip, PAUSES[clip], world)

    def _sneeze(self, hall: Hall, world: Surroundings) -> None:
        """Toward him at first, and after that somewhere new."""
        perches, knight = hall.perches[self.habits.lift], world.quarry(self.box)
        fresh = [each for each in perches if each != self.perch or self.habits.snuffs]
        self.perch = min(fresh or perches, key=lambda p: distance(p.at, knight.feet), default=None)
        if self.perch:
            self.clinker = Clinker(attacks.gullet(self), self.perch.at, world.tick)

    def _mind_the_clinker(self, clinker: Clinker, world: Surroundings) -> None:
        age, self._clinker_box = world.tick - clinker.since, clinker.box(world.tick)
        if clinker.batted and age >= FLIGHT_TICKS - 1:
            self.clinker, self._stung = None, True
            world.stain(world.course.stains.within(self.box.inflate(BLAST)))
            super().take_hit(world, SWORD_DAMAGE, Weapon.SWORD, self.box.midtop, 0)
        elif not clinker.batted and age >= self.habits.hang_ticks:
            self.clinker = self.perch = None
            world.throw(attacks.Sootfall.dropped(clinker.perch, self.damage))
