"""The knight on his belly: a bar of soap with a helmet on."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DARKER, INK, PEARL, PINK, WHITE
from assets.source.knight import sliding
from assets.source.knight.head import BUBBLES, PUMPED, draw_head
from assets.source.knight.rig import Spot, at, blank, draw, draw_arm
from assets.source.knight.sliding import Sprawl, lathered, tapered

_TOES_DOWN = grid("443 432 332 32.")
_TOES_UP = grid("..43 .432 4432 3322")


def _draw(pose: Sprawl) -> Canvas:
    canvas = blank()
    _cape(canvas, pose, 16 + 2 * pose.wind)
    _body(canvas, pose, pose.shoulder, _TOES_DOWN)
    # His arm passes behind his head: in front, it would take the place of his chin.
    draw_arm(canvas, at(pose.chin[0], pose.chin[1] - 4), at(pose.hand[0] + 2, pose.hand[1]))
    _head(canvas, pose)
    return canvas


def _aiming(phase: float) -> Canvas:
    """He swings round to go feet first. On his belly, the gun would cover his face."""
    pose = Sprawl((-11, -1), (5, -4), ((13, -3), (12, -4)), phase=phase, wake=0.8)
    canvas = blank()
    _cape(canvas, pose, 11)
    _body(canvas, pose, (-5, -5), _TOES_UP)
    _head(canvas, pose)
    return lathered(canvas, pose)


def _head(canvas: Canvas, pose: Sprawl) -> None:
    """The plume is blown out into a string of bubbles."""
    x, y = pose.chin
    for index, bubble in reversed(list(enumerate(() if PUMPED.get() else BUBBLES))):
        back = 11 + index * (2.6 + 1.6 * pose.wind)
        bob = swing(pose.phase - index / 3) * index * 0.6 * pose.wind
        sag = index * (1 - pose.wind)
        canvas.put(bubble, *at(round(x - back), y - 15 + round(max(bob + sag, 0))))
    draw_head(canvas, *at(x - 8, y - 15), pose.helmet, pose.eyes, None)


def _cape(canvas: Canvas, pose: Sprawl, length: float) -> None:
    layer = blank()
    spine = pose.streamer((pose.shoulder[0], pose.chin[1] // 2 - 9), length, 1)
    upper = [(x, y - 1 - step * 0.3 * pose.wind) for step, (x, y) in enumerate(spine)]
    lower = [(x + step * 0.3, y + 2) for step, (x, y) in enumerate(spine)]
    cloth = layer.polygon(upper + lower[::-1])
    layer[cloth] = PINK[1]
    layer[cloth & ~shift(cloth, 0, -1)] = PINK[0]
    layer[cloth & ~shift(cloth, 0, 1)] = PINK[2]
    layer[layer.line([upper[-1], lower[-1]])] = BRASS[2]
    canvas.put(layer.outline(INK[0], INK[1]))


def _body(canvas: Canvas, pose: Sprawl, shoulder: Spot, boot: Canvas) -> None:
    canvas.put(_leg(pose.hips, pose.ankles[1], boot).recoloured(DARKER))
    canvas.put(_leg(pose.hips, pose.ankles[0], boot))
    layer, hips = blank(), at(*pose.hips)
    torso = tapered(layer, [at(*shoulder), hips], 2.9, 2.4)
    layer[torso] = WHITE
    layer[torso & ~shift(torso, 0, -2)] = PEARL[1]
    layer[torso & ~shift(torso, 0, -1)] = PEARL[0]
    above_hips = (layer.x - hips[0]) * (1 if shoulder > pose.hips else -1)
    layer.bevel(torso & (above_hips <= 0), PINK[2], PINK[3], PINK[1])
    layer[torso & (above_hips == 1)] = BRASS[1]
    canvas.put(layer.outline(INK[0], INK[1]))


def _leg(hips: Spot, ankle: Spot, boot: Canvas) -> Canvas:
    layer = blank()
    knee = ((hips[0] + ankle[0]) // 2, max(hips[1], (hips[1] + ankle[1]) // 2))
    leg = tapered(layer, [at(*hips), at(*knee), at(*ankle)], 1.1, 1)
    layer.bevel(leg, PEARL[1], WHITE, PEARL[0])
    layer.put(boot, *at(ankle[0] - 2, ankle[1] - 2))
    return layer.outline(INK[0], INK[1])


def clips() -> dict[str, Clip]:
    return sliding.clips(draw, _draw) | {"slide_shoot": Clip(looped(_aiming, 4), 2)}
