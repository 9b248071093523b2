"""A wand with its vane, and the bubbles that wands have blown."""

import math
from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.painters.easel import Easel, ninth, paint
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.toys.wand import Wand, is_frozen
from soapknights.world.wafts import Waft

_VANE = 19  # pixels over the middle of the ring
_FIZZ_TICKS, _FIZZ_REACH = 80, (10, 34)  # a small bubble's flight from the ring


@paint.register
def _wand(wand: Wand, easel: Easel) -> Iterator[Blit]:
    sheet, (x, y), tick = images.sprites(wand.kind), wand.ring, easel.tick + 31 * wand.number
    age = tick if wand.clip == "idle" else wand.frame + easel.overtime
    yield sheet[wand.clip].frame(age).at(*wand.feet)
    if not (speed := math.hypot(*wand.drift)):
        return
    leftward = wand.drift[0] < 0
    yield sheet["vane"].frame(ninth(wand.drift), leftward).at(x + leftward, y - _VANE)
    if wand.clip == "idle":
        (near, far), small = _FIZZ_REACH, images.sheet("sprites/effects")["bubble_small"]
        for lag in (0, _FIZZ_TICKS // 2):
            flown = (near + (far - near) * ((tick + lag) % _FIZZ_TICKS) / _FIZZ_TICKS) / speed
            across, down = (round(each * flown) for each in wand.drift)
            yield small.frame(tick).at(x + across, y + down + round(2 * math.sin(tick / 9 + lag)))


def paint_wafts(easel: Easel) -> Iterator[Blit]:
    """Over the enemies that they carry, and wherever their wands may be."""
    world = easel.world
    for number, waft in world.course.wafts.items():
        box = waft.box(world.tick)
        if easel.view.colliderect(box.inflate(box.size)):
            laden = any(
                isinstance(each, Enemy) and each.bubble == (number, waft.blown)
                for each in world.things_in(box)
            )
            yield _film(waft, laden, easel.bounces.get(number), easel).at(*box.center)


def _film(waft: Waft, laden: bool, bounced: int | None, easel: Easel) -> Frame:
    sheet, now = images.sprites("Wand"), easel.world.tick
    look = "laden" if laden else "drift"
    age, frail = now - waft.blown + easel.overtime, sheet[f"{look}_frail"]
    if age < sheet["grow"].ticks:
        return sheet["grow"].frame(age)
    if (left := waft.bursts - now) <= frail.ticks:
        return frail.frame(frail.ticks - left)
    if bounced is not None and easel.tick - bounced < sheet["bounce"].ticks:
        return sheet["bounce"].frame(easel.tick - bounced)
    if is_frozen(waft.box(now), easel.world.course):
        return images.sprites("Frost")[look].frame()
    return sheet[look].frame(age)
