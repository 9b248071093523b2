"""Arches and piers. A bay runs from the middle of one pier to the middle of the next."""

import math
import random
from dataclasses import dataclass

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import CLEAR, DARKER, INK, PINK, SILT, WATER
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.aqueduct import blocks
from assets.source.settings.aqueduct.lights import window


@dataclass(frozen=True)
class Order:
    """One size of arch, in pixels."""

    name: str
    bay: int
    spring: int  # from the underside of the deck down to where the curve begins
    rise: int
    pier: int
    ring: int
    reveal: int  # how much of the arch's inner face shows
    wedges: int
    states: tuple[str, ...]  # `left` and `right` leave only that haunch standing

    @property
    def radius(self) -> int:
        return (self.bay - self.pier) // 2


_WORN = ("whole", "cracked", "overgrown")
_RUINED = (*_WORN, "pierced", "holed", "left", "right")
SMALL = Order("small", 48, 28, 16, 16, 5, 3, 7, _WORN)
MIDDLE = Order("middle", 96, 56, 36, 24, 8, 5, 13, _RUINED)
GREAT = Order("great", 192, 96, 76, 40, 12, 8, 23, (*_RUINED, "lodged", "crested"))
VAST = Order(
    "vast", 320, 112, 92, 40, 13, 8, 35, ("overgrown", "pierced", "holed", "lodged", "crested")
)
ORDERS = (SMALL, MIDDLE, GREAT, VAST)
PIERS = (SMALL, MIDDLE, GREAT)  # a vast arch stands on a great arch's piers
SHAFT_HEIGHTS = (64, 16)
_TRAIL = 44  # room under the spring for creepers


