"""His colours before and after the wash, and what grows on him."""

from dataclasses import dataclass

from assets.source.kit.anatomy import outline_of
from assets.source.kit.masks import Mask, grow, shift, spline
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    INK,
    LEAF,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WHITE,
    Ramp,
)
from assets.source.mangle.cloth import Cloth


@dataclass(frozen=True)
class Skin:
    """Each ramp has four tones."""

    hide: Ramp
    spots: Ramp
    belly: Ramp
    fins: Ramp
    lips: Ramp
    gloss: int
    fouled: bool


MUDDY = Skin(
    hide=OCHRE[1:5],
    spots=OCHRE[:4],
    belly=OCHRE[3:],
    fins=(INK[1], STONE[0], PINK[0], STONE[3]),
    lips=STONE[1:],
    gloss=OCHRE[6],
    fouled=True,
)
GLEAMING = Skin(
    hide=(STONE[2], *PEARL),
    spots=(PINK[0], *FIRE, BRASS[2]),
    belly=(STONE[3], STONE[4], BRASS[3], WHITE),
    fins=BRASS,
    lips=(PINK[1], DUSK[0], DUSK[1], BRASS[3]),
    gloss=WHITE,
    fouled=False,
)
CHIN = PINK
MOSS = (DEEP[1], *LEAF[:3])
_SHELL = (STONE[1], *PEARL)


def barnacle(cloth: Cloth, at: complex, radius: float) -> None:
    shell = cloth.shape(
        at + radius * each for each in (-1.1 + 0.7j, -0.6 - 0.8j, 0.6 - 0.8j, 1.1 + 0.7j, 1j)
    )
    cloth.form(shell, _SHELL, (0.2, 0.55, 0.9), puff=8, edge=INK[1], cast=2)
    cloth[cloth.oval(at - 0.3j * radius, radius * 0.36, radius * 0.2)] = INK[1]


def moss(cloth: Cloth, at: complex, half: int, within: Mask) -> None:
    """A patch, which hangs down in strands."""
    patch = cloth.oval(at, half, 7)
    for x in range(3 - half, half - 2, 5):
        length = 7 + x * x * 7 % 13 - abs(x) // 4
        patch |= cloth.stroke((at + x, 2.6), (at + x - 1 + length * 1j, 1))
    patch &= grow(within, 2)
    cloth.remap(shift(patch, 1, 2) & within, DARKER)
    cloth.form(patch, MOSS, (-0.1, 0.3, 0.62), puff=10)


def fin(cloth: Cloth, skin: Skin, roots: list[complex], tips: list[complex]) -> Mask:
    """Webbing between rays. It is ragged until he is washed."""
    edge = [tips[0]]
    for number in range(1, len(tips)):
        middle, root = (tips[number - 1] + tips[number]) / 2, roots[number]
        torn = skin.fouled and number % 3 == 2
        dip = (root - middle) * (0.3 if torn else 0.1 if skin.fouled else -0.07)
        scallop = [tips[number - 1], middle + dip, tips[number]]
        edge += [complex(*at) for at in spline(outline_of(scallop), closed=False, steps=3)]
    web = cloth.facet([*edge, *roots[::-1]])
    cloth[grow(web)] = INK[0]
    cloth[web] = skin.fins[2]
    inner = [root + (tip - root) * 0.5 for root, tip in zip(roots, tips, strict=True)]
    cloth[cloth.facet([*inner, *roots[::-1]]) & web] = skin.fins[1]
    for root, tip in zip(roots, tips, strict=True):
        ray = cloth.stroke((root, 1.2), (tip, 0.5))
        cloth[shift(ray, 1, 1) & web] = skin.fins[0]
        cloth[ray] = skin.fins[3]
    return web
