"""The wash-house wall behind full-screen menus."""

import math
import random
from functools import cache

from pygame import Surface

from soapknights.devices import images
from soapknights.world.tuning import SCREEN


def draw_tiled_wall(canvas: Surface, tick: int) -> None:
    canvas.blit(images.picture("ui/wall"))
    draw_rising_bubbles(canvas, tick, SCREEN[0])
    effects = images.sheet("sprites/effects")
    for row, y in enumerate((333, 340)):
        for x in range(row * 5, SCREEN[0] + 10, 11):
            lather = effects[f"foam{(x * 7 // 11 + row) % 3 + 1}"].frame(tick // 2 + x)
            canvas.blit(
                *lather.at(
                    x, y + round(2.5 * math.sin(x / 31 + tick / 70) + 1.5 * math.sin(x / 11))
                )
            )


def draw_rising_bubbles(canvas: Surface, tick: int, width: int) -> None:
    effects = images.sheet("sprites/effects")
    for clip, x, start, speed in _bubbles(width):
        y = SCREEN[1] - (start + tick * speed) % (SCREEN[1] + 20)
        canvas.blit(
            *effects[clip].frame(tick + start).at(round(x + 5 * math.sin(y / 23 + x)), round(y))
        )


@cache
def _bubbles(width: int) -> list[tuple[str, int, int, float]]:
    dice = random.Random(3)
    sizes = ("bubble_small", "bubble_medium", "bubble_large")
    return [
        (sizes[n % 3], dice.randrange(8, width), dice.randrange(380), dice.uniform(0.15, 0.4))
        for n in range(width // 20)
    ]
