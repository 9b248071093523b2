"""Its eyes, nose and mouth, which swim about in the fat. All are measured from its nose."""

from dataclasses import dataclass

import numpy as np

from assets.source.fatberg.clay import BRUISE, CREAM, DRIPPING, LARD, RED, RIME, SMUT, SOAP, Clay
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    CLEAR,
    FIRE,
    INK,
    OCHRE,
    PEARL,
    PINK,
    SLUSH,
    SOOT,
    WATER,
    WHITE,
)

SIZE, NOSE = (300, 300), (150, 100)
EYES = ((-52, -30, 27), (50, -27, 22))  # each one's middle and radius
_LIP = 54
_IVORY = (OCHRE[2], OCHRE[4], OCHRE[5], OCHRE[6])
_GOLD = BRASS
_CHINA = (SOOT[3], PEARL[0], PEARL[1], WHITE)
_ICE = (SLUSH[2], SLUSH[4], PEARL[1], WHITE)
# Each tooth: where it is along the lip, its half width, its length, and what it is.
_UPPER = (
    (-0.62, 8, 13, _IVORY),
    (-0.3, 11, 20, _CHINA),
    (0.02, 10, 16, _IVORY),
    (0.33, 9, 19, _GOLD),
    (0.66, 7, 12, _IVORY),
)
_LOWER = ((-0.7, 8, 27, _ICE), (-0.42, 8, 11, _IVORY), (0.17, 9, 10, _IVORY), (0.56, 9, 33, _ICE))


@dataclass(frozen=True)
class Look:
    lid: float  # the share of each eye that its upper lid covers
    slant: float  # down toward the nose
    brow: float = 0  # how far the brows are raised
    bag: float = 0.12  # the same share, for the lower lid
    spin: float | None = None  # the turn of a dazed spiral
    beaming: bool = False  # shut, in two arches


@dataclass(frozen=True)
class Mouth:
    half: float  # of its width
    gape: float
    smile: float  # how far its corners are turned up
    cheeks: float = 0
    skew: float = 0
    tongue: float = 0  # how far that hangs out
    teeth: bool = True


def _clay() -> Clay:
    return Clay(SIZE, NOSE, flat=True)


def whites(washed: bool = False) -> Canvas:
    clay = _clay()
    canvas = clay.canvas
    for x, y, radius in EYES:
        ball = clay.oval(x, y, radius + 1)
        canvas[ball] = PEARL[1] if washed else OCHRE[5]
        canvas[ball & clay.oval(x - 2, y - 2, radius - 3)] = WHITE if washed else BRASS[3]
        for way, drop in () if washed else ((-1, 3), (-1, 11), (1, 8)):
            edge = x + way * radius
            vein = f"{edge},{y + drop},0.4 {edge - way * 6},{y + drop - 3},0.4"
            canvas[ball & clay.stroke(f"{vein} {edge - way * 9},{y + drop - 1},0.4")] = BRICK[3]
    return canvas


def pupil(radius: int) -> Canvas:
    canvas = Canvas(2 * radius + 3, 2 * radius + 3)
    middle = radius + 1
    canvas[canvas.ellipse(middle, middle, radius)] = BRICK[0]
    canvas[canvas.ellipse(middle, middle, radius - 1)] = FIRE[0]
    canvas[canvas.ellipse(middle, middle - 0.5, radius * 0.62)] = INK[0]
    canvas[canvas.ellipse(middle - radius * 0.35, middle - radius * 0.4, radius / 5)] = WHITE
    return canvas


