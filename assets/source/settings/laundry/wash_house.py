"""Inside the great wash-house: its walls, as backdrops that tile both ways, and its fittings."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.land import WIDTH
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    WATER,
)
from assets.source.kit.skies import cloud
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.laundry.buildings import timber
from assets.source.settings.laundry.light import Light
from assets.source.settings.laundry.linen import Sheet, Weave, cloth

_BAY, _STOREY = 240, 360  # pixels
_WEAVES = (Weave.PLAIN, Weave.BORDER, Weave.BORDER, Weave.STRIPES)
_DELFT = "aaaaaaaa abbbbbbb abbbcbbb abbcbcbb abcbcbcb abbcbcbb abbbcbbb abbbbbbb"


def wall(light: Light) -> Canvas:
    """Tall windows, through which the weather shows, over a dado of tiles."""
    canvas, tones = Canvas(2 * _BAY, _STOREY), light.near
    masonry(canvas, ~canvas.nothing(), (tones[1], tones[2], tones[2]), 3, (20, 10), 0.36)
    canvas.remap(canvas.y < 34 + canvas.x // 20 % 2 * 6, DARKER)
    tile = grid(_DELFT, a=tones[0], b=tones[1], c=light.window[0]).pixels
    fallen = (wave(canvas.x // 8 + canvas.y // 8 * 7, 1, (12, 1), (5, 1)) > 1) & (not light.clean)
    canvas[(canvas.y >= 240) & ~fallen] = tile[canvas.y % 8, canvas.x % 8]
    canvas[(canvas.y >= 264) & (canvas.y % 8 > 0) & (canvas.x % 8 > 0) & ~fallen] = tones[1]
    canvas[abs(canvas.y - 237) < 3] = tones[0]
    for x in (_BAY // 2, _BAY * 3 // 2):
        slant = (canvas.x - x - (canvas.y - 150) * 0.5 + _BAY) % (2 * _BAY) - _BAY
        rays = (abs(slant) < 46) & (abs(abs(slant) - 15) > 2) & (canvas.y > 130)
        canvas.remap(rays & ((canvas.y < 226) | ((canvas.y < 280) & (canvas.y % 2 == 0))), LIGHTER)
        stone_arch(canvas, x, 52, 38, 186, 7, tones[1:], stones=13)
        canvas.bevel(canvas.rect(x - 48, 186, 97, 6), tones[2], tones[2], tones[0], 2)
        glass = canvas.arch(x, 52, 38, 186)
        canvas[glass] = CLEAR
        fan = np.hypot(canvas.x - x, canvas.y - 92)
        spokes = np.degrees(np.arctan2(92 - canvas.y, canvas.x - x)) % 36 < 90 / (fan + 1)
        lower = (abs(abs(canvas.x - x) - 13) < 2) | ((canvas.y - 92) % 32 < 2)
        canvas[glass & np.where(canvas.y < 92, (abs(fan - 14) < 1.5) | spokes, lower)] = tones[0]
    return canvas


def trusses(light: Light) -> Canvas:
    """Posts and arched braces, with washing hoisted between them to dry."""
    canvas, rng = Canvas(WIDTH, _STOREY), random.Random(5)
    for left in (60, 400, 730):
        drop = rng.randint(52, 84)
        for x in (left + 10, left + 150):
            canvas[canvas.rect(x, 0, 1, drop)] = OCHRE[0]
        canvas[canvas.rect(left, drop, 164, 3)] = OCHRE[0]
        for x in range(left + 4, left + 150, 40):
            sheet = Sheet(
                rng.randint(26, 34), rng.randint(30, 58), rng.choice(_WEAVES), light.near[1:]
            )
            canvas.put(
                cloth(sheet, light.sheets, light.clean, rng.random(), 0.1).outline(light.near[0]),
                x - 6,
                drop - 2,
            )
    across = abs((canvas.x + 160) % 320 - 160)
    arch = np.hypot((160 - across) / 1.5, 112 - canvas.y)
    wood = (across < 8) | (canvas.y < 12) | ((abs(arch - 104) < 4) & (canvas.y < 112))
    wood |= (across < 12) & (abs(canvas.y - 112) < 5)
    canvas[wood] = OCHRE[1] if light.clean else OCHRE[0]
    canvas[wood & ~np.roll(wood, 2, axis=1)] = OCHRE[2] if light.clean else OCHRE[1]
    canvas[wood & ~(np.roll(wood, -3, axis=1) & shift(wood, 0, -2, True))] = INK[0]
    return canvas


def vapour(light: Light) -> Canvas:
    """Drifts of steam or of dust, hatched so that the room shows through them."""
    canvas = Canvas(WIDTH, _STOREY)
    for x, y, width in ((20, 226, 190), (330, 70, 130), (430, 232, 230), (760, 150, 120)):
        drift = cloud(width, 30, (light.near[3], light.near[3], light.downs[0]), x)
        drift[drift.y % 2 == 1] = CLEAR
        canvas.stand(drift, x + width // 2, y, wrap=True)
    return canvas


def heaps(light: Light) -> Canvas:
    """Baskets of washing in the dark at the very front."""
    canvas = Canvas(WIDTH, 40)
    body, rim = (DEEP[1], DEEP[2]) if light.clean else OCHRE[:2]
    for x, top in ((70, 20), (124, 29), (390, 23), (640, 28), (692, 19)):
        for across, rise in ((-14, 3), (13, 4), (0, 8)):
            bundle = canvas.ellipse(x + across, top - rise, 12, 8)
            canvas.form(bundle, (INK[0], body, rim), edge=INK[0])
        wicker = canvas.polygon([(x - 28, top), (x + 28, top), (x + 23, 48), (x - 23, 48)])
        canvas[grow(wicker)] = INK[0]
        canvas[wicker & (canvas.y % 3 > 0) & ((canvas.x + canvas.y // 3 * 4) % 8 > 1)] = body
    return canvas


def steam(mood: Mood, phase: float) -> Canvas:
    """Puffs that rise, swell and thin. Over a cold copper there are only motes."""
    canvas = Canvas(44, 56)
    for number in range(6):
        age = (phase + number / 6) % 1
        x, y = 22 + math.sin(age * 5 + number * 2.4) * (4 + age * 7), 52 - age * 45
        if mood.grimy:
            canvas.dot(x, y, mood.cloud[1])
            continue
        size = 2 + 5 * math.sin(age * 2.6)
        puff = canvas.ellipse(x, y, size, size * 0.8) | canvas.ellipse(
            x - size * 0.7, y + 2, size / 2
        )
        puff &= (age < 0.6) | (canvas.y % 2 == 0)
        canvas[puff] = mood.cloud[0]
        canvas[puff & ~shift(puff, 2, 2)] = mood.cloud[1]
    return canvas


def copper(mood: Mood, phase: float, radius: int) -> Canvas:
    """On the boil over a brick hearth, or cold and green with verdigris."""
    canvas = Canvas(radius * 2 + 24, radius * 2 + 26)
    x, foot = canvas.width // 2, canvas.height
    rim, hob = foot - radius * 7 // 4, foot - radius * 2 // 3
    pole = canvas.limb([(x + radius / 3, rim, 1.5), (x + radius * 0.8, 3, 1 + radius / 40)])
    canvas.bevel(pole, mood.wood[2], mood.wood[3], mood.wood[1])
    pot = canvas.ellipse(x, rim + radius * 0.55, radius, radius * 0.85) & (canvas.y > rim)
    canvas.form(pot, mood.metal, (0, 0.35, 0.7, 0.93), puff=radius * 9, edge=INK[0])
    shine = canvas.ellipse(x - radius * 0.1, rim + radius * 0.55, radius * 0.74, radius * 0.62)
    gleam = (
        shine
        & ~shift(shine, 2 + radius // 14, -1)
        & (abs(canvas.y - rim - radius * 0.55) < radius * 0.36)
    )
    canvas[gleam & (canvas.x < x)] = BRASS[3] if mood.clean else mood.metal[4]
    for run in range(x - radius * 2 // 3, x + radius, 13) if mood.grimy else ():
        dust = canvas.limb([(run, rim, 7), (run, rim + radius * (0.2 + run % 5 / 14), 1.5)])
        canvas[dust & pot] = OCHRE[2]
    for level in (0.3, 0.72):
        seam = (canvas.y - rim - radius * level + (canvas.x - x) ** 2 / radius / 9).astype(int)
        canvas.remap(pot & (seam == 1), DARKER)
        canvas.remap(pot & (abs(seam + 2.5) < 1) & (canvas.x % 7 < 2), LIGHTER)
    lip = canvas.limb([(x - radius * 0.86, rim, 2.5), (x + radius * 0.86, rim, 2.5)])
    canvas.form(lip, mood.metal[:4], puff=8, edge=INK[0], cast=3)
    hearth = canvas.rect(x - radius - 4, hob, 2 * radius + 9, foot)
    hearth &= canvas.y > hob + 6 - (canvas.x - x) ** 2 / radius**2 * 8
    canvas[grow(hearth)] = INK[0]
    masonry(canvas, hearth, OCHRE[:3], 1, (10, 5), 1)
    mouth = canvas.arch(x, hob + 9, radius // 4, foot)
    fire = Canvas(canvas.width, foot, INK[0])
    if mood.clean:
        blaze(fire, (x, foot), radius / 4, radius / 4, phase, (MUD[1], *BRASS[:2]))
    canvas[mouth] = fire.pixels
    canvas[mouth & (canvas.x % 4 == 0)] = INK[0]  # barred, so that it is seen to be harmless
    if mood.clean:
        spots = range(int(-radius * 0.7), int(radius * 0.75), 5 + radius // 7)
        heave = [math.sin(math.tau * phase + spot) for spot in spots]
        tall = [(1 - (spot / radius) ** 2) * radius / 6 + 2 + spot % 3 for spot in spots]
        lather(
            canvas,
            [(x + s, rim - t * 0.7 + h, t) for s, h, t in zip(spots, heave, tall, strict=True)],
        )
    else:
        rag = cloth(Sheet(radius * 2 // 3, radius * 2 // 3), mood.linen, False, 0)
        canvas.put(rag, x - radius * 0.7, rim - 4)
    return canvas


def rose_window(mood: Mood) -> Canvas:
    """The kingdom's drop in stained glass, which the dust has dulled and broken."""
    canvas = Canvas(145, 145)
    dx, dy = canvas.x - 72, canvas.y - 72
    radius, angle = np.hypot(dx, dy), np.degrees(np.arctan2(dy, dx)) % 360
    ring = (radius < 71) & (radius > 62)
    for wedge in range(20):
        canvas.bevel(ring & (angle // 18 == wedge), mood.stone[2], mood.stone[3], mood.stone[0])
    petal = np.hypot((radius - 43) / 17, (angle % 30 - 15) * radius / 57 / 9.5)
    pane = np.where(petal < 1, 2 + angle // 30 % 2 * 2 + (petal < 0.55), radius < 46).astype(int)
    pane[radius < 25] = 6
    drop = canvas.ellipse(72, 78, 11) | canvas.polygon([(72, 52), (82, 73), (62, 73)])
    pane[drop] = 7
    glass = (WATER[0], LEAF[1], PINK[1], PINK[2], BRASS[1], BRASS[2], WATER[1], WATER[3])
    dull = [OCHRE[tone] for tone in (1, 1, 2, 3, 3, 4, 2, 4)]
    canvas[radius <= 62] = np.array(glass if mood.clean else dull)[pane]
    pane[(pane == 0) & (radius > 54) & (abs(angle % 30 - 15) > 10)] = 7
    quarries = (
        (pane > 1)
        & (pane < 6)
        & ((abs(angle % 30 - 15) < 29 / (radius + 1)) | (abs(radius - 44) < 0.5))
    )
    quarries |= (pane == 6) & (angle % 45 < 58 / (radius + 1))
    lead = (pane != np.roll(pane, 1, 0)) | (pane != np.roll(pane, 1, 1))
    canvas[(radius <= 62) & ((lead & (petal > 0.8)) | quarries | (radius > 60.5))] = INK[0]
    if mood.clean:
        canvas[canvas.limb([(66, 80, 1.3), (66, 74, 1.2), (70, 65, 0.4)])] = PEARL[2]
    else:
        canvas[(petal < 0.9) & np.isin(angle // 30, (1, 7, 8)) & (dx * 3 % 7 + radius < 54)] = INK[
            0
        ]
    return canvas.outline()


def rack(mood: Mood) -> Canvas:
    """A clothes horse."""
    canvas = Canvas(76, 60)
    frame = canvas.rect(4, 8, 68, 2) | canvas.rect(4, 30, 68, 2)
    timber(canvas, frame | canvas.rect(4, 2, 3, 60) | canvas.rect(69, 2, 3, 60), mood)
    for x, y, sheet in (
        (34, 28, Sheet(24, 20, Weave.CHECKS)),
        (4, 6, Sheet(26, 38, Weave.BORDER)),
        (36, 6, Sheet(20, 17, Weave.STRIPES)),
    ):
        canvas.put(cloth(sheet, mood.linen, mood.clean, x / 50, 0), x, y)
    return canvas.outline(mood.wood[0])


def shelves(mood: Mood) -> Canvas:
    """A press of folded linen, or the same ransacked."""
    canvas, rng = Canvas(64, 80), random.Random(2)
    canvas[canvas.arch(32, 1, 30, 80)] = mood.wood[0]
    case = canvas.painted
    for y in (32, 54, 76):
        for x in (8, 25, 42):
            for layer in range(rng.randint(2, 4) if mood.clean else rng.randint(0, 2)):
                fold = canvas.rect(x + rng.randint(-1, 1), y - 4 - 4 * layer, 14, 4)
                dark, mid, _ = rng.choice((mood.linen, mood.linen, mood.cloth))
                canvas.bevel(fold, mid, mid, dark)
    boards = (canvas.y > 30) & ((canvas.y - 32) % 22 < 3)
    timber(canvas, case & (grow(~case, 4) | boards), mood)
    return canvas.outline()
