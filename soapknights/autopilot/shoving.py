"""Sending a block along its floor, when there is no way on with it where it is."""

from collections.abc import Iterator, Set

from soapknights.autopilot.aiming import way_to_slash
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import LONGEST, press
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE
from soapknights.world.geometry import sign
from soapknights.world.knight import tuning
from soapknights.world.terrain import Cell
from soapknights.world.thing import Thing
from soapknights.world.world import World


def shoves(world: World, toward: Thing) -> Iterator[tuple[Thing, int]]:
    """Each block, and a way to send it."""
    for block in world.things:
        if Advice.SHOVE in block.advice():
            way = sign(toward.box.centerx - block.box.centerx) or 1
            yield from ((block, way), (block, -way))


def behind(block: Thing, way: int, out_of_bounds: Set[Cell]) -> Errand:
    box = block.box.copy()

    def price(bench: Bench) -> float | None:
        return 0 if way_to_slash(box, bench.knight, bench.course.terrain) == way else None

    return Errand([box], price, out_of_bounds=frozenset(out_of_bounds))


def shove(number: int, way: int, flight: Flight) -> None:
    """From behind it. He waits until it has stopped."""
    swing = [IDLE] * (tuning.SLASH_TICKS + tuning.SLASH_REST)
    for controls in (*swing, press(way), press(slash=True), *swing):
        flight.press(controls)
    for _ in range(LONGEST):
        if Advice.SHOVE in flight.world.thing(number).advice():
            return
        flight.press(IDLE)
