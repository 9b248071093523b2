"""The last stretch: the river's mouth, a lighthouse and the open sea."""

import math
import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.palette import BRASS, CLEAR, DUSK, GRIME, MUD, PINK, WATER
from assets.source.kit.paths import path
from assets.source.river import country, landmarks, village, waters, woods
from assets.source.river.country import HORIZON
from assets.source.river.stretch import Stretch

_MOUTH = f"-30,{waters.JOIN} 0,{waters.JOIN} 30,214,14 60,214,20 96,216,34"
_COAST = "34,50 40,70 70,84 66,100 90,116 110,150 84,172 72,196 68,236 84,256 110,280"
_HEADLAND = "70,128 92,114 126,110 146,120 140,136 112,146 80,152"
_SHIP = """
    ..........n22....... ..........n222...... ....n.....n......... ..wwwww.wwwwwww.....
    ..wwwwl.wwwwwwl..... ..wwwll.wwwgwwl.w... ...lll..wwgfgwl.ww.. .wwwwww.wwwfwll.wwl.
    .wwwwwl..lllll..wwll ..llll....n......... ppp.n.....n.....qqq. qqqqqqqqqqqqqqqqqp..
    .ppcppcppcppcppoo... ..oooooooooooonn....
"""


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "66,34,56 186,24,44")
    if stretch.grimy:
        stretch.sky[stretch.sky.ellipse(164, 54, 14)] = GRIME[6]
    else:
        land.sun(stretch.sky, 164, 54, 13)
    country.meadow(stretch, 8)
    ground = stretch.ground
    sea = ground.polygon([*path(_COAST), (stretch.width, 280), (stretch.width, 50)])
    sea = grow(shrink(grow(sea, 6), 12), 6) | ground.limb(path(_MOUTH)) & (ground.x > 40)
    ground[(ground.y <= HORIZON) & (ground.y < HORIZON - 6 + (ground.x - 14) / 4)] = CLEAR
    sea &= ground.y > HORIZON
    beach = grow(sea, 9) & (ground.y > HORIZON + 12)
    ground[beach] = BRASS[3]
    ground[beach & grow(sea, 3)] = DUSK[1]
    stretch.taken |= grow(beach, 2)
    top = ground.blob(path(_HEADLAND))
    sea &= ~(top | country.cliff(stretch, top, 16, 4))
    country.roads(stretch)
    waters.flood(stretch, ground.limb(path(_MOUTH)) & (sea | (ground.x < 70)))
    _surf(stretch, sea)
    waters.current(stretch, _MOUTH)
    _life(stretch)
    woods.wood(stretch, "8,84 40,92 56,120 40,146 8,150", (woods.pine, woods.oak))
    woods.wood(stretch, "8,246 40,248 64,280 8,290", (woods.oak,))
    woods.hedgerow(stretch, 0)
    country.sow(stretch, 2)


def _surf(stretch: Stretch, sea: Mask) -> None:
    """Deeper away from the shore, with breakers rolling in and the sun's path glittering."""
    ramp, ground = stretch.water, stretch.ground
    stretch.wet |= sea
    shore = ~(stretch.wet | (ground.y <= HORIZON))
    depth = np.zeros(sea.shape)
    for _ in range(60):
        depth += ~shore
        shore = grow(shore) | shift(shore, 2, 0)
    tones = np.array(ramp)[2 - np.digitize(depth + wave(ground.y, 2, (5, 1.5), (13, 1.5)), (9, 36))]

    def roll(canvas: Canvas, phase: float) -> None:
        canvas[sea] = tones
        canvas[sea & (canvas.y < HORIZON + 3)] = ramp[3]
        broken = wave(canvas.y + canvas.x, 4, (23, 1), (9, 0.5)) > phase * -2 + 0.4
        canvas[sea & (depth == round(7 - 5 * phase)) & broken] = ramp[3]
        canvas[sea & (depth <= 1.5 + math.cos(phase * math.tau))] = ramp[4]
        rng = random.Random(1)
        for crest in range(150):
            glitter = crest < 60
            y = HORIZON + 3 + rng.random() ** 2 * 60 if glitter else rng.uniform(HORIZON, 272)
            x = rng.gauss(164, 5 + (y - HORIZON) / 6) if glitter else rng.uniform(70, stretch.width)
            reach = (2 + y / 70) * math.sin((phase + rng.random()) % 1 * math.pi)
            streak = canvas.rect(x - reach, y, 2 * reach, 1) & sea & (depth > 8)
            sunlit = MUD[4] if stretch.grimy else BRASS[3]
            canvas[streak] = sunlit if glitter else ramp[2]

    stretch.flowing.append(roll)


def _life(stretch: Stretch) -> None:
    stretch.stand(landmarks.lighthouse(), 124, 130, shadow=0.25)
    stretch.stand(village.cottage(16, 1, WATER), 98, 131)
    village.smoke(stretch, 102, 110)
    country.blooms(stretch, "22,186,12 60,168,8", PINK[3])
    for x, y in path("152,156 160,150 128,172"):
        stretch.stand(grid("..XV... .XVVU.. XVVUUT. VVUUTTS").outlined(), x, y, shadow=0)
    stretch.stand(village.cottage(11, 1, PINK, gabled=True), 44, 188)
    if not stretch.grimy:
        stretch.stand(village.bobbing(grid(_SHIP).outlined(WATER[0])), 190, 140, shadow=0)
        stretch.stand(village.boat(), 118, 90, shadow=0)
        stretch.stand(village.bobbing(duck(0.42).trimmed()), 160, 224, shadow=0)
