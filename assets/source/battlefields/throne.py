"""The throne under its canopy, and the hoard that the Dragon has heaped nearby."""

import math
import random

import numpy as np

from assets.source.battle_effects.icons import pictures
from assets.source.battlefields.life import CRIMSON
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import grow, spline, wave
from assets.source.kit.palette import BRASS, DARKER, INK, LIGHTER, MUD, PINK, STONE, WATER
from assets.source.kit.stonework import stone_arch

_GEMS = (".43. 4322 .21.", ".hg. hgff .fe.", ".DC. DCBB .BA.")
_GOBLET = "dcccbba dcRcbba .dcbba. ..cba.. ...b... ...b... .dcbba."


def canopy(canvas: Canvas, x: int, top: int, floor: int) -> None:
    stone_arch(canvas, x, top, 42, floor, 6, (INK[1], *STONE[:2]), 14, 15)
    niche = canvas.arch(x, top, 42, floor, 14)
    pleats = ((canvas.x + wave(canvas.x, 2, (23, 2))) // 2 % 5).astype(int)
    canvas[niche] = np.array((INK[0], INK[1], WATER[0], WATER[0], INK[1]))[pleats]
    canvas.remap(niche & (canvas.y < top + 62 + wave(canvas.x, 1, (10, 8))), DARKER)
    tie = top + 76
    for side in (-1, 1):
        swag = spline([(x, top), (x + side * 12, top + 38), (x + side * 36, tie)], closed=False)
        hem = [(x + side * 30, floor), (x + side * 43, floor), (x + side * 43, top)]
        drape = canvas.polygon([*swag, *hem]) & niche
        canvas[grow(drape) & niche] = BRASS[1]
        canvas[drape] = PINK[0]
        for start in (10, 21, 32):
            for nudge, girth, colour in ((-3, 0.5, PINK[1]), (0, 1.5, INK[1])):
                fold = [
                    (x + side * start + nudge, top, girth),
                    (x + side * (start * 0.7 + 13) + nudge, top + 42, girth * 0.8),
                    (x + side * 39, tie, 0.4),
                ]
                canvas[canvas.limb(fold) & drape] = colour
        canvas[canvas.limb([(x + side * 39, tie, 0.4), (x + side * 36, floor, 1.4)])] = INK[1]
        canvas.bevel(canvas.rect(x + side * 39 - 4, tie - 1, 9, 3), BRASS[1], BRASS[2], BRASS[0])


def dais(canvas: Canvas, x: int, foot: int) -> None:
    for step, half in enumerate((58, 50, 42)):
        y = foot - 7 * (step + 1)
        canvas[canvas.rect(x - half - 1, y - 1, 2 * half + 3, 9)] = INK[0]
        canvas.bevel(canvas.rect(x - half, y, 2 * half + 1, 7), STONE[0], STONE[1], INK[1])
        canvas[canvas.rect(x - half, y, 2 * half + 1, 2)] = STONE[2]
    for step, half in enumerate((20, 18, 16)):
        y = foot - 7 * (step + 1)
        canvas[canvas.rect(x - half, y - 1, 2 * half + 1, 9)] = BRASS[0]
        canvas[canvas.rect(x - half + 2, y - 1, 2 * half - 3, 9)] = PINK[0]
        canvas[canvas.rect(x - half + 2, y, 2 * half - 3, 1)] = PINK[1]
        canvas[canvas.rect(x - half + 2, y + 6, 2 * half - 3, 1)] = INK[1]


def throne() -> Canvas:
    canvas, x = Canvas(51, 76), 25
    canvas.form(canvas.arch(x, 11, 15, 65, 10), BRASS)
    canvas.form(canvas.arch(x, 18, 10, 59, 7), CRIMSON, (-0.2, 0.85), edge=MUD[1])
    for dx, y in ((0, 29), (-5, 36), (5, 36), (0, 43), (-5, 50), (5, 50)):
        canvas.put(grid(".b. bKb .b."), x + dx - 1, y)
    for post in (x - 17, x + 17):
        canvas.form(canvas.rect(post - 2, 25, 5, 48), BRASS, puff=20, edge=MUD[0])
        canvas.form(canvas.ellipse(post, 22, 3), BRASS, puff=20)
        canvas.form(canvas.ellipse(post, 52, 4, 3), BRASS, puff=20, edge=MUD[0])
    canvas.form(canvas.rect(x - 14, 64, 29, 6), BRASS, puff=20, edge=MUD[0])
    canvas.form(canvas.ellipse(x, 60, 13, 3), CRIMSON, puff=20, edge=MUD[0])
    canvas.put(pictures()["crown"], x - 7, 3)
    for dx, y, length in ((7, 19, 11), (12, 22, 20), (6, 61, 9)):
        drip(canvas, x + dx, y, length)
    return canvas.outline()


def hoard(phase: float) -> Canvas:
    """A slope of coins, 110 by 50, that climbs to the right. `phase` moves its glints."""
    rng = random.Random(3)
    canvas = Canvas(110, 50)
    slope = 50 - 30 * np.sin(canvas.x / 110 * math.pi / 2) ** 3 - canvas.x / 22
    heap = canvas.y > slope + wave(canvas.x, 3, (9, 0.8))
    canvas.stand(pictures()["sword"].flipped(), 88, 24)
    canvas.form(heap, (MUD[1], *BRASS[:3]), (0, 0.5, 0.95), edge=MUD[0])
    places = np.argwhere(heap).tolist()
    for y, x in rng.sample(places, len(places) // 20):
        tone = max(min(canvas.pixels[y, x], BRASS[2]), BRASS[0])
        canvas.put(grid(".aa. aaaa .bb.", a=LIGHTER[tone], b=DARKER[tone]), x - 2, y - 1)
    for gem, (x, y) in zip(_GEMS, ((54, 44), (78, 36), (98, 44)), strict=True):
        canvas.stand(grid(gem).outlined(), x, y)
    canvas.stand(grid(_GOBLET).outlined(), 68, 33)
    canvas.stand(pictures()["crown"], 101, 26)
    for glint, (x, y) in enumerate(((60, 34), (92, 28), (76, 42))):
        if (reach := round(4 - 30 * abs((phase + glint / 3) % 1 - 0.5))) > 0:
            sparkle(canvas, x, y, reach)
    return canvas
