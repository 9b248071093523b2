"""Old Gulper, put together on each tick: a head, a trunk that bends, a tail and two whiskers."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.math import clamp, lerp, smoothstep

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip, Tint
from soapknights.view.painters import gulper_whiskers as whiskers
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.world.bosses.gulper import DRAFT, Gulper
from soapknights.world.bosses.gulper_attacks import BREACH, SLAP
from soapknights.world.bosses.gulper_phases import Lie
from soapknights.world.geometry import Point

_NECK = (-56, -50)  # from his chin, facing right
_LIPS = 72
_FLIPPER = (-70, -32)
_LENGTH, _STRIP = 320, 2
_BENDS = 230  # how far back the trunk follows a raised head
_FLAT = 20  # the tick of the tail's clip at which it is straight; each is a degree
_CLEAN_AT = 104  # the tick of his last clip at which, under the suds, he changes colour
_SUDS_GAP = 56


class _Pose(NamedTuple):
    swell: float = 5  # of the wave that runs down him
    pace: float = 1
    curl: float = 62  # of his tail, in degrees
    rear: float = 0  # how far his hind end is lifted
    arch: float = 0  # and his middle


_POSES = {
    "dormant": _Pose(2, 0.5, 50, 30, 44),
    "stranded": _Pose(6, 2, 34),
    "strand": _Pose(14, 3, 50),
    "ouch": _Pose(16, 4, 80, 30),
    "flood": _Pose(12, 3, 80, 20),
    "gag": _Pose(9, 4, 20, -10),
    "slap_windup": _Pose(2, 1, 112, 76),
    "spit_windup": _Pose(3, 1, 10, -30, -6),
    "lash_windup": _Pose(3, 1, 20, -10, 44),
    "gulp_windup": _Pose(2, 1, 0, -30, -14),
    "gulp": _Pose(8, 2, 70, 10),
    "trawl_windup": _Pose(22, 4, 95, 70, -44),
    "trawl": _Pose(11, 3, 50),
    "death": _Pose(8, 2, 60),
}
_EASING = 12  # ticks into a pose, and out of it


@paint.register
def _gulper(gulper: Gulper, easel: Easel) -> Iterator[Blit]:
    world, pond, (x, y) = easel.world, gulper.pond, gulper.feet
    surface, bed = (pond.surface(world), pond.bed) if pond else (y, y)
    above = easel.view.clip(easel.view.move_to(bottom=surface + 2))
    if gulper.clip == BREACH.clip:
        yield cropped(_breaching(gulper, easel, surface), above)
        return
    shown = above if gulper.health else easel.view
    pieces = _pieces(gulper, easel, _spine(gulper, easel, surface - y, bed - y), surface - y)
    yield _joined(pieces, shown.move(-x, -y), gulper.facing, (x, y))


def _clip(gulper: Gulper, name: str) -> Clip:
    washed = gulper.clip == "washed" or (gulper.clip == "death" and gulper.frame >= _CLEAN_AT)
    return images.sprites(gulper.kind)[f"washed_{name}" if washed else name]


def _pose(gulper: Gulper) -> tuple[_Pose, _Pose, float]:
    """His pose at rest, the clip's own, and how far he has gone from one to the other."""
    rest = _POSES["stranded"] if gulper.lie is Lie.STRANDED and not gulper.cleaned else _Pose()
    frame, clip = gulper.frame, images.sprites(gulper.kind)[gulper.clip]
    if gulper.clip == SLAP.clip:
        down = _Pose(2, 1, -20, -8)
        if frame < 5:
            return _POSES[SLAP.windup], down, frame / 5
        return down, rest, smoothstep(0, 1, clamp((frame - 14) / 26, 0, 1))
    if gulper.clip == "enter":
        return _POSES["dormant"], rest, smoothstep(0, 1, clamp(frame / 70, 0, 1))
    left = _EASING if clip.loop or gulper.clip == SLAP.windup else gulper.ticks_left
    share = 1 if clip.loop else clamp(min(frame, left) / _EASING, 0, 1)
    return rest, _POSES.get(gulper.clip, rest), smoothstep(0, 1, share)


