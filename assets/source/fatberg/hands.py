"""Its right hand in four shapes, the rolls of an arm, and the grease that it throws."""

from assets.source.fatberg.clay import GLASS, LARD, RED, Clay
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DUSK,
    FIRE,
    GRIME,
    INK,
    MUD,
    PINK,
    SOOT,
    WATER,
    WHITE,
    Ramp,
)

_SIZE, _WRIST = (130, 130), (65, 100)
# It wears the kingdom's lost washing-up gloves.
_RUBBER = (MUD[0], BRICK[1], BRICK[2], FIRE[1], FIRE[1], DUSK[0], DUSK[1])
_SLEEVE = (INK[0], INK[1], SOOT[2], GRIME[3], GRIME[4], GRIME[5], GRIME[5])
_HOT = (MUD[0], BRICK[2], BRASS[1], BRASS[1], BRASS[2], BRASS[3], WHITE)


def _fist() -> Clay:
    """Knuckles down, standing on its anchor."""
    clay = Clay(_SIZE, _WRIST)
    clay.ball((0, -38), (30, 25, 18))
    for x, drop in ((-21, 3), (21, 2), (-7, 0), (7, 0)):
        clay.roll(f"{x * 0.9},-30,8 {x},{-10 - drop},8.6", 16, 0)
    clay.roll("-28,-44,9 -27,-30,8 -10,-25,7", 30, 0)
    clay.roll("-21,-60,6 0,-57,6 21,-60,6", 18, 0)
    clay.dye(clay.moulded, _RUBBER)
    clay.drip(12, -60, 20, 2.4, LARD)
    return clay


def _frozen(glint: int) -> Canvas:
    """In a block of ice, starred as the walls are that a slide can smash."""
    clay = _fist()
    block = clay.shape("-36,-1 -38,-34 -30,-50 -14,-46 -4,-54 14,-47 28,-52 38,-36 36,-1", False)
    clay.dye(block, GLASS)
    canvas, fist = clay.baked(), clay.moulded
    canvas[block & ~grow(fist)] = WATER[3]
    canvas[block & grow(fist) & ~fist] = WATER[1]
    canvas[block & ~shift(block, -3, -2)] = WATER[1]
    canvas[block & ~shift(block, 2, 2)] = WHITE
    canvas[block & (abs(clay.x + clay.y * 0.6 + 50 - 22 * glint) < 3)] = WHITE
    for ray in ("-14,-38", "12,-40", "20,-18", "6,-4", "-18,-10"):
        canvas[clay.stroke(f"0,-22,1.4 {ray},0.3")] = WATER[0]
    canvas[grow(block) & ~block] = INK[0]
    return canvas


def _palm(stuff: Ramp, spread: float = 1) -> Canvas:
    """Seen from behind, about its middle."""
    clay = Clay(_SIZE, (65, 70))
    for x, y in ((-22, -36), (27, -26), (-5, -45), (13, -42)):
        clay.roll(f"{x * 0.6},-4,9 {x * spread},{y},7.5", 4, 0, stuff)
    clay.roll(f"-14,16,10 {-38 * spread},0,7.5", 4, 2, stuff)
    clay.ball((1, 8), (27, 26, 16), 6, 5, stuff)
    clay.roll("-19,32,6 1,35,6 21,32,6", 18, 0, stuff)
    return clay.baked()


def _edge() -> Canvas:
    """Fingers first, flat along the ice."""
    clay = Clay(_SIZE, _WRIST)
    for y, reach in ((-6, 18), (-24, 20), (-15, 25)):
        clay.roll(f"-8,{y},7 {reach},{y},5.6", 4 + reach / 3, 0)
    clay.ball((-14, -16), (19, 16, 14), 10, 4)
    clay.roll("-30,-30,5 -32,-17,5 -30,-5,5", 22, 0)
    clay.dye(clay.moulded, _RUBBER)
    return clay.baked()


def _roll(radius: int) -> Canvas:
    clay = Clay((2 * radius + 7, 2 * radius + 7), (radius + 3, radius + 3))
    clay.ball((0, 0), (radius, radius, radius * 0.8), stuff=_SLEEVE)
    return clay.baked()


def _mark(phase: float) -> Canvas:
    """Where a slap will land."""
    clay = Clay(_SIZE, (65, 65))
    reach = 36 + round(2 * swing(phase))
    ring = clay.oval(0, 0, reach) & ~clay.oval(0, 0, reach - 3)
    clay.canvas[ring & (abs(clay.x) > 8) & (abs(clay.y) > 8)] = FIRE[1]
    return clay.canvas.outline()


def _shadow(phase: float) -> Canvas:
    """And where a fist will."""
    clay = Clay(_SIZE, (65, 65))
    disc = clay.oval(0, 0, 30 + round(2 * swing(phase)), 5)
    clay.canvas[disc] = FIRE[1]
    clay.canvas[shrink(disc, 2)] = INK[1]
    return clay.canvas.outline()


def clips() -> dict[str, Clip]:
    sore = (*RED[:4], PINK[1], PINK[2], WHITE)
    return {
        "fist": Clip([_fist().baked()], anchor=_WRIST),
        "frozen": Clip([_frozen(glint) for glint in (-2, 1, 2, 3)], (30, 3, 3, 3), anchor=_WRIST),
        "palm": Clip([_palm(_RUBBER), _palm(_RUBBER, 1.12)], 9, anchor=(65, 70)),
        "sore": Clip([_palm(sore), _palm(sore, 1.2)], 7, anchor=(65, 70)),
        "edge": Clip([_edge()], anchor=_WRIST),
        "arm": Clip.centred([_roll(radius) for radius in (17, 20, 23, 26)], 1),
        "mark": Clip.centred([_mark(phase) for phase in phases(4)], 4),
        "shadow": Clip.centred([_shadow(phase) for phase in phases(4)], 4),
    }


def _grease(wide: float, high: float, bubble: float) -> Canvas:
    clay = Clay((40, 30), (20, 26))
    clay.ball((0, -high + 2 * (high < 6)), (wide, high, high), stuff=_HOT)
    if bubble:
        clay.ball((3, -high - 2), (bubble, bubble, bubble), 2, stuff=_HOT)
    canvas = clay.baked()
    canvas[~clay.moulded & canvas.painted] = FIRE[1]
    return canvas.outline().cropped(0, 0, 40, 28)


def grease() -> dict[str, Clip]:
    return {
        "fly": Clip([_grease(7 + each, 7 - each, 0) for each in (-1, 0, 1, 0)], 4),
        "puddle": Clip([_grease(12, 5, bubble) for bubble in (0, 2, 3, 4)], 8),
    }
