"""What the party meets in the Quest: the Merchant, the sphinx, furniture, ways and trophies."""

from collections.abc import Mapping
from dataclasses import replace

from assets.source.kit.output import Clip, save_sheet
from assets.source.quest_props import furniture, merchant, shopkeeper, sphinx, stall, trophies, ways


def build() -> None:
    _save("merchant", merchant.clips())
    save_sheet("ui/merchant", shopkeeper.clips(), shopkeeper.ANCHOR, shared=True)
    save_sheet("ui/stall", stall.clips(), shared=True)
    save_sheet("battle/trophies", trophies.clips())
    _save("sphinx", sphinx.clips())
    _save("way", ways.clips())
    for draw in (furniture.chest, furniture.drawer, furniture.shelf):
        _save(draw.__name__, furniture.clips(draw))


def _save(name: str, clips: Mapping[str, Clip]) -> None:
    """Every clip stands on the middle of its canvas's bottom edge."""
    standing = {
        key: replace(clip, anchor=(clip.frames[0].width // 2, clip.frames[0].height))
        for key, clip in clips.items()
    }
    save_sheet(f"sprites/{name}", standing)
