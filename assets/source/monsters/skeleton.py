"""The Skeleton, who was the farmer: tall, thin and full of holes."""

from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, GRIME, INK, MUD, PEARL, WATER
from assets.source.kit.posing import turn
from assets.source.monsters import moves
from assets.source.monsters.pen import Pen
from assets.source.monsters.rig import Build, Character, Figure, Limb, Stance

_BONE = (GRIME[5], BRASS[3], PEARL[2])
_SOCKETS = {
    "calm": """
        .kkk.......kk
        kkkkkk...kkkk
        kkkRck..kkRck
        kkkRRk..kkRRk
        .kkkk....kkk.
        .......k.....
        ......kkk....
    """,
    "shout": """
        kkk........kk
        kkkkk....kkkk
        kkRcdk..kRcdk
        kkRcck..kRcck
        .kkRRk...kRk.
        .......k.....
        ......kkk....
    """,
    "hurt": """
        .kkkk....kkk.
        kwkkwk..kwkwk
        kkwwkk..kkwkk
        kwkkwk..kwkwk
        .kkkk....kkk.
        .......k.....
        ......kkk....
    """,
}
# Each loose bone: where it stands, where it lands, and its angle there.
_LOOSE_BONES = (
    (-5 - 8j, -15 - 3j, 8),
    (7 - 8j, 14 - 3j, -10),
    (-10 - 30j, -5 - 5j, -28),
    (12 - 30j, 18 - 9j, -42),
    (5 - 16j, 2 - 3j, 4),
)


def straw_hat(pen: Pen, drag: complex) -> None:
    flop = drag.imag * 0.8j
    crown = pen.shape(pen.blob(-8 - 8j, -7 - 15j, -1 - 17j, 5 - 16j, 7 - 9j), BRASS[1:])
    pen.canvas[crown & pen.polygon(-9 - 11j, 8 - 12j, 8 - 8j, -9 - 7j)] = FIRE[0]
    brim = pen.blob(-17 - 3j + flop, -9 - 8j, 6 - 10j, 17 - 9j + flop, 10 - 6j, -5 - 5j)
    pen.shade(shift(brim, 0, 1))
    pen.slim(brim, BRASS[1:])
    for x in (-11, -5, 2, 9):
        pen.canvas[pen.line(x - 7j - x * 0.15j, x - 1 - 5j - x * 0.15j) & brim] = BRASS[1]


def pitchfork(pen: Pen) -> None:
    pen.slim(pen.box(-22, 23 + 1j), MUD[2:])
    tines = pen.line(36 - 5j, 26 - 5j, 23 - 2j, 23 + 2j, 26 + 5j, 36 + 5j) | pen.line(22, 38)
    pen.flat(tines | pen.line(24 - 3j, 24 + 3j), PEARL[1], INK[0])
    pen.canvas[tines & pen.box(31 - 7j, 39 + 7j)] = PEARL[2]


def _bone(pen: Pen, start: complex, end: complex) -> None:
    bone = pen.limb((start, 0.9), (end, 0.9)) | pen.ellipse(start, 1.9) | pen.ellipse(end, 1.9)
    pen.flat(bone, _BONE[1], INK[1])
    pen.canvas[bone & ~shift(bone, -1, -1) & shift(bone, 1, 0)] = _BONE[0]


def _bones(pen: Pen, limb: Limb) -> None:
    _bone(pen, limb.middle, limb.tip)
    _bone(pen, limb.root, limb.middle)


def _ribs(pen: Pen) -> None:
    _bone(pen, -1, -1 - 19j)
    pen.stamp(
        1 - 11j,
        """
        ..kkkkkkkkkkk..
        .kwwddddwddNMk.
        kwdkkkkkwdkkkMk
        kkkKddddwddNkkk
        kwddkkkkdNkkNMk
        kkkKddddddNNkkk
        .kddkkkkdNkkMk.
        .kkKdddNkkNMkk.
        ..kdNkkkKKkkk..
        ...kk..........
        """,
        ".kkkkkkk. kwdddwdNk kkkkkdkkk kddddddMk .kkkkdkk. .kddNkk..",
    )


def _skull(pen: Pen, face: str, gape: float) -> None:
    jaw = pen.moved(-3 + 6j + gape * 0.5j, gape * 5)
    pen.flat(pen.box(-2 + 4j, 7 + 8j + gape * 1j), INK[0], INK[0])
    jaw.flat(jaw.polygon(-1 - 2j, 2 + 3j, 11 + 3j, 10 + 4j, 1 + 4j, -2 + 2j), _BONE[1], INK[1])
    jaw.stamp(7 + 2j, "d.d.d.d")
    dome = pen.blob(-9 - 2j, -6 - 9j, 4 - 10j, 10 - 4j, 10 + 3j, 7 + 5j, -1 + 5j, -7 + 4j)
    pen.flat(dome, _BONE[1], INK[1])
    pen.canvas.form(dome, _BONE, (0.05, 0.8), puff=24)
    pen.stamp(3, _SOCKETS[face], "kkk.kk kkR.kR .kk.kk")
    pen.stamp(4 + 6j, "dNdNdNdNd dkdkdkdkN", "ddddd dkdkd")


