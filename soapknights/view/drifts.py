"""What hangs about a border: foam as it moves, and then smog in the open air and suds on stone."""

import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Frame
from soapknights.view.borders import Puff
from soapknights.world.terrain import Terrain

SMOG, HOLE = (255, 255, 255), (0, 0, 0)  # a stencil's colours for what is grimy, and clean
_BANKS, _WISPS, _SUDS, _FOAMS = 6, 4, 4, 4  # how many pictures there are of each
_SUDS_ALONG = ((0, 0), (-6, -2), (6, -2))  # along and out from the tip of a billow
_FLATNESS = 0.55  # drifts stray this much less up and down than across

Drift = tuple[Surface, Rect]
Foam = tuple[list[Frame], int, int, int]  # with its place, and how many ticks ahead it runs


class Trimmings(NamedTuple):
    smog: list[Drift]  # over the clean side
    rifts: list[Drift]  # clean, in the smog
    suds: list[Foam]


def foam_of(puff: Puff) -> Trimmings:
    return Trimmings([], [], [(_foam(puff.number * 3 % _FOAMS), *puff.rim, puff.number * 5)])


@cache
def _foam(size: int) -> list[Frame]:
    return images.sheet("sprites/effects")[f"foam{size}"].by_tick


def trimmings_of(puff: Puff, terrain: Terrain) -> Trimmings:
    """The same for the same billow, so that a replay that seeks finds them where they were."""
    dice = random.Random(puff.number)
    (x, y), (out_x, out_y) = puff.rim, puff.outward
    trimmings = Trimmings([], [], list(_suds(puff, terrain)))

    def hang(clip: str, is_smog: bool, least: float, most: float) -> None:
        shape, out = _shape(clip, is_smog), dice.uniform(least, most)
        box = shape.get_rect(center=(x + out * out_x, y + out * out_y * _FLATNESS))
        if not terrain.blocks(*box):
            (trimmings.smog if is_smog else trimmings.rifts).append((shape, box))

    # Along a level border banks lie end to end, and fewer are needed.
    if puff.number % (2 if abs(out_x) > 0.5 else 3) == 0:
        hang(f"bank{dice.randrange(_BANKS)}", True, -34, 0)
    elif dice.random() < 0.7:
        hang(f"wisp{dice.randrange(_WISPS)}", False, -6, 36)
        if dice.random() < 0.4:
            hang(f"wisp{dice.randrange(_WISPS)}", True, -66, -40)
    return trimmings


def _suds(puff: Puff, terrain: Terrain) -> Iterator[Foam]:
    (x, y), (out_x, out_y) = puff.rim, puff.outward
    for place, (along, out) in enumerate(_SUDS_ALONG):
        at = round(x + out_x * out - out_y * along), round(y + out_y * out + out_x * along)
        if terrain.solid_at(*at):
            clip = images.sheet("sprites/washing")[f"suds{(puff.number + place * 3) % _SUDS}"]
            yield clip.by_tick, *at, puff.number * 17 + place * 31


@cache
def _shape(clip: str, is_smog: bool) -> Surface:
    picture = images.sheet("sprites/washing")[clip].frame().image
    return images.finished(images.silhouette(picture, SMOG if is_smog else HOLE))
