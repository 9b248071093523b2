"""The fountain that he rides: a brass spout, a column marked with rising arrows, and its froth."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, drip
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import MUDDY, WET, Burst, fling, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, INK, MUD, PEARL, WATER, WHITE

_X, _FLOOR = 32, 48
_JET_WIDTH, _JET_HEIGHT = 24, 16
_CROWN_TOP = 12
_SPOUT = grid("""
    ..cddddddddddddddddddddccccb..
    ..bccccccccccccccccccccbbbba..
    ....aaaaaaaeeewheeeaaaaaaa....
    .....cddcceeewwhheeebbbba.....
    .....cddcceewwwhhheebbbba.....
    ....cddccceeeewheeeebbbbba....
    .cddddddddeeeewheeeeccccccbba.
    cdacccccccceeeeeeeebbbbbbbbaba
    bbbbbbbbbbbbbbbbbaaaaaaaaaaaaa
""")


def build() -> None:
    clips = {
        "dry": Clip(looped(_dry, 10), 8),
        "starting": Clip([_starting(frame) for frame in range(10)], 2, loop=False),
        "running": Clip(looped(_running, 4), 3),
        "jet": Clip(looped(_jet, 8), 2, anchor=(_JET_WIDTH // 2, _JET_HEIGHT)),
        "crown": Clip(looped(_crown, 8), 3, anchor=(_X, _CROWN_TOP)),
    }
    save_sheet("sprites/fountain", clips, (_X, _FLOOR))


def _spout(shake: int = 0) -> Canvas:
    canvas = Canvas(64, _FLOOR)
    canvas.stand(_SPOUT, _X + shake, _FLOOR)
    return canvas.outline(INK[0], MUD[0])


def _clogged(swell: float, run: float, shake: int = 0) -> Canvas:
    """The plug is low and lumpy: a dome would be a slime."""
    plug, lip = Canvas(64, _FLOOR), _FLOOR - 10
    mud = plug.rect(_X - 10, lip - 1, 20, 2)
    for x, size in ((-6, 2), (1, 2.8), (7, 1.6)):
        mud |= plug.ellipse(_X + x, lip, size + 2, size + swell) & (plug.y <= lip)
    drip(plug, _X - 8, lip + 1, 2 + 4 * run, MUD[:3], 1)
    drip(plug, _X + 8, lip + 1, 2 + 3 * ((run + 0.5) % 1), MUD[:3], 0.9)
    plug.form(mud, MUD[:4], puff=12)
    canvas = _spout(shake)
    canvas.put(plug.outline(MUD[0]), shake, 0)
    return canvas


def _dry(phase: float) -> Canvas:
    return _clogged(0.6 * swing(phase), phase)


def _starting(frame: int) -> Canvas:
    """It rattles while the plug bulges, then blows it out."""
    if frame < 4:
        return _clogged(frame * 1.3, 0.5, (-1) ** frame)
    canvas, age, mouth = Canvas(64, _FLOOR), (frame - 4) / 5, (_X, _FLOOR - 10)
    fling(canvas, Burst(7, 30, 3, (-160, -20), sink=8, seed=2), mouth, age * 0.9, MUDDY)
    canvas.outline(INK[0])
    fling(canvas, Burst(6, 22, 2.4, (-150, -30), seed=5), mouth, age * 0.9, WET)
    canvas.put(_running(frame / 4))
    return canvas


def _running(phase: float) -> Canvas:
    canvas, lip = Canvas(64, _FLOOR), _FLOOR - 10
    sizes = [(x, 2.6 + 0.9 * swing(phase + x * 0.37)) for x in (-12, -7, -2, 2, 7, 11)]
    lather(canvas, [(_X + x, lip - 1, size) for x, size in sizes], WATER[1])
    for side in (-1, 1):
        age = (phase + side / 4) % 1
        y = lip - 3 - 14 * age + 20 * age**2
        canvas.put(grid("wh hg"), _X - 1 + side * (15 + age * 6), y)
    canvas.put(_spout())
    return canvas


def _jet(phase: float) -> Canvas:
    """Arrowheads of foam race upward. A waterfall's tongues point down, so the two never match."""
    canvas = Canvas(_JET_WIDTH, _JET_HEIGHT)
    across = canvas.x - (_JET_WIDTH - 1) / 2
    risen = canvas.y / _JET_HEIGHT + phase
    half_width = 10.9 + 0.9 * np.sin(math.tau * (risen - 0.5))
    body = abs(across) < half_width
    behind = (risen - abs(across) ** 1.5 / 52) % 1  # how far below the nearest arrowhead
    trail = np.array((0.02, 0.2, 0.26, 0.2, 0.02, 0))[(canvas.x + 3) % 6]
    canvas[body] = WATER[2]
    canvas[body & ((across > 6) | (behind > 0.88))] = WATER[1]
    canvas[body & (behind < 0.26 + trail * 1.6)] = np.where(across > 6, WATER[2], WATER[3])
    canvas[body & (behind < 0.14 + trail * 0.5)] = WHITE
    for x, y, speed in ((6, 3, 2), (16, 9, 1)):
        for wrap in (-_JET_HEIGHT, 0, _JET_HEIGHT):
            canvas.centre(bubble(1), x, round(y - phase * speed * _JET_HEIGHT) % _JET_HEIGHT + wrap)
    canvas[body & (abs(across) >= half_width - 1)] = WATER[0]
    return canvas


def _crown(phase: float) -> Canvas:
    """A cushion of lather, flat on top to be stood on, that rolls outward and spills."""
    canvas, top = Canvas(64, 44), _CROWN_TOP
    for side in (-1, 1):
        for drop in range(3):
            age = (phase + drop / 3 + side / 12) % 1
            x, y = _X + side * (16 + 7 * age**0.6 - drop), top + 7 + 17 * age**1.6
            canvas.put(grid(".h. hwg ggf .f." if age < 0.6 else "wh gf"), x - 1, y)
    balls = [(_X + x, top + 3, 3) for x in range(-16, 17, 4)]
    balls.append((_X, top + 8, 4))
    for side in (-1, 1):
        for roll in range(3):
            along = (roll + phase) / 3
            size = 2 + 2.6 * math.sin((0.25 + 0.7 * along) * math.pi)
            balls.append((_X + side * round(2 + 16 * along), top + round(9 - 4 * along), int(size)))
    heap = lather(canvas, balls)
    deck = canvas.rect(_X - 17, top, 35, 2)
    canvas[deck] = WHITE
    canvas[heap & ~shift(heap, 0, -2)] = WATER[3]
    canvas[heap & ~shift(heap, 0, -1)] = PEARL[0]
    canvas[canvas.y < top] = CLEAR
    canvas[grow(heap | deck) & ~(heap | deck)] = WATER[0]
    for side in (-1, 1):
        age = (phase + side / 4) % 1
        canvas.centre(bubble(1 + (age < 0.6)), _X + side * (15 + age * 4), top - 3 - age * 6)
    return canvas
