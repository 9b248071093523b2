"""The Earth Warden: a garden wall that got up, and walks on its knuckles."""

import random
from itertools import pairwise

import numpy as np

from assets.source.kit.anatomy import heading, outline_of, placed, snapped, stamp, xy
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, Points, grow, shift, shrink
from assets.source.kit.motion import Burst, swing
from assets.source.kit.palette import BRASS, CLEAR, DARKER, GRIME, INK, LEAF, MUD, Ramp
from assets.source.kit.paths import Place
from assets.source.kit.posing import joint, turn
from assets.source.wardens.acting import FEET, SIZE, Stance, Warden, heave

_LIT = tuple(GRIME[tone] for tone in (2, 4, 5, 5, 6))
_SHADED = tuple(GRIME[tone] for tone in (1, 3, 4, 4, 5))
_SOIL = tuple(MUD[tone] for tone in (1, 2, 3, 3, 4))
_FRINGE = np.array((0, 1, 3, 2, 0, 0, 1, 5, 4, 1, 0))
_FACES = {
    "open": """
        NN............NNNM.
        GGNN.......NNNGGGG.
        kkGGNNNNNNNGGGkkkG.
        kdckGGMNNGGkkcddkG.
        kcddkkMNLkkcdwdck..
        .kcckLMNLLkkccck...
        ..kkLMNNLJ.kkkk....
        ....JJJJJJ.........""",
    "shut": """
        ...................
        NN............NNNM.
        GGNNNNNNNNNNNNGGGG.
        .kkGGGMNNGGGkkkk...
        ..kkkkMNLkkkk......
        kkk..LMNLL..kkkk...
        ....LMNNLJ.........
        ....JJJJJJ.........""",
}
_TOADSTOOL = grid("..kkkk.. .kRRwrk. kRwRRrrk kkkYykkk ..kYyk..")
_BLOSSOM = grid(".4. 4d3 .3.")


def _rock(canvas: Canvas, points: Points, ramp: Ramp = _LIT) -> Mask:
    """A flat face ringed by chiselled facets, each lit by the way it slopes."""
    mask = canvas.polygon(points)
    canvas.remap(shift(mask, 1, 3) & canvas.holds(*GRIME[2:]), DARKER)
    canvas[grow(mask)] = INK[0]
    canvas[mask] = ramp[2]
    corners = [complex(*point) for point in points]
    centre = sum(corners) / len(corners) - 2 - 2j
    for start, end in pairwise([*corners, corners[0]]):
        facing = ((end - start) * -1j / abs(end - start) / turn(-125)).real
        facet = start, end, end + (centre - end) * 0.4, start + (centre - start) * 0.4
        tone = int(np.digitize(facing, (-0.7, -0.05, 0.2, 0.75)))
        canvas[canvas.polygon(outline_of(facet)) & mask] = ramp[tone]
    if mask.sum() > 300:
        for pit in (centre - 2 + 3j, centre + 5 - 1j):
            stamp(canvas, grid("aa. .bb", a=ramp[1], b=ramp[3]), xy(pit))
    return mask


def _moss(canvas: Canvas, rock: Mask, at: Place, depth: int) -> None:
    """It caps the rock down to `depth` on the rock's own axis, and hangs in a fringe."""
    local = ((canvas.x - at.x) + 1j * (canvas.y - at.y)) / turn(at.turn)
    fringe = _FRINGE[np.round(local.real).astype(int) % len(_FRINGE)]
    moss = grow(rock) & (local.imag < depth + fringe)
    canvas.remap(shift(moss, 0, 1) & rock, DARKER)
    canvas[grow(moss) & ~grow(rock)] = INK[0]
    canvas[moss] = LEAF[1]
    canvas[moss & shift(moss, -1, -2)] = LEAF[2]
    canvas[moss & ~shift(moss, 1, 2) & shift(moss, -2, -3)] = LEAF[3]


def _vein(canvas: Canvas, points: Points, power: float) -> None:
    crack = canvas.line(points)
    canvas[shift(crack, 0, -1)] = GRIME[1]
    if power > 0.5:
        canvas[grow(crack)] = BRASS[1]
    canvas[crack] = GRIME[0] if power < 0 else BRASS[2 + (power > 0.5)]


