"""A snail, and the trail that dries behind it."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.enemies.snail import TRAIL_LENGTH, Snail
from soapknights.world.thing import Thing

_DRYING_TICKS = 4  # for each patch, once the snail is washed


@paint.register
def _snail(snail: Snail, easel: Easel) -> Iterator[Blit]:
    smears = images.sprites(snail.kind)["trail"]
    dried = 0 if snail.health else snail.frame // _DRYING_TICKS
    for age, at in enumerate(snail.trail, dried):
        if age < TRAIL_LENGTH:
            yield smears.frame(age * smears.ticks // TRAIL_LENGTH).at(*at)
    yield from paint.dispatch(Thing)(snail, easel)
