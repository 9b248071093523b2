"""The works' materials at the map's scale, and the soot and smoke that are this land's grime."""

import random
from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    CLEAR,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    MUD,
    SOOT,
    STONE,
    lookup,
)
from assets.source.kit.paths import Place
from assets.source.river import air
from assets.source.river.stretch import Stretch
from assets.source.settings.boilerworks import moods
from assets.source.settings.boilerworks.brushes import plume
from assets.source.settings.boilerworks.moods import Works, materials

# Brighter than in the levels, where walls must keep behind the knight.
_CLEAN = replace(moods.CLEAN, **materials(brick="67899", iron="tABCD", glass="efghw"))
_GRIMY = replace(moods.GRIMY, **materials(brick="k0677", iron="k1345", cloud="k01"))
_SPARKS = 36
_FALL = lookup(
    dict(zip(GRIME, (INK[0], *SOOT), strict=True))
    | dict(zip(MUD, (INK[0], SOOT[0], INK[1], STONE[1], BRICK[3]), strict=True))
    | dict(zip(DEEP, (INK[0], *SOOT[:2], SOOT[3]), strict=True))
    | {DUSK[1]: BRICK[3]}
)


def mood_of(stretch: Stretch) -> Works:
    return _GRIMY if stretch.grimy else _CLEAN


def smoke(stretch: Stretch, x: float, y: float, size: float) -> None:
    """From a mouth at (x, y). It is a wisp of steam once washed, and a pall until then."""
    course = "0,0,.5 .6,-1.6,.8 2.6,-2.8,1.1 5,-3.4,.9"
    if stretch.grimy:
        course = "0,0,.6 .8,-1.8,1 4,-3,1.4 8,-3.4,1.5 12,-3.2,1"
    mouth = Place(round(2 * size), round(6 * size), scale=size)

    def billow(canvas: Canvas, phase: float) -> None:
        cloud = Canvas(round(16 * size), round(7 * size))
        plume(cloud, mouth(course), mood_of(stretch).cloud, phase, 9 if stretch.grimy else 5)
        cloud[cloud.y > mouth.y] = CLEAR
        canvas.put(cloud, x - mouth.x, y - mouth.y)

    stretch.flying.append(billow)


def settle(stretch: Stretch) -> None:
    """Turn the olive grime black, under a furnace's glow."""
    if not stretch.grimy:
        return

    def sparks(canvas: Canvas, phase: float) -> None:
        rng = random.Random(stretch.width)
        for _ in range(_SPARKS):
            age = (phase + rng.random()) % 1
            x, y = rng.uniform(50, stretch.width - 60), rng.uniform(30, 150)
            canvas.dot(x + age * 7, y - age * 9, (BRASS[2], FIRE[1], BRICK[2])[int(age * 3)])

    stretch.flying.append(sparks)
    air.veil(stretch, _FALL)
