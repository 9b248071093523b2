"""The Dragon's castle. Each room is one painting, with a view behind it and moving props on it."""

from assets.source.kit.output import save
from assets.source.kit.props import save_props
from assets.source.kit.twins import Twins
from assets.source.settings.castle.finishing import finish
from assets.source.settings.castle.life import props
from assets.source.settings.castle.rooms import DESIGNS, painted
from assets.source.settings.castle.views import VIEWS

_FOLDER = "settings/castle"


def build() -> None:
    Twins(clean=True, grimy=False).save("castle", *VIEWS)
    save_props("castle", props())
    for name in DESIGNS:
        _save_room(name)


def _save_room(name: str) -> None:
    clean, grimy = painted(name, clean=True), painted(name, clean=False)
    save(finish(clean), f"{_FOLDER}/{name}", finish(grimy))
    save(clean.facing, f"{_FOLDER}/{name}_facing", grimy.facing)
