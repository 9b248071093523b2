"""The Boilerworks' blackness: its lamps, the shades of its dark halls, and the wall of soot."""

from assets.source.soot import fan, lamp, shades, wall


def build() -> None:
    for module in (lamp, shades, wall, fan):
        module.build()
