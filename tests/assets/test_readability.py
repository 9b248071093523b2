"""The shipped pictures tell the truth: what fits, what hurts, and what can be stood on."""

import json

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np
from PIL import Image

from assets.source.kit.output import ASSETS
from assets.source.kit.palette import (
    FIRE,
    GRIME,
    LEAF,
    LUMINANCE,
    MUD,
    OCHRE,
    PEARL,
    RGB,
    SLUSH,
    SOOT,
    WATER,
    WIND,
)
from assets.source.terrain import atlas
from assets.source.terrain.atlas import TILE

OLIVE_SETTINGS = ("courtyard", "village", "aqueduct")


def clips(sheet):
    return json.loads((ASSETS / f"sprites/{sheet}.json").read_text(encoding="utf-8"))


def picture(name):
    with Image.open(ASSETS / f"{name}.png") as image:
        return image.convert("RGBA")


def frames(sheet, clip):
    """All of one size, with their anchors at (80, 100)."""
    whole = picture(f"sprites/{sheet}")
    return [
        whole.crop((x, y, x + width, y + height)).crop((left - 80, top - 100, left + 80, top + 20))
        for x, y, width, height, left, top, _ in clips(sheet)[clip]["frames"]
    ]


def painted(image):
    return np.array(image)[..., 3] > 0


def brightness(image):
    return np.median(np.array(image.convert("L"))[painted(image)])


def holds(image, *colours):
    return any((*RGB[each], 255) == found for each in colours for _, found in image.getcolors())


def top_edges(sheet):
    """The first row of every tile of a terrain that can be stood on."""
    tops = [atlas.stone_id(shape, 0) for shape in atlas.SHAPES if not shape.above]
    for tile in (*tops, atlas.plank_id(True, True, 0)):
        row, column = divmod(tile, atlas.COLUMNS)
        yield sheet.crop((column * TILE, row * TILE, (column + 1) * TILE, row * TILE + 1))


@pytest.mark.parametrize("hero", ["knight", "roaming_knight", "roaming_wizard", "roaming_assassin"])
def test_a_hero_on_his_belly_fits_a_gap_of_one_tile(hero):
    low = {name: clip["frames"] for name, clip in clips(hero).items()}
    low["slide"] = low["slide"][2:]  # after the dive
    for name in {"slide", "glide", "crawl", "prone", "slide_shoot"} & set(low):
        assert max(anchor_y for *_, anchor_y, _ in low[name]) <= TILE, name


def test_only_a_pool_that_hurts_has_an_orange_rim():
    assert holds(frames("mud_pool", "surface1")[0], FIRE[1])
    assert not any(holds(each, *FIRE, *MUD) for each in frames("pool", "surface"))
    assert all(holds(each, FIRE[1]) for each in frames("pool", "foul_surface"))


@pytest.mark.parametrize("size", ["large", "medium", "small"])
def test_dirt_is_paler_than_a_grimy_wall(size):
    assert brightness(frames("dirt", size)[0]) > LUMINANCE[GRIME[3]] + 20


@pytest.mark.parametrize("setting", OLIVE_SETTINGS)
def test_grimy_ledges_are_paler_than_any_olive_and_their_mud_is_not_caramel(setting):
    sheet = picture(f"settings/{setting}/terrain.grimy")
    assert min(map(brightness, top_edges(sheet))) > LUMINANCE[GRIME[-1]] + 20
    assert not holds(sheet, *MUD[3:], *FIRE)


@pytest.mark.parametrize(
    ("name", "cells", "rows"),
    [("bench", 3, 1), ("wain", 5, 2), ("shelter", 4, 4), ("hut", 3, 5), ("cottage", 6, 5),
     ("longhouse", 10, 5), ("bridge", 18, 6), ("farmhouse", 8, 7)],
)  # fmt: skip
def test_a_dusty_roof_is_pale_along_just_the_cells_that_can_be_stood_on(name, cells, rows):
    assert_pale_along(picture(f"settings/laundry/props/{name}.grimy"), cells, rows)


@pytest.mark.parametrize(
    ("name", "cells", "rows"),
    [("jetty", 5, 2), ("hut", 3, 4), ("lookout", 3, 4), ("house", 5, 4), ("sluice_house", 18, 6)],
)
def test_a_scummy_roof_is_pale_along_just_the_cells_that_can_be_stood_on(name, cells, rows):
    assert_pale_along(picture(f"settings/marsh/props/{name}.grimy"), cells, rows)


