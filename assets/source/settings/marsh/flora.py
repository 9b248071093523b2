"""Brushes for what grows in the Marsh, which serve both the props and the distance."""

import math
import random
from dataclasses import replace

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.floors import halo
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import swing
from assets.source.kit.palette import DARKER, Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.settings.marsh.moods import SCUM

# Each is x,y,half-width of a tier of leaves, in hundredths of the tree's height.
_CROWNS = (
    "2,-92,20 -24,-76,20 27,-68,21 -33,-54,13",
    "-6,-92,17 20,-80,22 -28,-68,22 34,-56,12",
    "0,-93,13 -17,-78,15 18,-66,16 -20,-50,12",
)


def beard(canvas: Canvas, top: Place, width: int, length: float, ramp: Ramp, seed: int) -> None:
    """Hanging moss in (shade, light), in locks that taper."""
    rng = random.Random(seed)
    for across in range(-width, width + 1):
        fall = length * (1 - abs(across) / (width + 1)) ** 0.8 * rng.uniform(0.55, 1)
        colour = ramp[across <= 0 and across % 3 != 1]
        canvas[canvas.rect(top.x + across, top.y, 1, fall)] = colour
        if across % 2 == 0:
            canvas[canvas.rect(top.x + across, top.y + fall + 2, 1, 2)] = ramp[0]


