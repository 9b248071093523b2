"""How the Dragon fights."""

from collections.abc import Mapping
from dataclasses import replace

from assets.source.dragon.colours import GLOW
from assets.source.dragon.head import PORTRAIT
from assets.source.dragon.rig import FEET, SIZE, Stance, draw
from assets.source.kit.anatomy import placed, stroke, xy
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import PEARL, STONE, WHITE
from assets.source.kit.posing import cycle, turn

REST = Stance()
FLINCH = Stance(
    hips=38 - 36j, rear=7, head=-38 - 124j, tilt=22, gape=24, eye="shut", dip=-9, fan=-16, tail=12
)
REARED = Stance(
    hips=34 - 38j,
    rear=27,
    swell=2,
    head=-42 - 146j,
    tilt=32,
    gape=44,
    near_paw=-46 - 58j,
    far_paw=-62 - 82j,
    dip=-5,
    fan=6,
    tail=8,
)
_FULL = Stance(
    rear=7, swell=4, head=-40 - 130j, tilt=6, gape=13, eye="blaze", dip=-5, fan=8, heat=1
)
_BLAST = Stance(
    hips=32 - 36j, rear=-4, head=-80 - 80j, tilt=13, gape=40, eye="blaze", dip=5, fan=14, heat=1
)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(_smoking, _breathing, 10, 8),
        "attack": _attack(),
        "hurt": _acted({0: FLINCH, 7: FLINCH.toward(REST, 0.3), 12: FLINCH.toward(REST, 0.75)}, 16),
        "inhale": cycle(_sucking, _straining, 4, 6),
        "breath": _breath(),
        "roar": _roar(),
        "mouth": Clip([_mouth()], loop=False),
        "portrait": Clip([PORTRAIT], anchor=(0, 0)),
    }


def _acted(poses: Mapping[int, Stance], length: int) -> Clip:
    """A frame for each pose, shown from its tick."""
    starts, stances = list(poses), list(poses.values())
    frames = [
        draw(now, before, tick / length)
        for tick, now, before in zip(starts, stances, [REST, *stances], strict=False)
    ]
    ticks = [end - start for start, end in zip(starts, [*starts[1:], length], strict=True)]
    return Clip(frames, ticks, loop=False)


def _breathing(phase: float) -> Stance:
    breath = swing(phase)
    return Stance(
        rear=1.3 * breath,
        swell=1.1 * breath,
        head=REST.head + complex(1.4 * swing(phase - 0.3), -3 * swing(phase - 0.1)),
        gape=6 if phase >= 0.5 else 0,
        dip=-4 * swing(phase - 0.05),
        fan=3 * swing(phase - 0.2),
    )


def _smoking(now: Stance, before: Stance, phase: float) -> Canvas:
    """Each breath out leaves a curl of smoke."""
    canvas = draw(now, before, phase)
    age = (phase - 0.4) % 1 / 0.7
    if age < 1:
        nostril = FEET + now.head + (-48 - 3j) * turn(now.tilt)
        rises = [age * 22 + step * 3 for step in range(5)]
        sizes = [size * (1.15 - age) for size in (0.4, 1.2, 1.8, 2.6, 3.2)]
        trail = [nostril + complex(2.4 * swing(rise / 17) - rise / 5, -rise) for rise in rises]
        curl = canvas.limb(stroke(*zip(trail, sizes, strict=True)))
        canvas[curl] = STONE[1]
        canvas[curl & shift(curl, -1, -1)] = STONE[2]
    return canvas


def _straining(phase: float) -> Stance:
    pulse = swing(phase)
    return replace(_FULL, swell=4 + pulse, head=_FULL.head - 1j * pulse, fan=8 + 2 * pulse)


def _sucking(now: Stance, before: Stance, phase: float) -> Canvas:
    """Sparks stream into the jaws."""
    canvas = draw(now, before, phase)
    jaws = FEET + _FULL.head - 48 + 12j
    for index in range(9):
        away = 1 - (phase + index * 0.382) % 1
        ray = turn(95 + index * 19 + away * 24)
        tip = jaws + ray * (4 + 34 * away)
        spark = canvas.limb(stroke((tip, 1.5 - away), (tip + ray * (9 - 5 * away), 0.3)))
        canvas[spark] = GLOW[0 if away > 0.7 else 1]
        canvas.dot(*xy(tip), GLOW[3])
    return canvas


def _attack() -> Clip:
    """It rears with one paw high, then rakes down and snaps."""
    raised = replace(
        REARED, rear=20, head=-34 - 138j, tilt=2, gape=22, near_paw=-58 - 98j, far_paw=-52 - 36j
    )
    raking = Stance(
        hips=24 - 36j,
        rear=-3,
        head=-88 - 96j,
        tilt=-6,
        gape=38,
        near_paw=-70 - 36j,
        dip=14,
        tail=-9,
    )
    poses = {
        0: REST.toward(raised, 0.5),
        4: raised,
        10: replace(raised.toward(raking, 0.55), near_paw=-76 - 76j),
        12: raking,
        16: replace(raking, head=-84 - 90j, gape=0, near_paw=-50 - 9j, dip=17),
        20: raking.toward(REST, 0.7).toward(replace(REST, near_paw=-24 - 14j), 0.3),
    }
    clip = _acted(poses, 24)
    _rake(clip.frames[3])
    return clip


def _rake(canvas: Canvas) -> None:
    for talon in range(3):
        arc = placed(FEET - 98 - 30j + talon * (9 + 2j))
        smear = canvas.limb(arc("-7,-44,0.3 -14,-26,1.4 -12,-6,2.2 0,14,0.4"))
        canvas[smear] = PEARL[1]
        canvas[smear & shift(smear, -1, 0)] = WHITE


def _breath() -> Clip:
    wound = replace(_FULL, rear=12, head=-30 - 136j, tilt=16, gape=0, swell=5)
    poses = {0: wound, 10: replace(wound.toward(_BLAST, 0.6), gape=8)}
    for beat, tick in enumerate(range(14, 58, 11)):
        poses[tick] = replace(
            _BLAST, swell=3 - beat * 1.3, gape=40 - beat % 2 * 3, fan=14 - beat % 2 * 5
        )
    spent = replace(_BLAST, gape=10, heat=0.3, eye="glare")
    poses |= {58: spent.toward(REST, 0.25), 65: spent.toward(REST, 0.7)}
    return _acted(poses, 72)


def _roar() -> Clip:
    crouched = Stance(rear=-5, head=-56 - 96j, tilt=-22, eye="shut", dip=14, fan=-14)
    bellow = replace(REARED, eye="blaze")
    poses = {
        0: crouched,
        7: crouched.toward(bellow, 0.6),
        11: bellow,
        19: replace(bellow, head=bellow.head - 2 + 1j, tilt=28, gape=48, fan=0, dip=-1),
        27: replace(bellow, head=bellow.head - 3 + 3j, tilt=25, fan=5),
        35: bellow.toward(REST, 0.55),
        41: REST.toward(crouched, 0.3),
    }
    return _acted(poses, 48)


def _mouth() -> Canvas:
    canvas = Canvas(*SIZE)
    canvas.dot(*xy(FEET + _BLAST.head - 24 + 8j), GLOW[3])
    return canvas
