"""Chooses the picture for the knight and for everything else that is in view."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip, Frame, Tint
from soapknights.world import tuning
from soapknights.world.geometry import Point, Vector
from soapknights.world.sprites.base import Actor, Enemy, Thing
from soapknights.world.sprites.dirt import Dirt
from soapknights.world.sprites.fixtures import MovingPlatform, MudPool
from soapknights.world.sprites.interactables import Entrance, Waterfall
from soapknights.world.sprites.knight import GUN_CLIPS, Knight
from soapknights.world.sprites.projectiles import Geyser, Water
from soapknights.world.terrain import TILE
from soapknights.world.world import World

_OVERHANG = 128  # how far a picture may stand out from its box
_BEAD_SPACING = (2, 4)  # ticks of flight between a drop and the streaks that join it to the next
_POOL_STRIDE = 32  # how far the camera moves before a pool's cells are chosen again
_TALL = 40
_BLINK_TICKS = 4
_UNSQUASH_TICKS = 4
WATERFALL_TICKS = 50  # for the blue water to reach the foot


def ninth(direction: Vector) -> int:
    """Which of nine pictures, from straight up to straight down, points this way."""
    return round(math.atan2(abs(direction[0]), -direction[1]) / math.pi * 8)


def load_sheets(world: World) -> None:
    """Read every sheet now: the Queen's would stall the frame in which she comes into view."""
    for thing in world.things:
        if not isinstance(thing, Entrance):
            images.sprites(thing.kind)


class Cast:
    def __init__(self) -> None:
        self.tints: dict[int, tuple[Tint, int]] = {}  # by a thing's number, until a tick
        self.squash: tuple[float, int] = (0, 0)  # how much (negative stretches), until a tick
        self.overtime = 0  # ticks since the world finished; its last clips play on
        self.slump = 0  # how far a knight who died in the air has dropped
        self.flashes = True
        self.knight_shown = True
        self.hero = "Knight"  # whose pictures show the one who is played

    def blits(self, world: World, view: Rect, tick: int) -> list[Blit]:
        things = world.things_in(view.inflate(2 * _OVERHANG, 2 * _OVERHANG))
        blits: list[Blit] = []
        for thing in sorted(things, key=_depth):
            if not isinstance(thing, MudPool):
                blits += self._thing(thing, tick)
        blits += self.knight(world.knight, tick)
        for thing in things:
            if isinstance(thing, MudPool):
                blits += _pool(thing, view, tick)
        for shot in world.shots:
            at = shot.feet if isinstance(shot, Geyser) else shot.box.center
            blits.append(_frame(shot, shot.frame).at(*at))
        for drop in world.drops:
            blits += _jet(drop)
        left, top = view.topleft
        return [(image, (x - left, y - top)) for image, (x, y) in blits]

    def _thing(self, thing: Thing, tick: int) -> Iterator[Blit]:
        if isinstance(thing, MovingPlatform):
            yield from _platform(thing, tick)
        elif isinstance(thing, Waterfall):
            yield from self._waterfall(thing, tick)
        elif not isinstance(thing, Entrance):
            tint, until = self.tints.get(thing.number, (Tint.NONE, 0))
            shown = tint if tick < until and self.flashes else Tint.NONE
            # Idlers start at different points, so that they do not all breathe as one.
            stagger = thing.number * 13 if thing.clip == thing.clips[0] else 0
            yield _frame(thing, thing.frame + self.overtime + stagger, shown).at(*thing.feet)

    def _waterfall(self, fall: Waterfall, tick: int) -> Iterator[Blit]:
        if fall.clip == "clean" and self.overtime < WATERFALL_TICKS:
            yield from _turning(fall, self.overtime / WATERFALL_TICKS, tick)
        else:
            yield images.sprites(fall.kind)[fall.clip].frame(tick).at(*fall.feet)

    def knight(self, knight: Knight, tick: int) -> Iterator[Blit]:
        """His pictures, placed in the level."""
        if not self.knight_shown:
            return
        x, y = knight.feet
        tint = self._tint_of(knight)
        clip = images.sprites(self.hero)[knight.clip]
        frame = clip.frame(knight.frame + self.overtime, knight.facing < 0, tint)
        amount, until = self.squash
        if knight.clip not in GUN_CLIPS and tick < until:
            frame = _squashed(frame, amount * min((until - tick) / _UNSQUASH_TICKS, 1))
        yield frame.at(x, y + self.slump)
        if knight.clip in GUN_CLIPS:
            gun = images.sprites("Gun")[f"aim{ninth(knight.aim)}"]
            yield gun.frame(knight.frame, knight.facing < 0, tint).at(*knight.shoulder)

    def _tint_of(self, knight: Knight) -> Tint:
        """A blow whitens him, and then he blinks until he can be hurt again."""
        if not knight.invulnerable or self.overtime:
            return Tint.NONE
        if not self.flashes:
            return Tint.GHOST
        blinks = (tuning.INVULNERABLE_TICKS - knight.invulnerable) // _BLINK_TICKS
        if blinks == 0:
            return Tint.WHITE
        return Tint.GHOST if blinks > 1 and blinks % 2 else Tint.NONE


