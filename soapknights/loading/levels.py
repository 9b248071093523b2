"""Finds a level's file and builds the Level."""

import os
from dataclasses import replace
from pathlib import Path

from soapknights.loading.costumes import Wardrobe
from soapknights.loading.error import LevelError
from soapknights.loading.ground import check_layer_names, pin_to_grid, read_terrain
from soapknights.loading.misplaced import warn_of_misplaced
from soapknights.loading.music import read_music
from soapknights.loading.placements import read_placements
from soapknights.loading.properties import read_properties
from soapknights.loading.staging import crop, measure_from_corner, stage
from soapknights.loading.stains import read_stains, without_stains
from soapknights.loading.tiles import read_mud, warn_of_tiles
from soapknights.loading.wording import warn_of_wording
from soapknights.packs import shipped, stage_of
from soapknights.tiled import MapError, Report, TileMap, check_drawing_cost, read_map, twin_of
from soapknights.world.level import Level, Property
from soapknights.world.terrain import TILE

CAMPAIGN = shipped().run

_MAP_PROPERTIES = (
    Property("title", str, "", "The level's name on screen"),
    Property("music", str, "", "The tune that plays"),
    Property("parallax_from", str, "", "corner: round parallax from the view's top left corner"),
)


def load_level(name_or_path: str | os.PathLike[str]) -> Level:
    """Load a shipped level by its id, or any Tiled map by its path. Raises LevelError."""
    built_in = shipped().stage(name_or_path) if isinstance(name_or_path, str) else None
    path = built_in.map if built_in else Path(name_or_path)
    if not os.path.lexists(path):
        ids = f"{', '.join(CAMPAIGN)} or another that `soapknights levels` lists"
        problem = f"there is no such level or file; give the path of a Tiled map, or {ids}"
        raise LevelError(Report(path).fatal("", problem).problems)
    level = load_file(path, built_in.id if built_in else None)[0]
    listed = stage_of(level.name)
    return replace(level, title=listed[1].title) if listed else level


def load_file(path: Path, name: str | None, needs_goal: bool = True) -> tuple[Level, TileMap]:
    """The level, and the map as it was read. A Quest room has no door or lever to win at."""
    tile_map, report = _read(path)
    try:
        level = _build(name or str(tile_map.path), tile_map, report, needs_goal)
    except MapError as error:
        raise LevelError(error.problems, report.warnings) from None
    if report.problems:
        raise LevelError(report.problems, report.warnings)
    return level, tile_map


def source_files(level: Level) -> tuple[Path, ...]:
    """The map, then its tilesets, templates and images: the files whose change would show."""
    if level.map is None:
        return ()
    twins = (twin_of(path, "grimy") for path in level.map.files[1:])
    return (*level.map.files, *filter(os.path.isfile, twins))


def _read(path: Path) -> tuple[TileMap, Report]:
    """As much of the map as can be read, so that its other problems are found too."""
    try:
        tile_map = read_map(path)
    except MapError as error:
        if error.remains is None:
            raise LevelError(error.problems) from None
        return error.remains, Report(error.remains.path, error.problems)
    return tile_map, Report(tile_map.path)


def _build(name: str, tile_map: TileMap, report: Report, needs_goal: bool) -> Level:
    tile_map = pin_to_grid(_zoomed(tile_map, report), report)
    check_layer_names(tile_map, report)
    placements = read_placements(tile_map, report, needs_goal)
    if tile_map.infinite:
        tile_map, placements = crop(tile_map, placements, report)
    terrain = read_terrain(tile_map)
    placements += read_mud(tile_map, report)
    warn_of_tiles(tile_map, report)
    stains, stain_layer = read_stains(tile_map, terrain, report)
    warn_of_misplaced(Level(name, "", terrain, tuple(placements)), report)
    properties = read_properties(tile_map.properties, _MAP_PROPERTIES, "the map", report)
    title = " ".join(properties.get("title", "").split())
    warn_of_wording(title, placements, report)
    scenery = stage(without_stains(tile_map), report)
    if properties.get("parallax_from") == "corner":
        scenery = measure_from_corner(scenery)
    music = read_music(properties.get("music", "").strip(), report)
    wardrobe = Wardrobe(tile_map, report)
    placements = wardrobe.dress(placements)
    own = [*wardrobe.files, music] if isinstance(music, Path) else wardrobe.files
    scenery = replace(scenery, files=tuple(dict.fromkeys((*scenery.files, *own))))
    return Level(
        name=name,
        title=title or tile_map.path.stem,
        terrain=terrain,
        placements=tuple(placements),
        map=scenery,
        music=str(music or ""),
        warnings=tuple(report.warnings),
        stains=stains,
        stain_layer=stain_layer,
    )


def _zoomed(tile_map: TileMap, report: Report) -> TileMap:
    """The map, scaled so that its tiles are the size of the game's."""
    width, height = tile_map.tile_size
    if width != height:
        fix = f"make them square, best {TILE}x{TILE}, in Map Properties"
        raise report.fatal("", f"the tiles are {width}x{height} pixels, not square; {fix}")
    zoomed = replace(tile_map, zoom=TILE / width)
    if zoomed.zoom > 1:
        check_drawing_cost(zoomed, report)
    return zoomed
