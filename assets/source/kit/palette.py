"""The 72 colours, as ramps from dark to light, and the lookups that move along them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.int_]
Ramp = Sequence[int]

CLEAR = -1
RGB: list[tuple[int, int, int]] = []


def _ramp(colours: str) -> tuple[int, ...]:
    first = len(RGB)
    for colour in colours.split():
        red, green, blue = bytes.fromhex(colour)
        RGB.append((red, green, blue))
    return tuple(range(first, len(RGB)))


INK = _ramp("170f24 2d2145")
STONE = _ramp("463869 665289 9075a2 bd97ab e8bfb0")
PEARL = _ramp("9b9fdc d0d8f7 ffffff")
PINK = _ramp("8e2d68 d5528e f68fb1 ffcbd6")
BRASS = _ramp("9a542a d68f30 f9c946 fff3b4")
DUSK = _ramp("f5a08a ffcf96")
WATER = _ramp("22408c 2680d0 45c4f0 b0f4fa")
LEAF = _ramp("1d4a50 2b7a58 5fae4a b8dc58")
MUD = _ramp("2e161c 50281f 7b4225 aa6a32 d9a45c")
GRIME = _ramp("232229 37373b 4e4f4b 6a6b5c 8a8970 aaa587 c8c19e")
DEEP = _ramp("131d2e 1b3242 294e57 44756f")
FIRE = _ramp("b8283c f5662c")
WIND = _ramp("79ab94 bfe6bd")
OCHRE = _ramp("33252e 4b3638 6b5042 96744a bf9a55 dfbf70 f4e8c6")  # dust, tone for tone with GRIME
SOOT = _ramp("1d1c29 2b2c3c 3e4154 575c71 777d93 9ea4b6")
BRICK = _ramp("4d2433 7b3439 aa4c41 d4764f")
SLUSH = _ramp("1c2a45 2b4162 3f5c80 5b7c9e 86a3bd")
AURORA = _ramp("2fb596 74f0b8")
WHITE = PEARL[2]
# Mud that does no harm. Caramel and orange are kept for what hurts.
SILT = (MUD[0], MUD[1], MUD[1])

# The letter for each colour in a text grid.
LETTERS = {".": CLEAR} | {
    letter: colour
    for letters, ramp in (
        ("kK", INK),
        ("STUVX", STONE),
        ("slw", PEARL),
        ("1234", PINK),
        ("abcd", BRASS),
        ("yY", DUSK),
        ("efgh", WATER),
        ("ABCD", LEAF),
        ("mnopq", MUD),
        ("GHIJLMN", GRIME),
        ("tuvx", DEEP),
        ("rR", FIRE),
        ("zZ", WIND),
    )
    for letter, colour in zip(letters, ramp, strict=True)
}


def lookup(changes: dict[int, int]) -> Pixels:
    """A table to index with a picture. Its last entry keeps CLEAR (-1) clear."""
    return np.array([changes.get(colour, colour) for colour in range(len(RGB))] + [CLEAR])


def _step_along(step: int, *chains: Ramp) -> Pixels:
    """Move each colour one step along the first chain that holds it."""
    return lookup(
        {
            colour: chain[min(max(place + step, 0), len(chain) - 1)]
            for chain in reversed(chains)
            for place, colour in enumerate(chain)
        }
    )


DARKER = _step_along(
    -1,
    (*INK, *STONE, DUSK[1], BRASS[3]),
    (INK[0], *DEEP, *WIND),
    (STONE[1], *PEARL),
    (INK[1], *PINK),
    (INK[0], *MUD),
    (MUD[1], *BRASS),
    (STONE[3], DUSK[0]),
    (INK[1], *WATER),
    (DEEP[1], *LEAF),
    (INK[0], *GRIME),
    (PINK[0], *FIRE),
    (INK[0], *OCHRE),
    (INK[0], *SOOT),
    (MUD[0], *BRICK),
    (DEEP[0], *SLUSH),
    (DEEP[3], *AURORA),
)
LIGHTER = _step_along(
    1,
    (*DEEP, *WIND, WHITE),
    (*INK, *STONE, DUSK[1], BRASS[3]),
    PEARL,
    (*PINK, WHITE),
    BRASS,
    DUSK,
    WATER,
    (*LEAF, BRASS[3]),
    (*MUD, DUSK[1]),
    GRIME,
    (*FIRE, BRASS[2]),
    (*OCHRE, WHITE),
    (*SOOT, PEARL[1]),
    (*BRICK, DUSK[0]),
    (*SLUSH, PEARL[1]),
    (*AURORA, WHITE),
)

LUMINANCE = np.array(RGB) @ (0.3, 0.55, 0.15)
_OLIVE = {
    colour: GRIME[int(np.abs(LUMINANCE[list(GRIME)] - (light * 0.8 + 6)).argmin())]
    for colour, light in enumerate(LUMINANCE)
} | dict(
    zip(
        (*INK, *STONE, *DUSK, *GRIME),
        (INK[0], GRIME[0], *GRIME[1:6], *GRIME[4:6], *GRIME),
        strict=True,
    )
)
# Both turn clean colours olive. TO_GRIME spares mud; TO_SOOT does not, so it suits timber.
TO_GRIME = lookup(_OLIVE | {colour: colour for colour in MUD})
TO_SOOT = lookup(_OLIVE | dict(zip(MUD, (GRIME[0], GRIME[0], *GRIME[1:4]), strict=True)))
