"""The ice-house's backdrops: brick vaults stacked with ice, behind a frame of timber."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, shrink, wave
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.boilerworks.brushes import block, drum, shade
from assets.source.settings.harbour.brushes import berg, boards, lit_window, snow_on, spar
from assets.source.settings.harbour.light import Light

_BAY, _STOREY = 176, 256  # pixels


def _store(canvas: Canvas, x: int, light: Light, seed: int) -> None:
    """Rough blocks, heaped in the gloom of a vault."""
    vault, rng = canvas.arch(x, 44, 62, 224), random.Random(seed)
    ice, stack = light.far, Canvas(canvas.width, canvas.height)
    canvas[vault] = light.mood.paints[3][2] if light.clean else light.middle[1]
    canvas[vault & ~shift(vault, 9, 7)] = light.middle[0]
    if seed % 2:
        stack.stand(berg(150, 110, ice, seed), x, 226)
    for row in range(0 if seed % 2 else 6):
        for left in range(x - 70 + row * 11, x + 62 - row * rng.randint(9, 14), 25):
            y, tilt = 208 - row * 17, rng.randint(-2, 2)
            lump = stack.polygon(
                [(left, y + tilt), (left + 23, y - tilt), (left + 23, y + 16), (left, y + 16)]
            )
            stack.bevel(grow(shrink(lump, 2), 2), ice[2 - (rng.random() < 0.3)], ice[3], ice[0], 2)
    canvas[vault & stack.painted] = stack.pixels
    lit_window(
        canvas, canvas.ellipse(x, 76, 8) if seed % 2 else canvas.arch(x, 66, 6, 88), light.mood
    )
    stone_arch(canvas, x, 44, 62, 224, 10, light.mood.brick[2:], stones=15)
    snow_on(canvas, canvas.arch(x, 33, 73, 86), light.mood, 4, seed)


def wall(light: Light) -> Canvas:
    canvas = Canvas(_BAY * 4, _STOREY)
    masonry(canvas, canvas.y >= 0, light.middle[1:4], 3, (16, 8), 0.6)
    for bay in range(4):
        _store(canvas, _BAY * bay + _BAY // 2, light, bay + 2)
    course = (canvas.y >= 224) & (canvas.y < 236)
    canvas[course] = light.middle[2]
    canvas[course & ((canvas.y > 232) | (canvas.x % 16 == 5))] = light.middle[0]
    rime = (canvas.y >= 236) & (canvas.y < 241 + wave(canvas.x, 1, (88, 4), (22, 2)))
    canvas[rime] = light.far[1]
    return canvas


def frame(light: Light) -> Canvas:
    canvas, wood = Canvas(640, 384), (light.near[0], *light.near[:4])
    for x in (100, 420):
        for side in (-1, 1):
            spar(canvas, [(x, 130, 4), (x + side * 22, 84, 4), (x + side * 76, 46, 4)], wood)
    tie = block(canvas, (-1, 34, 642, 14), wood)
    boards(canvas, tie, wood, canvas.y - 34, 14)
    for x in (100, 420):
        post = drum(canvas, (x - 10, -1, 20, 386), wood, matt=True)
        shade(canvas, post & (canvas.x % 7 == 0) & ((canvas.y + canvas.x * 9) % 96 < 40), wood)
        for y in (36, 128, 290):
            drum(canvas, (x - 11, y, 22, 6), light.mood.iron, matt=True)
    return canvas


def roof(light: Light) -> Canvas:
    """Boarded vaults, like an upturned hull."""
    canvas, wood = Canvas(640, 112), (light.near[0], *light.near[:4])
    span = (canvas.x - 100) % 320 / 160 - 1
    above = 104 - np.sqrt(1 - span**2 * 0.96) * 86 - canvas.y
    boards(canvas, above > 0, (wood[0], *wood[:4]), canvas.y, 7)
    rib = (above > 0) & (above < 9 + span**4 * 14)
    block(canvas, rib, light.near)
    canvas[shift(rib, 0, -3) & (above > 9) & ~rib] = light.far[2]
    return canvas
