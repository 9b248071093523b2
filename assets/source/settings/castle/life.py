"""Everything that moves. Each drawing takes the mood and a phase that loops at 1."""

import math
from collections.abc import Callable

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.furnishings import banner
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, waterfall
from assets.source.kit.motion import phases
from assets.source.kit.output import ASSETS
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, WATER, WHITE
from assets.source.kit.props import Prop
from assets.source.settings.castle.room import borrowed
from assets.source.settings.castle.shapes import plate, rod, slab, swell, turned, wheel
from assets.source.settings.castle.tones import (
    CURSED,
    GOLD,
    RUBY,
    SAPPHIRE,
    STEEL,
    VELVET,
    ramp_of,
)

Drawing = Callable[[bool, float], Canvas]
_FLAMES = (".R. .c. RdR cdc .c.", "R.. Rc. cdR cdc .c.", "... ..R .cR cdc .c.")
_CANDELABRA = grid("""
    ........dY....... ........dY....... .dY.....dy....dY. .dY.....YX....dY. .YX....cbba...YX.
    cbba....ba...cbba .ba.....ba....ba. .cb.....ba...cba. ..cbb..cbba.cba.. ....bbbbbaaba....
    ........ba....... ........ba....... ......ccbbaa.....""")
_SONGBIRD = (
    "......aa.. .....aakac .....aaa.. ..bbaaww.. bbbbbaww.. b..bbww... ....c.c...",
    "......aa.c .....aaka. .b...aaa.c .bbbaaww.. ..bbbaww.. ...bbww... ....c.c...",
)
_RAT = (
    "......U.... ...TTTTTr.. 3.TTTTTTTT3 .3.S..S....",
    ".......... 3..TTTTU... .3TTTTTTTr. ....S..STT3",
)


def _dulled(canvas: Canvas, clean: bool) -> Canvas:
    return canvas if clean else canvas.recoloured(CURSED)


