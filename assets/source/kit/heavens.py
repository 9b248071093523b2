"""The sky at any hour, for a land whose levels each have their own."""

import math
import random
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import VIEW, WIDTH, smog
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import DARKER, LIGHTER, PEARL, Ramp
from assets.source.kit.paths import path
from assets.source.kit.skies import banded_sky, cloud


@dataclass(frozen=True)
class Daylight:
    """A land adds the ramps of its own distance. They run from dark to light, but the sky down."""

    clean: bool
    seed: int  # gives each hour its own hills
    sun: tuple[int, int, int]  # x, y and radius, or no radius for none
    sky: Ramp
    disc: Ramp  # the sun's or moon's halo, rim and face
    cloud: Ramp


def ramps(words: str, digits: Ramp = ()) -> list[Ramp]:
    """A ramp for each word of palette letters. Given `digits`, 0 is its first tone, and so on."""
    own = {str(tone): colour for tone, colour in enumerate(digits)}
    return [grid(word, **own).pixels[0].tolist() for word in words.split()]


def sky(light: Daylight, edges: tuple[int, int, int] = (34, 92, 138)) -> Canvas:
    canvas = banded_sky(*VIEW, light.sky, edges, light.seed)
    x, y, radius = light.sun
    halo, rim, face = light.disc
    if radius and light.clean:
        ring = canvas.ellipse(x, y, radius * 1.75)
        canvas[(ring & grow(~ring)) | canvas.ellipse(x, y, radius * 1.45)] = halo
        canvas[canvas.ellipse(x, y, radius * 1.16)] = rim
    elif radius:
        smog(canvas, x, y, (halo, rim), (radius * 2, radius * 5 // 4))
    if radius:
        canvas[canvas.ellipse(x, y, radius)] = face
    return canvas


def night_sky(light: Daylight, dim_star: int) -> Canvas:
    canvas = sky(light, (40, 104, 160))
    x, y, _ = light.sun
    for dx, dy, size in path("-9,-8,6 -2,-12,4 9,6,7 3,13,4 -12,10,3 13,-11,2"):
        canvas[canvas.ellipse(x + dx, y + dy, size, size * 0.8)] = light.disc[1]
    rng, star = random.Random(2), PEARL[1] if light.clean else dim_star
    for number in range(130 if light.clean else 40):
        across, down = rng.randrange(3, canvas.width - 6), rng.randrange(140)
        if math.hypot(across - x, down - y) > 60:
            shape = "a" if number % 3 else "b" if number % 12 else ".a. aba .a."
            canvas.put(grid(shape, a=int(DARKER[star]), b=star), across, down)
    return canvas


def storm_sky(light: Daylight) -> Canvas:
    """A fork of lightning stands far off, and never flashes."""
    canvas = sky(light, (60, 112, 146))
    forks = "470,40 458,76 472,84 452,122 463,128 448,180", "458,76 432,98 436,108 418,128"
    bolt = canvas.line(path(forks[0])) | canvas.line(path(forks[1]))
    canvas.remap(grow(bolt, 4), LIGHTER)
    canvas[bolt | shift(bolt, 1, 0)] = light.disc[2]
    return canvas


def clouds(light: Daylight, heaps: str = "90,78,110 330,128,190 560,56,70 760,112,150") -> Canvas:
    """Heaps at x,foot,width. Grime flattens them into long banks."""
    canvas = Canvas(WIDTH, int(max(foot for _, foot, _ in path(heaps))) + 12)
    for x, foot, width in path(heaps):
        long, tall = (1, 0.36) if light.clean else (1.45, 0.2)
        heap = cloud(int(width * long), int(width * tall), light.cloud, light.seed + int(x))
        canvas.stand(heap, x, foot, wrap=True)
    return canvas


def thunderheads(light: Daylight) -> Canvas:
    canvas = Canvas(WIDTH, 130)
    for foot, start in ((118, 60), (84, 170), (48, 0), (22, 110)):
        for x in range(start, WIDTH + start, 240):
            heap = cloud(230, 58, light.cloud, x + foot)
            canvas.stand(heap, x, foot + x * 7 % 11, wrap=True)
    return canvas


def rain(colour: int) -> Canvas:
    canvas, rng = Canvas(VIEW[0] // 2, VIEW[1]), random.Random(4)
    for number in range(80):
        drop = Canvas(10, 14)
        drop[drop.line([(0, 0), (4 + number % 4, 7 + number % 4 * 2)])] = colour
        canvas.put(drop, rng.randrange(canvas.width), rng.randrange(canvas.height), wrap=True)
    return canvas
