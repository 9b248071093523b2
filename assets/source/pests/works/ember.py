"""The ember: a hothead with a flame for hair, and a bald little coward without it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import HEAT
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import WET, Burst, fling, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, STONE, WATER, WHITE
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose, cycle, keyed
from assets.source.pests.stage import at, blank, spot, standing, starry, washed
from assets.source.pests.works.soot import SMOKE, SMUTS, SPARKS, billow

_SMUG = grid("........... ddddd.ddddd cddkk.cddkk .ccc...ccc. ..........c ..RcccccccR ....RRRRR..")
_FIERCE = grid("""
    dd.......dd dddd...dddd cddkd.dkddc .cccc.cccc. ........... .ccdcdcdcc. ..RcRcRcR..
""")
_GLEEFUL = grid("""
    .ddd...ddd. ddddd.ddddd dddkd.dddkd .ccc...ccc. ........... ..cdddddc.. ..RcccccR.. ...RRRRR...
""")
_CACKLING = grid("""
    .dd.....dd. d..d...d..d ........... .cdcdddcdc. .RcccccccR. ..RcccccR.. ...RRRRR...
""")
_AGHAST = grid("""
    .www...www. wwwww.wwwww wwkww.wwkww wwwww.wwwww .www...www. ....kkk.... ....k1k.... ....kkk....
""")
_FRETFUL = grid("""
    ...kk.kk... .kkww.wwkk. wwwww.wwwww kkwww.kkwww kkww...kkw. ........... ...k.k.k... ..k.k.k.k..
""")
_PEEKING = grid("""
    ...kk.kk... .kkww.wwkk. wwwkk.wwwkk wwwkk.wwwkk .www...www. ........... ...kwwwk... ...kkkkk...
""")
_STRAINING = grid("""
    kk.......kk ..kk...kk.. kkk.....kkk ........... yy.......yy yy..kkk..yy
""")
_PROUD = grid(".kk...kk. k..k.k..k ......... 3.kkkkk.3 ...k2k... ....k....")
_LIVE = (INK[0], INK[1], STONE[0])
_ASH = (STONE[1], STONE[2], PEARL[0])
_LUMP = "-9,1 -8,-5 -2,-8 6,-7 10,-2 10,3 6,6 -5,6"


@dataclass(frozen=True)
class _Stance(Pose):
    face: Canvas = _SMUG
    body: complex = -12j
    squash: float = 0
    lean: float = 0
    flame: float = 14  # how tall; it is ash with none
    wind: float = 0  # how far the flame trails
    hands: tuple[complex, complex] = (-11 + 3j, 11 + 3j)  # from its body
    stride: float = 0
    step: float = 0
    lift: float = 0  # of its feet
    glow: float = 0  # how far up it the fire has crept back


_ALOFT = (-12 - 6j, 12 - 6j)
_ON_ITS_HEAD = (-1 - 7j, 4 - 7j)
_BITING_ITS_NAILS = (-2 + 4j, 6 + 4j)


def _flame(canvas: Canvas, pose: _Stance, phase: float) -> None:
    x, y = spot(pose.body + pose.lean / 8 - 4j * (1 - pose.squash))
    girth = min(pose.flame / 2.6, 6)
    for tone, colour in enumerate(HEAT[1:]):
        size = 1 - tone * 0.3
        for side in (-1, 1, 0):
            beat = phase + side * 0.37
            tall = pose.flame * size * (1 - 0.38 * abs(side) + 0.14 * swing(beat + 0.25))
            out, sway = side * girth * size, girth * 0.35 * swing(beat)
            tongue = [
                (x + out * 0.5, y - 1, girth * size * (1 - 0.3 * abs(side))),
                (x + out - sway - pose.wind * size / 3, y - 2 - tall / 2, girth * size * 0.5),
                (x + out + sway - pose.wind * size, y - 2 - tall, 0),
            ]
            canvas[canvas.limb(tongue)] = colour


def _ember(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas, lit = blank(), pose.flame > 0
    limbs = FIRE[1] if lit else PEARL[0]
    for side, hand in zip((-1, 1), pose.hands, strict=True):
        turn = pose.step + (side + 1) / 4
        raised = max(swing(turn + 0.25), 0) * pose.stride * 0.8 + pose.lift
        toe = complex(side * (4 - pose.stride / 2) + pose.stride * swing(turn), -2 - raised)
        canvas[canvas.limb([(*spot(pose.body + 3 * side + 5j), 0.7), (*spot(toe), 0.4)])] = limbs
        canvas[canvas.rect(*spot(toe - 1 - 1j), 4, 2)] = limbs
        canvas[canvas.line([spot(pose.body + 6 * side), spot(pose.body + hand)])] = limbs
    if lit:
        _flame(canvas, pose, phase)
    place, wide, high = Place(*spot(pose.body), pose.lean), 1 + pose.squash, 1 - pose.squash
    rock = canvas.polygon([place.point(x * wide, y * high) for x, y in Place()(_LUMP)])
    canvas.form(rock, _LIVE if lit else _ASH, (0.15, 0.62), puff=14)
    canvas[rock & ~shift(rock, 0, 1)] = PEARL[1]
    hot = rock & (canvas.y > place.y + 8 * high - pose.glow) & (pose.glow > 0)
    canvas[hot | (rock & ~shift(rock, 2, -2) & lit)] = FIRE[0]
    canvas[(rock if lit else hot) & ~shrink(rock)] = FIRE[1]
    crack = canvas.line(place("-8,-2 -6,0 -7,2 -5,5")) & rock
    canvas[crack] = BRASS[2] if lit or pose.glow else STONE[0]
    x, y = spot(pose.body + 2 - 1j * (pose.face.height > 7))
    canvas.put(pose.face, x - 5, y - 4)
    standing(canvas)
    for hand in pose.hands:
        fist = canvas.ellipse(*spot(pose.body + hand), 1.3)
        canvas[grow(fist)] = INK[0]
        canvas[fist] = BRASS[2] if lit else PEARL[1]
    return canvas


def _smoking(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    """A snuffed wick's thread of smoke, and cold sweat."""
    canvas, top = _ember(pose, lagging, phase), pose.body - 10j
    wisp = [
        spot(
            top
            + complex(2 * swing(rise / 3 - phase) * min(rise, 1) - pose.wind * rise / 4, -3 * rise)
        )
        for rise in range(5)
    ]
    canvas[canvas.line(wisp, smooth=True) & ~canvas.painted] = PEARL[1]
    fling(canvas, Burst(2, 15, 1.4, (-190, -130), sink=5), spot(top + 3j), 0.3 + phase % 0.6, WET)
    return canvas


