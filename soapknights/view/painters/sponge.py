"""A sponge of any size. It is built afresh for each shape, so that no pixel is stretched."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import cos, pi

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.toys.sponge import Sponge

_INK = (23, 15, 36)
_CREASE = (154, 84, 42)
_HOLES = 11  # pixels from one hole to the next
_FACE = (19, 12)  # the room that is kept clear of holes
_DASHES = 8  # from one to the next
_PLUMP, _BREATH_TICKS = (-1, -2), 45
_POSE_TICKS = 2
# Each pose: how far it has gone from its old height to its new, and pixels in at each side's waist.
_SWELLING = ((0.7, -3), (1.15, 2), (1.25, 3), (1.06, 1), (0.9, -3), (0.94, -2), (1.06, 1), (1, -1))
_SHRINKING = ((0.1, 1), (0.25, 2), (0.45, 3), (0.65, 3), (0.85, 2), (1, 1))
# Here the waist is a share of its half width.
_WRINGING = ((0, 0.3), (-0.1, 0.6), (-0.1, 0.75), (0.05, 0.7), (0.35, 0.55), (0.8, 0.2))
_FLATTENED = ((-6, -5), (-5, -4), (-2, -2), (3, 2), (2, 1), (-1, -1))  # pixels higher, and in


@paint.register
def _sponge(sponge: Sponge, easel: Easel) -> Iterator[Blit]:
    sheet, box, tick = images.sprites(sponge.kind), sponge.box, easel.tick + 37 * sponge.number
    look = "dry" if sponge.rows == 1 else "soaked" if sponge.rows == sponge.most_rows else "damp"
    face, height, waist, twisted = f"{look}_face", box.height, 0, False
    pose, before = (sponge.frame + easel.overtime) // _POSE_TICKS, sponge.rows_before * TILE
    if sponge.clip == "swell" and pose < len(_SWELLING):
        grown, waist = _SWELLING[pose]
        face, height = "gulp", round(before + (height - before) * grown)
    elif sponge.clip == "shrink" and pose < len(_SHRINKING):
        shrunk, waist = _SHRINKING[pose]
        face, height = "wince", round(before + (height - before) * shrunk)
    elif sponge.clip == "wring" and pose < len(_WRINGING):
        shrunk, pinch = _WRINGING[pose]
        look, face, twisted = "damp", "wince", True
        height = round(before + (height - before) * shrunk)
        waist = round(pinch * min(box.width / 2 - 3, TILE))
    elif sponge.clip == "wring" and pose < len(_WRINGING) + len(_FLATTENED):
        higher, waist = _FLATTENED[pose - len(_WRINGING)]
        face, height = "wince", height + higher
    elif look == "soaked":
        waist = _PLUMP[tick // _BREATH_TICKS % len(_PLUMP)]
    shown = box.move_to(height=height, bottom=box.bottom)
    if sponge.rows < sponge.most_rows and not twisted:
        yield from _room_to_swell(sponge, easel)
    body = _body(look, shown.size, sponge.rows_before if twisted else sponge.rows, waist, twisted)
    yield body, body.get_rect(center=shown.center).topleft
    yield sheet[face].frame(tick).at(shown.centerx, shown.top + _face_height(height))
    if look == "soaked":
        for number, x in enumerate(range(box.left + 4, box.right, 23)):
            yield sheet["drip"].frame(tick + 23 * number).at(x, box.bottom - 17 - number % 2 * 5)


def _room_to_swell(sponge: Sponge, easel: Easel) -> Iterator[Blit]:
    """Dashes round what it would fill, with a drop in it."""
    sheet, room = images.sprites(sponge.kind), sponge.full
    for x in range(room.left + 2, room.right, _DASHES):
        yield sheet["across"].frame().at(x, room.top)
    for x in (room.left, room.right - 2):
        for y in range(room.top + 3, sponge.box.top - 3, _DASHES):
            yield sheet["down"].frame().at(x, y)
    yield sheet["thirst"].frame(easel.tick).at(room.centerx, (room.top + sponge.box.top) // 2)


def _face_height(height: int) -> int:
    return min(height // 2, 15)


@images.derived
@lru_cache(maxsize=128)
def _body(look: str, size: Point, rows: int, waist: int, twisted: bool) -> Surface:
    flat = strips.filled(images.sprites("Sponge")[look].frame().image, size)
    if twisted:
        _crease(flat)
    bent = _pinched(flat, waist)
    _pierce(bent, look, rows, waist)
    shadow, body = images.silhouette(bent, _INK), images.blank((bent.width + 2, bent.height + 2))
    body.fblits([*((shadow, at) for at in ((0, 1), (2, 1), (1, 0), (1, 2))), (bent, (1, 1))])
    return images.finished(body)


def _pierce(block: Surface, look: str, rows: int, waist: int) -> None:
    """Holes keep their places in it as it wobbles, and are pinched small when it is dry."""
    sheet, (width, height) = images.sprites("Sponge"), block.size
    holes, skin = sheet[f"{look}_holes"], sheet[f"{look}_skin"].frame().image.get_at((0, 0))
    margin, pinch = max(-waist, 0), max(waist, 0)
    inside = Rect(margin + pinch + 1, 3, width - 2 * (margin + pinch) - 3, height - 6)
    face = Rect((0, 0), _FACE).move_to(center=(width // 2, _face_height(height)))
    for patch in (face.inflate(0, -4), face.inflate(-8, 0)):  # Pores would muddle its face.
        block.fill(skin, patch.clip(inside.inflate(-2, -2)))
    down = rows * TILE // _HOLES + 1
    for column, row in product(range(width // _HOLES + 1), range(down)):
        dice = random.Random(column * 31 + row * 7)
        x = margin + column * _HOLES + 3 + row % 2 * 5 + dice.randint(-1, 2)
        y = round(height - 7 - (row + dice.uniform(-0.1, 0.3)) * (height - 4) / down)
        for size in range(dice.choice((0, 1, 1) if rows == 1 else (1, 2, 3, 3)), -1, -1):
            hole, at = holes.frame(size).at(x, y)
            if inside.contains(at, hole.size) and not face.colliderect(at, hole.size):
                block.blit(hole, at)
                break


def _crease(block: Surface) -> None:
    """Folds wind round it, as they do round a wrung cloth."""
    width, height = block.size
    for start, x in product(range(0, height + 12, 9), range(1, width - 1)):
        y = round(start - 6 + 7 * cos(pi * x / width))
        if 4 <= y < height - 3:
            block.fill(_CREASE, (x, y, 1, 2))


def _pinched(flat: Surface, waist: int) -> Surface:
    """Each row's two ends slide in over its middle, or out from it."""
    (width, height), margin = flat.size, max(-waist, 0)
    bent, half = images.blank((width + 2 * margin, height)), width // 2
    for y in range(height):
        inward = round(waist * (1 - cos(2 * pi * (y + 0.5) / height)) / 2)
        bent.blit(flat, (margin + inward, y), (0, y, half - inward, 1))
        bent.blit(flat, (margin + half, y), (half + inward, y, half - inward, 1))
    return bent
