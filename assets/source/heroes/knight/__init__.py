"""The knight's battle clips."""

from dataclasses import replace

from assets.source.heroes import flourishes as fx
from assets.source.heroes.knight import poses
from assets.source.heroes.knight.figure import KNIGHT
from assets.source.heroes.knight.poses import READY
from assets.source.heroes.layers import Layers
from assets.source.heroes.rig import Face
from assets.source.heroes.staging import Beat, aloft, breathing
from assets.source.knight.sword import Arc


def _idle() -> Layers:
    """Three breaths, with a blink and a glint that runs up the blade."""
    beats = [Beat(7, breathing(READY, frame)) for frame in range(24)]
    beats[9] = Beat(7, replace(beats[9].pose, face=Face.SHUT))
    for frame, (reach, along) in enumerate(((2, 13), (3, 21), (5, 28), (2, 29)), 17):
        beats[frame] = Beat(7, beats[frame].pose, fx.glint(reach, along))
    return KNIGHT.looping(*beats)


def _attack() -> Layers:
    swing = (14, -30), (48, 34)
    overhead = replace(poses.COIL.toward(poses.CUT, 0.6), far=(20, -26, -55))
    return KNIGHT.once(
        Beat(2, replace(READY.toward(poses.COIL, 0.4), far=(14, -22, -95))),
        Beat(3, poses.COIL),
        Beat(5, replace(poses.COIL, hips=(-5, -12), lean=-16), fx.glint(4, 27)),
        Beat(2, overhead, behind=[fx.smear((4, -38), (42, 34), Arc(-165, -35, 0.4))]),
        Beat(3, poses.CUT, behind=[fx.smear(*swing, Arc(-120, 50, 0.5)), fx.dust(-12, 0.2)]),
        Beat(3, poses.FOLLOW, behind=[fx.smear(*swing, Arc(-75, 62, 0.24)), fx.dust(-12, 0.5)]),
        Beat(
            3,
            poses.FOLLOW.toward(READY, 0.2),
            fx.spray((44, -30), 0.5),
            behind=[fx.smear(*swing, Arc(-45, 60, 0.08, spent=True))],
        ),
        Beat(3, poses.FOLLOW.toward(READY, 0.7), fx.spray((44, -30), 0.85)),
    )


def _heavy() -> Layers:
    swing = (16, -42), (48, 50)
    splashes = [fx.spray((50, -3), age, (-160, -30), 30) for age in (0.15, 0.45, 0.7, 0.9)]
    return KNIGHT.once(
        Beat(3, READY.toward(poses.SQUAT, 0.6)),
        Beat(4, poses.SQUAT),
        Beat(3, aloft(replace(poses.LEAP, far=(16, -30, -95), squash=0.94), 9), fx.dust(-4, 0.2)),
        Beat(3, aloft(poses.LEAP, 18), fx.dust(-4, 0.6)),
        Beat(5, aloft(replace(poses.LEAP, lean=-22, wind=0.5), 21), fx.glint(6, 27)),
        Beat(
            2, aloft(poses.PLUNGE, 12), behind=[fx.smear((6, -56), (46, 40), Arc(-160, -15, 0.4))]
        ),
        Beat(
            3, poses.SMASH, fx.impact((56, -5), 15), behind=[fx.smear(*swing, Arc(-110, 62, 0.55))]
        ),
        Beat(3, poses.SMASH, splashes[0], behind=[fx.smear(*swing, Arc(-70, 62, 0.22))]),
        Beat(4, replace(poses.SMASH, lean=24, wind=0.9), splashes[1]),
        Beat(3, poses.SMASH.toward(READY, 0.4), splashes[2]),
        Beat(3, poses.SMASH.toward(READY, 0.85), splashes[3]),
    )


def _special() -> Layers:
    """He shuts his visor, paws the ground like a bull and charges behind the lid."""
    wound = poses.WOUND_UP
    pawing = replace(wound, feet=((-19, -4, 60), wound.feet[1]), lean=-6)
    rush = replace(wound.toward(poses.BASH, 0.7), near=(20, -12, 0))
    recoil = replace(poses.BASH, hips=(9, -13), near=(23, -14, -8), lean=12, wind=0.7)
    return KNIGHT.once(
        Beat(4, replace(READY, near=(0, -7, 0), face=Face.FIERCE, tilt=-8, hat=-0.2)),
        Beat(4, replace(poses.GUARD, hat=1), fx.impact((14, -34), 5)),
        Beat(4, wound),
        Beat(4, pawing, behind=[fx.dust(-20, 0.2)]),
        Beat(3, wound, behind=[fx.dust(-20, 0.6)]),
        Beat(4, pawing, behind=[fx.dust(-22, 0.25)]),
        Beat(4, replace(wound, hips=(-11, -10), lean=-16), behind=[fx.dust(-22, 0.7)]),
        Beat(3, rush, behind=[fx.streaks(-16), fx.dust(-14, 0.2)]),
        Beat(4, poses.BASH, behind=[fx.streaks(-8, 0.4), fx.impact((48, -28), 26)]),
        Beat(4, poses.BASH, behind=[fx.suds((46, -27), 0.3, 20, (-110, 100))]),
        Beat(4, recoil, behind=[fx.suds((46, -27), 0.6, 20, (-110, 100))]),
        Beat(4, recoil.toward(READY, 0.3), fx.suds((46, -27), 0.85, 20, (-110, 100))),
        Beat(4, replace(recoil.toward(READY, 0.7), hat=-0.2)),
        Beat(4, READY),
    )