def eyes(look: Look, washed: bool = False) -> Canvas:
    """With holes, through which the whites and the pupils show."""
    clay, flesh = _clay(), SOAP if washed else LARD
    clay.dye(~clay.moulded, flesh)
    holes = []
    for x, y, radius in EYES:
        inward = -np.sign(x)
        for sag in () if washed else (16, 9):
            clay.ball(
                (x, y + sag),
                (radius + 4, radius, 13 - sag / 2),
                stuff=BRUISE if sag < 12 else flesh,
            )
        clay.ball(
            (x, y),
            (radius + 4, radius + 4, 17),
            2,
            stuff=flesh if washed or look.bag > 0.3 else BRUISE,
        )
        across, down = (clay.x - x) / radius, (clay.y - y) / radius
        upper = (
            2 * look.lid
            - 1
            + look.slant * inward * across
            - 0.14 * (1 - across**2) * (look.lid < 0.6)
        )
        lower = 1 - 2 * look.bag + 0.2 * across**2
        ball = clay.oval(x, y, radius)
        clay.coat(clay.oval(x, y, radius + 4) & (down < upper), flesh, 3)
        holes.append(
            (
                ball & (down >= upper) & (down < lower),
                ball & (abs(down - upper) * radius < 1.2 + look.bag * 2),
            )
        )
        _brow(clay, (x, y - radius - 5 - look.brow + look.lid * 10), radius, look.slant, washed)
    canvas = clay.baked()
    for (hole, lash), (x, y, radius) in zip(holes, EYES, strict=True):
        free = ~canvas.holds(*SOOT[:4]) | washed
        canvas[(grow(hole) | lash) & free] = flesh[0] if washed else INK[0]
        canvas[hole & ~lash & free] = CLEAR
        canvas[hole & ~lash & free & ~shift(hole & ~lash, 0, 3)] = PEARL[0] if washed else OCHRE[4]
        if look.beaming:
            ball, half = clay.oval(x, y, radius + 2), radius * 0.8
            canvas[ball] = flesh[3]
            canvas[ball & ~shift(ball, 3, 4)] = flesh[4]
            canvas[clay.stroke(f"{x - half},{y + 8},2 {x},{y - 7},3.4 {x + half},{y + 8},2")] = INK[
                1
            ]
        elif look.spin is not None:
            reach, angle = np.hypot(clay.x - x, clay.y - y), np.arctan2(clay.y - y, clay.x - x)
            coil = (reach / 9 + np.sign(x) * angle / (2 * np.pi) + look.spin) % 1 < 0.36
            canvas[hole & free] = BRASS[3]
            canvas[hole & free & coil & (reach < radius - 2)] = INK[1]
    return canvas


def _brow(clay: Clay, at: tuple[float, float], radius: int, slant: float, washed: bool) -> None:
    """A bank of the Boiler's soot, with rime on top. Washed, it is lather."""
    x, y = at
    inward = -np.sign(x)
    for share, size in ((-1.25, 6), (-0.9, 9), (-0.45, 11), (0, 10), (0.45, 11), (0.9, 8)):
        spot = x + inward * share * radius, y + share * radius * slant + 3 * share**2
        size = round(size * (0.7 if washed else 1))
        tuft = clay.ball(spot, (size + 2, size, size), 18, 1, CREAM if washed else SMUT)
        if not washed:
            clay.dye(tuft & (clay.y < spot[1] - size * 0.5), RIME)


def nose(squash: float = 0, sore: bool = False, washed: bool = False, drip: float = 0) -> Canvas:
    """It has been out in the cold for a long time."""
    clay = _clay()
    size = 0.72 if washed else 1
    wide, high = 26 * size * (1 + squash), 23 * size * (1 - squash)
    red = (
        (INK[0], *PINK, WHITE, WHITE)
        if sore
        else (INK[1], *SOAP[:3], *SOAP[3:5], WHITE)
        if washed
        else RED
    )
    for way in (-1, 1):
        clay.ball((way * (wide - 1), 9 * size), (12 * size, 11 * size, 11), 8, 0, red)
    clay.ball((0, 0), (wide * 0.95, high, 24), 10, 2, red)
    for x, y, wart in () if washed else ((13, -5, 4), (-8, 14, 2.5)):
        clay.ball((x, y), (wart, wart, wart), clay.height_at(x, y) - 1, 1, red)
    canvas = clay.baked()
    canvas[~clay.moulded] = CLEAR
    for way in (-1, 1):
        canvas[clay.oval(way * (wide - 2), 14 * size, 4 * size, 2 * size)] = INK[0]
    if drip:
        bead = clay.stroke(f"{wide - 2},17,1 {wide - 2},{18 + drip},{1 + drip / 5}")
        canvas.bevel(bead, PEARL[0], WHITE, SOOT[3])
    return canvas.outline()


