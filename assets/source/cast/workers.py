"""The Boilerworks' sweep and its engineer."""

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.cast.villagers import cloth, flesh
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import toward
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DARKER,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    SOOT,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.paths import Place, path

# His look, his hat's tilt and the row of its brim, and the degrees by which his bristles droop.
_SWEEP_MOODS = {
    "plain": (Look("open", "smile", (1, 1)), -8, 28, 0),
    "glad": (Look("happy", "grin", (2, 1)), -15, 27, -12),
    "worried": (Look("open", "wobble", (3, -1), 1, sweating=True), 4, 28, 50),
    "cross": (Look("cross", "frown", (-2, 2), 0), 0, 31, 0),
    "shocked": (Look("wide", "gasp", (3, 2), 0), 10, 19, 0),
}
# Her look, and where she holds the can.
_ENGINEER_MOODS = {
    "plain": (Look("open", "smile", (0, 2)), Place(63, 69, 0)),
    "glad": (Look("happy", "grin", (2, 0)), Place(62, 66, 9)),
    "worried": (Look("open", "wobble", (3, -1), 1, sweating=True), Place(60, 72, -8)),
    "cross": (Look("cross", "frown", (-3, 2), 0), Place(63, 66, 0)),
    "shocked": (Look("wide", "gasp", (3, 2), 0), Place(63, 71, 2)),
}
_SWEEP = Colouring(DUSK[0], DUSK[0], LEAF[1:3], (MUD[1], DUSK[0]), BRICK[1], 0.7)
_ENGINEER = Colouring(MUD[2], MUD[2], MUD[1:3], (BRICK[0], BRICK[2]), INK[0], 0.8)
GINGER = (BRICK[2], FIRE[1], BRASS[1])
_DROP = grid(".c. cdc ccb .b.").outlined(MUD[1])


def _sweep(mood: str, beat: Beat) -> Canvas:
    """He is too short for the frame, and the hat is somebody else's."""
    canvas = Canvas(SIDE, SIDE)
    look, tilt, brim, droop = _SWEEP_MOODS[mood]
    skin = (STONE[3], *DUSK)
    _brush(canvas, droop, 13 if mood == "shocked" else 10)
    cloth(canvas, canvas.ellipse(35, 88, 26, 17), (INK[1], *STONE[:2]))
    canvas.form(canvas.ellipse(64, 71, 4, 4.4), skin, puff=12, edge=MUD[1])
    canvas[canvas.rect(60, 70, 4, 1) | canvas.rect(60, 73, 4, 1)] = MUD[2]
    for stroke in ("22,69,3 34,73,4 47,69,3", "22,71,2 13,72,3 7,69,2", "24,73,2 20,80,3"):
        scarf = cloth(canvas, canvas.limb(path(stroke)), BRASS[1:])
        canvas[scarf & (canvas.x % 6 < 2)] = BRASS[1]
    for ear in (13, 55):
        flesh(canvas, canvas.ellipse(ear, 51, 4, 4.6), skin)
        canvas[canvas.rect(ear - 1, 50, 2, 3)] = DUSK[0]
    face = canvas.blob(path("20,31 34,27 48,31 53,46 53,59 45,67 33,70 22,67 15,59 15,46"))
    flesh(canvas, face, skin)
    wipes = "41,56,.4 45,55,1.2 50,53,.6", "43,59,.6 47,58,1.4 52,55,.6", "45,62,.4 51,59,.9"
    for wipe in (*wipes, "16,43,1.6 18,38,2 22,36,.6"):
        smut = canvas.limb(path(wipe)) & face
        canvas[smut] = GRIME[4]
        canvas[smut & shift(smut, 0, 1) & shift(smut, 1, 0)] = GRIME[2]
    for x, y in path("20,54 23,55 25,54 41,54"):
        canvas.dot(x, y, BRICK[3])
    _hair(canvas, on_end=mood == "shocked")
    features.eyes(canvas, 33, 48, look, beat, _SWEEP)
    canvas.put(grid(".MLL. LJIIJ .IHH."), 31, 53)
    features.mouth(canvas, 33, 59, look, beat, _SWEEP)
    gap = canvas.rect(34, 60, 2, 3) & canvas.holds(WHITE)
    canvas[gap] = INK[0]
    top_hat(canvas, Place(34, brim, tilt))
    return canvas


