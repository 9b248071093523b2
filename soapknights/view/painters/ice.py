"""Ice floors, floes and walls of any size, and an icicle wherever it has got to."""

from collections.abc import Iterator
from functools import cache

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.terrain import AIR, TILE
from soapknights.world.toys.ice import SUNK_TICKS, Ice
from soapknights.world.toys.ice_wall import IceWall
from soapknights.world.toys.icicle import STANDS, Icicle

_GLEAM_GAP, _GLEAM_SPEED = 420, 3
_SINKING_TICKS, _SINKS = 24, 26  # and how many pixels a floe goes down in them
_BOBBING = (3, 0, -2, -3, -3, -2, -1, 0, 1, 1, 0)  # as it comes up, two ticks each
_QUIVER = (2, -2, 2, -1, 1, -1, 1, 0)  # of an icicle that has just stuck
_DUNKING = (3, 5, 6, 5, 3, 1, -1, -2, -2, -1, 0)  # and of one that has met water
_STAR_GAP = 3 * TILE


@paint.register
def _ice(ice: Ice, easel: Easel) -> Iterator[Blit]:
    sheet, box = images.sprites(ice.kind), ice.box
    thickness = "thin" if box.height <= TILE else "thick"
    if ice.bears:
        yield from _floe(ice, thickness, easel)
        return
    yield _block(sheet[thickness].frame(), box)
    gleam, seen = sheet["gleam"].frame(), box.inflate(-TILE, 0).clip(easel.view)
    first = seen.left + (easel.tick * _GLEAM_SPEED - seen.left + 5 * box.y) % _GLEAM_GAP
    for x in range(first, seen.right - 4, _GLEAM_GAP) if easel.flashes else ():
        yield gleam.at(x, box.y + 3)


def _floe(floe: Ice, thickness: str, easel: Easel) -> Iterator[Blit]:
    sheet, box, age = images.sprites(floe.kind), floe.box, floe.frame + easel.overtime
    whole, sunk = sheet[f"floe_{thickness}"], sheet[f"sunk_{thickness}"]
    if floe.clip == "crack":
        cracked = 1 + min(3 * floe.frame // floe.bears, 2)
        shudder = 0 if easel.overtime else (1, 0, -1, 0)[age * cracked // 3 % 4]
        yield _block(whole.frame(cracked), box.move(shudder, 0))
    elif floe.clip == "sink":
        for x in range(box.left, box.right, TILE):
            yield sheet["ghost"].frame().at(x, box.top)
        # It comes back as it went, but waits just under its place for as long as he is in it.
        share = max(min(age, SUNK_TICKS - floe.frame), 0) / _SINKING_TICKS
        if share < 1:
            drop = 4 + round(_SINKS * share**2)
            yield _block(sunk.frame(int(share * sunk.ticks)), box.move(0, drop))
    else:
        yield _block(whole.frame(), box.move(0, _step(_BOBBING, age) * (floe.clip == "rise")))


@paint.register
def _wall(wall: IceWall, easel: Easel) -> Iterator[Blit]:
    sheet, box, age = images.sprites(wall.kind), wall.box, wall.frame + easel.overtime
    if not wall.present:
        for x in range(box.left, box.right, TILE):
            if easel.world.terrain.cell(x // TILE, box.bottom // TILE) != AIR:
                yield sheet["stump"].frame().at(x, box.bottom)
        return
    melting = wall.clip == "melt"
    yield _block(sheet["bricks"].frame(15 + age * 3 // 4 if melting else 0), box)
    for row, y in enumerate(range(box.bottom - 18, box.top + 12, -_STAR_GAP)):
        for x in range(box.left + min(box.width // 2, TILE), box.right - 7, _STAR_GAP):
            yield sheet["star"].frame(0, (row + x // TILE) % 2 == 1).at(x, y)
    for x in range(box.left + 4, box.right, 8) if melting else ():
        for y in range(box.top + x % 3 * 3, box.bottom - 19, 2 * TILE):
            yield sheet["trickle"].frame(age + x + y).at(x, y)


@paint.register
def _icicle(icicle: Icicle, easel: Easel) -> Iterator[Blit]:
    sheet, home, age = images.sprites(icicle.kind), icicle.home, icicle.frame + easel.overtime
    if icicle.step is not None:
        x, y = home.centerx, icicle.step
        floor, rest = divmod(y + STANDS, TILE)
        stands = not rest and easel.world.terrain.cell(x // TILE, floor) != AIR
        x += _step(_QUIVER, age) * (icicle.clip == "land")
        y += _step(_DUNKING, age) * (icicle.clip == "splash")
        yield sheet["stand" if stands else "float"].frame().at(x, y)
    if icicle.clip == "idle":
        yield sheet["idle"].frame(easel.tick + 37 * icicle.number).at(*home.midbottom)
    elif icicle.clip == "shake":
        yield sheet["shake"].frame(age).at(*home.midbottom)
    else:
        yield sheet["grow"].frame(0 if icicle.falling else icicle.frame).at(*home.midbottom)
    if icicle.falling:
        yield sheet["fall"].frame().at(*icicle.falling.midbottom)


def _block(frame: Frame, box: Rect) -> Blit:
    return strips.stretched(_untrimmed(frame), box.size), box.topleft


@images.derived
@cache
def _untrimmed(frame: Frame) -> Surface:
    """A sheet trims away clear margins, without which a picture would not repeat in whole cells."""
    (width, height), (image, at) = frame.image.size, frame.at(0, 0)
    whole = images.blank((-(-(at[0] + width) // TILE) * TILE, -(-(at[1] + height) // TILE) * TILE))
    whole.blit(image, at)
    return whole


def _step(offsets: tuple[int, ...], age: int) -> int:
    return offsets[min(age // 2, len(offsets) - 1)]