def mouth(shape: Mouth, washed: bool = False) -> Canvas:
    clay, flesh = _clay(), SOAP if washed else LARD
    clay.dye(~clay.moulded, flesh)
    half, gape = shape.half, shape.gape

    def edge(along: float, lower: bool) -> tuple[float, float]:
        middle = _LIP + gape * 0.25 - shape.smile * (along**2 - 0.3) + shape.skew * along
        part = gape * max(1 - along**2, 0) ** 0.5
        return along * half, middle + (part * 0.68 if lower else -part * 0.32)

    steps = (-1, -0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9, 1)
    chin = edge(0, True)[1]
    if not washed:
        clay.ball((0, chin + 6), (half * 0.5 + 24, 30, 9), -2, 6, flesh)
    for way in (-1, 1):
        x, y = edge(way, False)
        puff = 22 + 20 * shape.cheeks
        spot = x + way * (4 + 44 * shape.cheeks), y - 12 + 6 * shape.cheeks
        cheek = clay.ball(spot, (puff + 8, puff + 4, puff * 0.7), -5, 9, flesh)
        if washed:
            clay.dye(cheek & clay.oval(spot[0], spot[1] - 4, 12, 7), (PINK[1],) * 6 + (WHITE,))
    for lower, thick in ((False, 7), (True, 12)):
        thick = round(thick * (0.55 if washed else 1))
        knots = [(*edge(s, lower), 3 + (thick - 3) * (1 - s**4)) for s in steps]
        outward = 1 if lower else -1
        text = " ".join(f"{x},{y + outward * (r - 2)},{r}" for x, y, r in knots)
        clay.roll(text, 7, 3, flesh)
    for along, length in () if washed else ((-0.66, 20), (-0.4, 9), (0.55, 26)):
        x, y = edge(along, True)
        clay.drip(x, y + 3, length * min(half / 70, 1) + 8, 3, DRIPPING)
    canvas = clay.baked()
    rim = [edge(s, False) for s in steps] + [edge(s, True) for s in steps[-2:0:-1]]
    hole = clay.shape(" ".join(f"{x},{y}" for x, y in rim))
    canvas[grow(hole)] = flesh[0] if washed else INK[0]
    canvas[hole] = PINK[0] if washed else BRICK[0]
    canvas[shrink(hole, 5) & clay.oval(0, _LIP + gape * 0.25, half * 0.7, gape * 0.45 + 1)] = INK[0]
    _tongue(clay, canvas, hole, (chin, gape, half))
    for lower, teeth in ((True, _LOWER), (False, _UPPER)):
        for along, width, length, ramp in teeth if shape.teeth else ():
            x, y = edge(along, lower)
            tooth = (abs(clay.x - x) / width) ** 4 + (abs(clay.y - y) / length) ** 4 < 1
            tusk = lower and length > 15
            if tusk:
                tooth = abs(clay.x - x - (clay.y - y) * -along / 4) < width * (
                    1 + (clay.y - y) / length
                )
            _tooth(canvas, tooth & (hole | (tusk & (clay.y < y - 4))), ramp)
    if washed:
        canvas[hole & ~shift(hole, 0, 8) & shift(hole, 0, 1) & (abs(clay.x) < half * 0.72)] = WHITE
    if shape.tongue:
        _carpet(clay, canvas, edge(0.25, True), shape.tongue)
    return canvas


