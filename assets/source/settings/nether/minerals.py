"""Dripstones, crystals, toadstools and old bones."""

import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import Axis
from assets.source.kit.palette import DARKER, INK, MUD, PEARL, STONE, WHITE, Ramp
from assets.source.kit.paths import path
from assets.source.maps import TILE

# Each shard's place across the root, its heading and its share of the full height.
_SHARDS = "-.16,-112,.74 .17,-70,.8 0,-93,1 -.26,-138,.46 .27,-46,.48 .09,-80,.42 -.1,-108,.3"


def shard(
    canvas: Canvas, foot: tuple[float, float], heading: float, length: float, ramp: Ramp
) -> None:
    """A six-sided prism in five tones, which glows toward its root."""
    axis, half = Axis(canvas, foot, heading), 1.5 + length / 9
    shoulder = length - half * 1.7
    girth = half * np.minimum(
        0.75 + 0.25 * axis.along / shoulder, (length - axis.along) / half / 1.7
    )
    prism = (axis.along > -half) & (abs(axis.across) < girth)
    side = axis.across / np.maximum(girth, 0.1)
    tone = 3 - np.digitize(side, (-0.35, 0.4)) + (axis.along > shoulder)
    tone[(abs(axis.across + girth * 0.35) < 0.6) & (axis.along > length * 0.4)] = 4
    gleam = (axis.along + axis.across * 1.4) % (length * 0.45) < length / 16
    tone[gleam & (abs(side) < 0.35) & (tone == 2)] = 3
    canvas[grow(prism)] = ramp[0]
    canvas[prism] = np.array(ramp)[tone]


def cluster(height: int, ramp: Ramp) -> Canvas:
    canvas = Canvas(int(height * 1.5), height + 2)
    rng = random.Random(height)
    for across, heading, share in path(_SHARDS):
        foot = canvas.width / 2 + across * height * 0.8, canvas.height
        shard(canvas, foot, heading + rng.uniform(-6, 6), height * share, ramp)
    return canvas


def crystals(height: int, kind: int, mood: Mood) -> Canvas:
    """Under the curse they are dull and caked with mud."""
    canvas = cluster(height, mood.crystals[kind])
    middle = canvas.width // 2
    if mood.clean:
        sparkle(canvas, middle - height // 3, height // 3, 2 + height // 40, WHITE)
        return canvas
    for across, size in ((-0.24, 0.1), (0.26, 0.09), (0, 0.15)):
        lump = canvas.ellipse(middle + across * height, canvas.height, height / 4.5, height * size)
        canvas.form(lump, MUD[:4], puff=30, edge=INK[0])
    drip(canvas, middle, height * 0.2, height * 0.2, MUD[:3], 1.2)
    return canvas


def dripstones(canvas: Canvas, base: int, reach: int, spacing: int, seed: int) -> Mask:
    """A wrapping row that hangs from `base`, or stands on it if `reach` is negative."""
    rng = random.Random(seed)
    tips = np.arange(0, canvas.width, spacing)[:, None]
    sizes = np.array([[rng.uniform(0.4, 1) ** 2] for _ in tips])
    nudges = np.array([[rng.uniform(0, spacing * 0.6)] for _ in tips])
    apart = abs((canvas.x[:1] - tips - nudges + canvas.width / 2) % canvas.width - canvas.width / 2)
    lengths = (1 - apart / (spacing * (0.6 + sizes * 0.6))).clip(0) ** 2 * sizes * abs(reach)
    return np.asarray((canvas.y - base) * np.sign(reach) < lengths.max(axis=0))


def toadstools(mood: Mood) -> Canvas:
    canvas = Canvas(44, 32)
    for number, (x, top, radius) in enumerate(path("18,9,10 32,18,7 7,23,5")):
        ramp = mood.crystals[1 if number and mood.clean else 0]
        stalk = canvas.limb([(x + 2, 33, radius / 4), (x - 1, top + 7, radius / 6), (x, top, 1)])
        canvas.form(stalk, mood.cloud, puff=6, edge=INK[0])
        cap = canvas.ellipse(x, top, radius, radius * 0.75) & (canvas.y <= top + 1)
        canvas.form(cap, ramp[1:4], puff=20, edge=INK[0])
        for dx, dy in ((-0.5, -0.3), (0, -0.55), (0.4, -0.15)):
            canvas[canvas.rect(x + dx * radius, top + dy * radius, 2, 1 + (radius > 8))] = ramp[4]
    return canvas


def stack(columns: int, rows: int, mood: Mood) -> Canvas:
    """A waisted pillar of rock with a flat crust to stand on."""
    canvas = Canvas(columns * TILE + 4, rows * TILE)
    middle = canvas.width / 2
    waist = np.interp(canvas.y, (4, 26, canvas.height * 0.6, canvas.height), (1, 0.55, 0.42, 0.8))
    rock = abs(canvas.x - middle) < (middle - 3) * waist + wave(canvas.y // 4, rows, (3.3, 1.5))
    land.crag(canvas, rock, (STONE[0], STONE[0], STONE[1], STONE[2], STONE[2]), (14, 11), rows)
    canvas[rock & ~shift(rock, -1, 0)] = mood.air[2]
    crust = canvas.rect(2, 0, columns * TILE, 12) & (
        canvas.y < 5 + wave(canvas.x, 1, (9, 2), (4, 1))
    )
    canvas.remap(shift(crust, 0, 3), DARKER)
    canvas.bevel(crust, mood.ledge[1], mood.ledge[2], mood.ledge[0], 2)
    return canvas.outline()


def bones(mood: Mood) -> Canvas:
    """What is left of some older dragon."""
    canvas = Canvas(310, 104)
    bone = (STONE[1], *PEARL) if mood.clean else STONE[1:]
    xs, ys = (4, 50, 100, 150, 200, 250), (100, 62, 22, 12, 28, 70)
    for x in range(84, 216, 21):
        y = np.interp(x, xs, ys)
        canvas.form(
            canvas.limb([(x, y, 2), (x + 14, y + 26, 2.4), (x + 12, 104, 1)]),
            mood.stone[2:5],
            puff=8,
        )
    for x in range(84, 216, 21):
        y = np.interp(x, xs, ys)
        rib = [(x, y, 3), (x - 14, y + 20, 3.6), (x - 17, y + 50, 2.8), (x - 7, 98, 0.8)]
        canvas.form(canvas.limb(rib), bone, puff=12, edge=INK[0])
    for x in range(8, 250, 9):
        y, size = np.interp(x, xs, ys), min(2 + x / 30, 5)
        joint = canvas.ellipse(x, y, size) | canvas.limb([(x, y, 2), (x - 4, y - size * 2.2, 0.3)])
        canvas.form(joint, bone, puff=10, edge=INK[0])
    for part in ("254,98,5 276,101,3 302,101,2", "252,70,4 238,56,3 236,38,.4"):
        canvas.form(canvas.limb(path(part)), bone, puff=12, edge=INK[0])
    for x in range(270, 302, 6):
        canvas.put(grid("aaa aaa .aa .a. .a.", a=bone[3]), x, 92)
    skull = canvas.blob(path("244,76 258,64 276,70 286,78 304,80 305,91 272,92 250,96"))
    canvas.form(skull, bone, puff=40, edge=INK[0])
    canvas[canvas.polygon(path("260,73 273,78 270,84 261,82")) | canvas.rect(297, 83, 3, 2)] = INK[
        0
    ]
    canvas[canvas.rect(265, 78, 2, 3)] = mood.air[3]
    return canvas
