"""A puffer, whose clips are drawn for each stage of its swelling."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.enemies.puffer import Puffer


@paint.register
def _puffer(puffer: Puffer, easel: Easel) -> Iterator[Blit]:
    sheet, age = images.sprites(puffer.kind), puffer.frame + easel.overtime
    names = f"{puffer.clip}{puffer.stage}", puffer.clip, "idle"
    clip = next(sheet[name] for name in names if name in sheet.clips)
    tint = easel.tints.get(puffer.number, Tint.NONE)
    yield clip.frame(age, puffer.facing < 0, tint).at(*puffer.feet)
    if puffer.clip == "death" and puffer.stage and age < sheet["burst"].ticks:
        yield sheet["burst"].frame(age).at(*puffer.feet)
