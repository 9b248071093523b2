"""One module for each room, named by its id. Places are in pixels; its map has the cells."""

import importlib
import pkgutil

from assets.source.settings.castle.room import Design, Room

DESIGNS: dict[str, Design] = {
    module.name: importlib.import_module(f"{__name__}.{module.name}").DESIGN
    for module in pkgutil.iter_modules(__path__)
}


def painted(name: str, clean: bool) -> Room:
    room = Room(name, DESIGNS[name].walls, clean)
    DESIGNS[name].paint(room)
    room.light_lamps()
    return room
