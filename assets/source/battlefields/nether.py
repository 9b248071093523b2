"""The cavern under the kingdom, where its old plumbing empties into a lake of boiling mud."""

import itertools
import math
import random

import numpy as np

from assets.source.battlefields.life import specks
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop
from assets.source.kit.flames import HEAT
from assets.source.kit.floors import chance, cobbles, pool
from assets.source.kit.liquids import waterfall
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import Burst, fling, looped
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    FIRE,
    INK,
    LUMINANCE,
    MUD,
    PINK,
    STONE,
    Ramp,
    lookup,
)
from assets.source.kit.paths import Place, path

_SHORE, _FALL = 158, 320
_MOLTEN = (MUD[2], MUD[3], FIRE[1], BRASS[2], BRASS[3])
_COPPER = (MUD[0], MUD[1], MUD[2], BRASS[1])
_TARNISHED = lookup(
    {
        colour: (INK[0], *MUD[:4], BRASS[1])[int(np.digitize(light, (30, 80, 130, 185, 235)))]
        for colour, light in enumerate(LUMINANCE)
    }
)


def paint() -> Stage:
    stage = Stage(INK[1])
    _depths(stage)
    _lake(stage)
    near = stage.layer()
    _cliffs(near)
    _plumbing(near)
    _floor(near)
    stage.cover(near)
    _outfall(stage)
    for x, y in ((184, 6), (452, 0)):
        stage.play("steam", looped(_steam, 10), x, y, 5 + x % 3)
    for x in (150, 270, 400):
        stage.play("embers", specks((100, 140), 9, HEAT, 70, x), x, 56, 4 + x % 3)
    stage.play("front_embers", specks((90, 110), 4, HEAT, 70, 3), 270, 170, 5)
    stage.foreground(_stalagmites("10,84,17 30,44,11 48,18,8"), -6, 190)
    stage.foreground(_stalagmites("8,70,16 28,34,11 46,14,8").flipped(), 574, 190)
    return stage


def _teeth(canvas: Canvas, base: int, reach: int, spacing: int, seed: int) -> Mask:
    """A row of dripstones that hang from `base`, or stand on it if `reach` is negative."""
    rng = random.Random(seed)
    columns = canvas.x[:1]
    length = np.zeros(columns.shape)
    for x in range(0, canvas.width + spacing, spacing):
        tip, size = x + rng.uniform(-0.4, 0.4) * spacing, rng.uniform(0.25, 1)
        taper = np.maximum(1 - abs(columns - tip) / (spacing * (0.5 + size * 0.5)), 0)
        length = np.maximum(length, taper**1.8 * size * abs(reach))
    return np.asarray((canvas.y - base) * np.sign(reach) < length + wave(columns, seed, (7, 1)))


