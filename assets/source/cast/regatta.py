"""The credits' river at nightfall, and the washed cast in whatever will float."""

import random

from assets.source.cast import mariners, workers
from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    CLEAR,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    SOOT,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.skies import banded_sky, cloud
from assets.source.settings.boilerworks.brushes import drum, plume, turned
from assets.source.settings.boilerworks.moods import CLEAN
from assets.source.story import folk, laundry, things
from assets.source.story.folk import AKIMBO, DARK, FAIR, OUTSTRETCHED, RAISED, WAVING, Villager
from assets.source.title import armour, knight, queen
from assets.source.title.armour import GILT, SOAP, plate

_WATERLINE = 80, 120  # on a boat's canvas
_BOAT = 160, 126
_SHORE = 284
_BLACK = (*INK, STONE[0])


def sky() -> Canvas:
    """Dark high up, where the names roll."""
    bands = (INK[1], *STONE[:3], PINK[2], *DUSK)
    canvas = banded_sky(640, 360, bands, (120, 196, 226, 242, 254, 266), 6)
    dice = random.Random(4)
    for _ in range(110):
        x, y = dice.randrange(640), dice.randrange(200)
        canvas.dot(x, y, STONE[1] if abs(x - 320) < 170 else dice.choice((STONE[2], *PEARL)))
    things.sparkles(canvas, "60,110,2 118,70,1 24,160,1 520,120,2 606,140,1 500,40,1", BRASS[3])
    moon = canvas.ellipse(566, 84, 17) & ~canvas.ellipse(557, 78, 15)
    canvas.bevel(moon, BRASS[3], WHITE, DUSK[1], 2)
    land.sun(canvas, 92, 262, 17)
    for x, y, width, seed in ((30, 226, 130, 4), (610, 206, 120, 2), (160, 246, 70, 7)):
        canvas.stand(cloud(width, 20, (STONE[2], STONE[3], DUSK[0]), seed), x, y)
    return canvas


def river() -> Canvas:
    """All that the names rise behind."""
    canvas = Canvas(640, 360)
    land.mountains(canvas, "0,248,.5 190,262,.3 330,268,.2 460,254,.35", STONE[1], STONE[2])
    _far_bank(canvas)
    _river(canvas)
    for side in (-1, 1):
        corner = Place(320 + side * 320, 0, side=-side)
        for across in (10, 30, 54, 80):
            ivy(canvas, corner.pixel(across, 0)[0], 10, 96 - across, LEAF[:3], across, bloom=True)
        foliage(canvas, corner("0,10,30 42,0,24 82,-6,18"), (INK[0], *LEAF[:3]), 3 + side)
    return canvas


def _far_bank(canvas: Canvas) -> None:
    land.pines(canvas, "0,282 60,286 150,282 260,286 400,284 640,280", STONE[0], 3)
    homes = Canvas(640, 360)
    homes[homes.ellipse(574, _SHORE, 100, 24)] = STONE[0]
    town.castle(homes, 572, _SHORE - 18, 0.75)
    town.street(homes, f"470,{_SHORE} 640,{_SHORE}", 5, 4)
    canvas[homes.painted] = STONE[0]
    canvas[homes.painted & ~shift(homes.painted, 1, 0)] = STONE[2]
    canvas[homes.holds(INK[1])] = BRASS[2]


def _river(canvas: Canvas) -> None:
    depth = canvas.y - _SHORE + wave(canvas.x + canvas.y * 37, 2, (61, 2), (23, 1))
    water = canvas.y >= _SHORE
    for start, colour in ((-9, STONE[0]), (6, STONE[2]), (13, WATER[1]), (44, WATER[0])):
        canvas[water & (depth >= start)] = colour
    land.ripples(canvas, water & (depth < 22), (STONE[3], PINK[2]), 240)
    land.ripples(canvas, water & (depth > 18), (WATER[1], WATER[2]), 220)
    land.ripples(canvas, water & (abs(canvas.x - 92) < 20), (DUSK[1], BRASS[3]), 110)