def brazier(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(21, 38)
    blaze(canvas, (10, 28), 5, 19, phase)
    canvas.stand(_dulled(turned(GOLD, (0, 6), (3, 5), (6, 1), (9, 1)), clean), 10, 38)
    return canvas


def candles(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(19, 20)
    canvas.put(_dulled(_CANDELABRA, clean), 1, 7)
    canvas.outline()
    for wick, (x, y) in enumerate(((1, 3), (8, 1), (14, 3))):
        canvas.put(grid(_FLAMES[(round(phase * 3) + wick) % 3]), x, y)
    return canvas


def fire(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(76, 76)
    for x, half, height in ((20, 11, 32), (55, 12, 36), (38, 15, 52 if clean else 56)):
        blaze(canvas, (x, 72), half, height, phase)
    for start, end in (((12, 72), (44, 68)), ((34, 69), (64, 73))):
        canvas.form(rod(canvas, start, end, 3), (INK[0], *MUD[:2]), puff=8, edge=FIRE[0])
    return canvas


def standard(clean: bool, phase: float) -> Canvas:
    return _dulled(banner(19, 72, VELVET[1:], phase, not clean).outline(), clean)


def steam(clean: bool, phase: float) -> Canvas:
    """Soap bubbles, or green fumes."""
    canvas = Canvas(44, 64)
    for puff in range(5):
        age = (phase + puff / 5) % 1
        x, y = 10 + puff * 13 % 25 + 3 * math.sin(age * 7 + puff), 57 - 50 * age
        size = 1 + 4 * math.sin(age * math.pi) * (1 - puff % 2 * 0.4)
        if clean:
            canvas.stand(bubble(round(size)), x, y + size)
        else:
            canvas.form(canvas.ellipse(x, y, size, size * 0.8), ramp_of("ABC"), puff=8)
    return canvas


def cascade(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(56, 170)
    waterfall(canvas, 28, 0, 168, 11, ramp_of("efghw" if clean else "mnopq"), phase)
    swells = [(x, 166, 5 + 2 * math.sin(math.tau * (phase + x / 23))) for x in range(9, 50, 8)]
    if clean:
        lather(canvas, swells)
    else:
        for ball in swells:
            canvas.form(canvas.ellipse(*ball), MUD[2:], puff=10)
    return canvas


def bathwater(clean: bool, phase: float) -> Canvas:

    canvas = Canvas(32, 10)
    deep, body, crest = (*WATER[1:3], WHITE) if clean else ramp_of("ABz")
    for x in range(canvas.width):
        y = round(2 + 1.4 * math.sin(math.tau * (x / 32 - phase)))
        canvas.pixels[y : y + 4, x] = crest, body, body, deep
    return canvas


def ditchwater(clean: bool, phase: float) -> Canvas:
    """It hides a pool of mud once the room is clean."""
    canvas = Canvas(32, 21)
    if clean:
        canvas[canvas.y > 4] = WATER[1]
        canvas.put(bathwater(clean, phase))
    return canvas


def flying_book(clean: bool, phase: float) -> Canvas:
    """Its cover stays level, to be stood on, while its pages beat underneath."""
    canvas = Canvas(52, 22)
    beat = math.sin(phase * math.tau)
    for leaf in (3, 2, 1):
        for side in (-1, 1):
            tip = (26 + side * (25 - leaf * 3), 5 + leaf * (3 + beat * 1.6))
            page = canvas.polygon([(26, 5), (26 + side * 21, 4), tip, (26 + side * 6, 7 + leaf)])
            canvas[page] = ramp_of("wls")[leaf - 1]
    slab(canvas, (2, 1, 48, 4), RUBY)
    canvas[canvas.rect(2, 1, 48, 1)] = BRASS[3]
    slab(canvas, (22, 1, 8, 5), GOLD[1:])
    canvas[canvas.line([(26, 7), (27 + beat, 13), (25 - beat * 2, 19)])] = FIRE[clean]
    return canvas.outline()


def pendulum(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(27, 64)
    x = 13 + 6 * math.sin(phase * math.tau)
    canvas[canvas.line([(13, 0), (x, 54)])] = GOLD[1]
    swell(canvas, canvas.ellipse(round(x), 55, 5), GOLD)
    return _dulled(canvas, clean)


def orrery(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(116, 76)
    slab(canvas, (56, 20, 4, 56), GOLD)
    swell(canvas, canvas.ellipse(58, 16, 12), (FIRE[1], *GOLD[1:]))
    planets = ((48, 0.1, 7, SAPPHIRE), (34, 0.45, 5, RUBY), (22, 0.75, 3, STEEL))
    for level, (reach, lead, size, ramp) in enumerate(planets):
        turn = math.tau * (phase + lead)
        x, y = round(58 + reach * math.cos(turn)), 62 - level * 10
        top = round(22 + 8 * math.sin(turn))
        plate(
            canvas, rod(canvas, (58, y), (x, y), 0.6) | rod(canvas, (x, y), (x, top), 0.6), GOLD[1:]
        )
        swell(canvas, canvas.ellipse(x, top, size), ramp)
    return _dulled(canvas, clean)


def winch(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(80, 80)
    wheel(canvas, 40, 40, 29, MUD[1:], phase)
    return _dulled(canvas, clean)


def songbird(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(12, 9)
    head, wing = ramp_of("cf" if clean else "SK")
    canvas.put(grid(_SONGBIRD[phase > 0.6], a=head, b=wing), 1, 1)
    return canvas.outline()


def rat(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(13, 6)
    canvas.put(_dulled(grid(_RAT[phase > 0.4]), clean), 1, 1)
    return canvas.outline()


def eyes(clean: bool, phase: float) -> Canvas:
    """They watch from the dark until the curse is gone."""
    canvas = Canvas(11, 3)
    if not clean:
        canvas.put(
            grid(
                "........... RRR.....RRR" if phase > 0.8 else "cc.......cc Rdc.....cdR .RR.....RR."
            )
        )
    return canvas


def _looped(draw: Drawing, frames: int, ms: int) -> Prop:
    clean, grimy = ([draw(mood, phase) for phase in phases(frames)] for mood in (True, False))
    return Prop(clean, grimy, ms)


def _lent(prop: str, ms: int) -> Prop:
    """One of another setting's loops."""
    setting, name = prop.split("/")
    frames = len(list((ASSETS / "settings" / setting / "props").glob(f"{name}.*.grimy.png")))
    names = [prop, *(f"{prop}.{number + 1}" for number in range(frames))]
    return Prop([borrowed(each) for each in names], [borrowed(each, False) for each in names], ms)


def props() -> dict[str, Prop]:
    loops: tuple[tuple[Drawing, int, int], ...] = (
        (brazier, 6, 90),
        (candles, 3, 130),
        (fire, 6, 90),
        (standard, 6, 180),
        (steam, 12, 130),
        (cascade, 6, 80),
        (bathwater, 6, 140),
        (ditchwater, 6, 140),
        (flying_book, 6, 100),
        (pendulum, 10, 130),
        (orrery, 24, 170),
        (winch, 6, 160),
        (songbird, 3, 380),
        (rat, 2, 520),
        (eyes, 6, 330),
    )
    lent = (
        ("aqueduct/gears", 140),
        ("aqueduct/bird", 300),
        ("aqueduct/fireflies", 140),
        ("cistern/spout", 90),
        ("courtyard/pennant", 110),
        ("courtyard/flutter", 130),
    )
    return {draw.__name__: _looped(draw, frames, ms) for draw, frames, ms in loops} | {
        prop.split("/")[1]: _lent(prop, ms) for prop, ms in lent
    }
