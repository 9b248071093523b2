"""The Boiler on its rams, in as many coats of soot as it has left, and its great coal."""

import math
from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.painters.cues import badge, timed, trail
from soapknights.view.painters.easel import Easel, paint
from soapknights.view.painters.swaps import swapped
from soapknights.world.bosses import boiler_attacks as attacks
from soapknights.world.bosses.boiler import Boiler
from soapknights.world.bosses.boiler_clinker import FLIGHT_TICKS, Clinker
from soapknights.world.bosses.boiler_phases import STATS
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import distance
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy
from soapknights.world.toys.piston import Piston
from soapknights.world.tuning import BEAT

_HOP_TICKS, _HOP = 22, 26
_RISING, _SINKING = (70, 118), (112, 128)  # the ticks of its scene, and of its fall
# The ticks of each clip at which a coat of soot is blown off.
_BLASTS = {"backfire": (4,), "fume": (4,), "tower": (4,), "death": (4, 90, 108)}
_BELLY = 90  # over its feet
_ABOUT_TO_DROP = 3 * BEAT
_TAIL_TICKS = 1.2  # between the discs of a batted clinker's tail
_SPARK_SPACING = 14


@paint.register
def _boiler(boiler: Boiler, easel: Easel) -> Iterator[Blit]:
    sheet, age, (x, y) = images.sprites(boiler.kind), boiler.frame + easel.overtime, boiler.feet
    mirrored, tint = boiler.facing < 0, easel.tints.get(boiler.number, Tint.NONE)
    clinker, y = boiler.clinker, y - _hop(boiler)
    # Near the stack it goes behind, and so seems to go in.
    within = clinker and abs(clinker.at(easel.world.tick)[0] - x) < TILE
    if clinker and within:
        yield from _clinker(boiler, clinker, easel)
    polished = not boiler.health and (boiler.cleaned or age >= _BLASTS["death"][-1])
    yield sheet["washed_legs" if polished else "legs"].frame(0, mirrored, tint).at(x, y)
    # It chuffs in time with the pistons.
    frame = sheet[boiler.clip].frame(
        easel.world.tick if boiler.clip == "idle" else age, mirrored, tint
    )
    if (coats := boiler.phases.index(boiler.phase)) and not polished:
        frame = swapped(frame, f"sprites/boiler_scoured{coats}")
    y -= _stilts(boiler)
    yield frame.at(x, y)
    for start in _BLASTS.get(boiler.clip, ()):
        if 0 <= age - start < sheet["blast"].ticks:
            yield sheet["blast"].frame(age - start, start % 4 > 0).at(x, y - _BELLY)
    if clinker and not within:
        yield from _clinker(boiler, clinker, easel)
    if boiler.clip == attacks.BREATHE.windup:
        yield from _line_of_fire(boiler, easel)
    yield from _cues(boiler, easel)  # Here, they are as bright in the dark as it is.


def _share(tick: int, span: tuple[int, int]) -> float:
    return max(0, min((tick - span[0]) / (span[1] - span[0]), 1))


def _hop(boiler: Boiler) -> int:
    if boiler.clip != attacks.STOMP.windup:
        return 0
    end = attacks.STOMP.windup_ticks
    aloft = _share(boiler.frame, (end - _HOP_TICKS, end))
    return round(_HOP * 4 * aloft * (1 - aloft))


def _stilts(boiler: Boiler) -> int:
    """It jacks itself up in jerks, and once washed it sinks with a sigh."""
    height = boiler.box.height - STATS.size[1]
    if boiler.clip == "tower":
        return height * int(3 * _share(boiler.frame, _RISING)) // 3
    if boiler.clip == "death":
        return round(height * (1 - _share(boiler.frame, _SINKING)))
    return 0 if boiler.cleaned else height


def _clinker(boiler: Boiler, clinker: Clinker, easel: Easel) -> Iterator[Blit]:
    sheet, tick = images.sprites(boiler.kind), easel.world.tick
    age, (x, y) = tick - clinker.since, clinker.at(tick)
    if clinker.batted:
        for back in range(sheet["tail"].ticks - 1, -1, -1):
            yield sheet["tail"].frame(back).at(*clinker.at(tick - (back + 1) * _TAIL_TICKS))
    elif age > FLIGHT_TICKS:
        y += round(2.5 * math.sin((age - FLIGHT_TICKS) / 11))
    clip = "clinker_hot" if age > boiler.habits.hang_ticks - _ABOUT_TO_DROP else "clinker"
    yield sheet[clip].frame(age * (4 if clinker.batted else 1)).at(x, y)


def _line_of_fire(boiler: Boiler, easel: Easel) -> Iterator[Blit]:
    spark, start = images.sprites(boiler.kind)["spark"], attacks.firebox(boiler)
    far = distance(start, (boiler.goal_x, boiler.goal_y)) or 1
    reach = min(far + 2 * TILE, boiler.frame * TILE)
    for along in range(2 * TILE + easel.tick % _SPARK_SPACING, int(reach), _SPARK_SPACING):
        x = start[0] + (boiler.goal_x - start[0]) * along / far
        y = start[1] + (boiler.goal_y - start[1]) * along / far
        yield spark.frame(easel.tick).at(round(x), round(y))


def _cues(boiler: Boiler, easel: Easel) -> Iterator[Blit]:
    """What to work next, and the way up from there."""
    world, clinker, perch = easel.world, boiler.clinker, boiler.perch
    if boiler.hall and not boiler.lit:
        for lamp in boiler.hall.every(Lamp, world):
            if lamp.health:
                yield badge("spray", (lamp.box.centerx, lamp.box.top - TILE), easel)
    if not (clinker and perch) or clinker.batted or world.tick < clinker.since + FLIGHT_TICKS:
        return
    (x, y), spent = perch.at, (world.tick - clinker.since) / boiler.habits.hang_ticks
    aside = 2 * TILE if x < boiler.box.centerx else -2 * TILE
    yield from timed("slash", (x - aside, y), spent, easel)
    toys = [toy for toy in map(world.thing, perch.toys) if isinstance(toy, Toy)]
    foot = toys[-1].box.top
    yield from trail((x, foot - 2 * TILE), (x, (foot + y) // 2), (x, y + TILE), easel.tick)
    if toy := next((toy for toy in toys if not toy.spent(world.tick)), None):
        yield badge("climb" if isinstance(toy, Piston) else "spray", toy.box.midtop, easel)
