"""The golem: a quilt for a hump, a mattress for a belly, a tub on one foot and a knot on top."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import WET, Burst, fling, swing
from assets.source.kit.palette import BRASS, DARKER, GRIME, INK, MUD, PEARL, WATER, WHITE
from assets.source.kit.posing import Pose, joint, turn
from assets.source.mangle.cloth import (
    LINEN,
    MUSTARD,
    PLUM,
    ROSE,
    SCARLET,
    SPOTS,
    TEAL,
    Cloth,
    points,
    shaded,
)
from assets.source.mangle.head import head
from assets.source.mangle.washing import bundle

Placer = Callable[[complex], complex]
_FLY = grid("l.l kKk .k.")
_TORSO = 72  # from the hip to the middle of the hump, at rest


@dataclass(frozen=True)
class Stance(Pose):
    hip: complex = -2 - 60j
    hump: complex = -6 - 132j
    girth: float = 1
    twist: float = 0  # from 0 to 1, as it is wrung
    head: complex = 36 - 116j
    tilt: float = 4
    gape: float = 4
    face: str = "glare"
    crank: float = 0
    hat: float = 0
    near_hand: complex = -46 - 52j
    far_hand: complex = 60 - 54j
    near_foot: complex = -24 + 0j
    far_foot: complex = 24 + 0j
    perk: float = 0.3  # of the knot's ears: 0 hangs and 1 stands
    towel: tuple[complex, ...] = (0j, 0j, 0j)  # from the near hand
    lash: float = 0  # over a half, the towel hurts
    load: float = 0  # the radius of the bundle in its hand
    socks: float = 0  # over a half, some dangle from the far hand
    glint: float = 0
    glint_at: complex = 0j
    warning: float = 0  # how far to each side of the glint the blow will reach
    drip: float = 0
    beckon: bool = False


def draw(pose: Stance, lag: Stance, phase: float) -> Canvas:
    cloth = Cloth()

    def body(point: complex) -> complex:
        """From the hip, as it is at rest. Wringing pinches its waist."""
        up = -point.imag / _TORSO
        pinch = 1 - pose.twist * (0.72 - 0.55 * min(abs(up - 0.4) * 1.3, 1))
        spine = pose.hip + (pose.hump - pose.hip) * max(min(up, 1), 0)
        return spine + point.real * pose.girth * pinch - 1j * _TORSO * (up - max(min(up, 1), 0))

    trail = (lag.hump - pose.hump).real * 0.8 + 2 * swing(phase)
    far_hand = _arm(cloth, body(24 - 66j), pose.far_hand, near=False)
    _far_leg(cloth, body(16 + 0j), pose.far_foot)
    _near_leg(cloth, body(-17 + 0j), pose.near_foot)
    _belly(cloth, body, trail)
    _hump(cloth, body, trail)
    if pose.twist > 0.4:
        _coils(cloth, body, pose.twist, phase)
    knot(cloth, body(4 - 118j), pose.perk, trail + 3 * swing(phase + 0.2), pose.beckon, phase)
    tongue = 2 + 24j + (lag.head - pose.head) * 0.4 + 2 * swing(phase + 0.4)
    head(
        cloth,
        pose.head,
        pose.face,
        tilt=pose.tilt,
        gape=pose.gape,
        crank=pose.crank,
        hat=pose.hat,
        tongue=tongue,
    )
    if pose.socks > 0.5:
        for number, ramp in enumerate((ROSE, MUSTARD, SPOTS)):
            cloth.sock(far_hand + 8j + (number - 1) * 6, ramp, 50 - 40 * number, 1.6)
    hand = _arm(cloth, body(-30 - 68j), pose.near_hand, near=True)
    if pose.load > 3:
        bundle(cloth, hand + 4 + pose.load * 0.6j, pose.load, 0)
    _towel(cloth, hand, pose)
    cloth.outline()
    for fly in range(3):
        orbit = turn(360 * (phase + fly / 3))
        cloth.stamp(
            _FLY, body(-46 - 108j) + complex(orbit.real * 17, (orbit**2).imag * 6 - fly * 5)
        )
    _water(cloth, body, pose, phase)
    for across in range(-round(pose.warning), round(pose.warning) + 1, 20):
        cloth.glint(pose.glint_at + across, pose.glint * (0.55 if across else 1))
    return cloth


def knot(cloth: Cloth, at: complex, perk: float, sway: float, beckon: bool, phase: float) -> None:
    """A spotted kerchief, which is all that holds it together."""
    whole = cloth.drape(
        cloth.shape(at + p for p in points("-5,2 5,2 17,15 6,14 -2,19 -9,13 -19,14")), SCARLET, 14
    )
    for side, length in ((-1, 27), (1, 22)):
        way = turn(side * (88 - 58 * perk) + sway * 2) * -1j
        tip = at + way * length * turn(side * 24 * (1 - perk))
        ear = cloth.stroke((at, 2), (at + way * length * 0.55, 6.4), (tip, 0.8))
        whole |= cloth.drape(ear, SCARLET, puff=20, cast=0)
        for spot in (0.42 + 0.08j, 0.6 - 0.1j, 0.76 + 0.06j * side):
            cloth.dye(cloth.oval(at + way * length * spot, 1.4) & ear, SCARLET, SPOTS)
    for spot in (-10 + 11j, -1 + 13j, 9 + 11j):
        cloth.dye(cloth.oval(at + spot, 1.4), SCARLET, SPOTS)
    ball = cloth.drape(cloth.oval(at, 8, 7), SCARLET, puff=30)
    cloth.fold(ball, at - 3 - 6j, at + 1, at - 1 + 7j)
    cloth.dye(cloth.oval(at - 4 - 1j, 1.4), SCARLET, SPOTS)
    if beckon:
        whole = grow(whole | ball)
        cloth[grow(whole, 2) & ~whole] = WHITE if phase < 0.5 else BRASS[2]


def _belly(cloth: Cloth, body: Placer, trail: float) -> None:
    for root, hem, ramp in ((-26, -34 + 20j, TEAL), (26, 34 + 17j, MUSTARD)):
        tail = body(hem) + trail
        cloth.drape(
            cloth.facet(
                (body(root - 12 - 6j), body(root + 12 - 6j), tail + 8 - 5j, tail, tail - 7 - 7j)
            ),
            ramp,
            14,
        )
    belly = cloth.shape(map(body, points("-38,-52 -44,-22 -32,2 0,12 32,4 45,-20 38,-52 0,-66")))
    cloth.drape(belly, LINEN, puff=500, cast=4)
    for x in range(-36, 44, 12):
        stripe = cloth.stroke(
            (body(x * 0.8 - 60j), 1.6), (body(x * 1.05 - 24j), 2.2), (body(x * 0.7 + 12j), 1.2)
        )
        cloth.dye(stripe & belly, LINEN, TEAL)
    for fold in ("-34,-6 -18,1 -2,1", "8,3 24,-2 36,-12"):
        cloth.fold(belly, *map(body, points(fold)))
    cloth.stain(belly, body(20 - 34j), 10)
    silted = belly & (cloth.seen_from(body(0))[1] > 3 * np.sin(cloth.seen_from(body(0))[0] / 4) - 1)
    for ramp in (LINEN, TEAL):
        cloth.dye(silted, ramp, MUD[1:])
    belt = [body(point) for point in points("-44,-26 -20,-19 12,-16 45,-23")]
    cord = cloth.stroke(*((point, 1.3) for point in belt))
    cloth.form(cord, MUD[2:], puff=4, edge=INK[1], cast=2)
    for x, y, ramp in ((-3, -15, ROSE), (13, -14, MUSTARD), (31, -17, ROSE)):
        cloth.sock(body(complex(x, y)) + 3j, ramp, -trail * 4 + x / 3)
        cloth.peg(body(complex(x, y)) - 2j)


def _coils(cloth: Cloth, body: Placer, twist: float, phase: float) -> None:
    """Its waist, wound like a wrung towel."""
    for number, ramp in enumerate((LINEN, TEAL, LINEN, ROSE, LINEN, MUSTARD, LINEN)):
        at = body(4j - 9j * (number + phase * 2 % 1))
        half = (30 - 20 * twist) * (1 + abs(number - 3) ** 2 / 14)
        cloth.drape(cloth.stroke((at - half + 7j, 3), (at, 6), (at + half - 7j, 3)), ramp, 24, 2)


def _hump(cloth: Cloth, body: Placer, trail: float) -> None:
    cuff = body(-62 - 40j) + trail
    sleeve = cloth.stroke((body(-40 - 74j), 7), (body(-57 - 62j), 5), (cuff, 4.6))
    cloth.drape(sleeve, shaded(LINEN), 14)
    under = "-48,-70 -52,-42 -41,-35 -30,-43 -17,-34 -4,-44 12,-38 30,-48 44,-60 38,-88 0,-100"
    sheet = cloth.drape(cloth.shape(map(body, points(under))), LINEN, puff=90, cast=5)
    for fold in ("-36,-66 -40,-52 -41,-38", "-12,-62 -15,-50 -17,-37", "8,-62 11,-52 12,-41"):
        cloth.fold(sheet, *map(body, points(fold)))
    outline = "-54,-58 -52,-84 -32,-104 2,-110 30,-100 42,-78 24,-66 0,-60 -22,-52 -40,-57"
    quilt = cloth.drape(cloth.shape(map(body, points(outline))), PLUM, puff=420, cast=4)
    across, down = cloth.seen_from(body(-6 - 84j), 24)
    across, down = across * (1 + down**2 / 5000), down * (1 + across**2 / 4000)
    patch = (across // 17 + 2 * (down // 17)) % 5
    for number, ramp in ((0, shaded(MUSTARD)), (2, shaded(TEAL)), (3, LINEN)):
        cloth.dye(quilt & (patch == number), PLUM, ramp)
    seams = (across % 17 < 1.1) | (down % 17 < 1.1)
    cloth.remap(quilt & seams, DARKER)
    hem = quilt & ~shift(quilt, 0, -3)
    cloth[hem] = np.where((across // 3) % 2, LINEN[2], LINEN[3])
    cloth.stain(quilt | sheet, body(-24 - 97j), 11)
    cloth.stain(quilt | sheet, body(-6 - 62j), 7)


def _arm(cloth: Cloth, shoulder: complex, hand: complex, near: bool) -> complex:
    """Sheets twisted into a rope, which ends in an oven glove. Returns where that is."""
    reach = max(abs(hand - shoulder) / 2 + 2, 42)
    elbow, hand = joint(shoulder, hand, reach, 0.7 if near or hand.imag < shoulder.imag else -0.6)
    ramps = [LINEN, LINEN, TEAL] if near else [shaded(LINEN), shaded(LINEN), shaded(ROSE)]
    cloth.rope([(shoulder, 14), (elbow, 10), (hand, 9)], ramps, pitch=0.95)
    way = (hand - elbow) / abs(hand - elbow)
    ramp = MUSTARD if near else shaded(TEAL)
    cloth.drape(cloth.stroke((hand + way * (4 - 6j), 5), (hand + way * (13 - 15j), 4)), ramp, 14)
    glove = cloth.drape(cloth.stroke((hand + way * 2, 9), (hand + way * 15, 12)), ramp, 70)
    across, down = cloth.seen_from(hand, 45 + np.degrees(np.angle(way)))
    cloth.remap(glove & ((across % 7 < 1) | (down % 7 < 1)), DARKER)
    cuff = cloth.stroke((hand + way * (-2 - 8j), 3.4), (hand + way * (-2 + 8j), 3.4))
    cloth.drape(cuff, ROSE if near else shaded(LINEN), 10)
    cloth.stain(glove, hand + way * 19, 5)
    return hand + way * 14


def _far_leg(cloth: Cloth, hip: complex, foot: complex) -> None:
    """One enormous stocking, with a hole at the toe."""
    ankle, ramp = foot - 11j, (INK[1], *ROSE[1:])
    knee, _ = joint(hip, ankle, max(abs(hip - ankle) / 2 + 1, 25), -0.8)
    leg = cloth.stroke((hip, 13), (knee, 10), (ankle, 9)) | cloth.stroke(
        (ankle + 1j, 9), (foot + 20 - 8j, 7)
    )
    cloth.drape(leg, ramp, puff=70)
    across, down = cloth.seen_from(ankle, -8)
    cloth.dye(leg & (down < -3) & ((down - across**2 / -40) % 11 < 5), ramp, shaded(LINEN))
    cloth.dye(leg & cloth.oval(foot + 26 - 8j, 8, 10), ramp, shaded(LINEN))
    cloth.stain(leg, foot + 6 - 7j, 5)


def _near_leg(cloth: Cloth, hip: complex, foot: complex) -> None:
    """It has put this one in a tub, and cannot get it out."""
    ankle = foot - 20j
    knee, _ = joint(hip, ankle, max(abs(hip - ankle) / 2 + 1, 21), -0.7)
    cloth[cloth.oval(foot - 23j, 17, 4)] = INK[1]
    cloth.rope([(hip, 15), (knee, 13), (ankle, 11)], [LINEN, MUSTARD], pitch=0.9)
    tub = cloth.facet(foot + p for p in points("-19,-22 -8,-19 8,-19 19,-22 15,-2 7,0 -7,0 -15,-2"))
    across, down = cloth.seen_from(foot)
    zinc = np.array((PEARL[0], PEARL[1], PEARL[0], GRIME[3], GRIME[2], GRIME[1]))
    cloth[grow(tub)] = INK[0]
    cloth[tub] = zinc[np.digitize(across / (1 - down / 90), (-12, -8, -2, 6, 12))]
    cloth.remap(tub & ((down + across**2 / 130) % 7 < 1), DARKER)
    cloth[tub & ~shift(tub, 0, 2)] = PEARL[1]
    cloth.stain(tub, foot + 6 - 16j, 4)


def _towel(cloth: Cloth, hand: complex, pose: Stance) -> None:
    if abs(pose.towel[-1]) < 10:
        return
    knots = [(hand, 4.0), *zip((hand + at for at in pose.towel), (8, 7, 2.5), strict=True)]
    towel = cloth.stroke(*knots)
    cloth.drape(towel, SPOTS, puff=20, cast=0)
    cloth.dye(towel & (sum(cloth.seen_from(hand)) % 22 < 9), SPOTS, shaded(TEAL))
    if pose.lash > 0.5:
        cloth.danger(grow(towel))


def _water(cloth: Cloth, body: Placer, pose: Stance, phase: float) -> None:
    if pose.twist > 0.5:
        for seed, fan in enumerate(((-50, 30), (150, 230)) * 2):
            age = (phase * 2 + seed // 2 / 2) % 1
            fling(cloth, Burst(9, 100, 4.2, fan, 36, seed), cloth.xy(body(-30j)), age, WET)
    if pose.drip > 0.5:
        cloth[cloth.oval(0, 66, 2) & ~cloth.painted] = WATER[2]
        roots = (
            body(-58 - 50j),
            body(-2 + 12j),
            body(12 + 10j),
            pose.head + 14 + 36j,
            pose.head + 36 + 14j,
        )
        for number, root in enumerate(roots):
            drop = root + 1j * max(-root.imag, 0) * ((phase * 2 + number * 0.37) % 1) ** 2
            cloth[cloth.stroke((drop - 4j, 0.3), (drop, 1.7))] = WATER[2]
            cloth.dot(*cloth.xy(drop - 1j), WHITE)
