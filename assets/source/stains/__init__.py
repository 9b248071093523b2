"""Stains, the murals that they hide, and all that washing looks like."""

from assets.source.kit.output import save_sheet
from assets.source.stains import borders


def build() -> None:
    save_sheet("sprites/washing", borders.clips())
