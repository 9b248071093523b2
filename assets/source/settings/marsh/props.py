"""The Marsh's props, in the order of their tile ids: only append."""

from functools import partial

from assets.source.kit.props import Prop
from assets.source.settings.aqueduct.statues import water_bearer
from assets.source.settings.marsh import growth, landmarks, life, temple, timber
from assets.source.settings.marsh.moods import TWINS


def _growing() -> dict[str, Prop]:
    return TWINS.stills(
        growth.irises, growth.lotuses, growth.willow, growth.moss, growth.roots, growth.toadstools
    ) | {
        "reeds": TWINS.moving(partial(growth.reeds, 30), 4, 280),
        "tall_reeds": TWINS.moving(partial(growth.reeds, 62), 4, 300),
        "bulrushes": TWINS.moving(growth.bulrushes, 4, 320),
        "glow_lotus": TWINS.moving(growth.glow_lotus, 6, 200),
        "mangrove": TWINS.still(growth.tree, 132, 1),
        "sapling": TWINS.still(growth.tree, 76, 3),
        "cypress": TWINS.still(growth.tree, 190, 2),
    }


def _timber() -> dict[str, Prop]:
    return TWINS.stills(
        timber.jetty, timber.punt, timber.nets, timber.eel_traps, timber.lanterns, timber.rail
    ) | {
        "pile": TWINS.still(timber.stilts, 1),
        "stilts": TWINS.still(timber.stilts, 3),
        "wide_stilts": TWINS.still(timber.stilts, 5),
        "hut": TWINS.still(timber.hut, 3, "dw"),
        "house": TWINS.still(timber.hut, 5, "wdw"),
        "lookout": TWINS.still(timber.hut, 3, ""),
        "lantern_pole": TWINS.moving(timber.lantern_pole, 4, 360),
        "pennant": TWINS.stalled(timber.pennant, 6, 130),
    }


def _marble() -> dict[str, Prop]:
    pieces = TWINS.stills(
        temple.base, temple.shaft, temple.capital, temple.stump, temple.arch, temple.frieze
    )
    walls = TWINS.stills(temple.panel, temple.niche, temple.lotus_mosaic, temple.catfish_mosaic)
    statues = TWINS.stills(temple.shrine, landmarks.frog_statue, nymph=water_bearer)
    return pieces | walls | statues | {"lamp": TWINS.moving(temple.lamp, 4, 260)}


def _sunken() -> dict[str, Prop]:
    return TWINS.stills(temple.amphora, temple.amphorae, growth.mussels) | {
        "weed": TWINS.moving(partial(growth.weed, 30), 6, 200),
        "tall_weed": TWINS.moving(partial(growth.weed, 72), 6, 220),
        "fish": TWINS.moving(life.fish, 16, 240),
    }


def _alive() -> dict[str, Prop]:
    return {
        "heron": TWINS.moving(life.heron, 12, 260),
        "frog": TWINS.moving(life.frog, 6, 220),
        "dragonflies": TWINS.moving(life.dragonflies, 12, 110),
        "ferryman": TWINS.moving(life.ferryman, 4, 480),
        "fog_wisp": TWINS.moving(life.fog_wisp, 8, 240),
        "will_o_wisp": TWINS.moving(life.will_o_wisp, 12, 140),
    }


def _landmarks() -> dict[str, Prop]:
    return {
        "stilt_village": TWINS.stalled(landmarks.stilt_village, 4, 160),
        "frog_idol": TWINS.stalled(landmarks.frog_idol, 6, 100),
        "sluice_house": TWINS.stalled(landmarks.sluice_house, 6, 100),
        "water_gate": TWINS.stalled(landmarks.water_gate, 6, 100),
        "heron_statue": TWINS.still(landmarks.heron_statue),
        "great_lotus": TWINS.stalled(landmarks.great_lotus, 8, 180),
    }


def every_prop() -> dict[str, Prop]:
    return _growing() | _timber() | _marble() | _sunken() | _alive() | _landmarks()