def _tooth(canvas: Canvas, tooth: Mask, ramp: tuple[int, ...]) -> None:
    canvas[grow(tooth)] = INK[0]
    canvas[tooth] = ramp[2]
    canvas[tooth & ~shift(tooth, -3, -1)] = ramp[1]
    canvas[tooth & ~shift(tooth, 0, 2)] = ramp[1]
    canvas[tooth & shift(tooth, 2, 3) & ~shift(tooth, 4, 0) & shift(tooth, 0, -3)] = ramp[3]


def _tongue(clay: Clay, canvas: Canvas, hole: Mask, size: tuple[float, float, float]) -> None:
    chin, gape, half = size
    tongue = clay.oval(0, chin, half * 0.5, gape * 0.38 + 0.1) & hole
    canvas[grow(tongue) & hole] = INK[0]
    canvas[tongue] = PINK[1]
    canvas[tongue & ~shift(tongue, 1, 2)] = PINK[2]
    canvas[tongue & (abs(clay.x) < 1)] = PINK[0]


def _carpet(clay: Clay, canvas: Canvas, root: tuple[float, float], length: float) -> None:
    """Its tongue turns out to be a stair carpet."""
    x, y = root
    across = clay.x - x - 3 * np.sin((clay.y - y) / 9 + length)
    runner = (abs(across) < 17) & (clay.y > y - 9) & (clay.y < y + length)
    fringe = shift(runner, 0, 4) & ~runner & (clay.y > y) & (clay.x % 3 > 0)
    canvas[grow(runner | fringe)] = INK[0]
    canvas.bevel(runner, PINK[1], PINK[2], PINK[0], 2)
    canvas[runner & (abs(abs(across) - 12) < 1) | fringe] = BRASS[2]
    canvas[runner & (abs(across) + abs((clay.y - y) % 14 - 7) < 5)] = PINK[3]


LOOKS = {
    "glare": Look(0.3, 0.36),
    "sly": Look(0.46, 0.16, brow=3, bag=0.2),
    "fierce": Look(0.26, 0.62, brow=-1, bag=0.2),
    "wide": Look(0.02, -0.2, brow=9, bag=0),
    "worried": Look(0.16, -0.42, brow=6),
    "shut": Look(0.74, 0.06, bag=0.4),
    "screwed": Look(0.62, 0.42, brow=-3, bag=0.8),
}
MOUTHS = {
    "grin": (Mouth(86, 26, 16, skew=-4), Mouth(87, 30, 17, skew=-4)),
    "glum": (Mouth(74, 7, -15), Mouth(72, 11, -15)),
    "grit": (Mouth(92, 27, -9, skew=3), Mouth(92, 25, -10, skew=-2)),
    "roar": (Mouth(78, 66, -5), Mouth(76, 72, -6)),
    "full": (Mouth(30, 5, -6, cheeks=0.9, teeth=False), Mouth(28, 5, -6, cheeks=1.1, teeth=False)),
    "blow": (Mouth(19, 30, 0, cheeks=0.6, teeth=False), Mouth(21, 34, 0, cheeks=0.5, teeth=False)),
    "loll": (Mouth(66, 30, -8, skew=9, tongue=40), Mouth(66, 32, -8, skew=9, tongue=43)),
    "gape": (Mouth(96, 92, -4), Mouth(98, 96, -4)),
}


def whole(look: Look, shape: Mouth, washed: bool = False) -> Canvas:
    """All of it, looking down at a knight."""
    canvas = whites(washed)
    for x, y, radius in EYES:
        eye = pupil(radius * 2 // 3 if washed else radius // 3 + 1)
        if washed:
            eye[eye.holds(FIRE[0])] = WATER[1]
            eye[eye.holds(BRICK[0])] = WATER[0]
        canvas.centre(eye, NOSE[0] + x - np.sign(x) * 3, NOSE[1] + y + 3 * (not washed))
    for part in (
        mouth(shape, washed),
        eyes(look, washed),
        nose(0.08, washed=True) if washed else nose(drip=6),
    ):
        canvas.put(part)
    return canvas
