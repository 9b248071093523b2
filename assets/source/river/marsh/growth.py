"""Cypresses, willows, reeds and lilies."""

import random
from functools import cache

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink, wave
from assets.source.kit.palette import DEEP, LEAF, MUD, WIND
from assets.source.kit.paths import Place, path
from assets.source.river.marsh.fog import DAMP
from assets.source.river.stretch import FOUL_LEAVES, Stretch
from assets.source.settings.marsh.flora import beard

_REEDS = (
    "..o..... ..n..o.. ..B..n.. D.B..B.D C.BD.B.C .CBC.BC. .BBCBBB. .ABBABA. ..AAAA..",
    "....o.. .D..n.. .C..B.D .CD.B.C ..CCBC. .BBCBB. ..AAA..",
    "D...D. C.D.C. .CC.CD .BCBB. .AAAA.",
)
_PADS = (".DDC.C. DCCCCCC .BBBBB.", ".DCC. CCC.C .BBB.", "..DDDCC.. DDCCC..CC CCCCCCCCB .BBBBBBB.")
_BARE = (474, 80, 172, 190), (356, 112, 120, 150)  # boxes where reeds would hide the water
_LOTUS = "...4... .3.w.3. .34w43. 2334332 .22222."
# Each is x,y and the half-width and half-height of a raft.
_RAFTS = (
    "74,190,20,9 160,204,24,12 110,240,26,8 208,248,26,7 286,198,20,10 204,132,10,14 66,122,14,14"
    " 240,108,26,7 318,128,12,14 270,234,22,7 364,102,24,6 668,190,12,10 752,226,14,10 680,236,18,6"
)


@cache
def cypress(size: int) -> Canvas:
    """Flat tiers on a flared trunk, hung with moss."""
    canvas = Canvas(2 * size + 11, 3 * size + 5)
    x, foot = canvas.width // 2, canvas.height - 1
    trunk = canvas.limb([(x, size, 0.6), (x, foot - 5, 0.9), (x, foot - 2, 2)])
    canvas.bevel(trunk, MUD[1], MUD[2], MUD[1])
    for across, y, reach in Place(x, 1, scale=size)("-.6,1.55,.7 .6,1.05,.75 -.1,.35,.85"):
        tier = canvas.ellipse(across, y, reach, size * 0.24)
        for lock in (-0.6, 0.5):
            beard(canvas, Place(across + lock * reach, y + 1), 0, size, (DEEP[3], WIND[0]), int(y))
        canvas[shift(tier, 0, 1)] = LEAF[0]
        canvas[tier] = LEAF[1]
        canvas[tier & shift(tier, -2, -1)] = LEAF[2]
        canvas[tier & ~shift(tier, 0, 1) & (abs(canvas.x - across + 1) < reach / 2)] = LEAF[3]
    return canvas.outline(DEEP[1])


@cache
def willow(size: int) -> Canvas:
    canvas = Canvas(2 * size + 7, 2 * size + 7)
    x, foot = canvas.width // 2, canvas.height - 1
    canvas.stand(grid(".on. .on. .on. .on. .on. oonn"), x, foot)
    hem = foot - 2 - canvas.x * 5 % 3 - 3 * (abs(canvas.x - x) < 3)
    crown = canvas.arch(x, 1, size + 1, foot) & (canvas.y < hem)
    canvas.form(crown, LEAF[1:], (0.2, 0.68), puff=30)
    strands = crown & (canvas.x % 3 == 0) & (canvas.y > size * 0.7 + canvas.x * 7 % 4)
    canvas[strands] = LEAF[1]
    return canvas.outline(LEAF[0])


def reed_beds(stretch: Stretch) -> None:
    """In clumps along every shore, but clear of the road and the joins."""
    ground, rng = stretch.ground, random.Random(4)
    shore = grow(stretch.wet, 5) & ~shrink(stretch.wet, 3) & (ground.y > 88)
    shore &= ~ground.limb([(x, y + 5, 12) for x, y in stretch.road])
    shore &= stretch.inland(22) & ~ground.rect(*_BARE[0]) & ~ground.rect(*_BARE[1])
    thick = wave(ground.x + ground.y * 2, 6, (83, 1), (37, 0.6)) > -0.5
    for y in range(0, ground.height, 3):
        for x in range(y % 2 * 3, ground.width, 6):
            if shore[y, x] and thick[y, x] and rng.random() < 0.8:
                clump = grid(rng.choice(_REEDS[y < 120 :]))
                stretch.stand(clump, x + rng.randint(-1, 1), y, FOUL_LEAVES, 0)


def lilies(stretch: Stretch) -> None:
    """Rafts of pads, which flower when they are clean."""
    rng, open_water = random.Random(9), shrink(stretch.wet, 4)
    open_water &= ~stretch.ground.limb([(x, y + 3, 11) for x, y in stretch.road])
    for x, y, across, down in path(_RAFTS):
        raft = stretch.ground.ellipse(x, y, across, down) & open_water
        for row in range(int(y - down), int(y + down), 4):
            for column in range(int(x - across) + row % 8, int(x + across), 9):
                pad, chance = grid(rng.choice(_PADS[: 2 + (y > 150)])), rng.random()
                if raft[row, column] and chance < 0.8:
                    stretch.stand(pad, column + rng.randint(-1, 1), row + 2, DAMP, 0)
                    if chance < 0.22 and not stretch.grimy:
                        stretch.stand(grid(f"{_LOTUS} . ."), column, row + 3, shadow=0)
