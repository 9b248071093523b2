"""The Mangle, what it throws, and its washed self."""

import numpy as np

from assets.source.cast.sitting import save_portraits
from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save, save_sheet
from assets.source.mangle import cues, moves, washed, washing
from assets.source.mangle.cloth import FEET, WET


def build() -> None:
    clips = moves.clips() | washed.clips() | washing.sheet_clips()
    anchor = int(FEET.real), int(FEET.imag) + 1
    save_sheet("sprites/mangle", clips, anchor, shared=True)
    # Dry colours over wet ones: the game swaps them as far up as it is soaked.
    save(Canvas.of(np.array([list(WET), list(WET.values())])), "sprites/mangle_wet")
    save_sheet("sprites/sock", washing.sock_clips())
    save_sheet("sprites/bundle", washing.bundle_clips())
    save_sheet("sprites/dust", washing.dust_clips())
    save_sheet("sprites/cue", cues.clips())
    save_portraits("mangle", washed.DIRTY)
    save_portraits("fresh_linen", washed.WASHED)
