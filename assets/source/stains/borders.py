"""What lies along the border between clean and grimy."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.output import Clip
from assets.source.kit.palette import GRIME

# The game uses only the shapes of banks and wisps, as a stencil.
_BANKS = ((112, 14), (92, 17), (124, 11), (76, 12), (104, 20), (64, 9))  # length, tallest billow
_WISPS = ((72, 5), (48, 3), (88, 7), (60, 4))  # length, thickness

# Each is a heap of suds, and the same heap a moment after a bubble on it has burst.
_SUDS = (
    (
        "..ww.... .wwwl.h. .wwllh.h wwlwwlh. wllwwl.. .sllls.. ..sss...",
        "..ww.... .wwwl... .wwll... wwlwwl.. wllwwl.. .sllls.. ..sss...",
    ),
    (
        ".ww.. wwwl. wwlls .lls. ..s.w",
        ".ww.. wwwl. wwlls .lls. ..s..",
    ),
    (
        "...ww.. .wwwwl. wwwlll. wwllwwl .llswls ..s.ss.",
        "h..ww.. .wwwwl. wwwlll. wwllwwl .llswls ..s.ss.",
    ),
    (
        ".w.... w.l... .lww.. .wwwl. .wlls. ..ss..",
        "...... ...... ..ww.. .wwwl. .wlls. ..ss..",
    ),
)


def clips() -> dict[str, Clip]:
    banks = {f"bank{n}": Clip([_bank(*size, seed=n)]) for n, size in enumerate(_BANKS)}
    wisps = {f"wisp{n}": Clip([_wisp(*size)]) for n, size in enumerate(_WISPS)}
    suds = {
        f"suds{n}": Clip.centred([grid(text) for text in pair], ticks=40 + 9 * n)
        for n, pair in enumerate(_SUDS)
    }
    return banks | wisps | suds


def _bank(length: int, tallest: int, seed: int) -> Canvas:
    """Billows on a flat bottom, which trails away at both ends."""
    canvas, dice = Canvas(length, tallest + 4), random.Random(seed)
    base, shape = tallest + 2, canvas.nothing()
    x = 12.0
    while x < length - 12:
        height = max(tallest * (1 - abs(2 * x / length - 1)) * dice.uniform(0.85, 1.1), 4)
        radius = height * 0.62
        shape |= canvas.ellipse(x, base - height + radius, radius * 1.25, radius)
        shape |= canvas.rect(x - radius, base - height + radius, 2 * radius, height)
        x += radius * dice.uniform(1.5, 1.9)
    shape &= canvas.y <= base
    shape |= canvas.rect(5, base - 1, length - 10, 2) | canvas.rect(0, base, length, 1)
    shape |= canvas.rect(dice.randint(10, 20), base + 1, length * 0.6, 1)
    canvas[shape] = GRIME[3]
    return canvas


def _wisp(length: int, thickness: int) -> Canvas:
    canvas = Canvas(length, thickness)
    for row in range(thickness):
        short = round(length * (abs(row - thickness // 2) / (thickness // 2 + 1)) ** 1.3)
        canvas[
            canvas.rect(short * (0.35 if row < thickness // 2 else 0.65), row, length - short, 1)
        ] = GRIME[3]
    return canvas
