"""The rules alone, and how costs grow with the map and the crowd."""

import random
import tempfile
from pathlib import Path

from soapknights import Controls, World, load_level
from soapknights.packs import shipped
from soapknights.world.controls import Assists
from soapknights.world.knight.tuning import WATER_SPEED
from soapknights.world.level import Level, Placement
from soapknights.world.projectiles import Water
from soapknights.world.terrain import AIR, PLATFORM, SOLID, TILE, Terrain
from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND
from tests.benchmarks.large_map import NORMAL, write_large_map
from tests.benchmarks.runs import Run, opened, run_of, whole_frames
from tests.benchmarks.timing import Figure, Result, race, summarise

_LOADS = 7
_CROWD_TICKS = 600
_INVINCIBLE = Controls(assists=Assists(invincible=True))
_SLIMES = ("BasicSlime", "PatrolSlime", "RangedSlime")
_FLOORS = (6, 10, 14, 18, 22)  # rows


def rules() -> Result:
    """Every level's run, with nothing drawn. The slowest is reported."""
    timings = {}
    for stage in shipped().stages:
        run = run_of(stage.id)
        world = World(run.level)
        steps = {stage.id: lambda n: world.step(run.controls[n])}  # noqa: B023
        timings |= summarise(race(steps, len(run.controls)))
    slowest = max(timings, key=lambda name: timings[name].mean)
    speed = 1000 / TICKS_PER_SECOND / timings[slowest].mean
    return Result(timings, [Figure(f"{slowest}: faster than real time", speed, least=200)])


def large() -> Result:
    """The same run on level 3, and on a map of ten level 3s."""
    run = run_of("level3")
    with tempfile.TemporaryDirectory() as folder:
        path = write_large_map(Path(folder))
        loads = {
            "normal load": lambda _: opened(load_level(NORMAL)),
            "large load": lambda _: opened(load_level(path)),
        }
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


def crowd() -> Result:
    """One screen full of slimes and water."""
    few, many = "20 slimes, 100 drops", "200 slimes, 1,000 drops"
    crowds = {few: _Crowd(20, 100), many: _Crowd(200, 1000)}
    steps = {name: each.step for name, each in crowds.items()}
    timings = summarise(race(steps, _CROWD_TICKS, before=lambda name: crowds[name].top_up()))
    ratio = timings[many].median / timings[few].median
    return Result(timings, [Figure("step, 200 and 1,000 / 20 and 100", ratio, most=12)])


class _Crowd:
    """Slimes on five floors, which outlast any amount of water."""

    def __init__(self, slimes: int, drops: int) -> None:
        self._dice, self._drops = random.Random(0), drops
        columns, ground = SCREEN[0] // TILE, _FLOORS[-1]
        rows = [(PLATFORM if row in _FLOORS else AIR) * columns for row in range(ground)]
        placements = [Placement("Entrance", (SCREEN[0] // 2, ground * TILE))]
        for number in range(slimes):
            feet = self._spot()[0], _FLOORS[number % len(_FLOORS)] * TILE
            kind = _SLIMES[number % len(_SLIMES)]
            placements.append(Placement(kind, feet, properties={"health": 100_000}))
        terrain = Terrain([*rows, SOLID * columns])
        self._world = World(Level("crowd", "Crowd", terrain, tuple(placements)))

    def top_up(self) -> None:
        for _ in range(self._drops - len(self._world.drops)):
            velocity = self._dice.uniform(-WATER_SPEED, WATER_SPEED), self._dice.uniform(-2, 2)
            self._world.drops.add(Water(self._spot(), velocity))

    def step(self, _: int) -> None:
        self._world.step(_INVINCIBLE)

    def _spot(self) -> tuple[int, int]:
        x, y = (self._dice.randrange(TILE, length - TILE) for length in SCREEN)
        return x, y
