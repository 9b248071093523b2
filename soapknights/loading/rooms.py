"""The Quest's maps: ordinary levels with a layer of named points, checked against the rules."""

from soapknights import paths
from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_file
from soapknights.quest.caches import caches_in
from soapknights.roaming.field import Ground, marks_needed
from soapknights.tiled import ObjectLayer

_LAYER = "Marks"


def load_ground(place: str) -> Ground:
    """The map of a wild place or a castle room, by its id. Raises LevelError."""
    path = paths.LEVELS / "quest" / f"{place}.tmx"
    level, tile_map = load_file(path, place, needs_goal=False)
    marks = {
        point.name: (round(point.bounds[0]), round(point.bounds[1]))
        for layer in tile_map.layers
        if isinstance(layer, ObjectLayer) and layer.name == _LAYER
        for point in layer.objects
    }
    caches = caches_in(place)
    where = f"{path.name}: layer {_LAYER!r}"
    needed = [*marks_needed(place), *(cache.mark for cache in caches)]
    problems = [
        f"{where}: no point is named {name}; add one" for name in needed if name not in marks
    ]
    problems += [
        f"{where}: this place has no {name}; remove it" for name in marks if name not in needed
    ]
    if problems:
        raise LevelError(problems)
    spots = {cache: marks.pop(cache.mark) for cache in caches}
    return Ground(level, marks, spots)
