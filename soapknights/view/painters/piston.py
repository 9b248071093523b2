"""A piston's head, and behind everything the rod and rails that hold it up."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.strokes import Stroke
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.toys.piston import Piston
from soapknights.world.tuning import BEAT

_LONGEST_ROD = 12 * TILE  # with no roof so near, it stands on its rails
_RAIL = 3  # pixels in from each side
_MARGIN = 8  # by which a fitting may stand out
_GLOW_TICKS = 8  # after a stamp
_COIL_GAP = 8  # pixels between the turns of a spring, when it is let out


class _Mount(NamedTuple):
    rails: Frame  # with the marks in its lane, anchored at the level's corner
    area: Rect
    root: int | None  # the roof or floor that its rod comes out of


@paint.register
def _piston(piston: Piston, easel: Easel) -> Iterator[Blit]:
    sheet, box, world = images.sprites(piston.kind), piston.box, easel.world
    stroke = world.course.stamps.get(piston.number, piston.stroke)
    left = None if easel.overtime else stroke.until_it_strikes(world.tick)
    look = head = _look(piston.stroke)
    x, pressure = box.x, 0.0
    if left is not None:
        pressure = 1 - left / stroke.round_ticks
        if stroke.slam_ticks < left <= BEAT:
            x += (1, -1)[left // 2 % 2]  # Never up and down, which would part it from his feet.
        glowing = left <= BEAT or left > stroke.round_ticks - _GLOW_TICKS
        if glowing and easel.flashes and not stroke.flings:
            head = "stamp_glowing"
    yield strips.stretched(sheet[head].frame().image, box.size), (x, box.y)
    middle = x + box.width // 2, box.centery - (look == "stamp")
    if piston.clip != "stuck":
        gauge = sheet[f"{look}_gauge" if min(box.size) > TILE else f"{look}_small_gauge"]
        yield gauge.frame(int(pressure * (gauge.ticks - 1))).at(*middle)
    if piston.clip in ("stuck", "starting"):
        lock = sheet["padlock" if piston.clip == "stuck" else "unlock"]
        yield lock.frame(piston.frame + easel.overtime).at(*middle)


def paint_mounts(easel: Easel) -> Iterator[Blit]:
    """They show when their heads are out of view."""
    world, view = easel.world, easel.view
    for number, running in world.course.stamps.items():
        if not view.left - running.width - _MARGIN < running.start[0] < view.right + _MARGIN:
            continue
        piston = world.thing(number)
        assert isinstance(piston, Piston)
        left = None if easel.overtime else running.until_it_strikes(world.tick)
        mount = _mount(piston.stroke, world.level.terrain, left is not None and left <= BEAT)
        if view.colliderect(mount.area):
            yield mount.rails.at(0, 0)
            if mount.root is not None:
                yield from _rod(piston, mount.root, view)


def _look(stroke: Stroke) -> str:
    return "catapult" if stroke.flings else "stamp"


def _rod(piston: Piston, root: int, view: Rect) -> Iterator[Blit]:
    sheet, box = images.sprites(piston.kind), piston.box
    x, rod = box.centerx, sheet["rod"].frame()
    if not piston.stroke.flings:
        yield from strips.down(rod, x, root, box.top, view)
        if box.top > root:
            yield sheet["gland"].frame().at(x, root)
    elif root > box.bottom:
        yield from strips.down(rod, x, box.bottom, root, view)
        base, coil, lane = sheet["base"].frame(), sheet["coil"].frame(), piston.stroke.sweep
        foot = min(root, lane.bottom + 2 * TILE) - base.anchor_y
        turns = max((foot - lane.top - box.height) // _COIL_GAP, 1)
        for y in _spaced(box.bottom, foot - box.bottom, turns) if foot > box.bottom else ():
            yield coil.at(x, y)
        yield base.at(x, foot + base.anchor_y)


@images.derived
@lru_cache(maxsize=128)
def _mount(stroke: Stroke, terrain: Terrain, warning: bool) -> _Mount:
    sheet, lane = images.sprites("Piston"), stroke.sweep
    roof = None if stroke.flings else _roof(terrain, lane)
    root = _floor(terrain, lane.centerx, lane.bottom) if stroke.flings else roof
    top = lane.top if roof is None else roof
    ends = {x: _floor(terrain, x, top + TILE) for x in (lane.left + _RAIL, lane.right - _RAIL)}
    if roof is not None:
        ends = {x: min(end, lane.bottom) for x, end in ends.items()}
    bottom = max(*ends.values(), lane.bottom, root or 0)
    area = Rect(lane.x, top, lane.width, bottom - top).inflate(2 * _MARGIN, 0)
    pieces: list[Blit] = []
    for x, end in ends.items():
        pieces += strips.down(sheet["rail"].frame(), x, top, end, area)
        pieces += (sheet["stop"].frame().at(x, y) for y in (top + 2, min(end, lane.bottom) - 2))
    mark = sheet[f"{_look(stroke)}_{'warning' if warning else 'lane'}"].frame()
    for y in range(lane.top + TILE // 2, lane.bottom, TILE):
        for x in _spaced(lane.left, lane.width, max(lane.width // (2 * TILE), 1)):
            if not terrain.solid_at(x, y) and (stroke.flings or y > lane.top + stroke.height):
                pieces.append(mark.at(x, y))
    image = images.blank(area.size)
    image.fblits([(piece, (x - area.x, y - area.y)) for piece, (x, y) in pieces])
    rails = Frame(images.finished(image), -area.x, -area.y)
    return _Mount(rails, area, root)


def _spaced(start: int, length: int, count: int) -> Iterator[int]:
    return (start + length * (2 * each + 1) // (2 * count) for each in range(count))


def _roof(terrain: Terrain, lane: Rect) -> int | None:
    heights = range(lane.top, max(lane.top - _LONGEST_ROD, 0) - 1, -TILE)
    return next((y for y in heights if y > 0 and terrain.solid_at(lane.centerx, y - 1)), None)


def _floor(terrain: Terrain, x: int, start: int) -> int:
    """The first solid ground from there down, or else the foot of the level."""
    heights = range(start // TILE * TILE, terrain.height, TILE)
    return next((y for y in heights if terrain.solid_at(x, y)), terrain.height)
