"""The assassin's battle clips."""

from dataclasses import replace

from assets.source.heroes import flourishes as fx
from assets.source.heroes.assassin import poses
from assets.source.heroes.assassin.figure import ASSASSIN, lurk
from assets.source.heroes.assassin.poses import READY
from assets.source.heroes.layers import Layers
from assets.source.heroes.rig import Face
from assets.source.heroes.staging import Beat, Flourish, aloft, breathing
from assets.source.kit.motion import toward
from assets.source.knight.sword import Arc


def _idle() -> Layers:
    """He bounces on his toes, blinks, and twirls a dagger."""
    bounce = [breathing(READY, frame, 1.4) for frame in range(32)]
    bounce[10] = replace(bounce[10], face=Face.SHUT)
    for step, frame in enumerate(range(20, 27), 1):
        x, y, turn = bounce[frame].far
        bounce[frame] = replace(bounce[frame], far=(x + 3, y, turn + 90 * step))
    beats = [Beat(5, pose) for pose in bounce]
    beats[28] = Beat(5, bounce[28], fx.glint(4, 15))
    beats[29] = Beat(5, bounce[29], fx.glint(2, 16))
    return ASSASSIN.looping(*beats)


def _attack() -> Layers:
    """A stab with one dagger, and the other rips upward after it."""
    stab, rip = ((16, -26), (46, 11)), ((20, -32), (32, 28))
    return ASSASSIN.once(
        Beat(3, READY.toward(poses.COIL, 0.6)),
        Beat(3, poses.COIL),
        Beat(4, replace(poses.COIL, hips=(-7, -11), squash=1.2), fx.glint(4, 16)),
        Beat(2, poses.COIL.toward(poses.STAB, 0.7), behind=[fx.streaks(-12)]),
        Beat(
            3,
            poses.STAB,
            behind=[fx.streaks(-6, 0.4), fx.smear(*stab, Arc(-110, 70, 0.6), lime=True)],
        ),
        Beat(3, poses.RIP, behind=[fx.smear(*rip, Arc(-100, 70, 0.45), lime=True, up=True)]),
        Beat(
            3,
            poses.RIP.toward(READY, 0.2),
            behind=[fx.smear(*rip, Arc(-40, 85, 0.12, spent=True), lime=True, up=True)],
        ),
        Beat(3, poses.COIL.toward(READY, 0.7)),
    )


def _somersault(turn: float, height: float) -> Beat:
    """He turns about his chest, since his head is the heavy end."""
    x, y = toward((0, 0), turn + 90, 13)
    pose = replace(aloft(poses.BALL, height + 13 - y, x), spin=turn)
    trail = fx.smear((0, -31 - height), (30, 30), Arc(turn - 260, turn - 60, 0.25), lime=True)
    return Beat(2, pose, behind=[trail])


def _heavy() -> Layers:
    def cross(width: float) -> list[Flourish]:
        return [fx.slice_across((54, -30), turn, width) for turn in (52, 128)]

    return ASSASSIN.once(
        Beat(3, READY.toward(poses.COIL, 0.7)),
        Beat(4, replace(poses.COIL, hips=(-3, -10), squash=1.3)),
        Beat(2, aloft(replace(poses.POUNCE, squash=0.8), 7), fx.dust(-4, 0.3)),
        *map(_somersault, (70, 150, 230, 310), (16, 22, 24, 22)),
        Beat(3, aloft(poses.POUNCE, 16), fx.glint(5, 16)),
        Beat(3, poses.CROSS_CUT, *cross(4.5)),
        Beat(3, poses.CROSS_CUT, *cross(2.4)),
        Beat(4, replace(poses.CROSS_CUT, squash=1), *cross(0.8)),
        Beat(3, aloft(poses.CROSS_CUT.toward(READY, 0.6), 3)),
        Beat(3, replace(READY, squash=1.06)),
    )


def _special() -> Layers:
    """He wrings himself out, and when the lather clears only his eyes are left."""
    seal, wrung = poses.SEAL, poses.WRUNG
    tall = replace(seal, squash=0.8, face=Face.FIERCE)
    return ASSASSIN.once(
        Beat(4, READY.toward(seal, 0.6)),
        Beat(6, seal),
        Beat(4, replace(seal, face=Face.FIERCE, wind=1), fx.glint(5, 14)),
        Beat(4, aloft(tall, 5)),
        Beat(3, tall.toward(wrung, 0.7), behind=[fx.suds((0, -22), 0.1, 20)]),
        Beat(4, wrung, fx.cloud(0.4), behind=[fx.suds((0, -20), 0.35, 24, (-200, 20))]),
        Beat(3, wrung, fx.cloud(0.75)),
        Beat(2, wrung, fx.cloud(1), shown=False),
        Beat(4, READY, fx.cloud(1.15), fx.suds((0, -30), 0.3, 32), shown=False),
        Beat(4, READY, fx.suds((0, -30), 0.5, 34), fx.suds((0, -30), 0.4, 14), shown=False),
        Beat(4, READY, lurk, fx.suds((0, -30), 0.72, 34), shown=False),
        Beat(4, READY, lurk, fx.suds((0, -30), 0.92, 34), shown=False),
        Beat(4, replace(READY, face=Face.HAPPY), lurk, shown=False),
        Beat(4, replace(READY, face=Face.SHUT), lurk, shown=False),
    )


