"""A portcullis that rises into its housing, or a hatch that slides apart."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Sheet
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.world.terrain import TILE, cells_in
from soapknights.world.toys.gate import OPENING_TICKS, Gate

_RATTLE_TICKS = 8  # before it moves


@paint.register
def _gate(gate: Gate, easel: Easel) -> Iterator[Blit]:
    sheet, box, age = images.sprites(gate.kind), gate.box, gate.frame + easel.overtime
    share = {"shut": 0, "open": 1}.get(gate.clip, _risen(age))
    rattle = age % 4 // 2 if gate.clip == "opening" and age < _RATTLE_TICKS else 0
    leaves = _hatch if box.width > box.height else _portcullis
    yield from leaves(gate, sheet, share, rattle, easel)
    if gate.shut:
        yield sheet["seal"].frame(easel.tick).at(*box.center)
    elif gate.clip == "opening" and age < sheet["seal_burst"].ticks:
        yield sheet["seal_burst"].frame(age).at(*box.center)


def _risen(age: int) -> float:
    share = min(max(age - _RATTLE_TICKS, 0) / (OPENING_TICKS - _RATTLE_TICKS), 1)
    return 1 - (1 - share) ** 2


def _portcullis(
    gate: Gate, sheet: Sheet, share: float, rattle: int, easel: Easel
) -> Iterator[Blit]:
    box = gate.box
    rise = round(share * box.height) + rattle
    for column, row in cells_in(box.clip(easel.view.inflate(0, 2 * box.height))):
        x, y = column * TILE, row * TILE
        if y + TILE - rise > box.top:
            bars = sheet["foot" if y + TILE == box.bottom else "bars"].frame(easel.tick)
            yield cropped(bars.at(x, y - rise), box)
    for x in range(box.left, box.right, TILE):
        yield sheet["head"].frame(easel.tick).at(x, box.top)


def _hatch(gate: Gate, sheet: Sheet, share: float, rattle: int, easel: Easel) -> Iterator[Blit]:
    box = gate.box
    slid = round(share * (box.width + TILE) / 2) + rattle
    for column, row in cells_in(box) if share < 1 else ():
        x = column * TILE
        x += slid if x >= box.centerx else -slid
        yield cropped(sheet["hatch"].frame(easel.tick).at(x, row * TILE), box)
