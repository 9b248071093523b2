"""The washing, and those who carry it, scrub it or swim past it."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import looped, toward
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.river import village
from assets.source.river.stretch import FRAMES, Stretch

# The band across a sheet, by its letter. In the dust it is a blot.
_DYES = {"w": None, "b": WATER[2], "p": PINK[2], "c": BRASS[2]}
_GRAZING = (
    ".ww.ww.ww. wwwwwwlKKK wwwlwwlKwK lwwwwll.KK .llsll.... .K...K....",
    ".ww.ww.... wwwwwwlw.. wwwlwwlKK. lwwwwllKwK .llsll.KKK .K...K....",
)
_SCRUBBING = (
    "..ww... .wyyw.. ..yy... .ffff.. yffffy. ywwwwy. .hwwh.. .wllw..",
    "....... ..ww... .wyyw.. .fyyf.. .ffff.. yfwwfy. yhwwhy. hwllwh.",
)


def line(sheets: str, height: int, ragged: bool, lead: float) -> list[Canvas]:
    """Sheets between two posts. One gust runs along them, and `lead` is where they stand."""
    wide = height * 2 // 3 + 2
    span = len(sheets) * (wide + 3) + 4

    def draw(phase: float) -> Canvas:
        canvas = Canvas(span + 12, height + 2)
        for number, letter in reversed(list(enumerate(sheets))):
            left = 3 + number * (wide + 3)
            gust = (phase - (lead + left) / 70) * math.tau
            cloth = _sheet(wide, height - 4, _DYES[letter], ragged, gust)
            canvas.put(cloth, left - 1, 1 + (0 < number < len(sheets) - 1))
        rope = canvas.line([(1, 1), (wide, 2), (span - wide, 2), (span, 1)])
        canvas[rope & ~canvas.painted] = MUD[1]
        for x in (0, span):
            post = canvas.rect(x, 0, 2, height + 2) & ~canvas.holds(*PEARL)
            canvas[post] = np.where(canvas.x == x, MUD[3], MUD[1])
        return canvas

    return looped(draw, FRAMES)


def _sheet(width: int, drop: int, dye: int | None, ragged: bool, gust: float) -> Canvas:
    canvas = Canvas(width + 14, drop + 4)
    down = (canvas.y - 1) / drop
    across = (canvas.x - 1 - down**2 * drop * (0.3 + 0.2 * math.sin(gust))) / width
    fold = np.sin(across * 7 + down * 2 - gust)
    hem = 0.92 + 0.07 * fold - 0.08 * across * (1 + math.sin(gust))
    if ragged:
        hem -= abs(across * 3 % 1 - 0.5) * 0.5 * (across < 0.7)
    cloth = (across >= 0) & (across < 1) & (down >= 0) & (down < hem)
    canvas[cloth] = WHITE
    if dye is not None and not ragged:
        canvas[cloth & (abs(hem - down - 0.27) < 0.1)] = dye
    canvas.remap(cloth & (fold * (0.4 + down) > 0.45), DARKER)
    canvas.remap(cloth & (fold * down > 0.62), DARKER)
    if dye is not None and ragged:
        canvas[cloth & (np.hypot(across - 0.55, down - 0.4) < 0.2 + 0.05 * fold)] = STONE[1]
    return canvas.outline(STONE[0], STONE[1])


def basket() -> Canvas:
    return grid("..wwl... .wwlw33. wwgglwwl qqqqqqpp pqpqpopo .qpqpoo.").outlined(MUD[1])


def heap(dirty: bool) -> Canvas:
    """As it was dropped, or folded."""
    if not dirty:
        rows = ".wwwwwwwl.. .llllllls.. 4433333332. 3322222221. .hhgggggggf .ggfffffffe"
        return grid(f"{rows} wwwwwwwwwl. llllllllls.").outlined(INK[1])
    canvas = Canvas(25, 13)
    for x, y, radius in path("12,5,4 6,9,4 18,9,4 12,10,4"):
        canvas.form(canvas.ellipse(x, y, radius + 1, radius - 1), OCHRE[3:6], edge=OCHRE[0])
    return canvas


def runaway(ragged: bool) -> list[Canvas]:
    """A sheet that has slipped its pegs."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(24, 20)
        ripple = canvas.x / 3 - phase * math.tau
        down = canvas.y - 8 + canvas.x / 5 - 1.8 * np.sin(ripple)
        sheet = (down >= 0) & (down < 9) & (abs(canvas.x - 10 - down / 3) < 8)
        if ragged:
            sheet &= (canvas.x > 7) | (down % 4 < 2)
        canvas[sheet] = np.where(np.cos(ripple) > 0.4, PEARL[1], WHITE)
        canvas[sheet & (abs(canvas.x - 14 - down / 3) < 1)] = PINK[2]
        return canvas.outline(STONE[1])

    return looped(draw, FRAMES)


