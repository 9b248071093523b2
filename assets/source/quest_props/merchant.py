"""The Merchant, a laundress, and her cart."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import grow
from assets.source.kit.motion import phases, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    GRIME,
    INK,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
)
from assets.source.quest_props.joinery import brass, edged, timber

_HEAD = """
    .43...43.........
    .443.432.........
    ..33232..........
    ...144444333.....
    ..4444w44333w3...
    .44w44333w33332..
    .3433322222222...
    .3322poopppoopo..
    .o2ppoYYYYYoYYo..
    popoYYYYYYYYYYy..
    ponoYYYYYYYYYYY..
    onYyYYYYYYYYYYY..
    .nYyY44YYYYyYY4..
    ..nyY43YYYYYY43..
    ....yYYYYYYYYy...
    .....yYYYYYYy....
    .......yyyy......"""
_CALM = "..k....k. ..k....k. ......... ..n...n.. ...nnn..."
_BLINKING = "......... .nn....nn ......... ..n...n.. ...nnn..."
_BEAMING = ".nn...nn. n..n.n..n ......... .n....n.. ..nwwn... ...rr...."
_WASHING = (
    "gg...gf ggggggf .hgggf. .wwwwl. .gggff.",
    ".dc .rr .dc .rr dcb",
    "wwwl wwwl 3332 wwwl 3332 wlls",
    "DC. DC. ww. DCB",
)
_WARES = (".p. .l. RRr Rwr rr1", ".p. .l. .g. ghf ffe", "4443 3332 DDDC CCCB hhhg gggf")
_SWORD = ".w. wls wls wls wls wls wls wls dcb .o. .o."


def clips() -> dict[str, Clip]:
    return {
        "idle": Clip([_frame(phase, waving=False) for phase in phases(16)], 8),
        "near": Clip([_frame(phase, waving=True) for phase in phases(16)], 5),
    }


def _frame(phase: float, waving: bool) -> Canvas:
    canvas = Canvas(104, 76)
    _wares(canvas, phase)
    _awning(canvas, phase)
    _cart(canvas)
    canvas.put(_laundress(phase, waving), 68, 32)
    for number, radius in enumerate((2, 1, 3)):
        age = (phase + number / 3) % 1
        x = 14 - 12 * age + 2 * math.sin(age * 9 + number)
        canvas.put(bubble(radius if age > 0.15 else 1), x, 42 - 26 * age)
    return canvas


def _awning(canvas: Canvas, phase: float) -> None:
    flutter = [(36 + x, 3 + x / 4 * math.sin(math.tau * 2 * phase - x / 2)) for x in (0, 3, 6, 9)]
    pennant = canvas.limb([(x, y, 2 - (x - 36) / 5) for x, y in flutter])
    canvas.form(pennant, WATER[1:], puff=6, edge=INK[0])
    canvas.put(edged("d c b b b b b b"), 33, 0)
    cloth = canvas.polygon([(16, 10), (53, 10), (60, 15), (64, 22), (5, 22), (9, 15)])
    for x in range(8, 64, 6):
        cloth |= canvas.ellipse(x - 0.5, 23 + 0.6 * math.sin(math.tau * phase + x / 7), 2.6, 3)
    stripes = np.floor((canvas.x - 34.5) / (4 + (canvas.y.clip(0, 22) - 10) / 6)) % 2
    canvas[grow(cloth)] = INK[0]
    canvas[cloth] = np.where(stripes, WHITE, PINK[2])
    canvas[cloth & (canvas.y < 13) & (stripes == 0)] = PINK[3]
    canvas.remap(cloth & (canvas.y > 21), DARKER)


def _wares(canvas: Canvas, phase: float) -> None:
    for x in (10, 57):
        timber(canvas, canvas.rect(x, 22, 2, 32))
    canvas[canvas.line([(13, 29), (24, 31), (44, 31), (55, 29)], smooth=True)] = GRIME[6]
    for number, garment in enumerate(_WASHING):
        sway = round(0.7 * math.sin(math.tau * phase + number))
        canvas.put(edged(garment), (16, 28, 36, 46)[number] + sway, 30)
    lather(canvas, [(17, 48, 3), (23, 46, 4), (29, 48, 3), (20, 50, 3), (26, 50, 3)], INK[1])
    canvas.put(edged(".cc.. .ckcR ccc.. cccb."), 21, 38 + (phase >= 0.5))
    canvas.put(edged(_SWORD), 51, 40)
    for x, ware in zip((34, 39, 45), _WARES, strict=True):
        canvas.stand(edged(ware), x + 2, 53)


def _cart(canvas: Canvas) -> None:
    timber(canvas, canvas.rect(60, 56, 14, 2) | canvas.rect(54, 64, 2, 11))
    canvas[canvas.rect(7, 52, 55, 14)] = INK[0]
    for y in (53, 57, 61):
        canvas.bevel(canvas.rect(8, y, 53, 4), MUD[3], MUD[4], MUD[2])
    for x in (9, 57):
        brass(canvas, canvas.rect(x, 53, 3, 12))
    canvas.put(
        edged("eeeeeeeee eeeeheeee eeehhgeee eehwhggee eehhggfee eeeggfeee .eeeeeee."), 42, 54
    )
    hub = 26, 65
    canvas[canvas.ellipse(*hub, 10) & ~canvas.ellipse(*hub, 6)] = INK[0]
    canvas[canvas.ellipse(*hub, 6) & (canvas.y < 66)] = MUD[1]
    for spoke in range(8):
        canvas[canvas.line([hub, toward(hub, spoke * 45, 7)])] = BRASS[2 - spoke % 2]
    canvas.form(canvas.ellipse(*hub, 9) & ~canvas.ellipse(*hub, 7), BRASS[:3], puff=10)
    canvas.put(grid(".d. dcb .b."), 25, 64)


def _laundress(phase: float, waving: bool) -> Canvas:
    canvas = Canvas(36, 44)
    bob = int(phase * (4 if waving else 2) % 1 >= 0.5)
    for x in (10, 18):
        canvas.put(edged("poo.. ooonn"), x, 40)
    gown = [(10, 19 + bob), (21, 19 + bob), (25, 30), (27, 39), (16, 40), (4, 39), (6, 29)]
    canvas.form(canvas.blob(gown), WATER[:3], puff=40, edge=INK[0])
    apron = [(14, 21 + bob), (21, 21 + bob), (22, 27), (24, 36), (17, 37), (11, 36), (13, 27)]
    canvas.form(canvas.blob(apron), PEARL, (0.05, 0.45), puff=40, edge=WATER[0])
    canvas.put(grid("3333333333 .......... .......... .......... ....s...s. ....s...s."), 12, 26)
    canvas.put(grid(".sss."), 16, 32)
    swing = math.sin(math.tau * 2 * phase)
    raised = [(22, 22 + bob), (28, 20 + bob), toward((28, 20 + bob), -68 + 26 * swing, 7)]
    on_hip = [(22, 22 + bob), (28, 24 + bob), (25, 28)]
    for arm in (raised if waving else on_hip, [(9, 22 + bob), (5, 25), (2, 24)]):
        joints = [(x, y, radius) for (x, y), radius in zip(arm, (1.4, 1.2, 1.9), strict=True)]
        canvas.form(canvas.limb(joints), DUSK, (0.25,), puff=6, edge=MUD[1])
        across, down = arm[0]
        canvas.form(canvas.ellipse(across, down, 2.4), WATER[1:], puff=6, edge=WATER[0])
    canvas.put(edged(_HEAD, MUD[1]), 6, 2 + bob)
    face = _BEAMING if waving else _BLINKING if phase > 0.9 else _CALM
    canvas.put(grid(face), 13, 13 + bob)
    return canvas
