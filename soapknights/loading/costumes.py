"""The sprite sheets that a maker gives to enemies. A fault in one is only ever a warning."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from soapknights.tiled import Image, MapError, Report, TileMap, read_image
from soapknights.tiled.files import Files
from soapknights.tiled.problems import FlawError
from soapknights.world.enemies.enemy import FRAME, SHEET
from soapknights.world.level import Costume, Placement

LARGEST_FRAME = 128  # pixels a side, as drawn
MOST_FRAMES = 64  # in a row


class Wardrobe:
    """It reads each file once. All of them share one allowance of the map's limits."""

    def __init__(self, tile_map: TileMap, report: Report) -> None:
        self._zoom, self._report = tile_map.zoom, report
        self._files = Files(Report(report.path))
        self._images: dict[Path, Image | str] = {}  # or what is wrong with it

    @property
    def files(self) -> list[Path]:
        return [path for path, image in self._images.items() if isinstance(image, Image)]

    def dress(self, placements: Sequence[Placement]) -> list[Placement]:
        """What only bears on their looks leaves their properties, and so the fingerprint."""
        return [self._dressed(each) for each in placements]

    def _dressed(self, placement: Placement) -> Placement:
        rest = dict(placement.properties)
        sheet, side = rest.pop(SHEET.name, "").strip(), rest.pop(FRAME.name, 0)
        try:
            costume = self._costume(sheet, side) if sheet else None
        except FlawError as flaw:
            self._report.warn(f"object {placement.id}", f"its sheet is ignored: {flaw}")
            costume = None
        return replace(placement, properties=rest, costume=costume)

    def _costume(self, sheet: str, side: int) -> Costume:
        path = self._files.locate(sheet, self._report.path)
        image = self._image(path)
        (width, height), side = image.size, side or image.size[1]
        if width % side or height % side:
            fault = f"which is no grid of {side}x{side} frames; set `frame` to their side"
        elif not 1 <= side * self._zoom <= LARGEST_FRAME:
            most = int(LARGEST_FRAME / self._zoom)
            fault = f"with frames of {side}; set `frame` to their side, of at most {most}"
        elif width // side > MOST_FRAMES:
            fault = f"with too many frames; keep to {MOST_FRAMES} in a row"
        else:
            return Costume(image, side, self._zoom)
        raise FlawError(f"{self._files.label(path)} is {width}x{height} pixels, {fault}")

    def _image(self, path: Path) -> Image:
        if path not in self._images:
            try:
                self._images[path] = read_image(path, self._files)
            except FlawError as flaw:
                self._images[path] = str(flaw)
            except MapError as error:
                self._images[path] = error.problems[-1].removeprefix(f"{self._report.path.name}: ")
        if isinstance(image := self._images[path], str):
            raise FlawError(image)
        return image
