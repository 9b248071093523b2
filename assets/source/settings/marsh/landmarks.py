"""One great thing for each level, which the wash transforms."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.land import crag
from assets.source.kit.liquids import foam, sparkle, waterfall
from assets.source.kit.masks import Mask, grow
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, PEARL, PINK, WATER, Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.maps import TILE
from assets.source.settings.laundry.buildings import ledge
from assets.source.settings.marsh import temple, timber
from assets.source.settings.marsh.flora import beard, befoul, lotus, rushes
from assets.source.settings.marsh.life import wader
from assets.source.settings.marsh.moods import SCUM
from assets.source.settings.marsh.temple import aged, dress, gild


def _pour(canvas: Canvas, top: Place, half: int, mood: Mood, phase: float) -> None:
    """A fall to the foot of the picture, or the strings of scum that are left of it."""
    if mood.grimy:
        beard(canvas, top, half, (canvas.height - top.y) * 0.8, SCUM[1:], half)
        return
    waterfall(canvas, top.x, int(top.y), canvas.height, half, mood.water, phase, int(top.x))
    spread = range(-half - 8, half + 9, 5)
    foam(
        canvas, [(top.x + x, canvas.height - 2, 5 + swing(phase + x * 0.37) * 1.6) for x in spread]
    )


def _plinth(canvas: Canvas, half: int, mood: Mood) -> None:
    """24 pixels high."""
    x, foot = canvas.width // 2, canvas.height
    band = Canvas(2 * half - 8, 16)
    for left in range(0, band.width, 64):
        band.put(temple.frieze(mood), left)
    canvas.put(band, x - half + 4, foot - 24)
    dress(canvas, canvas.rect(x - half, foot - 8, 2 * half, 8), mood)


def carve_frog(canvas: Canvas, seat: Place, mood: Mood) -> None:
    """130 high at its own scale. It sleeps and scowls until it is washed."""
    sides = [Place(seat.x, seat.y, side=side, scale=seat.scale) for side in (1, -1)]
    puff = int(420 * seat.scale**2)

    def carve(shape: Mask, ramp: Ramp = mood.marble[1:]) -> None:
        canvas.form(shape, ramp, puff=puff, edge=mood.marble[0], cast=round(3 * seat.scale))

    for side in sides:
        carve(canvas.limb(side("46,-18,18 64,-44,17")))
        carve(canvas.limb(side("56,-6,6 84,-4,4")) | canvas.limb(side("60,-9,5 80,-12,3.5")))
    carve(canvas.ellipse(*seat.point(0, -44), 52 * seat.scale, 44 * seat.scale))
    belly = canvas.ellipse(*seat.point(0, -34), 31 * seat.scale)
    carve(belly, mood.metal[1:])
    canvas.remap(belly & ((canvas.y + (canvas.x - seat.x) ** 2 // 160) % 9 == 0), DARKER)
    for side in sides:
        toes = [canvas.limb(side(f"33,-10,4 {x},-3,3.4")) for x in (20, 33, 46)]
        carve(np.any([canvas.limb(side("43,-62,10 42,-34,8 33,-10,6")), *toes], axis=0))
        gild(canvas, canvas.limb(side("30,-23,2 43,-20,2")), mood)
    lotus(
        canvas,
        Place(*seat.point(0, -108), scale=24 * seat.scale),
        mood.metal[:4],
        0.8 if mood.clean else 0,
    )
    head = canvas.blob(seat("0,-110 36,-105 58,-86 48,-66 0,-58 -48,-66 -58,-86 -36,-105"))
    brows = [canvas.ellipse(*side.point(33, -107), 17 * seat.scale) for side in sides]
    carve(head | brows[0] | brows[1])
    for side in sides:
        eye = canvas.ellipse(*side.point(33, -107), 11 * seat.scale)
        carve(eye, mood.metal[2:] if mood.clean else mood.marble[1:4])
        look = "29,-107,3.6 37,-107,3.6" if mood.clean else "23,-103,1 33,-102,1.4 43,-107,1"
        canvas[canvas.limb(side(look)) | canvas.limb(side("7,-94,1 9,-95,1"))] = INK[0]
        lip = "0,-77,1.6 28,-79,1.4 50,-88,0.8" if mood.clean else "0,-83,1.4 28,-81,1.4 48,-72,0.8"
        canvas[canvas.limb(side(lip))] = mood.marble[0]


def frog_statue(mood: Mood) -> Canvas:
    canvas = Canvas(64, 52)
    carve_frog(canvas, Place(32, 45, scale=0.32), mood)
    dress(canvas, canvas.rect(3, 45, 58, 7), mood)
    return aged(canvas, mood, 2, 4)


def frog_idol(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(224, 192)
    carve_frog(canvas, Place(112, 168, scale=1.2), mood)
    _plinth(canvas, 110, mood)
    aged(canvas, mood, 6, 14)
    canvas[canvas.ellipse(112, 77, 11, 4) & mood.clean] = INK[1]
    _pour(canvas, Place(112, 76 if mood.clean else 70), 7, mood, phase)
    return canvas


def _wing(canvas: Canvas, shoulder: Place, mood: Mood) -> None:
    """Raised: quills trail from the arm, and lengthen toward the wrist."""
    for reach, tones in ((1, mood.metal[1:]), (0.55, mood.marble[2:])):
        for along in np.linspace(0, 1, 10):
            root = shoulder.point(-14 * along**2, -58 * along**0.8)
            long = shoulder.scale * reach * (0.66 + along * 0.3)
            quill = Place(*root, shoulder.turn - 98 + 76 * along**2, scale=long)
            feather = canvas.limb(quill("0,0,5 1,-34,6 0,-54,4.5 -2,-66,0.6"))
            canvas.form(feather, tones, puff=12, edge=mood.marble[1] if reach < 1 else tones[0])
    canvas.form(canvas.limb(shoulder("2,4,8 0,-30,6 -12,-58,4")), mood.marble[2:], puff=30)


def heron_statue(mood: Mood) -> Canvas:
    """It hunches under the scum, and spreads golden wings when it is clean."""
    canvas = Canvas(224, 240)
    foot = Place(116, 215, scale=3.5)
    for shoulder in (Place(116, 120, 26, scale=0.82), Place(108, 126, -14)) * mood.clean:
        _wing(canvas, shoulder, mood)
    plumage = mood.marble[1:] if mood.clean else (*mood.marble[2:], mood.marble[4])
    wader(canvas, foot, plumage, mood.metal[1:4], 0.85 * mood.grimy)
    canvas.stand(rushes(40, 14, mood.metal[1:3], mood.metal[2:4], 4), 114, 217)
    _plinth(canvas, 44, mood)
    return aged(canvas, mood, 4, 20)


def great_lotus(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(240, 208)
    canvas.form(canvas.limb(path("120,120,7 113,165,6 120,210,10")), mood.leaf[:3], puff=30)
    for side in (-1, 1):
        sepal = Place(120, 126, side * (104 if mood.clean else 48))
        canvas.form(canvas.limb(sepal("0,0,5 0,-34,11 0,-70,0.5")), mood.leaf[:3], puff=40)
    spread = 0.95 + swing(phase) * 0.025 if mood.clean else 0
    lotus(canvas, Place(120, 126, scale=104), mood.cloth, spread, BRASS)
    canvas.stand(rushes(56, 30, mood.leaf[:3], (), 8), 120, 209)
    if mood.grimy:
        befoul(canvas, 2, 26, canvas.painted & (canvas.y < 130))
        return canvas
    for number, x in enumerate(range(48, 200, 18)):
        age = (phase + number * 0.37) % 1
        sparkle(canvas, x, int(34 + abs(x - 120) * 0.3 - age * 30), 1 + round(swing(age / 2) * 3))
    return canvas


def stilt_village(mood: Mood, phase: float) -> Canvas:
    """Its roofs sag, and none can be stood on."""
    canvas = Canvas(304, 240)
    for x, y in path("62,80 142,66"):
        canvas.put(timber.lanterns(mood), x, y)
    for x, floor, cells, bays in (
        (150, 112, 3, "wd"),
        (62, 176, 3, "dw"),
        (238, 160, 3, "ww"),
        (150, 208, 5, "wdw"),
    ):
        for y in range(floor, 240, 32):
            canvas.put(timber.stilts(mood, cells), x - cells * 8, y)
        if cells == 3:
            canvas.put(timber.pennant(mood, phase + x / 7), x - 36, floor - 112)
        house = timber.hut(mood, cells, bays, standable=False)
        canvas.put(house, x - house.width // 2, floor - house.height)
        timber.pole(canvas, [(x - cells * 8 - 12, floor), (x + cells * 8 + 12, floor)], mood, 2)
    return canvas


def sluice_house(mood: Mood, phase: float) -> Canvas:
    """Three gates under a terrace and a domed hall. Washing lifts them."""
    canvas = Canvas(20 * TILE, 17 * TILE)
    foot, terrace = canvas.height, 11 * TILE
    hall = canvas.rect(96, 92, 128, 84)
    masonry(canvas, hall, mood.marble[1:4], 2, (16, 8), 0.3)
    temple.dome(canvas, 160, 82, 40, mood)
    for x in (128, 160, 192):
        pane = canvas.arch(x, 116, 8, 160)
        gild(canvas, grow(pane, 2), mood)
        canvas[pane] = (
            np.where(canvas.y < 132, BRASS[2], BRASS[1]) if mood.clean or x == 160 else INK[0]
        )
        canvas[pane & ((canvas.x == x) | (canvas.y % 11 == 0))] = mood.metal[0]
    for x in (100, 219):
        temple.fluted(canvas, x, 7, mood.marble[1:], canvas.y > 96)
    for left in (96, 160):
        canvas.put(temple.frieze(mood), left, 86)
    dress(canvas, canvas.rect(88, 80, 144, 7), mood)
    aged(canvas, mood, 3, 24)
    for x in (10, 230):
        canvas.put(timber.hut(mood, 3, "ww", standable=False), x, terrace - 80)
    wall = canvas.rect(TILE, terrace, 18 * TILE, foot)
    masonry(canvas, wall, mood.marble[:3], 5, (16, 8), 0.7)
    for x in (72, 160, 248):
        mouth = canvas.arch(x, terrace + 24, 26, foot)
        stone_arch(canvas, x, terrace + 24, 26, foot, 8, mood.marble[1:4], stones=9)
        canvas[mouth] = mood.stone[0]
        gate = mouth & (canvas.y < (terrace + 48 if mood.clean else foot))
        canvas[gate] = np.where(canvas.x % 7, mood.wood[2], mood.wood[1])
        gild(canvas, gate & (canvas.y % 22 < 3), mood)
        _pour(canvas, Place(x, terrace + 48), 17, mood, phase)
    if mood.grimy:
        befoul(canvas, 8, 22, wall)
    ledge(canvas, TILE, terrace, 18 * TILE, mood)
    return canvas


def water_gate(mood: Mood, phase: float) -> Canvas:
    """An arch between two crags, for the river to pass under. Washing brings its falls and bow."""
    canvas = Canvas(352, 240)
    bands = (PINK[2], BRASS[2], LEAF[3], WATER[2], PEARL[0]) * mood.clean
    for number, colour in enumerate(bands):
        bow = canvas.ellipse(176, 150, 148 - number * 4) & ~canvas.ellipse(
            176, 150, 144 - number * 4
        )
        canvas[bow & (canvas.y < 130)] = colour
    for side in (Place(176, 240, side=-1), Place(176, 240)):
        rock = canvas.polygon(side("80,0 80,-128 112,-142 150,-134 162,-84 174,0"))
        crag(canvas, rock, (*mood.stone[:2], *mood.marble[:3]), (20, 24), 3)
        foliage(canvas, side("96,-136,12 116,-144,13 146,-134,12 160,-88,9"), mood.leaf, 2)
    gate = Canvas(352, 240)
    wall = gate.rect(92, 70, 169, 60) & ~gate.arch(176, 100, 58, 240)
    masonry(gate, wall, mood.marble[1:4], 4, (16, 8), 0.4)
    stone_arch(gate, 176, 100, 58, 240, 12, mood.marble[2:], stones=15)
    gild(gate, gate.arch(176, 97, 61, 240) & ~gate.arch(176, 100, 58, 241), mood)
    for x in (98, 254):
        temple.fluted(gate, x, 11, mood.marble[1:], gate.y > 70)
        temple.dome(gate, x, 58, 14, mood)
        dress(gate, gate.rect(x - 15, 228, 31, 12), mood)
    for left in (80, 144, 208):
        gate.put(temple.frieze(mood), left, 58)
    lotus(gate, Place(176, 60, scale=30), mood.metal[:4], mood.clean)
    canvas.put(aged(gate, mood, 9, 26))
    for x in (48, 304):
        _pour(canvas, Place(x, 108), 12, mood, phase)
    return canvas
