"""A walrus, who wobbles when he is bounced on."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.painters.easel import Easel, paint, squashed
from soapknights.world.enemies.walrus import Walrus

_WOBBLE = (0.24, 0.2, 0.06, -0.14, -0.12, 0.02, 0.12, 0.06, -0.06, -0.04, 0.04)  # how flat
_WOBBLE_TICKS = 2  # for each of those


@paint.register
def _walrus(walrus: Walrus, easel: Easel) -> Iterator[Blit]:
    age = walrus.frame + easel.overtime + walrus.number * 13 * (walrus.clip == "idle")
    tint = easel.tints.get(walrus.number, Tint.NONE)
    frame = images.sprites(walrus.kind)[walrus.clip].frame(age, walrus.facing < 0, tint)
    if walrus.health and (bounced := easel.bounces.get(walrus.number)) is not None:
        step = (easel.tick - bounced) // _WOBBLE_TICKS
        frame = squashed(frame, _WOBBLE[step]) if step < len(_WOBBLE) else frame
    yield frame.at(*walrus.feet)