def _spine(gulper: Gulper, easel: Easel, surface: int, bed: int) -> tuple[list[int], float]:
    """The height of each strip of his trunk, measured from his chin, and the curl of his tail."""
    start, end, share = _pose(gulper)
    sunk = 1.6 * max(-surface - DRAFT, 0) if gulper.health else 0
    room, beat, heights = _room_behind(gulper), easel.tick / 20, []
    for back in range(0, _LENGTH, _STRIP):
        along = back / _LENGTH
        lying = min(surface - 8 - 16 * math.cos(along * 6.6), bed - 44 + 30 * along * along)
        first, last = (
            pose.swell * math.sin(beat * pose.pace - along * 6) * min(along * 2, 1)
            - pose.rear * smoothstep(0, 1, max(along * 1.6 - 0.6, 0))
            - pose.arch * math.sin(along * math.pi) ** 2
            for pose in (start, end)
        )
        free = smoothstep(0, 1, min(back / _BENDS, 1))
        tucked = 220 * smoothstep(0, 1, clamp((back - room) / 200, 0, 1))
        heights.append(
            round(lerp(_NECK[1], lying + sunk, free) + lerp(first, last, share) + tucked)
        )
    curls = (pose.curl + 2.4 * pose.swell * math.cos(beat * pose.pace) for pose in (start, end))
    return heights, lerp(next(curls), next(curls), share)


def _room_behind(gulper: Gulper) -> int:
    """How much of his trunk can show. The rest is tucked under the water, and not on a bank."""
    if not gulper.pond or gulper.lie not in (Lie.AFLOAT, Lie.SUNK):
        return _LENGTH
    water = abs(gulper.pond.bank(-gulper.facing) - gulper.box.centerx)
    return max(water - 250, -20) + 2 * max(water - 420, 0)


def _pieces(
    gulper: Gulper, easel: Easel, spine: tuple[list[int], float], surface: int
) -> Iterator[Blit]:
    """Facing right, and placed from his chin."""
    sheet, (heights, curl) = images.sprites(gulper.kind), spine
    tick = gulper.frame + easel.overtime
    _, root = sheet[f"{gulper.clip}_root"].frame(tick).at(0, 0)
    coats = [_clip(gulper, f"whisker_{coat}") for coat in whiskers.COATS]
    tail = _clip(gulper, "tail").frame(max(round(curl) + _FLAT, 0))
    yield from whiskers.strung(whiskers.far(gulper, root, surface, easel.tick), coats)
    yield tail.at(_NECK[0] - _LENGTH, heights[-1])
    trunk = _clip(gulper, "trunk")
    for number, (strip, height) in enumerate(zip(_strips(trunk), heights, strict=True), 1):
        yield strip, (_NECK[0] - number * _STRIP, height - trunk.frame().anchor_y)
    hurry = 3 if gulper.lie is Lie.STRANDED and gulper.health else 1
    yield _clip(gulper, "flipper").frame(easel.tick * hurry).at(*_FLIPPER)
    flash = Tint.WHITE if easel.tints.get(gulper.number) is Tint.WHITE else Tint.NONE
    yield sheet[gulper.clip].frame(tick, tint=flash).at(0, 0)
    near = whiskers.near(gulper, root, surface, easel.tick)
    yield from whiskers.strung(near, coats, hot=gulper.clip.startswith("lash"))
    if gulper.clip == "death":
        yield from _suds(sheet["suds"], heights, tick)


def _suds(suds: Clip, heights: list[int], tick: int) -> Iterator[Blit]:
    """They run from his lips to his tail, and clear the same way."""
    for number, x in enumerate(range(40, -_LENGTH - 140, -_SUDS_GAP)):
        grown = min(tick - 44 - 4 * number, _CLEAN_AT + 30 + 4 * number - tick)
        if grown >= 0:
            y = heights[int(clamp((_NECK[0] - x) // _STRIP, 0, len(heights) - 1))]
            yield suds.frame(grown, number % 2 == 1).at(x, y - 14)


def _breaching(gulper: Gulper, easel: Easel, surface: int) -> Blit:
    """The same fish, straight, and stood on his tail."""
    height = BREACH.height(gulper.frame)
    area = Rect(_LIPS - height, -150, height + 24, 190)
    straight = [_NECK[1]] * (_LENGTH // _STRIP), 0
    image, _ = _joined(_pieces(gulper, easel, straight, 0), area, 1, (0, 0))
    upright = pygame.transform.rotate(image, 90)
    return upright, (gulper.goal_x + area.top - _NECK[1], surface + 2 - area.width)


def _joined(pieces: Iterator[Blit], area: Rect, facing: int, chin: Point) -> Blit:
    """One picture of what is within an area, which is measured from his chin as he is seen."""
    left = area.left if facing > 0 else -area.right
    image = images.blank(area.size)
    image.fblits([(piece, (x - left, y - area.top)) for piece, (x, y) in pieces])
    image = image if facing > 0 else pygame.transform.flip(image, True, False)
    return image, (chin[0] + area.left, chin[1] + area.top)


@images.derived
@lru_cache(2)
def _strips(trunk: Clip) -> list[Surface]:
    """From his neck backward."""
    whole = trunk.frame().at(0, 0)
    columns = (Rect(-back, -200, _STRIP, 400) for back in range(_STRIP, _LENGTH + 1, _STRIP))
    return [images.finished(cropped(whole, column)[0]) for column in columns]