def _hair(canvas: Canvas, on_end: bool) -> None:
    tufts = "-12,-1,4 -19,5,3 -24,7,.4", "-16,4,2.6 -19,12,.5", "-4,-2,4 -10,1,3 -12,5,.4"
    if on_end:
        tufts = "-14,4,3 -24,0,.4", "-12,0,4 -21,-8,.4", "-5,-1,4 -9,-10,.4"
    hair = canvas.ellipse(34, 31, 14, 4) if on_end else canvas.ellipse(34, 29, 17, 6)
    for side in (-1, 1):
        for tuft in tufts:
            hair |= canvas.limb(Place(34, 32, side=side)(tuft))
    canvas.form(hair, GINGER, (0.3, 0.85), puff=14, edge=BRICK[0])


def top_hat(canvas: Canvas, at: Place) -> None:
    crown = canvas.polygon(at("-15,0 -14,-11 -18,-21 2,-23 17,-19 14,-12 16,-8 15,0"))
    canvas[grow(crown)] = INK[0]
    canvas[crown] = SOOT[1]
    canvas[crown & canvas.polygon(at("-20,0 -20,-24 4,-24 6,-11 5,0"))] = SOOT[2]
    canvas[crown & canvas.polygon(at("-11,0 -10,-11 -13,-21 -9,-21 -6,-11 -7,0"))] = SOOT[3]
    canvas[canvas.line(at("14,-12 7,-13 2,-15"))] = INK[0]
    canvas.bevel(crown & canvas.polygon(at("-17,0 -17,-6 17,-6 17,0")), FIRE[0], FIRE[1], PINK[0])
    brim = canvas.limb(at("-24,-2,1.2 -14,1,1.8 0,2,2 14,1,1.8 24,-2,1.2"))
    canvas.form(brim, SOOT[1:4], puff=8, edge=INK[0])
    daisy = grid(".w.w. wwcww .cdc. wwcwl .w.l.").outlined(INK[1])
    canvas.centre(daisy, *at.pixel(-11, -6))


def _brush(canvas: Canvas, droop: int, reach: int) -> None:
    hub = 66, 36
    canvas.form(canvas.limb([(*hub, 1), (64, 80, 1.4)]), MUD[2:], puff=6, edge=MUD[0])
    canvas[canvas.ellipse(*hub, 6)] = INK[0]
    for number, degrees in enumerate(range(-90, 270, 15)):
        sag = droop if degrees < 90 else -droop
        bend = toward(hub, degrees, reach * 0.6)
        tip = toward(bend, degrees + sag, reach * 0.4 + number % 2 * 2)
        canvas[canvas.line([hub, bend, tip])] = SOOT[2] if number % 2 else INK[0]
    canvas.form(canvas.ellipse(*hub, 2.4), BRASS[:3], puff=6, edge=INK[0])


