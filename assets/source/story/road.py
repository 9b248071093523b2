"""Three heroes take the road at dawn, with the keys that they seek shining over it."""

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import actor
from assets.source.kit.floors import chance, cobbles
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WHITE,
    WIND,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky, cloud
from assets.source.story import keys, things
from assets.source.story.things import SIZE

_SUN = 520, 146
_KEYS = (
    (keys.goblin, Place(222, 56, -10)),
    (keys.skeleton, Place(326, 46)),
    (keys.vampire, Place(430, 52, 10)),
)


def setting_out() -> Canvas:
    canvas = _dawn()
    for draw, at in _KEYS:
        key = Canvas(*SIZE)
        draw(key, at)
        _shine(canvas, key, at)
    _country(canvas)
    _ridge(canvas)
    things.enter(canvas, actor("assassin", "dash", 0), 140, 240)
    things.enter(canvas, actor("wizard", "idle", 2), 206, 238)
    things.enter(canvas, actor("knight", "cheer", 7), 284, 238)
    _verge(canvas)
    return canvas


def _dawn() -> Canvas:
    bands = (*STONE[:3], PINK[2], *DUSK, BRASS[3])
    canvas = banded_sky(*SIZE, bands, (24, 60, 88, 108, 128, 150), 2)
    for turn in range(186, 360, 21):
        canvas.remap(canvas.polygon(Place(*_SUN, turn)("30,0 62,-5 116,0 62,5")), LIGHTER)
    things.sparkles(canvas, "150,14,1 270,8,1 396,12,1 520,20,2 590,8,1 616,40,1", PEARL[1])
    land.sun(canvas, *_SUN, 34)
    for x, y, width, seed in path("90,122,130,4 630,100,100,2 350,134,70,7"):
        canvas.stand(cloud(int(width), 20, (STONE[3], PINK[3], BRASS[3]), int(seed)), x, y)
    land.mountains(canvas, "30,130,.45 180,140,.4 400,146,.4 650,130,.5", STONE[3], DUSK[0])
    return canvas


def _shine(canvas: Canvas, key: Canvas, at: Place) -> None:
    x, y = at.pixel(0, 4)
    glory = canvas.ellipse(x, y, 27)
    for turn in range(0, 360, 30):
        reach = 42 if turn % 60 else 56
        glory |= canvas.polygon(Place(x, y, turn + at.turn)(f"20,-5 {reach},0 20,5"))
    canvas.remap(glory, LIGHTER)
    canvas.remap(grow(key.painted, 4), LIGHTER)
    canvas[grow(key.painted)] = BRASS[3]
    canvas.put(key)
    things.sparkles(canvas, f"{x - 17},{y + 14},4 {x + 20},{y - 28},5 {x + 23},{y + 20},2", WHITE)


def _hill(canvas: Canvas, crest: str, body: int, rim: int) -> Mask:
    hill = canvas.blob([*path(crest), (760, 330), (-120, 330)])
    canvas[hill] = body
    canvas[hill & ~shift(hill, -3, 2, True)] = rim
    return hill


def _country(canvas: Canvas) -> None:
    castle = Canvas(*SIZE)
    town.castle(castle, _SUN[0], 172, 0.62)
    canvas[castle.painted] = STONE[1]
    canvas[castle.holds(WHITE, PINK[2])] = STONE[2]
    canvas[town.windows(castle)] = BRASS[2]
    _hill(canvas, "-60,170 100,166 260,178 400,178 520,170 700,180", STONE[2], STONE[4])
    land.pines(canvas, "0,170 120,176 240,186", STONE[1], 3)
    _hill(canvas, "-60,196 160,196 330,190 470,192 580,184 700,186", WIND[0], WIND[1])
    village = Canvas(*SIZE)
    town.street(village, "366,198 446,197", 6, 2)
    canvas.put(village)
    foliage(canvas, [(x, 202, 4) for x in range(362, 460, 9)], LEAF[1:], 1)
    meadow = _hill(canvas, "-60,214 300,212 440,208 560,206 700,198", LEAF[2], LEAF[3])
    furrows = wave(canvas.y * 7 + canvas.x * 0.7 + wave(canvas.x, 1, (90, 9), (5, 3)), 1, (64, 1))
    canvas[meadow & (furrows > 0.8)] = LEAF[3]
    _hill(canvas, "-60,270 380,262 500,244 590,226 700,222", LEAF[1], LEAF[2])
    lane = "380,250,13 452,236,9 500,222,6 472,208,4 506,196,3 540,186,2 520,173,1"
    canvas.bevel(canvas.limb(path(lane)), DUSK[1], BRASS[3], MUD[4])
    trees = "354,198,7 456,197,6 566,202,8 582,200,10 604,202,7 420,214,8 548,230,10 566,228,13"
    foliage(canvas, path(trees), LEAF, 4)


def _ridge(canvas: Canvas) -> None:
    ground = canvas.blob(path("-60,214 100,216 260,216 370,226 440,252 480,300 -60,320"))
    canvas[ground] = LEAF[1]
    land.turf(canvas, ground, 2, blooms=0.25)
    way = canvas.limb(path("-20,240,15 130,237,13 290,237,13 380,244,11 424,258,9")) & ground
    way &= shift(way, 0, 2) | (wave(canvas.x, 1, (7, 1), (19, 1)) > 0)
    canvas[way] = MUD[4]
    stones, joints = cobbles(canvas, 15, 2, 0.55)
    paved = way & (joints > 0.16) & (chance(stones, 1) > 0.6)
    canvas[way & shift(paved, -1, 1)] = MUD[3]
    canvas[paved] = DUSK[1]
    canvas[way & ~shift(way, 0, 2)] = MUD[2]
    trunk = canvas.limb(path("28,214,13 30,184,10 24,120,9 34,60,8"))
    trunk |= canvas.polygon(path("20,196 38,196 44,214 56,222 2,222 14,213"))
    trunk &= canvas.y < 222
    trunk |= canvas.limb(path("26,116,5 58,76,4 92,52,2"))
    canvas.form(trunk, MUD[:3], edge=INK[0], bounce=MUD[3])
    canvas.remap(trunk & (wave(canvas.x + wave(canvas.y, 1, (43, 3)), 2, (7, 1)) > 0.8), DARKER)
    foliage(canvas, path("4,220,9 22,224,7 46,223,7"), LEAF, 3)
    crown = "0,60,34 44,40,32 92,36,24 10,10,36 66,6,30 112,8,18 96,54,14"
    foliage(canvas, path(crown), (DEEP[0], *LEAF[:3]), 6)


def _verge(canvas: Canvas) -> None:
    near = canvas.y > 264 + wave(canvas.x, 3, (260, 4), (70, 2))
    canvas[near] = LEAF[0]
    land.turf(canvas, near, 5, blooms=0.5)
    foliage(canvas, path("6,268,22 50,278,16 590,274,20 634,258,26"), (DEEP[0], *LEAF[:2]), 5)
    for x, height in ((80, 22), (470, 30), (540, 24)):
        land.reeds(canvas, x, 274, 6, height, DEEP[1])
