"""Draws the trim. Each painter fills a canvas the size of its trim's site."""

import random
from collections.abc import Callable

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip
from assets.source.kit.masks import grow
from assets.source.kit.palette import BRASS, CLEAR, GRIME, LEAF, SILT
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import stone_arch
from assets.source.terrain.atlas import TILE, Trim
from assets.source.terrain.ironwork import buried_main
from assets.source.terrain.peat import buried
from assets.source.terrain.planks import THICKNESS, bracket
from assets.source.terrain.quay import frozen_trim
from assets.source.terrain.styles import Style, Top
from assets.source.terrain.turf import lay_turf, skyline

Painter = Callable[[Canvas, Style, int, random.Random], None]

_BLOOMS = (".l. lda .a.", "l.l lll .a.", ".ll. lldl alla .aa.")
_WEEDS = (
    "..MM.. .M..L. .M.L.. ..L... ..L... ..J...",
    "L..... .L..M. .J.L.. ..JL.L ..J.J. ..JJ..",
    ".NMM. NMMLL ..J.. ..L.. ..J..",
    "..L.. L.L.M .JL.L .JJJ. ..J..",
    "MM..... ..L.... ..L..LM ..J.L.. ..JJ... ..J.... ..J....",
    "....NM. NM.NMLL ML..J.. .J..J..",
)
_CINDERS = ("..JI... .JIHk.. JIHkkJk", ".LJ.... JIHk.Jk", "...J.. .JIHk. JHkHkk")


def draw_trim(trim: Trim, variant: int, style: Style, seed: int) -> Canvas:
    canvas = Canvas(len(trim.site[0]) * TILE, len(trim.site) * TILE)
    mirrored = trim.name.startswith("right_")
    name = trim.name.removeprefix("right_").removeprefix("left_")
    painter = _PAINTERS[name]
    if style.frozen:
        frozen_trim(canvas, name, variant, style)
    # Nothing takes root in iron.
    elif style.top is not Top.TREAD or style.grimy or painter in (_bracket, _relic):
        painter(canvas, style, variant, random.Random(seed))
    return canvas.flipped() if mirrored else canvas


def _strand(canvas: Canvas, x: int, y: int, length: int, style: Style, rng: random.Random) -> None:
    """Ivy, or a run of mud with a drop falling from it."""
    seed = rng.randrange(999)
    if not style.grimy:
        ivy(canvas, x, y, length, style.growth, seed, bloom=seed % 2 == 0)
        return
    drip(canvas, x, y + 1, length * 0.6, SILT, 1.3)
    if length > 14:
        canvas[canvas.rect(x, y + length * 0.6 + 6, 1, 2)] = SILT[1]


