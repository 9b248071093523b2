"""The title's landscape: dawn on the knight's side, a sick glow on the Queen's."""

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.motion import swing
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DUSK,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    STONE,
    TO_GRIME,
    WATER,
    lookup,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import ivy
from assets.source.kit.skies import banded_sky, cloud

SIZE = 640, 360
_SHORE = 310
_GATE = 522, 280
_BILLOWS = (
    "632,232,17 420,238,14 522,226,15 494,236,12 552,236,12 604,246,15 584,242,11 446,248,15"
    " 396,256,13 570,254,13 478,254,13 524,254,14 640,262,16 426,268,16 596,270,16"
    " 462,274,14 388,280,11"
)


def backdrop() -> Canvas:
    canvas = _sky()
    far = Canvas(*SIZE)
    land.mountains(far, "20,206,.58 130,222,.54 258,222,.7 330,226,.54", STONE[2], STONE[3])
    far[far.y > 256 + wave(far.x, 2, (150, 4), (40, 2))] = STONE[2]
    for x, y, seed in path("40,278,3 170,284,5 290,276,9"):
        far.stand(cloud(130, 16, (STONE[3], STONE[3], STONE[4]), int(seed)), x, y)
    land.pines(far, "0,280 120,290 250,292 420,286", STONE[1], 4)
    far[far.y >= 304] = STONE[1]
    _lake(far)
    far.remap(land.torn_front(far, 322, 1, 20), TO_GRIME)
    canvas.put(far)
    shore = foreland()
    canvas.put(shore)
    canvas.put(river(shore, 0))
    return canvas


def _sky() -> Canvas:
    sky = banded_sky(*SIZE, (WATER[0], *STONE[1:4], *DUSK), (34, 84, 132, 176, 212), 1)
    for x, y, reach in path("14,16,2 52,30,1 96,10,1 30,58,1 78,50,1 128,22,2 300,8,1"):
        sparkle(sky, int(x), int(y), int(reach), PEARL[0])
    sky[sky.ellipse(206, 226, 44)] = DUSK[1]
    land.sun(sky, 206, 226, 20)
    sky.stand(cloud(110, 30, STONE[2:], 4), 24, 139)
    sky.stand(cloud(110, 22, (*STONE[3:], DUSK[1]), 2), 290, 170)
    gloom = Canvas(*SIZE, GRIME[1])
    land.smog(gloom, 516, 104, GRIME[2:], (190, 152, 122, 96, 72))
    sky.remap(land.torn_front(sky, 318, 2), DARKER)
    sky[land.torn_front(sky, 366, 3)] = gloom.pixels
    sky.stand(cloud(170, 40, GRIME[:3], 3), 390, 29)
    sky.stand(cloud(130, 40, GRIME[:3], 14), 640, 33)
    for x, y in path("408,84 424,72 396,100 612,52"):
        sky.put(grid("GG...GG ..GGG.. ...G..."), x, y)
    return sky


def _lake(canvas: Canvas) -> None:
    water = canvas.y >= _SHORE
    canvas[water] = STONE[2]
    canvas[canvas.y > _SHORE + 5 + wave(canvas.x, 2, (23, 1.2))] = STONE[3]
    canvas[canvas.y > _SHORE + 15 + wave(canvas.x, 3, (41, 1.4))] = DUSK[0]
    land.ripples(canvas, water, (STONE[2], STONE[4]), 160)
    land.ripples(canvas, water & (abs(canvas.x - 218) < 20), (DUSK[1], BRASS[3]), 40)


def foreland() -> Canvas:
    """The clouds that hide the Queen's hem, and the kingdom in front of them."""
    canvas = Canvas(*SIZE)
    canvas[canvas.ellipse(540, 274, 150, 28) | canvas.rect(420, 240, 220, 30)] = GRIME[4]
    canvas[canvas.ellipse(522, 240, 40, 14)] = GRIME[4]
    for x, y, radius in path(_BILLOWS):
        _billow(canvas, Place(x, y, scale=radius))
    canvas.put(_kingdom())
    canvas[canvas.y >= _SHORE] = CLEAR
    return canvas


def _billow(canvas: Canvas, at: Place) -> None:
    """Darker at its rim than the glow behind, so that it stands in front of her skirt."""
    puff = canvas.nothing()
    for x, y, radius in at("0,0,1 -.95,.3,.62 .95,.35,.66 -.45,-.5,.55 1.6,.65,.4 -1.6,.65,.36"):
        puff |= canvas.ellipse(x, y, radius * 1.15, radius * 0.9)
    canvas.remap(shift(puff, 1, -2) & ~puff & canvas.painted, DARKER)
    canvas[puff] = GRIME[4]
    canvas[puff & ~shift(puff, 2, round(at.scale * 0.7))] = GRIME[5]
    canvas[puff & ~shift(puff, 1, 2) & (canvas.y < at.y)] = GRIME[6]


