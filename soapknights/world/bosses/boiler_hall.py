"""The toys that the Boiler works, and the places over them where its clinker hangs."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self, TypeVar

from pygame import Rect

from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import Point, box_on
from soapknights.world.knight.tuning import PISTON_THROW
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import Thing
from soapknights.world.toys.darkness import Darkness
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.piston import Piston
from soapknights.world.toys.wand import Wand

_SIZE = (48 * TILE, 28 * TILE)  # toys further off belong to some other part of the map
_CELLAR = 4 * TILE
# From as high as a toy takes his feet, up to the middle of the clinker.
_OVER_STEAM, _OVER_THROW = 24, 40
_OVER_BUBBLE = 136  # from the top of the steam that it rides

_Kind = TypeVar("_Kind", bound=Thing)


class Lift(Enum):
    STEAM = auto()
    PISTON = auto()
    BUBBLE = auto()


@dataclass(frozen=True)
class Perch:
    at: Point
    toys: tuple[int, ...]  # that get him there, in the order that he works them


def hall_round(feet: Point) -> Rect:
    return box_on(feet, _SIZE).move(0, _CELLAR)


@dataclass(frozen=True)
class Hall:
    perches: dict[Lift, tuple[Perch, ...]]
    toys: tuple[int, ...]  # the numbers of all that it might work

    @classmethod
    def around(cls, feet: Point, world: Surroundings) -> Self:
        near = world.things_in(hall_round(feet))
        plates = [each for each in near if isinstance(each, Hotplate)]
        pistons = [each for each in near if isinstance(each, Piston) and each.stroke.flings]
        wands = [each for each in near if isinstance(each, Wand)]
        lights = [each for each in near if isinstance(each, Lamp | Darkness)]
        perches = {
            Lift.STEAM: tuple(_over(plate.column, _OVER_STEAM, plate) for plate in plates),
            Lift.PISTON: tuple(
                _over(piston.stroke.sweep, PISTON_THROW + _OVER_THROW, piston) for piston in pistons
            ),
            Lift.BUBBLE: tuple(
                _over(plate.column, _OVER_BUBBLE, wand, plate)
                for wand in wands
                for plate in plates
                if plate.column.collidelist(wand.flight()) >= 0
            ),
        }
        return cls(perches, tuple(each.number for each in (*pistons, *wands, *lights)))

    def every(self, kind: type[_Kind], world: Surroundings) -> list[_Kind]:
        return [toy for toy in map(world.thing, self.toys) if isinstance(toy, kind)]

    def is_lit(self, world: Surroundings) -> bool:
        return all(lamp.cleaned for lamp in self.every(Lamp, world))

    def snuff(self, world: Surroundings) -> None:
        for lamp in self.every(Lamp, world):
            lamp.snuff(world)
        for darkness in self.every(Darkness, world):
            darkness.fall_again()

    def supply(self, lift: Lift | None, world: Surroundings) -> None:
        """The pistons and the wands have its steam only while they are the way up."""
        for piston in self.every(Piston, world):
            if lift is Lift.PISTON and piston.shut:
                piston.open(world)
            elif lift is not Lift.PISTON and not piston.shut:
                piston.halt(world)
        for wand in self.every(Wand, world):
            if lift is Lift.BUBBLE and wand.shut:
                wand.open(world)
            elif lift is not Lift.BUBBLE and not wand.shut:
                wand.lock()


def _over(box: Rect, height: int, *toys: Thing) -> Perch:
    return Perch((box.centerx, box.top - height), tuple(toy.number for toy in toys))
