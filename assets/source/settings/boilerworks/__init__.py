"""The Boilerworks: red brick, copper and green iron, under black soot."""

from assets.source.kit.output import save
from assets.source.kit.props import save_props
from assets.source.settings.boilerworks.cards import CARDS, card
from assets.source.settings.boilerworks.hours import DAY, LAYERS
from assets.source.settings.boilerworks.interiors import flue_crown
from assets.source.settings.boilerworks.moods import GROUNDS
from assets.source.settings.boilerworks.props import every_prop
from assets.source.terrain import save_terrain


def build() -> None:
    for folder, styles in GROUNDS.items():
        save_terrain(folder, *styles)
    for hour in LAYERS:
        DAY.save_backdrops(hour)
    save_crown()
    save_props("boilerworks", every_prop())
    save_cards()


def save_crown() -> None:
    light = DAY.lights["flue"]
    save(flue_crown(light.clean), "settings/boilerworks/flue_crown", flue_crown(light.grimy))


def save_cards() -> None:
    for name in CARDS:
        save(card(name, False), f"settings/boilerworks/cards/{name}", card(name, True))
