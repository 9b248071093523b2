"""Who is out on the water."""

import math

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import (
    DUSK,
    FIRE,
    INK,
    LEAF,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
)
from assets.source.kit.paths import Place, path
from assets.source.river import village
from assets.source.river.stretch import FRAMES, PANE, Stretch

_FERRYMAN = """
    ...............o............ .........d.....o............ .......ddqqq...o............
    .....ddqqqqppp.o............ ........XXk...o........oo... ........fwww..o.......o..c..
    .......gffwwXXo.......o.cdc. .......gfffw.o........o..c.. p......gfffe.o........o....p
    pp.....gffee.o........o...pp .qqqqqqqqqqqoqqqqqqqqqqqqqq. ..2222222222o2222222222222..
    ....oooooooooooooooooooo....
"""
_HERON = (
    "..ewww... .e.wkwccc ...ww.... ....w.... ....ww... ..llww... .ssllw... sssll.... ...b....."
    " ...b..... ...b.....",
    ". . ...eww... ..e.wkw.. ....ww.c. ..llww..c .ssllw... sssll.... ...b..... ...b..... ...b.....",
)


def ferryman() -> list[Canvas]:
    return village.bobbing(grid(_FERRYMAN).outlined(INK[1]))


def heron(lead: float) -> list[Canvas]:
    """It peers down now and then. `lead` keeps it out of step with the others."""
    poses = [grid(pose).outlined(INK[1]) for pose in _HERON]
    return [poses[(frame + int(lead)) % FRAMES < 3] for frame in range(FRAMES)]


def diver(stretch: Stretch, x: int, board: int, surface: int) -> None:
    """A frog, who never tires of it."""
    frog = grid("C...C .CDC. .CDC. CCDCC .wCw.").outlined(INK[1])

    def dive(canvas: Canvas, phase: float) -> None:
        flight = phase / 0.75
        if flight < 1:
            drop = (surface - board + 40) * flight**2 - 40 * flight
            upright = Canvas.of(frog.pixels[::-1]) if flight < 0.4 else frog
            canvas.stand(upright, x + flight * 12, board + drop - 6)
        else:
            land.froth(canvas, Place(x + 12, surface), 7 if phase < 0.8 else 4, stretch.water[2:])

    stretch.flying.append(dive)


def dragonflies(stretch: Stretch, places: str) -> None:
    def hover(canvas: Canvas, phase: float) -> None:
        wings = ".w.w." if round(phase * FRAMES) % 2 else "..ww."
        for x, y in path(places):
            turn = phase + x / 7
            canvas.put(grid(f"{wings} RRRRc"), x + swing(turn) * 4, y + swing(turn * 2))

    stretch.flying.append(hover)


def gulper(grimy: bool) -> list[Canvas]:
    """He lurks to the lip and glares, or basks as a calico carp would."""
    hide = OCHRE[2:6] if grimy else (STONE[2], *PEARL)
    barbel = OCHRE[6] if grimy else DUSK[1]

    def draw(phase: float) -> Canvas:
        canvas = Canvas(100, 44)
        head = Place(40, 44 + round(swing(phase)) + 3 * grimy)
        tail = Place(84, 46, swing(phase) * 9)
        fin = canvas.limb(tail("-3,0,4 0,-11,2.4")) | canvas.blob(
            tail("0,-9 -9,-17 -9,-26 0,-19 10,-25 9,-16")
        )
        canvas.form(fin, hide, puff=16)
        skull = canvas.blob(head("-29,2 -28,-14 -18,-26 0,-30 18,-26 28,-14 29,2"))
        canvas.form(canvas.polygon(head("-3,-28 4,-38 7,-34 10,-26")), hide, puff=8)
        canvas.form(skull, hide, puff=160, edge=INK[1])
        for x, y, radius in () if grimy else head("-3,-25,4 5,-22,2.6 24,-15,3"):
            canvas[skull & canvas.ellipse(x, y, radius * 1.4, radius)] = FIRE[1]
        corner = -5 if grimy else -14
        lips = canvas.limb(head(f"-23,{corner},2 -12,-9,4 0,-9,4.4 12,-9,4 23,{corner},2"))
        canvas.form(lips, PINK[1:], puff=14, edge=INK[1])
        canvas[canvas.line(head(f"-22,{corner} -12,-9 0,-9 12,-9 22,{corner}"), smooth=True)] = INK[
            1
        ]
        for side in (-1, 1):
            cheek = Place(head.x, head.y, side=side)
            eye = (
                ".kkkk. kxxxxk kxkkxk kxkkxk .kkkk."
                if grimy
                else ".kkkk. kwwwwk kwkkwk kwkkwk .kkkk."
            )
            canvas.centre(grid(eye, x=PANE), *cheek.pixel(14, -20))
            brow = "8,-22,1.2 14,-25,1.6 22,-28,.4" if grimy else "9,-26,1.2 15,-27,1.6 22,-23,.4"
            canvas.form(canvas.limb(cheek(brow)), PEARL[1:], puff=6, edge=INK[1])
            sway = swing(phase + side / 5) * 2
            whisker = canvas.limb(cheek(f"19,-14,1 29,-17,1 35,{sway - 13},.7 37,{sway - 5},.3"))
            canvas[shift(whisker, 0, 1)] = INK[1]
            canvas[whisker] = barbel
        canvas.outline(INK[1])
        swell = 41.5 + np.sin(canvas.x / 2.5 + phase * math.tau)
        wash = grow(canvas.painted, 3) & (canvas.y > swell - 1)
        canvas[wash] = LEAF[2] if grimy else WATER[3]
        return canvas

    return looped(draw, FRAMES)
