"""One module for each room, named by its id. Places are in pixels; `floors` has the cells."""

import importlib

from assets.source.settings.castle.floors import FLOORS
from assets.source.settings.castle.room import Design, Room

DESIGNS: dict[str, Design] = {
    name: importlib.import_module(f"{__name__}.{name}").DESIGN for name in FLOORS
}


def painted(name: str, clean: bool) -> Room:
    room = Room(name, DESIGNS[name].walls, clean)
    DESIGNS[name].paint(room)
    return room
