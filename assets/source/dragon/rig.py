"""The whole Dragon in any pose, facing left."""

from dataclasses import dataclass

import numpy as np

from assets.source.dragon import wings
from assets.source.dragon.colours import BONE, GLOW, HIDE, HIDE_CUTS, PLATE
from assets.source.dragon.head import CENTRE, head
from assets.source.kit.anatomy import (
    Spine,
    heading,
    horn,
    lay_plates,
    lay_scales,
    placed,
    snapped,
    stroke,
    xy,
)
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import CLEAR, INK, lookup
from assets.source.kit.posing import Pose, joint, turn

SIZE = 321, 240
FEET = 180 + 232j  # poses are measured from here
_SHADED = lookup({HIDE[4]: HIDE[2], HIDE[3]: HIDE[2], HIDE[2]: HIDE[1], HIDE[1]: HIDE[0]})
_HEATED = lookup({PLATE[0]: GLOW[0], PLATE[1]: GLOW[1], PLATE[2]: GLOW[2], PLATE[3]: GLOW[3]})


@dataclass(frozen=True)
class Stance(Pose):
    hips: complex = 34 - 36j
    rear: float = 0  # degrees by which the chest rises about the hips
    swell: float = 0
    head: complex = -62 - 118j
    tilt: float = -10
    gape: float = 0
    eye: str = "glare"
    near_paw: complex = -16 - 9j
    far_paw: complex = -48 - 12j
    dip: float = 0
    fan: float = 0
    tail: float = 0  # degrees of extra curl in each joint
    heat: float = 0  # how far the glow has climbed from the chest to the jaws, up to 1

    def on_body(self, point: complex) -> complex:
        """A point measured from the hips, on the canvas."""
        return snapped(FEET + self.hips + point * turn(self.rear))


def draw(now: Stance, before: Stance, phase: float) -> Canvas:
    """The wings' fingers and the tail's tip follow the pose of a moment `before`."""
    canvas = Canvas(*SIZE)
    fan = now.fan + (now.dip - before.dip) * 0.7
    wings.FAR.draw(canvas, now.on_body(-38 - 32j), now.on_body(-52 - 30j), now.dip, fan)
    _far_legs(canvas, now)
    wings.NEAR.draw(canvas, now.on_body(-30 - 28j), now.on_body(8 - 12j), now.dip, fan)
    _tail(canvas, now, before, phase)
    _trunk(canvas, now)
    _hind_leg(canvas, now)
    _foreleg(canvas, now.on_body(-42 - 18j), FEET + now.near_paw, 1)
    face = head(round(now.tilt), round(now.gape), now.eye, now.heat > 0.85)
    canvas.put(face, *xy(snapped(FEET + now.head) - CENTRE * (1 + 1j)))
    canvas[grow(canvas.painted & ~canvas.holds(INK[0])) & ~canvas.painted] = INK[0]
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _hide(canvas: Canvas, mask: Mask, origin: complex, joined: Mask | None = None) -> Mask:
    """Scaly skin. Crimson and the hall's purple are one grey, so the moon lights its top edge."""
    free = ~canvas.nothing() if joined is None else ~joined
    canvas.remap(shift(mask, 2, 3) & canvas.holds(*HIDE) & free, _SHADED)
    canvas.form(mask, HIDE[:4], HIDE_CUTS, puff=200)
    lay_scales(canvas, mask, origin, HIDE)
    rim = mask & ~shift(mask, 0, 2) & shift(mask, 0, -4) & free
    canvas[rim] = HIDE[3]
    canvas[rim & ~shift(mask, 0, 1) & shift(rim, 2, 0) & shift(rim, -2, 0)] = HIDE[4]
    canvas[grow(mask) & ~mask & free] = INK[0]
    return mask


def _spike(canvas: Canvas, spine: Spine, along: float, size: float) -> None:
    root = placed(spine.at(along, -0.92), heading(spine.direction(along)), size)
    spike = canvas.polygon(root("-4,1 -3,-5 0,-9 5,-12 3,-6 4,1"))
    canvas[grow(spike)] = INK[0]
    canvas.bevel(spike, PLATE[1], PLATE[2], PLATE[0])
    canvas[spike & ~shift(spike, 1, 2)] = PLATE[2]


def _backbone(now: Stance) -> Spine:
    chest, skull = now.on_body(-56 - 18j), snapped(FEET + now.head)
    slack = min(34 + (chest - skull).real * 0.85, abs(skull - chest))
    throat, nape = chest + (-24 - 30j) * turn(now.rear), skull + slack * turn(now.tilt * 0.4 - 4)
    neck = [
        (skull * (1 - t) ** 3 + 3 * t * (1 - t) * (nape * (1 - t) + throat * t) + chest * t**3, r)
        for t, r in ((0, 12), (0.17, 12.5), (0.47, 13), (0.76, 16 + now.swell))
    ]
    barrel = (chest, 22 + now.swell), (now.on_body(-30 - 8j), 21 + now.swell / 2)
    return Spine(*neck, *barrel, (now.on_body(0j), 17))


