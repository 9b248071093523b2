"""The fan at the end of a wall of soot's line, and the heap that it is while it sleeps."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.toys.pursuer import Stage
from soapknights.world.toys.soot_wall import CRASH_TICKS, SootWall
from soapknights.world.tuning import SCREEN

FACE_HEIGHT = 56  # over its line, while it sleeps
_RUNS_ON = 70  # ticks, after it has swallowed
_HEAP = (  # each billow: how far ahead, how high, and its size
    *((-50, 46, 4), (-66, 20, 4), (-28, 19, 4), (10, 19, 4), (44, 19, 4)),
    *((-90, 14, 3), (66, 10, 2), (-108, 6, 1), (80, 6, 1)),
)


@paint.register
def _heap(wall: SootWall, easel: Easel) -> Iterator[Blit]:
    """Once it is up, `view/soot_banks.py` draws it, over the scenery."""
    if wall.stage is Stage.IDLE:
        sheet, (x, y), leftward = images.sprites(wall.kind), wall.feet, wall.facing < 0
        for ahead, up, size in _HEAP:
            yield sheet[f"wisp{size}"].frame(ahead).at(x + ahead * wall.facing, y - up)
        yield sheet["idle"].frame(easel.tick, leftward).at(x, y - FACE_HEIGHT)


def paint_fans(easel: Easel) -> Iterator[Blit]:
    for wall in easel.world.pursuers:
        if isinstance(wall, SootWall) and abs(wall.fan[0] - easel.view.centerx) < SCREEN[0]:
            yield from _fan(wall, easel)


def _fan(wall: SootWall, easel: Easel) -> Iterator[Blit]:
    """Its duct goes down to the ground, or out of the map."""
    sheet, (x, y), depth = images.sheet("sprites/fan"), wall.fan, easel.world.terrain.height
    ground = easel.ground_under((x, y), depth - y) or depth
    yield from strips.down(sheet["duct"].frame(), x, y, ground, easel.view)
    yield sheet["foot"].frame().at(x, ground)
    crashed = wall.stage is Stage.CRASH
    age = easel.world.tick + easel.overtime - wall.since - CRASH_TICKS  # since it swallowed
    if crashed and 0 <= age < sheet["gulp"].ticks:
        yield sheet["gulp"].frame(age).at(x, y)
    else:
        yield sheet["spin" if crashed and age < _RUNS_ON else "idle"].frame(easel.tick).at(x, y)
