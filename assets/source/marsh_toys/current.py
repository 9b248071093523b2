"""The foam that a current carries along the surface. The game draws its streaks."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import LEAF, WATER, WHITE, lookup

_WHITECAPS = (
    "........www.. .....hwwwwww. ..hhwwwhhg.w. ghhhhggg.....",
    ".......wwww.. ....hwwwwwww. .hhhwwhhgg.ww ghhhggg......",
    "........ww..w .....wwwwww.. ..hwwwwhhgww. gghhhhgg.....",
)


def _boil(phase: float) -> Canvas:
    """Where water wells up, or falls in."""
    canvas = Canvas(25, 14)
    balls = [
        (12 + dx, 9 - 1.6 * swing(phase + lead) - size / 2, size + 0.7 * swing(phase + lead))
        for dx, size, lead in ((-8, 2, 0.1), (8, 2, 0.7), (-4, 3, 0.5), (4, 3, 0.25), (0, 3.4, 0.9))
    ]
    foam(canvas, balls, (*WATER[2:], WHITE))
    return canvas


def build() -> None:
    foul = lookup({WHITE: LEAF[3], WATER[3]: LEAF[2], WATER[2]: LEAF[1]})
    caps, boils = [grid(each) for each in _WHITECAPS], looped(_boil, 6)
    clips = {
        "whitecap": Clip(caps, 4, anchor=(6, 3)),
        "foul_whitecap": Clip([each.recoloured(foul) for each in caps], 6, anchor=(6, -5)),
        "boil": Clip(boils, 3, anchor=(12, 8)),
        "foul_boil": Clip([each.recoloured(foul) for each in boils], 5, anchor=(12, 8)),
    }
    save_sheet("sprites/current", clips)