def _draw(pose: Stance, phase: float) -> Canvas:
    canvas, at = Canvas(*SIZE), pose.trunk
    _arm(canvas, pose, pose.on_trunk(-26, -19), FEET + pose.far, near=False)
    for hip, foot, ramp in (((-3, 19), -6 - 3j, _SHADED), ((16, 19), 20 + 0j, _LIT)):
        top, sole = pose.on_trunk(*hip), FEET + foot
        _rock(canvas, outline_of((top - 8, top + 9, sole + 7 - 8j, sole - 6 - 8j)), _SHADED)
        _rock(canvas, placed(sole)("-7,-12 7,-13 10,-2 -13,-2 -12,-7"), ramp)
    _rock(canvas, at("-13,8 23,6 24,20 10,28 -9,24"), _SHADED)
    _tree(canvas, placed(pose.on_trunk(13, -29), pose.lean + 3 * swing(phase - 0.2)))
    chest = _rock(canvas, at("-25,-16 -12,-30 12,-33 28,-20 27,4 12,16 -10,15 -23,2"), _SHADED)
    _bricks(canvas, at, chest)
    _moss(canvas, chest, at, -25)
    _vein(canvas, at("-3,12 1,9 5,11 8,6 12,7"), pose.power)
    stamp(canvas, _BLOSSOM, at.point(-3, -30))
    _head(canvas, pose)
    _arm(canvas, pose, pose.on_trunk(24, -16), FEET + pose.near, near=True)
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _bricks(canvas: Canvas, at: Place, chest: Mask) -> None:
    """Where the render has fallen off, the old wall shows."""
    for x, y in ((-1, -19), (7, -19), (2, -14), (10, -14), (-1, -9), (7, -9), (3, -4)):
        brick = canvas.polygon(placed(complex(*at.point(x, y)), at.turn)("0,0 6,0 6,3 0,3")) & chest
        canvas[grow(brick)] = GRIME[1]
        canvas.bevel(brick, MUD[3], MUD[4], MUD[2])


def _tree(canvas: Canvas, at: Place) -> None:
    trunk = canvas.limb(at("0,2,3 2,-6,2 -1,-13,1.4")) | canvas.limb(at("2,-6,1.4 9,-10,1"))
    canvas.form(trunk, MUD[1:4], edge=INK[0], puff=12)
    for x, y, radius in at("11,-13,5 -8,-15,5 2,-19,6.5"):
        crown = canvas.nothing()
        for lobe in (-0.7 + 0.2j, -0.2j, 0.7 + 0.2j):
            crown |= canvas.ellipse(*xy(snapped(complex(x, y)) + lobe * radius), radius * 0.68)
        canvas.form(crown, LEAF, (-0.1, 0.3, 0.78), edge=INK[0], puff=30)
        stamp(canvas, _BLOSSOM, (round(x) + 2, round(y)))


def _head(canvas: Canvas, pose: Stance) -> None:
    at = placed(pose.on_trunk(-14, -10))
    jaw = placed(complex(at.x, at.y + round(5 * pose.gape)))
    canvas[canvas.polygon(at("-10,4 10,4 9,14 -9,14"))] = MUD[0]
    canvas[canvas.polygon(at("-6,8 6,8 4,13 -5,13"))] = BRASS[2 if pose.power > 0.5 else 0]
    skull = _rock(canvas, at("-13,-7 -8,-13 7,-14 13,-7 12,6 -12,6"))
    canvas[shrink(skull, 2) & (canvas.y > at.y - 7) & (canvas.x < at.x + 9)] = GRIME[5]
    _moss(canvas, skull, at, -11)
    stamp(canvas, grid(_FACES[pose.eyes]), at.point(-2, -1))
    _rock(canvas, jaw("-14,8 11,8 10,14 4,18 -11,17"))
    for x in (-10, 5):
        stamp(canvas, grid(".kk. kNMk kNMk kNLk"), jaw.point(x, 7))


def _arm(canvas: Canvas, pose: Stance, shoulder: complex, reach: complex, near: bool) -> None:
    size, ramp = (1, _LIT) if near else (0.88, _SHADED)
    elbow, fist = joint(shoulder, snapped(reach), 26, -1)
    _rock(
        canvas,
        placed(shoulder, heading(elbow - shoulder), size)("2,-9 26,-9 34,-1 28,8 2,9"),
        _SHADED,
    )
    at = placed(fist, heading(fist - elbow), size)
    _rock(canvas, at("-26,-6 -19,-11 -6,-14 3,-13 3,13 -9,13 -24,8"), ramp)
    _vein(canvas, at("-19,-4 -15,0 -11,-2 -8,4 -4,5"), pose.power)
    for finger in (-13, -6, 1, 8):
        knuckle = Place(*at.point(2, finger), at.turn, scale=size)
        _rock(canvas, knuckle("0,0 8,0 10,3 8,6 -1,6"), ramp)
    top = placed(shoulder, pose.lean, size)
    boulder = _rock(canvas, top("-13,-5 -6,-14 8,-14 16,-4 13,9 -2,12 -12,7"), ramp)
    _moss(canvas, boulder, top, -8)
    stamp(canvas, _TOADSTOOL, top.point(7 if near else -6, -17))


def _pebble(canvas: Canvas, centre: complex, radius: float, spin: float) -> None:
    if radius > 1.5:
        _rock(canvas, placed(centre, spin, radius / 4)("-4,-1 -1,-4 4,-2 3,3 -2,4"), _SOIL)


