"""A hero as he is now: the layers of his class's sheet, stacked for his kin and his weapon."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Self

import pygame
from pygame import Rect, Surface

from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.devices import images
from soapknights.devices.images import Clip, Frame
from soapknights.ui import colours

_LAYERS = ("/behind", "/weapon", "", "/kin", "/over", "/front")  # from the back
_BODY = ("", "/kin")  # the layers that a kin dyes and stretches
_SHINS = {Kin.ELF: 2, Kin.HUMAN: 1, Kin.DWARF: 0}  # how many times the rows of `/shins` are drawn


class Outfit(NamedTuple):
    look: str
    kin: Kin = Kin.HUMAN
    weapon: str = ""  # its id; with none, he has his class's own

    @classmethod
    def of(cls, hero: Player) -> Self:
        return cls(hero.look, hero.kin, hero.weapon.id if hero.weapon else "")

    @property
    def in_battle(self) -> Mapping[str, Clip]:
        """Any fighter's, though only a hero's are in layers."""
        name = f"battle/{self.look}"
        return _clips(name, self) if self.look in CLASSES else images.sheet(name).clips

    @property
    def on_foot(self) -> Mapping[str, Clip]:
        return _clips(f"sprites/roaming_{self.look}", self)


def draw_portrait(canvas: Surface, hero: Player, x: int, y: int) -> None:
    canvas.fill(colours.INK, (x - 1, y - 1, 22, 22))
    canvas.fill(colours.NAVY, (x, y, 20, 20))
    canvas.blit(*Outfit.of(hero).in_battle["portrait"].frame().at(x, y))


@images.derived
@lru_cache(maxsize=16)
def _clips(name: str, outfit: Outfit) -> dict[str, Clip]:
    sheet = images.sheet(name)
    dyed = _dyed(sheet.image, sheet.clips.get(f"dye/{outfit.kin}"))

    def stack(clip: str) -> Clip:
        layers = {}
        for layer in _LAYERS:
            variants = f"/{outfit.weapon}", f"/{outfit.kin}", ""
            names = (f"{clip}{layer}{variant}" for variant in variants)
            if found := next(filter(None, map(sheet.clips.get, names)), None):
                layers[layer] = Clip(dyed, found.rows, found.loop) if layer in _BODY else found
        return _Stack(layers, sheet.clips.get(f"{clip}/shins"), _SHINS[outfit.kin])

    return {clip: stack(clip) for clip in sheet.clips if "/" not in clip}


def _dyed(indexed: Surface, dye: Clip | None) -> Surface:
    """A dye's picture has the colours to change in one row, over what they become."""
    if dye is None:
        return indexed
    copy, (left, top, width, *_) = indexed.copy(), dye.rows[0]
    for x in range(left, left + width):
        copy.set_palette_at(indexed.get_at_mapped((x, top)), indexed.get_at((x, top + 1)))
    return copy


class _Stack(Clip):
    """Each frame is put together when it is first wanted."""

    def __init__(self, layers: Mapping[str, Clip], shins: Clip | None, stretch: int) -> None:
        super().__init__(layers[""].image, layers[""].rows, layers[""].loop)
        self._layers, self._shins, self._stretch = layers, shins, stretch

    def picture(self, number: int) -> Frame:
        shins, parts = self._shins_in(number), []
        raised = len(shins) * (self._stretch - 1)
        for name, layer in self._layers.items():
            frame = layer.picture(number)
            if name in _BODY and raised:
                parts.append(_stretched(frame, shins, self._stretch).at(0, 0))
            else:  # What he holds rises and sinks with his hands, and dust stays on the floor.
                parts.append(frame.at(0, 0 if name == "/behind" else -raised))
        boxes = [part.get_bounding_rect().move(corner) for part, corner in parts]
        first, *rest = [box for box in boxes if box] or [Rect(0, 0, 1, 1)]
        box = first.unionall(rest)
        image = Surface(box.size, pygame.SRCALPHA)
        image.fblits([(part, (x - box.x, y - box.y)) for part, (x, y) in parts])
        return Frame(image, -box.x, -box.y)

    def _shins_in(self, number: int) -> range:
        """Rows, counted from the floor. One who is not upright has none."""
        if not self._shins:
            return range(0)
        band, _, height = self._shins.picture(number % len(self._shins.rows))
        return range(-height, band.get_bounding_rect().height - height)


def _stretched(frame: Frame, shins: range, times: int) -> Frame:
    """With some rows repeated or left out, so that all above them is raised or lowered."""
    source, _, floor = frame
    rows = [
        row for row in range(source.height) for _ in range(times if row - floor in shins else 1)
    ]
    image = Surface((source.width, len(rows)), pygame.SRCALPHA)
    image.blits([(source, (0, y), (0, row, source.width, 1)) for y, row in enumerate(rows)])
    return Frame(image, frame.anchor_x, floor + len(shins) * (times - 1))