def _kingdom() -> Canvas:
    canvas = Canvas(*SIZE)
    land.pines(canvas, "376,292 440,276 600,270 644,272", GRIME[2], 3)
    canvas[canvas.polygon(path("376,312 400,298 440,290 640,290 640,312"))] = GRIME[2]
    hill = canvas.polygon(path("440,311 450,290 460,281 584,281 596,292 606,311"))
    land.crag(canvas, hill, (INK[0], INK[0], *GRIME[:3]), (15, 16), 3)
    homes = Canvas(*SIZE)
    town.castle(homes, *_GATE, scale=0.8)
    town.street(homes, "416,298 464,292", 5, 1)
    town.street(homes, "580,292 640,290", 5, 2)
    town.street(homes, "384,310 476,310", 7, 3)
    town.street(homes, "564,310 644,310", 7, 5)
    canvas.put(town.blighted(homes))
    return canvas


def river(shore: Canvas, phase: float) -> Canvas:
    """Mud that has drowned the valley and dully mirrors the shore. `phase` loops at 1."""
    canvas = Canvas(*SIZE)
    mud = land.torn_front(canvas, 318, 5, 24) & (canvas.y >= _SHORE)
    dulled = lookup(
        dict(zip((INK[0], *GRIME), [MUD[0]] * 3 + [MUD[1]] * 2 + [MUD[2]] * 3, strict=True))
    )
    mirror = land.reflection(shore, _SHORE, 2, phase)
    canvas[mud] = MUD[2]
    canvas[mud & mirror.painted] = dulled[mirror.pixels]
    canvas[mud & (canvas.y < _SHORE + 2)] = MUD[0]
    canvas.declump(mud)
    canvas[mud & grow(mirror.holds(BRASS[2])) & (canvas.y % 2 == 0)] = BRASS[1]
    land.ripples(canvas, mud, (MUD[1], MUD[2], MUD[3], GRIME[5]), 150, phase)
    for ring in range(3):
        spread = 22 + (ring + phase) * 17
        wash = canvas.ellipse(_GATE[0] - 5, _SHORE + 3, spread, spread / 3.6)
        broken = wave(canvas.x, ring, (31, 1)) > (spread - 60) / 14
        canvas[mud & wash & ~shift(wash, 0, -1) & broken] = MUD[4 - (spread > 50)]
    for x, y, start in path("462,336,0 590,324,.4 392,322,.7 614,336,.2"):
        size = 4.5 * ((phase + start) % 1)
        canvas[canvas.ellipse(x, y + 1, size + 3, 0.8)] = MUD[3]
        canvas.form(canvas.ellipse(x, y, size + 0.5) & (canvas.y <= y), MUD[1:], puff=10)
    _wreck(canvas, Place(424, 328 + round(0.7 * swing(phase)), turn=-16))
    return canvas


def _wreck(canvas: Canvas, deck: Place) -> None:
    afloat = canvas.y < 331
    canvas[canvas.polygon(deck("1,-24 11,-9 6,-11 2,-7")) & afloat] = GRIME[5]
    canvas[canvas.line(deck("0,0 0,-25"))] = INK[0]
    hull = canvas.polygon(deck("-15,-3 0,-2 17,-5 11,5 -12,5")) & afloat
    canvas[hull] = GRIME[0]
    canvas[hull & ~shift(hull, 0, 2)] = GRIME[4]
    canvas[canvas.rect(deck.x - 14, 331, 30, 1)] = MUD[3]


def mudfall(phase: float) -> Canvas:
    """It pours from the castle gate, and from a drain on either side."""
    canvas = Canvas(*SIZE)
    gate = Place(*_GATE)
    for stream in (
        "-22,9,1.5 -27,12,1.6 -31,20,1.8 -33,32,2",
        "24,14,1.5 28,17,1.6 31,24,1.8 32,32,2",
        "0,-1,5.5 -2,5,7 -4,16,8 -5,32,9.5",
    ):
        course = gate(stream)
        land.torrent(canvas, course, MUD, phase)
        x, _, radius = course[-1]
        canvas[(canvas.y > _SHORE + 3) | (canvas.y < gate.y - 4)] = CLEAR
        land.froth(canvas, Place(x, _SHORE + 2), round(radius * 1.6) + 2, MUD[2:], phase)
    return canvas


def cliff() -> Canvas:
    canvas = Canvas(*SIZE)
    top, underside = "0,312 40,305 110,302 200,302 226,299", "226,305 196,326 178,332 160,360 0,360"
    rock = canvas.polygon(path(f"{top} {underside}"))
    land.crag(canvas, rock, (*INK, STONE[0], STONE[1], STONE[2]), (28, 24), 7)
    canvas.outline()
    boulder = canvas.polygon(path("142,304 146,291 154,286 178,286 188,293 192,304"))
    canvas.form(boulder, STONE[:4], (0.2, 0.6, 0.85), puff=20, edge=INK[0])
    canvas[canvas.polygon(path("170,291 182,291 188,296 190,304 166,304"))] = STONE[0]
    canvas[canvas.line(path("150,293 160,291 158,298"))] = STONE[0]
    canvas[canvas.line(path("147,291 154,287 177,287"))] = STONE[3]
    land.turf(canvas, rock, 2, blooms=0.45)
    for x, length in ((24, 26), (70, 18), (150, 22), (204, 30), (220, 20)):
        ivy(canvas, x, 308, length, LEAF, x, bloom=True)
    return canvas
