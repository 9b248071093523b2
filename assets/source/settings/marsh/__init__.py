"""The Lily Marsh: reeds, boardwalks and a drowned temple, under green scum and fog."""

from assets.source.kit.output import save
from assets.source.kit.props import save_props
from assets.source.settings.marsh.cards import CARDS, card
from assets.source.settings.marsh.hours import DAY, LAYERS
from assets.source.settings.marsh.moods import GROUNDS
from assets.source.settings.marsh.props import every_prop
from assets.source.terrain import save_terrain


def build() -> None:
    for folder, styles in GROUNDS.items():
        save_terrain(folder, *styles)
    for hour in LAYERS:
        DAY.save_backdrops(hour)
    save_props("marsh", every_prop())
    save_cards()


def save_cards() -> None:
    for name in CARDS:
        save(card(name, False), f"settings/marsh/cards/{name}", card(name, True))
