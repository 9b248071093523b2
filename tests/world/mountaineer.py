"""A bot that fights the Fatberg as its hints say. It sees late, and cannot try a move out first."""

from collections import deque
from dataclasses import replace
from itertools import product

from pygame import Rect

from soapknights import Controls
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.fatberg_phases import BODY
from soapknights.world.geometry import box_ahead, sign
from soapknights.world.knight.tuning import BLADE, RUN_SPEED
from soapknights.world.terrain import TILE
from tests.world.bots import hopping, toward
from tests.world.washer import REACTION

FOR_GOOD = 99  # ticks
RUN_UP = 8 * TILE


class Mountaineer:
    """He has only a keyboard, and sees the toys as late as he sees the Fatberg."""

    def __init__(self, reaction=REACTION):
        self.reaction, self._seen = reaction, deque(maxlen=reaction + 1)

    def __call__(self, world, boss):
        self._seen.append(world.copy())
        self.seen, self.world, self.knight = self._seen[0], world, world.knight
        self.boss, (self.x, self.y) = self.seen.thing(boss.number), world.knight.feet
        self.middle, self.floor = (
            self.boss.anatomy.pit if self.boss.swallowed else boss.placement.feet
        )
        if not self.boss.vulnerable:
            return self._go(self.middle if self.boss.swallowed or boss.health else self.x)
        if self.boss.swallowed:
            return self._dodging(self._inside())
        if self._nose_in_reach():
            return self._go(self.boss.nose[0], slash=True)
        if self.boss.phase is BODY:
            return self._dodging((self._freeze, self._steam, self._ride)[self._storey()]())
        if self.boss.stuck:
            return self._ram()
        return self._spring() if self.boss.clip == "dazed" else self._dodging(self._go(self.middle))

    def _every(self, kind):
        things = [each for each in self.seen.things if each.kind == kind]
        return sorted(things, key=lambda each: abs(each.box.centerx - self.x))

    def _go(self, x, **pressed):
        """He jumps what is in his way, keeps jump held in the air, and washes puddles ahead."""
        knight, way = self.knight, toward(self.world, x)
        walled = not knight.fits(self.world.terrain, 8 * (way["right"] - way["left"]))
        jump = (walled or not knight.on_ground) and hopping(knight)
        lane = box_ahead(knight.feet, knight.facing, (0, -TILE, 9 * TILE, TILE))
        greasy = any(s.clip == "puddle" and lane.colliderect(s.box) for s in self.seen.shots)
        return Controls(**{**way, "jump": jump, "shoot": greasy, **pressed})

    def _leap(self, x, **pressed):
        return self._go(x, jump=hopping(self.knight), **pressed)

    def _nose_in_reach(self):
        knight = self.knight
        soon = self.x + round(4 * knight.vx), self.y + round(4 * knight.vy)
        blade = box_ahead(soon, knight.facing, BLADE).inflate(-8, -8)
        return self.boss.exposed and blade.colliderect(self.boss.box)

    # On the ice

    def _ram(self):
        knight, fist = self.knight, self.boss.box.centerx
        side = sign(self.x - fist) or 1
        side = side if abs(fist + side * RUN_UP - self.middle) < 13 * TILE else -side
        if knight.sliding:
            return self._go(self.x + 9 * knight.facing, slide=True)
        if (self.x - fist) * side < RUN_UP:
            return self._go(fist + side * 2 * RUN_UP)
        return self._go(fist, slide=self.world.course.is_icy(knight.box) and not knight.slide_held)

    def _spring(self):
        knight, way = self.knight, sign(self.boss.nose[0] - self.middle) or self.knight.facing
        sponge = max(self._every("Sponge"), key=lambda each: each.box.x * way)
        x, gap = sponge.box.centerx, abs(sponge.box.centerx - self.x)
        if self.y < sponge.full.top:
            return self._go(x)
        if knight.on_ground and self.y == sponge.full.top:
            return Controls(slash=True)
        if sponge.spent(0):
            return self._go(x)
        if gap < TILE + 6 and knight.on_ground:
            return Controls(down=True, shoot=True)
        return self._go(x, shoot=True, jump=False, slide=knight.sliding and gap > 6 * TILE)

    # On its body

    def _storey(self):
        return min(self.boss.stage, (self.floor - self.y + TILE) // (20 * TILE))

    def _freeze(self):
        falling = not self.knight.on_ground and self.knight.vy > -1
        x = self.boss.placement.feet[0]
        if abs(self.x - x) > 8 * TILE:
            return self._go(x)
        return self._leap(x, down=falling, shoot=falling)

    def _steam(self):
        low, high = sorted(self._every("Hotplate"), key=lambda each: -each.box.y)
        if self.knight.on_ground and self.y < self.boss.nose[1] - 4 * TILE:
            return Controls(down=True, jump=hopping(self.knight))
        if self.y < high.column.top + 2 * TILE:
            if self.boss.stage == 2:
                upper = self.y < high.column.top - TILE
                return self._leap(high.box.left - (1 if upper else 3) * TILE)
            hover = self.x > high.box.right and self.knight.vy > -1
            return self._go(self.boss.nose[0], down=hover, shoot=hover)
        plate = high if self.y <= high.box.top else low
        near = abs(self.x - plate.box.centerx) < 5 * TILE
        over = plate.box.left < self.x < plate.box.right and not self.knight.on_ground
        return (self._leap if near else self._go)(plate.box.centerx, down=over, shoot=over)

    def _ride(self):
        knight, (x, y) = self.knight, self.boss.nose
        ledge = x + (sign(self.x - x) or 1) * 10 * TILE
        gust = self._every("Gust")[0]
        blowing = gust.clip == "blow" and gust.frame < 70
        if not knight.on_ground:
            return self._go(x if self._from < y + 12 * TILE else ledge)
        self._from = self.y
        ready = blowing and abs(self.x - ledge) < TILE
        return self._leap(ledge) if ready else self._go(ledge)

    _from = 0

    # Inside it

    def _inside(self):
        knight, valve = self.knight, self._every("Valve")[0]
        if lamps := [lamp for lamp in self._every("Lamp") if lamp.health]:
            x = min(
                lamps, key=lambda lamp: -abs(lamp.box.x - valve.box.x) * (len(lamps) > 1)
            ).box.centerx
            return Controls(up=True, shoot=True) if abs(self.x - x) < 10 else self._go(x)
        if not self.boss.flooded:
            near = abs(self.x - valve.box.centerx) < 2 * TILE
            if near and self.y < valve.box.top:
                return Controls(down=True, jump=hopping(knight))
            return self._go(valve.box.centerx, slash=near)
        side, height = sign(self.x - self.middle) or 1, (self.floor - self.y) // TILE
        if knight.on_ground:
            self._from = height
        elif knight.submerged and knight.spring < 8 * TILE:
            self._from = 0  # A poor dive: he must climb again.
        if self._from >= 12:
            brink = knight.on_ground and abs(self.x - self.middle) < 10 * TILE
            return (self._leap if brink else self._go)(self.boss.nose[0])
        if self._from >= 9:
            return self._leap(self.middle + side * 12 * TILE)
        x = self.middle + side * 16 * TILE
        return self._leap(x) if abs(self.x - x) < 2 * TILE else self._go(x)

    # Out of harm's way

    def _dodging(self, meant):
        knight, boss = self.knight, self.boss
        if (
            boss.attack is attacks.SWEEP
            and boss.clip == "sweep"
            and (hand := boss.attack.hand(boss))
        ):
            gap = (self.x - hand.centerx) * boss.facing - self.reaction * attacks.SWEEP_SPEED
            return (
                Controls(jump=hopping(knight))
                if -40 < gap < 100
                else replace(meant, left=False, right=False)
            )
        threats = [*self._threats()]
        if self._is_safe(meant.right - meant.left, FOR_GOOD, threats):
            return meant
        moves = [(0, 0), *product((knight.facing, -knight.facing), (6, 14, FOR_GOOD))]
        way, _ = next((move for move in moves if self._is_safe(*move, threats)), moves[3])
        if not knight.on_ground:
            return replace(meant, left=way < 0, right=way > 0)
        return self._go(self.x + 9 * way)

    def _threats(self):
        """Each place that will hurt, by his guess, with the ticks until it does."""
        boss, attack = self.boss, self.boss.attack
        if isinstance(attack, attacks.Slam | attacks.Swat):
            left = attack.windup_ticks * (boss.clip == attack.windup) - boss.frame - self.reaction
            if left > -12:
                yield max(left, 0) + 4, Rect(boss.goal_x, boss.goal_y, 0, 0).inflate(84, 120)
        for shot in self.seen.shots:
            still = shot.clip in ("puddle", "burst")
            for ticks in range(0, 40, 3) if shot.clip not in ("batted", "burst") else ():
                late = max(ticks + self.reaction - (30 - shot.frame) * (shot.clip == "trickle"), 0)
                fall = shot.vy * late + shot.gravity * late * late / 2
                box = shot.box if still else shot.box.move(shot.vx * late, fall)
                if shot.kind == "Grease" and shot.box.y < self.y:
                    box = box.move_to(bottom=min(box.bottom, self.y))
                yield ticks, box.inflate(10, 10)

    def _is_safe(self, way, run, threats):
        box, room = self.knight.box, Rect(self.middle - 19 * TILE, 0, 38 * TILE, self.floor)
        return not any(
            box.move(way * RUN_SPEED * min(ticks, run), 0).clamp(room).colliderect(threat)
            for ticks, threat in threats
        )
