"""The Wind Warden: a great owl that rides a whirlwind."""

from dataclasses import replace

import numpy as np

from assets.source.kit.anatomy import heading, placed, stamp, stroke, xy
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.motion import Burst, swing
from assets.source.kit.palette import BRASS, CLEAR, DEEP, PEARL, WHITE, WIND, Ramp, lookup
from assets.source.kit.posing import turn
from assets.source.wardens.acting import FEET, SIZE, Stance, Warden

_DOWN = (DEEP[3], *WIND, WHITE)
_DUSKY = (DEEP[2], DEEP[3], *WIND)
_EYES = {
    "open": """
        tt...............ttt
        ttt...........ttttt.
        tdttt.......ttttdct.
        tckktt....tttkkwdct.
        tckkct....tcckkkcct.
        tbkkbt....tbckkkcbt.
        .tbbt......tbbcbbt..
        ..tt........ttttt...""",
    "shut": """
        ....................
        tt...............tt.
        .ttt..........tttt..
        ...ttt....ttttt.....
        .tttt......tttttt...
        tt..............ttt.
        ....................
        ....................""",
}
_ALIGHT = lookup({BRASS[1]: BRASS[3], BRASS[2]: WHITE, BRASS[3]: WHITE})
_BEAK = grid(".ttt. tdcbt tdcbt tccat tcbt. .tbt. ..t..")
_SCREECH = grid(".ttt. tdcbt tdcbt tcttt ttm1t .tm2t .tbbt ..tt.")
_TALONS = grid("..tcbt.. .tdccbt. tdtctbat tctctbt. tt.tt.tt")
_LEAF = grid(".DC DCB CB.")


def _draw(pose: Stance, phase: float) -> Canvas:
    canvas = Canvas(*SIZE)
    _whirlwind(canvas, pose, phase)
    _wing(canvas, pose.on_trunk(-8, -6), FEET + pose.far, -1, _DUSKY)
    for angle in (22, 42, 62):
        _feather(
            canvas, pose.on_trunk(7, 10), turn(angle + pose.lean + 5 * swing(phase)) * 23, _DUSKY
        )
    _body(canvas, pose)
    wrapped = pose.near.real < pose.body.real
    if not wrapped:
        _wing(canvas, pose.on_trunk(10, -4), FEET + pose.near, 1, _DOWN)
    _head(canvas, pose)
    if wrapped:
        _wing(canvas, pose.on_trunk(10, -4), FEET + pose.near, -1, _DOWN)
    return canvas


def _feather(canvas: Canvas, root: complex, span: complex, ramp: Ramp, width: float = 3.4) -> None:
    bow = span * 0.05j * (-1 if span.real > 0 else 1)
    vane = canvas.limb(
        stroke((root, width * 0.7), (root + span * 0.68 - bow, width), (root + span, 0.6))
    )
    canvas[grow(vane)] = DEEP[1]
    canvas[vane] = ramp[2]
    canvas[vane & ~shift(vane, -1, -2)] = ramp[1]
    canvas[vane & ~shift(vane, 1, 1)] = ramp[3]
    if abs(span) > 20:
        for share in (0.62, 0.8):
            bar = canvas.limb(
                placed(root + span * share, heading(span))("-1,-4,0.6 1,0,0.9 -1,4,0.6")
            )
            canvas[bar & vane] = ramp[1]


def _wing(canvas: Canvas, shoulder: complex, wrist: complex, side: int, ramp: Ramp) -> None:
    """Flight feathers fan from the arm, under two rows of coverts. `side` is 1 on the right."""
    arm = wrist - shoulder
    along = arm / abs(arm)
    size = 1 if side == 1 else 0.85
    for reach, count, width in ((1, 9, 3.5), (0.52, 8, 3.1)):
        for index in range(count):
            share = index / (count - 1)
            root = shoulder + arm * min(0.15 + share * 1.25, 1)
            span = along * turn(side * (104 - 100 * share**1.15)) * (21 + 17 * share**0.8)
            _feather(canvas, root, span * reach * size, ramp, width * size)
    edge = canvas.limb(stroke((shoulder, 4.5), (wrist, 3), (wrist + along * 12, 0.8)))
    canvas.form(edge, ramp, (-0.2, 0.25, 0.8), edge=DEEP[1], puff=20)
    for share in (0.95, 0.75, 0.55, 0.35, 0.15):
        covert = canvas.limb(
            placed(shoulder + arm * share, heading(arm) + side * 48)("0,0,2.2 6,0,2.4")
        )
        canvas[grow(covert) & ~edge] = DEEP[3]
        canvas.bevel(covert, ramp[2], ramp[3], ramp[1])


