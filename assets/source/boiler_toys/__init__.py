"""The Boilerworks' toys, in pieces that the game's painters put together at any size."""

from assets.source.boiler_toys import hotplate, piston, steam, wand


def build() -> None:
    for module in (hotplate, piston, steam, wand):
        module.build()
