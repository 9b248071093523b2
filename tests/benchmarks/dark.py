"""What a dark hall adds to the drawing of a frame, beside what a wash border adds."""

import statistics
from dataclasses import replace

from soapknights import World
from soapknights.view.film import DEFAULT_KEYS
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.level import Placement
from soapknights.world.terrain import TILE
from soapknights.world.toys.darkness import Darkness
from tests.benchmarks.runs import CANVAS, Run, opened, run_of
from tests.benchmarks.timing import Figure, Result, race, summarise

_TICKS = 1800
_LAMP_TICKS = 300  # he passes a lit lamp so often


def dark() -> Result:
    """The start of level 3's run, drawn all clean, all clean but dark, and as it is played."""
    run = run_of("level3")
    run = replace(run, controls=run.controls[:_TICKS])
    views = {"plain": opened(run.level), "dark": _in_the_dark(run), "border": opened(run.level)}
    for name in ("plain", "dark"):
        views[name].washing.flood((0, 0))
        views[name].washing.settle()
    bordered = []

    def play(name: str) -> None:
        view = views[name]
        view.update(view.world.step(run.controls[view.tick]))
        if name == "border":
            seen = view.camera.view
            bordered.append(bool(view.washing.patches_in(seen) and view.washing.grimy_box(seen)))

    draws = {name: lambda _, v=view: v.draw(CANVAS, DEFAULT_KEYS) for name, view in views.items()}
    times = {
        name: [time for time, counts in zip(each, bordered, strict=True) if counts]
        for name, each in race(draws, len(run.controls), before=play).items()
    }
    dark, border = (
        statistics.median(
            own - plain for own, plain in zip(times[name], times["plain"], strict=True)
        )
        for name in ("dark", "border")
    )
    figures = [
        Figure("the dark adds", dark, "ms"),
        Figure("a border adds", border, "ms"),
        Figure("the dark / a border", dark / border, most=1),
    ]
    return Result(summarise(times), figures)


def _in_the_dark(run: Run) -> WorldView:
    """The dark fills the level and never lifts. Lit lamps are in nobody's way."""
    level, terrain = run.level, run.level.terrain
    hall = Placement(
        "Darkness", (terrain.width // 2, terrain.height), (terrain.width, terrain.height)
    )
    scout, lamps = World(level), []
    for tick, controls in enumerate(run.controls):
        scout.step(controls)
        if tick % _LAMP_TICKS == 0:
            lamps.append(Placement("Lamp", scout.knight.box.move(0, -3 * TILE).midtop))
    world = World(replace(level, placements=(*level.placements, *lamps, hall)))
    for thing in world.things:
        if isinstance(thing, Darkness):
            thing.lock()
        elif thing.kind == "Lamp":
            thing.run_over(world)
    return WorldView(world, scenery_of(level))
