"""The Laundry's toys, in pieces that the game's painters put together at any size."""

from assets.source.laundry_toys import cart, clothesline, rigging, scales, sponge, wheel


def build() -> None:
    for module in (cart, clothesline, rigging, scales, sponge, wheel):
        module.build()
