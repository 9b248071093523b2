"""The walrus: an old salt under a cape of oil, who is all soft belly once he is over."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import WET, Burst, ages, blow_bubbles, fling, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRICK,
    CLEAR,
    DARKER,
    DUSK,
    INK,
    OCHRE,
    PEARL,
    PINK,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose, action, cycle, turn
from assets.source.pests.harbour.marks import OIL, shout, slick, streaks
from assets.source.pests.stage import at, blank, spot, standing, starry, washed
from assets.source.pests.works.soot import billow
from soapknights.world.enemies.walrus import PAUSES

_GLARING = grid("kkk......kk .kkkk..kkkk .wwkkk.kwk. .wwwk..wwk. ..www..ww..")
_HAUGHTY = grid("........... kkkkk..kkkk .kkkk..kkk. .wwkk..wkk. ..ww...ww..")
_SHUT = grid("........... ........... k...k..k..k .kkk....kk. ...........")
_WIDE = grid(".www...www. wwwww.wwwww wwwkw.wwwkw wwwww.wwwww .www...www.")
_SCREWED = grid("........... kkk.....kkk ..kkk.kkk.. kkk.....kkk ...........")
_GIDDY = grid(".www....... wkkww..www. wkkww.wwwww wwwww.wwkkw .www...wkk.")
_GLAD = grid("........... .kkk....kk. k...k..k..k ........... 22.........")
_NOSE = grid(".KKK. KTKKk .kkk.")
_TATTOO = grid("..e.. .eee. ..e.. e.e.e .eee.")
_BRICK = grid("""
    ....w.......... ...wh....w..... ...whg..wh...w. .wwwhgwwwhgwwh. whhhhhhhhhhhhgf
    whwhggggfgggggf whhggggfggghggf hhgggfgggghggff .gff.ffff.ffff.