def _defend() -> Layers:
    guard = poses.GUARD
    return ASSASSIN.once(
        Beat(4, aloft(replace(READY, near=(-15, -12, -140), far=(20, -14, -30), squash=0.9), 3)),
        Beat(3, READY.toward(guard, 0.8)),
        Beat(4, replace(guard, hips=(-5, -11), squash=1.22), fx.impact((17, -25), 9)),
        Beat(4, guard, fx.impact((17, -25), 4), fx.dust(-13, 0.5)),
        Beat(4, replace(guard, squash=1.04)),
        Beat(5, guard),
    )


def _heal() -> Layers:
    """A sponge has no need to drink: he flips the flask and soaks up what falls."""
    pour = poses.POUR
    splashes = [fx.spray((-2, -56), age, (-170, -10), 14) for age in (0.3, 0.7)]
    plump = replace(poses.TOAST, face=Face.HAPPY)
    return ASSASSIN.once(
        Beat(3, READY.toward(poses.TOAST, 0.5)),
        Beat(5, poses.TOAST),
        Beat(4, replace(pour, tilt=-8, face=Face.WIDE), fx.tossed_flask((-12, -66), -20)),
        Beat(4, replace(pour, squash=1.1), fx.tossed_flask((-2, -76), 70), splashes[0]),
        Beat(
            4,
            replace(pour, squash=1.24),
            fx.tossed_flask((-10, -68), 170),
            splashes[1],
            fx.mending(0),
        ),
        Beat(4, aloft(replace(plump, squash=0.84), 3), fx.mending(0.25)),
        Beat(4, replace(plump, squash=1.14, tilt=8), fx.mending(0.5)),
        Beat(4, replace(READY, face=Face.HAPPY, squash=0.94, tilt=-6), fx.mending(0.75)),
        Beat(4, READY, fx.mending(1)),
    )


def _hurt() -> Layers:
    return ASSASSIN.once(
        Beat(3, poses.STRUCK, behind=[fx.spray((-12, -46), 0.3, (-170, -10), 32)]),
        Beat(
            5,
            replace(poses.STRUCK, face=Face.WINCE, squash=0.9),
            behind=[fx.spray((-12, -46), 0.65, (-170, -10), 32)],
        ),
        Beat(4, poses.REELING),
        Beat(4, replace(poses.REELING.toward(READY, 0.6), squash=0.95)),
    )


def _death() -> Layers:
    fallen = poses.FALLEN
    dizzy = replace(poses.REELING, face=Face.OUT, squash=1)
    return ASSASSIN.once(
        Beat(5, poses.STRUCK),
        Beat(6, dizzy, fx.stars(0)),
        Beat(5, replace(dizzy, lean=-12, tilt=-14), fx.stars(0.3)),
        Beat(6, replace(dizzy, hips=(-5, -18), lean=4, squash=0.9), fx.stars(0.6)),
        Beat(4, dizzy.toward(fallen, 0.35)),
        Beat(3, replace(dizzy.toward(fallen, 0.75), squash=0.9)),
        Beat(4, replace(fallen, squash=1.6), behind=[fx.spray((12, -10), 0.35, (-180, 0), 36)]),
        Beat(5, replace(fallen, squash=1.05), fx.spray((14, -8), 0.7, (-180, 0), 30)),
        Beat(5, replace(fallen, squash=1.36), fx.afloat((14, -28), 2)),
        Beat(5, fallen, fx.afloat((16, -33), 3), fx.afloat((9, -27), 1)),
    )


def _cheer() -> Layers:
    swagger = poses.SWAGGER
    squat = replace(poses.COIL, hips=(0, -11), face=Face.HAPPY, squash=1.25)
    return ASSASSIN.looping(
        Beat(6, squat),
        Beat(3, aloft(replace(poses.POUNCE, face=Face.HAPPY, squash=0.84), 6)),
        *map(_somersault, (60, 120, 180, 240, 300), (12, 17, 19, 17, 12)),
        Beat(3, aloft(poses.POUNCE, 5)),
        Beat(5, squat),
        Beat(5, replace(swagger, squash=0.92)),
        *(Beat(6, swagger, fx.glint(reach, 16)) for reach in (2, 6, 3)),
        *(Beat(7, breathing(swagger, frame, 0.6)) for frame in (2, 4, 6)),
    )


def clips() -> dict[str, Layers]:
    dash = (
        Beat(3, pose, behind=[fx.streaks(-12, step / 4)]) for step, pose in enumerate(poses.DASH)
    )
    return {
        "idle": _idle(),
        "attack": _attack(),
        "heavy": _heavy(),
        "special": _special(),
        "defend": _defend(),
        "heal": _heal(),
        "hurt": _hurt(),
        "death": _death(),
        "cheer": _cheer(),
        "dash": ASSASSIN.looping(*dash),
        **ASSASSIN.trophy(READY),
    }