def _bracket(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    canvas.put(bracket(style, rng), TILE, 0)
    if variant and (style.grimy or style.top is not Top.TREAD):
        _strand(canvas, TILE + 9, 4, 18, style, rng)


def _lip(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    """Growth that spills over a left-hand corner."""
    if style.top is not Top.TURF and variant < 2:
        return
    turf = Canvas(TILE + 2, 2 * TILE)
    lay_turf(turf, TILE, style, rng, (8, 6 if style.top is Top.TURF else 1))
    skyline(turf, TILE, style, rng)
    turf.dot(0, TILE, CLEAR)
    canvas.put(turf, TILE - 2)
    if variant:
        _strand(canvas, TILE + (0 if style.grimy else 1), TILE + 4, 8 + 6 * variant, style, rng)


def _creeper(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    _patch(canvas, style, variant, rng)
    for x in rng.sample((8, 15, 23), 1 + variant % 2):
        _strand(canvas, x, TILE + 4, rng.randint(14, 24), style, rng)


def _patch(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    """A stretch of growth: a flower bed on turf, and a spread of moss or mud on bare stone."""
    inset = 0 if style.top is Top.TURF else rng.randint(0, 2 + 2 * variant)
    patch = Canvas(canvas.width - 2 * inset, canvas.height)
    if style.top is not Top.TURF:
        lay_turf(patch, TILE, style, rng, (1, 1))
    skyline(patch, TILE, style, rng)
    for x in rng.sample(range(5, patch.width - 4, 5), 1 if style.grimy else 1 + variant % 3):
        _plant(patch, x, style, variant, rng)
    canvas.put(patch, inset)


def _flowers(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    _tuft(canvas, style, variant, rng)
    if style.top is Top.TURF or variant < 2:
        for x in (rng.randint(4, 11),) if style.grimy or variant % 2 else (4, 11):
            _plant(canvas, x, style, variant, rng)


def _tuft(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    if style.top is Top.TURF:
        skyline(canvas, TILE, style, rng)
    elif variant == 0:
        mid, light = GRIME[3:5] if style.grimy else style.growth[2:]
        canvas.stand(grid("l...l .l.m. .mm.l ..mm.", l=light, m=mid), rng.randint(4, 11), TILE)


def _plant(canvas: Canvas, x: int, style: Style, variant: int, rng: random.Random) -> None:
    if style.grimy and style.iron:
        canvas.stand(grid(_CINDERS[(variant + x) % len(_CINDERS)]), x, TILE)
        return
    if style.grimy:
        canvas.stand(grid(_WEEDS[(variant + x) % len(_WEEDS)]), x, TILE)
        return
    dark, light = style.petals[variant % len(style.petals)]
    height = rng.randint(3, 7)
    canvas[canvas.rect(x, TILE - height, 1, height)] = LEAF[1]
    canvas[canvas.line([(x, TILE - 1), (x + rng.choice((-2, 2)), TILE - 3)])] = LEAF[2]
    canvas.stand(grid(rng.choice(_BLOOMS), a=dark, l=light, d=BRASS[2]), x, TILE - height)


def _hanging(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    x = rng.randint(7, 9)
    if style.grimy:
        canvas.form(canvas.ellipse(x, TILE - 2, 5, 1.5), SILT, puff=10)
    _strand(canvas, x, TILE - (3 if style.grimy else 7), 11 + 3 * variant, style, rng)


def _relic(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    """Something built into the depths of a wall: a drain, the kingdom's drop or a round vent."""
    x, top = 3 * TILE, 3 * TILE + 3
    if style.roots:
        buried(canvas, x, top + 12, variant, style)
        return
    if style.iron and variant:
        buried_main(canvas, x, top + 12, variant, style)
        return
    if variant == 1:
        slab = canvas.rect(x - 11, top, 22, 24)
        canvas[grow(slab)] = style.stone[1]
        canvas.bevel(slab, style.stone[2], style.stone[3], style.stone[2])
        drop = canvas.ellipse(x, top + 14, 5) | canvas.polygon(
            [(x, top + 4), (x + 4, top + 11), (x - 4, top + 11)]
        )
        canvas.bevel(drop, style.stone[3], style.stone[4], style.stone[1])
        return
    if variant:
        hole = canvas.ellipse(x, top + 12, 7)
        canvas[grow(hole, 5)] = style.stone[1]
        canvas.bevel(grow(hole, 4) & ~hole, style.stone[2], style.stone[3], style.stone[2])
    else:
        hole = canvas.arch(x, top + 4, 9, top + 26)
        stone_arch(canvas, x, top + 4, 9, top + 26, 4, style.stone[1:4], stones=5)
    canvas[hole] = style.stone[0]
    canvas[hole & ((canvas.x - x) % 4 == 0)] = style.stone[2]


def _plank_litter(canvas: Canvas, style: Style, variant: int, rng: random.Random) -> None:
    if style.grimy:
        splat = Canvas(10 + 2 * variant, TILE)
        lay_turf(splat, 0, style, rng, (1, 1))
        canvas.put(splat, 1, TILE)
    if variant:
        _strand(canvas, 8, TILE + THICKNESS - 4, 6 + 5 * variant, style, rng)


_PAINTERS: dict[str, Painter] = {
    "bracket": _bracket,
    "lip": _lip,
    "creeper": _creeper,
    "patch": _patch,
    "flowers": _flowers,
    "tuft": _tuft,
    "hanging": _hanging,
    "relic": _relic,
    "plank_litter": _plank_litter,
}
