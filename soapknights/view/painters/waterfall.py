"""The waterfall, and the blue water coming down it."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.world.fixtures.goals import Waterfall

WATERFALL_TICKS = 50  # for the blue water to reach the foot


@paint.register
def _waterfall(fall: Waterfall, easel: Easel) -> Iterator[Blit]:
    if fall.clip == "clean" and easel.overtime < WATERFALL_TICKS:
        yield from _turning(fall, easel.overtime / WATERFALL_TICKS, easel.tick)
    else:
        yield images.sprites(fall.kind)[fall.clip].frame(easel.tick).at(*fall.feet)


def _turning(fall: Waterfall, done: float, tick: int) -> Iterator[Blit]:
    """Blue water above and mud below, with a collar of foam where they meet."""
    sheet, effects = images.sprites(fall.kind), images.sheet("sprites/effects")
    front = fall.box.top + int(fall.box.height * done * done)
    below = Rect(fall.box.inflate(fall.box.height, fall.box.height)).move_to(top=front)
    yield cropped(sheet["mud"].frame(tick).at(*fall.feet), below)
    yield cropped(sheet["clean"].frame(tick).at(*fall.feet), below.move_to(bottom=front))
    for step in range(-3, 4):
        foam = effects[f"foam{2 + step % 2}"].frame(tick + step * 5)
        yield foam.at(fall.feet[0] + int(step * (7 + 5 * done)), front - step * step // 2)
