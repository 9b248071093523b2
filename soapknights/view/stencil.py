"""The shape of what is clean, for joining a clean picture to a grimy one."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view import polygons
from soapknights.view.borders import BILLOW, REACH, puffs_in
from soapknights.view.drifts import HOLE, SMOG, Drift, Foam, trimmings_of
from soapknights.view.washing import Dab, Washing
from soapknights.view.waves import Wave
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN

_SLACK = (192, 128)  # a stencil at rest is cut this much larger than the view, and lasts a while
_MARGIN = 2 * REACH[0], 2 * REACH[1]
_UNSEEN_TICKS = 16
_FOAM_SIZES = 4


class Stencil:
    def __init__(self, washing: Washing, terrain: Terrain) -> None:
        self._washing = washing
        self._trimmings_of = lru_cache(512)(partial(trimmings_of, terrain=terrain))
        effects = images.sheet("sprites/effects")
        self._front = [effects[f"foam{size}"].by_tick for size in range(_FOAM_SIZES)]
        self._sheet = images.opaque((SCREEN[0] + _SLACK[0], SCREEN[1] + _SLACK[1]))
        self._area = Rect()
        self._lasts: list[tuple[Wave, int]] | None = None  # None while a front is in view
        self._clean: list[Rect] = []
        self._smog: list[Rect] = []
        self._foam: list[Foam] = []

    def boxes(self, view: Rect) -> tuple[Rect | None, Rect | None]:
        """Round all that may be clean in view, and round all that may be grimy."""
        washing = self._washing
        if washing.spotless:
            return view, None
        if washing.stirs(view.inflate(2 * BILLOW, 2 * BILLOW)):
            self._recut(view, washing.dabs)
            self._lasts = None
        elif self._lasts != (state := self._waves_near(view)) or not self._area.contains(view):
            self._recut(view.inflate(_SLACK), [])
            self._lasts = state
        if not (clean := _around(self._clean, view)):
            return None, view
        grimy = washing.grimy_box(view)
        return clean, _around([*self._smog, grimy] if grimy else self._smog, view)

    def smear(self, clean: Surface, grimy: Surface, box: Rect, view: Rect) -> None:
        """Within a box, lay one picture of the view over the other wherever it is not clean.

        Three blends do that sooner than one blit with a colour key. They spoil `grimy`.
        """
        part = box.move(view.x - self._area.x, view.y - self._area.y)
        grimy.blit(self._sheet, box, part, pygame.BLEND_RGB_MIN)
        clean.blit(self._sheet, box, part, pygame.BLEND_RGB_SUB)
        clean.blit(grimy, box, box, pygame.BLEND_RGB_ADD)

    def foam(self, view: Rect, tick: int) -> list[Blit]:
        left, top = view.topleft
        return [
            frames[(tick + phase) % len(frames)].at(x - left, y - top)
            for frames, x, y, phase in self._foam
        ]

    def _waves_near(self, view: Rect) -> list[tuple[Wave, int]]:
        """What a stencil was cut from. A front that is out of sight dates it only now and then."""
        waves = self._washing.patches_in(view.inflate(_MARGIN))
        return [(wave, -1 if wave.settled else wave.age // _UNSEEN_TICKS) for wave in waves]

    def _recut(self, area: Rect, dabs: list[Dab]) -> None:
        self._area, self._clean, self._smog, self._foam = area, [], [], []
        sheet, around, (left, top) = self._sheet, area.inflate(_MARGIN), area.topleft
        waves = self._washing.patches_in(around)
        shapes = [shape for wave in waves if len(shape := wave.part_in(around)) > 2]
        if not shapes and not dabs:
            return
        sheet.set_clip(Rect((0, 0), area.size))
        sheet.fill(SMOG, special_flags=pygame.BLEND_RGB_MAX)  # A plain fill skips the cache.
        for shape in shapes:
            corners = [(round(x) - left, round(y) - top) for x, y in shape]
            pygame.draw.polygon(sheet, HOLE, corners)
            self._clean.append(polygons.bounds(shape).inflate(2 * BILLOW, 2 * BILLOW))
        self._add_billows(waves)
        for dab in dabs:
            box = pygame.draw.circle(sheet, HOLE, (dab.at[0] - left, dab.at[1] - top), dab.radius)
            self._clean.append(box.move(left, top))

    def _add_billows(self, waves: list[Wave]) -> None:
        sheet, (left, top) = self._sheet, self._area.topleft
        smog: list[Drift] = []
        rifts: list[Drift] = []
        for wave, puff in puffs_in(self._area, waves):
            x, y, radius, rim, _, moving, number = puff
            pygame.draw.circle(sheet, HOLE, (x - left, y - top), radius)
            if moving:
                self._foam.append((self._front[number * 3 % _FOAM_SIZES], *rim, number * 5))
            else:
                trimmings = self._trimmings_of(puff)
                # Banks would smother the small patch round an opened toy.
                smog += trimmings.smog if wave.owner is not None else ()
                rifts += trimmings.rifts
                self._foam += trimmings.suds
        sheet.fblits([(shape, (box.x - left, box.y - top)) for shape, box in rifts + smog])
        seen = self._area.inflate(BILLOW, BILLOW)
        self._foam = [foam for foam in self._foam if seen.collidepoint(foam[1:3])]
        self._smog += [box for _, box in smog]
        self._clean += [box for _, box in rifts]


def _around(boxes: list[Rect], view: Rect) -> Rect | None:
    seen = [boxes[number].clip(view) for number in view.collidelistall(boxes)]
    return seen[0].unionall(seen) if seen else None
