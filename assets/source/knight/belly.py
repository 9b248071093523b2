"""The knight on his belly: a bar of soap with a helmet on."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DARKER, INK, PEARL, PINK, WHITE
from assets.source.knight import sliding
from assets.source.knight.head import BUBBLES, draw_head
from assets.source.knight.rig import Spot, at, blank, draw, draw_arm
from assets.source.knight.sliding import Sprawl, lathered, tapered

_BOOT = grid("443 432 332 32.")


def _draw(pose: Sprawl) -> Canvas:
    canvas = blank()
    x, y = pose.chin
    _cape(canvas, pose)
    canvas.put(_leg(pose.hips, pose.ankles[1]).recoloured(DARKER))
    canvas.put(_leg(pose.hips, pose.ankles[0]))
    _torso(canvas, pose)
    for index, bubble in reversed(list(enumerate(BUBBLES))):
        back = 9 + index * (2.6 + 1.6 * pose.wind)
        bob = swing(pose.phase - index / 3) * index * 0.6 * pose.wind
        sag = index * (1 - pose.wind)
        canvas.put(bubble, *at(round(x - back) - 2, round(max(y - 15 + bob + sag, y - 16))))
    # His arm passes behind his head: in front, it would take the place of his chin.
    if pose.hand is not None:
        draw_arm(canvas, at(x, y - 4), at(pose.hand[0] + 2, pose.hand[1]))
    draw_head(canvas, *at(x - 8, y - 15), pose.helmet, pose.eyes, None)
    return canvas


def _cape(canvas: Canvas, pose: Sprawl) -> None:
    layer = blank()
    spine = pose.streamer((pose.shoulder[0], pose.shoulder[1] - 5), 16 + 2 * pose.wind, 2)
    upper = [(x, y - 1 - step * 0.35 * pose.wind) for step, (x, y) in enumerate(spine)]
    lower = [(x + step * 0.3, y + 2) for step, (x, y) in enumerate(spine)]
    cloth = layer.polygon(upper + lower[::-1])
    layer[cloth] = PINK[1]
    layer[cloth & ~shift(cloth, 0, -1)] = PINK[0]
    layer[cloth & ~shift(cloth, 0, 1)] = PINK[2]
    layer[layer.line([upper[-1], lower[-1]])] = BRASS[2]
    canvas.put(layer.outline(INK[0], INK[1]))


def _torso(canvas: Canvas, pose: Sprawl) -> None:
    layer = blank()
    hips = at(*pose.hips)
    body = tapered(layer, [at(*pose.shoulder), hips], 2.9, 2.4)
    layer[body] = WHITE
    layer[body & ~shift(body, 0, -2)] = PEARL[1]
    layer[body & ~shift(body, 0, -1)] = PEARL[0]
    skirt = body & (layer.x <= hips[0])
    layer.bevel(skirt, PINK[2], PINK[3], PINK[1])
    layer[body & (layer.x == hips[0] + 1)] = BRASS[1]
    canvas.put(layer.outline(INK[0], INK[1]))


def _leg(hips: Spot, ankle: Spot) -> Canvas:
    layer = blank()
    knee = (hips[0] - 4, max(hips[1], (hips[1] + ankle[1]) // 2))
    leg = tapered(layer, [at(*hips), at(*knee), at(*ankle)], 1.1, 1)
    layer.bevel(leg, PEARL[1], WHITE, PEARL[0])
    layer.put(_BOOT, *at(ankle[0] - 2, ankle[1] - 2))
    return layer.outline(INK[0], INK[1])


def clips() -> dict[str, Clip]:
    aiming = [lathered(_draw(pose), pose) for pose in map(sliding.aiming, phases(4))]
    return sliding.clips(draw, _draw) | {"slide_shoot": Clip(aiming, 2)}
