"""The shape of what is clean, for joining a clean picture to a grimy one."""

from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view import polygons
from soapknights.view.borders import BILLOW, REACH, Puff, puffs_of
from soapknights.view.drifts import HOLE, SMOG, Drift, Foam, Trimmings, foam_of, trimmings_of
from soapknights.view.washing import Dab, Washing
from soapknights.view.waves import Wave
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN

_SLACK = (192, 128)  # a stencil at rest is cut this much larger than the view, and lasts a while
_MARGIN = 2 * REACH[0], 2 * REACH[1]
_UNSEEN_TICKS = 16


class _Billow(NamedTuple):
    wave: Wave
    puff: Puff
    trimmings: Trimmings


class Stencil:
    """The borders at rest are cut once, on a larger sheet. Those that move are added to a copy."""

    def __init__(self, washing: Washing, terrain: Terrain) -> None:
        self._washing = washing
        self._trimmings_of = lru_cache(512)(partial(trimmings_of, terrain=terrain))
        size = SCREEN[0] + _SLACK[0], SCREEN[1] + _SLACK[1]
        self._bare, self._sheet = images.opaque(size), images.opaque(size)
        self._area = Rect()  # of the level, that both cover
        self._cut_from: list[tuple[Wave, int]] | None = None
        self._at_rest: tuple[list[Rect], list[_Billow]] = [], []  # what is on the bare one
        self._lasts = False  # whether the other is finished all over, with nothing that moves
        self._clean: list[Rect] = []
        self._smog: list[Rect] = []
        self._foam: list[Foam] = []

    def boxes(self, view: Rect) -> tuple[Rect | None, Rect | None]:
        """Round all that may be clean in view, and round all that may be grimy."""
        washing = self._washing
        if washing.spotless:
            return view, None
        if not (covered := self._area.contains(view)):
            self._area = view.inflate(_SLACK)
        near = view.inflate(2 * BILLOW, 2 * BILLOW)
        waves = washing.patches_in(self._area.inflate(_MARGIN))
        moving = [wave for wave in waves if wave.stirs(near)]
        # A front that is out of sight dates the sheet only now and then.
        calm = [(w, -1 if w.settled else w.age // _UNSEEN_TICKS) for w in waves if w not in moving]
        if calm != self._cut_from or not covered:
            self._cut_from, self._lasts = calm, False
            self._cut_at_rest([wave for wave, _ in calm])
        dabs = [dab for dab in washing.dabs if view.colliderect(dab.box)]
        if moving or dabs or not self._lasts:
            self._lasts = not (moving or dabs)
            self._finish(self._area if self._lasts else view, moving, waves, dabs)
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
        (left, top), seen = view.topleft, view.inflate(BILLOW, BILLOW).collidepoint
        return [
            frames[(tick + phase) % len(frames)].at(x - left, y - top)
            for frames, x, y, phase in self._foam
            if seen(x, y)
        ]

    def _cut_at_rest(self, waves: list[Wave]) -> None:
        self._bare.fill(SMOG, special_flags=pygame.BLEND_RGB_MAX)  # which is the quicker fill
        self._at_rest = self._cut(self._bare, self._area, waves, waves)

    def _finish(self, area: Rect, moving: list[Wave], waves: list[Wave], dabs: list[Dab]) -> None:
        sheet, (left, top), (clean, billows) = self._sheet, self._area.topleft, self._at_rest
        sheet.set_clip(part := area.move(-left, -top))
        sheet.blit(self._bare, part, part)
        reaches = area.inflate(_MARGIN).collidepoint
        billows = [each for each in billows if reaches(each.puff.rim)]
        for wave in moving:
            billows = [each for each in billows if not wave.covers(each.puff.beyond)]
        swept, fronts = self._cut(sheet, area, moving, waves)
        smog: list[Drift] = []
        rifts: list[Drift] = []
        self._foam = []
        for wave, _, trimmings in billows + fronts:
            # Banks would smother the small patch round an opened toy.
            smog += trimmings.smog if wave.owner is not None else ()
            rifts += trimmings.rifts
            self._foam += trimmings.suds
        sheet.fblits([(shape, (box.x - left, box.y - top)) for shape, box in rifts + smog])
        self._smog = [box for _, box in smog]
        self._clean = [*clean, *swept, *(box for _, box in rifts)]
        for dab in dabs:
            box = pygame.draw.circle(sheet, HOLE, (dab.at[0] - left, dab.at[1] - top), dab.radius)
            self._clean.append(box.move(left, top))

    def _cut(
        self, sheet: Surface, area: Rect, waves: list[Wave], among: list[Wave]
    ) -> tuple[list[Rect], list[_Billow]]:
        """Make a hole for each wave, and return boxes round those holes, and their billows."""
        (left, top), around, boxes, billows = self._area.topleft, area.inflate(_MARGIN), [], []
        for wave in waves:
            if len(shape := wave.part_in(around)) > 2:
                corners = [(round(x) - left, round(y) - top) for x, y in shape]
                pygame.draw.polygon(sheet, HOLE, corners)
                boxes.append(polygons.bounds(shape).inflate(2 * BILLOW, 2 * BILLOW))
            for puff in puffs_of(wave, among, area):
                pygame.draw.circle(sheet, HOLE, (puff.x - left, puff.y - top), puff.radius)
                trimmings = foam_of(puff) if puff.moving else self._trimmings_of(puff)
                billows.append(_Billow(wave, puff, trimmings))
        return boxes, billows


def _around(boxes: list[Rect], view: Rect) -> Rect | None:
    seen = [boxes[number].clip(view) for number in view.collidelistall(boxes)]
    return seen[0].unionall(seen) if seen else None
