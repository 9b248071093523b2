"""The puffer: a yellow glutton with pink lips, in whose belly the water can be seen."""

from dataclasses import dataclass, replace

from assets.source.effects import shots
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, shrink
from assets.source.kit.motion import WET, Burst, ages, blow_bubbles, fling, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
    lookup,
)
from assets.source.kit.posing import Pose, action, cycle
from assets.source.pests.faces import BEAMING, CROSS, DOZY, SHUT, WIDE
from assets.source.pests.stage import at, blank, starry, washed
from soapknights.world.enemies.puffer import FULL, GIRTHS, TICKS

_POUT = grid(".33. 2222 .111 2332 .22.").outlined()
_GAPE = grid(".332. 31112 21k12 21112 .222.").outlined()
_SMILE = grid("k.....k .kkkkk. .k121k. ..kkk..")


@dataclass(frozen=True)
class _Shape(Pose):
    stage: float = 0
    wide: float = 1  # it keeps its bulk, so it is then less tall
    shove: complex = 0j
    eye: Canvas = DOZY
    lips: Canvas = _POUT
    cheek: float = 0
    clean: bool = False


def _radius(stage: float) -> float:
    """Of its skin, which the spikes stand out from."""
    return (GIRTHS[0] + (GIRTHS[FULL] - GIRTHS[0]) * stage / FULL) / 2 - stage / 2


def _puffer(pose: _Shape, lagging: _Shape, phase: float) -> Canvas:
    canvas, radius = blank(), _radius(pose.stage)
    rx, ry = radius * pose.wide, radius / pose.wide
    x, y = at(pose.shove.real, pose.shove.imag - ry - pose.stage / 2)
    fins = (WATER[2], WATER[3]) if pose.clean else FIRE
    flap = 2.5 * swing(2 * phase)
    tail = canvas.polygon([(x - rx + 2, y), (x - rx - 7, y - 5 + flap), (x - rx - 6, y + 4 + flap)])
    canvas[tail] = fins[1]
    canvas[tail & ~shift(tail, 0, -2)] = fins[0]
    if not pose.clean:
        _spikes(canvas, (x, y), rx, ry, pose.stage)
    ball = canvas.ellipse(x, y, rx, ry)
    canvas.form(ball, (*PINK, WHITE)[1:] if pose.clean else BRASS, (0.0, 0.42, 0.9))
    _belly(canvas, ball, y + ry * (0.45 - 0.1 * pose.stage), pose, phase)
    for turn in (-150, -120, -95, -175):
        dx, dy = toward((0, 0), turn, 0.68)
        canvas[canvas.ellipse(x + dx * rx, y + dy * ry, radius / 11)] = (
            WHITE if pose.clean else MUD[2]
        )
    fin = canvas.polygon([(x - 2, y + 1), (x - 7, y - 2 - flap), (x - 6, y + 3 - flap)])
    canvas[fin] = fins[1]
    canvas[shift(fin, 0, 1) & ~fin] = fins[0]
    canvas.outline(INK[0])
    if pose.cheek > 0.3:
        cheek = canvas.ellipse(x + rx - 6, y + 3, pose.cheek * (2.6 + 0.7 * pose.stage))
        canvas.form(cheek, (FIRE[1], PINK[2], PINK[3]), edge=FIRE[0])
    for across, up in ((0.82, 0.52), (0.82 - 7 / rx, 0.45)):
        canvas.centre(pose.eye, round(x + rx * across), round(y - ry * up))
    canvas.centre(pose.lips, round(x + rx * (0.68 if pose.clean else 1)), y + 2 - 2 * pose.clean)
    return canvas


def _spikes(canvas: Canvas, middle: tuple[int, int], rx: float, ry: float, stage: float) -> None:
    def point(turn: float, out: float) -> tuple[float, float]:
        dx, dy = toward((0, 0), turn, 1)
        return middle[0] + dx * (rx + out), middle[1] + dy * (ry + out)

    length, half = 1.5 + 3.2 * min(stage, 1) + stage * 0.6, 130 / rx
    for turn in range(-165, 180, 30):
        spike = canvas.polygon(
            [point(turn - half, -1), point(turn, length), point(turn + half, -1)]
        )
        canvas[spike] = BRASS[1] if stage < 0.5 else FIRE[1]
        if stage >= 0.5:
            canvas[spike & canvas.ellipse(*point(turn, length), 2)] = BRASS[3]


def _belly(canvas: Canvas, ball: Mask, level: float, pose: _Shape, phase: float) -> None:
    """Cream when it is empty; then water, which sloshes."""
    inside = shrink(ball)
    slope = (canvas.x - at(0, 0)[0]) * 0.14 * swing(phase) * min(pose.stage, 1)
    belly = inside & (canvas.y >= level + slope)
    if pose.stage < 0.5 or pose.clean:
        canvas[belly] = WHITE if pose.clean else BRASS[3]
        canvas[belly & ~shift(inside, -2, -2)] = PEARL[1] if pose.clean else BRASS[2]
        return
    canvas[belly] = WATER[2]
    canvas[belly & ~shift(inside, -2, -3)] = WATER[1]
    canvas[belly & ~shift(belly, 0, 1)] = WHITE
    for number, across in enumerate((-5, 4)):
        rise = (phase + number / 2) % 1
        canvas[belly & canvas.ellipse(*at(across, -4 - rise * 5 * pose.stage), 0.8)] = WATER[3]