def boats() -> dict[str, Clip]:
    """In the order in which they pass."""
    crews = {
        "knight": _knight,
        "duck": _royal_duck,
        "ducklings": _ducklings,
        "queen": lambda beat: _in_a_tub(FAIR, (*MUD[1:3], FIRE[1]), PINK[1:], "towel", beat),
        "slimes": _slimes,
        "washerwoman": lambda beat: _in_a_tub(FAIR, PEARL, WATER[:3], "kerchief", beat),
        "baker": _baker,
        "punt": _punt,
        "workers": _steam_launch,
        "smack": _smack,
    }
    nearer = {"knight": 19, "duck": 14, "ducklings": 12, "slimes": 9}  # The largest are in front.
    x, y = _WATERLINE
    return {
        name: Clip(
            [_launched(draw(beat), beat) for beat in (0, 1)],
            22,
            anchor=(x, y - nearer.get(name, 0)),
        )
        for name, draw in crews.items()
    }


def _launched(boat: Canvas, beat: int) -> Canvas:
    hull = boat.painted[_WATERLINE[1] - 1][None, :] & (boat.y == _WATERLINE[1])
    boat[boat.y >= _WATERLINE[1]] = CLEAR
    boat[shift(hull, 0, 1) | shift(hull, 0, 2) | (shift(hull, 0, 4) & (boat.x % 9 > 2))] = INK[1]
    boat[shift(hull, -6, 1) & ((boat.x + 3 * beat) % 7 < 4)] = WATER[3]
    boat[hull | shift(hull, 2, 0) | shift(hull, -2, 0)] = WHITE
    return boat


def _knight(beat: int) -> Canvas:
    """He has not had to get out of the bath after all."""
    canvas = Canvas(*_BOAT)
    plate(canvas, canvas.limb(path("136,98,2 136,72,2 132,66,2 125,67,2 124,72,2.6")), GILT)
    armour.leg(canvas, (86, 108), (98, 92), Place(114, 94 - 2 * beat, -84))
    head = knight.plume(beat / 2)
    head.put(knight.helmet("happy").outline())
    canvas.put(head, -54, 1)
    bowl = canvas.blob(path("18,92 26,118 50,126 112,126 134,116 141,96 80,94")) & (canvas.y > 99)
    canvas.form(bowl, (STONE[2], *PEARL), (-0.1, 0.34, 0.74), puff=300, edge=INK[1])
    canvas[bowl & (abs(canvas.y - 111 - wave(canvas.x, 1, (16, 2))) < 1.2)] = WATER[1]
    plate(canvas, canvas.limb(path("16,94,2.6 36,100,2.6 90,101,2.6 143,100,2.6")), GILT)
    lather(canvas, path("42,98,5 52,99,6 64,100,5 76,99,6 88,98,5 90,106,3"), PEARL[0])
    return canvas


def _royal_duck(beat: int) -> Canvas:
    canvas = Canvas(*_BOAT)
    canvas.stand(duck(1.1), 80, 124)
    queen.crown(canvas, Place(86, 82 - beat, -12, scale=0.5))
    return canvas


def _ducklings(beat: int) -> Canvas:
    canvas = Canvas(*_BOAT)
    for number, x in enumerate((48, 80, 112)):
        canvas.stand(duck(0.5), x, 122 + (number + beat) % 2)
    return canvas


def _in_a_tub(skin: Ramp, hair: Ramp, clothes: Ramp, headwear: str, beat: int) -> Canvas:
    canvas = Canvas(*_BOAT)
    arms = AKIMBO, (WAVING, OUTSTRETCHED)[beat]
    figure = folk.draw(Villager(skin, hair, clothes, headwear, arms, lean=2 * beat - 1))
    canvas.stand(laundry.barrel_tub(62, 26), 80, 128)
    canvas[canvas.y < 100] = CLEAR  # Its heap of suds would bury them.
    lather(canvas, path("54,99,5 64,96,6 80,95,6 96,96,6 106,99,5"), PEARL[0])
    canvas.put(figure.cropped(0, 0, figure.width, 80), 35, 20)
    lather(canvas, path("64,101,4 72,100,4 80,102,4 88,100,4 96,101,4"), PEARL[0])
    return canvas