def _trunk(canvas: Canvas, now: Stance) -> None:
    spine = _backbone(now)
    for along, size in ((0.9, 0.9), (1.35, 1.1), (1.8, 1.2), (2.3, 1.15), (2.85, 1)):
        _spike(canvas, spine, along, size)
    for along in (5.2, 5.55, 5.9):
        _spike(canvas, spine, along, 0.95)
    body = _hide(canvas, spine.mask(canvas), spine.at(4), canvas.x > spine.at(6).real + 10)
    for along in (5.1, 5.3, 5.5):
        scar = [
            spine.at(along + bow, across) for bow, across in ((0, -0.7), (0.08, -0.3), (0, 0.1))
        ]
        canvas[canvas.limb(stroke(*zip(scar, (0.4, 1, 0.4), strict=True)))] = HIDE[1]
    seams = [0.3, 0.8, 1.3, 1.75, 2.1, *np.arange(2.4, 5.9, 0.26).tolist()]
    lay_plates(canvas, spine, body, seams, PLATE)
    if now.heat:
        _heat(canvas, spine, body, now.heat)


def _heat(canvas: Canvas, spine: Spine, body: Mask, heat: float) -> None:
    """The plates turn white hot, and light leaks between the scales beside them."""
    top = 4 * (1 - heat)
    canvas.remap(spine.band(canvas, top, 4.2 + heat / 2, 0, 1.3) & body, _HEATED)
    beside = spine.band(canvas, top + 0.3, 4.4, -0.4 * heat, 0.3) & body
    canvas.remap(beside, lookup({HIDE[1]: GLOW[1], HIDE[2]: HIDE[3]}))


def _tail(canvas: Canvas, now: Stance, before: Stance, phase: float) -> None:
    point, angle = now.on_body(6 + 3j), 36 + now.rear * 0.2
    joints = [(point, 13.0)]
    for index, (bend, radius) in enumerate(
        ((0, 11), (-22, 8.5), (-44, 6.5), (-48, 4.5), (-32, 2.8))
    ):
        curl = now.tail + (before.tail - now.tail) * index / 4
        angle += bend - (curl + 2.2 * index * swing(phase - index * 0.11)) * (index > 1)
        point += (17.5 - index * 0.3) * turn(angle)
        joints.append((point, radius))
    spine = Spine(*joints)
    for along, size in ((0.85, 0.8), (1.7, 0.6)):
        _spike(canvas, spine, along, size)
    tail = _hide(canvas, spine.mask(canvas), spine.at(1))
    lay_plates(canvas, spine, tail, np.arange(0.4, 3.9, 0.33).tolist(), (*PLATE[:3], PLATE[2]))
    tip = placed(point, angle)
    barb = canvas.polygon(tip("19,0 6,6 -4,8 0,0 -4,-8 6,-6"))
    canvas[grow(barb)] = INK[0]
    canvas.bevel(barb, PLATE[1], PLATE[2], PLATE[0])
    canvas[barb & canvas.polygon(tip("19,0 0,0 -4,-8 6,-6"))] = PLATE[2]
    canvas[canvas.line(tip("16,0 1,0"))] = PLATE[3]


def _paw(canvas: Canvas, ankle: complex) -> None:
    """Off the ground, it lifts and spreads its talons."""
    lift = min(max(FEET.imag - ankle.imag - 13, 0) / 30, 1)
    for toe in range(3):
        root = ankle + (toe * 7 - 8) * (1 - lift * 0.6) + (toe - 1) * 2j * lift
        at = placed(root, lift * (62 - 36 * toe))
        canvas.form(
            canvas.limb(at("5,0,3.4 -1,3,3.4 -4,4,2.6")), HIDE[:4], HIDE_CUTS, edge=INK[0], puff=20
        )
        horn(
            canvas,
            at(f"-5,4,1.8 {-8 - 3 * lift},5,1.3 {-10 - 6 * lift},8,0.4"),
            BONE[1:],
        )


def _foreleg(canvas: Canvas, shoulder: complex, paw: complex, size: float) -> None:
    elbow, wrist = joint(shoulder, snapped(paw), 25.5, -1)
    leg = canvas.limb(
        stroke((shoulder, 12 * size), ((shoulder + elbow) / 2, 10 * size), (elbow, 7))
    )
    leg |= canvas.limb(stroke((elbow, 7), (elbow * 0.65 + wrist * 0.35, 7), (wrist, 5)))
    _hide(canvas, leg, shoulder, canvas.ellipse(*xy(shoulder + 6 - 10j), 9))
    _paw(canvas, wrist)


def _far_legs(canvas: Canvas, now: Stance) -> None:
    legs = Canvas(*SIZE)
    legs.form(legs.limb(stroke((now.on_body(-12 + 6j), 11), (FEET + 22 - 13j, 4))), HIDE[1:3])
    _paw(legs, FEET + 20 - 13j)
    _foreleg(legs, now.on_body(-62 - 19j), FEET + now.far_paw, 0.9)
    legs.remap(legs.painted, lookup({HIDE[4]: HIDE[2], HIDE[3]: HIDE[2], HIDE[2]: HIDE[1]}))
    canvas.put(legs)


def _hind_leg(canvas: Canvas, now: Stance) -> None:
    hip, ankle = now.on_body(0j), FEET + 44 - 9j
    _hide(
        canvas,
        canvas.limb(stroke((hip - 2 + 12j, 8), (ankle + 8 - 8j, 5), (ankle + 2, 4.5))),
        ankle,
    )
    thigh = canvas.blob(placed(hip, -now.rear / 2)("-14,-3 -3,-15 13,-13 20,1 12,14 -4,20 -17,12"))
    _hide(canvas, thigh, hip, canvas.ellipse(*xy(hip + 8 - 17j), 9))
    _paw(canvas, ankle)