def _body(canvas: Canvas, pose: Stance) -> None:
    at = pose.trunk
    body = canvas.blob(at("-12,-12 4,-16 15,-6 15,9 5,19 -7,17 -15,4"))
    canvas.form(body, _DOWN, (0, 0.4, 0.97), edge=DEEP[0])
    bib = canvas.blob(at("-12,-8 2,-8 5,4 -1,15 -9,13 -14,3")) & body
    canvas.form(bib, (*WIND, WHITE), (0, 0.5), puff=60)
    for x, y in at("-10,1 -4,2 2,1 -7,6 -1,7 -4,11 9,9 6,13"):
        stamp(canvas, grid("x.x .x."), (x, y))
    for x in (-7, 5):
        stamp(canvas, _TALONS, at.point(x, 20))


def _head(canvas: Canvas, pose: Stance) -> None:
    at = placed(pose.on_trunk(-4, -19))
    for tuft in ("-8,-6,3 -13,-12,2.2 -15,-20,0.4", "5,-7,4 13,-13,2.8 20,-21,0.4"):
        canvas.form(canvas.limb(at(tuft)), _DUSKY, edge=DEEP[0], puff=16)
    skull = canvas.ellipse(at.x, at.y, 15, 12)
    canvas.form(skull, _DOWN, (0.1, 0.6, 0.99), edge=DEEP[0], cast=2)
    disc = canvas.ellipse(*at.point(-9, 1), 5, 8) | canvas.ellipse(*at.point(2, 1), 8, 8.5)
    canvas[grow(disc) & skull] = DEEP[3]
    canvas[disc] = WHITE
    canvas[disc & ~shift(disc, -2, -2)] = PEARL[1]
    canvas[canvas.polygon(at("-12,-8 -5,-1 6,-9 -3,-11")) & skull] = WIND[0]
    for brow in ("-7,-2,0.5 -11,-6,1.2 -15,-12,0.4", "-3,-2,0.5 5,-7,1.5 16,-15,0.4"):
        canvas[canvas.limb(at(brow))] = WHITE
    eyes = grid(_EYES[pose.eyes])
    stamp(canvas, eyes.recoloured(_ALIGHT) if pose.power > 0.5 else eyes, at.point(-3, 0))
    stamp(canvas, _SCREECH if pose.gape > 0.4 else _BEAK, at.point(-6, 6))


def _hoop(canvas: Canvas, centre: complex, radius: float, beat: float) -> None:
    """A gust going round. Air has no outline: with one it reads as stone."""
    angles = [360 * beat + step * 32 for step in range(9)]
    for colour, part, thick in (
        (WIND[0], angles, 0.7),
        (WIND[1], angles[2:], 1.0),
        (WHITE, angles[5:], 0.9),
    ):
        path = [
            centre + complex(turn(a).real * radius, turn(a).imag * (1.5 + radius / 6)) for a in part
        ]
        widths = [0.3, *[thick] * (len(path) - 2), 0.3]
        canvas[canvas.limb(stroke(*zip(path, widths, strict=True)))] = colour


def _funnel(canvas: Canvas, foot: complex, top: complex, radius: float, phase: float) -> None:
    count = max(3, round(abs(top - foot) / 5.5))
    hoops = []
    for index in range(count):
        up = index / (count - 1)
        centre = foot + (top - foot) * up + 3.5 * swing(phase - up * 0.8) * (1 - up * 0.6)
        hoops.append((centre, 2.5 + radius * up**1.3))
    for centre, width in hoops:
        canvas[canvas.ellipse(*xy(centre), width * 0.8, 2.2)] = DEEP[3]
        canvas[canvas.ellipse(*xy(centre - width * 0.2), width * 0.55, 1.2)] = WIND[0]
    for index, (centre, width) in enumerate(hoops):
        _hoop(canvas, centre, width, 2 * phase + index * 0.382)


def _whirlwind(canvas: Canvas, pose: Stance, phase: float) -> None:
    _funnel(canvas, FEET + 2 - 3j, pose.on_trunk(0, 22), 22 + 7 * pose.power, phase)
    for index in range(3):
        orbit = turn(360 * (phase + index / 3))
        leaf = FEET + complex(orbit.real * (17 + 6 * index), orbit.imag * 4 - 10 - 9 * index)
        stamp(canvas, _LEAF, xy(leaf))


