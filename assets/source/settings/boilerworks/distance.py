"""The town behind the outdoor levels. Every picture wraps from side to side."""

import random
from collections.abc import Callable, Sequence

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import VIEW, WIDTH
from assets.source.kit.masks import shift
from assets.source.kit.palette import CLEAR, DEEP, INK, SOOT
from assets.source.kit.paths import Place, path
from assets.source.kit.skies import banded_sky
from assets.source.settings.boilerworks import sights
from assets.source.settings.boilerworks.brushes import brickwork, plume, shade, tube, turned
from assets.source.settings.boilerworks.light import Light
from assets.source.settings.boilerworks.moods import Works

# Where a drawing's middle is, the drawing, and its figures.
Street = Sequence[tuple[int, Callable[..., Canvas], *tuple[float, ...]]]
MIDDLE_FOOT, NEAR_FOOT = 262, 318  # the rows of the screen that the streets stand on


def town(light: Light) -> Canvas:
    """Roofs, domes and a hundred chimneys, all in one haze."""
    canvas, rng = Canvas(WIDTH, 300), random.Random(light.seed)
    dark, lit, smoke = light.far
    for x in range(0, WIDTH, 48):
        piece, top = Canvas(130, 300), rng.randint(62, 118)
        if rng.random() < 0.6:
            drift = Place(20, top, scale=rng.uniform(0.6, 1))
            plume(piece, drift("0,0,2 8,-14,4 40,-26,7 96,-30,8"), (smoke,) * 3, count=18)
        piece[turned(piece, 20, [(top, 2), (top + 3, 3), (top + 5, 1.5), (200, 5)])] = dark
        canvas.put(piece, x + rng.randint(-16, 16), 0, wrap=True)
    for x in range(0, WIDTH, 24):
        piece, top, half = Canvas(60, 300), rng.randint(128, 152), rng.randint(12, 22)
        roof = rng.choice(
            (
                [(top, half)],
                [(top - 10, 0), (top, half)],
                [(top - 6, half - 6), (top, half)],
                [(top - 34, 0), (top - 14, 4), (top - 1, 4), (top, half)],
                [(top - 22, 0), (top - 15, 1), (top - 12, 7), (top - 5, 11), (top, 11)],
            )
        )
        house = turned(piece, 30, [*roof, (300, roof[-1][1])])
        piece[house] = dark
        piece[house & ~shift(house, 2, 0) & (piece.y < top + 14)] = lit
        piece[house & (piece.x % 5 == 0) & (abs(piece.y - top - 8) < 2) & (x % 72 == 0)] = lit
        canvas.put(piece, x, 0, wrap=True)
    if not light.clean:  # smog lies in its streets, so that no glow shows between nearer things
        smog = banded_sky(WIDTH, 300, (CLEAR, light.middle.slate[4]), (152,), light.seed)
        canvas[canvas.painted & smog.painted] = smog.pixels
    return canvas


