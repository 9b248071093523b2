"""The keys and the elements, large enough to be held up."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import blaze
from assets.source.kit.masks import shift, shrink
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    FIRE,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PINK,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place
from assets.source.story import keys

_SIDE = 61
_MIDDLE = Place(_SIDE // 2, _SIDE // 2)


def _key(draw: Callable[[Canvas, Place], None]) -> Canvas:
    canvas = Canvas(_SIDE, _SIDE)
    draw(canvas, Place(_MIDDLE.x, _MIDDLE.y - 7))
    return canvas.outline()


def _medallion(enamel: Ramp, emblem: Callable[[Canvas], None]) -> Canvas:
    canvas, device = Canvas(_SIDE, _SIDE), Canvas(_SIDE, _SIDE)
    disc = partial(canvas.ellipse, _MIDDLE.x, _MIDDLE.y)
    canvas.form(disc(21) & ~disc(16), BRASS, puff=16, edge=INK[0])
    canvas[disc(16)] = enamel[0]
    canvas[disc(16) & shift(disc(16), 2, 3)] = enamel[1]
    for turn in range(0, 360, 45):
        canvas.dot(*Place(_MIDDLE.x, _MIDDLE.y, turn).pixel(19, 0), WHITE)
    emblem(device)
    canvas.put(device.outline(enamel[0]))
    return canvas


def _fire(canvas: Canvas) -> None:
    canvas.form(canvas.ellipse(_MIDDLE.x, _MIDDLE.y + 5, 9, 7), (*FIRE, BRASS[2]), (-0.3, 0.9))
    blaze(canvas, _MIDDLE.pixel(0, 9), 8, 25, 0.3)


def _earth(canvas: Canvas) -> None:
    for outline, cap in (("1,9 7,-5 13,6 10,9", -1), ("-12,8 -2,-13 9,10 -9,10", -5)):
        peak = canvas.form(canvas.polygon(_MIDDLE(outline)), MUD[2:], puff=40, edge=MUD[0])
        turf = peak & (canvas.y < _MIDDLE.y + cap + canvas.x % 3)
        canvas.bevel(turf, LEAF[2], LEAF[3], LEAF[1])


def _wind(canvas: Canvas) -> None:
    for gust in (
        "-12,-4,0.4 1,-4,1 6,-7,1 3,-11,1 -1,-9,0.5",
        "-13,1,0.4 7,1,1 12,-1,1 11,-5,0.5",
        "-10,6,0.4 2,6,1 6,8,1 4,12,1 0,11,0.5",
    ):
        canvas.bevel(canvas.limb(_MIDDLE(gust)), WIND[1], WHITE, WIND[0])


def _water(canvas: Canvas) -> None:
    drop = canvas.limb(_MIDDLE("0,-13,0.4 0,-5,3.6 0,4,8.4"))
    canvas.form(drop, WATER[1:], puff=60)
    canvas[canvas.limb(_MIDDLE("-3,-1,0.4 -5,4,0.9 -4,7,0.4")) & shrink(drop)] = WHITE


def _gleaming(picture: Canvas) -> Clip:
    """A band of light crosses it now and then."""
    frames = [picture]
    for step in range(4):
        frame = picture.copy()
        band = abs(frame.x + frame.y - 34 - 16 * step) < 5
        frame.remap(band & ~frame.holds(*INK), LIGHTER)
        frames.append(frame)
    return Clip(frames, (50, 3, 3, 3, 3), anchor=(_SIDE // 2, _SIDE // 2))


def clips() -> dict[str, Clip]:
    pictures = {
        f"{each.__name__}_key": _key(each) for each in (keys.goblin, keys.skeleton, keys.vampire)
    }
    pictures |= {
        "fire": _medallion((MUD[0], PINK[0]), _fire),
        "earth": _medallion((DEEP[1], LEAF[0]), _earth),
        "wind": _medallion(DEEP[1:3], _wind),
        "water": _medallion((INK[1], WATER[0]), _water),
    }
    return {name: _gleaming(picture) for name, picture in pictures.items()}
