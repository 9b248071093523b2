"""The berg itself, with a little of every land stuck in it. It is measured from its chins."""

import random

import numpy as np
from PIL import Image

from assets.source.fatberg.clay import DRIPPING, LARD, RIME, SILT, SMUT, Clay
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    SLUSH,
    SOOT,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place

SIZE, ORIGIN = (640, 1040), (320, 310)
HAT, CROWN = (100, 76), (-8, -262)  # the middle of its brim: on its own picture, and on the berg
_SCUM = (DEEP[0], DEEP[1], LEAF[0], DEEP[2], DEEP[3], DEEP[3], LEAF[2])
_WET = (INK[0], DEEP[0], DEEP[1], DEEP[2], DEEP[3], DEEP[3], WIND[0])
_MUCKS = (SILT, _SCUM, SMUT, DRIPPING, _SCUM)
WOOLS = ((PINK[1], PINK[3]), (WATER[0], PEARL[0]), (BRASS[1], MUD[1]), (LEAF[1], OCHRE[6]))
# From the bottom up, so that each hangs over the last: its middle, its radii and its lift.
_TIERS = (
    ((0, 724), (306, 90, 44), 0),
    ((0, 540), (288, 176, 60), 34),
    ((-8, 372), (274, 58, 40), 92),
    ((6, 214), (256, 138, 52), 124),
    ((0, 76), (240, 50, 38), 172),
    ((-6, 8), (216, 50, 38), 200),
    ((4, -50), (190, 48, 36), 228),
)
# Each one's foot, its height and its lean.
_CRAGS = (
    *((-150, -120, 118, -26), (-196, -40, 110, -34), (172, -90, 150, 30), (214, -10, 96, 36)),
    *((-236, 90, 130, -40), (240, 150, 150, 44), (-256, 300, 150, -36), (262, 400, 130, 34)),
    *((-276, 480, 110, -26), (280, 620, 140, 22)),
)
# A setting, its prop, where it is, and how far it is turned. The first stick out from behind.
_WRECKAGE = (
    ("harbour", "crane", -196, -112, 24),
    ("boilerworks", "chimney_pots", 108, -246, -30),
    ("laundry", "lantern_post", 212, -78, -42),
    ("laundry", "scarecrow", 244, 34, -38),
    ("boilerworks", "signal", -282, 380, 32),
    ("laundry", "windmill", -250, 150, 34),
    ("marsh", "nymph", 288, 470, -28),
)
_JUNK = (
    ("harbour", "anchor", -162, -72, 35),
    ("laundry", "washboard", 156, -66, -30),
    ("boilerworks", "gauges", -170, 60, 20),
    ("laundry", "wash_tub", 110, 74, 12),
    ("harbour", "creels", -196, 250, 30),
    ("marsh", "frog_statue", -84, 150, 16),
    ("boilerworks", "barrow", 214, 300, -24),
    ("laundry", "sheep", 196, 372, -14),
    ("harbour", "barrels", -60, 376, 22),
    ("marsh", "amphorae", -190, 384, -18),
    ("laundry", "wain", -212, 500, 38),
    ("marsh", "stump", 200, 520, -28),
    ("laundry", "hamper", -170, 620, 18),
    ("boilerworks", "drums", -250, 690, 16),
    ("harbour", "skiff", 214, 650, -34),
)
_FACES = ((0, -150), (80, 200), (0, 520))  # where its face stops, which is kept bare


def turned(picture: Canvas, degrees: float) -> Canvas:
    """Anticlockwise. It is turned at four times the size, which keeps lines whole."""
    large = Image.fromarray((picture.pixels + 1).astype(np.uint8).repeat(4, 0).repeat(4, 1))
    result = Canvas.of(np.array(large.rotate(degrees, expand=True))[2::4, 2::4].astype(int) - 1)
    return result.trimmed()


