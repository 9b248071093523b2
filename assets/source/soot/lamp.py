"""A gas lamp of brass and glass, its coat of soot, and the ironwork that holds it up."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam, sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import Burst, ages, blow_bubbles, looped, swing, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DEEP,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    OCHRE,
    SOOT,
    WATER,
    WHITE,
    WIND,
    lookup,
)

_SIZE, _FEET = (97, 92), (48, 70)
X, Y = _FEET
_WICK = (X, Y - 14)
_METAL = (MUD[1], *BRASS)
_TARNISH = lookup(dict(zip(_METAL, (SOOT[0], OCHRE[1], OCHRE[2], OCHRE[3], OCHRE[4]), strict=True)))
_IRON = {"0": DEEP[1], "1": LEAF[0], "2": LEAF[1], "3": WIND[0]}
# Each lump of soot: across, up, its radius, and how much washing it stands.
_CAKE = (
    *((-12, 35, 4, 2), (-6, 38, 4.5, 2), (11, 35, 4.5, 1), (4, 39, 4.5, 1), (-1, 35, 3.5, 1)),
    *((-8, 9, 3, 2), (7, 9, 3.5, 1), (10, 28, 3, 2), (0, 45, 3, 1)),
)


def _glass(canvas: Canvas) -> Mask:
    return canvas.polygon([(X - 13, Y - 30), (X + 13, Y - 30), (X + 8, Y - 10), (X - 8, Y - 10)])


def _lantern(heat: float = 0, phase: float = 0) -> Canvas:
    """`heat` is the size of its flame, which is 1 when it has settled."""
    canvas = Canvas(*_SIZE)
    glass = _glass(canvas)
    if heat > 0.5:
        canvas[glass] = BRASS[2]
        canvas[glass & canvas.ellipse(X, Y - 20, 9 * heat + swing(phase) / 2, 10 * heat)] = DUSK[1]
        canvas[glass & canvas.ellipse(X, Y - 19, 6 * heat, 8 * heat + swing(phase) / 2)] = BRASS[3]
    else:
        canvas[glass] = WATER[0]
        canvas[glass & (canvas.y > Y - 17)] = DEEP[1]
        slant = canvas.x + canvas.y - X - Y
        canvas[glass & (slant >= -31) & (slant <= -28)] = WATER[3]
        canvas[glass & (slant == -25)] = WATER[2]
    _flame(canvas, heat, phase)
    for side in (-1, 1):
        bar = canvas.line([(X + 13 * side, Y - 30), (X + 8 * side, Y - 10)])
        canvas[bar] = BRASS[1] if side < 0 else BRASS[0]
        canvas[canvas.line([(X + 8 * side, Y - 30), (X + 5 * side, Y - 10)])] = BRASS[0]
    canvas.put(grid(".b. aca aba"), X - 1, Y - 13)
    _brasswork(canvas)
    return canvas


def _flame(canvas: Canvas, heat: float, phase: float) -> None:
    if not heat:
        return
    (x, y), tall, sway = _WICK, (11 + swing(2 * phase)) * heat, swing(phase) * heat
    for colour, size in ((FIRE[1], 1), (WHITE, 0.68)):
        girth = 3 * size * min(heat, 1)
        tongue = [(x, y - girth, girth), (x - sway / 3, y - tall * size / 2, girth * 0.8)]
        canvas[canvas.limb([*tongue, (x + sway, y - tall * size - 1, 0.3)])] = colour


def _brasswork(canvas: Canvas) -> None:
    ring = canvas.ellipse(X, Y - 47, 2.6) & ~canvas.ellipse(X, Y - 47, 1.2)
    canvas[ring] = BRASS[1]
    canvas[ring & (canvas.x + canvas.y < X + Y - 47)] = BRASS[3]
    canvas.form(canvas.rect(X - 3, Y - 43, 7, 5), _METAL[:4], puff=6)
    canvas.bevel(canvas.rect(X - 5, Y - 44, 11, 2), BRASS[1], BRASS[3], BRASS[0])
    roof = [(X - 4, Y - 40), (X + 4, Y - 40), (X + 8, Y - 36), (X + 14, Y - 33)]
    hood = canvas.polygon([*roof, (X - 14, Y - 33), (X - 8, Y - 36)])
    canvas[hood] = BRASS[1]
    fan = (canvas.x - X) / (canvas.y - Y + 43).clip(1)
    for colour, low, high in ((BRASS[2], -2, -0.2), (BRASS[3], -0.8, -0.5), (BRASS[0], 0.6, 2)):
        canvas[hood & (fan >= low) & (fan <= high)] = colour
    canvas.bevel(canvas.rect(X - 15, Y - 33, 31, 3), BRASS[1], BRASS[3], BRASS[0])
    for x in (X - 16, X + 14):
        canvas.put(grid(".d. dcb .b."), x, Y - 36)
    canvas.bevel(canvas.rect(X - 9, Y - 10, 19, 3), BRASS[1], BRASS[3], BRASS[0])
    canvas.form(canvas.ellipse(X, Y - 8, 6, 4) & (canvas.y > Y - 8), _METAL[:4], puff=8)
    canvas.put(grid("...cba... .dccbbaa. dccbbbaan"), X - 4, Y - 3)


def _caked(washed: int, phase: float) -> Canvas:
    """Its pilot light shows through a chink."""
    canvas = _lantern(0.42 + 0.07 * swing(phase), phase)
    glass = _glass(canvas)
    panes = glass & canvas.holds(*WATER, DEEP[1])
    wiped = canvas.nothing()
    if washed:
        wiped |= canvas.limb([(X - 9, Y - 27, 3.5), (X - 2, Y - 21, 5), (X + 3, Y - 12, 3)])
        wiped |= canvas.limb([(X - 1, Y - 44, 3), (X + 10, Y - 33, 4)])
    film = canvas.painted & ~wiped & ~canvas.ellipse(X, Y - 17, 3, 4)
    canvas.remap(film, _TARNISH)
    hem = Y - 23 + 2.5 * np.sin(canvas.x * 1.1) + abs(canvas.x - X) * 0.7
    canvas[panes & ~wiped] = SOOT[0]
    for colour, radius in ((BRICK[0], 9.5), (BRICK[1], 6), (BRICK[2], 3.5)):
        warm = canvas.ellipse(X, Y - 16, radius + swing(phase) / 2)
        canvas[panes & ~wiped & warm & (canvas.y > hem)] = colour
    for across, up, radius, stands in _CAKE:
        if stands > washed:
            lump = canvas.ellipse(X + across, Y - up, radius, radius * 0.72)
            lump |= canvas.limb([(X + across, Y - up, 2), (X + across, Y - up + radius + 1, 0.6)])
            canvas.form(lump, SOOT[:4], (0.2, 0.62, 0.88), puff=14)
    body = canvas.painted
    canvas[body & ~shift(body, 0, 1) & canvas.holds(*SOOT)] = SOOT[5]
    canvas.outline(INK[0], INK[1])
    for start, across in ((0, -13), (0.5, 11)):
        fallen = (phase + start) % 1
        canvas.dot(X + across + swing(fallen), Y - 27 + 20 * fallen, SOOT[4])
    return canvas


def _lit(phase: float, heat: float = 1) -> Canvas:
    canvas = _lantern(heat, phase).outline(INK[0], MUD[1])
    return _with_rays(canvas, 22 + swing(phase), 4)


def _with_rays(lantern: Canvas, start: float, length: float) -> Canvas:
    canvas, middle = Canvas(*_SIZE), (X, Y - 21)
    for step, degrees in enumerate((-28, 0, 28, 152, 180, 208)):
        long = length * (1.4 if step % 3 == 1 else 1)
        ends = [toward(middle, degrees, reach) for reach in (start, start + long)]
        canvas[canvas.line(ends)] = BRASS[3] if step % 3 == 1 else BRASS[2]
    canvas.put(lantern)
    return canvas


def _washed() -> list[Canvas]:
    """It shakes its soot off, gleams, draws breath, and catches."""
    frames = []
    heats = (0.42, 0.42, 0.3, 0.2, 0.45, 1.5, 1.35, 1.15, 0.9, 1)
    for step, (age, heat) in enumerate(zip(ages(len(heats)), heats, strict=True)):
        lantern = _lantern(heat, age).outline(INK[0], MUD[1])
        if heat > 0.5:
            lantern = _with_rays(lantern, 13 + 2 * step, (10 - step) * 3)
        canvas = Canvas(*_SIZE)
        foam(canvas, list(Burst(11, 40, 7, sink=10).pieces((X, Y - 24), age)), SOOT[1:4])
        canvas[grow(lantern.painted) & canvas.painted] = SOOT[0]
        canvas.put(_rocked(lantern, (3, -3, 2, -1, 0)[min(step, 4)]))
        blow_bubbles(canvas, Burst(6, 38, 4, (-200, 20), sink=-8, seed=4), (X, Y - 24), age)
        if 1 <= step <= 4:
            sparkle(canvas, X - 9, Y - 33, (3, 7, 5, 2)[step - 1], WHITE)
        frames.append(canvas)
    return frames


def _rocked(lantern: Canvas, lean: int) -> Canvas:
    canvas = Canvas(*_SIZE)
    for y in range(canvas.height):
        canvas.put(lantern.cropped(0, y, canvas.width, 1), round(lean * (Y - y) / 44), y)
    return canvas


def _iron(rows: str) -> Canvas:
    return grid(rows, **_IRON)


def _scroll() -> Canvas:
    """The corner of a bracket, with the wall to its left."""
    canvas = Canvas(22, 24)
    curl = [(2, 20), (6, 12), (13, 7), (17, 3), (13, 2), (8, 4), (8, 8)]
    stroke = canvas.line(curl, smooth=True)
    canvas[stroke | shift(stroke, 0, 1)] = LEAF[1]
    canvas[stroke] = WIND[0]
    canvas.bevel(canvas.rect(0, 0, 3, 23), LEAF[1], WIND[0], LEAF[0])
    for y in (3, 19):
        canvas.dot(1, y, BRASS[2])
    return canvas.outline(INK[0])


def build() -> None:
    plinth = "...kcbbak... " + "..k332210k.. " * 6 + ".kdccbbbaak. " + "k3332221100k " * 3
    clips = {
        "sooty": Clip(looped(lambda phase: _caked(0, phase), 8), 8),
        "smeared": Clip(looped(lambda phase: _caked(1, phase), 8), 5),
        "death": Clip(_washed(), 3, loop=False),
        "lit": Clip(looped(_lit, 8), 7),
        "post": Clip([_iron("k3210k " * 16)], anchor=(3, 0)),
        "plinth": Clip([_iron(plinth)], anchor=(6, 11)),
        "collar": Clip(
            [_iron(".k.....kkkk.....k. kckkkkkcbbakkkkkbk kb33333cbba22222ak .kkkkkkcbbakkkkkk.")],
            anchor=(9, 0),
        ),
        "chain": Clip([grid(".kUk. kUkTk kUkTk kUkTk .kTk. .kVk. .kUk. .kTk.")], anchor=(2, 0)),
        "rose": Clip([_iron("k333222110k .k3322110k. ..kdcbbak.. ...kkkkk...")], anchor=(5, 0)),
        "drop": Clip([grid(".kcbak. ..kbk.. .kdcak. .kcbak. ..kak.. ...k...")], anchor=(3, 0)),
        "arm": Clip([_iron(" ".join(tone * 16 for tone in "k21k"))], anchor=(0, 1)),
        "scroll": Clip([_scroll()], anchor=(0, 1)),
    }
    save_sheet("sprites/lamp", clips, _FEET, shared=True)