def _street(mood: Works, street: Street, foot: int, wall: int) -> Canvas:
    canvas = Canvas(WIDTH, VIEW[1])
    for x, draw, *figures in street:
        sight = draw(mood, *figures)
        canvas.put(sight, x - sight.width // 2, foot - sight.height, wrap=True)
    base = brickwork(canvas, canvas.y >= foot - wall, mood)
    shade(canvas, base, mood.brick)
    shade(canvas, base & ((canvas.x % 48 > 41) | (canvas.y > foot + 6)), mood.brick)
    canvas[canvas.y == foot - wall] = mood.brick[3]
    return canvas


def middle(street: Street, light: Light) -> Canvas:
    return _street(light.middle, street, MIDDLE_FOOT, 8)


def near(street: Street, light: Light) -> Canvas:
    return _street(light.near, street, NEAR_FOOT, 22)


def train(light: Light) -> Canvas:
    """It crosses the yard's viaduct."""
    canvas, mood = Canvas(WIDTH, 52), light.middle
    plume(canvas, path("212,28,2 200,16,5 170,12,7 120,14,6"), mood.cloud, count=14)
    for x in range(40, 180, 29):
        canvas.bevel(canvas.rect(x, 37, 27, 12), *(mood.iron[tone] for tone in (1, 3, 0)))
        canvas[canvas.rect(x + 2, 40, 23, 4) & ((canvas.x - x) % 5 > 1)] = mood.glow[3]
    for box in ((186, 34, 11, 15), (197, 39, 20, 10), (211, 31, 4, 8), (203, 36, 4, 3)):
        canvas.bevel(canvas.rect(*box), *(mood.iron[tone] for tone in (1, 3, 0)))
    canvas[canvas.rect(189, 37, 4, 4)] = mood.glow[4]
    canvas[canvas.rect(42, 49, 174, 3) & (canvas.x % 7 < 4)] = mood.slate[0]
    return canvas


def smuts(light: Light) -> Canvas:
    """Flakes of soot on the wind, which wash to thistledown. They wrap both ways."""
    canvas, rng = Canvas(*VIEW), random.Random(light.seed)
    dark, pale = light.near.slate[1], light.cloud[2]
    shapes = ("b", "b", ".b b.") if light.clean else ("aa", "a. aa", "b", ".a ab")
    for _ in range(26 if light.clean else 70):
        flake = grid(rng.choice(shapes), a=dark, b=pale)
        canvas.put(flake, rng.randrange(VIEW[0] - 2), rng.randrange(VIEW[1] - 2))
    return canvas


def mains(light: Light) -> Canvas:
    """Pipes that pass in front, along the very foot of the map."""
    canvas = Canvas(WIDTH, 44)
    dark = (INK[0], *(DEEP if light.clean else SOOT[:4]))
    for x, top, long in ((60, 24, 150), (150, 10, 40), (520, 28, 220), (790, 16, 36)):
        tube(canvas, [(x, 60), (x, top), (x + long, top), (x + long, 60)], 5, dark)
        for collar in range(x + 18, x + long - 8, 56):
            canvas.bevel(canvas.rect(collar, top - 8, 5, 17), dark[2], dark[3], dark[0])
    return canvas


YARD_MIDDLE: Street = (
    (250, sights.stack, 176),
    (700, sights.stack, 150, 5),
    (880, sights.stack, 190, 7),
    (330, sights.mill, 8, 6),
    (90, sights.gasholder, 58, 140, 0.72),
    (560, sights.gasholder, 44, 122, 0.8),
    (640, sights.gasholder, 34, 100, 0.6),
    (800, sights.kiln, 116),
    (480, sights.viaduct, WIDTH, 70),
)
YARD_NEAR: Street = (
    (470, sights.crane, 190),
    (30, sights.grove, 110, 110),
    (620, sights.grove, 130, 100),
    (160, sights.sawtooth, 4, 98),
    (330, sights.tanks, 2, 108),
    (790, sights.terrace, 3, 110),
)
LINE_MIDDLE: Street = (
    (60, sights.stack, 184),
    (96, sights.stack, 160, 5),
    (640, sights.stack, 196, 7),
    (190, sights.mill, 11, 5),
    (350, sights.kiln, 96),
    (410, sights.kiln, 78),
    (560, sights.crane, 140),
    (760, sights.mill, 6, 6),
    (880, sights.gasholder, 46, 112, 0.7),
    (520, sights.sawtooth, 7, 62),
    (10, sights.sawtooth, 5, 56),
)
LINE_NEAR: Street = (
    (250, sights.conveyor, 4, 146),
    (690, sights.stack, 170, 8),
    (150, sights.sawtooth, 5, 88),
    (420, sights.tanks, 3, 96),
    (620, sights.sawtooth, 4, 104),
    (850, sights.terrace, 4, 100),
)
NIGHT_MIDDLE: Street = (
    (60, sights.stack, 170),
    (560, sights.stack, 140, 5),
    (250, sights.glasshouse, 104, 146),
    (640, sights.mill, 7, 5),
    (800, sights.gasholder, 42, 112, 0.6),
    (450, sights.terrace, 4, 76),
    (10, sights.terrace, 5, 84),
)
NIGHT_NEAR: Street = (
    (290, sights.grove, 110, 96),
    (120, sights.terrace, 5, 112),
    (470, sights.terrace, 4, 96),
    (690, sights.glasshouse, 72, 116),
    (870, sights.terrace, 3, 124),
)