def sock(wool: Ramp, degrees: float = 0) -> Canvas:
    canvas, at = Canvas(44, 44), Place(22, 22, degrees)
    whole = canvas.limb(at("0,-13,4 0,2,4 1,7,4.4 10,10,3.6"))
    canvas[whole] = wool[0]
    for y in (-13, -7, -1):
        canvas[whole & canvas.limb(at(f"-6,{y},1 6,{y},1"))] = wool[1]
    canvas[whole & canvas.ellipse(*at.point(13, 11), 4)] = wool[1]
    canvas.remap(whole & ~shift(whole, -2, -1), DARKER)
    return canvas.outline()


def boot(degrees: float) -> Canvas:
    canvas, at = Canvas(70, 70), Place(35, 35, degrees)
    leather = (MUD[0], MUD[1], MUD[2], OCHRE[3])
    canvas.form(canvas.blob(at("-13,-22 6,-22 6,0 22,6 25,15 -14,16")), leather, puff=30)
    canvas[canvas.limb(at("-13,17,2 24,17,2"))] = INK[1]
    for y in (-15, -9, -3):
        canvas[canvas.line(at(f"0,{y} 7,{y + 2}"))] = OCHRE[5]
    return canvas.outline()


def stove() -> Canvas:
    """The kitchen range under a hotplate."""
    canvas = Canvas(72, 44)
    for x in (9, 57):
        canvas.bevel(canvas.rect(x, 32, 6, 9), SOOT[1], SOOT[3], SOOT[0])
    canvas.bevel(canvas.rect(5, 1, 62, 33), SOOT[1], SOOT[3], SOOT[0], 2)
    for x, width in ((10, 30), (44, 18)):
        canvas.bevel(canvas.rect(x, 7, width, 21), SOOT[2], SOOT[4], INK[0])
        canvas.bevel(canvas.rect(x + 4, 10, width - 8, 2), BRASS[1], BRASS[2], BRASS[0])
    canvas[canvas.rect(15, 16, 20, 8)] = INK[0]
    canvas[canvas.rect(16, 18, 18, 5) & (canvas.x % 3 > 0)] = BRASS[1]
    return canvas.outline()


def _is_bare(x: float, y: float) -> bool:
    return any(abs(x - across) < 135 and abs(y - down) < 105 for across, down in _FACES)


