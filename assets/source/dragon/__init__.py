"""The Dragon, in the colours of each element."""

from dataclasses import replace

from assets.source.dragon import bath, moves
from assets.source.dragon.colours import DYES
from assets.source.dragon.rig import FEET, SIZE
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip, save_sheet


def build() -> None:
    fighting = moves.clips() | {"portrait": Clip([moves.portrait()], anchor=(0, 0))}
    for name, dye in DYES.items():
        clips = {
            move: replace(clip, frames=[frame.recoloured(dye) for frame in clip.frames])
            for move, clip in fighting.items()
        }
        clips["death"] = bath.death(dye)
        clips["dragonet"] = Clip([bath.dragonet(dye, phase) for phase in phases(8)], 8)
        save_facing_right(name, clips, (SIZE[0] - 1 - int(FEET.real), int(FEET.imag)))


def save_facing_right(name: str, clips: dict[str, Clip], anchor: tuple[int, int]) -> None:
    """Foes are drawn facing left, as they are seen, but every sheet faces right."""
    flipped = {
        move: replace(clip, frames=[frame.flipped() for frame in clip.frames])
        for move, clip in clips.items()
    }
    save_sheet(f"battle/{name}", flipped, anchor)
