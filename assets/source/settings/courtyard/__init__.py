"""The castle courtyard at dusk: the first level's backdrops, props and postcard."""

from assets.source.kit.furnishings import banner, torch
from assets.source.kit.props import Prop, save_props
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
from assets.source.settings.courtyard.moods import TWINS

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
    TWINS.save("courtyard", *_PICTURES)
    save_props("courtyard", _buildings() | _plants() | _furniture() | _loops())


def _buildings() -> dict[str, Prop]:
    return {
        "gatehouse": TWINS.still(towers.gatehouse),
        "keep": TWINS.still(towers.keep),
        "tower": TWINS.still(towers.ivied_tower),
        "turret": TWINS.still(towers.tower, 18, 100, 36),
        "parapet": TWINS.still(towers.parapet, 132),
        "parapet_short": TWINS.still(towers.parapet, 92),
        "stables": TWINS.still(yard.stables),
        "barbican": TWINS.still(interiors.barbican),
        "barbican_roof": TWINS.still(interiors.hip_roof, 212),
        "belfry": TWINS.still(interiors.belfry),
        "belfry_roof": TWINS.still(interiors.hip_roof, 244),
        "undercroft": TWINS.still(interiors.undercroft),
        "cellar": TWINS.still(interiors.cellar),
        "bathroom": TWINS.still(interiors.bathroom),
        "shaft": TWINS.still(interiors.shaft),
        "culvert": TWINS.still(interiors.culvert),
        "drape": TWINS.still(lambda mood: banner(17, 38, mood.cloth, torn=not mood.clean)),
    }


def _plants() -> dict[str, Prop]:
    return {
        "cherry": TWINS.still(garden.tree, 2),
        "cherry_old": TWINS.still(garden.tree, 5, 1.25),
        "cherry_young": TWINS.still(garden.tree, 7, 0.7),
        "orange": TWINS.still(garden.tree, 3, 0.95, fruit=True),
        "orange_young": TWINS.still(garden.tree, 8, 0.7, fruit=True),
        "cypress": TWINS.still(lambda mood: garden.cypress(104, mood.leaf[:3], 1)),
        "hedge": TWINS.still(garden.hedge, 104),
        "bush": TWINS.still(garden.hedge, 52),
        "topiary": TWINS.still(garden.topiary),
        "rose_arch": TWINS.still(garden.rose_arch),
        "flowers": TWINS.still(garden.flowers, 1),
        "posies": TWINS.still(garden.flowers, 5),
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
    return TWINS.stills(*pieces, *stores)


def _loops() -> dict[str, Prop]:
    return {
        "torch": TWINS.moving(lambda _, phase: torch(phase), 6, 90),
        "banner": TWINS.moving(
            lambda mood, phase: banner(15, 40, mood.cloth, phase, not mood.clean), 6, 170
        ),
        "pennant": TWINS.moving(fluttering.pennant, 6, 110),
        "bunting": TWINS.moving(fluttering.bunting, 4, 190),
        "washing": TWINS.moving(fluttering.washing, 6, 170),
        "fountain_water": TWINS.moving(ornaments.fountain_water, 6, 90),
        "flutter": TWINS.moving(fluttering.flutter, 16, 130),
        "pony": TWINS.moving(yard.pony, 2, 900),
    }