def sheep(number: int) -> list[Canvas]:
    poses = [grid(pose).outlined(STONE[0]) for pose in _GRAZING]
    frames = [poses[(step + number) % 4 > 0] for step in range(4)]
    return [frame.flipped() for frame in frames] if number % 2 else frames


def goose() -> list[Canvas]:
    return village.bobbing(grid(".....ww. .....wkR .....w.. w.wwwwl. wwwllwl. .lllls.."))


def laundress(lead: int) -> list[Canvas]:
    poses = [grid(pose).outlined(INK[1]) for pose in _SCRUBBING]
    return [poses[(step + lead // 8) % 2] for step in range(4)]


def cart() -> list[Canvas]:
    """Nose down, with its load leaping and a sheet streaming behind."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(48, 32)
        jolt = round(abs(math.sin(phase * math.tau)))
        bed = Place(28, 21 - jolt, 12)
        tail = [(20 - out, 9 + math.sin(out / 3 - phase * math.tau) * 1.6, 2.4 - out / 10)
                for out in range(0, 18, 3)]  # fmt: skip
        canvas.bevel(canvas.limb(tail), WHITE, WHITE, PEARL[0])
        loads = (PEARL, PINK[1:], PEARL, PEARL)
        for (x, y, radius), ramp in zip(bed("-1,-12,4 6,-8,4 -7,-8,4 0,-6,4"), loads, strict=True):
            canvas.form(canvas.ellipse(x, y - jolt, radius + 1, radius), ramp, edge=STONE[1])
        side = canvas.polygon(bed("-13,-5 13,-5 11,2 -11,2"))
        canvas[side] = WATER[1]
        for stave in (-6, 0, 6):
            canvas[canvas.line(bed(f"{stave},-5 {stave},2"))] = WATER[0]
        canvas[side & ~shift(side, 0, 1)] = MUD[4]
        for x, y in Place(28, 21, 12)("-7,4 7,4"):
            hub = round(x), round(y)
            canvas[canvas.ellipse(*hub, 4)] = MUD[3]
            canvas[canvas.ellipse(*hub, 2.8)] = MUD[0]
            for spoke in range(4):
                canvas[canvas.line([hub, toward(hub, (spoke + phase * 2) * 90, 3)])] = MUD[4]
        canvas.outline(INK[1])
        for puff in range(2):
            age = (puff + phase) / 2
            size = 2.4 * math.sin(age * math.pi)
            canvas[canvas.ellipse(15 - age * 12, 25 - age * 6, size)] = BRASS[3]
        return canvas

    return looped(draw, FRAMES)


def suds(stretch: Stretch, x: int, y: int) -> None:
    """The wash-house's lather, carried off downstream."""

    def drift(canvas: Canvas, phase: float) -> None:
        for raft in range(6):
            age = (raft + phase) / 6
            at = x + age * 50, y + 4 + age**1.5 * 32 + 2 * math.sin(age * 19)
            foam = canvas.ellipse(*at, 4.5 * (1 - age), 2.2 * (1 - age) + 0.2)
            canvas[shift(foam, 1, 1) & stretch.wet] = WATER[3]
            canvas[foam & stretch.wet] = WHITE

    stretch.flowing.append(drift)
