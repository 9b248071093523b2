"""All of him behind the head, facing right: his trunk, a flipper, his tail and his whiskers."""

import random

import numpy as np

from assets.source.gulper.skin import MOSS, Skin, barnacle, fin, moss
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DARKER, FIRE, INK, LEAF, MUD, PEARL, WHITE
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import Cloth, points

LENGTH = 320
_GIRTH = ((0, 41), (60, 44), (130, 39), (200, 30), (265, 20), (LENGTH, 15))
_CUTS = (-0.2, 0.4, 0.74)
_CURLS, _CURL_STEP = 15, 10  # from 20 degrees down
_THICKEST = 4


def _trunk(skin: Skin) -> Cloth:
    """Straight, from his neck backward. The game bends it by sliding its columns."""
    cloth = Cloth(LENGTH + 120, 170, LENGTH + 60 + 110j)
    sail = points("-38,-88 -62,-92 -84,-86 -104,-74 -120,-60 -134,-44")
    fin(cloth, skin, [complex(-30 - 16 * n, -34) for n in range(6)], sail)
    for side, start, count in ((-1, 205, 4), (1, 170, 8)):
        roots = [complex(-start - 14 * n, side * 12) for n in range(count)]
        fin(cloth, skin, roots, [p - 18 + side * 1j * (33 - 2.2 * n) for n, p in enumerate(roots)])
    knots = [(complex(-back), girth) for back, girth in (*_GIRTH, (LENGTH + 40, 15))]
    trunk, (across, down) = cloth.stroke(*knots), cloth.seen_from(0)
    backs, girths = np.array(_GIRTH).T
    # From -1 along his back to 1 along his belly, in scallops.
    around = (down + abs(across % 14 - 7) / 2.5) / np.interp(-across, backs, girths)
    cloth[grow(trunk)] = INK[0]
    cloth[trunk] = np.array(skin.hide[::-1])[np.digitize(around, (-0.6, 0.16, 0.9))]
    _mottle(cloth, skin, trunk)
    belly = trunk & (around > 0.5 + np.maximum(-across - 220, 0) / 120)
    cloth[belly] = skin.belly[2]
    cloth[belly & ~shift(trunk, 0, -11)] = skin.belly[1]
    cloth[belly & ~shift(trunk, 0, -4)] = skin.belly[0]
    cloth.remap(belly & (across % 14 == 7) & (across > -200), DARKER)
    cloth[trunk & (down == -2) & (across % 9 < 3)] = skin.hide[3]
    back = shift(trunk, 0, 7) & ~shift(trunk, 0, 8) & trunk
    cloth[back & ((across % 58 < 20) | (abs(across % 58 - 25) < 2))] = skin.gloss
    if skin.fouled:
        _wreckage(cloth, trunk)
    return cloth


def _mottle(cloth: Cloth, skin: Skin, within: Mask) -> None:
    dice, blots = random.Random(4), cloth.nothing()
    for back in range(30, LENGTH - 10, 9 if skin.fouled else 44):
        at = complex(-back, dice.uniform(-34, 12) * (1 - back / 480))
        size = dice.uniform(2, 6) if skin.fouled else dice.uniform(14, 20) * (1 - back / 700)
        blots |= cloth.oval(at, size * 1.3, size * 0.8) | cloth.oval(at + size * (1 - 0.6j), size)
    cloth.dye(blots & within, skin.hide, skin.spots)


