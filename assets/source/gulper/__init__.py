"""Old Gulper, in the pieces that `view/painters/gulper.py` puts together, and what he throws."""

from assets.source.cast.sitting import save_portraits
from assets.source.gulper import body, faces, flotsam
from assets.source.gulper.skin import GLEAMING, MUDDY
from assets.source.kit.output import save_sheet


def build() -> None:
    clips = faces.clips() | body.clips(MUDDY) | flotsam.signs()
    clips |= {f"washed_{name}": clip for name, clip in body.clips(GLEAMING).items()}
    save_sheet("sprites/gulper", clips, shared=True)
    save_sheet("sprites/boot", flotsam.boot_clips())
    save_sheet("sprites/wave", flotsam.wave_clips())
    save_portraits("old_gulper", faces.DIRTY)
    save_portraits("gleaming_gulper", faces.WASHED)
