"""The wizard's battle clips."""

from dataclasses import replace

from assets.source.heroes import flourishes as fx
from assets.source.heroes.layers import Layers
from assets.source.heroes.rig import Face
from assets.source.heroes.staging import Beat, aloft, breathing
from assets.source.heroes.wizard import magic, poses
from assets.source.heroes.wizard.figure import ORB, WIZARD
from assets.source.heroes.wizard.poses import READY
from assets.source.knight.sword import Arc


def _idle() -> Layers:
    """He nods off and snores a bubble, which wakes him when it pops."""
    awake = [breathing(READY, frame, 0.6) for frame in range(24)]
    # The staff stays planted while he breathes.
    awake = [replace(pose, far=(25, -23 - pose.hips[1], -90)) for pose in awake]
    awake[11] = replace(awake[11], face=Face.SHUT)
    asleep = poses.DOZING
    return WIZARD.looping(
        *(Beat(8, pose, magic.fizz(frame / 8)) for frame, pose in enumerate(awake)),
        Beat(10, replace(READY.toward(asleep, 0.4), face=Face.SHUT)),
        *(
            Beat(11, replace(asleep, tilt=12 - size), magic.snore(size))
            for size in (2, 3, 4, 3, 2, 4, 5)
        ),
        Beat(5, poses.STARTLED, fx.spray((14, -36), 0.5, (-100, 80), 10)),
        Beat(9, replace(poses.STARTLED, hat=2)),
        Beat(7, replace(poses.STARTLED.toward(READY, 0.7), hat=-1)),
    )


def _attack() -> Layers:
    swing = (12, -34), (52, 38)
    flick = poses.FLICK
    return WIZARD.once(
        Beat(3, replace(READY.toward(poses.DRAWN, 0.4), far=(17, -16, -105))),
        Beat(3, poses.DRAWN),
        Beat(4, replace(poses.DRAWN, lean=-17, far=(-15, -17, -148)), fx.glint(6, ORB)),
        Beat(
            2,
            replace(poses.DRAWN.toward(flick, 0.6), far=(18, -20, -62)),
            behind=[fx.smear((2, -38), (46, 38), Arc(-160, -45, 0.34))],
        ),
        Beat(3, flick, magic.flare(0), behind=[fx.smear(*swing, Arc(-115, 8, 0.36))]),
        Beat(3, replace(flick, far=(20, -9, -6), lean=26, hat=3), magic.flare(0.4)),
        Beat(3, flick.toward(READY, 0.3), fx.spray((52, -34), 0.6)),
        Beat(3, flick.toward(READY, 0.75), fx.spray((52, -34), 0.9)),
    )


def _heavy() -> Layers:
    """The staff nearly pulls him over backward, and then does pull him forward."""
    swing = (14, -38), (50, 48)
    bonk = poses.BONK
    return WIZARD.once(
        Beat(4, poses.GATHER),
        Beat(3, replace(poses.GATHER.toward(poses.HEAVE, 0.6), far=(18, -22, -100))),
        Beat(3, poses.HEAVE),
        Beat(4, poses.TEETER),
        Beat(4, replace(poses.TEETER, near=(9, -4, 0), lean=-30, hat=3), fx.glint(6, ORB)),
        Beat(
            2,
            replace(poses.FLICK, far=(18, -25, -55), lean=10),
            behind=[fx.smear((0, -42), (50, 42), Arc(-175, -40, 0.36))],
        ),
        Beat(3, bonk, magic.flare(0), behind=[fx.smear(*swing, Arc(-110, 45, 0.5))]),
        Beat(3, replace(bonk, hat=9), fx.suds((54, -8), 0.3, 18, (-190, 0))),
        Beat(
            4, replace(bonk, lean=28, hat=4, face=Face.WIDE), fx.suds((54, -8), 0.6, 18, (-190, 0))
        ),
        Beat(3, replace(bonk.toward(READY, 0.5), hat=-2), fx.suds((54, -8), 0.85, 18, (-190, 0))),
        Beat(3, bonk.toward(READY, 0.9)),
    )


