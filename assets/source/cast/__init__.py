"""The speakers' portraits, and the river that the cast float down in the credits."""

from assets.source.cast import (
    duck,
    ferryman,
    heron,
    knight,
    mariners,
    queen_on_foot,
    queens,
    regatta,
    villagers,
    workers,
)
from assets.source.cast.sitting import save_portraits
from assets.source.kit.output import save, save_sheet


def build() -> None:
    save_portraits("knight", knight.SITTER)
    save_portraits("duck", duck.SITTER)
    save_portraits("queen_of_mud", queens.MUDDY)
    save_portraits("washed_queen", queens.WASHED)
    save_portraits("baker", villagers.BAKER)
    save_portraits("washerwoman", villagers.WASHERWOMAN)
    save_portraits("ferryman", ferryman.SITTER)
    save_portraits("heron", heron.SITTER)
    save_portraits("sweep", workers.SWEEP)
    save_portraits("engineer", workers.ENGINEER)
    save_portraits("harbourmaster", mariners.HARBOURMASTER)
    save_portraits("keeper", mariners.KEEPER)
    save_sheet("sprites/washed_queen", queen_on_foot.clips(), queen_on_foot.FEET)
    save(regatta.sky(), "ui/credits/sky")
    save(regatta.river(), "ui/credits/river")
    save_sheet("ui/credits/boats", regatta.boats())