def _rubble(canvas: Canvas, burst: Burst, origin: complex, age: float) -> None:
    for x, y, radius in burst.pieces(xy(origin), age):
        _pebble(canvas, complex(x, y), radius, x * 9)


def _crag(canvas: Canvas, x: float, height: float, lean: float) -> None:
    if height > 4:
        shape = f"-10,2 -8,{-height * 0.6} -1,{-height} 7,{-height * 0.7} 11,2"
        at = placed(FEET + x, lean)
        _rock(canvas, at(shape), _SOIL)
        _vein(canvas, at(f"0,0 2,{-height * 0.2} -1,{-height * 0.35} 1,{-height * 0.55}"), 0)
        canvas[canvas.y >= FEET.imag] = CLEAR


def _blow(canvas: Canvas, pose: Stance, age: float) -> None:
    _rubble(canvas, Burst(6, 38, 3.6, (110, 260), sink=14), FEET - 78 - 36j, age)


def _blast(canvas: Canvas, pose: Stance, age: float) -> None:
    for index, (x, height) in enumerate(((-102, 58), (-86, 44), (-71, 28))):
        _crag(canvas, x, height * min(0.6 + 0.2 * index + 3 * age, 1, 3.4 - 3.6 * age), -14)
    _rubble(canvas, Burst(8, 74, 4, (-150, -60), sink=30), FEET - 70 - 8j, age)


def _aura(canvas: Canvas, pose: Stance, phase: float) -> None:
    for index, x in enumerate((-58, 54, -47, 44, -64, 62)):
        life = (phase + index * 0.382) % 1
        centre = FEET + complex(x, -6 - 70 * life)
        sparkle(canvas, round(FEET.real - x * 0.8), round(centre.imag), round(3 * swing(life / 2)))
        _pebble(canvas, centre, 1.5 + 4 * swing(life / 2), 200 * life)


def _ward(canvas: Canvas, pose: Stance, age: float) -> None:
    for x, height in ((-48, 46), (-58, 30), (-40, 20)):
        _crag(canvas, x, height * min(0.5 + 2 * age, 1), -5)


def _crumble(whole: Canvas, age: float) -> Canvas:
    """It cracks into stones, which drop and wear away to nothing."""
    rng, canvas = random.Random(2), Canvas(*SIZE)
    rows, columns = np.nonzero(whole.painted)
    seeds = sorted(rng.sample(range(len(rows)), 34))
    nearest = np.hypot(rows[:, None] - rows[seeds], columns[:, None] - columns[seeds]).argmin(
        axis=1
    )
    for index, seed in enumerate(seeds):
        cell = whole.nothing()
        cell[rows[nearest == index], columns[nearest == index]] = True
        piece = Canvas(*SIZE)
        piece[shrink(cell, 1 + int(max(age - 0.5, 0) * 15))] = whole.pixels
        piece.outline(BRASS[2] if age < 0.2 else INK[0])
        room = (FEET.imag - 4 - rows[seed]) * 0.86
        drop = min(room, 330 * max(age - rng.uniform(0.1, 0.25), 0) ** 2)
        canvas.put(piece, (columns[seed] - FEET.real) * 0.4 * age**1.5, drop)
    _rubble(canvas, Burst(10, 66, 4, (-175, -5), sink=24), FEET - 16j, age)
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _portrait() -> Canvas:
    return _draw(_REST, 0).cropped(*_REST.trunk.pixel(-26, -20), 20, 20)


_REST = Stance(-49j, near=27 - 13j, far=-38 - 15j, lean=-3)
EARTH_WARDEN = Warden(
    draw=_draw,
    sway=heave,
    dissolve=_crumble,
    blow=_blow,
    blast=_blast,
    aura=_aura,
    ward=_ward,
    portrait=_portrait,
    rest=_REST,
    wound_up=Stance(7 - 50j, near=30 - 14j, far=-36 - 98j, lean=11),
    striking=Stance(-10 - 45j, near=24 - 16j, far=-76 - 36j, lean=-14, gape=0.8),
    flinching=Stance(7 - 49j, near=44 - 20j, far=-46 - 44j, lean=12, gape=0.7, eyes="shut"),
    charging=Stance(-44j, near=14 - 30j, far=-44 - 30j, lean=-5, gape=0.5, power=1),
    raised=Stance(4 - 53j, near=22 - 114j, far=-24 - 116j, lean=9, gape=1, power=1),
    unleashing=Stance(-12 - 39j, near=-22 - 13j, far=-56 - 13j, lean=-18, gape=1, power=1),
    guarding=Stance(4 - 43j, near=-14 - 46j, far=-32 - 60j, lean=-6),
    beaten=Stance(-2 - 38j, near=34 - 12j, far=-44 - 12j, lean=-14, power=-1, eyes="shut"),
)
