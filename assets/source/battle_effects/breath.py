"""The Dragon's breath in each element, pointing right from its mouth."""

import math
import random
from collections.abc import Callable, Iterator

import numpy as np

from assets.source.battle_effects.elements import LEAVES, ROCK
from assets.source.battle_effects.shapes import shards
from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import HEAT
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import Mask, shift
from assets.source.kit.motion import Burst, Point, phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DEEP, DUSK, MUD, WATER, WHITE, WIND, Ramp, lookup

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
        curl = 0.17 * math.sin(along * 24 + lane * 9 - phase * math.tau)
        x, y = _spot(along, lane * (0.35 + 0.65 * size) * (0.55 + 0.68 * step**3) + curl * step)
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


def _currents(canvas: Canvas, phase: float, changes: dict[int, int]) -> None:
    """Thin licks of another tone, which break up the broad bands."""
    licks = [_tongue(canvas, head, lane * 1.5, 0.24, phase) for head, lane in _riders(24, phase, 7)]
    canvas.remap(np.any(licks, axis=0), lookup(changes))


def _fire(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*HEAT, WHITE))
    _currents(canvas, phase, {HEAT[2]: HEAT[1], HEAT[3]: HEAT[2], HEAT[1]: HEAT[0]})
    for along, lane in _riders(18, phase, 2):
        x, y = _spot(along, math.copysign(1.05 + abs(lane) * 0.3, lane))
        canvas[canvas.limb([(x - 6 * along, y, 0.3), (x, y + lane, 1.2 * along)])] = HEAT[2]


def _earth(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*MUD[2:], DUSK[1], BRASS[3]))
    _currents(canvas, phase, {MUD[3]: MUD[4], MUD[4]: DUSK[1], DUSK[1]: MUD[4]})
    for along, lane in _riders(18, phase, 8):
        x, y = _spot(along, lane)
        size = 17 * along * min((1 - along) * 7, 1)
        if along + abs(lane) > 1:
            dust = canvas.ellipse(x, y, size) | canvas.ellipse(x - size, y + 2, size, size * 0.6)
            canvas[dust] = MUD[3]
            canvas[dust & shift(dust, -2, -4)] = MUD[4]
            canvas[dust & ~shift(dust, 1, 2)] = DUSK[1]
    for along, lane in _riders(15, phase, 3):
        size = (2 + 11 * along) * min((1 - along) * 8, 1)
        rock = Canvas(40, 40)
        shards(rock, Burst(1, 0, size * 1.3, seed=round(lane * 9)), (20, 20), along * 0.6, ROCK)
        x, y = _spot(along, lane)
        canvas.put(rock, x - 20, y - 20)


def _wind(canvas: Canvas, phase: float) -> None:
    """Air has no body and no outline: only streaks, curls and what it carries."""
    for seed, size, colour in ((1, 0.4, WIND[0]), (2, 0.27, WIND[1]), (3, 0.16, WHITE)):
        for head, lane in _riders(33 - 6 * seed, (phase + seed / 3) % 1, seed):
            canvas[_tongue(canvas, head, lane * (1.2 + seed / 5), size, phase)] = colour
    for along, lane in _riders(12, phase, 6):
        x, y = _spot(along, lane * 1.1)
        radius, side = (3 + 13 * along) * min((1 - along) * 7, 1), math.copysign(1, lane)
        curl = [(x - radius * 4, y - side * radius * 0.8, 0.3)]
        for turn in np.linspace(0, 7, 9):
            reach = radius * (1 - turn / 9)
            girth = 0.3 + radius / 9 * (1 - turn / 7)
            curl.append((x + reach * math.sin(turn), y - side * reach * math.cos(turn), girth))
        stroke = canvas.limb(curl)
        canvas[shift(stroke, 0, 1)] = DEEP[3]
        canvas[stroke] = WHITE
    for along, lane in _riders(18, phase, 4):
        canvas.put(LEAVES[int(along * 12) % 2], *_spot(along, lane + 0.2 * math.sin(along * 20)))


def _water(canvas: Canvas, phase: float) -> None:
    _stream(canvas, phase, (*WATER, WHITE))
    _currents(canvas, phase, {WATER[1]: WATER[3], WATER[2]: WHITE, WATER[3]: WATER[2]})
    for along, lane in _riders(18, phase, 5):
        x, y = _spot(along, lane * 1.05)
        size = (1 + 9 * along) * min((1 - along) * 8, 1)
        if abs(lane) > 0.7:
            suds = Canvas(50, 40)
            lather(suds, [(25 - step * size, 20, size * (1 - step / 3)) for step in (1.7, 1, 0)])
            canvas.put(suds, x - 25, y - 20)
        else:
            canvas.put(bubble(math.ceil(size)), x - size, y - size)