def _bobbing(rest: _Shape) -> Clip:
    def shape(phase: float) -> _Shape:
        return replace(rest, shove=1.4j * swing(phase), wide=1 + 0.04 * swing(phase + 0.25))

    return cycle(_puffer, shape, 8, 6)


def _jetting(pose: _Shape, lagging: _Shape, phase: float) -> Canvas:
    canvas = blank()
    blow_bubbles(canvas, Burst(4, 18, 3, (150, 210)), at(-15, -8), 0.2 + 0.6 * phase)
    canvas.put(_puffer(pose, lagging, phase))
    return canvas


def _dizzy(pose: _Shape, lagging: _Shape, phase: float) -> Canvas:
    return starry(_puffer(pose, lagging, phase / 2), 0, -23, phase)


def _wobbling(rest: _Shape) -> Clip:
    flat, tall = replace(rest, wide=1.3, eye=SHUT), replace(rest, wide=0.85)
    keys = {0: flat, 3: flat, 8: tall, 13: replace(rest, wide=1.08), TICKS["boing"]: rest}
    return action(_puffer, keys, 3)


def _at_stage(stage: int) -> dict[str, Clip]:
    rest = _Shape(stage, eye=(DOZY, CROSS, CROSS, WIDE)[stage])
    drawn = replace(rest, wide=0.86, shove=-4 + 0j, eye=WIDE, lips=_GAPE)
    holding = replace(rest, stage=stage + 0.3, shove=-5 + 0j, eye=CROSS, cheek=1.2)
    shaking = {tick: replace(holding, shove=-5 + 1j * (tick % 8 // 4)) for tick in range(18, 35, 4)}
    clips = {
        "idle": _bobbing(rest),
        "gargle" if stage else "windup": action(_puffer, {0: rest, 6: drawn, 12: drawn} | shaking),
    }
    if stage:
        gulp = replace(rest, stage=stage - 1, lips=_GAPE, eye=SHUT)
        over = replace(rest, stage=stage + 0.35, wide=1.08, eye=WIDE)
        clips["swell"] = action(_puffer, {0: gulp, 6: over, TICKS["swell"]: rest}, 3)
        clips["boing"] = _wobbling(rest)
    if stage < FULL:
        spat = replace(rest, wide=1.25, shove=3 + 0j, eye=SHUT, lips=_GAPE)
        recoil = replace(rest, wide=0.88, shove=-4 + 0j, lips=_GAPE)
        again = replace(rest, cheek=1.0 if stage else 0)
        clips["spit"] = action(_puffer, {0: spat, 8: recoil, 16: rest, TICKS["spit"]: again}, 5)
    return clips


def _whizzing(age: float) -> Canvas:
    """Pink, and let go like a balloon, it loops the loop."""
    canvas, glad = blank(), _Shape(1.2 * (1 - age), eye=BEAMING, lips=_SMILE, clean=True)
    for back in (0.3, 0.2, 0.1, 0):
        flown = max(age - back - 0.3, 0) / 0.7
        x, y = 18 * swing(flown * 1.25), -34 * flown + 6 * swing(flown * 2.5)
        if back and flown:
            canvas.centre(grid(".h. h.w .h."), *at(x, y - 9))
        elif not back:
            fish = _puffer(glad, glad, age * 3)
            canvas.put(fish.flipped() if 0.2 < flown < 0.6 else fish, x, y)
    return canvas


def _burst(age: float) -> Canvas:
    canvas = blank()
    fling(canvas, Burst(14, 42, 4.5, sink=6), at(0, -26), 0.15 + 0.75 * age, WET)
    return canvas


def clips() -> dict[str, Clip]:
    glad = _Shape(FULL, eye=BEAMING, lips=_SMILE, clean=True)
    dart = _Shape(0.4, 1.3, eye=CROSS, lips=_GAPE)
    limp = _Shape(wide=1.2, shove=1j, lips=_GAPE)
    hit = _Shape(wide=0.7, eye=WIDE, lips=_GAPE)
    hurt = action(_puffer, {0: hit, 8: replace(hit, wide=1.25, eye=SHUT), TICKS["hurt"]: _Shape()})
    stages = [_at_stage(stage) for stage in range(FULL + 1)]
    return {
        **{
            f"{name}{n or ''}": clip for n, each in enumerate(stages) for name, clip in each.items()
        },
        "lunge": cycle(_jetting, lambda phase: dart, 3, 3),
        "winded": cycle(_dizzy, lambda p: replace(limp, wide=1.18 + 0.1 * swing(p)), 6, 5),
        "hurt": hurt,
        "death": washed(hurt.frames[:2], 10, _whizzing),
        "burst": Clip([_burst(age) for age in ages(7)], 3, loop=False),
        "glad": _bobbing(glad),
        "glad_boing": _wobbling(glad),
    }


def spit() -> dict[str, Clip]:
    """Thrown mud's shape and rim, in pond water."""
    murk = lookup(dict(zip(MUD[1:], (WATER[2], WATER[3], WATER[3], WHITE), strict=True)))
    thrown = shots.clips(radius=5)
    fly = replace(thrown["fly"], frames=[frame.recoloured(murk) for frame in thrown["fly"].frames])
    return thrown | {"fly": fly}
