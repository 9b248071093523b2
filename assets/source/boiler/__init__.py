"""The Boiler, what it throws, and its washed self."""

import numpy as np

from assets.source.boiler import fire, moves, portraits
from assets.source.boiler.rig import FEET, SCOURED, legs
from assets.source.cast.sitting import save_portraits
from assets.source.kit.canvas import Canvas
from assets.source.kit.output import Clip, save, save_sheet


def build() -> None:
    clips = moves.clips() | fire.clinker_clips()
    clips |= {"legs": Clip([legs(washed=False)]), "washed_legs": Clip([legs(washed=True)])}
    save_sheet("sprites/boiler", clips, (int(FEET.real), int(FEET.imag) + 1), shared=True)
    # Sooty colours over copper ones: the game swaps a coat of them for each phase that is won.
    for coats, colours in enumerate(SCOURED, 1):
        table = np.array([list(colours), list(colours.values())])
        save(Canvas.of(table), f"sprites/boiler_scoured{coats}")
    save_sheet("sprites/firewheel", fire.wheel_clips())
    save_sheet("sprites/flame", fire.flame_clips())
    save_sheet("sprites/sootfall", fire.sootfall_clips())
    save_portraits("boiler", portraits.DIRTY)
    save_portraits("bright_boiler", portraits.WASHED)
