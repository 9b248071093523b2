"""The secret palace of ice, in a night of its own under the northern lights."""

import math
from functools import partial

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import AURORA, DEEP, INK, LEAF, PEARL, PINK, SLUSH, STONE, WHITE
from assets.source.kit.paths import Place, path
from assets.source.river import air, night, woods
from assets.source.river.harbour.winter import LIT, SLUSHED
from assets.source.river.stretch import FRAMES, Stretch
from assets.source.settings.boilerworks.brushes import block, drum, turned
from assets.source.settings.harbour.moods import tones

_SHORE = "-30,17 -18,13 18,13 32,17 20,23 -18,23"
_TREES = "-46,-10 48,-10 58,2 62,16 50,28 -44,32 -58,24 40,35"
_ICE, _BLUE, _ROSE = tones("Ksllw Kfghw KOPQW")


def paint(stretch: Stretch, x: int, y: int) -> None:
    middle, ground = Place(x, y), stretch.ground
    before = ground.copy()
    pond = night.glade(stretch, middle, _SHORE)
    glade = ground.pixels != before.pixels
    for green, blue in ((LEAF[0], SLUSH[3]), (DEEP[2], SLUSH[1]), (DEEP[3], SLUSH[2])):
        ground[glade & ground.holds(green)] = blue
    for number, (across, down) in enumerate(middle(_TREES)):
        stretch.stand(woods.pine(6 + number % 2).recoloured(night.MOONLIT), across, down, None, 0)
    stretch.stand(looped(partial(_palace, stretch.grimy), FRAMES), x, y + 11, None, 0)

    def shine(canvas: Canvas, phase: float) -> None:
        canvas[pond] = INK[1]
        for row in range(4):
            reach = 16 - row * 4
            gleam = canvas.rect(
                x - reach + swing(phase + row / 3) * 2, y + 15 + row * 2, 2 * reach, 1
            )
            canvas[gleam] = DEEP[3] if stretch.grimy else AURORA[1 - row // 2]

    stretch.flowing.append(shine)
    air.fireflies(stretch, middle("-44,12 -34,24 44,6 36,22"))


def _palace(dark: bool, phase: float) -> Canvas:
    canvas = Canvas(93, 70)
    block(
        canvas, canvas.rect(14, 54, 65, 15) | canvas.rect(14, 51, 65, 3) & (canvas.x % 5 < 3), _ICE
    )
    for x, top, half, rose in path("31,24,5,1 61,24,5,1 15,36,5,0 77,36,5,0 46,8,9,0"):
        neck = top + half * 2.6
        drum(canvas, (x - half + 1, neck, 2 * half - 1, 69 - neck), _ICE, matt=True)
        onion = [(top, 0), (top + half, half * 0.3), (top + half * 1.9, half + 1), (neck, half - 1)]
        drum(canvas, turned(canvas, x, onion), _ROSE if rose else _BLUE)
        canvas[canvas.arch(x, neck + 5, 1, neck + 11)] = LIT
    canvas[grow(canvas.arch(46, 55, 4, 69, 3))] = PEARL[0]
    canvas[canvas.arch(46, 55, 4, 69, 3)] = LIT
    scene = _night(canvas, dark, phase)
    scene.put(canvas.recoloured(SLUSHED) if dark else canvas)
    return scene


def _night(like: Canvas, dark: bool, phase: float) -> Canvas:
    """A dome of dark sky, hung with curtains of light."""
    canvas = Canvas(like.width, like.height)
    dome = canvas.ellipse(46, 50, 45, 46) & (canvas.y < 56)
    canvas[dome] = SLUSH[1]
    canvas[dome & shift(dome, 0, 2)] = INK[1]
    hem = 31 + 5 * np.sin(canvas.x / 9 - phase * math.tau) + abs(canvas.x - 46) / 7
    rays = (hem - canvas.y) / np.array((15, 19, 13, 21, 16))[canvas.x // 2 % 5]
    lights = (DEEP[3], DEEP[2], STONE[0]) if dark else (*AURORA[::-1], PINK[0])
    lit = dome & shift(dome, 0, 3) & (rays > 0) & (rays < 1)
    canvas[lit] = np.array(lights)[np.digitize(rays, (0.25, 0.65))]
    for x, y in path("10,46 22,44 70,45 83,48 36,9 58,11"):
        canvas.dot(x, y, SLUSH[4] if dark else WHITE)
    return canvas
