"""What the game puts on the map: stops, flags, locks and birds."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import looped
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, GRIME, INK, PEARL, PINK, STONE, WATER, WHITE, Ramp

_LOCK = """
    ...lll... ..l...s.. ..l...s.. ..l...s.. .dddddcb. .dcckccb. .dckkkcb. .dcckccb. .ccckcbb.
    .bbbbbba.
"""
_PIP = "...dc.. ...ckRR d..cc.. cdcccb. .cbbb.."
_WINGS = ("x.....x .xx.xx. ...x...", "....... xxx.xxx ...x...", "....... ..xxx.. xx.x.xx")


def build() -> None:
    clips = {
        "stop_open": Clip.centred([_stop(PINK, ring) for ring in (0, 1, 2, 3, 0, 0)], 7),
        "stop_won": Clip.centred([_stop(WATER)]),
        "stop_locked": Clip.centred([_stop(GRIME[1:5])]),
        "lock": Clip.centred([grid(_LOCK).outlined()]),
        "padlock": Clip.centred([_padlock()]),
        "pip": Clip.centred([grid(_PIP).outlined()]),
        "pip_empty": Clip.centred([grid(_PIP, **dict.fromkeys("dcbR", STONE[1])).outlined()]),
        "flag": Clip(looped(_flag, 6), 7, anchor=(2, 24)),
        "bird_clean": _bird(WHITE),
        "bird_grimy": _bird(INK[0]),
    }
    save_sheet("ui/river/marks", clips)


def _stop(ramp: Ramp, ring: int = 0) -> Canvas:
    """A cake of soap in a brass dish."""
    canvas = Canvas(37, 25)
    canvas[canvas.ellipse(18, 13, 11, 5.4)] = BRASS[0]
    canvas.bevel(canvas.ellipse(18, 12, 11, 5.4), BRASS[2], BRASS[3], BRASS[1])
    canvas[canvas.ellipse(18, 12, 8, 3.6)] = ramp[0]
    cake = canvas.ellipse(18, 10, 8, 3.6)
    canvas[cake | shift(cake, 0, 1)] = ramp[1]
    canvas[cake & shift(cake, -1, 0)] = ramp[2]
    canvas[canvas.rect(13, 8, 5, 1) | canvas.rect(12, 9, 2, 1)] = ramp[3]
    canvas.outline()
    if ring:
        halo = canvas.ellipse(18, 12, 12 + ring * 1.6, 6.4 + ring * 1.2)
        halo &= ~canvas.ellipse(18, 12, 11 + ring * 1.6, 5.4 + ring * 1.2)
        canvas[halo & ~canvas.painted] = (WHITE, PINK[3], PINK[2])[ring - 1]
    return canvas


def _padlock() -> Canvas:
    canvas = Canvas(33, 41)
    shackle = canvas.arch(16, 2, 10, 22) & ~canvas.arch(16, 6, 6, 22)
    canvas.form(shackle, PEARL)
    body = canvas.rect(3, 20, 27, 16) | canvas.rect(5, 18, 23, 20) | canvas.rect(4, 19, 25, 18)
    canvas.form(body, BRASS, puff=12, edge=INK[0])
    canvas[canvas.ellipse(16, 26, 2.4) | canvas.rect(15, 26, 3, 8)] = INK[1]
    return canvas.outline()


def _flag(phase: float) -> Canvas:
    canvas = Canvas(18, 26)
    for out in range(12):
        top = 4.5 + math.sin(out / 2.2 - phase * math.tau) * min(out / 4, 1.2)
        lit = math.cos(out / 2.2 - phase * math.tau) < 0.4
        canvas[canvas.rect(3 + out, top, 1, 8)] = PINK[1 + lit]
        if 4 <= out <= 6:
            canvas[canvas.rect(3 + out, top + 3 - (out == 5), 1, 3 + (out == 5))] = WHITE
    canvas[canvas.rect(2, 3, 1, 22)] = PEARL[1]
    canvas[canvas.ellipse(2, 2, 1)] = BRASS[2]
    return canvas.outline()


def _bird(colour: int) -> Clip:
    return Clip.centred([grid(_WINGS[beat], x=colour) for beat in (0, 1, 2, 1)], 8)