def _strutting(phase: float) -> _Stance:
    sway = 2 * swing(phase)
    hands = (-11 + 3j - sway * 1j, 11 + 3j + sway * 1j)
    bob = -1j * (swing(2 * phase + 0.25) > 0)
    return _Stance(body=-12j + bob, lean=2 * sway, wind=2, hands=hands, stride=2.5, step=phase)


def _running(phase: float) -> _Stance:
    pump = 3 * swing(phase)
    hands = (-11 + pump + 2j, 12 + pump * 1j)
    return replace(_strutting(phase), face=_FIERCE, lean=12, wind=9, hands=hands, stride=5)


def _gloating(phase: float) -> _Stance:
    laugh = swing(2 * phase + 0.25)
    hands = (-9 + 5j, 12 - 3j + 2j * laugh)
    return _Stance(_CACKLING, -12j - 1j * laugh, -0.08 * laugh, -12, 14 + 2 * laugh, hands=hands)


def _scurrying(phase: float) -> _Stance:
    flail = 3 * swing(phase)
    hands = (-9 - 10j + flail, 10 - 10j - flail)
    return replace(_running(phase), face=_FRETFUL, lean=-8, flame=0, hands=hands, stride=6)


def _cowering(phase: float) -> _Stance:
    shiver = round(phase * 6) % 2
    return _Stance(_PEEKING, shiver - 9j, 0.06, flame=0, hands=_BITING_ITS_NAILS)


def _acted(
    keys: dict[int, _Stance], dress: Callable[[Canvas, float], None] = lambda canvas, age: None
) -> Clip:
    """Key poses, with the flame at its own pace, and something drawn over them by their age."""
    pose_at, length, frames = keyed(keys), max(keys), []
    for tick in range(0, length, 3):
        frames.append(canvas := _ember(pose_at(tick), pose_at(tick), tick / 12))
        dress(canvas, tick / length)
    return Clip(frames, 3, loop=False)


def _spit_sparks(canvas: Canvas, age: float) -> None:
    fling(canvas, Burst(6, 26, 1.4, (-170, -10)), at(0, -16), 0.35 + age * 2 % 0.6, SPARKS)


def _steam(canvas: Canvas, age: float) -> None:
    billow(canvas, Burst(3, 5, 6.5, sink=-26, seed=2), at(0, -25), 0.05 + age)
    billow(canvas, Burst(6, 19, 5.5, (-200, 20), sink=-20, seed=4), at(0, -22), 0.05 + age)


