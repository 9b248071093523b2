"""Pictures and sprite sheets, each loaded when it is first wanted."""

import json
import re
from enum import IntEnum, auto
from functools import cache, cached_property
from typing import NamedTuple, Protocol, TypeVar

import pygame
from pygame import Surface

from soapknights import paths

Blit = tuple[Surface, tuple[int, int]]
_KEY = (255, 0, 255)  # not in the palette
_LARGE = 300_000  # bytes

_pictures: dict[str, Surface] = {}
_sheets: dict[str, "Sheet"] = {}
_spare: dict[str, "Sheet"] = {}  # the last place's, which this one has not asked for yet


class Tint(IntEnum):  # part of every frame's key, and a plain Enum is slow to hash
    NONE = auto()
    PALE = auto()
    WHITE = auto()
    GHOST = auto()


class Frame(NamedTuple):
    image: Surface
    anchor_x: int
    anchor_y: int

    def at(self, x: int, y: int) -> Blit:
        return self.image, (x - self.anchor_x, y - self.anchor_y)


def blank(size: tuple[int, int]) -> Surface:
    """A see-through surface in the canvas's format. The art has no soft edges, so a key will do."""
    surface = opaque(size)
    surface.fill(_KEY)
    surface.set_colorkey(_KEY)
    return surface


def erase(surface: Surface, area: pygame.Rect) -> None:
    """Make part of a blank surface see-through again."""
    surface.fill(_KEY, area.clip(surface.get_rect()))


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def finished(surface: Surface) -> Surface:
    """Pack a keyed surface that will not be drawn on again, which makes it quicker to draw."""
    surface.set_colorkey(_KEY, pygame.RLEACCEL)
    return surface


def keyed(source: Surface) -> Surface:
    surface = blank(source.size)
    surface.blit(source)
    return finished(surface)


def silhouette(source: Surface, colour: tuple[int, int, int]) -> Surface:
    surface = blank(source.size)
    pygame.mask.from_surface(source).to_surface(surface, setcolor=colour, unsetcolor=None)
    return surface


def picture(name: str) -> Surface:
    if (found := _pictures.get(name)) is None:
        found = _pictures[name] = keyed(_read(name))
    return found


def _read(name: str) -> Surface:
    return pygame.image.load(paths.for_sdl(paths.ASSETS / f"{name}.png"))


class Clip:
    """An animation, with its mirrored and tinted forms made when first wanted."""

    def __init__(self, image: Surface, rows: list[list[int]], loop: bool) -> None:
        self.image, self.rows, self.loop = image, rows, loop
        self._timeline = [number for number, row in enumerate(rows) for _ in range(row[6])]
        self._frames: dict[tuple[int, bool, Tint], Frame] = {}
        self.ticks = len(self._timeline)

    def frame(self, tick: int = 0, mirrored: bool = False, tint: Tint = Tint.NONE) -> Frame:
        tick = tick % self.ticks if self.loop else min(tick, self.ticks - 1)
        key = self._timeline[tick], mirrored, tint
        return self._frames.get(key) or self._frames.setdefault(key, self._cut(*key))

    @cached_property
    def by_tick(self) -> list[Frame]:
        """One frame a tick, for callers that draw hundreds."""
        return [self.frame(tick) for tick in range(self.ticks)]

    def picture(self, number: int) -> Frame:
        """A new copy of one frame, in full colour: an indexed picture cannot be tinted."""
        x, y, width, height, anchor_x, anchor_y, _ = self.rows[number]
        image = Surface((width, height), pygame.SRCALPHA)
        image.blit(self.image, area=(x, y, width, height))
        return Frame(image, anchor_x, anchor_y)

    def _cut(self, number: int, mirrored: bool, tint: Tint) -> Frame:
        image, anchor_x, anchor_y = self.picture(number)
        if mirrored:
            image, anchor_x = pygame.transform.flip(image, True, False), image.width - anchor_x
        if tint is Tint.WHITE:
            image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        elif tint is Tint.PALE:
            image.fill((28, 44, 64), special_flags=pygame.BLEND_RGB_ADD)
        elif tint is Tint.GHOST:
            image = pygame.transform.grayscale(image)
            image.fill((0, 70, 110), special_flags=pygame.BLEND_RGB_ADD)
            image.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
            return Frame(image, anchor_x, anchor_y)
        return Frame(keyed(image), anchor_x, anchor_y)


class Sheet:
    def __init__(self, name: str) -> None:
        self.image = image = _read(name)
        index = json.loads((paths.ASSETS / f"{name}.json").read_text(encoding="utf-8"))
        self.clips = {key: Clip(image, each["frames"], each["loop"]) for key, each in index.items()}

    def __getitem__(self, clip: str) -> Clip:
        return self.clips[clip]


def sheet(name: str) -> Sheet:
    if name not in _sheets:
        _sheets[name] = _spare.pop(name) if name in _spare else Sheet(name)
    return _sheets[name]


class _Cache(Protocol):
    def cache_clear(self) -> None: ...


_C = TypeVar("_C", bound=_Cache)
_derived: list[_Cache] = []


def derived(cached: _C) -> _C:
    """For a cache of what is made from a place's pictures or terrain, which `release` empties."""
    _derived.append(cached)
    return cached


def release() -> None:
    """Let go of the large ones, which belong to one place, and of sheets that it never used."""
    for name in [name for name, each in _pictures.items() if _is_large(each)]:
        del _pictures[name]
    _spare.clear()
    _spare.update({name: each for name, each in _sheets.items() if not _is_large(each.image)})
    _sheets.clear()
    for cached in (sprites, *_derived):
        cached.cache_clear()


def _is_large(image: Surface) -> bool:
    return image.width * image.height * image.get_bytesize() > _LARGE


@cache
def file_name(kind: str) -> str:
    """A class's name as its sprite sheet and sounds spell it: BasicSlime is basic_slime."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", kind).lower()


@cache
def sprites(kind: str) -> Sheet:
    return sheet(f"sprites/{file_name(kind)}")
