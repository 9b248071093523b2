"""Small things that move in more than one place. `phase` loops at 1."""

import math
import random

from assets.source.battlefields.stage import Stage
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.floors import halo
from assets.source.kit.furnishings import banner
from assets.source.kit.motion import looped
from assets.source.kit.palette import DEEP, INK, PINK, STONE, Ramp, lookup

FIRELIT = lookup(
    {INK[0]: INK[1], INK[1]: STONE[0], STONE[0]: STONE[1], STONE[1]: STONE[2]}
    | {STONE[2]: STONE[3], STONE[3]: STONE[4], DEEP[1]: DEEP[2], DEEP[2]: DEEP[3]}
)
CRIMSON = (INK[1], PINK[0], PINK[1])
_BOWL = grid("""
    kkkkkkkkkkkkkkk kddcccccbbbbaak .kccbcbbbabaak. ..kbbbbaaaaak.. ...kkkbaakkk...
    .....kcbak..... ......kak...... .......k.......""")
_WINGBEATS = ("k.....k .kk.kk. ...k...", "....... kkk.kkk ...k...", "....... ..kkk.. kk.k.kk")


def brazier(stage: Stage, x: int, y: int) -> None:
    """A bowl of fire on a wall, with its glow."""

    def fire(phase: float) -> Canvas:
        canvas = Canvas(25, 40)
        blaze(canvas, (12, 30), 6.5, 21, phase + x / 7)
        canvas.put(_BOWL, 5, 30)
        return canvas

    stage.remap(halo(stage, x, y - 6, 25), FIRELIT)
    stage.play("brazier", looped(fire, 6), x - 12, y - 30, 5)


def hang_banner(stage: Stage, x: int, y: int, length: int, ramp: Ramp, torn: bool = False) -> None:
    frames = looped(lambda phase: banner(16, length, ramp, phase + x / 9, torn).outline(), 8)
    stage.play("banner", frames, x - 13, y, 11)


def specks(size: tuple[int, int], count: int, ramp: Ramp, rise: int, seed: int) -> list[Canvas]:
    """Embers or motes that wander upward by `rise` and fade down their ramp."""

    def draw(phase: float) -> Canvas:
        rng = random.Random(seed)
        canvas = Canvas(*size)
        for speck in range(count):
            age = (phase + speck / count) % 1
            x = rng.uniform(6, size[0] - 6) + 4 * math.sin(age * 6 + speck)
            y = rng.uniform(rise, size[1] - 2) - rise * age
            side = 2 if speck % 3 == 0 and 0.1 < age < 0.6 else 1
            canvas[canvas.rect(x, y, side, side)] = ramp[int((1 - age) * 0.999 * len(ramp))]
        return canvas

    return looped(draw, 24)


def flock(colour: int, reach: int) -> list[Canvas]:
    """Three fliers that wheel round and round."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(2 * reach + 8, 26)
        for flier in range(3):
            turn = math.tau * (phase + flier * 0.23)
            wings = _WINGBEATS[(0, 1, 2, 1)[(round(phase * 48) + flier) % 4]]
            x, y = reach * (1 + math.cos(turn)), 6 + flier * 4 + 5 * math.sin(turn + flier)
            canvas.put(grid(wings, k=colour), x, y)
        return canvas

    return looped(draw, 48)
