"""The Nether: the boilers under the kingdom, and the chasm that they drain into."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.maps import save_props
from assets.source.settings.nether import cavern, minerals, plumbing, vapours
from assets.source.settings.nether.moods import CLEAN, GRIMY, MOODS, Mood
from assets.source.settings.wilds import borrowed, moving, pool, still

_BACKDROPS = (
    cavern.depths,
    cavern.pillars,
    cavern.works,
    cavern.spires,
    cavern.banks,
    cavern.roof,
    cavern.boulders,
    vapours.motes,
)
_STILL: dict[str, Callable[[Mood], Canvas]] = {
    "small_boiler": partial(plumbing.boiler, 4, 3),
    "boiler": partial(plumbing.boiler, 5, 6),
    "great_boiler": partial(plumbing.boiler, 7, 8),
    "flue": plumbing.flue,
    "manifold": plumbing.manifold,
    "chain": plumbing.chain,
    "tap": plumbing.tap,
    "rose_sprig": partial(minerals.crystals, 24, 0),
    "blue_sprig": partial(minerals.crystals, 28, 1),
    "rose_crystals": partial(minerals.crystals, 62, 0),
    "blue_crystals": partial(minerals.crystals, 84, 1),
    "toadstools": minerals.toadstools,
    "stack": partial(minerals.stack, 4, 6),
    "tall_stack": partial(minerals.stack, 4, 9),
    "bones": minerals.bones,
}


def build() -> None:
    for draw in _BACKDROPS:
        save(draw(CLEAN), f"settings/nether/{draw.__name__}", draw(GRIMY))
    liquids = [mood.liquid for mood in MOODS]
    hazes = [(*mood.air[1:3], *mood.air[2:]) for mood in MOODS]
    props = {name: still(draw, MOODS) for name, draw in _STILL.items()} | {
        "firebox": moving(plumbing.firebox, MOODS, 6, 90),
        "lamp": moving(plumbing.lamp, MOODS, 4, 200),
        "vent": moving(vapours.vent, MOODS, 6, 110),
        "far_fall": moving(partial(vapours.fall, 4, cavern.SHORE + 6), hazes, 8, 110),
        "fall": moving(partial(vapours.fall, 9, 176), liquids, 8, 80),
        "cascade": moving(partial(vapours.fall, 13, 364), liquids, 8, 80),
        "stone_duck": borrowed("cistern", "stone_duck"),
    }
    props |= {f"pool_{size}": moving(partial(pool, size), liquids, 8, 140) for size in (4, 9, 17)}
    save_props("nether", props)