def _flap(pose: Stance, phase: float) -> Stance:
    beat = swing(phase)
    return replace(
        pose,
        body=pose.body - 2.6j * swing(phase - 0.12),
        near=pose.near + complex(3.5 * beat, 8 * beat),
        far=pose.far + complex(-3 * beat, 7 * beat),
    )


def _crescent(canvas: Canvas, centre: complex, radius: float, thick: float) -> None:
    arc = [centre + radius * turn(angle) for angle in (115, 148, 180, 212, 245)]
    widths = (0.3, thick * 0.7, thick, thick * 0.7, 0.3)
    blade = canvas.limb(stroke(*zip(arc, widths, strict=True)))
    canvas[blade] = WIND[1]
    canvas[blade & ~shift(blade, 2, 0)] = WHITE


def _blow(canvas: Canvas, pose: Stance, age: float) -> None:
    for index in range(3):
        centre = FEET - 46 - 46j - 30 * age + index * 6
        _crescent(canvas, centre, 27 - index * 4, (3 - index * 0.7) * (1 - age))


def _blast(canvas: Canvas, pose: Stance, age: float) -> None:
    foot = FEET - 74 - 3j - 28 * age
    size = min(0.8 + age * 2, 1, 2.6 - 2.6 * age)
    _funnel(canvas, foot, foot + 4 - 86j * size, 26 * size, age * 2)
    _moult(canvas, Burst(5, 44, 9, (-150, -60)), FEET - 60 - 70j, age)


def _aura(canvas: Canvas, pose: Stance, phase: float) -> None:
    for index in range(5):
        life = (phase + index * 0.4) % 1
        coil = [
            FEET
            + pose.body
            + (58 - 26 * life - step * 2) * turn(index * 72 + 110 * life + step * 11)
            for step in range(4)
        ]
        widths = (0.3, 0.8, 1.6 * swing(life / 2), 0.3)
        canvas[canvas.limb(stroke(*zip(coil, widths, strict=True)))] = WHITE


def _ward(canvas: Canvas, pose: Stance, age: float) -> None:
    for index in range(2):
        _crescent(canvas, FEET - 8 - 52j, 38 + index * 6, (2.4 - index) * min(0.4 + age * 2, 1))


def _moult(canvas: Canvas, burst: Burst, origin: complex, age: float) -> None:
    for x, y, length in burst.pieces(xy(origin), age):
        if length > 3:
            _feather(canvas, complex(x, y), length * turn(x * 5 + y * 3), _DOWN, length / 5)


def _blow_away(whole: Canvas, age: float) -> Canvas:
    """It frays into streaks that the wind carries off, and a few feathers."""
    canvas = whole.recoloured(lookup(dict.fromkeys(DEEP, WIND[0]))) if age > 0.2 else whole.copy()
    for y in range(canvas.height):
        canvas.pixels[y] = np.roll(canvas.pixels[y], round(age * 20 * swing(y / 44 + age)))
    streaks = wave(canvas.x + canvas.y // 2 * 37, 3, (47, 0.3), (29, 0.2)) + 0.5
    canvas[streaks < age * 1.25 - 0.15] = CLEAR
    _moult(canvas, Burst(14, 62, 13, sink=16), FEET - 56j, age)
    return canvas


def _portrait() -> Canvas:
    return _draw(_REST, 0).cropped(*_REST.trunk.pixel(-17, -28), 20, 20)


_REST = Stance(-60j, near=31 - 80j, far=-27 - 82j, lean=-5)
WIND_WARDEN = Warden(
    draw=_draw,
    sway=_flap,
    dissolve=_blow_away,
    blow=_blow,
    blast=_blast,
    aura=_aura,
    ward=_ward,
    portrait=_portrait,
    rest=_REST,
    wound_up=Stance(9 - 64j, near=30 - 94j, far=-12 - 94j, lean=-12),
    striking=Stance(-30 - 50j, near=2 - 76j, far=-46 - 82j, lean=28, gape=1),
    flinching=Stance(9 - 56j, near=43 - 62j, far=-18 - 86j, lean=18, gape=1, eyes="shut"),
    charging=Stance(-60j, near=26 - 88j, far=-24 - 88j, power=1),
    raised=Stance(6 - 70j, near=26 - 102j, far=-12 - 102j, lean=8, gape=1, power=1),
    unleashing=Stance(-56j, near=-14 - 52j, far=-34 - 66j, lean=-12, gape=1, power=1),
    guarding=Stance(4 - 52j, near=-10 - 56j, far=-20 - 64j, lean=-4),
    beaten=Stance(3 - 42j, near=36 - 42j, far=-26 - 42j, lean=-14, power=-0.5, eyes="shut"),
)
