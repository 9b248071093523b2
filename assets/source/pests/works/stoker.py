"""The stoker: a stout imp in a flat cap, with a shovel and a tub of coals."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import Mask
from assets.source.kit.motion import Burst, blow_bubbles, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DEEP,
    FIRE,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WHITE,
    WIND,
)
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose, action, cycle, joint, turn
from assets.source.pests.stage import at, blank, spot, starry, washed
from assets.source.pests.works.coal import lump
from assets.source.pests.works.soot import SMUTS, sooty

_SLY = grid("""
    kk........kk dkkkk...kkkd dddkk..ddkkd cddkk..cdkkc .ccc.yR.ccc. ....yRRr.... w....rr....w
    wkkkkkkkkkkw .kkkkkkkkkk.
""")
_DOZY = grid("""
    ............ ............ d...d..d...d .ddd....ddd. .....yR..... ....yRRr.... ..w..rr..w..
    ..wkkkkkkw..
""")
_WIDE = grid("""
    .ddd....ddd. ddddd..ddddd ddkdd..ddkdd cdddc..cdddc .ccc.yR.ccc. ....yRRr.... ...kkrrkk...
    ..wk1111kw.. ..wk1221kw.. ...kkkkkk...
""")
_STRAINING = grid("""
    .d........d. ..dd....dd.. ....d..d.... .ddd....ddd. .....yR..... ....yRRr.... .kkkkrrkkkk.
    kwwlwwlwwlwk .kkkkkkkkkk.
""")
_LAUGHING = grid("""
    ............ .ddd....ddd. d...d..d...d ............ .....yR..... k...yRRr...k kkkkkrrkkkkk
    .wk111111kw. .wk112211kw. ..kkkkkkkk..
""")
_GIDDY = grid("""
    .ddd........ dkkkd...ddd. dkdkd..dkddd dkddd..ddddc .ccc.yR.ccc. ....yRRr.... ..w..rr..w..
    ..wkkk22kw.. ......32.... ......22....
""")
_SINGING = grid("""
    ............ .kkk....kkk. k...k..k...k ............ 22...22...22 ....2221.... .....11.....
    ....kkkk.... ....k11k.... .....kk.....
""")
_CAP = grid("""
    .....ba.......... ...pqqqqpp....... .pqqppqppppo..... pqpppppppoooo.... oppoopoooonqqqqp.
    .nnnnnnnnnnoooonn
""").outlined()
_SHOWER_CAP = grid("""
    ....hhhgg.... ..hhwhgggwg.. .hwhgggwgggf. .hgggwggggff. wlwlwlwlwlwls
""").outlined()
_HORN = grid("w... wl.. wwl. .wls .lss").outlined()
_HEAP = grid("""
    ......TS......... ...TSSKKR.UT..... ..UTKRcRKTSSK.TS. .TSKKKRKKSKRcRSKK TSKRcKKTSKKKRKKKK
