"""An enemy in a maker's own sprite sheet. A row that the sheet lacks is mimed with the first."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from soapknights.devices.images import Blit, Clip, Frame, Tint
from soapknights.view.painters.easel import Easel, squashed
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.gull import Gull
from soapknights.world.enemies.puffer import FULL, GIRTHS, Puffer
from soapknights.world.enemies.slush import HALF, Slush
from soapknights.world.geometry import Point
from soapknights.world.level import Costume

FRAME_TICKS = 8
WINDING_UP = ("windup", "crouch", "rear", "gargle", "quiver", "kindle")
HELPLESS = (
    *("bowled", "flipped", "righting", "dazed", "smash", "puffed", "winded", "puzzled"),
    *("stuck", "soaked", "down", "sag", "wet", "drying", "douse", "scurry", "cower", "slump"),
)
_CROUCH, _SAG = 0.2, 0.35  # how flat it is
_SHRINKS = 24  # ticks in which one with no picture of itself washed is gone


class Row(IntEnum):
    USUAL = 0
    WIND_UP = 1
    HELPLESS = 2
    WASHED = 3


def row_of(enemy: Enemy) -> Row:
    if not (enemy.health or enemy.bubble):
        return Row.WASHED
    if enemy.bowled or enemy.clip in HELPLESS:
        return Row.HELPLESS
    return Row.WIND_UP if enemy.clip in WINDING_UP else Row.USUAL


def is_in_costume(enemy: Enemy) -> bool:
    """A block of slush is a step, which must look its size."""
    return enemy.placement.costume is not None and not (isinstance(enemy, Slush) and enemy.frozen)


def paint_costume(enemy: Enemy, easel: Easel) -> Iterator[Blit]:
    costume = enemy.placement.costume
    assert costume is not None
    clips, row, age = clips_of(costume), row_of(enemy), enemy.frame + easel.overtime
    tint = easel.tints.get(enemy.number, Tint.NONE)
    mimed = row not in clips
    if row is Row.USUAL:  # It loops on, through whatever the enemy does.
        age = int(easel.tick * enemy.pace) + enemy.number * 13
    elif row is Row.WASHED and mimed:
        tint = Tint.PALE
    elif row is Row.WASHED and enemy.clip != "death":  # It stays on, as a leaper does.
        age = clips[row].ticks
    for feet, facing, scale in _bodies(enemy):
        frame = clips[Row.USUAL if mimed else row].frame(age, facing < 0, tint)
        if mimed and enemy.clip == "death":
            scale *= 1 - age / _SHRINKS
        if scale > 0:
            frame = _scaled(frame, scale * costume.zoom)
            yield (_mimed(frame, row, age) if mimed else frame).at(*feet)


@lru_cache(maxsize=32)
def clips_of(costume: Costume) -> dict[Row, Clip]:
    """A row ends at its last frame that is not empty."""
    image, side = costume.image, costume.side
    whole = pygame.image.frombytes(image.pixels, image.size, "BGRA")
    source = whole.subsurface(0, 0, whole.width, min(whole.height, len(Row) * side))
    # The game's pictures have no soft edges.
    solid = pygame.mask.from_surface(source)
    source.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MAX)
    sheet = Surface(source.size, pygame.SRCALPHA)
    solid.to_surface(sheet, setsurface=source, unsetcolor=None)
    clips = {}
    for row in list(Row)[: sheet.height // side]:
        drawn = sheet.subsurface(Rect(0, row * side, sheet.width, side)).get_bounding_rect()
        if drawn or row is Row.USUAL:
            lefts = range(0, max(drawn.right, 1), side)
            frames = [[x, row * side, side, side, side // 2, side, FRAME_TICKS] for x in lefts]
            clips[row] = Clip(sheet, frames, loop=row is not Row.WASHED)
    return clips


def _bodies(enemy: Enemy) -> list[tuple[Point, int, float]]:
    """Where each stands, which way it faces, and how large it is."""
    if isinstance(enemy, Gull) and enemy.birds:
        return [(enemy.box_of(bird).midbottom, bird.facing, 1) for bird in enemy.birds]
    if isinstance(enemy, Slush) and enemy.halves:
        return [(part.midbottom, enemy.facing, HALF[0] / enemy.size[0]) for part in enemy.parts()]
    if isinstance(enemy, Puffer):
        stage = FULL if enemy.clip.startswith("glad") else enemy.stage
        return [(enemy.feet, enemy.facing, GIRTHS[stage] / GIRTHS[0])]
    return [(enemy.feet, enemy.facing, 1)]


def _mimed(frame: Frame, row: Row, age: int) -> Frame:
    if row is Row.WIND_UP:
        crouched = squashed(frame, _CROUCH)
        return crouched._replace(anchor_x=crouched.anchor_x + age // 2 % 2)
    return squashed(frame, _SAG) if row is Row.HELPLESS else frame


@lru_cache(maxsize=128)
def _scaled(frame: Frame, scale: float) -> Frame:
    if scale == 1:
        return frame
    side = max(round(frame.image.height * scale), 1)
    return Frame(pygame.transform.scale(frame.image, (side, side)), side // 2, side)
