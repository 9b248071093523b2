"""A hotplate of any size, and the air over it: its steam, or a hint of how high that would go."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import plume, strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.view.painters.plume import Plume, Wall
from soapknights.world.knight.tuning import STEAM_SAG
from soapknights.world.terrain import AIR, TILE, Terrain, cells_in
from soapknights.world.toys.hotplate import STAGES, Hotplate

_STEP_TICKS = 2
_BURST = (0.4, 0.7, 0.9)  # its share of its height, step by step
_THINNING_TICKS, _CLEARING_TICKS = 32, 10  # before the steam's end, and after it
_THINNEST = 0.64  # how spent it looks when it last can lift him
_RATTLES_FROM = STAGES["warming"][0] * 2 // 3
_PLANK = 6  # pixels of a plank's cell that steam must not cover
_WISP_GAP, _WISP_SPEED = 56, 0.6
_LOWEST = 20  # under a roof so low that it lifts nobody, it still shows


@paint.register
def _hotplate(plate: Hotplate, easel: Easel) -> Iterator[Blit]:
    sheet, box, age = images.sprites(plate.kind), plate.box, plate.frame + easel.overtime
    look = "warming" if plate.clip == "starting" else plate.clip
    if not easel.flashes and look in ("hot", "warming"):
        look = f"steady_{look}"
    top = sheet[look].frame(easel.tick + 7 * plate.number if plate.clip == "hot" else age)
    rattling = plate.clip in ("warming", "starting") and age >= _RATTLES_FROM
    x = box.x + (rattling and not easel.overtime) * (1, -1)[age // 2 % 2]
    yield strips.stretched(top.image, (box.width, top.image.height)), (x, box.y - top.anchor_y)
    if box.height > TILE:
        casing = strips.stretched(sheet["casing"].frame().image, (box.width, box.height - TILE))
        yield casing, (box.x, box.y + TILE)
    if plate.clip in ("cold", "starting"):
        lock = sheet["padlock" if plate.clip == "cold" else "unlock"]
        yield lock.frame(age).at(box.centerx, box.y + 10)


def paint_steam(easel: Easel) -> Iterator[Blit]:
    """Behind all else, so that it hides nothing. It shows when its plate is out of view."""
    world = easel.world
    for number, _ in easel.view.inflate(2 * plume.SPREAD, 2 * TILE).collidedictall(
        world.course.plates, True
    ):
        plate = world.thing(number)
        assert isinstance(plate, Hotplate)
        if plate.clip == "hot":
            yield from _hint(plate, easel)
        elif (spent := _spent(plate, plate.frame + easel.overtime)) < 1:
            yield from _column(plate, spent, easel)


def _spent(plate: Hotplate, age: int) -> float:
    age -= age % _STEP_TICKS
    if plate.clip == "cool":
        return _THINNEST + (1 - _THINNEST) * (age + _STEP_TICKS) / _CLEARING_TICKS
    if plate.clip != "steam":
        return 1
    left = _THINNING_TICKS if plate.boiling else max(STAGES["steam"][0] - age, 0)
    return _THINNEST * max(1 - left / _THINNING_TICKS, 0)


def _column(plate: Hotplate, spent: float, easel: Easel) -> Iterator[Blit]:
    column, age = plate.column, plate.frame + easel.overtime
    course = easel.world.course
    pool = course.water_at((column.centerx, column.bottom - 1))
    foot = column.bottom if pool is None else course.waters[pool].top
    if foot <= column.top:
        return
    height, step = max(foot - column.top, _LOWEST), age // _STEP_TICKS
    walls = _walls(easel.world.level.terrain, column.x, foot - height, column.width, height)
    if plate.clip == "cool":
        step += STAGES["steam"][0] // _STEP_TICKS
    elif step < len(_BURST):
        height = max(round(height * _BURST[step]), 1)
    shape = Plume(column.width, height, spent, easel.flashes, walls)
    yield plume.picture(shape, step % plume.STEPS).at(column.x, foot)


@images.derived
@lru_cache(maxsize=64)
def _walls(terrain: Terrain, left: int, top: int, width: int, height: int) -> tuple[Wall, ...]:
    return tuple(
        (
            column * TILE - left,
            row * TILE - top - height,
            TILE,
            TILE if terrain.solid_at(column * TILE, row * TILE) else _PLANK,
        )
        for column, row in cells_in(Rect(left, top, width, height).inflate(2 * plume.SPREAD, 0))
        if terrain.cell(column, row) != AIR
    )


def _hint(plate: Hotplate, easel: Easel) -> Iterator[Blit]:
    """Wisps drift up from its shimmer to the ghost of a cloud, where its steam would end."""
    column, view, tick = plate.column, easel.view, easel.tick
    steam, shimmer = images.sheet(plume.SHEET), images.sprites(plate.kind)["shimmer"]
    solid_at, mark = easel.world.terrain.solid_at, steam["mark"]
    for x, leftward in ((column.left, True), (column.right, False)):
        if column.height > STEAM_SAG and not solid_at(x - leftward, column.top):
            yield steam["mark_end"].frame(tick, leftward).at(x, column.top)
    first = max(column.left, view.left - view.left % TILE)
    for x in range(first + TILE // 2, min(column.right, view.right + TILE), TILE):
        cell = x // TILE
        if not solid_at(x, column.bottom - 24):
            yield shimmer.frame(tick + 29 * cell).at(x, column.bottom)
        if column.height <= STEAM_SAG:
            continue
        if not solid_at(x, column.top):
            yield mark.frame(tick).at(x, column.top)
        y = column.bottom - 24 - int(tick * _WISP_SPEED + cell * _WISP_GAP) % (column.height - 26)
        if not solid_at(x, y):
            yield steam["wisp"].frame(tick + 9 * cell).at(x, y)
