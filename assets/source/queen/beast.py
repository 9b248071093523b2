"""The rig of the Queen's second form."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask
from assets.source.kit.palette import BRASS, DARKER, INK, MUD, PINK, STONE, Ramp
from assets.source.queen.beast_head import Head
from assets.source.queen.motion import Pose, joint, swing, turn
from assets.source.queen.stage import FEET, LIT, SHADED, Stage

_SWIPE = (14 - 48j, 36 - 47j, 57 - 37j, 68 - 20j, 63 - 5j, 50 - 1j)
_SWIPE_HUB = 28 - 20j


@dataclass(frozen=True)
class Beast(Pose):
    """Points are measured from the feet, except the head, which is measured from the chest."""

    chest: complex = 8 - 22j
    hips: complex = -20 - 22j
    head: complex = 20 - 3j
    pitch: float = 6
    gape: float = 12
    near_fore: complex = 13
    far_fore: complex = 23
    near_hind: complex = -26
    far_hind: complex = -14
    arch: float = 0
    tail: float = 25  # degrees above straight back
    ruff: float = 1
    bristle: float = 1
    eye: str = "glare"
    crown_slip: float = 0
    eye_glint: float = 0
    claw_glint: float = 0
    swipe: float = 0  # the age of a swipe's track, from 0 to 1
    splash: float = 0
    roar: float = 0
    stars: float = 0

    def on_spine(self, share: float, above: float = 0) -> complex:
        """A point between hips (0) and chest (1), raised toward the back."""
        span = self.chest - self.hips
        lift = above + self.arch * 4 * share * (1 - share)
        return self.hips + span * share - span / abs(span) * lift * 1j


def draw(pose: Beast, before: Beast, phase: float) -> Canvas:
    """`before` is the pose a moment ago, which the tail and the crown still follow."""
    stage, head = Stage(), Head(pose.chest + pose.head, pose.pitch, pose.gape)
    if 0 < pose.swipe < 1:
        _swipe_track(stage, pose.swipe)
    _hind_leg(stage, pose.hips + 3, pose.far_hind, SHADED)
    _foreleg(stage, pose.chest + 5 + 2j, pose.far_fore, SHADED)
    _tail(stage, pose, before, phase)
    _spines(stage, pose, phase)
    _body(stage, pose, phase)
    _hind_leg(stage, pose.hips, pose.near_hind, LIT)
    raised = pose.near_fore.imag < -14 or pose.near_fore.real > 40
    if not raised:
        _foreleg(stage, pose.chest - 2 + 1j, pose.near_fore, LIT)
    head.draw(stage, pose.eye, pose.ruff, phase)
    bounce = min(max((before.chest - pose.chest).imag * 0.4, -3), 0)
    stage.crown(head.on_skull(-2 - 8j) + bounce * 1j, pose.pitch * 0.6 - 12 + pose.crown_slip)
    if raised:
        _foreleg(stage, pose.chest - 2 + 1j, pose.near_fore, LIT)
    stage.splash(-2j, 48, pose.splash)
    stage.finish()
    _signs(stage, pose, head, phase)
    return stage


def _body(stage: Stage, pose: Beast, phase: float) -> None:
    at = pose.on_spine
    body = stage.stroke((at(0), 7.5), (at(0.36, 1), 6.5), (at(0.75), 10), (at(1), 11))
    body |= stage.stroke((at(1, 1), 9), (pose.chest + pose.head - 3, 6))
    for share, depth, length in ((0.38, 5, 7), (0.56, 8, 6)):
        body |= stage.run(at(share, -depth), length, phase + share * 3)
    stage.mud(body, puff=70)
    for share in (0.4, 0.54, 0.68):
        rib = stage.stroke(
            (at(share + 0.04, 4), 0.3), (at(share), 0.7), (at(share + 0.03, -6), 0.3)
        )
        stage.remap(rib & body, DARKER)
    stage.gloss(at(0.5, 6), at(0.68, 7.5))


def _spines(stage: Stage, pose: Beast, phase: float) -> None:
    for share, back, height in (
        (-0.1, 6, 6),
        (0.14, 6, 8),
        (0.38, 6, 10),
        (0.62, 8, 11),
        (0.86, 9, 12),
    ):
        rise = height * pose.bristle + 0.7 * swing(phase + share)
        tip = pose.on_spine(share - 0.42 + 0.2 * pose.bristle, back + rise)
        root = pose.on_spine(share - 0.13, back - 2), pose.on_spine(share + 0.16, back - 1)
        stage.bevel(stage.facet((*root, tip)), PINK[0], PINK[1], INK[1])
        stage.stamp(grid("dc cb"), tip)


def _tail(stage: Stage, pose: Beast, before: Beast, phase: float) -> None:
    whip = (before.hips - pose.hips).imag * -4
    point = pose.on_spine(-0.15, 2)
    knots = [(point, 4.0)]
    for link, radius in enumerate((3, 2.2, 1.5, 0.6)):
        lift = pose.tail + (before.tail - pose.tail + whip) * link / 3
        point -= 7 * turn(lift + (link - 1.5) * 16 + 6 * link * swing(phase - link / 6))
        knots.append((point, radius))
    stage.mud(stage.stroke(*knots) | stage.run(knots[2][0] + 2j, 6, phase + 0.6), puff=10)


def _foreleg(stage: Stage, shoulder: complex, foot: complex, ramp: Ramp) -> None:
    # Off the ground the paw hangs from the wrist when trailing, and spreads when reaching.
    lifted = min(-foot.imag / 6, 1)
    droop = lifted * min(max(85 - 4.5 * (foot - shoulder).real, -15), 110)
    if foot.imag < shoulder.imag:
        droop = -35
    elbow, wrist = joint(shoulder, foot - 2 - 4j, 10.5 + max(abs(foot - shoulder) - 25, 0) / 2, 1)
    paw = wrist + (2 + 1.5j) * turn(droop)
    leg = stage.bones((shoulder, 6.5), (elbow, 3.4)) | stage.bones((elbow, 3.8), (wrist, 2.4))
    spur = elbow + (elbow - wrist) * 0.62
    _leg(stage, leg | stage.stroke((elbow, 2.4), (spur, 0.3)), paw, droop, ramp)
    if ramp is LIT:
        stage.gloss(shoulder - 4 - 1j, shoulder - 2 - 4j)


def _hind_leg(stage: Stage, hip: complex, foot: complex, ramp: Ramp) -> None:
    trailing = min(max((hip - foot).real - 6, 0) * 4, 80)
    shank = (-2.5 - 6.5j) * turn(trailing)
    knee, hock = joint(hip, foot - 2j + shank, 10.5, -1)
    leg = stage.bones((hip, 7.5), (knee, 3.8), (hock, 1.9), (hock - shank, 2))
    heel = stage.stroke((hock, 2), (hock + shank * turn(-35) * 0.5, 0.4))
    _leg(stage, leg | heel, hock - shank, trailing * 1.6 * min(-foot.imag / 4, 1), ramp)
    if ramp is LIT:
        stage.gloss(hip - 5 - 2j, hip - 2 - 5j)


def _leg(stage: Stage, leg: Mask, paw: complex, droop: float, ramp: Ramp) -> None:
    toes = turn(droop)
    stage.mud(leg | stage.stroke((paw - toes, 2.4), (paw + toes * 3, 2.4)), ramp, puff=24, cast=1)
    for root in (0.5 + 0j, 3 - 0.5j, 5.5 - 1.5j):
        claw = stage.thread(*(paw + (root + bend) * toes for bend in (0, 1.4 + 0.6j, 2 + 2.2j)))
        stage[claw] = BRASS[3] if ramp is LIT else STONE[3]


def _swipe_track(stage: Stage, age: float) -> None:
    outer = _SWIPE[int(age * 3.9) :]
    widths = [(0.02, 0.2, 0.4, 0.45, 0.3, 0.05)[-len(outer) + n] for n in range(1, len(outer) - 1)]
    inner = [
        point + (_SWIPE_HUB - point) * width * (1.1 - age)
        for point, width in zip(outer[1:-1], widths, strict=True)
    ]
    stage.smear(outer, inner)


def _signs(stage: Stage, pose: Beast, head: Head, phase: float) -> None:
    """Glints, the rings of a roar and the stars of a daze, none of which takes an outline."""
    stage.glint(head.on_skull(6 - 4j), pose.eye_glint)
    stage.glint(pose.near_fore + 6 - 9j, pose.claw_glint)
    for ring in range(2 if pose.roar > 0.5 else 0):
        radius = 22 + (phase * 3 + ring / 2) % 1 * 14
        arc = [head.on_skull(turn(pose.gape / 2 + n * 8) * radius) for n in range(-3, 4)]
        stage[stage.thread(*arc)] = BRASS[3] if radius < 29 else MUD[4]
    for star in range(3 if pose.stars > 0.5 else 0):
        orbit = turn((phase + star) * 120)
        place = head.centre + complex(14 * orbit.real, 4 * orbit.imag - 22)
        x, y = FEET[0] + round(place.real), FEET[1] + round(place.imag)
        sparkle(stage, x, y, 4 if orbit.imag > 0 else 2, BRASS[2])
