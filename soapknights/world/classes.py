"""The classes that a map may place, by their name in Tiled. A new file's is found by itself."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from soapknights.world import bosses, enemies, fixtures, toys
from soapknights.world.thing import Thing


def _marked() -> Iterator[type[Thing]]:
    for package in (fixtures, enemies, bosses, toys):
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            for member in vars(import_module(module.name)).values():
                if isinstance(member, type) and vars(member).get("in_tiled"):
                    yield member


PLACEABLE = {kind.__name__: kind for kind in sorted(_marked(), key=lambda kind: kind.__name__)}
