"""The castle's materials, and what the Dragon's curse does to their colours."""

from typing import NamedTuple

from assets.source.kit.palette import BRASS, INK, LETTERS, MUD, PEARL, PINK, STONE, Ramp, lookup


def ramp_of(letters: str) -> Ramp:
    return tuple(LETTERS[letter] for letter in letters)


class Walls(NamedTuple):
    """Five tones in each mood: a recess, a joint, the wall itself, lit stone and its highlight."""

    clean: Ramp
    grimy: Ramp


def _walls(clean: str, grimy: str) -> Walls:
    return Walls(ramp_of(clean), ramp_of(grimy))


SANDSTONE = _walls("TUVXY", "kGHIJ")
MARBLE = _walls("STslw", "kkKST")
GRANITE = _walls("STUVX", "kkKST")
SLATE = _walls("STUVX", "ktuST")
BRICK = _walls("opqYd", "kmnop")
GREENSTONE = _walls("uvxzZ", "ktuvx")
JADE = _walls("TUVXd", "ktuvx")
TILES = _walls("vxzZw", "tuvxz")
FIREBRICK = _walls("mnabc", "kkmnr")
DAMASK = _walls("mK123", "kkmno")
SILK = _walls("Kefgh", "ktKST")
VERDIGRIS = _walls("tuvxz", "kktuv")

WOOD = MUD[1:]
DARK_WOOD = MUD[:4]
IRON = (INK[1], *STONE[:3])
STEEL = (STONE[1], *PEARL)
GOLD = BRASS
COPPER = ramp_of("naby")
VELVET = (INK[1], *PINK[:3])
RUBY, SAPPHIRE, EMERALD = ramp_of("1rRy"), ramp_of("Kefg"), ramp_of("ABCD")
DYES = (VELVET, SAPPHIRE, EMERALD, GOLD, RUBY)

# Furnishings keep their hues under the curse, but lose their light.
CURSED = lookup(
    dict(
        zip(
            ramp_of("STUVXslw1234abcdyYefghABCDnopqrRzZ"),
            ramp_of("KSTUVTUVK1UVnabqUVKexzuAvxmnop1rxz"),
            strict=True,
        )
    )
)