def _puff(canvas: Canvas, age: float) -> None:
    billow(canvas, Burst(2, 7, 3, (-130, -50), sink=-8), at(0, -21), age * 3 % 1, SMOKE)
    if age > 0.3:
        _spit_sparks(canvas, age)


def _capsized(phase: float) -> Canvas:
    kick = swing(phase)
    hands = (-12 - 3j * kick, 12 + 3j * kick)
    pose = _Stance(_AGHAST, -10j, 0, 18 * kick, 0, 0, hands, 7, phase, 2)
    return starry(_ember(pose, pose, phase), 0, -22, phase / 3)


def _diamond(age: float) -> Canvas:
    """What any coal is, underneath."""
    canvas, lift = blank(), round(5 * abs(swing(age * 1.5)))
    place = Place(*at(0, -15 - lift))
    for side in (-1, 1):
        limbs = replace(place, side=side)
        canvas[canvas.line(limbs("2,7 3,13 5,13"))] = WATER[3]
        canvas[canvas.line(limbs(f"9,1 13,-1 14,{-3 - lift}"))] = WATER[3]
    gem = canvas.polygon(place("-11,-3 -6,-9 6,-9 11,-3 0,10"))
    canvas[gem] = WATER[3]
    for facet, colour in (
        ("-11,-3 -6,-9 -4,-4", WHITE),
        ("-2,-9 2,-9 4,-4 -4,-4", WHITE),
        ("11,-3 6,-9 5,-4", WATER[2]),
        ("11,-3 0,10 6,-3", WATER[1]),
        ("-11,-3 0,10 -7,-3", WATER[2]),
    ):
        canvas[canvas.polygon(place(facet))] = colour
    canvas[gem & (abs(canvas.x + canvas.y - place.x - place.y - (age - 0.7) * 70) < 2)] = WHITE
    canvas.centre(_PROUD, *place.pixel(0, 1))
    canvas.outline(INK[0])
    for number, (x, y) in enumerate(((9, -10), (-15, -11), (15, 7))):
        sparkle(canvas, *place.pixel(x, y), round(3 + 2 * swing(age * 2 + number / 3)))
    return canvas


def clips() -> dict[str, Clip]:
    rest = _Stance(_FIERCE)
    eager = _Stance(_GLEEFUL, -16j, -0.12, flame=20, hands=_ALOFT, lift=4)
    coiled = _Stance(_FIERCE, -2 - 8j, 0.2, 8, 27, 3, (-14 - 3j, 10 + 4j), 4)
    sprung = _Stance(_GLEEFUL, -13j, -0.15, 12, 12, 9, _ALOFT, 4, 0.25)
    tucked = replace(sprung, body=-11j, squash=0, lean=-8, flame=21, wind=7, lift=3, step=0.75)
    bald = _Stance(_AGHAST, -13j, -0.12, flame=0, hands=(-13 - 2j, 13 - 2j))
    feeling = replace(bald, body=-10j, squash=0, hands=_ON_ITS_HEAD)
    huff = _Stance(_STRAINING, -12j, -0.1, flame=0, hands=(-11 + 5j, 11 + 5j))
    heave = replace(huff, body=-9j, squash=0.18, hands=(-13 + 1j, 13 + 1j))
    kindling = {6 * n: replace(heave if n % 2 else huff, glow=3 + 1.7 * n) for n in range(8)}
    struck = [_ember(replace(bald, lean=lean), bald, 0) for lean in (-15, -30)]
    winding = {0: rest, 9: replace(coiled, flame=18), 30: replace(coiled, step=3)}
    return {
        "idle": cycle(_ember, _strutting, 8, 4),
        "near": _acted({0: eager, 6: eager, 15: rest}),
        "run": cycle(_ember, _running, 6, 3),
        "windup": _acted(winding, _spit_sparks),
        "hop": _acted({0: replace(coiled, flame=12), 3: sprung, 12: tucked, 18: tucked}),
        "gloat": cycle(_ember, _gloating, 8, 3),
        "douse": _acted({0: heave, 3: bald, 12: bald, 18: feeling, 24: feeling}, _steam),
        "scurry": cycle(_smoking, _scurrying, 6, 2),
        "cower": cycle(_smoking, _cowering, 6, 4),
        "kindle": _acted(kindling, _puff),
        "flare": _acted({0: replace(eager, flame=8), 6: replace(eager, flame=32), 24: rest}),
        "bowled": Clip(looped(_capsized, 6), 4),
        "death": washed(struck, 10, _diamond, SMUTS),
    }