def tree(height: int, wood: Ramp, leaf: Ramp, moss: Ramp, seed: int, lush: bool) -> Canvas:
    """A swamp cypress, or for an odd seed a mangrove on stilt roots. Grime trades leaf for moss."""
    canvas, rng = Canvas(height * 6 // 5, height + 8), random.Random(seed)
    foot = Place(canvas.width // 2, canvas.height, scale=height / 100)
    tiers = path(_CROWNS[seed % 3])
    trunk = canvas.limb(foot(f"0,-20,4.6 -3,-40,3.4 2,-64,2.4 {tiers[0][0]},-90,1"))
    for x, y, _ in tiers[1:]:
        trunk |= canvas.limb(foot(f"0,{y + 24},2.2 {x * 0.6},{y + 13},1.4 {x},{y},0.7"))
    for x in (-27, -16, -6, 8, 18, 29):
        arched = f"0,-27,2 {x * 0.66},{-24 + abs(x) * 0.2},1.5 {x},0,1"
        flared = f"0,-34,2 {x * 0.2},-10,2.6 {x * 0.55},0,1.4"
        trunk |= canvas.limb(foot(arched if seed % 2 else flared))
    canvas[trunk] = wood[1]
    canvas[trunk & ~shift(trunk, 1 + height // 90, 1)] = wood[2]
    canvas[trunk & ~shift(trunk, -1 - height // 70, -1)] = wood[0]
    canvas[trunk & (wave(canvas.x + wave(canvas.y, seed, (31, 2)), 1, (5, 1)) > 0.85)] = wood[0]
    for x, y, half in tiers:
        for across in range(int(2 - half), int(half), 6):
            top = Place(*foot.pixel(x + across + rng.uniform(-2, 2), y + 2))
            length = height * rng.uniform(0.08, 0.26 if lush else 0.42)
            beard(canvas, top, 1 + height // 70, length, moss, rng.randrange(999))
    for x, y, half in tiers:
        balls = [
            (
                *foot.point(x + dx, y + 4 * (dx / half) ** 2),
                height / 100 * size * (1.5 - abs(dx / half) * 0.7),
            )
            for dx in np.linspace(-half, half, int(half / 2.5))
            for size in [rng.uniform(4.5, 6.5) if lush else rng.uniform(3, 5)]
        ]
        foliage(canvas, balls, leaf, seed)
    return canvas


def rushes(height: int, count: int, ramp: Ramp, heads: Ramp, seed: int, phase: float = 0) -> Canvas:
    """A clump of blades, darkest at the back. Every fourth is a bulrush, if it has `heads`."""
    canvas, rng = Canvas(count * 2 + height * 2 // 3 + 8, height + 4), random.Random(seed)
    for number in range(count):
        off = rng.uniform(-1, 1)
        x, tall = canvas.width / 2 + off * count, height * rng.uniform(0.6, 1 - abs(off) * 0.25)
        lean = (off * 0.2 + rng.uniform(-0.1, 0.1)) * tall + swing(phase + off / 5) * tall / 36
        colour, foot = ramp[number * len(ramp) // count], canvas.height
        if heads and number % 4 == 2:
            tip = x + lean / 3
            canvas[canvas.line([(x, foot), (tip, foot - tall * 0.7), (tip, foot - tall - 3)])] = (
                colour
            )
            head = canvas.limb(
                [(round(tip), foot - tall * up, 0.6 + height / 50) for up in (0.84, 0.97)]
            )
            canvas[head] = heads[0]
            canvas[head & ~shift(head, 1, 0)] = heads[1]
        else:
            bend = (x + lean * 0.3, foot - tall * 0.55, 0.5 + height / 90)
            canvas[canvas.limb([(x, foot, 1.2), bend, (x + lean, foot - tall * 0.9, 0.3)])] = colour
    return canvas


def lotus(canvas: Canvas, foot: Place, ramp: Ramp, spread: float = 1, heart: Ramp = ()) -> None:
    """A flower whose petals are `foot.scale` long. With no `spread` it is a bud."""
    if not spread:
        _bud(canvas, replace(foot, scale=foot.scale / 100), ramp)
        return
    back, middle, front = (-62, 62, -22, 22), (-88, 88, -42, 42, 0), (-74, 74, -38, 38)
    rings = [(0.9, back, ramp), (1, middle, ramp), (0.6, (*back, 0), heart), (0.66, front, ramp)]
    for long, turns, tones in rings if foot.scale > 9 else rings[1:2]:
        for turn in turns if tones else ():
            aside = turn * foot.scale / 700
            petal = Place(foot.x + aside, foot.y, turn * spread, scale=foot.scale * long / 100)
            _petal(canvas, petal, tones, foot.scale)


def _petal(canvas: Canvas, petal: Place, ramp: Ramp, size: float) -> None:
    """Dark at its tip. Only a large one has an outline, and only a giant has veins."""
    shape = canvas.blob(petal("0,4 -17,-20 -22,-52 -11,-82 0,-102 11,-82 22,-52 17,-20"))
    if size > 9:
        canvas[grow(shape)] = ramp[0]
    canvas[shape] = ramp[-2]
    canvas[shape & canvas.blob(petal("0,4 -15,-20 -19,-50 -8,-72 -1,-84 5,-66 10,-44 9,-20"))] = (
        ramp[-1]
    )
    for vein in ("0,-8 -9,-44 -5,-70", "0,-8 3,-40 1,-62") if size > 40 else ():
        canvas[canvas.line(petal(vein), smooth=True) & shape] = ramp[-2]


def _bud(canvas: Canvas, foot: Place, ramp: Ramp) -> None:
    """Each petal wraps the last, and all lean to one point."""
    wraps = (
        "0,2 -30,-24 -26,-62 0,-104 26,-62 30,-24",
        "0,3 30,-12 37,-44 14,-88 -4,-52 -12,-22",
        "0,3 -30,-10 -38,-42 -22,-76 2,-46 12,-18",
    )
    for wrap in wraps:
        puff = int(6 + foot.scale**2 * 200)
        canvas.form(canvas.blob(foot(wrap)), ramp[-3:], puff=puff, edge=int(DARKER[ramp[0]]))


def befoul(canvas: Canvas, seed: int, length: int = 12, within: Mask | None = None) -> None:
    """Scum that lies in patches on whatever faces up, and hangs from it in strings."""
    body = canvas.painted if within is None else within
    tops = body & ~shift(body, 0, 1)
    columns = canvas.x[:1]
    lie = wave(columns, seed, (43, 0.6), (17, 0.45)) + 0.25
    hang = (
        lie * length * 0.4
        + np.maximum(wave(columns, seed, (7, 0.6), (math.e * 2, 0.5)), 0) ** 2 * length
    )
    scum = canvas.nothing()
    for down in range(length * 2):
        scum |= shift(tops & (lie > 0) & (hang >= down), 0, down)
    canvas[shift(scum, 0, 1) & ~scum & canvas.painted] = SCUM[0]
    canvas[scum] = SCUM[2]
    canvas[scum & ~(shift(scum, -1, 0) & shift(scum, 0, -1))] = SCUM[1]


def glow(canvas: Canvas, x: float, y: float, radius: float, colour: int) -> None:
    """Light on damp air: sparse dots, behind whatever is painted."""
    dots = halo(canvas, x, y, radius) & (canvas.x % 2 == 0) & (canvas.y % 2 == 0)
    canvas[dots & ~canvas.painted] = colour
