"""A portcullis that rises into its housing, or a hatch that slides apart."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Sheet
from soapknights.view.painters.easel import Easel, cropped, paint
from soapknights.world.terrain import TILE, cells_in
from soapknights.world.toys.gate import LEEWAY, OPENING_TICKS, Gate

_RATTLE_TICKS = 8  # before it moves
_SLAM = 6  # pixels a tick, for the last row


@paint.register
def _gate(gate: Gate, easel: Easel) -> Iterator[Blit]:
    sheet, box, age = images.sprites(gate.kind), gate.box, gate.frame + easel.overtime
    opened = {"opening": _risen(age), "open": 1}.get(gate.clip, 0)
    gap = max(round(opened * (gate.length + TILE * gate.hatch)), wound_gap(gate, easel.world.tick))
    rattle = age % 4 // 2 if gate.clip == "opening" and age < _RATTLE_TICKS else 0
    leaves = _hatch if gate.hatch else _portcullis
    yield from leaves(gate, sheet, gap + rattle, easel)
    if gate.shut:
        yield sheet["seal"].frame(easel.tick).at(*box.center)
    elif gate.clip == "opening" and age < sheet["seal_burst"].ticks:
        yield sheet["seal_burst"].frame(age).at(*box.center)


def wound_gap(gate: Gate, now: int) -> int:
    """How many pixels a wheel has it open by: never fewer than he can pass through."""
    winding = gate.winding
    wound = round(winding.at(now) * gate.length)
    gap = min(wound + min(wound, LEEWAY), gate.length)
    if gate.clip == "thud" and not gate.clear and now > winding.began + winding.hold:
        gap = min(gap, TILE - _SLAM * (gate.frame + 1))
    return max(gap, gate.clear * TILE)


def _risen(age: int) -> float:
    share = min(max(age - _RATTLE_TICKS, 0) / (OPENING_TICKS - _RATTLE_TICKS), 1)
    return 1 - (1 - share) ** 2


def _portcullis(gate: Gate, sheet: Sheet, rise: int, easel: Easel) -> Iterator[Blit]:
    box = gate.box
    for column, row in cells_in(box.clip(easel.view.inflate(0, 2 * box.height))):
        x, y = column * TILE, row * TILE
        if not easel.world.terrain.solid_at(x, box.top - 1):  # With no arch, it needs a frame.
            yield sheet["posts"].frame().at(x, y)
        if y + TILE - rise > box.top:
            bars = sheet["foot" if y + TILE == box.bottom else "bars"].frame(easel.tick)
            yield cropped(bars.at(x, y - rise), box)
    for x in range(box.left, box.right, TILE):
        yield sheet["head"].frame(easel.tick).at(x, box.top)


def _hatch(gate: Gate, sheet: Sheet, gap: int, easel: Easel) -> Iterator[Blit]:
    """One leaf leads, because the rules take a cell from each in turn."""
    box, slides = gate.box, (gap // 2, min(gap, (gap + TILE) // 2))
    left, right = slides[::-1] if box.width // TILE % 2 else slides
    for column, row in cells_in(box):
        x = column * TILE
        x += right if x >= box.centerx else -left
        if box.left - TILE < x < box.right:
            yield cropped(sheet["hatch"].frame(easel.tick).at(x, row * TILE), box)
    jamb = sheet["jamb"].frame()
    for y in range(box.top, box.bottom, TILE):
        yield jamb.at(box.left - jamb.image.width + 1, y)
        yield jamb.at(box.right - 1, y)
