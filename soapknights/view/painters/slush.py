"""Slush: whole or in halves, with frost creeping up it, and as a block."""

from collections.abc import Iterator
from functools import lru_cache

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame, Tint
from soapknights.view.painters.easel import Easel, paint
from soapknights.view.painters.swaps import swapped
from soapknights.world.enemies.slush import DROPS_TO_FREEZE, HALF, Slush

_HALVED = ("split", "quiver", "dash")
_SHOCK_TICKS = 5  # with which its wash begins, drawn whole
_JAGS = (0, 2, 5, 2, 0, 1, 3, 1)  # of the frost's edge, column by column


@paint.register
def _slush(slush: Slush, easel: Easel) -> Iterator[Blit]:
    sheet, age = images.sprites(slush.kind), slush.frame + easel.overtime
    tint, (x, y) = easel.tints.get(slush.number, Tint.NONE), slush.feet
    if slush.frozen:
        matt = slush.clip == "block" and not easel.flashes
        clip = sheet["matt_block" if matt else slush.clip]
        yield clip.frame(age, slush.clip != "block" and slush.facing < 0).at(x, y)
    elif slush.clip in _HALVED:
        him = easel.world.quarry(slush.box).box.centerx
        for number, place in enumerate(slush.halves or (x,), slush.first_half):
            mark = slush.marks[number - slush.first_half] if slush.marks else place
            leftward = (mark if slush.clip == "dash" and mark != place else him) < place
            own = tint if slush.clip == "split" or number == slush.sore_half else Tint.NONE
            yield _chilled(slush, f"{slush.clip}{number}", age, leftward, own).at(round(place), y)
    elif slush.clip == "death":
        age += _SHOCK_TICKS * (slush.box.size == HALF)
        yield sheet["death"].frame(age, slush.facing < 0, tint).at(x, y)
    else:
        age += slush.number * 13 * (slush.clip == "idle")
        yield _chilled(slush, slush.clip, age, slush.facing < 0, tint).at(x, y)


def _chilled(slush: Slush, name: str, age: int, leftward: bool, tint: Tint) -> Frame:
    """The frost itself shows that water has struck, so it takes the place of that tint."""
    clip = images.sprites(slush.kind)[name]
    if not slush.chill or tint is Tint.WHITE:
        return clip.frame(age, leftward, tint)
    height = slush.box.height * slush.chill // DROPS_TO_FREEZE
    return _frosted(clip.frame(age, leftward), height)


@images.derived
@lru_cache(maxsize=128)
def _frosted(frame: Frame, height: int) -> Frame:
    image, icy = images.blank(frame.image.size), swapped(frame, "sprites/slush_frost").image
    image.blit(frame.image)
    for x in range(image.width):
        top = max(image.height - height - _JAGS[(x - frame.anchor_x) % len(_JAGS)], 0)
        image.blit(icy, (x, top), (x, top, 1, image.height))
    return frame._replace(image=images.finished(image))
