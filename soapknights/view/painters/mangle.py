"""The Mangle, wet as far up as it is soaked, and the sheets that it hides behind."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.view.painters.swaps import swapped
from soapknights.world.bosses.mangle import PAUSES, SHEETED, Mangle

_RIPPLE = (0, 1, 2, 2, 1, 0, -1, -2, -2, -1)  # the waterline's rise, strip by strip
_STRIP = 12
_WET = "sprites/mangle_wet"


@paint.register
def _mangle(mangle: Mangle, easel: Easel) -> Iterator[Blit]:
    for mirrored in (False, True):
        if sheet := _sheet(mangle, easel, mirrored):
            yield sheet.at(*mangle.feet)
    clip = images.sprites(mangle.kind)[mangle.clip]
    dry = clip.frame(mangle.frame + easel.overtime, mangle.facing < 0)
    if mangle.soaked == 1:
        yield swapped(dry, _WET).at(*mangle.feet)
        return
    yield dry.at(*mangle.feet)
    if mangle.drops:
        image, (left, top) = wet = swapped(dry, _WET).at(*mangle.feet)
        level = mangle.box.bottom - round(mangle.box.height * mangle.soaked)
        for strip, x in enumerate(range(left, left + image.width, _STRIP)):
            y = level + _RIPPLE[(strip + easel.tick // 5) % len(_RIPPLE)]
            yield cropped(wet, Rect(x, max(y, top), _STRIP, image.height))


def _sheet(mangle: Mangle, easel: Easel, mirrored: bool) -> Frame | None:
    """It comes down as the Mangle sags, and is up again by the time that it has recovered."""
    if mangle.phase is not SHEETED or mangle.clip in ("sagged", "dormant"):
        return None
    sprites = images.sprites(mangle.kind)
    unfurl = sprites["unfurl"]
    if mangle.clip == "sag":
        shown = unfurl.ticks - mangle.frame
    elif mangle.clip in ("hoist", "enter"):
        shown = mangle.frame + 2 * unfurl.ticks - mangle.scene_ticks
    else:
        shown = mangle.frame + unfurl.ticks - PAUSES.get(mangle.clip, 0)
    if shown >= unfurl.ticks:
        return sprites["sheet"].frame(easel.tick + 20 * mirrored, mirrored)
    return unfurl.frame(shown, mirrored) if shown >= 0 else None