def _baker(beat: int) -> Canvas:
    canvas = _in_a_tub(DARK, _BLACK, PEARL, "toque", beat)
    canvas.centre(grid("k.............k kk..kkk.kkk..kk .kkkkKkkkKkkkk. ..kkk.....kkk.."), 80, 72)
    return canvas


def _steam_launch(beat: int) -> Canvas:
    """The engineer has it running sweetly, and the sweep is only there for the funnel."""
    canvas = Canvas(*_BOAT)
    plume(canvas, path("78,56,3 72,42,6 56,30,8 34,26,6"), PEARL, beat / 2, 5)
    drum(canvas, turned(canvas, 78, ((56, 7), (60, 4), (84, 4))), CLEAN.metal)
    drum(canvas, canvas.arch(78, 80, 13, 110), CLEAN.copper)
    drum(canvas, (65, 94, 27, 2), CLEAN.metal)
    waves = AKIMBO, (WAVING, OUTSTRETCHED)[beat]
    engineer = Villager(DARK, _BLACK, WATER[:3], "bun", (WAVING, AKIMBO))
    sweep = Villager(FAIR, workers.GINGER, (INK[1], *STONE[:2]), "bun", waves, size=0.8)
    for figure, x, y in ((engineer, 0, 26), (sweep, 68, 26)):
        canvas.put(folk.draw(figure), x, y)
    workers.cap(canvas, Place(45, 69, -3, scale=0.6))
    can = grid("d...... .c..... ..c.... ..cb... ..yRr.. .yRRrr. yRRRRrr ccccbbb")
    canvas.stand(can.outlined(), 19, 74 - beat)
    workers.top_hat(canvas, Place(113, 77 - beat, -8, scale=0.62))
    hull = canvas.polygon(path("14,103 40,106 120,106 148,100 138,125 22,125"))
    canvas.form(hull, LEAF[:3], (0.2, 0.75), puff=60, edge=INK[1])
    plate(canvas, canvas.limb(path("13,102,1.6 40,106,1.6 120,106,1.6 149,99,1.6")), GILT)
    for x in range(38, 130, 20):
        canvas.centre(grid(".ccc. cwhgb chggb cggfb .bbb.").outlined(LEAF[0]), x, 113)
    return canvas


def _punt(beat: int) -> Canvas:
    """The ferryman poles, and the heron is a passenger on one leg."""
    canvas = Canvas(*_BOAT)
    pole = canvas.limb(path(f"{30 + 4 * beat},30,1 {14 - 4 * beat},124,1.2"))
    canvas.form(pole, MUD[2:], puff=6, edge=MUD[0])
    man = Villager(FAIR, PEARL, WATER[:3], "bun", (WAVING, AKIMBO), beard=True, lean=2 * beat)
    canvas.put(folk.draw(man), 5, 26)
    hat = canvas.polygon(path("26,70 50,51 74,70 50,72"))
    canvas.form(hat, OCHRE[4:], (0.3, 0.8), puff=20, edge=MUD[1])
    canvas.stand(grid(".w.w. CkCkC CCCCC .ddd. C...C").outlined(LEAF[0]), 66, 66 - 3 * beat)
    at = Place(112, 110)
    canvas[canvas.limb(at("0,0,.8 0,-24,.8")) | canvas.line(at("2,-22 9,-16 1,-12"))] = BRASS[1]
    bird = canvas.limb(at("-20,-22,1 -6,-31,9 5,-34,7"))
    bird |= canvas.limb(at(f"7,-36,4 12,-48,2.6 7,-58,2.6 12,{-68 + beat},5.4"))
    canvas.form(bird, PEARL, edge=INK[1])
    canvas.form(canvas.limb(at("-19,-23,1 -8,-31,6 0,-33,4")), (*STONE[1:3], PEARL[0]), puff=20)
    head = Place(*at.point(12, -68 + beat))
    canvas.form(canvas.limb(head("5,1,2 22,4,.4")), BRASS[1:], puff=4, edge=MUD[1])
    canvas[canvas.limb(head("0,-5,1.2 -8,-4,1 -16,1,.4"))] = INK[1]
    canvas.centre(grid(".kk. kwwk kwkk .kk."), *head.pixel(2, 0))
    hull = canvas.polygon(path("8,104 30,109 128,109 152,102 140,125 20,125"))
    canvas.form(hull, MUD[1:4], (0.2, 0.75), puff=60, edge=MUD[0])
    canvas[hull & (canvas.y == 114)] = MUD[1]
    canvas[hull & ~shift(hull, 0, 2)] = MUD[4]
    canvas.stand(grid("..4.4.. 3.434.3 2334332 .CCCCC.").outlined(), 143, 105)
    return canvas


