"""What shows where Old Gulper will strike, and what to do to him."""

import math
from collections.abc import Iterator

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import cues
from soapknights.view.painters import gulper_whiskers as whiskers
from soapknights.view.painters.easel import Easel, paint_in_front
from soapknights.world.bosses.boss import State
from soapknights.world.bosses.gulper import CHIN, MOUTH, STRANDED_TICKS, SUNK_TICKS, Gulper
from soapknights.world.bosses.gulper_attacks import BREACH, LASH_OUT
from soapknights.world.bosses.gulper_phases import Lie
from soapknights.world.bosses.gulper_pond import Pond
from soapknights.world.terrain import TILE
from soapknights.world.toys.fountain import Fountain

_STREAKS, _DRAUGHT = 14, 11 * TILE
_COILS = (-8, -17)


@paint_in_front.register
def _cues(gulper: Gulper, easel: Easel) -> Iterator[Blit]:
    if not (pond := gulper.pond) or not gulper.health:
        return
    yield from _warnings(gulper, pond, easel)
    age = easel.world.tick - gulper.since
    if gulper.lie is Lie.AFLOAT:
        yield from _grip(gulper, pond, easel)
        yield from _how_to_gag(gulper, easel)
    elif gulper.lie is Lie.SUNK:
        # It waits at the edge of the screen until the valve comes into view.
        top = Rect(pond.valve(easel.world).box.midtop, (0, 0)).clamp(easel.view.inflate(-40, -90))
        yield from cues.timed("slash", top.topleft, age / SUNK_TICKS, easel)
    elif gulper.lie is Lie.FLOODING:
        for toy in easel.world.toys:
            if isinstance(toy, Fountain) and toy.box.colliderect(pond.box):
                yield cues.badge("climb", (toy.box.centerx - 2 * TILE, pond.bed), easel)
    elif gulper.vulnerable and gulper.state is not State.REELING:
        yield from _how_to_dive(gulper, pond, easel, age)


def _warnings(gulper: Gulper, pond: Pond, easel: Easel) -> Iterator[Blit]:
    sheet, x, surface = images.sprites(gulper.kind), gulper.goal_x, pond.surface(easel.world)
    if gulper.clip in (BREACH.windup, BREACH.clip):
        yield sheet["boil"].frame(easel.tick).at(x, surface)
    if gulper.clip in (BREACH.windup, LASH_OUT.windup):
        yield sheet["mark"].frame(easel.tick).at(x, surface - 4 * TILE)
    inward = gulper.gaping
    if inward or gulper.clip in (gulper.habits.gulp.windup, "belch"):
        mouth = gulper.ahead(MOUTH)
        for number in range(_STREAKS):
            gone = (easel.tick / 26 + number * 0.618) % 1
            out = 1 - gone * gone if inward else gone
            spread = math.sin(number * 2.4) * (10 + 30 * out) - 14 * out
            streak = sheet["streak"].frame(int(4 * math.sin(gone * math.pi) * 0.99))
            yield streak.at(
                mouth.centerx + gulper.facing * round(24 + out * _DRAUGHT * (0.5 + inward / 2)),
                min(mouth.centery + round(spread) + 8, surface - 3),
            )


def _grip(gulper: Gulper, pond: Pond, easel: Easel) -> Iterator[Blit]:
    """The end of a whisker, which comes out of the water and winds round the valve."""
    sheet, valve = images.sprites(gulper.kind), pond.valve(easel.world)
    coats = [sheet[f"whisker_{coat}"] for coat in whiskers.COATS]
    foot, way = complex(*valve.feet), 1 if valve.box.centerx > pond.box.centerx else -1
    water = complex(min(max(valve.box.centerx, pond.left), pond.right) - way * 44, pond.brim + 6)
    bend = water - 40j + 4 * math.sin(easel.tick / 15)
    yield from whiskers.strung((water, bend, foot - way * 34 - 2j, foot - way * 14 - 6j), coats)
    for height in _COILS:
        coil = [
            foot + way * x + (height + y) * 1j for x, y in ((-15, 3), (-8, 7), (9, 4), (15, -4))
        ]
        yield from whiskers.strung(coil, coats)


def _how_to_gag(gulper: Gulper, easel: Easel) -> Iterator[Blit]:
    if not gulper.gaping:
        return
    if gulper.habits.drops:
        x, y = gulper.ahead(MOUTH).center
        yield from cues.timed("spray", (x, y + TILE), 1 - gulper.queasy, easel)
    else:
        for knight in easel.world.living:
            if knight.riding == gulper.raft:
                yield cues.badge("climb", knight.box.move(0, -TILE).midtop, easel)


def _how_to_dive(gulper: Gulper, pond: Pond, easel: Easel, age: int) -> Iterator[Blit]:
    """Beads go down in front of his nose, through the water, and up to his chin."""
    x, y = gulper.ahead(CHIN).midbottom
    clear = x + gulper.facing * 7 * TILE
    turning = (x + clear) // 2, pond.bed + 3 * TILE
    yield from cues.trail((clear, y - 2 * TILE), (clear, turning[1]), turning, easel.tick)
    yield from cues.trail(turning, (x, turning[1]), (x, y), easel.tick)
    yield from cues.timed("climb", (x, y + 2 * TILE), age / STRANDED_TICKS, easel)
