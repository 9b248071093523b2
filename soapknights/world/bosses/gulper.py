"""Old Gulper, a catfish: make him let go of the valve, drain his pond, and dart at his chin."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.bosses import gulper_attacks as attacks
from soapknights.world.bosses import gulper_gulp as gulp
from soapknights.world.bosses.boss import Attack, Boss, State
from soapknights.world.bosses.gulper_phases import HABITS, HINTS, STATS, Habits, Lie
from soapknights.world.bosses.gulper_pond import Pond
from soapknights.world.events import Hit, WaterSplashed, Weapon
from soapknights.world.geometry import Point, approach, box_ahead, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

# Boxes from his chin, facing right. His box is his head, and the rest of him is harmless.
CHIN = (-52, -22, 104, 26)
MOUTH = (28, -88, 44, 64)
JAWS = (52, -50, 16, 28)  # which bite, as he gulps
BROW = (-52, -84, 104, 40)  # which hurts

DRAFT, DOZING, DEEP = 22, 58, 170  # how far under the water his chin is
OUT_OF_SIGHT = 132
REARING = {attacks.SLAP.windup: 3 * TILE, attacks.SPIT.windup: TILE, attacks.GULP.windup: -TILE}
WRIGGLE = 2 * TILE  # how far back a blow sends him
SWAY_TICKS = 200
REACH = 22 * TILE  # of a whisker
SUNK_TICKS, STRANDED_TICKS = 600, 1080
GASPING_TICKS = 60  # more between attacks, out of the water
GRACE_TICKS = 240  # for which a flood waits until everyone is out of the pond
PAUSES = {"chomp": 36, "belch": 70, "gag": 66, "strand": 60, "ouch": 72, "flood": 150}

_ATTACK_CLIPS = tuple(clip for attack in attacks.ATTACKS for clip in (attack.windup, attack.clip))


@placeable
class Gulper(Boss):
    """Place him where he will be stranded. He finds his pond, and without one never wakes."""

    stats = STATS
    phases = tuple(HABITS)
    voiced = ("enter", *_ATTACK_CLIPS, *PAUSES, "death")
    clips = ("dormant", "idle", "sunk", "stranded", "washed", *voiced)
    quakes: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(("chomp", "slap", "lash", "strand", "gag"), 2),
        **dict.fromkeys(("enter", "belch", "breach", "ouch", "flood", "death"), 4),
    }
    icon = "icon_gulper"
    springy = False
    death_ticks = 180

    pond: Pond | None = None
    lie = Lie.AFLOAT
    since = 0  # the tick from which he has lain so
    fed = 0  # drops or lily pads
    raft: int | None = None  # the pad that he last gulped at
    lured = False  # a knight is on a pad within his reach
    hidden = False  # under the scum
    _valve_reached = False
    _lair: tuple[int, int] | None = None  # where he waits, and the way that he faces there

    @property
    def habits(self) -> Habits:
        return HABITS[self.phase]

    @property
    def awake(self) -> bool:
        return super().awake and not self.cleaned

    @property
    def gaping(self) -> bool:
        return self.clip == self.habits.gulp.clip

    @property
    def queasy(self) -> float:
        """How near he is to gagging."""
        return min(self.fed / (self.habits.drops or self.habits.pads), 1)

    @property
    def ticks_left(self) -> int:
        """Of a clip that ends by itself."""
        if self.attack and self.clip not in PAUSES:
            winding = self.state is State.WINDING_UP
            return (self.attack.windup_ticks if winding else self.attack.ticks) - self.frame
        return PAUSES.get(self.clip, self.death_ticks) - self.frame

    @property
    def present(self) -> bool:
        return super().present and not self.hidden

    @property
    def vulnerable(self) -> bool:
        limp = self.lie is Lie.FLOODING or self.clip == "ouch"
        return super().vulnerable and not (self.hidden or limp)

    @property
    def armoured(self) -> bool:
        return True

    @property
    def hint(self) -> str:
        if self.lie is Lie.FLOODING:
            return HINTS[self.lie]
        if not super().vulnerable:
            return ""
        if self.lie is Lie.AFLOAT:
            return self.habits.how_to_gag if self.lured or self.fed else HINTS[self.lie]
        return HINTS[self.lie] if self.lie is Lie.SUNK else self.habits.how_to_dive

    @property
    def focus(self) -> int:
        if self.attack == attacks.BREACH:
            return self.goal_x
        if self.pond and self.lie is Lie.SUNK and self.hidden:
            return self.placement.feet[0]
        return self.box.centerx - self.facing * 11 * TILE

    @property
    def waking(self) -> str:
        return self.phases[0].scene

    def lacks(self, world: Surroundings) -> list[str]:
        return [] if Pond.nearest(self.feet, world) else ["a Pool that a Valve drains"]

    def ahead(self, shape: tuple[int, int, int, int]) -> Rect:
        return box_ahead(self.feet, self.facing, shape)

    def parts(self) -> list[Rect]:
        if self.pond and self.lie is Lie.AFLOAT:  # Where his mouth is, or will be again.
            return [box_ahead((self.box.centerx, self.pond.brim + DRAFT), self.facing, MOUTH)]
        return [self.ahead(CHIN)]

    def advice(self) -> Advice:
        if not self.awake:
            return Advice.APPROACH
        if self.lie is Lie.STRANDED:
            return Advice.DART
        if self.lie is Lie.SUNK:
            return Advice.TOUCH
        return Advice.SPRAY if self.gaping and self.habits.drops else Advice.WAIT

    def vantage(self) -> Rect | None:
        """While he is sunk, the valve and then the bed of his pond. While it floods, the bank."""
        if self.pond and self.lie is Lie.SUNK:
            if not self._valve_reached:
                return Rect(self.pond.tap_at, (1, 1)).inflate(2 * TILE, 2 * TILE)
            return Rect(self.placement.feet[0], self.pond.bed, 1, TILE).inflate(20 * TILE, 0)
        if self.pond and self.lie is Lie.FLOODING:
            return Rect(self.pond.bank(self.facing), 0, 0, self.pond.brim).inflate(TILE, 0)
        return None

    def act(self, world: Surroundings) -> None:
        if self.pond is None:
            self.pond = Pond.nearest(self.feet, world)
            self._doze(world)
        if self.pond:
            super().act(world)
            self._swim(self.pond, world)

    def live(self, world: Surroundings) -> None:
        assert self.pond
        self._mind_the_valve(self.pond, world)
        if self.lie is Lie.AFLOAT and self.awake:
            self._work_the_water(self.pond, world)
        if self.state is State.DORMANT:
            if any(self._is_disturbed_by(knight, self.pond) for knight in world.living):
                self._enter(State.SCENE, self.waking, world)
        elif self.clip == "gag" and self.frame >= PAUSES["gag"]:
            self.play("sunk")
        elif self.clip != "sunk":
            super().live(world)

    def quarry(self, world: Surroundings) -> Knight:
        """He has eyes only for one on a lily pad, or he would for ever be changing banks."""
        bait = [knight for knight in world.living if knight.rafting]
        return bait[0] if len(bait) == 1 else super().quarry(world)

    def roam(self, knight: Knight, world: Surroundings) -> None:
        if self.lie is Lie.AFLOAT:
            self.play("idle")
        if self.pond and self._is_at_home():
            behind = (knight.box.centerx - self.box.centerx) * self.facing < 0
            to_valve = (self.pond.valve(world).box.centerx - self.box.centerx) * self.facing > 0
            # A trawl drives the knight away from the valve, so first he gets between them.
            if behind or (self.lured and to_valve and self.habits.gulp == attacks.TRAWL):
                self._lair = self._lair_in(self.pond, world, -self.facing)

    def choose(self, knight: Knight, world: Surroundings) -> Attack | None:
        """Between any two gulps he tries something else."""
        if self._rest > 0 or self.lie is Lie.FLOODING or not self.pond:
            return None
        if self.lie is Lie.STRANDED:
            return attacks.SLAP if self.last_attack == attacks.SPIT else attacks.SPIT
        if not self._is_at_home():
            return None
        if self.lured and self.last_attack not in (None, self.habits.gulp):
            return self.habits.gulp
        attack, x = super().choose(knight, world), knight.box.centerx
        ashore = attack == attacks.BREACH and not self.pond.left < x < self.pond.right
        return attacks.SPIT if ashore or abs(x - self.box.centerx) > REACH else attack

    def wind_up(self, attack: Attack, world: Surroundings) -> None:
        self.goal_x = self.quarry(world).box.centerx
        if attack == attacks.BREACH and self.pond:
            margin = attacks.MAW // 2 + TILE
            self.goal_x = max(self.pond.left + margin, min(self.goal_x, self.pond.right - margin))
        super().wind_up(attack, world)

    def meet(self, knight: Knight, world: Surroundings) -> None:
        lively = self.state is not State.REELING and not self.gaping
        if lively and knight.box.colliderect(self.ahead(BROW)):
            super().meet(knight, world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.DART and self.lie is Lie.STRANDED:
            for knight in world.knights_in(self.ahead(CHIN).inflate(TILE, TILE)):
                knight.launch(0)
            super().take_hit(world, damage, weapon, at, push)
        elif weapon is Weapon.WATER and self.gaping and self.habits.drops:
            world.emit(Hit(at, self.number, self.kind, weapon))
            self._swallow(world)
        else:
            world.emit(WaterSplashed(at))

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        self.since = world.tick
        self._interrupt("ouch", world)

    def die(self, world: Surroundings) -> None:
        feet = self.feet
        super().die(world)
        self.box.midbottom = feet
        self._lie(Lie.FLOODING if self.health else Lie.STRANDED, world)

    def vanish(self, world: Surroundings) -> None:
        if not self.cleaned and self.pond:
            self.count_as_cleaned(world)
            self.pond.freshen(world)
            self.play("washed")

    def knights_revived(self, world: Surroundings) -> None:
        super().knights_revived(world)
        if self.health:
            self._doze(world)

    def _take_breath(self, world: Surroundings) -> None:
        super()._take_breath(world)
        if self.lie is not Lie.AFLOAT:
            self._rest += GASPING_TICKS
            self.play("stranded")

    def _interrupt(self, clip: str, world: Surroundings) -> None:
        self.attack = self.attack or attacks.GULP  # So he does not gulp as soon as he recovers.
        self.reel(clip, PAUSES[clip], world)

    def _lie(self, lie: Lie, world: Surroundings) -> None:
        self.lie, self.since, self.fed, self._lair = lie, world.tick, 0, None
        self.lured = self._valve_reached = False

    def _doze(self, world: Surroundings) -> None:
        if self.pond:
            self._lie(Lie.AFLOAT, world)
            self.play("dormant")
            x, self.facing = self._lair = self._lair_in(self.pond, world)
            self.box.midbottom, self.hidden = (x, self.pond.brim + DOZING), False

    def _is_disturbed_by(self, knight: Knight, pond: Pond) -> bool:
        return knight.box.colliderect(pond.box.inflate(TILE, 16 * TILE))

    def _work_the_water(self, pond: Pond, world: Surroundings) -> None:
        """He sucks at the pad that he has picked, and his breath keeps the others off."""
        way, lips = self.facing, self.ahead(JAWS)
        aboard = (gulp.pad_of(knight.riding, world) for knight in world.living)
        gaps = {pad: (pad.box.centerx - lips.centerx) * way for pad in aboard if pad}
        near = [pad for pad, gap in gaps.items() if 0 < gap < gulp.TEMPTING]
        self.lured = bool(near) or self.attack == self.habits.gulp
        if near and not self.gaping:
            self.raft = near[0].number
        if self.gaping and (raft := gulp.pad_of(self.raft, world)):
            gap = (raft.box.centerx - lips.centerx) * way
            gulp.suck(raft, gap, way, self.habits.pull)
            if world.knights_in(lips) or (raft in gaps and gap < gulp.BITTEN):
                world.hurt_knights(lips.union(raft.box.move(0, -TILE)), self.damage, self.feet[0])
                raft.vx = way * gulp.SPAT_SPEED
                self._interrupt("chomp", world)
            elif self.habits.pads and gap < gulp.SWALLOWED and raft not in gaps:
                for knight in world.knights_in(self.box.inflate(8 * TILE, 12 * TILE)):
                    gulp.belch(knight, pond.bank(way), way)
                raft.grow_again(world)
                world.emit(Hit(lips.center, self.number, self.kind, Weapon.BATTED))
                self._interrupt("belch", world)
                self._swallow(world)
        elif not self.hidden:
            room = gulp.BLOWN_TO if self.clip == self.habits.gulp.windup else gulp.FENDED_TO
            for pad, gap in gaps.items():
                gulp.fend_off(pad, gap, way, room)

    def _swallow(self, world: Surroundings) -> None:
        self.fed += 1
        if self.queasy == 1 and self.pond:
            self.pond.let_go(world)
            self._sink(world)

    def _sink(self, world: Surroundings) -> None:
        self._lie(Lie.SUNK, world)
        self._interrupt("gag", world)

    def _mind_the_valve(self, pond: Pond, world: Surroundings) -> None:
        turned, age = pond.valve(world).winding.goal, world.tick - self.since
        self._valve_reached |= bool(world.knights_in(pond.valve(world).box.inflate(TILE, TILE)))
        if self.lie is Lie.AFLOAT:
            pond.hold(world)
        elif self.lie is Lie.FLOODING:
            wading = any(knight.feet[1] > pond.brim for knight in world.knights_in(pond.box))
            if age > PAUSES["flood"] + GRACE_TICKS * wading:
                self._lie(Lie.AFLOAT, world)
                world.stain(world.course.stains.within(pond.box.inflate(4 * TILE, 4 * TILE)))
        elif self.lie is Lie.SUNK and turned:
            self._lie(Lie.STRANDED, world)
            self._interrupt("strand", world)
            gulp.regrow(self.raft, world)
        elif self.lie is Lie.SUNK and age > SUNK_TICKS:
            self._lie(Lie.AFLOAT, world)
            self._interrupt("belch", world)
        elif self.lie is Lie.STRANDED and not turned:
            self._sink(world)
        elif self.lie is Lie.STRANDED and age > STRANDED_TICKS:
            self._lie(Lie.FLOODING, world)
            self._interrupt("flood", world)

    def _lair_in(self, pond: Pond, world: Surroundings, way: int = 0) -> tuple[int, int]:
        """Facing a bank, by default the knight's, and further from it than he is."""
        x, width = self.quarry(world).box.centerx, pond.box.width
        way = way or (1 if x > pond.box.centerx else -1)
        out = max(min(self.habits.lair, width // 2), (pond.bank(way) - x) * way + gulp.BLOWN_TO)
        return pond.bank(way) - way * (min(out, width - self.box.width) + self.box.width // 2), way

    def _is_at_home(self) -> bool:
        assert self.pond
        x, way = self._lair or (0, 0)
        return way == self.facing and distance(self.feet, (x, self.pond.brim + DRAFT)) < TILE // 2

    def _berth(self, pond: Pond, world: Surroundings) -> tuple[int, int, int]:
        """Where his chin should be now, and the way that he should face."""
        surface, habits = pond.surface(world), self.habits
        if self.lie is Lie.AFLOAT:
            x, way = self._lair = self._lair or self._lair_in(pond, world)
            if way != self.facing:  # He keeps his distance until he has turned.
                x, way = self._lair = self._lair_in(pond, world, way)
            elif self.clip == attacks.TRAWL.clip:
                self._lair = self._lair_in(pond, world, way)
            if self.attack == attacks.BREACH:
                return x, surface + DEEP, way
            return x, surface + (DRAFT if self.awake else DOZING) - REARING.get(self.clip, 0), way
        x = self.placement.feet[0]
        way = 1 if x > pond.box.centerx else -1
        if self.lie is Lie.SUNK:
            depth = DRAFT if self.clip == "gag" else DEEP
            return self.box.centerx, surface + depth, self.facing
        if self.cleaned:
            return x, min(surface + DRAFT, pond.bed - TILE), way
        if self.lie is Lie.FLOODING or not self.health:
            return x, pond.bed - 2 * TILE, way
        struck = self.health < self.full_health
        lunge = abs((world.tick - self.since) % SWAY_TICKS * 4 - 2 * SWAY_TICKS) - SWAY_TICKS
        x += habits.sway * lunge // SWAY_TICKS - way * WRIGGLE * struck
        return x, pond.bed - habits.chins[struck], way

    def _swim(self, pond: Pond, world: Surroundings) -> None:
        """He turns round only out of sight."""
        box, (x, y, way) = self.box, self._berth(pond, world)
        if self.hidden:
            box.centerx, self.facing = x, way
        elif way != self.facing:
            x, y = box.centerx, pond.surface(world) + DEEP
        if self.clip == attacks.TRAWL.clip:
            room = (pond.bank(way) - box.centerx) * way - box.width // 2 - gulp.LEEWAY
            box.x += way * (room > 0) * (1 + (self.frame % 3 == 0))
        else:
            box.centerx = _eased(box.centerx, x)
        slamming = self.clip == attacks.SLAP.clip and self.lie is Lie.AFLOAT
        bottom = min(box.bottom + TILE, y) if slamming else _eased(box.bottom, y)
        box.bottom = min(bottom, world.terrain.height + box.height)
        surface, was_hidden = pond.surface(world), self.hidden
        self.hidden = bottom > surface + OUT_OF_SIGHT
        if was_hidden and not self.hidden:
            attacks.splash((box.centerx, surface), world)


def _eased(value: int, goal: int) -> int:
    return round(approach(value, goal, min(abs(goal - value) // 10 + 1, 6)))
