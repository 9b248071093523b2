"""A map's images: all are measured first, and then those that it shows are decoded, once each."""

import base64
import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from soapknights.tiled import limits
from soapknights.tiled.attributes import colour, tidy
from soapknights.tiled.files import Files
from soapknights.tiled.image_headers import essentials, measure
from soapknights.tiled.model import Colour, Image
from soapknights.tiled.problems import FlawError, MapError, Report

_DAMAGED = "is damaged or cut short; export it again"


@dataclass
class ImageFile:
    """An image that is within the limits, and not yet decoded."""

    label: str
    path: Path | None
    data: bytes
    size: tuple[int, int]
    key: Colour | None
    report: Report

    @cached_property
    def image(self) -> Image | None:
        """None, with a problem reported, if it cannot be decoded."""
        try:
            surface = pygame.image.load(io.BytesIO(self.data))
        except pygame.error:
            surface = None
        if surface is None or surface.size != self.size:
            self.report.problem("", f"{self.label} {_DAMAGED}")
            return None
        surface = _with_alpha(surface)
        if self.key:
            pygame.PixelArray(surface).replace(self.key, (0, 0, 0, 0))
        return Image.of(self.path, self.size, pygame.image.tobytes(surface, "BGRA"), self.key)


def _with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A picture with an alpha channel, whichever kind of transparency its file had."""
    if surface.get_bitsize() == 32 and surface.get_masks()[3]:
        return surface
    plain = pygame.Surface(surface.size, pygame.SRCALPHA)
    plain.blit(surface)
    return plain


class Shelf:
    """The image files of one map. The normalised tree names each by its place in `files`."""

    def __init__(self, files: Files) -> None:
        self._source = files
        self._report = files.report
        self._places: dict[tuple[Path | Element, Colour | None], int | None] = {}
        self.files: list[ImageFile] = []

    def add(self, node: Element, owner: Path, where: str) -> Element | None:
        """The normal form of an image element, with its true size; None if it is unusable."""
        key = colour(tidy(node, where, self._report).attrib["trans"])
        source = self._source.locate(node.attrib["source"], owner) if node.get("source") else node
        if (source, key) not in self._places:
            try:
                self.files.append(_open_image(source, key, self._source))
                self._places[source, key] = len(self.files) - 1
            except FlawError as flaw:
                self._report.problem(where, str(flaw))
                self._places[source, key] = None
        if (place := self._places[source, key]) is None:
            return None
        width, height = self.files[place].size
        return Element("image", source=str(place), width=str(width), height=str(height))


def _open_image(source: Path | Element, key: Colour | None, files: Files) -> ImageFile:
    """Measure a file, or an image that is embedded in an element."""
    path = source if isinstance(source, Path) else None
    label = files.label(path) if path else "the embedded image"
    try:
        if isinstance(source, Path):
            data = files.read(source, limits.IMAGE_BYTES)
        else:
            data = base64.b64decode(source.findtext("data", ""))
        data = essentials(data)
        size = measure(data)
    except ValueError:
        raise FlawError(f"{label} {_DAMAGED}") from None
    if size is None:
        raise FlawError(f"{label} is not a PNG, JPEG, GIF, BMP or WebP image; export it as PNG")
    if min(size) < 1:
        raise FlawError(f"{label} {_DAMAGED}")
    where = f"{label} ({size[0]}x{size[1]})"
    files.report.check(limits.IMAGE_SIDE, max(size), where)
    files.report.check(limits.IMAGE_PIXELS, size[0] * size[1], where)
    files.report.spend(limits.PIXELS, size[0] * size[1], where)
    return ImageFile(label, path, data, size, key, files.report)


def read_image(path: Path, files: Files) -> Image:
    """One that a property names. Raises FlawError, or MapError if it is past a limit."""
    file = _open_image(path, None, files)
    if file.image is None:
        raise FlawError(f"{file.label} {_DAMAGED}")
    return file.image


def twin_of(path: Path, variant: str) -> Path:
    """Where another version of an image would be: wall.grimy.png for wall.png."""
    return path.with_name(f"{path.stem}.{variant}{path.suffix}")


def read_twin(image: Image, variant: str) -> Image | None:
    """Another version of an image, if there is a usable one of the same size."""
    if image.path is None:
        return None
    path = twin_of(image.path, variant)
    try:
        twin = _open_image(path, image.key, Files(Report(path)))
    except (FlawError, MapError):
        return None
    return twin.image if twin.size == image.size else None
