"""Marble and gold, in pieces that stack and tile on whole cells."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import chance
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, CLEAR, DARKER, INK, OCHRE, Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.stonework import stone_arch
from assets.source.settings.marsh.flora import befoul, glow, lotus

_SCROLL = """
    ......aaaaa..... ....aaaaaaaaa... ...aaaa....aaa.. ..aaaa..aa..aa.. ..aaa..aaaaaa...
    .aaaa..aa.aa.... .aaaa..aa....... aaaaaa..aaa....a aaaaaaa...aaaaaa aaaaaaaaaaaaaaaa
"""
_COLUMN = 10  # pixels of radius
_PANEL = 64  # pixels square


def fluted(canvas: Canvas, x: int, radius: int, ramp: Ramp, within: Mask | None = None) -> None:
    """A shaft in four tones, down the whole canvas unless it is kept `within` a mask."""
    across = (canvas.x - x) / radius
    shaft = (abs(across) <= 1) & (True if within is None else within)
    tones = np.array(ramp)[[1, 2, 3, 2, 1, 0, 1]]
    canvas[shaft] = tones[np.digitize(across, (-0.92, -0.72, -0.35, 0.15, 0.62, 0.92))]
    flute = (np.arcsin(across.clip(-1, 1)) * (2 + radius / 16)).round()
    canvas.remap(shaft & (flute != np.roll(flute, 1, 1)) & (abs(across) < 0.85), DARKER)


def scrolls(canvas: Canvas, top: int, colour: int) -> None:
    """A running wave, ten pixels high, from side to side."""
    for x in range(0, canvas.width, 16):
        canvas.put(grid(_SCROLL, a=colour), x, top)


def gild(canvas: Canvas, band: Mask, mood: Mood) -> None:
    canvas.bevel(band, mood.metal[2], mood.metal[3], mood.metal[1])


def dress(canvas: Canvas, block: Mask, mood: Mood) -> None:
    """A block of marble, whose top is no paler than its face."""
    canvas.remap(shift(block, 1, 2) & ~block, DARKER)
    canvas.bevel(block, mood.marble[3], mood.marble[3], mood.marble[1], 2)


def aged(canvas: Canvas, mood: Mood, seed: int = 1, length: int = 12) -> Canvas:
    canvas.outline(mood.stone[0])
    if mood.grimy:
        befoul(canvas, seed, length)
    return canvas


def shaft(mood: Mood) -> Canvas:
    canvas = Canvas(32, 32)
    fluted(canvas, 16, _COLUMN, mood.marble[1:])
    canvas.remap(canvas.y == 31, DARKER)
    return canvas.outline(mood.stone[0])


def base(mood: Mood) -> Canvas:
    canvas = shaft(mood).cropped(0, 0, 32, 16)
    gild(canvas, canvas.rect(4, 5, 25, 4), mood)
    dress(canvas, canvas.rect(2, 9, 29, 7), mood)
    return canvas


def capital(mood: Mood) -> Canvas:
    """A gilt lotus."""
    canvas = Canvas(48, 32)
    canvas.put(shaft(mood), 8, 14)
    lotus(canvas, Place(24, 23, scale=24), mood.metal[:4], 0.6)
    canvas[canvas.y < 6] = CLEAR
    gild(canvas, canvas.rect(12, 21, 25, 4), mood)
    dress(canvas, canvas.rect(4, 0, 41, 6), mood)
    if mood.grimy:
        befoul(canvas, 5, 16)
    return canvas


def stump(mood: Mood) -> Canvas:
    canvas = Canvas(32, 48)
    fluted(canvas, 16, _COLUMN, mood.marble[1:], canvas.y > canvas.x * 0.7 + canvas.x * 3 % 5)
    aged(canvas, mood, 3)
    canvas.put(base(mood), 0, 32)
    return canvas


def arch(mood: Mood) -> Canvas:
    """It spans two columns that stand six cells apart."""
    canvas = Canvas(128, 64)
    stone_arch(canvas, 64, 24, 38, 64, 18, mood.marble[1:4], stones=11)
    gild(canvas, canvas.arch(64, 21, 41, 64) & ~canvas.arch(64, 24, 38, 65), mood)
    lotus(canvas, Place(64, 22, scale=17), mood.metal[:4], 0.8)
    return aged(canvas, mood, 2, 16)


def frieze(mood: Mood) -> Canvas:
    canvas = Canvas(_PANEL, 16, mood.stone[2])
    scrolls(canvas, 3, mood.metal[2])
    canvas[(canvas.y < 2) | (canvas.y > 12)] = mood.marble[2]
    canvas[canvas.y == 15] = mood.marble[0]
    return canvas


def panel(mood: Mood) -> Canvas:
    """Dark, since actors are seen against it."""
    canvas = Canvas(_PANEL, _PANEL, mood.stone[2])
    slab = canvas.rect(5, 5, 54, 54)
    canvas.bevel(grow(slab, 2), mood.stone[2], mood.stone[0], mood.stone[4 - mood.clean])
    canvas[slab] = mood.stone[1]
    for vein in ("8,20 22,26 30,40 50,46", "30,7 38,18 56,22", "22,26 18,44 24,57"):
        canvas[canvas.line(path(vein), smooth=True)] = mood.stone[2]
    for x, y in path("0,0 63,0 0,63 63,63"):
        canvas[abs(canvas.x - x) + abs(canvas.y - y) < 3] = mood.metal[1]
    return canvas


def _tessellated(picture: Canvas, mood: Mood) -> Canvas:
    """Set a half-size picture in a panel, as tiles. Grime has prised some out."""
    canvas = Canvas.of(picture.pixels.repeat(2, 0).repeat(2, 1))
    canvas.remap((canvas.x % 2 == 1) & (canvas.y % 2 == 1), DARKER)
    if mood.grimy:
        lost = chance(canvas.x // 4 + canvas.y // 4 * 37, 1) + wave(
            canvas.x + canvas.y, 2, (70, 0.3)
        )
        canvas[lost > 1] = mood.stone[1]
    rim = ~canvas.rect(3, 3, canvas.width - 6, canvas.height - 6)
    canvas.bevel(rim, mood.metal[1], mood.metal[2], mood.metal[0])
    if mood.grimy:
        befoul(canvas, canvas.width)
    return canvas


def lotus_mosaic(mood: Mood) -> Canvas:
    picture = Canvas(32, 32, mood.stone[2])
    picture[picture.ellipse(16, 15, 12)] = mood.stone[1]
    picture[(picture.y > 22) & ((picture.y + picture.x // 3 % 2) % 3 == 0)] = mood.water[1]
    lotus(picture, Place(16, 21, scale=12), mood.cloth[:3])
    return _tessellated(picture, mood)


def catfish_mosaic(mood: Mood) -> Canvas:
    picture = Canvas(64, 32, mood.stone[2])
    picture[(picture.y + wave(picture.x, 1, (12, 1.4))) % 6 < 1] = mood.stone[1]
    fins = picture.polygon(path("13,14 4,6 7,15 4,23")) | picture.polygon(path("28,14 33,5 41,11"))
    picture[fins | picture.polygon(path("40,21 35,28 45,23"))] = mood.metal[1]
    body = picture.limb(path("12,14,1 24,18,4 38,16,6 47,16,6.5"))
    picture.form(body, mood.metal[1:4], puff=20, edge=mood.stone[0])
    for whisker in ("52,16 58,13 59,6", "52,19 57,22 56,28", "47,19 53,18"):
        picture[picture.line(path(whisker))] = mood.marble[3]
    picture[picture.rect(47, 13, 2, 2)] = INK[0]
    return _tessellated(picture, mood)


def niche(mood: Mood) -> Canvas:
    canvas = panel(mood)
    hollow = canvas.arch(32, 12, 15, 57)
    stone_arch(canvas, 32, 12, 15, 57, 4, mood.stone[2:5], stones=7)
    canvas[hollow] = mood.stone[0]
    canvas.stand(amphora(mood), 32, 57)
    return canvas


def amphora(mood: Mood, turn: float = 0) -> Canvas:
    canvas = Canvas(34, 34)
    jar = Place(17, 18, turn)
    for side in (-1, 1):
        handle = canvas.line(jar(f"{side * 3},-11 {side * 8},-11 {side * 7},-4"), smooth=True)
        canvas[handle] = mood.metal[2]
    body = canvas.limb(jar("0,-12,2 0,-8,2.5 0,-1,7 0,6,5 0,12,1.5"))
    canvas.form(body, mood.marble[1:], puff=30)
    canvas[body & canvas.polygon(jar("-9,-2 9,-2 9,2 -9,2"))] = mood.water[0]
    canvas[body & canvas.line(jar("-9,0 -6,-1 -3,1 0,-1 3,1 6,-1 9,1"))] = mood.metal[3]
    gild(canvas, canvas.limb(jar("-3,-14,1 3,-14,1")) | canvas.limb(jar("-3,14,1 3,14,1")), mood)
    return aged(canvas, mood, 4, 4)


def amphorae(mood: Mood) -> Canvas:
    canvas = Canvas(64, 30)
    for x, turn, sunk in ((26, -14, 1), (12, -50, 4), (44, 78, 2)):
        canvas.stand(amphora(mood, turn), x, 30 + sunk)
    return canvas


def lamp(mood: Mood, phase: float) -> Canvas:
    """A glass globe on a chain. An open flame would look as if it hurt."""
    canvas = Canvas(33, 64)
    glow(canvas, 16, 47, 13 + swing(phase), OCHRE[5])
    canvas[canvas.rect(16, 0, 1, 42)] = np.where(canvas.y % 3, mood.metal[1], mood.metal[2])
    canvas.form(canvas.ellipse(16, 46, 5), BRASS[2:], puff=20, edge=mood.metal[0])
    lotus(canvas, Place(16, 54, scale=8), mood.metal[:3])
    return canvas


def dome(canvas: Canvas, x: int, foot: int, radius: int, mood: Mood) -> None:
    """A ribbed bud of gold."""
    bud = Place(x, foot, scale=radius / 10)
    shape = canvas.blob(bud("-9,0 -10.4,-5 -7,-10 -2,-13.4 0,-16 2,-13.4 7,-10 10.4,-5 9,0"))
    shape = (shape | canvas.limb(bud("0,-15,0.7 0,-20,0.1"))) & (canvas.y < foot)
    canvas.form(shape, mood.metal[1:], puff=radius * 8, edge=mood.metal[0])
    for rib in (-7, -2.6, 2.6, 7):
        course = bud(f"{rib * 0.9},0 {rib},-5 {rib * 0.65},-10 0,-15")
        canvas.remap(shape & canvas.line(course, smooth=True), DARKER)


def shrine(mood: Mood) -> Canvas:
    canvas = Canvas(80, 128)
    for x in (14, 66):
        fluted(canvas, x, 5, mood.marble[1:], canvas.y > 66)
    dome(canvas, 40, 58, 27, mood)
    canvas.put(frieze(mood).cropped(0, 0, 64, 16), 8, 58)
    dress(canvas, canvas.rect(4, 56, 72, 4), mood)
    dress(canvas, canvas.rect(4, 121, 72, 7), mood)
    return aged(canvas, mood, 7, 18)