def _turning(fall: Waterfall, done: float, tick: int) -> Iterator[Blit]:
    """Blue water above and mud below, with a collar of foam where they meet."""
    sheet, effects = images.sprites(fall.kind), images.sheet("sprites/effects")
    front = fall.box.top + int(fall.box.height * done * done)
    mud, (x, y) = sheet["mud"].frame(tick).at(*fall.feet)
    split = max(min(front - y, mud.height), 0)
    yield _rows(mud, split, mud.height), (x, y + split)
    water, (x, y) = sheet["clean"].frame(tick).at(*fall.feet)
    yield _rows(water, 0, max(front - y, 0)), (x, y)
    for step in range(-3, 4):
        foam = effects[f"foam{2 + step % 2}"].frame(tick + step * 5)
        yield foam.at(fall.feet[0] + int(step * (7 + 5 * done)), front - step * step // 2)


def _rows(image: Surface, top: int, bottom: int) -> Surface:
    # Not a subsurface, which would point at pixels that SDL frees when it packs the image.
    part = images.blank((image.width, bottom - top))
    part.blit(image, (0, -top))
    return part


def _depth(thing: Thing) -> int:
    """Doors and other tall things at the back, then small ones, then dirt, then enemies."""
    if isinstance(thing, Enemy):
        return 3
    if isinstance(thing, Dirt):
        return 2
    return 0 if thing.box.height >= _TALL else 1


def _frame(actor: Actor, tick: int, tint: Tint = Tint.NONE) -> Frame:
    return images.sprites(actor.kind)[actor.clip].frame(tick, actor.facing < 0, tint)


@lru_cache(maxsize=128)
def _squashed(frame: Frame, amount: float) -> Frame:
    wide, high = 1 + amount, 1 - amount
    image = frame.image
    scaled = pygame.transform.scale(image, (round(image.width * wide), round(image.height * high)))
    return Frame(scaled, round(frame.anchor_x * wide), round(frame.anchor_y * high))


def _platform(platform: MovingPlatform, tick: int) -> Iterator[Blit]:
    sheet, box = images.sprites(platform.kind), platform.box
    for x in range(box.left + TILE, box.right - TILE, TILE):
        yield sheet["middle"].frame(tick + x - box.left).at(x, box.top)
    yield sheet["left"].frame(tick).at(box.left, box.top)
    yield sheet["right"].frame(tick).at(box.right - TILE, box.top)


def _pool(pool: MudPool, view: Rect, tick: int) -> list[Blit]:
    cells = _pool_cells(pool.kind, (*pool.box,), (view.x // _POOL_STRIDE, view.y // _POOL_STRIDE))
    return [clip.frame(tick).at(x, y) for clip, x, y in cells]


@lru_cache(maxsize=32)
def _pool_cells(kind: str, bounds: tuple[int, ...], spot: Point) -> list[tuple[Clip, int, int]]:
    """The cells of a pool that can show while the camera is within one stride of a spot."""
    sheet, box = images.sprites(kind), Rect(bounds)
    first = Rect((spot[0] * _POOL_STRIDE, spot[1] * _POOL_STRIDE), tuning.SCREEN)
    near = first.union(first.move(_POOL_STRIDE, _POOL_STRIDE)).inflate(2 * TILE, 2 * TILE)

    def starts(start: int, stop: int, low: int, high: int) -> Iterator[int]:
        """Whole cells, the last one pulled back so that it ends on the pool's edge."""
        first = start + max(low - start, 0) // TILE * TILE
        return (min(at, stop - TILE) for at in range(first, min(stop, high), TILE))

    cells = []
    for y in sorted(starts(box.top, box.bottom, near.top, near.bottom), reverse=True):
        for x in starts(box.left, box.right, near.left, near.right):
            column = x // TILE
            surface = f"surface{(0, 1, 2, 0, 2, 1, 0, 3, 1, 0, 2)[column % 11]}"
            clip = surface if y == box.top else f"deep{(column * 3 + y // TILE) % 5 % 2}"
            cells.append((sheet[clip], x, y))
    return cells


def _jet(drop: Water) -> Iterator[Blit]:
    """A drop, and slimmer streaks behind it that join the drops into one jet."""
    sheet, way = images.sprites(drop.kind), ninth((drop.vx, drop.vy))
    x, y = drop.box.center
    for back in (*_BEAD_SPACING[::-1], 0):
        at: Point = round(x - drop.vx * back), round(y - drop.vy * back)
        # A streak's tail would lie across him until it has cleared the muzzle.
        if drop.frame - back >= 4:
            thin = back or drop.frame > tuning.WATER_TICKS - 4
            yield sheet[f"{'thin' if thin else 'dir'}{way}"].frame(drop.frame, drop.vx < 0).at(*at)
