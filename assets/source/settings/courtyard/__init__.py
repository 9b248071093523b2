"""The castle courtyard at dusk: the first level's backdrops, props and postcard."""

from collections.abc import Callable

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import banner, torch
from assets.source.kit.output import save
from assets.source.maps import Prop, save_props
from assets.source.settings.courtyard import (
    distance,
    fluttering,
    garden,
    grounds,
    interiors,
    ornaments,
    sky,
    towers,
    yard,
)
from assets.source.settings.courtyard.card import card
from assets.source.settings.courtyard.moods import CLEAN, GRIMY, MOODS, Mood

_PICTURES = (
    sky.sky,
    sky.clouds,
    distance.mountains,
    distance.town,
    grounds.park,
    grounds.arcade,
    grounds.foreground,
    card,
)


def build() -> None:
    for draw in _PICTURES:
        save(draw(CLEAN), f"settings/courtyard/{draw.__name__}", draw(GRIMY))
    save_props("courtyard", _buildings() | _plants() | _furniture() | _loops())


def _still(draw: Callable[[Mood], Canvas]) -> Prop:
    return Prop(draw(CLEAN), draw(GRIMY))


def _loop(draw: Callable[[Mood, float], Canvas], frames: int, ms: int) -> Prop:
    clean, grimy = ([draw(mood, frame / frames) for frame in range(frames)] for mood in MOODS)
    return Prop(clean, grimy, ms)


def _buildings() -> dict[str, Prop]:
    return {
        "gatehouse": _still(towers.gatehouse),
        "keep": _still(towers.keep),
        "tower": _still(towers.ivied_tower),
        "turret": _still(lambda mood: towers.tower(mood, 18, 100, 36)),
        "parapet": _still(lambda mood: towers.parapet(mood, 132)),
        "parapet_short": _still(lambda mood: towers.parapet(mood, 92)),
        "stables": _still(yard.stables),
        "barbican": _still(interiors.barbican),
        "barbican_roof": _still(lambda mood: interiors.hip_roof(mood, 212)),
        "belfry": _still(interiors.belfry),
        "belfry_roof": _still(lambda mood: interiors.hip_roof(mood, 244)),
        "undercroft": _still(interiors.undercroft),
        "cellar": _still(interiors.cellar),
        "bathroom": _still(interiors.bathroom),
        "shaft": _still(interiors.shaft),
        "culvert": _still(interiors.culvert),
        "drape": _still(lambda mood: banner(17, 38, mood.cloth, torn=not mood.clean)),
    }


def _plants() -> dict[str, Prop]:
    return {
        "cherry": _still(lambda mood: garden.tree(mood, 2)),
        "cherry_old": _still(lambda mood: garden.tree(mood, 5, 1.25)),
        "cherry_young": _still(lambda mood: garden.tree(mood, 7, 0.7)),
        "orange": _still(lambda mood: garden.tree(mood, 3, 0.95, fruit=True)),
        "orange_young": _still(lambda mood: garden.tree(mood, 8, 0.7, fruit=True)),
        "cypress": _still(lambda mood: garden.cypress(104, mood.leaf[:3], 1)),
        "hedge": _still(lambda mood: garden.hedge(mood, 104)),
        "bush": _still(lambda mood: garden.hedge(mood, 52)),
        "topiary": _still(garden.topiary),
        "rose_arch": _still(garden.rose_arch),
        "flowers": _still(lambda mood: garden.flowers(mood, 1)),
        "posies": _still(lambda mood: garden.flowers(mood, 5)),
    }


def _furniture() -> dict[str, Prop]:
    pieces = (ornaments.fountain, ornaments.statue, ornaments.lamp, yard.well, yard.cart)
    stores = (
        yard.barrels,
        yard.washtub,
        yard.dummy,
        yard.dovecote,
        ornaments.alcove,
        fluttering.pole,
    )
    return {draw.__name__: _still(draw) for draw in (*pieces, *stores)}


def _loops() -> dict[str, Prop]:
    return {
        "torch": _loop(lambda _, phase: torch(phase), 6, 90),
        "banner": _loop(
            lambda mood, phase: banner(15, 40, mood.cloth, phase, not mood.clean), 6, 170
        ),
        "pennant": _loop(fluttering.pennant, 6, 110),
        "bunting": _loop(fluttering.bunting, 4, 190),
        "washing": _loop(fluttering.washing, 6, 170),
        "fountain_water": _loop(ornaments.fountain_water, 6, 90),
        "flutter": _loop(fluttering.flutter, 16, 130),
        "pony": _loop(yard.pony, 2, 900),
    }
