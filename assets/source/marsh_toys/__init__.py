"""The Marsh's water and its toys, in pieces that the game puts together at any size."""

from assets.source.marsh_toys import current, lily_pad, pool, splashes, valve


def build() -> None:
    for module in (current, lily_pad, pool, splashes, valve):
        module.build()
