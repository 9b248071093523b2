"""Stains, the murals that they hide, and all that washing looks like."""

from assets.source.kit.output import save_sheet
from assets.source.stains import borders, gleams
from assets.source.stains.murals import save_murals
from assets.source.stains.tileset import save_stains


def build() -> None:
    save_sheet("sprites/washing", borders.clips() | gleams.clips())
    save_stains()
    save_murals()
