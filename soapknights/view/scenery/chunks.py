"""Bakes the still things in one rectangle of some layers into as few surfaces as can be."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field

import pygame

from soapknights.view.scenery.looks import Look, Paintbox
from soapknights.view.scenery.patches import Patch, seal
from soapknights.view.scenery.stamps import CHUNK_HEIGHT, CHUNK_WIDTH, Place, Stamp, Stamper

_WHOLE = pygame.Rect(0, 0, CHUNK_WIDTH, CHUNK_HEIGHT)


@dataclass
class Chunk:
    """What to blit, back to front: each with its place in the chunk and the part that is inside."""

    pieces: list[tuple[Patch | Look, int, int, pygame.Rect]] = field(default_factory=list)
    painted: int = 0  # rows, as in a Patch
    solid: int = 0


@dataclass
class _Coat:
    """Still things that can share a surface, and the moving ones that are drawn next."""

    still: list[tuple[pygame.Surface, pygame.Rect]] = field(default_factory=list)
    moving: list[tuple[Look, pygame.Rect]] = field(default_factory=list)
    # What anything that comes later must be drawn over, if it touches it.
    still_boxes: list[pygame.Rect] = field(default_factory=list)
    moving_boxes: list[pygame.Rect] = field(default_factory=list)


def bake(
    layers: Sequence[Stamper], place: Place, paintbox: Paintbox
) -> Generator[None, None, Chunk]:
    """Bake a chunk, pausing between steps so that the work can be spread over frames."""
    coats = [_Coat()]
    for layer in layers:
        if stamps := layer.stamps(place, paintbox):
            for stamp in stamps:
                _file(stamp, coats)
            yield
    chunk = Chunk()
    for coat in coats:
        if coat.still:
            box = coat.still_boxes[0].unionall(coat.still_boxes).clip(_WHOLE)
            canvas = pygame.Surface(box.size, pygame.SRCALPHA)
            moved = [(surface, (at.x - box.x, at.y - box.y)) for surface, at in coat.still]
            canvas.fblits(moved, pygame.BLEND_PREMULTIPLIED)
            yield
            _add_still(chunk, seal(canvas), box)
        for look, box in coat.moving:
            _add_moving(chunk, look, box)
    return chunk


def join(grid: Sequence[Sequence[Chunk]]) -> Chunk:
    """Rows of neighbouring chunks as one, placed from the first one's corner."""
    block = Chunk()
    for row, chunks in enumerate(grid):
        top = row * CHUNK_HEIGHT
        solid = -1
        for column, chunk in enumerate(chunks):
            left = column * CHUNK_WIDTH
            block.pieces += [(piece, left + x, top + y, area) for piece, x, y, area in chunk.pieces]
            block.painted |= chunk.painted << top
            solid &= chunk.solid
        block.solid |= solid << top
    return block


def _file(stamp: Stamp, coats: list[_Coat]) -> None:
    """Put a stamp in the lowest coat in which it still covers all that it should."""
    look, x, y = stamp
    first = look.first
    box = first.get_rect(x=x, y=y)
    if not box.colliderect(_WHOLE):
        return
    is_still = not look.moves
    level = len(coats) - 1
    while box.collidelist(coats[level].moving_boxes) < 0:
        if level == 0 or box.collidelist(coats[level].still_boxes) >= 0:
            break
        level -= 1
    else:
        level += is_still
    if level == len(coats):
        coats.append(_Coat())
    if is_still:
        coats[level].still.append((first, box))
        coats[level].still_boxes.append(box)
    else:
        coats[level].moving.append((look, box))
        coats[level].moving_boxes.append(box)


def _add_still(chunk: Chunk, patch: Patch, box: pygame.Rect) -> None:
    if patch.painted:
        chunk.pieces.append((patch, box.x, box.y, patch.surface.get_rect()))
        chunk.painted |= patch.painted << box.y
    if box.width == CHUNK_WIDTH:
        chunk.solid |= patch.solid << box.y


def _add_moving(chunk: Chunk, look: Look, box: pygame.Rect) -> None:
    inside = box.clip(_WHOLE)
    chunk.pieces.append((look, inside.x, inside.y, inside.move(-box.x, -box.y)))
    chunk.painted |= ((1 << inside.height) - 1) << inside.y
