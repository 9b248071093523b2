"""The Dragon, in the colours of each element."""

from dataclasses import replace

from assets.source.dragon import bath, moves
from assets.source.dragon.colours import DYES
from assets.source.dragon.rig import FEET
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip, save_facing_right


def build() -> None:
    fighting = moves.clips()
    for name, dye in DYES.items():
        clips = {
            move: replace(clip, frames=[frame.recoloured(dye) for frame in clip.frames])
            for move, clip in fighting.items()
        }
        clips["death"] = bath.death(dye)
        clips["dragonet"] = Clip([bath.dragonet(dye, phase) for phase in phases(8)], 8)
        save_facing_right(f"battle/{name}", clips, FEET)