def _moulded(dice: random.Random) -> Clay:
    clay = Clay(SIZE, ORIGIN)
    for (x, y), (rx, ry, rz), lift in _TIERS:
        clay.ball((x, y), (rx, ry, rz), lift, 4)
        for way in (-1, 1):
            for _ in range(2 + ry // 40):
                down, size = dice.uniform(-0.7, 0.7), dice.uniform(24, 44)
                spot = way * (rx * (1 - down**2) ** 0.5 - size * 0.7), y + down * ry
                clay.ball(spot, (size * 1.25, size, size * 0.7), lift + rz * 0.2, 9)
        for _ in range(rx // 50):
            across = dice.uniform(-0.9, 0.9)
            spot = across * rx, y + ry * (1 - across**2) ** 0.5 - 9
            size = dice.uniform(5, 10)
            knots = f"{spot[0]},{spot[1] - 6},{size * 2} {spot[0]},{spot[1] + 10},{size * 0.8}"
            end = f"{spot[0]},{spot[1] + dice.uniform(16, 40)},{size}"
            clay.roll(f"{knots} {end}", clay.height_at(spot[0], spot[1] + 14) + 2, 8, depth=0.8)
    clay.ball((0, -132), (164, 76, 26), 262, 4)
    clay.ball((0, -178), (128, 96, 24), 266, 14)
    for x, y, size in ((-138, -126, 36), (140, -118, 40), (-108, -200, 26), (104, -206, 24)):
        clay.ball((x, y), (size, size * 1.1, size * 0.6), 260, 10)
    clay.dimple(5, 1.9)
    clay.ball((0, 668), (24, 20, 10), clay.height_at(0, 668) - 3, 8)
    clay.dent(0, 668, 9, 34)  # its navel
    return clay


def _soil(clay: Clay, dice: random.Random) -> None:
    there = clay.moulded.copy()
    for _ in range(130):
        x, y = dice.uniform(-290, 290), dice.uniform(-120, 720)
        if clay.height_at(x, y) and not _is_bare(x, y):
            size = dice.uniform(2.5, 6)
            clay.dent(x, y, size, size * dice.choice((1.3, 1.3, -1.3)))
    # Each land's muck has settled in a fold of its own, and runs down from there.
    for ((x, y), (rx, ry, _), _), muck in zip(_TIERS[2:], _MUCKS, strict=True):
        hem = y + ry * np.sqrt(np.maximum(1 - ((clay.x - x) / rx) ** 2, 0))
        depth = 9 + wave(clay.x, y, (131, 8), (43, 4), (17, 2))
        clay.coat(there & (clay.y > hem) & (clay.y < hem + depth) & (abs(clay.x) < rx), muck, 4)
        for across in range(-rx + 30, rx - 30, 26):
            column, length = across + dice.randint(-8, 8) + ORIGIN[0], dice.randint(14, 58)
            if depth[0, column] > 6 and dice.random() < 0.7:
                clay.drip(
                    column - ORIGIN[0], hem[0, column] + 5, length, dice.uniform(2.4, 4), muck
                )
    # The sea has left a dark mark wherever it came up to, against which a knight stands out.
    for level in (0, 720):
        tide = level - 40 + wave(clay.x, level, (97, 4), (31, 2))
        clay.dye(there & (clay.y > tide) & (clay.y < tide + 58), _WET)
    # The Queen's mud is its hair.
    hairline = -250 + (clay.x / 118) ** 2 * 44 + wave(clay.x, 3, (37, 4), (17, 2))
    clay.coat(there & (clay.y < hairline) & (clay.y < -190), SILT, 5)
    for x, y, length in ((-116, -204, 52), (-100, -220, 26), (110, -212, 64), (124, -196, 30)):
        clay.drip(x, y, length, 4, SILT)


def crags(ice: Ramp) -> Canvas:
    """Each with a lit face and a dark one."""
    canvas = Canvas(*SIZE)
    for x, y, height, lean in _CRAGS:
        for aside, share in ((0, 1), (lean * 0.9, 0.55), (-lean * 0.6, 0.7)):
            at = Place(
                x + aside + ORIGIN[0], y + 20 + ORIGIN[1], lean * 0.6, scale=height * share / 100
            )
            whole = canvas.polygon(at("-34,90 -24,-44 -13,-56 -8,-84 3,-104 13,-72 21,-60 34,90"))
            canvas[grow(whole)] = ice[0]
            canvas[whole] = ice[2]
            canvas[canvas.polygon(at("-34,90 -24,-44 -13,-56 -8,-84 3,-104 0,-60 7,-40 2,90"))] = (
                ice[3]
            )
            canvas[canvas.polygon(at("-13,-56 -8,-84 3,-104 0,-60 -7,-66 -10,-40"))] = ice[4]
            canvas[canvas.polygon(at("13,-72 21,-60 34,90 14,90 17,-40"))] = ice[1]
            canvas[canvas.line(at("-8,-84 3,-104"))] = ice[6]
    return canvas


def _stick(canvas: Canvas, picture: Canvas, x: int, y: int) -> None:
    """It is sunk aslant in the fat, and casts a shadow."""
    reach = max(picture.width, picture.height) // 2 + 8
    left, top = x + ORIGIN[0] - reach, y + ORIGIN[1] - reach
    patch, layer = canvas.cropped(left, top, 2 * reach, 2 * reach), Canvas(2 * reach, 2 * reach)
    layer.centre(picture, reach, reach)
    tide = reach + picture.height * 0.26 + (layer.x - reach) * x / 500 + wave(layer.x, y, (19, 2))
    sunk = layer.painted & (layer.y > tide) & patch.painted
    layer[sunk] = CLEAR
    patch[shift(layer.painted, 3, 3) & patch.holds(*LARD[3:])] = LARD[2]
    patch.put(layer)
    patch[grow(layer.painted, 3) & sunk] = LARD[5]
    patch[grow(layer.painted) & sunk] = LARD[0]
    canvas.put(patch, left, top)


def berg() -> Canvas:
    dice = random.Random(4)
    clay, canvas = _moulded(dice), crags(RIME)
    _soil(clay, dice)
    for setting, name, x, y, degrees in _WRECKAGE:
        wreck = turned(prop(setting, name), degrees).recoloured(DARKER)
        canvas.centre(wreck, x + ORIGIN[0], y + ORIGIN[1])
    for way in (-1, 1):  # Its ears are two of Old Gulper's boots.
        ear = boot(-24) if way > 0 else boot(-14).flipped()
        canvas.centre(ear, ORIGIN[0] + way * 140, ORIGIN[1] - 196 + (way < 0) * 12)
    canvas.put(clay.baked())
    for setting, name, x, y, degrees in _JUNK:
        _stick(canvas, turned(prop(setting, name), degrees).recoloured(DARKER), x, y)
    socks = [(-112, -62), (104, -60), (-146, -128), (160, -116)]
    socks += [(dice.randint(-250, 250), y) for y in range(30, 700, 19)]
    for number, (x, y) in enumerate(socks):
        crowded = any(abs(x - each[2]) < 44 and abs(y - each[3]) < 48 for each in _JUNK)
        if number < 4 or (clay.height_at(x, y) and not (crowded or _is_bare(x, y))):
            _stick(
                canvas,
                sock(WOOLS[number % 4], dice.uniform(120, 240)).trimmed().recoloured(DARKER),
                x,
                y,
            )
    return canvas


def hat(washed: bool = False) -> Canvas:
    """A rowing boat, worn as an admiral would."""
    canvas, at = Canvas(200, 100), Place(*HAT, -6)
    paint = (*WATER[:3], WATER[3]) if washed else (INK[1], SLUSH[1], SLUSH[2], SLUSH[3])
    oar = canvas.limb(at("30,-20,1.6 58,-40,1.6 66,-46,4 82,-56,4"))  # for a plume
    canvas.form(oar, (MUD[2], MUD[3], MUD[4]), puff=4)
    hull = canvas.polygon(
        at("-92,-8 -74,-12 -56,-30 -30,-39 30,-39 56,-30 74,-12 92,-8 70,6 0,3 -70,6")
    )
    canvas.form(
        canvas.polygon(at("-50,-32 -34,-44 34,-44 50,-32")), (MUD[1], MUD[2], MUD[3]), puff=4
    )
    canvas.form(hull, paint, puff=90, edge=INK[0])
    for rise in (9, 19, 29):
        reach = 84 - rise * 1.1
        strake = canvas.line(at(f"{-reach},{2 - rise} 0,{-rise} {reach},{2 - rise}"), smooth=True)
        canvas.remap(strake & hull, DARKER)
        canvas.remap(shift(strake, 0, 1) & hull & (canvas.x % 9 == 0), LIGHTER)
    gunwale = canvas.limb(at("-92,-8,2.5 -70,5,3.5 0,3,3.5 70,5,3.5 92,-8,2.5"))
    canvas.form(gunwale, BRASS if washed else BRASS[:3], puff=6, edge=INK[0])
    x, y = at.pixel(38, -19)
    belt = canvas.ellipse(x, y, 13) & ~canvas.ellipse(x, y, 6)  # a lifebelt, for a cockade
    canvas.form(belt, (STONE[2], PEARL[1], WHITE), puff=8, edge=INK[0], cast=2)
    canvas[belt & ((canvas.x > x) == (canvas.y > y))] = PINK[1]
    if not washed:
        canvas[canvas.polygon(at("-44,-17 -36,-22 -31,-16 -22,-19 -26,-9 -35,-11 -41,-8"))] = INK[0]
    return canvas.outline()
