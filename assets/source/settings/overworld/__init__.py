"""The Overworld: meadows, standing stones and a ruined abbey along the old road."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.land import pool
from assets.source.kit.moods import Mood
from assets.source.kit.props import borrowed, save_props
from assets.source.kit.twins import Twins
from assets.source.maps import TILE
from assets.source.settings.overworld import country, distance, farmland, stones
from assets.source.settings.overworld.moods import CLEAN, GRIMY, TWINS

_BACKDROPS = (
    distance.sky,
    distance.clouds,
    distance.mountains,
    country.downs,
    country.fields,
    country.mist,
    country.woods,
    country.hedgerow,
    country.verge,
)
_STILL: dict[str, Callable[[Mood], Canvas]] = {
    "oak": farmland.oak,
    "windmill": farmland.windmill,
    "haystack": farmland.haystack,
    "fence": farmland.fence,
    "wildflowers": farmland.wildflowers,
    "boulders": stones.boulders,
    "menhir": partial(stones.menhir, 50, 2),
    "tall_menhir": partial(stones.menhir, 72, -3),
    "dolmen": partial(stones.trilithon, 4, 3),
    "trilithon": partial(stones.trilithon, 5, 5),
    "great_trilithon": partial(stones.trilithon, 6, 7),
    "short_column": partial(stones.column, 3),
    "column": partial(stones.column, 6),
    "arcade": partial(stones.arcade, 2),
    "long_arcade": partial(stones.arcade, 3),
    "west_front": stones.west_front,
    "belfry": stones.belfry,
}
_BORROWED = {
    "village": ("apple_tree", "willow"),
    "courtyard": ("cherry_young", "flutter"),
    "aqueduct": ("colossus", "water_bearer"),
}


def build() -> None:
    TWINS.save("overworld", *_BACKDROPS)
    props = TWINS.stills(**_STILL) | {
        "dragon": TWINS.moving(distance.dragon, 8, 130),
        "sails": TWINS.moving(farmland.sails, 14, 120),
        "sunflowers": TWINS.moving(farmland.sunflowers, 4, 320),
        "sheep": TWINS.moving(farmland.sheep, 4, 520),
        "campfire": TWINS.moving(farmland.campfire, 6, 90),
    }
    waters = Twins(CLEAN.water, GRIMY.water)
    props |= {f"pool_{size}": waters.moving(partial(pool, size * TILE), 8, 140) for size in (3, 9)}
    props |= {name: borrowed(home, name) for home, names in _BORROWED.items() for name in names}
    save_props("overworld", props)
