"""The enemies of the Frozen Harbour."""

from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import GRIME, OCHRE, SOOT, WATER, Ramp
from assets.source.pests.faces import CROSS
from assets.source.pests.stage import FEET, at, blank, standing
from soapknights.world.enemies.gull import Gull
from soapknights.world.enemies.slush import BLOCK, Slush
from soapknights.world.enemies.walrus import Walrus


def _sketch(size: tuple[int, int], ramp: Ramp) -> Clip:
    canvas, (width, height) = blank(), size
    canvas.form(canvas.ellipse(*at(0, -height / 2), width / 2, height / 2), ramp)
    canvas.centre(CROSS, *at(width / 4, -height * 0.7))
    return Clip([standing(canvas)])


def build() -> None:
    for name, pest, ramp in (
        ("slush", Slush, GRIME[3:]),
        ("walrus", Walrus, OCHRE[1:5]),
        ("gull", Gull, SOOT[2:]),
    ):
        clips = dict.fromkeys(pest.clips, _sketch(pest.size, ramp))
        if pest is Slush:
            clips |= dict.fromkeys(("freeze", "block", "skid"), _sketch(BLOCK, WATER))
        save_sheet(f"sprites/{name}", clips, FEET, shared=True)
