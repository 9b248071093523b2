"""A bot that fights the Boiler as its hints say. It sees late, and cannot try a move out first."""

from collections import deque
from dataclasses import replace

from soapknights import Controls
from soapknights.world.bosses.boiler_attacks import BREATHE, STOMP
from tests.world.bots import hopping, toward
from tests.world.washer import REACTION


class Fireman:
    """He has only a keyboard, and sees the toys as late as he sees the Boiler."""

    def __init__(self):
        self._seen = deque(maxlen=REACTION + 1)

    def __call__(self, world, boss):
        self._seen.append(world.copy())
        self.seen, self.world, self.knight = self._seen[0], world, world.knight
        self.boss, self.x = self.seen.thing(boss.number), world.knight.box.centerx
        self.plates = self._every("Hotplate")
        if lamps := [lamp for lamp in self._every("Lamp") if lamp.health]:
            return self._dodging(self._wash(lamps[0]))
        if not self.boss.hanging:
            return self._dodging(self._go(self._every("Wand")[0].box.centerx - self._inward * 8))
        *first, last = map(self.seen.thing, self.boss.perch.toys)
        x, y = self.boss.perch.at
        if abs(self.x - x) < 56 and abs(self.knight.box.top - y) < 44:
            return Controls(**toward(world, x), slash=True)
        if last.kind == "Piston":
            return self._dodging(self._go(last.box.centerx))
        return self._dodging(self._float(*first, last) if first else self._steam(last, x))

    @property
    def _inward(self):
        return 1 if self.x < self.boss.box.centerx else -1

    def _every(self, kind):
        things = [each for each in self.seen.things if each.kind == kind]
        return sorted(things, key=lambda each: abs(each.box.centerx - self.x))

    def _go(self, x, **pressed):
        """He jumps plates and pistons, and does not come down on a plate."""
        knight, plate = self.knight, self.plates[0].box
        way = toward(self.world, x)
        ahead = knight.box.move(12 * (way["right"] - way["left"]), 2)
        leap = ahead.colliderect(plate) or (knight.jostled and any(way.values()))
        jump = (leap or not knight.on_ground) and hopping(knight)
        return Controls(**{**way, "jump": jump, **pressed})

    def _wash(self, lamp):
        under = abs(self.x - lamp.box.centerx) < 12
        return Controls(up=True, shoot=True) if under else self._go(lamp.box.centerx)

    def _steam(self, plate, x):
        over = plate.box.left < self.x < plate.box.right and not self.knight.on_ground
        return self._go(x, down=over, shoot=over)

    def _float(self, wand, plate):
        knight = self.knight
        if knight.box.bottom < plate.column.top - 3 * knight.box.height:
            return self._go(plate.box.centerx)
        bubble = wand.waft and wand.waft.box(self.world.tick)
        if bubble and bubble.inflate(-16, 400).colliderect(plate.box):
            x = max(plate.box.left + 8, min(bubble.centerx, plate.box.right - 8))
            return self._steam(plate, x)
        spot = wand.box.centerx - wand.facing * 28
        if abs(self.x - spot) > 12 or not knight.on_ground:
            return self._go(spot)
        return self._facing(wand.facing, shoot=True)

    def _facing(self, way, **pressed):
        turning = self.knight.facing != way
        return Controls(left=turning and way < 0, right=turning and way > 0, **pressed)

    def _dodging(self, meant):
        knight, boss = self.knight, self.boss
        if not knight.on_ground:
            return meant
        for shot in self.seen.shots:
            gap = shot.box.centerx + shot.vx * REACTION - self.x
            if shot.kind == "Firewheel" and gap * shot.vx < 0 and abs(gap) < 56:
                return replace(meant, jump=hopping(knight))
            if shot.kind == "Sootfall" and shot.clip != "burst" and abs(gap) < 30:
                return self._go(self._away_from(shot.box.centerx))
            coming = shot.kind == "Coal" and shot.clip == "fly"
            if coming and shot.box_in(REACTION + 6).colliderect(knight.box.inflate(56, 32)):
                return self._facing(-shot.facing, slash=True)
        flying = [shot.kind for shot in self.seen.shots if shot.clip == "fly"]
        aflame = boss.attack is BREATHE or "Flame" in flying
        if aflame and abs(self.x - boss.goal_x) < 110:
            return self._go(self._away_from(boss.goal_x, 90))
        if boss.clip == STOMP.windup and abs(self.x - boss.box.centerx) < 90:
            return self._go(boss.box.centerx - 70 * self._inward)
        return meant

    def _away_from(self, x, room=40):
        cornered = not room < x - self._inward * room < self.world.terrain.width - room
        return x + room * self._inward * (1 if cornered else -1)