@pytest.mark.parametrize(
    ("name", "cells", "rows"),
    [("bench", 3, 1), ("crate", 2, 2), ("wagon", 4, 2), ("van", 4, 3), ("tanker", 4, 3),
     ("hut", 3, 4), ("shed", 5, 4), ("workshop", 8, 5), ("conservatory", 7, 5), ("house", 4, 7),
     ("engine_house", 10, 8)],
)  # fmt: skip
def test_a_sooty_roof_is_pale_along_just_the_cells_that_can_be_stood_on(name, cells, rows):
    assert_pale_along(picture(f"settings/boilerworks/props/{name}.grimy"), cells, rows)


@pytest.mark.parametrize(
    ("name", "cells", "rows"),
    [("fish_box", 2, 1), ("crate", 2, 2), ("cargo", 4, 3), ("sledge", 3, 1), ("dinghy", 3, 1),
     ("skiff", 5, 2), ("smack", 8, 3), ("crows_nest", 3, 1), ("yard", 7, 4), ("hut", 3, 4),
     ("cabin", 4, 3), ("shed", 5, 4), ("boathouse", 8, 5), ("warehouse", 10, 8), ("stern", 6, 4),
     ("hull", 4, 4), ("blind_hull", 4, 4), ("bow", 6, 4), ("lighthouse_top", 16, 2)],
)  # fmt: skip
def test_a_slushy_roof_is_pale_along_just_the_cells_that_can_be_stood_on(name, cells, rows):
    assert_pale_along(picture(f"settings/harbour/props/{name}.grimy"), cells, rows)


def assert_pale_along(prop, cells, rows):
    pale = painted(prop) & (np.array(prop.convert("L")) > LUMINANCE[OCHRE[5]] + 20)
    edge = np.flatnonzero(pale[-rows * TILE])
    left = (prop.width - cells * TILE) // 2
    assert edge.tolist() == list(range(left, left + cells * TILE))


@pytest.mark.parametrize("setting", ["laundry", "laundry/indoors"])
def test_dusty_ground_is_neither_olive_nor_caramel(setting):
    assert not holds(picture(f"settings/{setting}/terrain.grimy"), *GRIME, *MUD[3:], *FIRE)


@pytest.mark.parametrize("setting", ["marsh", "marsh/indoors"])
def test_scummy_ground_has_pale_ledges_and_nothing_like_dirt_or_a_hazard(setting):
    sheet = picture(f"settings/{setting}/terrain.grimy")
    assert min(map(brightness, top_edges(sheet))) > LUMINANCE[WIND[1]] + 10
    assert not holds(sheet, *LEAF[2:], *MUD, *FIRE)


@pytest.mark.parametrize("setting", ["boilerworks", "boilerworks/indoors"])
def test_sooty_ground_has_pale_ledges_and_nothing_like_dirt_or_a_hazard(setting):
    sheet = picture(f"settings/{setting}/terrain.grimy")
    assert min(map(brightness, top_edges(sheet))) > LUMINANCE[SOOT[-1]] + 60
    assert not holds(sheet, *LEAF, *MUD[2:], *FIRE)


@pytest.mark.parametrize("setting", ["harbour", "harbour/indoors", "harbour/berg"])
def test_slushy_ground_has_pale_ledges_and_nothing_like_dirt_or_a_hazard(setting):
    sheet = picture(f"settings/{setting}/terrain.grimy")
    assert min(map(brightness, top_edges(sheet))) > LUMINANCE[SLUSH[-1]] + 50
    assert not holds(sheet, *LEAF, *MUD[2:], *FIRE)


def test_no_slush_in_the_distance_is_as_pale_as_a_ledge_or_as_blue_as_working_ice():
    backdrops = [path.stem for path in (ASSETS / "settings/harbour").glob("*_*.grimy.png")]
    land = [name for name in backdrops if "_sky" not in name]  # the moon may be pale
    misleading = (*PEARL[1:], *WATER[1:])
    assert land
    assert [name for name in land if holds(picture(f"settings/harbour/{name}"), *misleading)] == []


def test_no_backdrop_in_the_marshs_fog_has_the_greens_of_dirt():
    assert holds(frames("dirt", "large")[0], *LEAF[2:])
    backdrops = [path.stem for path in (ASSETS / "settings/marsh").glob("*_*.grimy.png")]
    like_dirt = [name for name in backdrops if holds(picture(f"settings/marsh/{name}"), *LEAF[2:])]
    assert backdrops
    assert like_dirt == []


def test_the_queens_charge_and_pounce_begin_with_different_outlines():
    charge, pounce = (frames("queen", f"{move}_windup") for move in ("charge", "pounce"))
    for one, other in zip(charge[2:], pounce[2:], strict=False):
        shared = (painted(one) & painted(other)).sum() / (painted(one) | painted(other)).sum()
        assert shared < 0.5
