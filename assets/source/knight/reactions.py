"""Pain, defeat and victory."""

from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import bubble, foam, sparkle
from assets.source.kit.motion import Burst, ages, blow_bubbles, froth
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, STONE
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LEVEL, LOWERED, RAISED, Eyes, Helmet, draw_head
from assets.source.knight.movement import BRACED_FEET, FALLING_FEET, TUCKED_FEET
from assets.source.knight.rig import FEET, Boot, Foot, KnightPose, at, blank, draw
from assets.source.knight.sword import draw_sword

_STRUCK = KnightPose(
    hips=(-1, -1),
    lean=-2,
    nod=(-1, 0),
    helmet=RAISED,
    eyes=Eyes.WIDE,
    plume=(3, -1),
    cape=Cape(lift=30, ripple=2),
    feet=(Foot(2, 1, Boot.HEEL), Foot(7, 3, Boot.HEEL)),
    free_hand=(-9, -16),
    sword_hand=(10, -14),
    sword=-45,
)
_HEAP = (
    (-10, -4, 4),
    (10, -3, 4),
    (-5, -2, 4),
    (5, -2, 3),
    (0, -1, 3.6),
    (15, -2, 3),
    (-15, -2, 2),
)


def _hurt() -> Clip:
    wince = replace(_STRUCK, eyes=Eyes.WINCE, plume=(1, -2), cape=Cape(50, 2.4, 0.3))
    poses = (
        _STRUCK,
        wince,
        replace(wince, lean=-1, helmet=FACING, plume=(-2, -1), cape=Cape(76, 2.4, 0.6)),
        KnightPose(helmet=LOWERED, eyes=Eyes.HALF, feet=FALLING_FEET, cape=Cape(60, 2), sword=-45),
    )
    return Clip([draw(pose) for pose in poses], (3, 6, 5, 4), loop=False)


def _suds(size: float) -> Canvas:
    heap = blank()
    foam(heap, [(*at(round(x * size), y), radius * size) for x, y, radius in _HEAP])
    heap[heap.y >= FEET[1] - 1] = CLEAR
    return heap.outline(STONE[0], STONE[1])


def _remains(age: float, height: int, helmet: Helmet) -> Canvas:
    """He has gone up in suds. The helmet is `height` above its place of rest."""
    canvas = blank()
    if age < 1:
        blow_bubbles(canvas, Burst(5, 28, 3.4, (-175, -5), sink=-14), at(0, -12), age)
        froth(canvas, Burst(7, 22, 4.6, (-185, 5), seed=3), at(0, -7), age * 1.6)
        froth(canvas, Burst(4, 7, 4.6), at(0, -9), age * 2.4)
    draw_sword(canvas, at(17, -15), 90, 10)
    eyes = Eyes.SHUT if age == 1 else Eyes.DAZED
    draw_head(canvas, *at(-9, -19 - height), helmet, eyes, None)
    canvas.put(_suds(min(1, 0.7 + age)))
    if age == 1:
        canvas.put(bubble(2), *at(-16, -12))
        canvas.put(bubble(1), *at(-12, -21))
    return canvas


def _death() -> Clip:
    reel = KnightPose(
        lean=-1, helmet=FACING, eyes=Eyes.DAZED, feet=BRACED_FEET, sword=-26.6, plume=(2, 0)
    )
    slump = replace(reel, hips=(0, 2), lean=2, helmet=LOWERED, sword=26.6, sword_hand=(10, -11))
    poses = (_STRUCK, replace(_STRUCK, eyes=Eyes.WINCE, plume=(0, -2)), reel, slump)
    heights = (11, 16, 18, 16, 9, -1, 3, 0, 0)
    helmets = (RAISED, RAISED, FACING, LEVEL, LOWERED, LOWERED, LEVEL, FACING, FACING)
    remains = map(_remains, ages(9), heights, helmets)
    return Clip([*map(draw, poses), *remains], (4, 6, 7, 7, *[4] * 9), loop=False)


def _cheer() -> Clip:
    proud = KnightPose(
        helmet=FACING, eyes=Eyes.HAPPY, twist=-1, free_hand=(-9, -16), sword_hand=(13, -17)
    )
    frames = []
    for frame, height in enumerate((-2, 3, 6, 7, 5, -1, 0, 0)):
        feet = [foot._replace(lift=foot.lift + height - 3) for foot in TUCKED_FEET]
        pose = replace(
            proud,
            hips=(0, -height),
            feet=(feet[0], feet[1]) if height > 0 else BRACED_FEET,
            plume=(0, (-1, 2, 1, 0, -2, -1, 1, 0)[frame]),
            cape=Cape((44, 28, 40, 70, 105, 85, 58, 44)[frame], 1.6, frame / 4),
        )
        if frame == 0:
            pose = replace(pose, free_hand=(-5, -8), sword_hand=(12, -10), sword=-63.4)
        canvas = draw(pose)
        if glint := (0, 0, 2, 4, 2, 0, 0, 0)[frame]:
            sparkle(canvas, *at(13, -32 - height), glint)
        frames.append(canvas)
    return Clip(frames, (7, 4, 4, 6, 4, 5, 7, 9))


def clips() -> dict[str, Clip]:
    return {"hurt": _hurt(), "death": _death(), "cheer": _cheer()}