def _engineer(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    look, can = _ENGINEER_MOODS[mood]
    skin, hair = MUD[2:], (MUD[0], MUD[1], BRICK[1])
    for x, y, radius in path("17,56,5 12,49,6 11,30,7 11,40,6 52,49,4 54,41,5 52,32,6"):
        canvas.form(canvas.ellipse(x, y, radius), hair, puff=30, edge=INK[0])
    for wisp in ("7,24 5,19 8,17", "9,55 6,59 8,62", "58,35 62,33 61,29"):
        canvas[canvas.line(path(wisp), smooth=True)] = INK[0]
    cloth(canvas, canvas.ellipse(34, 86, 33, 19), PEARL)
    for strap in ("17,71,2.4 19,82,3", "50,71,2.4 48,82,3"):
        cloth(canvas, canvas.limb(path(strap)), WATER[:3])
    flesh(canvas, canvas.rect(27, 60, 15, 11), skin)
    for stroke in ("25,68,2 34,72,2.6 43,68,2", "33,73,1.4 28,78,2.4", "35,73,1.4 40,78,2.4"):
        cloth(canvas, canvas.limb(path(stroke)), (PINK[0], *FIRE))
    flesh(canvas, canvas.ellipse(15, 46, 2.6, 4), skin)
    canvas.put(grid(".cc. c..b c..b .bb."), 13, 50)  # Her earring is a brass nut.
    face = canvas.blob(path("20,26 48,26 52,40 51,53 44,63 35,67 25,63 18,53 17,40"))
    flesh(canvas, face, skin)
    for x in (24, 45):
        canvas[canvas.ellipse(x, 51, 3, 1.4)] = BRICK[3]
    canvas[canvas.line(path("21,55 25,54")) | canvas.line(path("23,57 26,56"))] = MUD[1]
    features.eyes(canvas, 35, 43, look, beat, _ENGINEER)
    for side in (-1, 1):
        lash = Place(35, 41 + (look.eyes == "happy"), side=side)
        canvas[canvas.line(lash("13,1 15,-1"))] = INK[0]
    canvas.put(grid("..q.. ..q.. .qqp. opppo .noo."), 33, 47)
    features.mouth(canvas, 35, 55, look, beat, _ENGINEER)
    cap(canvas, Place(34, 27 - 3 * (mood == "shocked"), 6 if mood == "worried" else -3))
    _oil_can(canvas, can, mood, beat)
    return canvas


def cap(canvas: Canvas, at: Place) -> None:
    crown = cloth(
        canvas, canvas.blob(at("-20,1 -23,-11 -12,-19 8,-20 21,-13 19,1 0,-2")), WATER[:3]
    )
    canvas.remap(shrink(crown) & (canvas.x % 4 == 0), DARKER)
    canvas[crown & canvas.limb(at("-22,-4,2 0,-7,2 22,-4,2"))] = MUD[1]
    peak = canvas.limb(at("-17,1,1 0,1,2.4 16,1,2 25,3,1"))
    canvas.form(peak, (INK[1], *WATER[:2]), puff=10, edge=INK[0], cast=2)
    for across in (-6, 9):
        x, y = at.pixel(across, -9)
        rim = canvas.form(canvas.ellipse(x, y, 6 * at.scale), BRASS[:3], puff=8, edge=MUD[0])
        lens = shrink(rim, round(2 * at.scale))
        canvas[lens] = WIND[0]
        canvas[lens & shift(lens, 1, 2)] = WIND[1]
        canvas[lens & (canvas.x - x + canvas.y - y < -1)] = WHITE


def _oil_can(canvas: Canvas, at: Place, mood: str, beat: Beat) -> None:
    """It drips as she speaks, and squirts when she forgets her grip."""
    spout = canvas.limb(at("0,-10,1.6 1,-22,1 5,-28,.5"))
    canvas.form(spout, BRASS[1:], puff=4, edge=MUD[0])
    body = canvas.polygon(at("-2,-12 2,-12 8,-4 9,4 -9,4 -8,-4"))
    canvas.form(body, (*BRICK[1:], DUSK[0]), puff=40, edge=MUD[0])
    canvas[canvas.line(at("-3,-8 -5,-4"))] = WHITE
    canvas[canvas.limb(at("-2,-12,.6 2,-12,.6"))] = BRASS[2]
    canvas[body & canvas.limb(at("-9,3,.6 9,3,.6"))] = BRASS[2]
    for row in (5, 1, -3):
        finger = canvas.limb(at(f"5,{row},1.4 13,{row + 1},1.7"))
        canvas.form(finger, MUD[2:], puff=8, edge=MUD[0])
    talking = beat is Beat.TALK
    drops = "6,-33 3,-40 7,-47" if mood in {"shocked", "cross"} else "7,-22" * talking
    for x, y in at(drops):
        canvas.centre(_DROP, x, y - 2 * talking)


SWEEP = Sitter(_sweep, _SWEEP_MOODS, WATER[2:])
ENGINEER = Sitter(_engineer, _ENGINEER_MOODS, WIND)
