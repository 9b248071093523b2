"""A bot that fights the Mangle as its hints say. It sees late, and cannot try a move out first."""

from collections import deque
from dataclasses import replace

from soapknights import Controls
from soapknights.world.bosses.mangle import SPINNING
from soapknights.world.bosses.mangle_attacks import WHIP
from tests.scenes_in_text import find
from tests.world.bots import hopping, toward

REACTION = 15  # ticks: 250 ms


class Washer:
    """He keeps to the left of the green, where there is a sponge, a bank and a lift."""

    def __init__(self):
        self._seen = deque(maxlen=REACTION + 1)
        self._way, self._climbing = 1, False

    def __call__(self, world, boss):
        self._seen.append((boss.copy(), [shot.copy() for shot in world.shots]))
        self.boss, self.shots = self._seen[0]
        self.world, self.knight, self.sponge = world, world.knight, find(world, "Sponge")
        if self.boss.sagging:
            return self._dodging(self._wring())
        if self.boss.sheeted:
            return self._strafe() if self.knight.line is not None else self._dodging(self._climb())
        return self._dodging(self._soak())

    def _go(self, x, **pressed):
        """He jumps whatever is in his way."""
        knight, way = self.knight, toward(self.world, x)
        stopped = any(way.values()) and knight.blocked_ahead(self.world.terrain, knight.facing)
        jump = (stopped or not knight.on_ground) and hopping(knight)
        return Controls(**{**way, "jump": jump, **pressed})

    def _soak(self):
        if self.knight.line is not None:
            return Controls(down=True, jump=not self.knight.jump_held)
        if not self.boss.awake:
            return self._go(self.boss.box.left)
        sponge = self.sponge
        if self.boss.phase is SPINNING:
            aim = self.boss.box.center if sponge.spent(0) else sponge.box.center
            return self._go(sponge.box.left - 24, shoot=self.knight.on_ground, aim=aim)
        return self._go(sponge.box.right + 12, shoot=True, aim=self.boss.box.center)

    def _wring(self):
        knight, sponge, knot = self.knight, self.sponge, self.boss.parts()[0]
        gap = abs(knot.centerx - knight.box.centerx)
        if knight.line is not None:
            return self._go(knot.centerx, down=True, jump=gap < 60 and not knight.jump_held)
        if knight.box.bottom < sponge.full.top - 8 and not (knight.on_ground or self._on_bank()):
            level = knot.top < knight.box.bottom < knot.bottom + 30
            return self._go(knot.centerx, slash=gap < 60 and level)
        if knight.on_ground and knight.box.bottom == sponge.box.top:
            full = sponge.spent(0)
            return self._go(sponge.box.centerx, slash=full, shoot=not full, aim=sponge.feet)
        return self._go(sponge.box.centerx)

    def _on_bank(self):
        return self.knight.box.right < self.sponge.box.left - 16

    def _climb(self):
        knight, sponge, wheel = self.knight, self.sponge, find(self.world, "Wheel")
        lift = find(self.world, "MovingPlatform")
        if knight.riding is not None:
            top = wheel.spent(self.world.tick) and hopping(knight)
            return self._go(lift.box.centerx, jump=top, shoot=not top, aim=wheel.box.center)
        if knight.on_ground:
            on_sponge = knight.box.bottom == sponge.box.top
            if on_sponge and not sponge.spent(0):
                return self._go(sponge.box.centerx, shoot=True, aim=sponge.feet)
            self._climbing = on_sponge or knight.box.bottom < sponge.full.top
            if on_sponge and knight.box.left > sponge.box.left:
                return self._go(lift.box.centerx)
        if self._climbing:
            return self._go(lift.box.centerx, jump=hopping(knight))
        return self._go(sponge.box.centerx)

    def _strafe(self):
        boss = self.boss
        gap = self.knight.box.centerx - boss.box.centerx
        if boss.clip.startswith("twirl"):
            side = 1 if gap > 0 else -1
            self._way = side if abs(gap) < 130 else -side
        elif abs(gap) > 70:
            self._way = -1 if gap > 0 else 1
        return Controls(left=self._way < 0, right=self._way > 0, shoot=True, aim=boss.box.midtop)

    def _dodging(self, meant):
        knight, boss = self.knight, self.boss
        if boss.clip == WHIP.windup and boss.frame + REACTION > WHIP.windup_ticks - 4:
            return Controls(slide=True, left=True)
        for shot in self.shots:
            x = shot.box.centerx + shot.vx * REACTION - knight.box.centerx
            if shot.grounded:
                if x * shot.vx < 0 and abs(x) < 48 and abs(shot.feet[1] - knight.feet[1]) < 32:
                    return replace(meant, jump=hopping(knight))
            elif shot.clip == "fly" and self._will_hit(shot):
                back = knight.blocked_ahead(self.world.terrain, -shot.facing)
                way = shot.facing if back else -shot.facing
                return replace(meant, left=way < 0, right=way > 0)
        return meant

    def _will_hit(self, sock):
        (x, y), near = sock.box.center, self.knight.box.inflate(32, 20)
        return any(
            near.collidepoint(x + sock.vx * ticks, y + (sock.vy + sock.gravity * ticks / 2) * ticks)
            for ticks in range(REACTION, REACTION + 24, 2)
        )
