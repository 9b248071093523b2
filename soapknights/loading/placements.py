"""Finds the game's objects in a map, and checks them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from soapknights.loading.links import check_links
from soapknights.loading.names import closest, plain
from soapknights.loading.properties import read_properties
from soapknights.tiled import MapObject, ObjectLayer, Reference, Report, TileMap, quoted
from soapknights.world.classes import PLACEABLE
from soapknights.world.level import Placement
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS
from soapknights.world.toys.moving_platform import MovingPlatform

_CLASSES = {plain(name): name for name in PLACEABLE}
# Only these are known by an object's name, so that a new class never changes an old map.
_BY_NAME = {
    plain(name): name
    for name in (
        *("Entrance", "Exit", "Dirt", "BasicSlime", "PatrolSlime", "RangedSlime", "Queen"),
        *("Waterfall", "Lever", "Sign", "Checkpoint", "MudPool", "Bubble", "MovingPlatform"),
        "Duck",
    )
}
_MOST_IDS_LISTED = 8
_LONGEST_LINE = 2000  # tiles


def game_class(thing: MapObject) -> str | None:
    """The class that an object stands for, or None for a note, a guide or scenery."""
    if thing.is_text:
        return None
    if thing.kind.strip():
        return _CLASSES.get(plain(thing.kind))
    return _BY_NAME.get(plain(thing.name))


def read_placements(tile_map: TileMap, report: Report, needs_goal: bool) -> list[Placement]:
    placements = []
    all_known = True
    for layer, thing in _objects(tile_map):
        all_known &= thing.intact
        if kind := game_class(thing):
            placements.append(_place(kind, thing, layer, tile_map.zoom, report))
        elif thing.kind.strip() and not thing.is_text:
            meant = _report_unknown(thing, report)
            all_known &= meant not in ("Entrance", "Exit", "Lever")
    _check_cast(placements, all_known, needs_goal, report)
    return check_links(placements, {thing.id for _, thing in _objects(tile_map)}, report)


def _objects(tile_map: TileMap) -> Iterator[tuple[ObjectLayer, MapObject]]:
    for layer in tile_map.layers:
        if isinstance(layer, ObjectLayer):
            for thing in layer.objects:
                yield layer, thing


def _place(
    kind: str, thing: MapObject, layer: ObjectLayer, zoom: float, report: Report
) -> Placement:
    left, top, width, height = thing.bounds
    feet = (layer.offset[0] + left + width / 2, layer.offset[1] + top + height)
    x, y, width, height = (math.floor(each * zoom + 0.5) for each in (*feet, width, height))
    given = {**thing.tile.properties, **thing.properties} if thing.tile else thing.properties
    properties = read_properties(given, PLACEABLE[kind].properties, f"object {thing.id}", report)
    properties_known = [each.name for each in PLACEABLE[kind].properties]
    if isinstance(given.get(OPENS.name), Reference) and OPENS.name not in properties_known:
        fix = "give it to dirt, an enemy or a toy instead"
        report.warn(f"object {thing.id}", f"a {kind} is never done, so it opens nothing; {fix}")
    points = thing.path if PLACEABLE[kind].follows or kind == "MovingPlatform" else ()
    path = tuple(
        (round((layer.offset[0] + px) * zoom) - x, round((layer.offset[1] + py) * zoom) - y)
        for px, py in points
    )
    placement = Placement(kind, (x, y), (abs(width), abs(height)), properties, thing.id, path)
    if path and kind == "MovingPlatform":
        return _on_its_line(placement, thing.closed, report)
    return placement


def _on_its_line(platform: Placement, closed: bool, report: Report) -> Placement:
    """It starts at the first point. One that cannot follow its line is the box around it."""
    points = [point for point, _ in groupby(platform.path + platform.path[:closed])]
    if platform.properties.keys() & {"dx", "dy"}:
        fix = "remove its dx and dy"
    elif not 0 < sum(math.dist(*leg) for leg in pairwise(points)) <= _LONGEST_LINE * TILE:
        fix = f"give the line some length, up to {_LONGEST_LINE:,} tiles"
    else:
        (x, y), (first_x, first_y) = platform.feet, points[0]
        feet = x + first_x, y + first_y + MovingPlatform.size[1]
        path = tuple((px - first_x, py - first_y) for px, py in points)
        return replace(platform, feet=feet, size=(0, 0), path=path)
    cause = "the MovingPlatform is as wide as its line, and does not follow it"
    report.warn(f"object {platform.id}", f"{cause}; {fix}")
    return replace(platform, path=())


def _report_unknown(thing: MapObject, report: Report) -> str | None:
    """Report a class that the game lacks, and return the one that was probably meant."""
    meant = closest(thing.kind, PLACEABLE)
    fix = (
        f"did you mean {meant}?"
        if meant
        else "clear it, or use one of the classes in the guide, such as Dirt"
    )
    report.problem(f"object {thing.id}", f"unknown class {quoted(thing.kind)[1:-1]}; {fix}")
    return meant


def _check_cast(
    placements: Sequence[Placement], all_known: bool, needs_goal: bool, report: Report
) -> None:
    """A level needs one way in and a way to win, which an unreadable object may have been."""
    entrances = [str(each.id) for each in placements if each.kind == "Entrance"]
    if len(entrances) > 1:
        where = f"objects {', '.join(entrances[:_MOST_IDS_LISTED])}"
        report.problem(where, f"there are {len(entrances)} Entrances; keep only one")
    if all_known and not entrances:
        fix = "add an object of class Entrance where the knight starts"
        report.problem("", f"there is no Entrance; {fix}")
    if all_known and needs_goal and not any(each.kind in ("Exit", "Lever") for each in placements):
        report.problem("", "there is no Exit or Lever, so no way to win; add an Exit object")