def _muddy_hat(pen: Pen, drag: complex) -> None:
    straw_hat(pen, drag)
    pen.mud(pen.ellipse(-4 - 16j, 5, 2) | pen.limb((-7 - 15j, 1), (-8 - 8j, 1), (-14 - 4j, 1.4)))


def _paint(figure: Figure) -> None:
    floor, body = figure.floor, figure.body
    _bones(floor, figure.far_arm)
    floor.stamp(figure.far_arm.tip + 2 + 2j, "dddN. dNNdN d.d.N N.N.M", "ddN d.N")
    for leg in (figure.far_leg, figure.near_leg):
        _bones(floor, leg)
        figure.foot(leg, 7, MUD[1:4])
        floor.slim(floor.limb((leg.root, 3), ((leg.root + leg.middle) / 2, 3)), WATER[:3])
    _ribs(body)
    body.slim(body.box(-6 - 2j, 6 + 1j), WATER[:3])
    body.canvas[body.line(-6 - 2j, 6 - 2j)] = FIRE[0]
    figure.top(_head, _near_arm)


def _head(figure: Figure) -> None:
    face, chatter = figure.stance.face, max(0, 2 * swing(2 * figure.phase))
    _skull(figure.head, face, chatter if face == "calm" else 2.6)
    _muddy_hat(figure.hat, figure.drag)
    figure.hat.drip(-15 - 1j, figure.phase)


def _near_arm(figure: Figure) -> None:
    pitchfork(figure.weapon)
    _bones(figure.floor, figure.near_arm)
    figure.hand(figure.near_arm, 2.4, _BONE)


SKELETON = Character(
    Build(leg=20, torso=17, arm=20, shoulders=6, hips=3, neck=2 - 11j, reach=38),
    Stance(hip=2j - 1, lean=8, near_hand=-0.75 + 0.45j, far_hand=0.55 + 0.4j, aim=-98),
    _paint,
)


def special() -> Clip:
    """It coils on one leg, then flings itself out flat behind the fork."""
    rest = SKELETON.rest
    back, out = moves.drawn_back(rest), moves.lunging(rest)
    coiled = replace(back, hip=-9, lean=-26, nod=-6, far_foot=5 - 14j, far_hand=0.9 - 0.3j, slide=0)
    flung = replace(
        out,
        hip=14,
        lean=46,
        near_foot=-10 - 16j,
        far_foot=17,
        near_hand=0.9 + 0.6j,
        aim=-3,
        slide=10,
        hat=6,
    )
    return moves.perform(
        SKELETON,
        {
            0: replace(rest, hip=4j, aim=-108),
            4: back,
            10: coiled,
            13: replace(coiled, hip=-11 + 2j, lean=-30, face="shout"),
            16: back.toward(out, 0.6),
            18: replace(flung, streak=44),
            21: replace(flung, hip=16, aim=1, hat=10),
            24: replace(flung, hip=15 + 2j, near_foot=-8 - 9j, aim=-5, hat=5),
        }
        | moves.recovery(out, rest, 28, 36),
    )


def _scattered(fall: float) -> Canvas:
    """The bones on their way down: the legs go first and the hat last. At 1 they lie still."""
    floor = SKELETON.floor()

    def falling(start: complex, end: complex, delay: float, degrees: float) -> Pen:
        share = min(1, max(0, (fall - delay) / 0.55)) ** 2
        return floor.moved(start + (end - start) * share, degrees * share)

    pitchfork(falling(-20 - 27j, 6 - 5j, 0.1, -72).moved(0, -98))
    _ribs(falling(-21j, -11 + 1j, 0.1, 0))
    shorts = falling(-21j, 12 - 5j, 0, 10)
    shorts.slim(shorts.box(-6 - 3j, 6 + 3j), WATER[:3])
    for start, end, degrees in _LOOSE_BONES:
        _bone(falling(start, end, 0, degrees - 90), -5 * turn(90), 5 * turn(90))
    _skull(falling(5 - 48j, 3 - 19j, 0.25, 12), "hurt" if fall < 1 else "calm", 0)
    _muddy_hat(falling(5 - 48j, 2 - 20j, 0.45, -12), 0)
    return floor.canvas.outline()


def _rattling() -> list[Canvas]:
    rest = SKELETON.rest
    stances = [
        replace(rest, hip=side + 1j, lean=-7 * side, nod=12 * side, hat=2 + side, face="hurt")
        for side in (-1, 1)
    ]
    return [SKELETON.draw(stance, rest, 0) for stance in stances]


def collapse() -> Clip:
    falls = (0.2, 0.35, 0.5, 0.62, 0.74, 0.84, 0.93, 1)
    return Clip([*_rattling(), *map(_scattered, falls)], 3, loop=False)


def rise() -> Clip:
    rest = SKELETON.rest
    falls = (1, 0.92, 1, 0.86, 0.74, 0.6, 0.45, 0.25)
    stretched = replace(rest, hip=-2j, lean=-6, far_hand=0.7 - 0.7j, hat=4, face="shout")
    standing = [SKELETON.draw(stance, rest, 0) for stance in (stretched, rest)]
    return Clip([*map(_scattered, falls), *standing], [3] * 8 + [8, 4], loop=False)