def _depths(stage: Stage) -> None:
    distance = np.hypot((stage.x - _FALL) / 2.1, stage.y - _SHORE)
    distance += wave(stage.y, 3, (9, 2), (4, 1.6))
    for colour, radius in ((PINK[0], 170), (FIRE[0], 88), (FIRE[1], 44)):
        stage[distance < radius] = colour
    stage.remap(_teeth(stage, 46, 62, 19, 1) | _teeth(stage, _SHORE - 3, -52, 21, 2), DARKER)
    arcade = stage.rect(0, 96, 640, 70)
    for x in range(-4, 660, 36):
        arcade &= ~stage.arch(x, 106, 13, 170)
    arcade &= abs(stage.x - _FALL) > 62 + wave(stage.y // 4, 1, (5, 7)) - (stage.y - 96) / 6
    stage[arcade] = INK[1]
    stage[arcade & ~(shift(arcade, 1, 0) & shift(arcade, -1, 0) & shift(arcade, 0, 1))] = PINK[0]
    roof = _teeth(stage, 14, 70, 23, 5)
    stage[roof] = INK[1]
    stage[roof & ~shift(roof, 3, 0) & (stage.y > 14)] = STONE[0]


def _lake(stage: Stage) -> None:
    lake = (stage.y > _SHORE) & (stage.y < FLOOR + 6)
    stage[lake] = MUD[1]
    for colour, rx, ry in ((FIRE[0], 230, 60), (FIRE[1], 140, 36), (BRASS[2], 56, 12)):
        stage[lake & pool(stage, _FALL, 180, rx, ry)] = colour
    # A skin of cooler mud, which the fall breaks up.
    rafts, gaps = cobbles(stage, 30, 6, 0.9)
    heat = np.hypot((stage.x - _FALL) / 120, (stage.y - 180) / 34)
    crust = lake & (gaps > 0.95 - heat.clip(0, 1.1) * 0.78) & (heat > 0.45)
    stage[crust] = np.where(chance(rafts, 2) < 0.5, MUD[1], MUD[2])
    stage[crust & ~shift(crust, 0, 1)] = MUD[3]
    stage[crust & ~shift(crust, 0, -1)] = MUD[0]
    stage[stage.y == _SHORE + 1] = FIRE[1]

    def simmer(phase: float) -> Canvas:
        canvas = Canvas(400, 60)
        land.ripples(canvas, canvas.y > 14, (FIRE[1], BRASS[1]), 36, phase)
        for boil, (x, y) in enumerate(path("70,30 118,44 150,24 250,46 276,26 326,38 96,22")):
            _boil(canvas, x, y, 2 + y / 9, (phase + boil * 0.38) % 1)
        return canvas

    stage.play("lake", looped(simmer, 16), 120, _SHORE - 12, 7)


def _boil(canvas: Canvas, x: float, y: float, size: float, age: float) -> None:
    """A blister that swells and bursts."""
    radius = size * min(0.3 + age * 1.2, 1) + max(age - 0.65, 0) * 14
    ring = canvas.ellipse(x, y, radius + 2, radius / 3)
    canvas[ring & grow(~ring)] = BRASS[2]
    if age < 0.65:
        dome = canvas.ellipse(x, y, radius) & (canvas.y <= y)
        canvas.form(dome, MUD[1:], puff=12, edge=MUD[1], bounce=FIRE[1])
    else:
        fling(canvas, Burst(5, 16, 1.6, (-150, -30), 8), (x, y), (age - 0.65) / 0.4, HEAT[1:])


def _cliffs(near: Canvas) -> None:
    left = near.polygon(
        path("0,0 150,0 132,24 96,44 84,96 104,140 150,152 196,162 220,180 232,206 0,206")
    )
    right = near.polygon(
        path("640,0 500,0 530,30 566,54 574,110 544,134 492,146 450,150 424,170 408,206 640,206")
    )
    rock = left | right
    rock = np.take_along_axis(rock, (near.x + wave(near.y // 5, 2, (3, 3))).astype(int) % 640, 1)
    land.crag(near, rock, (INK[0], INK[1], INK[1], STONE[0], STONE[0]), (26, 18), 4)
    inward = np.where(near.x < _FALL, shift(rock, -2, 1, True), shift(rock, 2, 1, True))
    near[rock & ~inward] = FIRE[0]
    fangs = _teeth(near, 1, 46, 27, 8) & ~rock
    near.bevel(fangs, INK[0], INK[1], INK[0])


def _pipe(canvas: Canvas, corners: str, radius: int, ramp: Ramp = _COPPER) -> None:
    legs = list(itertools.pairwise(path(corners)))
    run = np.any([canvas.limb([(*start, radius), (*end, radius)]) for start, end in legs], axis=0)
    canvas.form(run, ramp, (0.05, 0.5, 0.9), puff=radius * 7, edge=INK[0])
    gleam = shift(run, 2, 2) & ~shift(run, 3, 3) & shift(run, -2, -2)
    canvas[gleam & (wave(canvas.x + canvas.y, radius, (41, 1), (13, 0.6)) > -0.5)] = ramp[3]
    canvas[run & ~shift(run, -3, -3)] = ramp[1]
    canvas[run & ~shift(run, 0, -1)] = FIRE[0]
    for (x, y), (next_x, next_y) in legs:
        joints = max(round(abs(next_x - x + next_y - y) / 48), 1)
        width, height = (2 * radius + 5, 5) if x == next_x else (5, 2 * radius + 5)
        for joint in range(joints):
            share = (joint + 0.5) / joints
            left, top = (
                x + (next_x - x) * share - width // 2,
                y + (next_y - y) * share - height // 2,
            )
            collar = canvas.rect(left, top, width, height)
            canvas[grow(collar)] = INK[0]
            canvas.bevel(collar, ramp[2], ramp[3], ramp[1])


def _plumbing(near: Canvas) -> None:
    _pipe(near, "-9,120 40,120 40,84 168,84 168,66", 4, DEEP)
    _pipe(near, "650,132 606,132 606,108 518,108 518,58", 4, DEEP)
    _pipe(near, "70,66 70,110", 4)
    _pipe(near, "560,58 560,204", 5)
    _pipe(near, "22,200 22,66 226,66 226,42 320,42", 7)
    _pipe(near, "622,200 622,58 420,58 420,42 320,42", 7)
    _pipe(near, "320,-9 320,30", 11)
    near.stand(prop("aqueduct", "boiler"), 70, 204)
    for x, y in ((122, 94), (500, 68), (560, 150), (226, 74)):
        near.stand(prop("aqueduct", "valve"), x, y)
    near.stand(prop("cistern", "gargoyle").recoloured(_TARNISHED), _FALL, 104)


def _floor(near: Canvas) -> None:
    stones, joints = cobbles(near, 40, 3, 0.9)
    floor = near.y > FLOOR - 2 + wave(near.x // 6, 5, (9, 2), (4, 1))
    near[floor] = np.where(chance(stones, 1) < 0.7, STONE[0], INK[1])
    crack = joints < 0.07
    near[floor & shift(crack, 0, -2)] = INK[1]
    near[floor & shift(crack, 0, 1)] = STONE[1]
    near[floor & shift(crack, 0, 1) & pool(near, _FALL, 205, 220, 46)] = PINK[0]
    near[floor & crack] = INK[0]
    for colour, rx, ry in ((FIRE[0], 170, 80), (FIRE[1], 100, 56), (BRASS[2], 54, 28)):
        near[floor & crack & pool(near, _FALL, 205, rx, ry)] = colour
    near[floor & ~shift(floor, 0, 1) & (abs(near.x - _FALL) < 90)] = BRASS[2]
    near[floor & shift(floor, 0, 1) & ~shift(floor, 0, 2)] = FIRE[0]


def _outfall(stage: Stage) -> None:
    def pour(phase: float) -> Canvas:
        canvas = Canvas(80, 112)
        waterfall(canvas, 40, 2, 104, 14, _MOLTEN, phase)
        land.froth(canvas, Place(40, 104), 28, _MOLTEN[2:], phase)
        return canvas

    stage.play("outfall", looped(pour, 8), _FALL - 40, 74)


def _steam(phase: float) -> Canvas:
    canvas = Canvas(44, 56)
    plume = canvas.nothing()
    for puff in range(-1, 6):
        age = (phase * 2 + puff - 1) / 5
        x, y = 16 + 12 * age**2 + 5 * age * (puff % 2), 54 - 46 * age
        if 0 < age < 1:
            plume |= canvas.ellipse(x, y, 0.5 + 6 * math.sin(math.pi * age**1.4))
    canvas[plume] = STONE[2]
    canvas[plume & shift(plume, -1, -1)] = STONE[3]
    canvas[plume & ~shift(plume, 2, 2) & shift(plume, -1, -1)] = STONE[4]
    return canvas


def _stalagmites(spikes: str) -> Canvas:
    canvas = Canvas(70, 90)
    for x, height, half in path(spikes):
        spike = canvas.limb(
            [(x, 94, half), (x + 1, 90 - height * 0.45, half * 0.55), (x - 1, 90 - height, 0.8)]
        )
        canvas[spike] = INK[0]
        canvas[spike & ~shift(spike, 6, 0) & ((canvas.y + canvas.x // 3) % 11 > 0)] = INK[1]
        canvas[spike & ~shift(spike, 2, 0)] = STONE[0]
        canvas[spike & ~shift(spike, -1, 1)] = FIRE[0]
    return canvas
