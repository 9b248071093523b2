"""The rig of the Queen's first form."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, INK, MUD, PINK, STONE
from assets.source.kit.posing import Pose, joint, turn
from assets.source.queen.faces import face
from assets.source.queen.gown import Gown
from assets.source.queen.stage import SHADED, Stage

_ARM_BONE = 13
# Each finger is (degrees from the forearm, length).
_CLAW = ((-70, 6), (-24, 8.5), (16, 8.5), (56, 6.5))
_FIST = ((-10, 4),)
_SKIN = STONE[2:]
_BROOCH = grid(".c. cRb .r.")


@dataclass(frozen=True)
class Lady(Pose):
    """Hands are placed from the waist. Angles are degrees clockwise."""

    waist: complex = 3 - 46j
    lean: float = -10
    nod: float = 9
    near_hand: complex = -9 - 2j
    far_hand: complex = 26 - 12j
    near_wrist: float = 25
    far_wrist: float = 12
    near_elbow: float = 1  # which side of the arm the elbow lies on, from -1 to 1
    far_elbow: float = 1
    expression: str = "glare smirk"
    ruff: float = 1
    flare: float = 0
    wind: float = 0
    ball: float = 0  # radius of the shot in her near hand
    halo: float = 0  # radius of the shots above her
    near_glint: float = 0
    far_glint: float = 0
    whip: float = 0  # how much of a throw's track still shows
    splash: float = 0

    def on_torso(self, point: complex) -> complex:
        return self.waist + point * turn(self.lean)

    @property
    def head(self) -> complex:
        return self.on_torso(1 - 19j) + (2 - 8j) * turn(self.lean + self.nod)


def draw(pose: Lady, before: Lady, phase: float) -> Canvas:
    """`before` is the pose a moment ago, where loose things still hang."""
    stage = Stage()
    drag = (before.head - pose.head).real * 0.35 + pose.wind
    if pose.whip > 0.3:
        _throw_track(stage, pose)
    stage.splash(-2j, 52, pose.splash)
    _ruff(stage, pose)
    _hair(stage, pose, drag, phase)
    far_hand = _arm(stage, pose, 1, drag, phase + 0.5)
    if pose.waist.imag < -5:
        Gown(pose.waist, drag, pose.flare, phase).draw(stage)
    _torso(stage, pose)
    near_hand = _arm(stage, pose, -1, drag, phase)
    _pauldron(stage, pose)
    stage.stamp(face(pose.expression), pose.head + 1j)
    stage.crown(pose.head - 1 - 7j, (pose.lean + pose.nod) * 0.6)
    _pool(stage, pose, phase)
    stage.ball(near_hand - pose.ball * 0.8j, pose.ball)
    for shot in (-1, 0, 1):
        place = pose.head - 6j + turn(shot * 42) * -27j + 1.5j * swing(phase * 2 + shot / 3)
        stage.ball(place, pose.halo)
    stage.finish()
    stage.glint(near_hand - pose.ball * (0.6 + 1.4j), pose.near_glint)
    stage.glint(far_hand, pose.far_glint)
    return stage


def _pool(stage: Stage, pose: Lady, phase: float) -> None:
    """The mud that she stands in, which is all there is once she has sunk."""
    sunk = min(max(1 + pose.waist.imag / 40, 0), 1)
    for x, lead in ((-22, 0), (20, 0.4), (-13, 0.7)) if sunk > 0.8 else ():
        size = 1 + (phase + lead) % 1 * 4
        stage.mud(stage.oval(x - 5j, size), puff=8)
        stage.gloss(x - 5j - size * (0.5 + 0.4j), x - 5j - size * (0.3 + 0.6j))
    stage.puddle(38 + pose.flare * 22, 3.5 + sunk * 2, phase, middle=-7 * (1 - sunk))


def _ruff(stage: Stage, pose: Lady) -> None:
    centre, tilt = pose.on_torso(-1 - 20j), pose.lean + pose.nod / 3
    ribs = [
        centre + turn(tilt + angle * (0.5 + pose.ruff / 2)) * -1j * reach * (0.6 + pose.ruff * 0.4)
        for angle, reach in ((-88, 20), (-60, 25), (-32, 26), (4, 20), (46, 24), (74, 21))
    ]
    stage.fan(centre, ribs)


def _hair(stage: Stage, pose: Lady, drag: float, phase: float) -> None:
    head = pose.head
    stage.mud(stage.stroke((head + 5 - 3j, 3), (head + 7 + 5j, 2.5), (head + 4 + 12j, 2)), SHADED)
    bend = head + complex(-8 + drag * 0.5 + swing(phase + 0.2) * 0.8, 7)
    tip = head + complex(-11 + drag * 1.4 + swing(phase) * 1.5, 17)
    locks = stage.stroke((head - 3 - 3j, 6), (bend, 3.8), (tip, 1.6))
    stage.mud(locks | stage.run(tip, 6, phase + 0.3, drag / 2), SHADED, puff=14)
    stage[stage.thread(head - 8 - 3j, head - 9 + 1j, bend - 2)] = MUD[3]


def _torso(stage: Stage, pose: Lady) -> None:
    at = pose.on_torso
    neck = stage.stroke((at(0.5 - 15j), 2.4), (pose.head + 4j - 1, 2))
    chest = stage.shape(map(at, (-8 - 15j, -17.5j, 8 - 15j, 7 - 9j, -5 - 9j)))
    stage.form(neck | chest, _SKIN, (0.05, 0.55), puff=14, edge=INK[0])
    stage[neck & stage.oval(pose.head + 1 + 6j, 5)] = STONE[2]
    neckline = (-7 - 13j, -2 - 12j, 3 - 9j, 6 - 13j, 9 - 11j)
    bodice = stage.facet(map(at, (*neckline, 8 - 7j, 4 - 2j, 5 + 1j, 3 + 5j, -4 + 1j, -4 - 4j)))
    stage.form(bodice, (INK[1], PINK[0], PINK[1]), (0.35, 0.88), puff=20, edge=INK[0])
    stage[stage.thread(*map(at, neckline))] = BRASS[2]
    stage[stage.thread(*map(at, (-4 + 0j, 3 + 4j, 5 + 0j)))] = BRASS[2]
    stage[stage.thread(*map(at, (-4 + 1j, 3 + 5j, 5 + 1j)))] = BRASS[1]
    stage[stage.thread(at(3 - 6j), at(2.5 + 1j)) & (stage.y % 2 == 0)] = BRASS[2]
    stage.stamp(_BROOCH, at(3 - 9j))


def _pauldron(stage: Stage, pose: Lady) -> None:
    plate = stage.facet(map(pose.on_torso, (-5 - 16j, -8 - 17j, -14 - 21j, -11 - 15j, -7 - 13j)))
    stage.form(plate, BRASS, puff=10, edge=MUD[0])


def _arm(stage: Stage, pose: Lady, side: int, drag: float, phase: float) -> complex:
    """A clay arm in a long glove of mud. Returns the middle of the hand."""
    target, flex, bend = (
        (pose.near_hand, pose.near_wrist, pose.near_elbow),
        (pose.far_hand, pose.far_wrist, pose.far_elbow),
    )[side > 0]
    shoulder = pose.on_torso(side * 7 - 14j)
    elbow, wrist = joint(shoulder, pose.waist + target, _ARM_BONE, bend)
    stage.form(stage.stroke((shoulder, 2.2), (elbow, 1.6)), _SKIN, puff=8, edge=INK[0])
    glove = stage.bones((elbow + (shoulder - elbow) * 0.15, 2.2), (elbow, 2.1), (wrist, 1.2))
    # Close to the hips a drip would only smudge the gown.
    clearance = min(abs(elbow - pose.waist) - 17, 8)
    if clearance > 1:
        glove |= stage.drip(elbow + 2j, clearance, phase, drag / 2)
    pointing = (wrist - elbow) / abs(wrist - elbow) * turn(flex)
    palm = wrist + pointing * 2
    fingers, nails = stage.nothing(), []
    for spread, length in _FIST if abs(target) < 13 else _CLAW:
        knuckle = palm + pointing * turn(spread) * length * 0.6
        nails.append(knuckle + pointing * turn(spread * 0.4) * length * 0.4)
        fingers |= stage.thread(palm, knuckle, nails[-1])
    stage[grow(fingers)] = MUD[0]
    stage.form(glove | stage.oval(palm, 1.8), MUD[1:], (0.1, 0.5, 0.88), puff=8, edge=MUD[0])
    stage[fingers] = MUD[3]
    for nail in nails:
        stage[stage.oval(nail, 0.3)] = STONE[4]
    stage[glove & stage.oval(wrist - pointing, 2) & ~stage.oval(palm, 3)] = BRASS[2]
    return palm + pointing


def _throw_track(stage: Stage, pose: Lady) -> None:
    pivot, hand = pose.waist - 12j, pose.near_hand + 12j
    arc = [hand / abs(hand) * turn(-pose.whip * back) for back in (115, 85, 55, 28, 0)]
    outer = [pivot + way * (45 - step * 2.5) for step, way in enumerate(arc)]
    inner = [pivot + way * (43 - step * 4.5) for step, way in enumerate(arc)]
    stage.smear(outer, inner[1:])
