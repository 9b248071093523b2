"""A leaper, and what shows of it on the surface."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.painters.easel import Easel, paint, paint_in_front
from soapknights.world.enemies.leaper import WINDUP_TICKS, Leaper

_PLUNGE_TICKS = 6  # from breaking the surface to the end of its arc


@paint.register
def _leaper(fish: Leaper, easel: Easel) -> Iterator[Blit]:
    clip, age = images.sprites(fish.kind)[fish.clip], fish.frame + easel.overtime
    arc = easel.world.course.arcs.get(fish.number)
    if arc and fish.clip.endswith("leap"):  # It points along its arc, however long that takes.
        age = arc.since(easel.world.tick) * clip.ticks // arc.flight
    yield clip.frame(age, fish.facing < 0, easel.tints.get(fish.number, Tint.NONE)).at(*fish.feet)


@paint_in_front.register
def _surface(fish: Leaper, easel: Easel) -> Iterator[Blit]:
    arc, tick = easel.world.course.arcs.get(fish.number), easel.world.tick
    if arc is None:
        return
    sheet, since, surface = images.sprites(fish.kind), arc.since(tick), arc.middle[1]
    for began in (0, arc.flight - _PLUNGE_TICKS):
        if 0 <= since - began < sheet["splash"].ticks:
            x = arc.box(tick - since + began).centerx
            yield sheet["splash"].frame(since - began + easel.overtime).at(x, surface)
    if (boiling := since - (arc.beat - WINDUP_TICKS)) >= 0:
        boil = sheet["boil" if fish.health else "glad_boil"]
        yield boil.frame(boiling).at(fish.box.centerx, surface)
    elif since >= arc.flight:
        yield sheet["ripple"].frame(easel.tick).at(fish.box.centerx, surface)