def _defend() -> Layers:
    guard = poses.GUARD
    return KNIGHT.once(
        Beat(4, replace(READY, hips=(0, -17), near=(-4, -9, -10), tilt=-5)),
        Beat(3, READY.toward(guard, 0.7)),
        Beat(4, replace(guard, hips=(-3, -10), near=(20, -7, 5), wind=0.7), fx.dust(-13, 0.3)),
        Beat(4, replace(guard, wind=0.4), fx.impact((17, -28), 7), fx.dust(-13, 0.7)),
        Beat(4, guard, fx.impact((17, -28), 3)),
        Beat(5, guard),
    )


def _heal() -> Layers:
    gulp = replace(poses.SWIG, tilt=-26, squash=0.96)
    return KNIGHT.once(
        Beat(3, replace(READY.toward(poses.TOAST, 0.5), hips=(0, -13))),
        Beat(5, poses.TOAST),
        Beat(4, poses.SWIG),
        Beat(4, gulp),
        Beat(4, poses.SWIG, fx.mending(0)),
        Beat(4, replace(poses.TOAST, hips=(0, -12), face=Face.HAPPY), fx.mending(0.25)),
        Beat(4, aloft(poses.PROUD, 3), fx.mending(0.5)),
        Beat(4, poses.PROUD, fx.mending(0.75)),
        Beat(4, poses.PROUD.toward(READY, 0.7), fx.mending(1)),
    )


def _hurt() -> Layers:
    return KNIGHT.once(
        Beat(
            3,
            replace(poses.STRUCK, hat=-0.4, squash=0.92),
            behind=[fx.spray((-8, -46), 0.3, (-170, -10), 34)],
        ),
        Beat(
            5,
            replace(poses.STRUCK, face=Face.WINCE),
            behind=[fx.spray((-8, -46), 0.65, (-170, -10), 34)],
        ),
        Beat(4, poses.REELING),
        Beat(4, poses.REELING.toward(READY, 0.6)),
    )


def _death() -> Layers:
    fallen = poses.FALLEN
    return KNIGHT.once(
        Beat(5, replace(poses.STRUCK, hat=-0.4)),
        Beat(5, replace(poses.REELING, face=Face.OUT, tilt=-12), fx.stars(0)),
        Beat(5, poses.KNEELING, fx.stars(0.3)),
        Beat(7, replace(poses.KNEELING, lean=2, tilt=-6), fx.stars(0.6)),
        Beat(4, replace(fallen, hips=(2, -13), lean=0, tilt=0, spin=-35, wind=0)),
        Beat(3, replace(fallen, hips=(4, -11), spin=-68, wind=-0.6)),
        Beat(4, replace(fallen, squash=0.92), behind=[fx.suds((-6, -6), 0.4, 30, (-180, 0))]),
        Beat(
            5,
            replace(fallen, hips=(10, -12), spin=-98),
            behind=[fx.suds((-6, -6), 0.75, 30, (-180, 0))],
        ),
        Beat(5, fallen, fx.afloat((-12, -32), 2)),
        Beat(5, fallen, fx.afloat((-10, -38), 3), fx.afloat((-16, -31), 1)),
    )


def _cheer() -> Layers:
    squat = replace(poses.SQUAT, face=Face.HAPPY, lean=5, far=(17, -6, -60))
    return KNIGHT.looping(
        Beat(6, squat),
        Beat(4, aloft(replace(poses.HURRAH, wind=-0.3), 6)),
        Beat(4, aloft(poses.HURRAH, 11), fx.glint(3, 29)),
        Beat(6, aloft(poses.HURRAH, 13), fx.glint(7, 29)),
        Beat(4, aloft(replace(poses.HURRAH, wind=1.2), 7), fx.glint(3, 29)),
        Beat(5, replace(poses.PROUD, hips=(0, -12), wind=1)),
        *(Beat(7, breathing(poses.PROUD, frame, 0.5)) for frame in (4, 6, 0, 2)),
    )


def clips() -> dict[str, Layers]:
    dash = (Beat(3, pose, behind=[fx.dust(-8, step / 4)]) for step, pose in enumerate(poses.DASH))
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
        "dash": KNIGHT.looping(*dash),
        **KNIGHT.trophy(READY),
    }