def _special() -> Layers:
    """He floats up under a swelling bubble and hurls it."""
    rising = [
        Beat(
            3,
            aloft(replace(poses.INVOKE, hat=1 + step % 2 + step / 2), 1 + step),
            magic.swell(8 + step * 2, step / 3),
            behind=[magic.whirl(step / 7)],
        )
        for step in range(6)
    ]
    hurl = replace(poses.FLICK, far=(18, -14, -35), hat=4, wind=1.3)
    blown = replace(poses.STRUCK, far=(21, -12, -50), wind=1.2)
    return WIZARD.once(
        Beat(3, READY.toward(poses.GATHER, 0.6)),
        Beat(4, poses.GATHER, fx.glint(5, ORB)),
        *rising,
        Beat(3, aloft(replace(poses.HEAVE, far=(-8, -24, -125)), 6), magic.swell(19, 0.2)),
        Beat(2, aloft(replace(hurl, far=(16, -20, -62)), 3), magic.swell(19, 0.5)),
        Beat(
            4,
            hurl,
            magic.swell(19, 0.8),
            behind=[fx.smear((4, -42), (52, 44), Arc(-150, -25, 0.3))],
        ),
        Beat(4, hurl, fx.suds((48, -46), 0.25, 22), magic.flare(0.2)),
        Beat(4, blown, fx.suds((48, -46), 0.55, 22)),
        Beat(4, replace(blown, hat=4), fx.suds((48, -46), 0.85, 22)),
        Beat(4, replace(poses.REELING, face=Face.HAPPY)),
        Beat(4, replace(READY, face=Face.HAPPY)),
    )


def _defend() -> Layers:
    cower = poses.COWER
    return WIZARD.once(
        Beat(4, poses.STARTLED),
        Beat(3, poses.STARTLED.toward(cower, 0.7)),
        Beat(4, replace(cower, hips=(-4, -11), squash=1.08), magic.flare(0.1)),
        Beat(4, cower, magic.flare(0.6)),
        Beat(4, cower),
        Beat(5, replace(cower, face=Face.FIERCE, hat=-1)),
    )


def _heal() -> Layers:
    hiccup = aloft(replace(poses.STARTLED, near=poses.TOAST.near, drink=True), 3)
    return WIZARD.once(
        Beat(3, READY.toward(poses.TOAST, 0.5)),
        Beat(5, poses.TOAST),
        Beat(4, poses.SWIG),
        Beat(4, replace(poses.SWIG, lean=-13, tilt=-26)),
        Beat(4, poses.SWIG, fx.mending(0)),
        Beat(4, hiccup, fx.mending(0.25), fx.afloat((14, -36), 2)),
        Beat(4, replace(poses.TOAST, hat=4), fx.mending(0.5), fx.afloat((16, -44), 3)),
        Beat(4, replace(READY, face=Face.HAPPY, hat=-1), fx.mending(0.75)),
        Beat(4, replace(READY, face=Face.HAPPY), fx.mending(1)),
    )


def _hurt() -> Layers:
    return WIZARD.once(
        Beat(3, replace(poses.STRUCK, hat=5, squash=0.92)),
        Beat(5, replace(poses.STRUCK, face=Face.WINCE, hat=10)),
        Beat(4, poses.REELING),
        Beat(4, poses.REELING.toward(READY, 0.6)),
    )


def _death() -> Layers:
    fallen = poses.FALLEN
    dizzy = replace(poses.REELING, face=Face.OUT)
    return WIZARD.once(
        Beat(5, poses.STRUCK),
        Beat(6, dizzy, fx.stars(0)),
        Beat(5, replace(dizzy, lean=-8, tilt=-14), fx.stars(0.3)),
        Beat(6, replace(dizzy, lean=20, tilt=18), fx.stars(0.6)),
        Beat(4, replace(fallen, hips=(1, -15), far=(18, -8, -20), lean=0, tilt=0, spin=-30)),
        Beat(3, replace(fallen, hips=(4, -12), far=(14, 0, 30), spin=-66)),
        Beat(4, replace(fallen, squash=0.92), behind=[fx.suds((-6, -6), 0.4, 30, (-180, 0))]),
        Beat(
            5,
            replace(fallen, hips=(8, -13), spin=-99),
            behind=[fx.suds((-6, -6), 0.75, 30, (-180, 0))],
        ),
        Beat(5, fallen, fx.afloat((-8, -30), 2)),
        Beat(5, fallen, fx.afloat((-6, -36), 3), fx.afloat((-12, -30), 1)),
    )


def _cheer() -> Layers:
    jig, click = poses.JIG, poses.HEEL_CLICK
    hop = aloft(replace(jig.toward(click, 0.5), hat=3), 4)
    dance = [jig, breathing(jig, 4), jig.toward(hop, 0.6), hop]
    dance += [click, breathing(click, 4), click.toward(hop, 0.6), hop]
    return WIZARD.looping(*(Beat(6, pose, magic.fizz(step / 8)) for step, pose in enumerate(dance)))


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
        "dash": WIZARD.looping(*dash),
        **WIZARD.trophy(READY),
    }
