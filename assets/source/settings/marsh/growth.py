"""Plants for the banks and for the bottoms of pools."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DEEP, PEARL, STONE, WIND
from assets.source.kit.paths import Place, path
from assets.source.settings.marsh import flora

_IRIS = "...b... ..bbb.. ..aba.. bb.c.bb aabcbaa a.aaa.a ...a..."


def _moss(mood: Mood) -> tuple[int, int]:
    return (DEEP[3], WIND[0]) if mood.clean else (DEEP[2], DEEP[3])


def reeds(height: int, mood: Mood, phase: float) -> Canvas:
    return flora.rushes(height, 16, mood.leaf[:3], (), height, phase)


def bulrushes(mood: Mood, phase: float) -> Canvas:
    return flora.rushes(46, 19, mood.leaf[:3], mood.wood[2:], 5, phase)


def irises(mood: Mood) -> Canvas:
    canvas = flora.rushes(26, 14, mood.leaf[:3], (), 2)
    bloom = grid(_IRIS, a=STONE[1], b=PEARL[0], c=BRASS[2]) if mood.clean else grid(".TS TSS S.S")
    for x, y in path("16,9 27,4 37,11"):
        canvas[canvas.rect(x, y, 1, 30)] = mood.leaf[1]
        canvas.centre(bloom, x, y)
    return canvas


def lotuses(mood: Mood) -> Canvas:
    """On stalks and with no pads, which are toys."""
    canvas = Canvas(60, 50)
    for x, y, size, spread in path("14,30,10,1 32,16,13,1 48,33,11,0"):
        canvas[canvas.limb([(x, y, 0.6), (x + 2, y / 2 + 25, 0.6), (x / 2 + 15, 50, 1)])] = (
            mood.leaf[2]
        )
        flora.lotus(canvas, Place(x, y, scale=size), mood.cloth, spread if mood.clean else 0)
    canvas.stand(flora.rushes(14, 9, mood.leaf[:3], (), 3), 30, 50)
    return canvas


def glow_lotus(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(64, 72)
    flora.glow(canvas, 32, 27, (25 if mood.clean else 15) + swing(phase) * 2, mood.cloth[1])
    canvas[canvas.limb(path("32,34,1 29,54,1 32,72,1.6"))] = mood.leaf[1]
    petals = (*mood.cloth[1:], PEARL[2]) if mood.clean else mood.cloth
    flora.lotus(
        canvas, Place(32, 35, scale=19), petals, 0.95 + swing(phase) * 0.05 if mood.clean else 0
    )
    for number, x in enumerate((22, 33, 42) if mood.clean else (33,)):
        canvas.dot(x, 18 - (phase + number / 3) % 1 * 18, BRASS[3])
    return canvas


def tree(mood: Mood, height: int, seed: int) -> Canvas:
    leaf = mood.leaf if mood.clean else mood.leaf[:3]
    return flora.tree(height, mood.wood[1:], leaf, _moss(mood), seed, mood.clean)


def willow(mood: Mood) -> Canvas:
    canvas, rng = Canvas(170, 150), random.Random(3)
    boughs = (
        "88,150,11 80,120,6 88,80,5 84,36,2",
        "82,108,4 60,84,3 42,50,1",
        "88,92,4 114,74,3 128,50,1",
    )
    trunk = np.any([canvas.limb(path(bough)) for bough in boughs], axis=0)
    canvas.form(trunk, mood.wood, puff=30, edge=mood.wood[0])
    for x, y, radius in path("84,22,22 112,32,20 56,30,20 138,54,17 32,52,18 100,50,15 62,56,14"):
        for tone, colour in enumerate(mood.leaf[: 3 + mood.clean]):
            for across in range(-int(radius), int(radius) - tone * 7, 2 + tone // 2):
                fall = rng.uniform(0.6, 1) * (46 + abs(x - 84) * 0.7) * (1 - tone * 0.24)
                bow = [
                    (x + across * 0.2, y - radius * 0.8),
                    (x + across * 0.9, y - radius * 0.4),
                    (x + across * 1.2, y + 8),
                    (x + across * 1.25, y + fall),
                ]
                whip = canvas.line(bow, smooth=True)
                canvas[whip | shift(whip & ((canvas.y + across) % 4 < 2), 1, 0)] = colour
        flora.beard(canvas, Place(x + 6, y + 12), 3, 34 + 24 * mood.grimy, _moss(mood), int(x))
    return canvas


def moss(mood: Mood) -> Canvas:
    canvas = Canvas(48, 56)
    for x, width, long in ((8, 5, 26), (22, 7, 52), (38, 6, 36)):
        flora.beard(canvas, Place(x, 0), width, long, _moss(mood), x)
    return canvas


def roots(mood: Mood) -> Canvas:
    """To hang under a bank."""
    canvas = Canvas(56, 44)
    for root in (
        "12,0,3 8,14,2 13,26,1 9,36,0.3",
        "28,0,4 31,16,2.4 25,30,1.2 28,43,0.3",
        "44,0,2.5 48,12,1.5 43,24,0.3",
        "30,14,1.4 38,24,0.8 37,34,0.3",
    ):
        canvas.form(canvas.limb(path(root)), mood.wood[1:], puff=10, edge=mood.wood[0])
    return canvas


def toadstools(mood: Mood) -> Canvas:
    canvas = Canvas(32, 20)
    for x, y, size in path("14,8,7 24,14,4 5,15,3"):
        canvas[canvas.rect(x - 1, y, 3, 20)] = mood.linen[0]
        cap = canvas.ellipse(x, y, size, size * 0.8) & (canvas.y <= y)
        canvas.form(cap, mood.cloth[1:], puff=12, edge=mood.cloth[0])
        canvas.dot(x - 1, y - size // 2, mood.linen[2])
    return canvas


def weed(height: int, mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(34, height)
    for number, (x, share) in enumerate(path("10,0.7 22,0.85 16,1 25,0.45")):
        ribbon = [
            (
                x + swing(phase - up * height / 260 + number / 3) * min(up, 3),
                height - up * share * (height - 2) / 6,
                girth,
            )
            for up, girth in enumerate((0.8, 1.4, 1.8, 1.8, 1.5, 1.1, 0.4))
        ]
        dark, light = mood.leaf[number // 2 :][:2]
        canvas.bevel(canvas.limb(ribbon), light, light, dark)
    return canvas


def mussels(mood: Mood) -> Canvas:
    canvas = Canvas(40, 14)
    for x, y, size in path("14,9,6 26,10,5 5,12,3 34,12,3"):
        canvas.form(
            canvas.ellipse(x, y + 2, size * 1.2, size), mood.stone[2:5], puff=14, edge=mood.stone[0]
        )
    for x, turn in ((12, -30), (18, 20), (27, 40)):
        shell = canvas.limb(Place(x, 8, turn)("0,0,0.6 0,-4,2"))
        canvas.form(shell, mood.marble[1:4], puff=6, edge=mood.stone[0])
    return canvas
