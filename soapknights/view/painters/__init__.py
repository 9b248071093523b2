"""How things are drawn that are more than one picture. A new file's painter is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from soapknights.view.painters.easel import Easel, paint, paint_in_front

__all__ = ["Easel", "paint", "paint_in_front"]

for _module in iter_modules(__path__, f"{__name__}."):
    import_module(_module.name)
