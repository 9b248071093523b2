"""The river, the dock and the bay, with the ice that floats in them and the way across it."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.motion import toward
from assets.source.kit.palette import BRASS, CLEAR, MUD, PEARL, SLUSH, STONE, WATER, WHITE
from assets.source.kit.paths import Place, path
from assets.source.river import village, waters
from assets.source.river.country import HORIZON
from assets.source.river.harbour.winter import SLUSHED
from assets.source.river.stretch import Stretch
from assets.source.settings.harbour.brushes import berg

_COURSE = (
    f"-30,{waters.JOIN} 0,{waters.JOIN} 60,215,13 140,218,13 230,208,12 310,198,9 400,192,7"
    f" 470,196,9 540,214,20 700,218,24 820,214,18 870,214,13 900,{waters.JOIN} 930,{waters.JOIN}"
)
_DOCK = "80,128 130,120 190,126 192,158 134,163 78,158"
_BAY = (
    "486,50 500,84 492,124 486,160 492,196 520,236 590,246 680,254 770,252 830,234 842,196"
    " 836,150 832,100 850,50"
)
_PACK = 486, 690  # the columns between which the ice is thick
_BERGS = "530,72,34,16 566,68,22,10 650,80,46,24 700,70,26,11 816,76,30,15"
_PERCHES = "520,151 622,215 663,150"  # floes for the seals and the puffins
_ICE = (WATER[1], PEARL[0], WATER[3], PEARL[1], WHITE)


def flood(stretch: Stretch) -> None:
    ground = stretch.ground
    bay = ground.blob(path(_BAY))
    sky = bay & (ground.y <= HORIZON)
    bay &= ~sky
    waters.flood(stretch, ground.limb(path(_COURSE)) | bay | ground.blob(path(_DOCK)), STONE[1])
    ground[sky] = CLEAR
    _deeps(stretch, bay)
    waters.current(stretch, _COURSE)
    waters.current(stretch, "690,100,30 760,104,34 830,100,30")
    waters.current(stretch, "500,110,36 600,110,40 700,130,40")
    _floes(stretch, bay)
    _pontoon(stretch, grow(bay, 3))
    stretch.stand(village.bridge(11, 24), 380, 205, SLUSHED, 0)
    for x, y, width, height in path(_BERGS):
        stretch.stand(berg(int(width), int(height), _ICE, int(x)), x, y, SLUSHED, 0)


def _deeps(stretch: Stretch, bay: Mask) -> None:
    ground, ramp = stretch.ground, stretch.water
    streaks = wave(ground.y, 2, (5, 9), (13, 7))
    deep = ((ground.x + streaks - 700) / 118) ** 2 + ((ground.y - 150) / 72) ** 2 < 1

    def darken(canvas: Canvas, _: float) -> None:
        canvas[bay & deep] = ramp[0]
        canvas[bay & (canvas.y < HORIZON + 4)] = ramp[2]
        canvas[bay & (canvas.y < HORIZON + 2)] = ramp[3]

    stretch.flowing.append(darken)


def _floes(stretch: Stretch, bay: Mask) -> None:
    """Thick in the pack and scattered elsewhere, and smaller toward the horizon."""
    ground, rng = stretch.ground, random.Random(5)
    ice, free = Canvas(ground.width, ground.height), shrink(stretch.wet, 2) & stretch.inland(60)

    def float_(top: Mask) -> None:
        free[grow(top | shift(top, 0, 2), 2)] = False
        ice[shift(top, 0, 2)] = PEARL[0]
        ice[shift(top, 0, 1)] = WATER[3]
        ice[top] = PEARL[1]
        ice[top & shift(top, -3, -1)] = WHITE

    for x, y in path(_PERCHES):
        float_(ice.polygon(Place(x, y)("-15,0 -7,-5 10,-5 16,1 8,5 -9,4")))
    for _ in range(1100):
        x, y = rng.randrange(stretch.width), rng.randrange(HORIZON + 8, 260)
        packed = _PACK[0] < x < _PACK[1] and bay[y, x]
        reach = rng.uniform(5, 20 if packed else 9) * min(y / 170, 1)
        turns = range(rng.randrange(50), 360, 55)
        rim = [toward((0, 0), turn, reach * rng.uniform(0.8, 1.1)) for turn in turns]
        if not free[y, x] or rng.random() > (1 if packed else 0.22):
            continue
        top = ice.polygon([(x + across, y + down * 0.42) for across, down in rim])
        if not (top & ~free).any():
            float_(top)
    if stretch.grimy:
        ice = ice.recoloured(SLUSHED)
        ice[ice.holds(SLUSH[4]) & (wave(ice.y * 3 + ice.x, 1, (37, 1)) > 0.3)] = SLUSH[3]
    stretch.flowing.append(lambda canvas, _: canvas.put(ice))


def _pontoon(stretch: Stretch, over: Mask) -> None:
    ground = stretch.ground
    deck = ground.limb([(x, y, 3.6) for x, y in stretch.road]) & over
    planks = Canvas(ground.width, ground.height)
    planks[shift(deck, 0, 5) & (ground.x % 14 < 2)] = MUD[1]
    planks[grow(deck) | shift(deck, 0, 2)] = MUD[1]
    planks[deck] = MUD[4]
    planks[deck & (ground.x % 4 == 0)] = MUD[3]
    planks[deck & ~shift(deck, 0, 1)] = BRASS[3]
    laid = planks.recoloured(SLUSHED) if stretch.grimy else planks
    stretch.flowing.append(lambda canvas, _: canvas.put(laid))
