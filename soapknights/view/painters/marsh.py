"""What `view/water/` draws, since it is part of the water or lies on it."""

from collections.abc import Iterable

from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.toys.current import Current
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.toys.pool import Pool

WITH_THE_WATER = (Current, LilyPad, Pool)


@paint.register
def _nothing(_thing: Current | LilyPad | Pool, _easel: Easel) -> Iterable[Blit]:
    return ()
