"""A spout, a jet of any height, and its crown; or all that in ice."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.world.terrain import TILE
from soapknights.world.toys.fountain import STARTING_TICKS, Fountain


@paint.register
def _fountain(fountain: Fountain, easel: Easel) -> Iterator[Blit]:
    sheet, box, tick = images.sprites(fountain.kind), fountain.box, easel.tick
    course = easel.world.course
    if fountain.number in course.tracks and box not in course.jets:
        frozen = images.sprites("Frost")
        yield from strips.down(
            frozen["pillar"].frame(), box.centerx, box.top + 4, box.bottom, easel.view
        )
        yield frozen["crown"].frame().at(*box.midtop)
        yield sheet["dry"].frame().at(*fountain.feet)
        return
    if fountain.clip != "dry":
        share = fountain.frame / STARTING_TICKS if fountain.clip == "starting" else 1
        top = box.bottom - round(box.height * (1 - (1 - min(share, 1)) ** 2))
        jet = box.inflate(2 * TILE, 0).move_to(top=top)
        for y in range(box.bottom, top, -TILE):
            yield cropped(sheet["jet"].frame(tick).at(box.centerx, y), jet)
        yield sheet["crown"].frame(tick).at(box.centerx, top)
    yield sheet[fountain.clip].frame(fountain.frame + easel.overtime).at(*fountain.feet)
