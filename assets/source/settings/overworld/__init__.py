"""The Overworld: meadows, standing stones and a ruined abbey along the old road."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.maps import save_props
from assets.source.settings.overworld import country, distance, farmland, stones
from assets.source.settings.overworld.moods import CLEAN, GRIMY, MOODS, Mood
from assets.source.settings.wilds import borrowed, moving, pool, still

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
    for draw in _BACKDROPS:
        save(draw(CLEAN), f"settings/overworld/{draw.__name__}", draw(GRIMY))
    props = {name: still(draw, MOODS) for name, draw in _STILL.items()} | {
        "dragon": moving(distance.dragon, MOODS, 8, 130),
        "sails": moving(farmland.sails, MOODS, 14, 120),
        "sunflowers": moving(farmland.sunflowers, MOODS, 4, 320),
        "sheep": moving(farmland.sheep, MOODS, 4, 520),
        "campfire": moving(farmland.campfire, MOODS, 6, 90),
    }
    waters = [mood.water for mood in MOODS]
    props |= {f"pool_{size}": moving(partial(pool, size), waters, 8, 140) for size in (3, 9)}
    props |= {name: borrowed(home, name) for home, names in _BORROWED.items() for name in names}
    save_props("overworld", props)
