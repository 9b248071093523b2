"""The Frozen Harbour: snow, tarred ships and the aurora, under slush and grease."""

from assets.source.kit.output import save
from assets.source.kit.props import save_props
from assets.source.settings.harbour.cards import CARDS, card
from assets.source.settings.harbour.glacier import save_glacier
from assets.source.settings.harbour.hours import DAY, LAYERS
from assets.source.settings.harbour.moods import GROUNDS
from assets.source.settings.harbour.props import every_prop
from assets.source.terrain import save_terrain


def build() -> None:
    for folder, styles in GROUNDS.items():
        save_terrain(folder, *styles)
    for hour in LAYERS:
        DAY.save_backdrops(hour)
    save_glacier()
    save_props("harbour", every_prop())
    save_cards()


def save_cards() -> None:
    for name in CARDS:
        save(card(name, False), f"settings/harbour/cards/{name}", card(name, True))