""").outlined()
_HIDE = (BRICK[1], BRICK[2], BRICK[3], DUSK[0])
_SCRUBBED = (PINK[1], PINK[2], PINK[3], PINK[3])
_DEPTHS = (4, 5, 5, 8, 9, 6, 6, 7, 8, 13, 14, 13, 8, 7, 7, 8, 11, 11, 8, 7, 7, 10, 16, 16, 9, 7, 5)


@dataclass(frozen=True)
class _Stance(Pose):
    eyes: Canvas = _HAUGHTY
    head: complex = 11 - 26j
    tilt: float = 0
    tusks: float = 0  # degrees from hanging straight down
    jaw: float = 0
    tongue: float = 0
    bristle: float = 0  # how far the moustache's ends fly up
    chest: complex = 6 - 13j
    belly: complex = -7 - 11j
    girth: float = 12
    tail: complex = -25 - 4j
    fan: float = -160  # the way that the hind flippers point
    flipper: complex = -3 + 11j  # from his shoulder
    tummy: float = 0  # how much of it shows
    clean: bool = False


_LORDLY = _Stance()
_REARED = _Stance(
    _GLARING, 3 - 41j, -28, -22, 9, 0, 4, 3 - 26j, -3 - 12j, 12, -22 - 4j, -130, -14 - 9j, 0.5
)
_FLAT_OUT = _Stance(
    _GLARING, 9 - 18j, 4, -42, 0, 0, 2, 2 - 13j, -9 - 12j, 12, -27 - 12j, -165, -13 + 3j
)
_CRUMPLED = replace(
    _FLAT_OUT,
    eyes=_SCREWED,
    tusks=0,
    chest=7 - 17j,
    belly=2 - 20j,
    girth=15,
    tail=-9 - 36j,
    fan=-100,
)
_OVER = _Stance(
    _GIDDY, -17 - 24j, -12, 8, 3, 5, -1, -10 - 13j, 3 - 12j, 13, 21 - 7j, -55, -12 + 8j, 1
)


def _flipper(canvas: Canvas, root: complex, reach: complex, ramp: tuple[int, ...]) -> None:
    bend = root + reach * (0.6 + 0.12j)
    paddle = canvas.limb([(*spot(root), 3), (*spot(bend), 2.4), (*spot(root + reach), 3.2)])
    canvas[grow(paddle) & ~canvas.ellipse(*spot(root), 4.4)] = INK[0]
    canvas.form(paddle & ~canvas.ellipse(*spot(root - reach / 6), 2), ramp, puff=8)
    for toe in (-0.11j, 0.11j):
        web = [spot(root + reach * (along + toe)) for along in (1, 1.2)]
        canvas.remap(canvas.line(web) & paddle, DARKER)


def _oil(canvas: Canvas, body: Mask, pose: _Stance, phase: float) -> None:
    """A cape from his nape to his rump, with a dripping hem."""
    along = canvas.x - spot(pose.belly)[0] + 15
    hem = np.array((0, *_DEPTHS, 0))[along.clip(0, len(_DEPTHS) + 1)]
    slick(canvas, body & (body.cumsum(axis=0) <= hem), phase)


def _trunk(canvas: Canvas, pose: _Stance, lagging: _Stance, phase: float) -> None:
    hide = _SCRUBBED if pose.clean else _HIDE
    for spread in (24, -18):
        _flipper(canvas, pose.tail, 7 * turn(lagging.fan + spread), hide[:3])
    rump = (pose.tail + pose.belly) / 2 + 1j
    spine = (pose.tail, 3), (rump, 7.5), (pose.belly, pose.girth), (pose.chest, 12), (pose.head, 8)
    body = canvas.limb([(*spot(knot), radius) for knot, radius in spine])
    canvas.form(body, hide, (0.08, 0.42, 0.8), puff=70)
    for share in (0.3, 0.65):
        roll = canvas.ellipse(*spot(pose.head + (pose.chest - pose.head) * share), 11, 9)
        canvas.remap(roll & ~shift(roll, 1, -1) & body, DARKER)
    if pose.tummy > 0.7:
        tummy = canvas.ellipse(*spot(pose.belly + 2 - 4j), pose.girth, pose.girth - 3) & body
        canvas.form(tummy, (DUSK[0], DUSK[1], OCHRE[6]), (0.2, 0.62), puff=40)
        canvas.centre(grid("2.2 .2. 2.2"), *spot(pose.belly + 6 - 1j * (pose.girth - 6)))
    elif not pose.clean:
        _oil(canvas, body, pose, phase)
    if pose.tummy < 0.7:
        canvas.centre(_TATTOO, *spot(pose.belly - 2 + 5j))
    _flipper(canvas, pose.chest - 3, pose.flipper, hide[1:])


def _head(canvas: Canvas, pose: _Stance, lagging: _Stance) -> None:
    head, hide = Place(*spot(pose.head), pose.tilt), _SCRUBBED if pose.clean else _HIDE
    skull = canvas.blob(head("-7,3 -7,-4 -2,-9 5,-9 9,-5 10,3 2,8"))
    canvas[grow(skull) & (canvas.y < head.y + 2)] = INK[0]
    canvas.form(skull, hide[1:], (0.15, 0.66), puff=30)
    if not pose.clean:
        slick(canvas, canvas.polygon(head("-8,-1 -7,-6 -2,-10 4,-10 1,-8 -3,-7 -4,-2 -6,-4")))
    if pose.jaw > 1:
        gape = canvas.limb(head(f"5,5,5 5,{3 + pose.jaw},4"))
        canvas.form(grow(gape) | shift(gape, 0, 2), hide[1:], puff=4, edge=INK[0])
        canvas[gape] = BRICK[0]
        canvas[gape & canvas.ellipse(*head.pixel(5, 7 + pose.jaw), 3)] = PINK[1]
    if pose.tongue > 1:
        tongue = canvas.limb(head(f"5,7,1.4 6,{7 + pose.tongue},2"))
        canvas.form(tongue, PINK[1:], puff=4, edge=INK[0])
    for root, splay in ((11, -6), (0, 4)):
        tusk = Place(*head.point(root, 5), pose.tusks + splay - (root - 5) * pose.tongue / 3)
        ivory = canvas.limb(tusk("0,0,1.5 0.5,7,1.3 -1,13,0.3"))
        canvas[grow(ivory)] = INK[0]
        canvas[ivory] = WHITE
        canvas[ivory & ~shift(ivory, -1, 0)] = PEARL[1]
    _moustache(canvas, head, lagging.bristle, pose.clean)
    canvas.centre(pose.eyes, *head.pixel(3, -4))


def _moustache(canvas: Canvas, head: Place, bristle: float, clean: bool) -> None:
    ramp, end = PEARL if clean else OCHRE[4:], 7 - bristle
    halves = (
        canvas.blob(head(f"6,0 1,0 -3,2 -6,{end} -1,7 4,6")),
        canvas.blob(head(f"6,0 11,0 14,2 16,{end} 12,7 8,6")),
    )
    canvas[grow(halves[0] | halves[1])] = INK[0]
    for half in halves:
        canvas.form(half, ramp, (0.15, 0.5), puff=6)
    for hair in ("-1,4 -2,7", "2,4 1,7", "10,4 11,7", "13,4 14,6"):
        canvas[canvas.line(head(hair)) & (halves[0] | halves[1])] = PEARL[0] if clean else OCHRE[3]
    canvas[canvas.line(head("6,2 6,6"))] = INK[0]
    canvas.centre(_NOSE, *head.pixel(6, 0))


def _walrus(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = blank()
    _trunk(canvas, pose, lagging, phase)
    standing(canvas)
    _head(canvas, pose, lagging)
    canvas[canvas.y >= at(0, 0)[1]] = CLEAR
    return canvas


def _lording(phase: float) -> _Stance:
    breath, eyes = swing(phase), _SHUT if 0.7 < phase < 0.8 else _HAUGHTY
    head, fan = _LORDLY.head - 1j * breath, -150 + 22 * swing(2 * phase)
    return replace(_LORDLY, eyes=eyes, head=head, girth=12 + breath * 0.7, bristle=breath, fan=fan)


def _roaring(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    beat = round(phase * 16) % 2
    canvas = _walrus(replace(pose, head=pose.head + beat * (pose.jaw > 7)), lagging, 0)
    if pose.jaw > 7:
        shout(canvas, spot(pose.head + 8 + 3j), (-55, -30, -5, 20), 15 + 4 * beat)
        fling(canvas, Burst(3, 32, 1.4, (-35, 15)), spot(pose.head + 8 + 6j), phase * 4 % 1, WET)
    return canvas


def _galumphing(phase: float) -> _Stance:
    """A wave of blubber runs from his head to his tail."""
    head, chest, belly, tail = (swing(phase - lag / 6) for lag in range(4))
    return replace(
        _FLAT_OUT,
        head=_FLAT_OUT.head - 2j * head,
        chest=_FLAT_OUT.chest - 2j * chest,
        belly=_FLAT_OUT.belly - 1j - 3j * belly,
        tail=_FLAT_OUT.tail - 6j * tail,
        fan=-170 + 30 * tail,
        bristle=3 + 2 * head,
        flipper=12 * turn(150 + 35 * head),
    )


def _charging(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = blank()
    for puff in range(2):
        age = (phase + puff) / 2
        billow(canvas, Burst(3, 13, 6, (-185, -110), seed=puff), at(-14 - 18 * age, -3), age)
    canvas.put(_walrus(pose, lagging, phase))
    streaks(canvas, -20, (-30, -25, -20), phase)
    return canvas


def _braking(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _walrus(pose, lagging, 0)
    billow(canvas, Burst(4, 13, 4.5, (-100, 0)), at(21, -3), 0.15 + phase * 0.6)
    fling(canvas, Burst(6, 26, 1.8, (-85, -15), sink=5), at(19, -3), 0.2 + phase * 0.7, PEARL)
    return canvas


def _heaving(phase: float) -> _Stance:
    gasp = swing(phase)
    return replace(
        _OVER,
        eyes=_SHUT,
        head=-18 - 22j - 1j * gasp,
        tilt=-4,
        jaw=5 + 2 * gasp,
        tongue=7,
        belly=3 - 11j - 1j * gasp,
        girth=12.5 + 1.5 * gasp,
        tail=22 - 4j,
        fan=-15,
    )


def _panting(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _walrus(pose, lagging, 0)
    billow(canvas, Burst(3, 9, 4, (-110, -20)), at(-4 + 7 * phase, -29 - 9 * phase), phase)
    fling(canvas, Burst(3, 16, 1.8, (-190, -80), sink=7), spot(pose.head - 4 - 8j), phase, WET)
    return canvas


def _reeling(phase: float) -> _Stance:
    loll = swing(phase)
    head = _OVER.head + 2 * loll + 1j * abs(loll)
    return replace(_OVER, head=head, tilt=-10 + 9 * loll, fan=-60 + 20 * swing(2 * phase))


def _starry(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    return starry(_walrus(pose, lagging, 0), -15, -39, phase * 2 / 3)


def _crowned(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _walrus(pose, lagging, 0)
    canvas.centre(_BRICK, *spot(pose.head - 13j))
    for x, y in ((24, -2), (-30, -2)):
        canvas.centre(grid("..w. .whg whgf").outlined(WATER[0]), *at(x, y))
    return starry(canvas, -16, -47, phase * 2 / 3)


def _felled(name: str, start: _Stance, lying: Clip) -> Clip:
    """He goes over backward, and lies there. His glare is the warning that he is getting up."""
    upright = replace(_REARED, eyes=start.eyes, head=-5 - 37j, jaw=3, tail=2 - 4j, tummy=1)
    landed = replace(_OVER, eyes=_SCREWED, head=-19 - 20j, tilt=0, belly=3 - 9j, tail=22 - 15j)
    first = [_walrus(pose, pose, 0) for pose in (start, upright, landed)]
    roused = replace(_OVER, eyes=_GLARING, head=-15 - 27j, tilt=0, jaw=0, tongue=0, bristle=5)
    last = [_walrus(pose, pose, 0) for pose in (roused, replace(upright, eyes=_GLARING))]
    count, spare = divmod(PAUSES[name] - 34, 5)
    frames = [lying.frames[step % len(lying.frames)] for step in range(count)]
    return Clip([*first, *frames, *last], (6, 4, 4, *[5] * count, 15 + spare, 5), loop=False)


def _shaking() -> Clip:
    """Like a wet dog, which tells that his hide is hard again."""
    frames = []
    for step, age in enumerate(ages(8)):
        way = (-1) ** step * (1 - age * 0.8)
        head, chest = _LORDLY.head + 4 * way - 5 * (1 - age), _LORDLY.chest - 2 * way
        eyes = _SCREWED if age < 0.8 else _GLARING
        pose = replace(_LORDLY, eyes=eyes, head=head, chest=chest, tilt=14 * way, tusks=-30 * way)
        frames.append(canvas := _walrus(replace(pose, fan=-140 + 30 * way), _REARED, 0))
        fling(canvas, Burst(8, 40, 2, (-175, -5), sink=10), at(0, -20), 0.3 + age * 0.7, OIL)
    return Clip(frames, 3, loop=False)


def _rejoicing(age: float) -> Canvas:
    """Pink and white, he claps, and bellows bubbles."""
    clap = swing(age * 3.75)
    pose = replace(
        _REARED,
        eyes=_GLAD,
        head=2 - 37j - 1j * clap,
        chest=2 - 23j,
        tilt=-16,
        tusks=-10,
        jaw=7 + clap,
        fan=-120 + 30 * clap,
        flipper=13 * turn(150 + 45 * clap),
        clean=True,
    )
    canvas = blank()
    _flipper(canvas, pose.chest + 9 + 3j, 12 * turn(20 - 35 * clap), _SCRUBBED[:3])
    canvas.put(_walrus(pose, pose, 0))
    blow_bubbles(canvas, Burst(5, 30, 4, (-70, 0), sink=-10), at(14, -36), 0.1 + age * 0.75)
    sparkle(canvas, *at(-17, -36), round(3 + 2 * swing(age * 2)))
    return canvas


def _held(draw: Callable[[_Stance, _Stance, float], Canvas], pose: _Stance) -> Clip:
    return cycle(draw, lambda _phase: pose, 4, 3)


def clips() -> dict[str, Clip]:
    start = replace(_LORDLY, eyes=_WIDE, head=9 - 31j, bristle=6, fan=-110)
    cross = replace(_LORDLY, eyes=_GLARING)
    crouch = replace(cross, head=8 - 21j, chest=4 - 11j, girth=13, bristle=-1)
    coiled = replace(_FLAT_OUT, head=7 - 17j, belly=-7 - 15j, tail=-21 - 24j, fan=-110)
    digging = _Stance(_WIDE, 3 - 29j, -12, -25, 3, 0, 5, 5 - 14j, -8 - 12j, 12, -24 - 17j, -110)
    digging = replace(digging, flipper=14 + 10j)
    roar = {0: cross, 4: crouch, 11: _REARED, 32: _REARED, 40: coiled}
    struck = [_walrus(replace(_OVER, eyes=_WIDE, jaw=jaw), start, 0) for jaw in (5, 8)]
    return {
        "idle": cycle(_walrus, _lording, 12, 9),
        "near": action(_walrus, {0: start, 9: start, 18: cross}),
        "windup": action(_roaring, roar, 3),
        "charge": cycle(_charging, _galumphing, 6, 3),
        "brake": _held(_braking, digging),
        "puffed": _felled(
            "puffed", replace(digging, eyes=_SCREWED), cycle(_panting, _heaving, 6, 5)
        ),
        "dazed": _felled("dazed", _CRUMPLED, cycle(_starry, _reeling, 8, 5)),
        "smash": _felled("smash", _CRUMPLED, cycle(_crowned, _reeling, 8, 5)),
        "shake": _shaking(),
        "death": washed(struck, 16, _rejoicing, OIL),
        "oil": Clip.centred([grid(".ss. s2KK KKzk .kk."), grid(".s. s2K Kzk .k.")], 5),
        "oil_small": Clip.centred([grid("s2 Kk")]),
    }
