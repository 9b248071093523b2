"""A bot that fights Old Gulper as his hints say. It sees late, and cannot try a move out first."""

from collections import deque
from dataclasses import replace

from soapknights import Controls
from soapknights.world.bosses.gulper_attacks import BREACH, LASH_OUT
from soapknights.world.bosses.gulper_phases import Lie
from tests.scenes_in_text import find
from tests.world.bots import hopping, toward
from tests.world.washer import REACTION


class Angler:
    """He aims only level, as a keyboard can. The valve and the fountain are on his right."""

    def __init__(self):
        self._seen = deque(maxlen=REACTION + 1)

    def __call__(self, world, boss):
        self._seen.append((boss.copy(), [shot.copy() for shot in world.shots]))
        self.boss, self.shots = self._seen[0]
        self.world, self.knight, self.valve = world, world.knight, find(world, "Valve")
        pads = [toy for toy in world.toys if toy.kind == "LilyPad"]
        self.pad = min(pads, key=lambda pad: abs(pad.box.centerx - self.knight.box.centerx))
        if self.boss.lie is Lie.FLOODING:
            return self._go(self.valve.box.right)
        if self.boss.lie is Lie.STRANDED or self.valve.winding.goal:
            return self._dive()
        if self.boss.lie is Lie.SUNK:
            return self._drain()
        return self._bait() if self._aboard else self._board()

    @property
    def _aboard(self):
        return self.knight.riding == self.pad.number

    def _go(self, x, **pressed):
        return Controls(**toward(self.world, x), **pressed)

    def _board(self):
        return self._go(self.pad.box.centerx, jump=not self.knight.on_ground)

    def _paddle(self, way):
        x, y = self.knight.shoulder
        stay = toward(self.world, self.pad.box.centerx, within=10)
        return Controls(**stay, shoot=bool(way), aim=(x - 100 * way, y))

    def _bait(self):
        boss, x = self.boss, self.knight.box.centerx
        gap = (x - boss.parts()[0].centerx) * boss.facing
        if boss.gaping:
            return self._paddle(boss.facing) if boss.habits.drops else Controls(jump=gap < 90)
        if boss.attack in (BREACH, LASH_OUT) and abs(x - boss.goal_x) < 70:
            cornered = abs(boss.pond.bank(boss.facing) - boss.goal_x) < 110
            return self._paddle(-boss.facing if cornered else boss.facing)
        return self._dodging(self._paddle(-boss.facing * (gap > 150)))

    def _drain(self):
        gap = self.valve.box.centerx - self.knight.box.centerx
        if abs(gap) < 90:
            near = abs(gap) < 40 and self.knight.box.bottom == self.valve.box.bottom
            return self._go(self.valve.box.centerx, jump=self._aboard, slash=near)
        return self._paddle(1) if self._aboard else self._board()

    def _dive(self):
        knight, boss = self.knight, self.boss
        if knight.darting:
            return self._go(boss.box.centerx + 16)
        if knight.afloat is not None:
            return self._dodging(self._go(self.valve.box.left))
        if knight.in_jet or boss.lie is not Lie.STRANDED or boss.clip in ("strand", "ouch"):
            return self._go(find(self.world, "Fountain").box.centerx)
        return self._go(boss.box.right + 24)

    def _dodging(self, meant):
        knight = self.knight
        for shot in self.shots:
            x = shot.box.centerx + shot.vx * REACTION - knight.box.centerx
            y = shot.box.centery + shot.vy * REACTION - knight.box.centery
            if shot.grounded and x * shot.vx < 0 and abs(x) < 56:
                return replace(meant, jump=hopping(knight), shoot=False)
            if not shot.grounded and abs(x) < 64 and abs(y) < 80:
                return Controls(slash=True, aim=shot.box.center, shoot=True)
        return meant
