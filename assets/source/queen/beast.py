"""The rig of the Queen's second form."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PINK, STONE, Ramp
from assets.source.kit.posing import Pose, joint, turn
from assets.source.queen.beast_head import Head
from assets.source.queen.stage import FEET, LIT, SHADED, Stage

_SWIPE = (14 - 48j, 36 - 47j, 57 - 37j, 68 - 20j, 63 - 5j, 50 - 1j)
# The tip and the angle of each arrowhead.
_HEADINGS = {
    "along": ((59 - 9j, 0), (68 - 9j, 0), (77 - 9j, 0)),
    "up": ((44 - 42j, -66), (49 - 52j, -58), (56 - 61j, -48)),
}
_SWIPE_HUB = 28 - 20j
# Each is (place along the back, height of the back there, length).
_SPINES = ((-0.06, 6, 6), (0.2, 7, 8), (0.48, 8, 10), (0.78, 9, 12))


@dataclass(frozen=True)
class Beast(Pose):
    """Points are measured from the feet, except the head, which is measured from the chest."""

    chest: complex = 8 - 24j
    hips: complex = -21 - 23j
    head: complex = 20 - 1j
    pitch: float = 6
    gape: float = 18
    near_fore: complex = 8
    far_fore: complex = 22
    near_hind: complex = -28
    far_hind: complex = -13
    arch: float = 0
    tail: float = 25  # degrees above straight back
    ruff: float = 1
    bristle: float = 1
    eye: str = "glare"
    talons: float = 0
    crown_slip: float = 0
    eye_glint: float = 0
    claw_glint: float = 0
    swipe: float = 0  # the age of a swipe's track, from 0 to 1
    splash: float = 0
    roar: float = 0
    stars: float = 0
    kick: float = 0  # the age of the clods that a forepaw has scraped up
    heading: str = ""  # a key of _HEADINGS, to show which way she is about to go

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
    stage.splash(-2j, 56, pose.splash)
    _hind_leg(stage, pose.hips + 3, pose.far_hind, SHADED)
    _foreleg(stage, pose.chest + 5 + 2j, pose.far_fore, SHADED)
    _tail(stage, pose, before, phase)
    _spines(stage, pose, phase)
    _body(stage, pose, phase)
    _hind_leg(stage, pose.hips, pose.near_hind, LIT)
    raised = pose.talons > 0.5
    if not raised:
        _foreleg(stage, pose.chest - 2 + 1j, pose.near_fore, LIT)
    _mantle(stage, pose, phase)
    head.draw(stage, pose.eye, pose.ruff, phase)
    bounce = min(max((before.chest - pose.chest).imag * 0.4, -3), 0)
    stage.crown(
        head.on_skull(-3 - 9j) + bounce * 1j, max(pose.pitch * 0.7 - 12, -50) + pose.crown_slip
    )
    if raised:
        _foreleg(stage, pose.chest - 2 + 1j, pose.near_fore, LIT, bared=True)
    for clod in range(3 if 0.1 < pose.kick < 0.95 else 0):
        flight = turn(12 + clod * 14) * -(26 + clod % 2 * 12) * pose.kick
        stage.mud(stage.oval(flight - 14 - 2j, 2.4 - clod * 0.5), MUD[1:], puff=6)
    stage.finish()
    _signs(stage, pose, head, phase)
    return stage


def _body(stage: Stage, pose: Beast, phase: float) -> None:
    at = pose.on_spine
    body = stage.stroke((at(0), 6.5), (at(0.34, 1.5), 5), (at(0.72), 8.5), (at(1), 9.5))
    body |= stage.stroke((at(1, 1), 8), (pose.chest + pose.head - 3, 6))
    stage.mud(body | stage.drip(at(0.5, -5), 7, phase), (MUD[0], *MUD[1:3], MUD[2]), puff=50)


def _mantle(stage: Stage, pose: Beast, phase: float) -> None:
    """What is left of the gown: a coat of wetter mud that runs down her flanks."""
    at = pose.on_spine
    coat = stage.stroke((at(-0.12, 4), 2), (at(0.3, 5), 2.6), (at(0.7, 6), 3.4), (at(1.1, 7), 3))
    for share, length in ((0.08, 4), (0.34, 7), (0.56, 10), (0.82, 4)):
        coat |= stage.run(at(share, 3), length, phase + share * 3)
    stage[shift(coat, 1, 3) & stage.holds(*MUD[2:])] = MUD[1]
    stage[shift(coat, 0, 1) & stage.holds(*MUD)] = MUD[0]
    stage.form(coat, MUD[1:4], (-0.3, 0.5), puff=12)
    stage.gloss(at(0.52, 7), at(0.68, 8))
    stage.gloss(at(0, 5), at(0.06, 6))


def _spines(stage: Stage, pose: Beast, phase: float) -> None:
    for share, back, height in _SPINES:
        rise, rake = height * pose.bristle + 0.7 * swing(phase + share), 0.5 - 0.2 * pose.bristle
        edge = ((-0.14, -2), (-0.13, rise * 0.4), (-rake, rise), (0.02, rise * 0.62), (0.16, -1))
        blade = stage.facet(pose.on_spine(share + along, back + up) for along, up in edge)
        stage[grow(blade)] = INK[0]
        stage[blade] = PINK[0]
        stage[blade & ~shift(blade, -1, 2)] = PINK[1]


def _tail(stage: Stage, pose: Beast, before: Beast, phase: float) -> None:
    whip = (before.hips - pose.hips).imag * -4
    point = pose.on_spine(-0.15, 2)
    knots = [(point, 4.0)]
    for link, radius in enumerate((3, 2.2, 1.5, 0.6)):
        lift = pose.tail + (before.tail - pose.tail + whip) * link / 3
        point -= 7 * turn(lift + (link - 1.5) * 16 + 6 * link * swing(phase - link / 6))
        knots.append((point, radius))
    stage.mud(stage.stroke(*knots) | stage.drip(knots[2][0] + 2j, 6, phase + 0.6), puff=10)


def _foreleg(
    stage: Stage, shoulder: complex, foot: complex, ramp: Ramp, bared: bool = False
) -> None:
    # Off the ground the paw hangs from the wrist when trailing, and spreads when reaching.
    lifted = min(-foot.imag / 6, 1)
    droop = lifted * min(max(85 - 4.5 * (foot - shoulder).real, -15), 110)
    if foot.imag < shoulder.imag:
        droop = -70
    elbow, wrist = joint(shoulder, foot - 1 - 5j, 10.5 + max(abs(foot - shoulder) - 25, 0) / 2, 1)
    paw = wrist + (1.5 + 2.2j) * turn(droop)
    leg = stage.bones((shoulder, 5.8), (elbow, 2.6)) | stage.bones((elbow, 3.2), (wrist, 1.8))
    spur = elbow + (elbow - wrist) * 0.62
    _leg(stage, leg | stage.stroke((elbow, 2.4), (spur, 0.3)), paw, droop, ramp)
    for spread in (-45, 0, 45) if bared else ():
        way = turn(droop + spread)
        talon = stage.stroke(
            (paw + way * 5, 1.2), (paw + way * (8 + 0.5j), 0.9), (paw + way * (11 + 3j), 0.3)
        )
        stage[grow(talon)] = INK[0]
        stage[talon] = BRASS[3]


def _hind_leg(stage: Stage, hip: complex, foot: complex, ramp: Ramp) -> None:
    trailing = min(max((hip - foot).real - 6, 0) * 4, 80)
    shank = (-2.5 - 6.5j) * turn(trailing)
    knee, hock = joint(hip, foot - 3j + shank, 10.5, -1)
    leg = stage.bones((hip, 6.5), (knee, 3.2), (hock, 1.5), (hock - shank, 1.7))
    heel = stage.stroke((hock, 2), (hock + shank * turn(-35) * 0.5, 0.4))
    _leg(stage, leg | heel, hock - shank, trailing * 1.6 * min(-foot.imag / 4, 1), ramp)


def _leg(stage: Stage, leg: Mask, paw: complex, droop: float, ramp: Ramp) -> None:
    toes = turn(droop)
    stage.mud(leg | stage.stroke((paw - toes, 2.4), (paw + toes * 3, 2.4)), ramp, puff=24, cast=1)
    for root in (5 - 1.5j, 2 - 0.5j):
        claw = stage.facet(paw + (root + corner) * toes for corner in (0, 2, 3.6 + 2.6j, 1 + 1j))
        stage[grow(claw) & ~shift(claw, -1, 0)] = MUD[0]
        stage[claw] = STONE[4] if ramp is LIT else STONE[2]


def _swipe_track(stage: Stage, age: float) -> None:
    outer = _SWIPE[int(age * 3.9) :]
    inner = [point + (_SWIPE_HUB - point) * 0.42 * (1.1 - age) for point in outer[2:-1]]
    stage.smear(outer, inner)
    for depth in (0.2, 0.32):
        gouge = stage.stroke(*((point + (_SWIPE_HUB - point) * depth, 0.3) for point in outer))
        stage[gouge & stage.holds(MUD[2], MUD[3])] = MUD[4]


def _signs(stage: Stage, pose: Beast, head: Head, phase: float) -> None:
    """Glints, arrows, the rings of a roar and the stars of a daze: no part of her outline."""
    stage.glint(head.on_skull(6 - 4j), pose.eye_glint)
    stage.glint(pose.near_fore + 9 - 9j, pose.claw_glint)
    for index, (tip, angle) in enumerate(_HEADINGS.get(pose.heading, ())):
        barbs = (-6 - 6j, 0, -6 + 6j, -9 + 6j, -3, -9 - 6j)
        arrow = stage.facet(tip + barb * turn(angle) for barb in barbs)
        stage[grow(arrow)] = INK[0]
        stage[arrow] = BRASS[3] if index == int(phase * 12) % 3 else FIRE[1]
    for ring in range(2 if pose.roar > 0.5 else 0):
        radius = 22 + (phase * 3 + ring / 2) % 1 * 14
        arc = [head.on_skull(turn(pose.gape / 2 + side * 22) * radius) for side in (-1, 0, 1)]
        widths = (0.3, 1.3 if radius < 29 else 0.6, 0.3)
        stage[stage.stroke(*zip(arc, widths, strict=True))] = BRASS[3]
    for star in range(3 if pose.stars > 0.5 else 0):
        orbit = turn((phase + star) * 120)
        place = head.centre + complex(14 * orbit.real, 4 * orbit.imag - 22)
        x, y = FEET[0] + round(place.real), FEET[1] + round(place.imag)
        sparkle(stage, x, y, 4 if orbit.imag > 0 else 2, BRASS[2])
