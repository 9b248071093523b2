"""Two knights: who leads, the bubble that fetches the other, and what they do for each other."""

from pygame import Rect

from soapknights.world.controls import Controls
from soapknights.world.events import Boosted, Bubbled, Freed, Left, Vaulted
from soapknights.world.footing import is_safe
from soapknights.world.geometry import Point, distance, heading, sign
from soapknights.world.habitat import Habitat
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import AIR, TILE

# The rules cannot ask the camera, so these are as far apart as it can show them.
APART = (30 * TILE, 250)
APART_TICKS = 40
CALLING_TICKS = 24  # for which he holds interact, to be carried

# Each knight's `drive` is what he has lately done to get on. It halves in about a second.
FADE = 0.99
FOR_PRESSING, FOR_NEW_GROUND = 1, 60
TO_TAKE_THE_LEAD = 1.5, 20  # so many times the leader's, and so much more
PLOT = 4 * TILE  # new ground is counted in squares of this

BUBBLE = (40, 40)
BESIDE = (38, -22)  # where it waits: within a slash or a jump, but out of touch
ARRIVES_FROM = 11 * TILE  # over the first knight, for one who joins
DRAWN = 0.04  # the share of the way that it floats in a tick
PADDLING, FASTEST = 3.0, 14.0
RIPE_TICKS, MENDING_TICKS = 30, 120  # until it can be popped; the second, if his health ran out
LONGEST_DROP = 5 * TILE  # that a pop may leave him

HELMET_BOUNCE, HELMET_HOP = 6.6, 2.6  # with jump held or a down-slash, and without
ASIDE = 16  # how far behind the first the second starts


def bubble_of(knight: Knight) -> Rect:
    return Rect((0, 0), BUBBLE).move_to(center=knight.box.center)


def is_ripe(knight: Knight) -> bool:
    """Whether his bubble can be popped."""
    wait = RIPE_TICKS if knight.health else MENDING_TICKS
    return knight.bubbled > wait and not knight.calling