def arch(mood: Mood, order: Order, state: str) -> Canvas:
    """The head of one bay, in one of its order's states."""
    seed = order.bay + sum(state.encode())
    canvas = Canvas(order.bay, order.spring + _TRAIL)
    middle, stone = order.bay / 2 - 0.5, mood.stone
    opening = canvas.ellipse(middle, order.spring, order.radius - 0.5, order.rise)
    outer = canvas.ellipse(middle, order.spring, order.radius + order.ring, order.rise + order.ring)
    above = canvas.y < order.spring
    wall, ring = above & ~opening, above & outer & ~opening
    wedges = blocks.wedges(canvas, middle, order.spring, order.wedges, order.radius / order.rise)
    bond = np.where(ring, wedges, blocks.courses(canvas, 16, 8))
    blocks.weather(canvas, wall, bond, stone, seed)
    canvas[wall & grow(ring)] = stone[0]
    blocks.dress(canvas, ring, bond, (stone[0], *stone[2:4]))
    _show_inner_face(canvas, mood, order, opening & above)
    _set_keystone(canvas, mood, order)
    _hang_corbels(canvas, mood, order)
    _ruin(canvas, mood, order, state, bond, seed)
    body = canvas.painted
    canvas[grow(body) & ~body & above] = INK[0]
    if mood.grimy:
        _stain(canvas, order, seed)
    if state == "lodged":
        for x in (order.bay // 14 + 3, order.bay - order.bay // 14 - 3):
            window(canvas, mood, x, 16, 4, 18)
    elif state == "crested":
        _mount_crest(canvas, mood, order)
    elif state in ("overgrown", "left", "right"):
        _overgrow(canvas, mood, order, seed)
    return canvas


def _show_inner_face(canvas: Canvas, mood: Mood, order: Order, opening: Mask) -> None:
    clear = shift(opening, -order.reveal, order.reveal // 2)
    face = opening & ~clear
    lit = face & (canvas.x > order.bay / 2) & (canvas.y > order.spring - order.rise * 0.6)
    canvas[face] = mood.stone[0]
    canvas[lit] = mood.stone[2]
    canvas[lit & (canvas.y % 8 == 7)] = mood.stone[1]
    canvas[lit & shift(clear, 1, 0)] = mood.stone[4]


def _set_keystone(canvas: Canvas, mood: Mood, order: Order) -> None:
    middle, crown, half = order.bay // 2, order.spring - order.rise, order.ring * 0.6
    top = crown - order.ring - 2
    key = [(middle - half - 1, top), (middle + half, top)]
    key += [(middle + half - 2, crown + 2), (middle - half + 1, crown + 2)]
    canvas.bevel(canvas.polygon(key), mood.stone[3], mood.stone[4], mood.stone[1])


def _mount_crest(canvas: Canvas, mood: Mood, order: Order) -> None:
    """The kingdom's drop on a shield, between swags of bunting."""
    x = order.bay // 2
    cloth = (INK[1], PINK[0]) if mood.grimy else PINK[1:3]
    for flag, left in enumerate(range(6, order.bay - 12, 12)):
        top = 7 + 9 * abs(math.sin((left + 4) / x * math.pi))
        canvas[canvas.line([(left - 2, top), (left + 10, top)])] = mood.marble[2]
        if not (mood.grimy and flag % 3 == 1):
            pennant = canvas.polygon([(left, top + 1), (left + 8, top + 1), (left + 4, top + 10)])
            canvas[pennant] = mood.metal[2] if flag % 4 == 0 else cloth[flag % 2]
    shield = canvas.blob([(x - 11, 6), (x, 4), (x + 11, 6), (x + 10, 21), (x, 32), (x - 10, 21)])
    canvas.form(shield, mood.metal, puff=6, edge=INK[0], cast=3)
    canvas[shrink(shield, 3)] = INK[1] if mood.grimy else WATER[0]
    canvas.form(canvas.limb([(x, 10, 0.4), (x, 19, 4)]), mood.water[2:], puff=20)


def _hang_corbels(canvas: Canvas, mood: Mood, order: Order) -> None:
    canvas.remap(canvas.y < 5 + (order.bay > SMALL.bay) * 3, DARKER)
    corbels = (canvas.y < 5) & ((canvas.x + 9) % 12 < 6)
    canvas.bevel(corbels, mood.stone[1], mood.stone[2], mood.stone[1])


def _ruin(
    canvas: Canvas, mood: Mood, order: Order, state: str, bond: np.ndarray, seed: int
) -> None:
    x, y, size = order.bay * 0.11 + 2, order.spring * 0.3 + 1, order.bay / 22
    if state == "cracked":
        rng = random.Random(seed)
        for start in (0.24, 0.7):
            steps = range(6, order.spring, 6)
            crack = canvas.line([(order.bay * start + rng.randint(-4, 4), down) for down in steps])
            canvas[shift(crack, 1, 0) & canvas.painted] = mood.stone[3]
            canvas[crack & canvas.painted] = INK[0]
    elif state == "pierced":
        for centre in (int(x), order.bay - int(x)):
            hole, bond = canvas.ellipse(centre, int(y), size), blocks.wedges(canvas, centre, y, 4)
            blocks.dress(canvas, canvas.ellipse(centre, int(y), size + 4), bond, mood.stone[1:5])
            canvas[hole] = mood.stone[0]
            canvas[hole & shift(hole, -2, 1)] = CLEAR
    elif state == "holed":
        distance = blocks.per_stone(bond, np.hypot(canvas.x - x * 1.3, canvas.y - y))
        hole = (
            (distance < size * 2.2) & (bond < blocks.FIRST_WEDGE) & (canvas.y > 7) & canvas.painted
        )
        canvas[hole] = mood.stone[0]
        canvas[hole & shift(hole, -3, 2)] = CLEAR
    elif state in ("left", "right"):
        along = canvas.x if state == "left" else order.bay - canvas.x
        reach = blocks.per_stone(bond, along + 0.0) + blocks.luck(bond, seed) * 12
        canvas[reach > order.bay * 0.42] = CLEAR


def _stain(canvas: Canvas, order: Order, seed: int) -> None:
    rng = random.Random(seed)
    seep = wave(canvas.x, seed, (7, 0.12), (19, 0.2), (47, 0.25)) * order.spring
    canvas.remap((canvas.y < seep) & ~canvas.holds(INK[0]), DARKER)
    for _ in range(rng.randint(0, order.bay // 60 + 1)):
        x = rng.randint(6, order.bay - 10)
        if canvas.painted[2, x]:
            drip(canvas, x, 0, rng.uniform(0.3, 1) * min(30, order.spring), SILT)
            drip(canvas, x + 4, 0, rng.randint(5, 12), SILT, 1.2)


def _overgrow(canvas: Canvas, mood: Mood, order: Order, seed: int) -> None:
    rng = random.Random(seed)
    roots = [x for x in range(10, order.bay - 10) if canvas.painted[8, x]] or [6]
    for x in rng.choices(roots, k=order.bay // 26 + 1):
        length = rng.randint(order.spring // 3, min(order.spring + 14, 84))
        ivy(canvas, x, 6, length, mood.leaf, x, bloom=not mood.grimy)
        if order.bay > SMALL.bay:
            foliage(canvas, [(x, 7, 6 if mood.grimy else 8)], mood.leaf, x)


def shaft_variants(height: int) -> int:
    return 4 if height > 16 else 1


def shaft(mood: Mood, order: Order, height: int, seed: int = 0, lit: bool = False) -> Canvas:
    """A length of pier, with its inner face on the left. Lengths stack without a seam."""
    margin = order.reveal + 1
    canvas = Canvas(order.pier + 2 * margin, height)
    front = canvas.rect(margin, 0, order.pier, height)
    bond = blocks.courses(canvas, 16, 8, offset=16 - margin + order.pier // 8 % 2 * 4)
    blocks.weather(canvas, front, bond, mood.stone, seed + height + order.pier)
    if lit:
        blocks.dress(canvas, front, bond, (*mood.stone[:2], mood.stone[1]))
    side = canvas.rect(1, 0, order.reveal, height)
    canvas[side] = mood.stone[2]
    canvas[side & (canvas.y % 8 == 7)] = mood.stone[1]
    canvas[canvas.x == 1] = mood.stone[4]
    canvas[(canvas.x == margin) & (canvas.y % 8 < 7)] = mood.stone[3]
    canvas[front & (canvas.x >= margin + order.pier - 2 - canvas.y // 8 % 2)] = mood.stone[0]
    if lit:
        blocks.lamplight(canvas, bond, canvas.width // 2, height // 2 - 3, 22)
    elif height >= 64:
        moss = wave(canvas.x * 2 + canvas.y, seed, (61, 1)) + wave(canvas.y, seed + 5, (83, 1))
        joints = front & (canvas.y % 8 > 6 - (moss > 1.5) - (canvas.x % 3 == 0))
        canvas[joints & (moss > 1.15)] = mood.leaf[2]
    return canvas.outline()


def impost(mood: Mood, order: Order) -> Canvas:
    """The stepped band that a pier wears where its arches spring, and again at its foot."""
    width, steps = order.pier + 2 * order.reveal + 8, 1 if order is SMALL else 2
    canvas = Canvas(width, steps * 4 + 3)
    for step in range(steps):
        band = canvas.rect(1 + step * 2, 1 + step * 4, width - order.reveal - 2 - step * 4, 4)
        canvas.bevel(band, mood.stone[2 - step], mood.stone[3 - step], mood.stone[1 - step])
    return canvas.outline(mood.stone[0])


def infill(mood: Mood, barred: bool) -> Canvas:
    """What closes a middle bay, eight tiles high: a recessed wall, or an iron grating."""
    canvas = Canvas(MIDDLE.bay, 128)
    if barred:
        bars = (canvas.x % 8 < 2) | (canvas.y % 32 > 29)
        canvas[bars] = INK[0]
        canvas[(canvas.x % 8 == 0) & (canvas.y % 32 < 22)] = mood.stone[1]
    else:
        ramp = (int(DARKER[mood.stone[0]]), *mood.stone[:2], mood.stone[1])
        blocks.weather(canvas, ~canvas.nothing(), blocks.courses(canvas, 12, 6), ramp, 7)
    return canvas
