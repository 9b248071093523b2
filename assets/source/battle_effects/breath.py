"""The Dragon's breath in each element, pointing right from its mouth."""

import math
import random
from collections.abc import Callable, Iterator

import numpy as np

from assets.source.battle_effects.elements import GUST, LEAVES, ROCK
from assets.source.battle_effects.shapes import cut, shards
from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import HEAT
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import Mask
from assets.source.kit.motion import Burst, Point, phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import DEEP, DUSK, MUD, WATER, WHITE, WIND, Ramp

_MOUTH = 6, 44
_SIZE = 410, 170
_LENGTH, _DIP, _HALF_WIDTH = 380, 40, 50
_TONGUES = 34


def clips() -> dict[str, Clip]:
    painters: dict[str, Callable[[Canvas, float], None]] = {
        "fire": _fire,
        "earth": _earth,
        "wind": _wind,
        "water": _water,
    }
    made = {}
    for element, paint in painters.items():
        frames = [Canvas(*_SIZE) for _ in range(8)]
        for frame, phase in zip(frames, phases(8), strict=True):
            paint(frame, phase)
        made[f"flame_{element}"] = Clip(frames, 3, anchor=_MOUTH)
    return made


def _spot(along: float, lane: float) -> Point:
    """A place in the cone: `along` is 0 at the mouth and 1 at the end, `lane` -1 to 1 across."""
    spread = 3 + _HALF_WIDTH * max(along, 0) ** 0.9
    return _MOUTH[0] + along * _LENGTH, _MOUTH[1] + _DIP * along + lane * spread


def _riders(count: int, phase: float, seed: int) -> Iterator[tuple[float, float]]:
    """(along, lane) for things in the stream. Each moves up one place a loop, so it has no seam."""
    rng = random.Random(seed)
    for track in range(count // 3):
        lane, lead = ((track + 0.5) / (count // 3)) * 2 - 1, track * 0.618 + rng.uniform(0, 0.15)
        for place in range(3):
            yield (place + (phase + lead) % 1) / 3, lane


def _tongue(canvas: Canvas, head: float, lane: float, size: float, phase: float) -> Mask:
    """A lick of the stream that peels away from the middle toward its tip."""
    share = np.linspace(0, 1, 18)
    length = (0.1 + 0.24 * head) * (0.45 + 0.55 * size)
    girth = (2.5 + 15 * head) * size * min((1.02 - head) * 5, 1)
    upper, lower = [], []
    for step in share:
        along = max(head - (1 - size) * 0.07 - length * (1 - step), 0)
        curl = 0.1 * math.sin(along * 24 + lane * 9 - phase * math.tau)
        x, y = _spot(along, lane * (0.35 + 0.65 * size) * (0.55 + 0.55 * step**2) + curl * step)
        half = girth * math.sin(math.pi * step**0.9) ** 1.2
        upper.append((x, y - half))
        lower.append((x, y + half))
    return canvas.polygon(upper + lower[::-1])


def _stream(canvas: Canvas, phase: float, ramp: Ramp) -> None:
    for tone, colour in enumerate(ramp):
        size, reach = 1 - tone * 0.19, 1 - tone**2 * 0.036
        core = [_spot(0, -0.9 * size), _spot(0.6 * reach, -0.55 * size), _spot(0.84 * reach, 0)]
        canvas[canvas.polygon([*core, _spot(0.6 * reach, 0.55 * size), _spot(0, 0.9 * size)])] = (
            colour
        )
        for head, lane in _riders(_TONGUES, phase, 1):
            if head * (1 + abs(lane) * 0.12 * tone) < reach + 0.12:
                canvas[_tongue(canvas, head, lane, size, phase)] = colour
    canvas.declump()


def _fire(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*HEAT, WHITE))
    for along, lane in _riders(18, phase, 2):
        x, y = _spot(along, math.copysign(1.05 + abs(lane) * 0.3, lane))
        canvas[canvas.limb([(x - 6 * along, y, 0.3), (x, y + lane, 1.2 * along)])] = HEAT[2]


def _earth(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*MUD[1:], DUSK[1]))
    for along, lane in _riders(21, phase, 3):
        size = (2 + 11 * along) * min((1 - along) * 8, 1)
        rock = Canvas(40, 40)
        shards(rock, Burst(1, 0, size * 1.3, seed=round(lane * 9)), (20, 20), along * 0.6, ROCK)
        x, y = _spot(along, lane)
        canvas.put(rock, x - 20, y - 20)


def _wind(canvas: Canvas, phase: float) -> None:
    """Air has no body: only streaks, hoops and what it carries."""
    for head, lane in _riders(_TONGUES, phase, 1):
        for size, colour in ((0.62, DEEP[3]), (0.46, WIND[0]), (0.26, WIND[1])):
            canvas[_tongue(canvas, head, lane * 1.2, size, phase)] = colour
    for hoop in range(6):
        along = (hoop + phase * 2 % 1) / 6.2
        turns = np.linspace(-2.3, 2.3, 9)
        curve = [_spot(along + math.cos(t) * (0.01 + along * 0.05), math.sin(t)) for t in turns]
        cut(canvas, curve, 1.5 + 3.5 * along, 0.2 + max(along - 0.85, 0) * 5, GUST)
    for along, lane in _riders(18, phase, 4):
        canvas.put(LEAVES[int(along * 12) % 2], *_spot(along, lane + 0.2 * math.sin(along * 20)))


def _water(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*WATER, WHITE))
    for along, lane in _riders(18, phase, 5):
        x, y = _spot(along, lane * 1.05)
        size = (1 + 9 * along) * min((1 - along) * 8, 1)
        if abs(lane) > 0.7:
            suds = Canvas(50, 40)
            lather(suds, [(25 - step * size, 20, size * (1 - step / 3)) for step in (1.7, 1, 0)])
            canvas.put(suds, x - 25, y - 20)
        else:
            canvas.put(bubble(math.ceil(size)), x - size, y - size)
