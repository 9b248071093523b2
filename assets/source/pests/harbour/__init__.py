"""The enemies of the Frozen Harbour."""

from assets.source.kit.output import save, save_sheet
from assets.source.pests.harbour import gull, slush, snowman, walrus
from assets.source.pests.stage import FEET


def build() -> None:
    save_sheet("sprites/slush", slush.clips() | snowman.clips(), FEET, shared=True)
    save(slush.frost_table(), "sprites/slush_frost")
    save_sheet("sprites/walrus", walrus.clips(), FEET, shared=True)
    save_sheet("sprites/gull", gull.clips(), FEET, shared=True)
