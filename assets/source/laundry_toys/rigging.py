"""Chain and pulleys. Chain is thin and grey, so that it never passes for a clothesline."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import Axis
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, FIRE, INK, PINK

_LINKS = grid("""
    .kkkk...
    kllssKkk
    sSkkTlls
    kTTTSKkk
    .kkkk...
""")
_LENGTH = 64


def build() -> None:
    level = [_chain(step) for step in range(_LINKS.width)]
    clips = {
        "level": Clip(level, 1, anchor=(0, 2)),
        "upright": Clip([Canvas.of(each.pixels.T) for each in level], 1, anchor=(2, 0)),
        "pulley": Clip.centred([_pulley(step * 90 / 4) for step in range(4)], 2),
        "ring": Clip.centred([grid("..kkk.. .kddck. kdckcbk kck.kbk kcbkbak .kbbak. ..kkk..")]),
        "stay": Clip([grid("kkkk llsT kkkk")], anchor=(0, 1)),
    }
    save_sheet("sprites/rigging", clips)


def _chain(step: int) -> Canvas:
    canvas = Canvas(_LENGTH, _LINKS.height)
    for x in range(0, _LENGTH, _LINKS.width):
        canvas.put(_LINKS, x + step, wrap=True)
    return canvas


def _pulley(degrees: float) -> Canvas:
    """Red and brass, as the wheel is."""
    canvas = Canvas(15, 15)
    canvas.bevel(canvas.ellipse(7, 7, 5.4), FIRE[0], PINK[2], PINK[0])
    well = canvas.ellipse(7, 7, 3.3)
    canvas[well] = INK[1]
    for spoke in (degrees, degrees + 90):
        canvas[well & Axis(canvas, (7, 7), spoke).bar(-4, 4, 0.6)] = BRASS[2]
    canvas.dot(7, 7, BRASS[3])
    return canvas.outline(INK[0])
