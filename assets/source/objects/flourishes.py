"""Padlocks, bursts of suds and twinkles, which several objects share."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, foam, sparkle
from assets.source.kit.masks import Points
from assets.source.kit.palette import BRASS, LIGHTER, WHITE

UNLOCK_FRAMES, UNLOCK_TICKS = 12, 4
_RATTLE = (-1, 1, -1, 0)  # the padlock's shaking, frame by frame, before it bursts
BURST_FRAME = len(_RATTLE)

_PADLOCK = grid("""
    ...kkkkk...
    ..kwllssk..
    .kwskkksTk.
    .klk...ksk.
    kkkkkkkkkkk
    kdddcccccbk
    kdccckccbak
    kccckkkbbak
    kcccckbbbak
    kccbbkbbaak
    .kbaaaaaak.
    ..kkkkkkk..
""")
_LINK = grid(".kkk. kwlsk klkTk .kkk.")


def chain(canvas: Canvas, start: tuple[int, int], end: tuple[int, int]) -> None:
    links = round(math.dist(start, end) / 4)
    for link in range(links + 1):
        x, y = (a + (b - a) * link / links for a, b in zip(start, end, strict=True))
        canvas.put(_LINK, round(x) - 2, round(y) - 2)


def padlock(canvas: Canvas, x: int, y: int) -> None:
    canvas.put(_PADLOCK, x - 5, y - 6)


def breaking_padlock(canvas: Canvas, x: int, y: int, frame: int) -> None:
    """One frame of a padlock that rattles, glows and bursts."""
    if frame >= BURST_FRAME:
        burst(canvas, x, y, (frame - BURST_FRAME) / (UNLOCK_FRAMES - BURST_FRAME - 1), 24)
        return
    lock = _PADLOCK
    for _ in range(frame - 1):
        lock = lock.recoloured(LIGHTER)
    foam(canvas, [(x + dx, y + dy, frame) for dx, dy in ((-5, 3), (5, 2), (1, 6), (-3, -3))])
    canvas.put(lock, x - 5 + _RATTLE[frame], y - 6)


def burst(canvas: Canvas, x: int, y: int, progress: float, reach: float) -> None:
    """A flash, then a ring of lather, stars and bubbles that flies apart and thins to nothing."""
    if progress == 0:
        canvas[canvas.ellipse(x, y, reach * 0.3)] = BRASS[3]
        sparkle(canvas, x, y, round(reach * 0.6), WHITE)
        canvas[canvas.ellipse(x, y, reach * 0.2)] = WHITE
        return
    flown, left = reach * (1 - (1 - progress) ** 2.4), 1 - progress
    for spoke in range(10):
        angle = spoke * math.tau / 10 + 0.3
        dx, dy = math.cos(angle) * flown, math.sin(angle) * flown
        if (lather := reach * (0.22 - spoke % 3 * 0.03) * (1 - progress * 1.5)) > 0.7:
            foam(canvas, [(x + dx * 0.7, y + dy * 0.7, lather)])
        if spoke % 2 and left:
            sparkle(canvas, round(x + dx), round(y + dy), math.ceil(left * 4))
        elif spoke % 4 == 0 or left:
            size = 1 + round(left * (spoke % 3 + 1))
            canvas.put(bubble(size), x + dx * 0.8 - size, y + dy * 0.8 - size - progress * 7)


def twinkle(canvas: Canvas, places: Points, phase: float) -> None:
    """Stars that swell and fade in turn."""
    for turn, (x, y) in enumerate(places):
        age = (phase - turn / len(places)) % 1
        if age < 0.5:
            sparkle(canvas, int(x), int(y), (1, 3, 2, 1)[int(age * 8)])


def shine(canvas: Canvas, surface: Canvas, offset: float) -> None:
    """A slanting band of light across whatever `surface` paints."""
    slant = canvas.x + canvas.y // 2 - offset
    canvas.remap(surface.painted & ((abs(slant) < 3) | (abs(slant + 5.5) < 1)), LIGHTER)