class Company(Habitat):
    """None of it is asked of a world with one knight."""

    paired = False  # there have been two
    _lead = 0
    _trodden = 0  # as bits
    _apart = 0  # ticks for which they have been too far so

    @property
    def leader(self) -> Knight:
        """The one who is making progress. He is never in a bubble while the other is out."""
        return self.knights[self._lead]

    def leave_alone(self, knight: Knight) -> None:
        self.knights, self._lead = [knight], 0

    def _heed(self, second: Controls) -> None:
        """Any Controls of his bring the second knight in, unless they say that he leaves."""
        if len(self.knights) == 1 and not second.leave:
            self._join()
        elif len(self.knights) > 1 and second.leave:
            self._leave()

    def _join(self) -> None:
        first = self.knights[0]
        second = Knight(first.feet, self.course)
        self.knights, self.paired = [first, second], True
        if self.tick:
            second.box.midbottom = first.box.centerx, first.box.bottom - ARRIVES_FROM
            self._bubble(second)
        else:
            self._stand_aside(second)
        self._count_heads()

    def _leave(self) -> None:
        first, second = self.knights
        if first.bubbled:
            self._free(first, second.feet, second)
        self.leave_alone(first)
        self.emit(Left(second.box.center))
        self._count_heads()

    def _count_heads(self) -> None:
        for thing in self.things:
            thing.face_knights(len(self.knights))

    def _stand_aside(self, knight: Knight) -> None:
        """So that both can be seen."""
        for way in (-1, 1):
            there = knight.box.move(way * ASIDE, 0)
            floor = self.terrain.floor(there.x, there.width, there.bottom)
            clear = not self.terrain.blocks(*there.union(knight.box))
            if clear and floor and AIR not in floor and is_safe(there, self.course):
                knight.box.update(there)
                return

    def _keep_company(self, controls: tuple[Controls, Controls]) -> None:
        """One tick, after everything else has moved."""
        for seat, knight in enumerate(self.knights):
            own, other = controls[seat], self.knights[1 - seat]
            knight.calling = knight.calling + 1 if own.interact else 0
            knight.drive *= FADE
            if knight.bubbled:
                self._float(knight, own, other)
            elif not other.standing:
                self._earn(knight, own)
            elif not self._is_fetched(knight):
                self._earn(knight, own)
                self._vault(knight, own, other)
                self._take_a_soaking(knight, seat)
        self._choose_leader()

    def _is_fetched(self, knight: Knight) -> bool:
        """Put him in a bubble if he has fallen, or is spent, or has asked for one."""
        fallen = knight.box.bottom > self.terrain.height + TILE // 4
        if fallen:
            knight.lose_health(tuning.FALL_DAMAGE, self.events)
        if fallen or not knight.health or knight.calling == CALLING_TICKS:
            self._bubble(knight)
        return knight.bubbled > 0

    # The lead

    def _earn(self, knight: Knight, controls: Controls) -> None:
        knight.drive += FOR_PRESSING * controls.pressing
        if knight.supported or knight.vy <= 0:  # To fall is not to get on.
            x, y = knight.feet
            plot = 1 << max(y, 0) // PLOT * (self.terrain.width // PLOT + 1) + x // PLOT
            if not self._trodden & plot:
                self._trodden |= plot
                knight.drive += FOR_NEW_GROUND

    def _choose_leader(self) -> None:
        leader, other = self.leader, self.knights[1 - self._lead]
        (x, y), (other_x, other_y) = leader.feet, other.feet
        apart = abs(x - other_x) > APART[0] or abs(y - other_y) > APART[1]
        self._apart = self._apart + 1 if apart and leader.standing and other.standing else 0
        times, more = TO_TAKE_THE_LEAD
        if other.standing and (not leader.standing or other.drive > leader.drive * times + more):
            self._lead = 1 - self._lead
        elif self._apart >= APART_TICKS:
            self._bubble(other)

    # The bubble

    def _bubble(self, knight: Knight) -> None:
        knight.enter_bubble()
        self.emit(Bubbled(knight.box.center))

    def _float(self, knight: Knight, controls: Controls, other: Knight) -> None:
        """Through anything, to the other. Any press paddles it right up to him."""
        knight.bubbled += 1
        at, (x, y) = knight.box.center, other.box.center
        paddling = controls.pressing and is_ripe(knight)
        knight.facing = sign(x - at[0]) or knight.facing
        goal = (x, y) if paddling else (x - knight.facing * BESIDE[0], y + BESIDE[1])
        gap, (across, down) = distance(at, goal), heading(at, goal, (0, 0))
        speed = min(gap * DRAWN + PADDLING * paddling + 0.5, gap, FASTEST)
        knight.box.move_ip(round(across * speed), round(down * speed))
        popped = other.standing and is_ripe(knight) and self._is_popped(bubble_of(knight), other)
        if popped and (feet := self._landing(knight, other)):
            self._free(knight, feet, other)

    def _is_popped(self, bubble: Rect, by: Knight) -> bool:
        blade = by.blade
        return bool(
            bubble.colliderect(by.box)
            or (blade and bubble.colliderect(blade))
            or self.drops_in(bubble)
        )

    def _landing(self, knight: Knight, other: Knight) -> Point | None:
        """Where he is, if that is safe and on the other's side of every wall; or else with him."""
        box, terrain = knight.box, self.terrain
        rows = range(-(-box.bottom // TILE) * TILE, box.bottom + LONGEST_DROP, TILE)
        if (
            knight.fits(terrain)
            and terrain.clear_line(box.center, other.box.center)
            and any(terrain.floor(box.x, box.width, y).strip(AIR) for y in rows)
            and is_safe(box, self.course)
        ):
            return knight.feet
        roomy = not terrain.blocks(*box.move_to(midbottom=other.feet))
        return other.feet if other.on_ground and roomy else None

    def _free(self, knight: Knight, feet: Point, other: Knight) -> None:
        self.emit(Freed(knight.box.center, self.knights.index(other)))
        knight.leave_bubble(feet, other)

    # Playing together

    def _vault(self, knight: Knight, controls: Controls, other: Knight) -> None:
        """Off the other's helmet. Unasked it is one small hop, so that he can always land."""
        box, helmet = knight.box, other.box.inflate(6, 0)
        met = 0 <= box.bottom - helmet.top <= knight.vy + 1 and box.colliderect(helmet.move(0, -1))
        eager = controls.jump or knight.plunging
        knight.hopped &= not knight.supported
        if met and knight.vy > 0 and other.supported and (eager or not knight.hopped):
            knight.launch(HELMET_BOUNCE if eager else HELMET_HOP)
            knight.hopped = True
            self.emit(Vaulted(knight.feet, self.knights.index(other)))

    def _take_a_soaking(self, knight: Knight, seat: int) -> None:
        if knight.sliding:
            for drop in self.drops.sprites():
                if drop.seat == 1 - seat and knight.box.inflate(8, 12).colliderect(drop.box):
                    knight.lather()
                    self.emit(Boosted(knight.box.center, 1 - seat))
                    drop.kill()
