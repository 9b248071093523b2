"""The Harbour's toys, in pieces that the game's painters put together at any size."""

from assets.source.harbour_toys import floors, frost, gust, icicle, ledges, shards, wall


def build() -> None:
    for module in (frost, ledges, floors, wall, icicle, gust, shards):
        module.build()
