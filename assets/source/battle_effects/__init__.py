"""The icons of the Arena and the Quest, and everything that flashes or flies in a battle."""

from assets.source.battle_effects import blows, breath, charms, elements, icons, markers
from assets.source.battle_effects.shapes import CENTRE
from assets.source.kit.output import save_sheet


def build() -> None:
    save_sheet("battle/icons", icons.clips())
    effects = blows.clips() | elements.clips() | charms.clips() | markers.clips() | breath.clips()
    save_sheet("battle/effects", effects, CENTRE)
