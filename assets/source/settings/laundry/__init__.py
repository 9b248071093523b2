"""The Laundry Meadows: whitewash, thatch, linen and windmills, under ochre dust."""

from assets.source.kit.output import save
from assets.source.kit.props import save_props
from assets.source.settings.laundry.cards import CARDS, card
from assets.source.settings.laundry.hours import DAY, LAYERS
from assets.source.settings.laundry.light import HOURS
from assets.source.settings.laundry.moods import GROUNDS
from assets.source.settings.laundry.props import every_prop
from assets.source.settings.laundry.rooftops import town
from assets.source.terrain import save_terrain


def build() -> None:
    for folder, styles in GROUNDS.items():
        save_terrain(folder, *styles)
    for hour in LAYERS:
        DAY.save_backdrops(hour)
    save_town()
    save_props("laundry", every_prop())
    save_cards()


def save_town() -> None:
    night = HOURS["night"]
    save(town(night.clean), "settings/laundry/night_town", town(night.grimy))


def save_cards() -> None:
    for name in CARDS:
        save(card(name, False), f"settings/laundry/cards/{name}", card(name, True))
