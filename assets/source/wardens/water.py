"""The Water Warden: the serpent of the well, rising from its own wave."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from assets.source.kit.anatomy import (
    Spine,
    heading,
    horn,
    lay_plates,
    lay_scales,
    outline_of,
    placed,
    snapped,
    stamp,
    stroke,
    xy,
)
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import Mask, Points, grow, shift
from assets.source.kit.motion import WET, Burst, fling, swing
from assets.source.kit.palette import (
    CLEAR,
    INK,
    LUMINANCE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    lookup,
)
from assets.source.kit.paths import Place
from assets.source.kit.posing import turn
from assets.source.wardens.acting import FEET, SIZE, Stance, Warden

_SKIN = (INK[1], *WATER)
_SKIN_CUTS = (-0.4, 0.1, 0.68)
_EYES = {
    "open": ".......kkkk ....kkkkke. .kkkdkdwke. kkcddkdck.. .ekcckcke.. ..ekkkke...",
    "shut": ".......kk.. ....kkke... .kkkkee.... kkkkkkkkk.. .eekkkee... ....ekk....",
}
_AS_WATER = lookup(
    {
        colour: WATER[int(np.digitize(light, (50, 120, 190)))]
        for colour, light in enumerate(LUMINANCE)
    }
)


def _draw(pose: Stance, phase: float) -> Canvas:
    canvas = Canvas(*SIZE)
    _tail(canvas, pose, phase)
    spine = _backbone(pose)
    ridge = np.arange(0.5, 3.2, 0.42).tolist()
    tips = [
        spine.at(along + 0.2, -2 - 0.3 * pose.power - 0.12 * swing(phase - along / 3))
        for along in ridge
    ]
    _fin(canvas, [spine.at(along) for along in ridge], tips)
    body = _scaly(canvas, spine)
    lay_plates(canvas, spine, body, np.arange(0.3, 5, 0.24).tolist(), (STONE[1], *PEARL))
    _fan(canvas, placed(spine.at(3.1, -0.3), 24 + 12 * swing(phase)), 17, 32)
    _head(canvas, pose, phase)
    _pool(canvas, phase)
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _backbone(pose: Stance) -> Spine:
    skull, chest = snapped(FEET + pose.far), FEET + pose.body
    slack = min(max(58 - abs(skull - chest) * 0.75, 4), 26)
    nape = skull + (chest - skull) * 0.12 + 17 * turn(pose.lean * 0.6 + 4)
    bend = (nape + chest) / 2 + 8 + slack * 0.25 - 8j
    waist = (chest + FEET) / 2 - 6 + 2j
    return Spine((skull, 7), (nape, 8), (bend, 9), (chest, 11), (waist, 12), (FEET + 6 - 3j, 11))


def _scaly(canvas: Canvas, spine: Spine) -> Mask:
    mask = canvas.form(spine.mask(canvas), _SKIN[:4], _SKIN_CUTS, edge=INK[0])
    lay_scales(canvas, mask, spine.at(2), _SKIN)
    return mask


def _fin(canvas: Canvas, roots: list[complex], tips: list[complex]) -> None:
    """A web between rays, which sags between their tips."""
    hem = [tips[0]]
    for root, (tip, following) in zip(roots, pairwise(tips), strict=False):
        hem += [(tip + following) * 0.38 + root * 0.24, following]
    web = canvas.polygon(outline_of([*hem, *roots[::-1]]))
    canvas[grow(web)] = INK[0]
    canvas[web] = PINK[1]
    for root, tip in zip(roots, tips, strict=True):
        ray = canvas.line(outline_of((root, tip)))
        canvas[shift(ray, 0, 1) & web] = PINK[0]
        canvas[ray] = PINK[2]
        canvas[ray & canvas.ellipse(*xy(tip), 3)] = PINK[3]


def _fan(canvas: Canvas, at: Place, length: float, spread: float) -> None:
    rays = [length * (1 - 0.2 * abs(side)) * turn(side * spread) for side in (-1, -0.33, 0.33, 1)]
    _fin(canvas, [complex(at.x, at.y)] * len(rays), [complex(*at.point(*xy(ray))) for ray in rays])


def _tail(canvas: Canvas, pose: Stance, phase: float) -> None:
    tip = FEET + pose.near
    bend = (tip + FEET + 26) / 2 + 8 + 2j
    _fan(canvas, placed(tip + 2j, heading(tip - bend) + 12 * swing(phase - 0.4)), 21, 52)
    _scaly(canvas, Spine((FEET + 22 - 2j, 8), (bend, 6), (tip, 2.4)))


def _head(canvas: Canvas, pose: Stance, phase: float) -> None:
    at = placed(FEET + pose.far, pose.lean, 1.15)
    jaw = Place(*at.point(0, 4), pose.lean - 38 * pose.gape, scale=at.scale)
    _fan(canvas, Place(*at.point(-3, -3), pose.lean - 58), 21 + 5 * pose.power, 42)
    canvas[canvas.polygon([*at("-22,3 0,0"), *jaw("0,3 -20,1"), *at("-14,7")])] = PINK[0]
    for bone, fang in ((jaw, "-20,1 -18,1 -20,-4"), (jaw, "-13,1 -11,1 -13,-2")):
        canvas[canvas.polygon(bone(fang))] = WHITE
    chin = canvas.blob(jaw("5,-2 3,5 -8,6 -20,4 -23,1 -10,0"))
    canvas.form(chin, WATER, (-0.2, 0.3, 0.9), edge=INK[0], puff=20)
    skull = canvas.blob(at("-27,1 -24,-4 -16,-5 -9,-10 1,-11 8,-4 7,5 -2,5 -12,4 -23,5"))
    canvas.form(skull, WATER, (-0.15, 0.55, 0.93), edge=INK[0], puff=80)
    for fang in ("-23,5 -21,5 -22,10", "-15,5 -13,5 -14,8"):
        canvas[canvas.polygon(at(fang))] = WHITE
    stamp(canvas, grid(_EYES[pose.eyes]), at.point(-8, -2.5), pose.lean * 0.7)
    canvas[canvas.line(at("-15,-4 -8,-8 0,-9"), smooth=True)] = WATER[3]
    stamp(canvas, grid("hh. ekk"), at.point(-23, -2))
    _fan(canvas, Place(*at.point(2, 1), pose.lean + 14), 15 + 4 * pose.gape, 40)
    horn(canvas, at("0,-9,2.4 7,-15,1.8 16,-17,0.4"), PEARL)
    root = complex(*at.point(-24, 3))
    whisker = [
        root + complex(-4 * (drop > 0) + 2.5 * swing(phase - drop / 26) * drop / 16, drop)
        for drop in (0, 5, 11, 17, 23)
    ]
    canvas[canvas.line(outline_of(whisker), smooth=True)] = WATER[3]


def _surf(canvas: Canvas, shape: Points, crest: Points) -> None:
    """A body of water, with foam in balls along its crest."""
    water = canvas.form(canvas.blob(shape), WATER[:3], (0.1, 0.7), edge=WATER[0], puff=50)
    foam = canvas.nothing()
    for x, y, radius in crest:
        foam |= canvas.ellipse(x, y, radius + 0.6, radius * 0.85)
    canvas[shift(foam, 1, 2) & water] = WATER[3]
    canvas[foam] = WHITE
    canvas[foam & ~shift(foam, -1, -1)] = PEARL[1]
    canvas[canvas.y >= FEET.imag] = CLEAR


def _pool(canvas: Canvas, phase: float) -> None:
    def surface(x: float) -> float:
        return FEET.imag - (9 + 2.4 * swing(x / 30 + phase)) * (1 - abs((x - 4) / 46) ** 3)

    top = [(FEET.real + x, surface(x)) for x in range(-41, 50, 5)]
    crest = [(x, y, 2.2 + 1.1 * swing(x / 30 + phase)) for x, y in top[1:-1]]
    _surf(canvas, [*top, xy(FEET + 46), xy(FEET - 38)], crest)
    for x in (-28, -6, 18):
        canvas[canvas.rect(FEET.real + x + 3 * swing(phase + x), FEET.imag - 3, 9, 1)] = WATER[2]
    _breaker(canvas, FEET - 26, 0.36 + 0.05 * swing(phase))
    canvas.put(bubble(2), *xy(FEET - 42 + 2 * swing(2 * phase) - (20 + 26 * phase) * 1j))


def _breaker(canvas: Canvas, foot: complex, size: float) -> None:
    at = placed(foot, scale=size)
    shape = at("-26,0 -9,-12 -6,-32 -15,-42 -25,-38 -21,-54 -4,-60 12,-46 20,-18 34,0")
    crest = at("-27,-38,4 -26,-46,5 -20,-54,6 -10,-59,6 0,-58,5 8,-52,3.4 -24,-2,4 -16,-5,4")
    _surf(canvas, shape, crest)
    body = canvas.blob(shape) & canvas.holds(*WATER[:3])
    canvas[body & canvas.limb(at("-20,-40,3 -9,-42,5 -3,-28,4 -8,-8,3 -16,-2,1"))] = WATER[0]
    for streak in ("-14,-50,0.4 0,-46,2.4 5,-28,1.8 1,-8,0.4", "8,-46,0.4 13,-26,2 18,-6,0.4"):
        current = canvas.limb(at(streak)) & body
        canvas[current] = WATER[2]
        canvas[current & ~shift(current, 1, 1)] = WATER[3]


def _undulate(pose: Stance, phase: float) -> Stance:
    return replace(
        pose,
        body=pose.body + 2.6 * swing(phase),
        far=pose.far + complex(2.2 * swing(phase - 0.3), 2.4 * swing(phase - 0.1)),
        near=pose.near + 4 * swing(phase - 0.2),
    )


def _blow(canvas: Canvas, pose: Stance, age: float) -> None:
    fling(canvas, Burst(9, 32, 2.4, (100, 260), sink=12), xy(FEET - 88 - 50j), age, WET)


def _blast(canvas: Canvas, pose: Stance, age: float) -> None:
    foot = FEET - 78 - 22 * age
    if age < 0.8:
        _breaker(canvas, foot, min(0.9 + age, 3 - 3.6 * age))
    fling(canvas, Burst(10, 30, 2.6, (-190, -50), sink=34), xy(foot - 56j), 0.2 + age * 0.8, WET)


def _aura(canvas: Canvas, pose: Stance, phase: float) -> None:
    """It draws the pool up into a ball before its jaws."""
    centre = snapped(FEET + pose.far + (-38 + 11j) * turn(pose.lean))
    for index in range(8):
        life = (phase + index * 0.382) % 1
        ray = turn(60 + index * 26 + life * 30)
        drop = centre + ray * (34 - 24 * life)
        canvas[canvas.limb(stroke((drop, 1.5), (drop + ray * 5, 0.3)))] = WATER[2 + (life > 0.5)]
    ball = canvas.ellipse(*xy(centre), 8 + swing(2 * phase), 8 - swing(2 * phase))
    canvas.form(ball, (*WATER[1:], WHITE), (0.1, 0.7, 0.95), edge=WATER[0], bounce=WATER[3])


def _ward(canvas: Canvas, pose: Stance, age: float) -> None:
    height = 74 * min(0.55 + age * 1.5, 1)
    at = placed(FEET - 42)
    rim = (
        (-9, 0),
        (-10, -height * 0.5),
        (-2, -height * 0.9),
        (12, -height),
        (3, -height * 0.6),
        (8, 0),
    )
    crest = [
        (*at.point(x, -height * up), 3) for x, up in ((-6, 0.78), (-3, 0.88), (2, 0.95), (8, 1))
    ]
    _surf(canvas, [at.point(*point) for point in rim], crest + list(at("-9,-2,4 0,-3,4 8,-2,3")))
    canvas[canvas.line(at(f"-4,-10 -6,{-height * 0.4} -3,{-height * 0.7}"), smooth=True)] = WATER[3]


def _melt(whole: Canvas, age: float) -> Canvas:
    """It turns to water and pours back into its pool, which drains."""
    canvas, liquid = Canvas(*SIZE), whole.recoloured(_AS_WATER)
    for x in range(canvas.width):
        standing = max(1 - age**1.5 * (1.2 + 0.07 * swing(x / 37)), 0.01)
        rows = (FEET.imag - (FEET.imag - canvas.y[:, x]) / standing).astype(int)
        canvas.pixels[:, x] = liquid.pixels[rows.clip(0, canvas.height - 1), x]
    canvas[canvas.painted & ~shift(canvas.painted, 0, 2)] = WHITE
    if age > 0.7:
        canvas[abs(canvas.x - FEET.real) > 170 * (1 - age)] = CLEAR
    fling(canvas, Burst(16, 66, 3.6, (-170, -10), sink=40), xy(FEET - 18j), age, WET)
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _portrait() -> Canvas:
    return grid("""
        ......k3k.k3k...kwwk
        ......k23k22kkkwwlk.
        ......kk2222kwwlskk3
        .....kkhhhggkwlskk2k
        ....khhgggkkfkkkk23k
        ..kkhggkkkkefffk322k
        .khhgkkdkwkeffk2213k
        khgggkcdkckeffk3222k
        kgekffekkkeffffk213k
        kgfffffeeeffffeekkkk
        kffffffffkkkfeekffk2
        .kkkkkkkk11kfeekgfk3
        .kwlk1w111kgfekfffek
        h.wk..11kkgfekslffek
        h..kwkkkgffekwwlsfek
        .h.kgggffekksssssfek
        .h..kkkkkk.kwwllsfek
        h..........kwwlsffek
        h.........kssssffek2
        ..........kwwlsffek3
    """)


_REST = Stance(-8 - 42j, near=46 - 32j, far=-12 - 84j, lean=-8, gape=0.4)
WATER_WARDEN = Warden(
    draw=_draw,
    sway=_undulate,
    dissolve=_melt,
    blow=_blow,
    blast=_blast,
    aura=_aura,
    ward=_ward,
    portrait=_portrait,
    rest=_REST,
    wound_up=Stance(-2 - 42j, near=44 - 38j, far=8 - 84j, lean=-14, gape=0.5),
    striking=Stance(-4 - 34j, near=48 - 36j, far=-52 - 62j, lean=2, gape=1),
    flinching=Stance(-2 - 42j, near=46 - 36j, far=6 - 86j, lean=26, gape=0.8, eyes="shut"),
    charging=Stance(-8 - 42j, near=46 - 40j, far=-4 - 86j, lean=12, gape=0.9, power=1),
    raised=Stance(-6 - 50j, near=42 - 50j, far=-2 - 104j, lean=36, gape=1, power=1),
    unleashing=Stance(-6 - 42j, near=48 - 28j, far=-24 - 84j, lean=2, gape=1, power=1),
    guarding=Stance(-2 - 32j, near=44 - 26j, far=-2 - 62j, lean=-20),
    beaten=Stance(
        -2 - 38j, near=44 - 24j, far=-24 - 62j, lean=-34, gape=0.5, power=-1, eyes="shut"
    ),
)
