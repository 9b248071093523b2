"""The washed bosses and creatures, afloat or aloft.

They are cut from their own sheets, which are too large to load between two frames.
"""

from collections.abc import Callable, Iterator

import numpy as np

from assets.source.fatberg import washed
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import actor
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import Place

_SIZE, _WATERLINE = (330, 250), Place(165, 240)
# The frames of each one's washing in which it shows as it really is.
_REVEALED = {
    "crust": (14, 15, 16, 17),
    "snail": (12, 13, 14, 15),
    "magpie": (14, 15, 16, 17),
    "lid_crab": (11, 13, 15, 17),
    "puffer": (15, 16, 17, 16),
    "soot_bat": (12, 13, 14, 15),
    "ember": (11, 13, 15, 17),
    "stoker": (11, 13, 15, 17),
    "slush": (10, 12, 14, 16),
    "walrus": (10, 11, 12, 13),
    "gull": (10, 11, 12, 13),
}
_RAFTS = {"lid_crab": LEAF[1:], "ember": LEAF[1:], "slush": WATER[1:], "walrus": PEARL}


def sheets() -> Iterator[tuple[str, dict[str, Clip]]]:
    for draw in (_mangle, _gulper, _boiler):
        yield draw.__name__[1:], {"afloat": _afloat(draw)}
    yield "fatberg", {"afloat": _fatberg()}
    creatures = {
        name: _steadied([_cut(name, "death", n) for n in frames], 9, _RAFTS.get(name, ()))
        for name, frames in _REVEALED.items()
    }
    leaps = [_cut("leaper", "glad_leap", frame) for frame in range(0, 20, 2)]
    yield "creatures", creatures | {"leaper": _steadied(leaps, 6)}


def _cut(sheet: str, clip: str, frame: int = 0) -> Canvas:
    return actor(sheet, clip, frame, "sprites")


def _steadied(frames: list[Canvas], ticks: int, raft: Ramp = ()) -> Clip:
    """About its own middle, wherever it had floated to, and on a raft in these tones."""
    middles = [np.argwhere(frame.painted).mean(axis=0).round() for frame in frames]
    foot = np.flatnonzero(frames[0].painted.sum(axis=1) > 5)[-1] - middles[0][0]
    boxes = [Canvas(121, 161) for _ in frames]
    for box, frame, (y, x) in zip(boxes, frames, middles, strict=True):
        if raft:
            reach = frames[0].trimmed().width / 2 + 2
            box.form(box.ellipse(60, 79, reach, 3.4), raft, puff=8, edge=int(DARKER[raft[0]]))
        box.put(frame, 60 - x, 79 - foot - y)
    return Clip.centred(boxes, ticks)


def _afloat(draw: Callable[[Canvas, int], None]) -> Clip:
    frames = [Canvas(*_SIZE) for _ in range(4)]
    for beat, canvas in enumerate(frames):
        draw(canvas, beat)
        hull = canvas.painted[int(_WATERLINE.y) - 1][None, :] & (canvas.y == _WATERLINE.y)
        canvas[canvas.y >= _WATERLINE.y] = CLEAR
        canvas[shift(hull, 0, 1) | shift(hull, 0, 2)] = INK[1]
        canvas[shift(hull, -6, 1) & ((canvas.x + 2 * beat) % 8 < 4)] = WATER[3]
        canvas[hull | shift(hull, 2, 0) | shift(hull, -2, 0)] = WHITE
    return Clip(frames, 16, anchor=_WATERLINE.pixel(0, 0))


def _mangle(canvas: Canvas, beat: int) -> None:
    """In the basket that it came from."""
    canvas.centre(_cut("mangle", "washed", 2 * beat), *_WATERLINE.pixel(0, 2))
    basket = canvas.polygon(_WATERLINE("-62,-24 62,-24 54,4 -54,4"))
    canvas.form(basket, MUD[2:], puff=30, edge=MUD[0])
    over = (canvas.x // 6 + canvas.y // 4) % 2 == 0
    canvas[basket & over & (canvas.y % 4 == 0)] = BRASS[3]
    canvas[basket & ~over & (canvas.y % 4 > 1)] = MUD[2]
    rim = canvas.form(canvas.limb(_WATERLINE("-63,-25,3 63,-25,3")), MUD[2:], edge=MUD[0])
    canvas[rim & ((canvas.x + canvas.y) % 6 == 0)] = MUD[2]


def _gulper(canvas: Canvas, beat: int) -> None:
    """The rest of him is under water, but for his back and his tail."""
    at, wag = _WATERLINE, 7 * swing(beat / 4)
    root = Place(*at.point(-122, -34), wag)
    for lobe in ("0,0,6 -14,-18,11 -30,-34,1", "0,0,6 8,-22,10 12,-44,1"):
        canvas.form(canvas.limb(root(lobe)), PINK[1:], puff=40, edge=INK[0])
    for part in (
        canvas.limb(at("-104,6,17 -118,-18,10 -122,-34,6")),
        canvas.ellipse(*at.point(-36, 6), 50, 56),
    ):
        canvas.form(part, PEARL, edge=INK[0])
        for x, y, radius in at("-116,-14,5 -62,-30,9 -72,-8,7"):
            canvas[part & canvas.ellipse(x, y, radius * 1.3, radius)] = FIRE[1]
    canvas.centre(_cut("gulper", "washed", (0, 1, 8, 9)[beat]), *at.pixel(26, 12))


def _boiler(canvas: Canvas, beat: int) -> None:
    """On a saucer."""
    canvas.centre(_cut("boiler", "washed", (0, 1, 3, 4)[beat]), *_WATERLINE.pixel(0, 26))
    saucer = canvas.polygon(_WATERLINE("-92,-15 92,-15 68,4 -68,4"))
    canvas.form(saucer, PEARL, (0.1, 0.5), puff=30, edge=INK[1])
    canvas[saucer & (abs(canvas.x % 10 - 5) + abs(canvas.y - _WATERLINE.y + 7) < 4)] = WATER[1]
    canvas.form(canvas.limb(_WATERLINE("-93,-15,1.4 93,-15,1.4")), BRASS[1:], edge=MUD[1])
    lather(canvas, _WATERLINE("-80,-2,4 -72,0,3 76,-1,4"), PEARL[0])


def _fatberg() -> Clip:
    """At half its size, since it keeps a polite distance."""
    frames = []
    for look in (washed.CONTENT, washed.BLISS):
        canvas = washed.reduced(washed.soapberg(look), 2)
        bulk = grow(shrink(canvas.painted))  # without its bubbles
        canvas[grow(bulk) & ~canvas.painted] = INK[1]
        frames.append(canvas)
    return Clip(frames, (150, 70), anchor=(washed.FEET[0] // 2, washed.FEET[1] // 2))
