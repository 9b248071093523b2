"""The Nether: the boilers under the kingdom, and the chasm that they drain into."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.land import pool
from assets.source.kit.moods import Mood
from assets.source.kit.props import borrowed, save_props
from assets.source.kit.twins import Twins
from assets.source.maps import TILE
from assets.source.settings.nether import cavern, minerals, plumbing, vapours
from assets.source.settings.nether.moods import CLEAN, GRIMY, TWINS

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
    TWINS.save("nether", *_BACKDROPS)
    liquids = Twins(CLEAN.water, GRIMY.water)
    hazes = Twins(*((*mood.air[1:3], *mood.air[2:]) for mood in (CLEAN, GRIMY)))
    props = TWINS.stills(**_STILL) | {
        "firebox": TWINS.moving(plumbing.firebox, 6, 90),
        "lamp": TWINS.moving(plumbing.lamp, 4, 200),
        "vent": TWINS.moving(vapours.vent, 6, 110),
        "far_fall": hazes.moving(partial(vapours.fall, 4, cavern.SHORE + 6), 8, 110),
        "fall": liquids.moving(partial(vapours.fall, 9, 176), 8, 80),
        "cascade": liquids.moving(partial(vapours.fall, 13, 364), 8, 80),
        "stone_duck": borrowed("cistern", "stone_duck"),
    }
    props |= {
        f"pool_{size}": liquids.moving(partial(pool, size * TILE), 8, 140) for size in (4, 9, 17)
    }
    save_props("nether", props)
