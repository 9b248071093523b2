"""The river's far bank in each land, the bridges between lands, and the clean wave."""

import math
import random
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.moods import toning
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DARKER,
    DEEP,
    GRIME,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    SLUSH,
    SOOT,
    STONE,
    WATER,
    WHITE,
    Pixels,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import ivy

_WIDTH, _HEIGHT, _TOP = 640, 34, 12
_FLOWERS = (".w. wcw .w. .B.", ".4. 4d4 .3. .B.", "C.C .B.", "D...D .C.C.")
_REEDS = ("o.. o.. C.D C.C BC. BB.", "..n ..n D.C C.C .CC .BB .BB")


@dataclass(frozen=True)
class Bank:
    """A wall of stones under a cap of turf, coping or snow. It wraps from side to side."""

    stones: Ramp  # from the mortar to a lit edge
    cap: Ramp
    grime: Pixels
    plants: tuple[str, ...] = ()
    ragged: float = 1
    stone_width: int = 20

    def draw(self) -> Canvas:
        canvas, rng = Canvas(_WIDTH, _HEIGHT), random.Random(self.stone_width)
        canvas[canvas.y >= _TOP] = self.stones[0]
        for course, y in enumerate(range(_TOP + 2, _HEIGHT, 7)):
            for x in range(0, _WIDTH, self.stone_width):
                stone = Canvas(self.stone_width - 1, 6)
                tone = rng.choice((1, 2, 2))
                stone.bevel(stone.x >= 0, *(self.stones[tone + by] for by in (0, 1, -1)))
                canvas.put(stone, x + course * self.stone_width // 2, y, wrap=True)
        canvas.remap(canvas.y > _HEIGHT - 5 + wave(canvas.x, 2, (32, 1)), DARKER)
        hem = _TOP + 6 + self.ragged * wave(canvas.x, 1, (10, 1.5), (64, 1.6), (4, 0.8))
        cap = (canvas.y >= _TOP) & (canvas.y < hem)
        canvas.remap(shift(cap, 0, 2), DARKER)
        for depth, colour in enumerate(self.cap[:3]):
            canvas[cap & shift(cap, 0, -depth * 2 + (depth > 0))] = colour
        canvas[canvas.y == _TOP] = self.cap[-1]
        for x in range(4, _WIDTH - 4, 7) if self.plants else ():
            if rng.random() < 0.6:
                canvas.stand(grid(rng.choice(self.plants)), x, _TOP + 1)
        return canvas


BANKS = {
    "campaign": Bank(STONE[:4], LEAF, toning(GRIME), _FLOWERS),
    "laundry": Bank(OCHRE[2:6], LEAF, toning(OCHRE), _FLOWERS, stone_width=16),
    "marsh": Bank(MUD[:4], LEAF, toning((*DEEP, GRIME[4])), _REEDS, 1.8, 10),
    "boilerworks": Bank(BRICK, STONE[1:], toning(SOOT), ragged=0, stone_width=16),
    "harbour": Bank(SOOT[:4], PEARL, toning(SLUSH), stone_width=32),
}


def pier() -> Canvas:
    """Of a bridge, close to, with the springing of an arch on each side."""
    canvas, rng = Canvas(300, 360), random.Random(2)
    arches = canvas.ellipse(-36, 150, 130, 176) | canvas.ellipse(335, 150, 130, 176)
    body = ~arches & ((canvas.y < 150) | (abs(canvas.x - 149.5) < 55))
    body |= (canvas.y > 300) & (abs(canvas.x - 149.5) < 66)
    wall = Canvas(canvas.width, canvas.height, INK[1])
    for course, y in enumerate(range(-3, 360, 19)):
        for x in range(-course % 2 * 19 - 19, 300, 38):
            tone = rng.choice((0, 1, 1))
            wall.bevel(wall.rect(x, y, 36, 17), STONE[tone], STONE[tone + 1], STONE[0], 2)
    canvas[body] = wall.pixels
    canvas.remap(body & ~shift(body, -22, 0, True), DARKER)
    canvas[body & ~shift(body, 3, 0, True)] = STONE[3]
    canvas.bevel(canvas.rect(80, 294, 140, 10), STONE[2], STONE[4], STONE[0], 2)
    plaque = canvas.form(canvas.ellipse(149, 150, 24), BRASS[:3], puff=20, edge=INK[0], cast=4)
    canvas[plaque & canvas.ellipse(149, 150, 18)] = WATER[0]
    drop = canvas.limb(path("149,137,.5 149,147,5 149,155,9"))
    canvas.form(drop, (*WATER[1:], WHITE), edge=INK[1])
    for across, length in path("70,50 92,96 112,150 128,84 166,60 186,120 206,76 228,40"):
        ivy(canvas, int(across), 0, int(length), LEAF[:3], int(across), bloom=True)
    lather(canvas, [(x, 356 - x % 7, 8 + x % 5) for x in range(78, 226, 13)], PEARL[0])
    return canvas.outline(INK[0])


def water() -> dict[str, Clip]:
    return {"breaker": Clip(looped(_breaker, 6), 5, anchor=(124, 74))}


def _breaker(phase: float) -> Canvas:
    """It curls to the right, and its back sinks into the river."""
    canvas = Canvas(160, 82)
    at = Place(124, 74)
    lift = 2 * swing(phase)
    outline = f"-124,0 -84,-7 -52,-26 -26,{-50 + lift} 0,{-56 + lift} 16,-42 2,-36 -6,-22 2,-6 16,2"
    body = canvas.blob(at(f"{outline} -50,4")) & (canvas.y <= at.y + 2)
    canvas[body] = WATER[1]
    canvas[body & ~shift(body, 5, 9)] = WATER[2]
    canvas[body & ~shift(body, -9, -2, True) & (canvas.x > 100)] = WATER[0]
    for number, start in enumerate((-96, -70, -48)):
        rise = (
            f"{start},-1 {start / 2 - 12},{-14 + number * 3} {-24 + number * 6},{-42 + number * 6}"
        )
        streak = canvas.line(at(rise), smooth=True) & body
        canvas[streak & ((canvas.x / 36 - phase + number / 3) % 1 < 0.6)] = WATER[3 - number // 2]
    canvas[body & ~shift(body, 1, 2) & (canvas.x > 30)] = WATER[3]
    balls = "-44,-35,3 -34,-44,4.4 -23,-52,6 -10,-57,7.4 4,-56,8 15,-48,7 20,-38,5 20,-29,3"
    churn = [
        (x, y + lift, radius + math.sin(phase * math.tau + x))
        for x, y, radius in at(f"{balls} -2,-3,4 8,-4,6 19,-2,5 28,0,3")
    ]
    lather(canvas, churn, PEARL[0])
    return canvas