def _wreckage(cloth: Cloth, trunk: Mask) -> None:
    """Ninety years of lying still, and of anglers."""
    for x, y, height in ((-158, -34, 34), (-165, -33, 24), (-151, -35, 20)):
        foot, top = complex(x, y), complex(x - 4, y - height)
        reed = cloth.stroke((foot, 0.9), (top, 0.6))
        cloth[grow(reed)] = MOSS[0]
        cloth[reed] = LEAF[2]
        cloth.form(cloth.stroke((top + 2j, 2), (top + 9j + 1, 2)), MUD[1:4], puff=4, edge=INK[0])
    for at, half in ((-36 - 40j, 22), (-156 - 34j, 24), (-262 - 20j, 13)):
        moss(cloth, at, half, trunk)
    shells = "-92,-30 -101,-24 -88,-20 -110,-32 -206,-20 -214,-14 -199,-12 -292,-8"
    for at, radius in zip(points(shells), (5, 4, 3, 3, 4, 3, 2.5, 3), strict=True):
        barnacle(cloth, at, radius)
    for scar in range(3):
        start = -128 - 12j - 7 * scar
        cloth[cloth.thread(start, start - 4 + 8j, start - 11 + 15j)] = MUD[4]
    cloth[cloth.thread(-226 - 24j, -236 - 2j, -232 + 10j)] = PEARL[1]
    bob = cloth.form(cloth.oval(-232 + 13j, 4), PEARL, puff=6, edge=INK[0])
    cloth[bob & (cloth.seen_from(-232 + 13j)[1] < 0)] = FIRE[0]


def _tail(skin: Skin, degrees: float) -> Canvas:
    """It leaves the trunk level, and curls up by so much."""
    cloth, spine, way = Cloth(220, 230, 170 + 150j), [8 + 0j], -1 + 0j
    for _ in range(5):
        spine.append(spine[-1] + 13 * way)
        way *= turn(degrees / 5)
    rays = (-44, -33, -21, -8, 8, 21, 33, 44)
    tips = [
        spine[-1] + way * turn(ray + degrees / 8) * (42 + abs(ray) * 0.72 + ray * 0.12)
        for ray in rays
    ]
    fin(cloth, skin, [spine[-1] + way * (1j * ray / 5 - 6) for ray in rays], tips)
    knots = zip([30, *spine], (15, 15, 14.5, 13.5, 12.5, 12, 12), strict=True)
    stalk = cloth.form(cloth.stroke(*knots), skin.hide, _CUTS, puff=200, edge=INK[0])
    for at in (spine[2] - 3j, spine[4] + 2):
        cloth.dye(stalk & cloth.oval(at, 4 if skin.fouled else 9), skin.hide, skin.spots)
    return cloth.cropped(0, 0, 178, cloth.height)


def _flipper(skin: Skin, phase: float) -> Canvas:
    cloth, way = Cloth(100, 90, 80 + 34j), turn(-14 + 16 * swing(phase))
    tips = [p * way for p in points("-62,-8 -58,6 -50,17 -38,24 -24,25")]
    fin(cloth, skin, [1.6j * n * way for n in range(5)], tips)
    spine = cloth.stroke((0, 4), (tips[0] * 0.5 - 2j, 2.6), (tips[0], 0.8))
    cloth.form(spine, skin.hide[1:], puff=10, edge=INK[0])
    return cloth


def _bead(radius: int, colour: int) -> Canvas:
    cloth = Cloth(15, 15, 7 + 7j)
    cloth[cloth.oval(0, radius + 0.01)] = colour
    return cloth


def clips(skin: Skin) -> dict[str, Clip]:
    """A whisker is a string of beads: a frame for each thickness, and a clip for each coat."""
    sizes = range(1, _THICKEST + 1)
    dark, light = (skin.belly[1], skin.belly[3]) if skin.fouled else (BRASS[1], BRASS[3])
    coats = {"rim": (1, INK[0]), "shade": (0, dark), "light": (-1, light)}
    coats["hot"] = (2, FIRE[1] if skin.fouled else WHITE)
    tails = [_tail(skin, _CURL_STEP * step - 20) for step in range(_CURLS)]
    return {
        "trunk": Clip([_trunk(skin).cropped(60, 0, LENGTH, 170)], anchor=(LENGTH, 110)),
        "tail": Clip(tails, _CURL_STEP, loop=False, anchor=(170, 150)),
        "flipper": Clip(looped(lambda phase: _flipper(skin, phase), 8), 8, anchor=(80, 34)),
    } | {
        f"whisker_{name}": Clip.centred([_bead(size + more, colour) for size in sizes], 1)
        for name, (more, colour) in coats.items()
    }
