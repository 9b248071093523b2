"""The rules alone, and how costs grow with the map and the crowd."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from soapknights import Controls, World, load_level
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.controls import Assists
from soapknights.world.level import Level, Placement
from soapknights.world.sprites.projectiles import Water
from soapknights.world.terrain import AIR, PLATFORM, SOLID, TILE, Terrain
from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND, WATER_SPEED
from tests.benchmarks.large_map import NORMAL, write_large_map
from tests.benchmarks.runs import Run, run_of, whole_frames
from tests.benchmarks.timing import Figure, Result, race, summarise

_LOADS = 7
_CROWD_TICKS = 600
_SLIMES = ("BasicSlime", "PatrolSlime", "RangedSlime")
_FLOORS = (6, 10, 14, 18, 22)  # rows


def rules() -> Result:
    """Level 3's run, with nothing drawn."""
    run = run_of("level3")
    world = World(run.level)
    timings = summarise(race({"step": lambda n: world.step(run.controls[n])}, len(run.controls)))
    speed = 1000 / TICKS_PER_SECOND / timings["step"].mean
    return Result(timings, [Figure("faster than real time", speed, least=200)])


def large() -> Result:
    """The same run on level 3, and on a map of ten level 3s."""
    run = run_of("level3")
    with tempfile.TemporaryDirectory() as folder:
        path = write_large_map(Path(folder))
        loads = {"normal load": lambda _: _open(NORMAL), "large load": lambda _: _open(path)}
        times = race(loads, _LOADS, turn=1)
        large_run = Run(load_level(path), run.controls)
    plays = {"normal frame": whole_frames(run), "large frame": whole_frames(large_run)}
    timings = summarise(times | race(plays, len(run.controls)))
    frame, load = (
        timings[f"large {what}"].median / timings[f"normal {what}"].median
        for what in ("frame", "load")
    )
    return Result(
        timings,
        [
            Figure("frame, large / normal", frame, most=1.5),
            Figure("load, large / normal", load, most=12),
        ],
    )


def _open(path: Path) -> None:
    """All that happens between choosing a level and drawing it."""
    level = load_level(path)
    WorldView(World(level), scenery_of(level))


def crowd() -> Result:
    """One screen full of slimes and water."""
    few, many = "20 slimes, 100 drops", "200 slimes, 1,000 drops"
    steps = {few: _crowded(20, 100), many: _crowded(200, 1000)}
    timings = summarise(race(steps, _CROWD_TICKS))
    ratio = timings[many].median / timings[few].median
    return Result(timings, [Figure("step, 200 and 1,000 / 20 and 100", ratio, most=12)])


def _crowded(slimes: int, drops: int) -> Callable[[int], None]:
    """Steps a world whose slimes outlast the water. Drops that land are replaced at once."""
    dice = random.Random(0)
    rows = [(PLATFORM if row in _FLOORS else AIR) * (SCREEN[0] // TILE) for row in range(22)]
    placements = [Placement("Entrance", (SCREEN[0] // 2, _FLOORS[-1] * TILE))]
    for number in range(slimes):
        feet = dice.randrange(TILE, SCREEN[0] - TILE), _FLOORS[number % len(_FLOORS)] * TILE
        placements.append(Placement(_SLIMES[number % 3], feet, properties={"health": 100_000}))
    terrain = Terrain([*rows, SOLID * len(rows[0])])
    world = World(Level("crowd", "Crowd", terrain, tuple(placements)))
    controls = Controls(assists=Assists(invincible=True))

    def step(_: int) -> None:
        for _ in range(drops - len(world.drops)):
            at = dice.randrange(TILE, SCREEN[0] - TILE), dice.randrange(TILE, SCREEN[1] - TILE)
            world.drops.add(Water(at, (dice.uniform(-1, 1) * WATER_SPEED, dice.uniform(-2, 2))))
        world.step(controls)

    return step
