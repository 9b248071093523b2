"""Leaves and creepers."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points
from assets.source.kit.palette import Ramp

_LEAVES = (".kkk. kkkkk kkkk. .k...", ".kk.. kkkkk .kkkk ...k.", ".kk. kkkk .kk.")


def foliage(canvas: Canvas, balls: Points, ramp: Ramp, seed: int = 1, wrap: bool = False) -> None:
    """A crown of (x, y, radius) balls, in leaf stamps that creep toward the light."""
    rng = random.Random(seed)
    # Tone by tone across the whole crown, so that the clumps merge.
    for tone, colour in enumerate(ramp):
        light = tone / len(ramp)
        stamps = [grid(leaf, k=colour) for leaf in _LEAVES]
        for x, y, radius in balls:
            size = radius * (1 - light * 0.62)
            centre_x, centre_y = x - radius * light * 0.36, y - radius * light * 0.62
            count = int(size**2 * (0.3 if tone else 0.5)) + 3
            if light < 0.7:
                for copy in (-canvas.width, 0, canvas.width) if wrap else (0,):
                    canvas[canvas.ellipse(centre_x + copy, centre_y, size * 0.72, size * 0.45)] = (
                        colour
                    )
            for _ in range(count if light < 0.7 else count // 3):
                angle, reach = rng.uniform(0, math.tau), size * math.sqrt(rng.random())
                dx = reach * 1.1 * math.cos(angle)
                dy = reach * (0.7 if light < 0.7 else 0.5) * math.sin(angle)
                canvas.put(rng.choice(stamps), centre_x + dx - 2, centre_y + dy - 2, wrap)


def ivy(
    canvas: Canvas, x: int, y: int, length: int, ramp: Ramp, seed: int = 1, bloom: bool = False
) -> None:
    """A strand that hangs from (x, y) and thins toward its tip."""
    rng = random.Random(seed)
    leaf = grid(".aa. abbc .bc.", a=ramp[-1], b=ramp[-2], c=ramp[0])
    for down in range(0, length, 3):
        stem = x + math.sin(down / 6 + seed) * 1.6
        canvas[canvas.rect(stem, y + down, 1, 3)] = ramp[0]
        side = (3 * (1 - down / length) + 1) * (1 if down % 2 else -1)
        canvas.put(leaf, stem - 2 + side * rng.uniform(0.4, 1), y + down)
        if bloom and rng.random() < 0.2:
            canvas.put(grid(".4. 4d3 .2."), stem - 1, y + down)