def _smack(beat: int) -> Canvas:
    """The harbourmaster steers. The keeper has brought his lamp, and waves at everybody."""
    canvas = Canvas(*_BOAT)
    canvas.form(canvas.limb(path("78,8,1 78,110,1.6")), MUD[2:], puff=6, edge=MUD[0])
    sail = canvas.blob(path(f"80,14 {104 + beat},30 {120 + 2 * beat},62 98,60 80,66 83,40"))
    canvas.form(sail, (*BRICK[1:], DUSK[0]), puff=60, edge=BRICK[0])
    for number, (x, y) in enumerate(path("70,12 61,21 52,30 43,39")):
        flag = canvas.polygon([(x, y), (x - 7, y + 7), (x + beat, y + 9)])
        canvas[flag] = (PINK[2], BRASS[2], WATER[2], WHITE)[number]
    canvas[canvas.line(path("77,6 36,46"))] = INK[1]
    arms = (AKIMBO, (WAVING, RAISED)[beat])
    master = Villager(FAIR, SOOT[3:], BRASS[1:], "bun", (AKIMBO, AKIMBO))
    keeper = Villager(FAIR, PEARL, LEAF[:3], "bun", arms, size=0.9, lean=4 * beat - 2)
    canvas.put(folk.draw(master), 1, 26)
    canvas.put(folk.draw(keeper), 66, 26)
    mariners.peaked_cap(canvas, Place(46, 69, scale=0.62))
    canvas.put(grid("hh.hh.........hh.hh hg.h...........h.hg h.................h"), 37, 70)
    mariners.bobble_hat(canvas, Place(110 + 3 * beat, 72, scale=0.7), (104 + 14 * beat, 57))
    hull = canvas.polygon(path("14,102 40,106 120,106 150,98 138,125 22,125"))
    canvas.form(hull, (PINK[0], *FIRE), (0.2, 0.85), puff=60, edge=INK[1])
    canvas[hull & ~shift(hull, 0, 3)] = WHITE
    for x in (50, 106):
        belt = canvas.ellipse(x, 113, 5) & ~canvas.ellipse(x, 113, 2)
        canvas.form(belt, PEARL, puff=4, edge=INK[1])
        canvas[belt & (abs(canvas.x - x) < 2)] = WATER[1]
    canvas.stand(grid("..k.. .kkk. kdwdk kdwdk kcdck .kkk."), 147, 99)
    return canvas


def _slimes(beat: int) -> Canvas:
    """With the mud washed out, there is only jelly."""
    canvas = Canvas(*_BOAT)
    for number, (x, ramp) in enumerate(((52, WATER), (108, LEAF), (80, PINK))):
        up = (number + beat) % 2 * 3
        body = canvas.ellipse(x, 106, 14 - up / 2, 17 + up) & (canvas.y < 111)
        canvas.form(body, ramp, (-0.2, 0.25, 0.8), edge=INK[1])
        canvas.put(grid("..ww .w.. w..."), x - 8, 93 - up)
        face = ".kk.....kk. k..k...k..k ........... 33..kkk..33 ....k2k.... .....k....."
        canvas.put(grid(face), x - 4, 99 - up)
    canvas.put(grid("DD.CD CDCCB .CB.. ..B..").outlined(), 77, 84 - beat * 3)
    soap = canvas.limb(path("38,116,6 80,116,6 122,116,6"))
    plate(canvas, soap, SOAP, cast=0)
    lather(canvas, path("32,116,4 38,118,3 124,117,4 129,118,3"), PEARL[0])
    return canvas