""").outlined()
_WHEEL = grid(".sss. sKKKT sKcKT sKKKT .TTT.").outlined()
_NOTE = grid(".ddddd .d...d .d...d dd..dd cc..cc").outlined()
_SUDS = ((-16, -15, 2), (-13, -21, 4), (-6, -20, 2), (0, -21, 3), (7, -19, 2), (13, -22, 4.5))
_IRON = (DEEP[2], DEEP[3], WIND[0], WIND[1])
_SCRUBBED = (PINK[1], PINK[2], PINK[3])


@dataclass(frozen=True)
class _Stance(Pose):
    face: Canvas = _SLY
    body: complex = -10 - 12j
    head: complex = 1 - 14j  # from his body
    hand: complex = -6 - 1j  # likewise
    shovel: float = -122  # degrees clockwise from pointing ahead
    loaded: bool = False
    cap: float = 0  # how far it has jumped
    feet: tuple[complex, complex] = (-4 + 10j, 4 + 10j)
    tub: complex = 9 - 11j
    tip: float = 0
    clean: bool = False


_READY = _Stance()


def _tub(canvas: Canvas, pose: _Stance) -> None:
    place = Place(*spot(pose.tub), pose.tip)
    if abs(pose.tip) < 30 and not pose.clean:
        canvas.centre(_HEAP, *place.pixel(0, -10))
    half = 15 if pose.clean else 10
    sides = canvas.polygon(place(f"{-half},-6 {half},-6 {half - 2},7 {2 - half},7"))
    canvas.form(sides, _IRON, (0.15, 0.45, 0.85), puff=10, edge=INK[0])
    lip = canvas.polygon(place(f"{-half - 1},-7 {half + 1},-7 {half + 1},-5 {-half - 1},-5"))
    canvas.form(lip, BRASS[:3], puff=3, edge=INK[0])
    canvas[canvas.line(place(f"{2 - half},3 {half - 2},3"))] = DEEP[1]
    for x in range(4 - half, half - 2, 4):
        canvas.dot(*place.pixel(x, -2), WHITE)
        canvas.dot(*place.pixel(x, -1), DEEP[1])
    for x in (5 - half, half - 5):
        canvas.centre(_WHEEL, *place.pixel(x, 7))


def _shovel(canvas: Canvas, pose: _Stance, phase: float) -> None:
    place = Place(*spot(pose.body + pose.hand), pose.shovel)
    shaft = canvas.limb(place("-5,0,0.8 12,0,0.8"))
    canvas.form(shaft, MUD[3:], puff=2, edge=INK[0])
    pan = canvas.polygon(place("11,-4 18,-4 21,-2 21,2 18,4 11,4"))
    canvas.form(pan, (STONE[2], *PEARL), puff=6, edge=INK[0])
    canvas[canvas.line(place("11,0 16,0"))] = STONE[1]
    if pose.loaded:
        lump(canvas, spot(pose.body + pose.hand + 17 * turn(pose.shovel) - 5j), phase)


def _skin(canvas: Canvas, mask: Mask, pose: _Stance) -> None:
    if pose.clean:
        canvas.form(mask, _SCRUBBED, edge=INK[0])
    else:
        sooty(canvas, mask, INK[0])


def _trunk(canvas: Canvas, pose: _Stance, lagging: _Stance, phase: float) -> None:
    body = Place(*spot(pose.body))
    tip = spot(lagging.body - 15 - 6j + 2 * swing(phase))
    canvas[canvas.line([*body("-7,4 -13,3"), tip], smooth=True)] = (
        PINK[2] if pose.clean else STONE[2]
    )
    canvas.centre(grid("..R.. .yRr. yRRrr"), *tip)
    belly = canvas.ellipse(*body.pixel(0, 0), 9, 8.5)
    _skin(canvas, belly, pose)
    if pose.clean:
        return
    canvas.form(belly & (canvas.x > body.x - 5), OCHRE[3:], puff=40)  # a vest, once white
    breeches = belly & (canvas.y > body.y + 2)
    canvas.bevel(breeches, MUD[2], MUD[3], MUD[1])
    canvas[canvas.line(body("3,-7 4,2")) | canvas.line(body("4,-7 5,2"))] = FIRE[0]
    canvas[canvas.rect(*body.pixel(4, 3), 2, 2)] = BRASS[2]
    for foot in pose.feet:
        boot = canvas.ellipse(*spot(pose.body + foot), 3.4, 1.8)
        canvas.form(boot, MUD[1:4], puff=4, edge=INK[0])


def _head(canvas: Canvas, pose: _Stance) -> None:
    head = Place(*spot(pose.body + pose.head))
    skull = canvas.blob(head("-8,-2 -4,-7 5,-7 9,-2 10,4 5,8 -5,7"))
    skull |= canvas.polygon(head("-6,-2 -14,-5 -11,1 -6,3"))
    _skin(canvas, skull, pose)
    canvas[canvas.line(head("-11,-2 -8,0"))] = PINK[1]
    jowls = canvas.ellipse(*head.pixel(3, 5), 7, 3) & skull
    canvas[jowls] = PINK[3] if pose.clean else STONE[2]
    canvas.put(pose.face, *head.pixel(-3, -3))
    canvas.centre(_HORN.flipped(), *head.pixel(7, -11))
    cap = _SHOWER_CAP if pose.clean else _CAP
    canvas.centre(cap, *head.pixel(0 if pose.clean else 2, -8 - pose.cap))
    canvas.centre(_HORN, *head.pixel(-6, -10))


def _stoker(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = blank()
    _trunk(canvas, pose, lagging, phase)
    canvas.outline(INK[0])
    shouldered = pose.shovel < -70
    if shouldered:
        _shovel(canvas, pose, phase)
    shoulder = pose.body - 4j
    elbow, hand = joint(shoulder, pose.body + pose.hand, 6.5, 1)
    arm = canvas.limb([(*spot(shoulder), 2.4), (*spot(elbow), 1.8), (*spot(hand), 2.6)])
    _skin(canvas, arm, pose)
    _head(canvas, pose)
    if not shouldered:
        _shovel(canvas, pose, phase)
        _skin(canvas, canvas.ellipse(*spot(hand), 2.6), pose)
    _tub(canvas, pose)
    canvas[canvas.y >= at(0, 0)[1]] = CLEAR
    return canvas


def _napping(phase: float) -> _Stance:
    sag = 1j * swing(phase)
    return replace(_READY, face=_DOZY, head=2 - 13j + sag, shovel=-128, cap=-1)


def _watching(phase: float) -> _Stance:
    """He chuckles to see it fly."""
    chuckle = swing(2 * phase + 0.25) > 0
    face = _LAUGHING if phase >= 0.5 else _SLY
    head = _READY.head - 1j * (chuckle and phase >= 0.5)
    return replace(_READY, face=face, head=head, shovel=-122 + 5 * swing(phase))


def _reeling(phase: float) -> _Stance:
    loll, feet = swing(phase), (5 + 5j, 11 + 4j - 1j * swing(2 * phase))
    head = complex(2 * loll, -12 + abs(loll))
    return _Stance(_GIDDY, -8 - 8j, head, -8 + 4j, -175, False, 1, feet, 19 - 11j, 100)


def _starry(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    return starry(_stoker(pose, lagging, phase), -7, -37, phase)


def _vaulting() -> Clip:
    """He gapes, and leapfrogs the tub as it rolls under him. He lands facing the other way."""
    gape = replace(_READY, face=_WIDE, head=-1 - 15j, cap=4)
    crouch = replace(_READY, face=_STRAINING, body=-9 - 9j, head=3 - 11j, feet=(-5 + 7j, 5 + 7j))
    over = _Stance(_STRAINING, -30j, 3 - 12j, -8 - 4j, -140, False, 3, (-11 + 5j, 10 + 7j), -11j)
    up = action(_stoker, {0: gape, 12: gape, 18: crouch, 24: crouch, 32: over})
    down = action(_stoker, {0: replace(over, body=-4 - 27j, tub=4 - 11j), 8: crouch, 12: _READY})
    return Clip([*up.frames, *(frame.flipped() for frame in down.frames)], 4, loop=False)


def _bathing(age: float) -> Canvas:
    """Pink, he sings in his tub, and beats time with the shovel."""
    scrub = swing(age * 4)
    head = 1 - 12j - 1j * (scrub > 0)
    hand = -12 - 6j + 2j * scrub
    pose = _Stance(_SINGING, -20j, head, hand, -105 + 12 * scrub, tub=-11j, clean=True)
    canvas = _stoker(pose, pose, age * 2)
    lather(canvas, [(*at(x, y), radius) for x, y, radius in _SUDS], INK[0])
    blow_bubbles(canvas, Burst(4, 30, 3, (-170, -10), sink=-8), at(0, -22), 0.3 + age * 0.6)
    canvas.centre(_NOTE, *at(14 + 8 * age + scrub, -26 - 20 * age))
    return canvas


def clips() -> dict[str, Clip]:
    start = replace(_READY, face=_WIDE, body=-9 - 15j, cap=6, shovel=-112)
    dig = _Stance(_SLY, -9 - 12j, 3 - 13j, 4 - 6j, 5)
    lifted = _Stance(_SLY, -9 - 12j, -14j, 8 - 2j, -35, True)
    back = _Stance(_STRAINING, -11 - 11j, 1 - 13j, -7 - 4j, -140, True)
    coiled = replace(back, hand=-8 - 3j, shovel=-160, head=-1 - 13j)
    flung = _Stance(_LAUGHING, -8 - 14j, -14j, 11 - 4j, -62, cap=3)
    spent = replace(flung, body=-6 - 12j, hand=12 - 6j, shovel=-20, cap=0)
    hidden = _Stance(_SLY, -12 - 8j, -1 - 8j, -7 - 1j, -150, feet=(-5 + 6j, 4 + 6j))
    struck = replace(start, body=-10 - 10j, head=-2 - 11j, cap=9, feet=(-4 + 8j, 7 + 6j), tip=10)
    hurt = action(_stoker, {0: struck, 8: replace(struck, face=_STRAINING, cap=3), 16: _READY})
    return {
        "idle": cycle(_stoker, _napping, 6, 12),
        "near": action(_stoker, {0: start, 8: start, 18: _READY}),
        "watch": cycle(_stoker, _watching, 8, 7),
        "windup": action(
            _stoker, {0: _READY, 6: dig, 10: dig, 16: lifted, 26: back, 36: coiled}, 3
        ),
        "throw": action(_stoker, {0: flung, 6: spent, 12: spent, 20: _READY}),
        "duck": action(_stoker, {0: replace(hidden, cap=6), 4: hidden, 16: hidden, 24: _READY}),
        "turn": _vaulting(),
        "hurt": hurt,
        "dazed": cycle(_starry, _reeling, 8, 5),
        "rise": action(_stoker, {0: _reeling(0), 12: start, 18: _READY}),
        "death": washed(hurt.frames[:2], 16, _bathing, SMUTS),
    }
