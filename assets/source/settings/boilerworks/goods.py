"""What stands about the yard: wagons, coal and soap."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import INK, PEARL, PINK, SOOT
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks.brushes import (
    block,
    drum,
    ledge,
    rivets,
    shade,
    smutted,
    turned,
)
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.atlas import TILE


def _timber(mood: Works) -> tuple[int, ...]:
    return (*mood.wood, mood.wood[3])


def coal(canvas: Canvas, heap: Mask, mood: Works) -> None:
    """Washed, it shines blue."""
    rng, glint = random.Random(canvas.width), PEARL[0] if mood.clean else SOOT[4]
    lumps = Canvas(canvas.width, canvas.height, SOOT[0])
    for y in range(0, canvas.height, 4):
        for x in range(y % 8 // 2, canvas.width, 6):
            lit = x < canvas.width * 0.55 + rng.randint(-12, 12)
            tones = {"a": SOOT[1], "b": SOOT[1 + lit], "c": rng.choice((SOOT[3], SOOT[2], glint))}
            lump = grid(".cb.. cbbba bbaak .akk." if lit else ".bb. baak .ak.", **tones)
            lumps.put(lump, x + rng.randint(-1, 1), y + rng.randint(-1, 1))
    canvas[grow(heap)] = INK[0]
    canvas[heap] = lumps.pixels


def coal_heap(mood: Works, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    slope = abs(canvas.x - width * 0.46) / width * 2.1 * height + wave(canvas.x // 2, 2, (3.3, 1.2))
    coal(canvas, canvas.y > slope.clip(4) + 1, mood)
    if width > 60:
        canvas[canvas.limb(path("66,26,0.6 77,5,0.6")) | canvas.rect(75, 3, 6, 2)] = mood.wood[3]
    return canvas


def _chassis(canvas: Canvas, mood: Works) -> None:
    """Small solid wheels, half hidden, which nobody will try to spin."""
    foot = canvas.height
    for x in (20, canvas.width - 21):
        canvas.form(canvas.ellipse(x, foot - 7, 6), mood.slate[1:4], puff=4, edge=INK[0])
        block(canvas, (x - 2, foot - 11, 5, 5), mood.metal)
    block(canvas, (2, foot - 13, canvas.width - 4, 3), mood.slate)
    for x in (1, canvas.width - 3):
        block(canvas, (x, foot - 15, 2, 7), mood.metal)


def wagon(mood: Works, rows: int) -> Canvas:
    """An open truck two rows high, or a van of three."""
    canvas = Canvas(5 * TILE, rows * TILE)
    paint = mood.iron if rows == 2 else mood.brick
    side = block(canvas, (9, 1, 62, canvas.height - 14), paint)
    shade(canvas, side & (canvas.y % 5 == 3), paint)
    for x in (9, 28, 49, 68):
        rivets(canvas, block(canvas, (x, 3, 3, canvas.height - 16), mood.slate), mood.slate, 6)
    _emblem(canvas, 40, canvas.height // 2 - 5, mood)
    _chassis(canvas, mood)
    return ledge(smutted(canvas, mood, rows), 4, rows, mood)


def _emblem(canvas: Canvas, x: int, y: int, mood: Works) -> None:
    drop = "...a... ...a... ..aba.. .abaaa. abaaaaa abaaaaa .aaaaa. ..aaa.."
    canvas.centre(grid(drop, a=mood.metal[3], b=mood.metal[4]), x, y)


def tanker(mood: Works) -> Canvas:
    canvas = Canvas(6 * TILE, 3 * TILE)
    tank = drum(canvas, canvas.limb(path("20,19,15 75,19,15")), mood.copper, lying=True)
    for x in (22, 70):
        drum(canvas, (x, 3, 4, 33), mood.iron, lying=True)
    rivets(canvas, tank & ((canvas.x == 38) | (canvas.x == 58)), mood.copper, 4)
    _chassis(canvas, mood)
    return ledge(smutted(canvas, mood), 4, 3, mood)


def rails(mood: Works) -> Canvas:
    """A siding that runs just behind the edge of the ground."""
    canvas = Canvas(4 * TILE, 5)
    canvas[(canvas.x % 8 < 5) & (canvas.y > 2)] = mood.wood[2]
    for y, tone in enumerate((3, 1, 0)):
        canvas[canvas.y == y] = mood.slate[tone]
    return canvas


def _box(canvas: Canvas, x: int, y: int, size: int, mood: Works) -> None:
    wood = _timber(mood)
    face = block(canvas, (x + 1, y + 1, size - 2, size - 2), wood)
    inner = canvas.rect(x + 4, y + 4, size - 8, size - 8)
    canvas[inner & ((canvas.x - x) % 5 == 3) | inner & ~shift(inner, 1, 1)] = wood[1]
    canvas[face & inner & (abs(canvas.x - x + canvas.y - y - size + 1) < 2)] = wood[3]


def crate(mood: Works) -> Canvas:
    canvas = Canvas(2 * TILE, 2 * TILE)
    _box(canvas, 0, 0, 32, mood)
    return ledge(canvas, 2, 2, mood)


def crates(mood: Works) -> Canvas:
    canvas = Canvas(48, 38)
    for x, y, size in ((0, 16, 22), (21, 14, 24), (9, 0, 17)):
        _box(canvas, x, y, size, mood)
    return smutted(canvas, mood)


def bench(mood: Works) -> Canvas:
    canvas = Canvas(3 * TILE, TILE)
    for x in (4, 40):
        block(canvas, (x, 3, 4, 14), mood.iron)
    block(canvas, (8, 10, 32, 1), mood.iron)
    return ledge(canvas, 3, 1, mood)


def drums(mood: Works) -> Canvas:
    canvas = Canvas(48, 42)
    for x, y, paint in ((3, 22, mood.iron), (25, 22, mood.copper), (13, 2, mood.glass)):
        cask = drum(canvas, (x, y, 18, 20), paint, matt=True)
        shade(canvas, cask & ((canvas.y - y) % 7 == 5), paint)
    return smutted(canvas, mood)


def sacks(mood: Works) -> Canvas:
    canvas = Canvas(44, 26)
    for x, top in ((32, 8), (12, 4)):
        coal(canvas, canvas.ellipse(x, top + 2, 6, 4), mood)
        sack = turned(canvas, x, [(top + 3, 8), (top + 6, 6), (top + 12, 9), (25, 9)])
        canvas.form(sack, mood.dressing[1:4], puff=24, edge=mood.dressing[0])
    return canvas


def soap_stack(mood: Works) -> Canvas:
    """What the works makes."""
    canvas = Canvas(52, 34)
    soap = (*PINK, PINK[3]) if mood.clean else mood.dressing
    for row in range(4):
        for bar in range(4 - row):
            cake = canvas.rect(3 + row * 6 + bar * 12, 23 - row * 7, 11, 6)
            block(canvas, cake, mood.glass if (row + bar) % 3 == 2 else soap)
    block(canvas, (canvas.y == 30) | (canvas.y > 30) & (canvas.x % 23 < 6), _timber(mood))
    return canvas


def barrow(mood: Works) -> Canvas:
    canvas = Canvas(46, 26)
    block(canvas, canvas.limb(path("2,11,0.6 34,20,0.6")) | canvas.rect(12, 15, 2, 11), mood.slate)
    coal(canvas, canvas.ellipse(26, 8, 11, 5), mood)
    canvas.form(canvas.ellipse(35, 21, 4), mood.slate[1:4], puff=4, edge=INK[0])
    block(canvas, canvas.polygon(path("11,8 42,8 33,18 16,16")), mood.iron)
    return canvas


def tools(mood: Works) -> Canvas:
    """A rack for a wall: a shovel, a spanner and a sledge."""
    canvas = Canvas(48, 36)
    block(canvas, (1, 6, 46, 3), _timber(mood))
    for x in (9, 39):
        block(canvas, (x, 2, 1, 24), _timber(mood))
    block(canvas, turned(canvas, 9, path("23,4 31,4 34,1")), mood.dressing)
    jaws = canvas.ellipse(24, 24, 4) & ~canvas.rect(23, 24, 3, 6)
    block(canvas, jaws | canvas.rect(23, 4, 3, 18), mood.metal)
    block(canvas, (34, 24, 11, 6), mood.slate)
    return canvas


def signal(mood: Works) -> Canvas:
    """A semaphore, which the wash sets to clear."""
    canvas = Canvas(44, 96)
    block(canvas, turned(canvas, 10, path("1,0 6,2 96,3")), mood.dressing)
    arm = Place(10, 18, -35 * mood.clean)
    block(canvas, canvas.polygon(arm("-5,-2 29,-2 29,2 -5,2")), mood.copper)
    canvas[canvas.polygon(arm("20,-2 23,-2 23,2 20,2"))] = mood.dressing[0]
    drum(canvas, (5, 82, 11, 14), mood.iron)
    return smutted(canvas, mood)
