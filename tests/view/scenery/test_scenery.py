import random
from dataclasses import replace
from xml.etree import ElementTree

import pygame
import pytest

from soapknights import paths
from soapknights.loading import load_level
from soapknights.tiled import MapError, read_map
from soapknights.view.scenery import Mood, Scenery, planes, preview
from tests.tiled.workshop import (
    DOORS,
    FLIP_X,
    FLOOR,
    TRANSPOSE,
    animation,
    colour_at,
    image_layer,
    layer,
    objects,
    properties,
    tag,
    thing,
)
from tests.view.scenery import hard_maps

INK, RED, BLUE, GREEN = map(pygame.Color, ("#170f24", "red", "blue", "green"))


def frame(scenery, camera=(0, 0), mood=Mood.CLEAN, tick=0, clip=None):
    surface = pygame.Surface((640, 360))
    surface.fill(GREEN)
    surface.set_clip(clip)
    scenery.draw_back(surface, camera, mood, tick)
    scenery.draw_front(surface, camera, mood, tick)
    assert surface.get_clip() == (clip or surface.get_rect())
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def bakes(monkeypatch):
    """The place of every chunk that gets baked."""
    places, bake = [], planes.bake

    def spy(layers, place, paintbox):
        places.append(place)
        return bake(layers, place, paintbox)

    monkeypatch.setattr(planes, "bake", spy)
    return places


def test_a_preview_is_the_map_at_its_own_size_on_a_clear_ground(shop):
    path = shop.map(shop.sheet(), layer([[0, 6, 1 | FLIP_X, 1 | TRANSPOSE]]), size=(4, 1))
    picture = preview(read_map(path))
    assert (picture.size, picture.get_at((3, 5)).a) == ((64, 16), 0)
    shown = [picture.get_at((left + 3, 5)) for left in (16, 32, 48)]
    assert shown == [colour_at(19, 21), colour_at(12, 5), colour_at(5, 3)]


def test_a_preview_keeps_the_colour_of_half_clear_pixels(shop):
    sky = image_layer(shop.image("a.png", colour="white"), opacity=0.5, tintcolor="#ff0080")
    assert preview(read_map(shop.map(sky))).get_at((0, 0)) == (255, 0, 128, 128)


def test_a_vast_preview_is_refused(shop):
    with pytest.raises(MapError, match="pixels in a preview"):
        preview(read_map(shop.map(size=(1000, 1000))))


def test_tiles_can_be_fitted_to_their_cells(shop):
    source = shop.image("a.png", (64, 32), RED)
    fitted = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}
    path = shop.map(shop.sheet(source=source, tile=(64, 32), **fitted), layer([[1]]))
    assert preview(read_map(path)).get_bounding_rect() == (0, 4, 16, 8)


def test_the_background_covers_the_clip_and_nothing_else(shop):
    clip = pygame.Rect(10, 20, 30, 40)
    assert frame(Scenery(read_map(shop.map()))).get_at((639, 359)) == INK
    surface = frame(Scenery(read_map(shop.map(backgroundcolor="#ff0000"))), clip=clip)
    assert pygame.mask.from_threshold(surface, RED, (1, 1, 1)).get_bounding_rects() == [clip]


@pytest.mark.parametrize("name", ["big tiles left-up", "image layers", "animations", "odd angles"])
def test_any_window_shows_its_part_of_the_whole(shop, name):
    tile_map = read_map((hard_maps.EXACT | hard_maps.RESAMPLED)[name](shop))
    scenery, whole, dice = Scenery(tile_map), preview(tile_map), random.Random(1)
    for _ in range(12):
        camera = dice.randint(-40, 200), dice.randint(-40, 100)
        window = pygame.Rect(dice.randint(40, 300), dice.randint(40, 150), 70, 60)
        expected = pygame.Surface((640, 360))
        expected.fill(GREEN)
        expected.set_clip(window)
        expected.fill(INK)
        expected.blit(whole, (-camera[0], -camera[1]))
        assert pixels(frame(scenery, camera, clip=window)) == pixels(expected)


def test_skipping_hidden_rows_changes_no_pixel(shop):
    dice = random.Random(2)
    ground = [[0] * 60] * 9 + [[1] * 60] * 5 + [[1] * 30 + [0] + [1] * 29] + [[1] * 60] * 9
    hills = shop.image("hills.png", (150, 90), alpha=lambda x, y: 255 * (x % 50 < y < 80))
    path = shop.map(
        shop.sheet(),
        image_layer("sheet.png", repeatx=1, repeaty=1, parallaxx=0.1, parallaxy=0),
        image_layer(hills, repeatx=1, parallaxx=0.5, offsety=60),
        image_layer(hills, repeaty=1, offsetx=300),
        layer(ground),
        size=(60, 24),
    )
    tile_map = read_map(path)
    scenery = Scenery(tile_map)
    singly = [Scenery(replace(tile_map, layers=(one,), front_layers=1)) for one in tile_map.layers]
    expected = pygame.Surface((640, 360))
    for _ in range(20):
        camera = dice.randint(-50, 400), dice.randint(-100, 200)
        for each in singly:
            each.draw_front(expected, camera, Mood.CLEAN, 0)
        assert pixels(frame(scenery, camera)) == pixels(expected)


def test_parallax_is_measured_from_the_parallax_origin(shop):
    dot = image_layer(shop.image("a.png", (1, 1), RED), offsetx=200, offsety=99, parallaxx=0.25)
    centred = read_map(shop.map(dot, parallaxoriginx=320, parallaxoriginy=180))
    assert frame(Scenery(centred), (100, 9)).get_at((175, 90)) == RED
    assert frame(Scenery(read_map(shop.map(dot))), (100, 9)).get_at((415, 90)) == RED


def test_parallax_from_the_corner_draws_every_pixel_as_an_origin_of_half_the_view_does(shop):
    def hills(x, y):
        return image_layer(
            "sheet.png", repeatx=1, offsetx=x, offsety=y, parallaxx=0.04, parallaxy=0.13
        )

    shop.sheet()
    older = Scenery(read_map(shop.map(hills(0, 50), parallaxoriginx=320, parallaxoriginy=180)))
    level = load_level(shop.level(properties(parallax_from="corner"), hills(-307, -107)))
    newer = Scenery(replace(level.map, layers=level.map.layers[-1:], front_layers=0))
    for camera in zip(range(0, 30, 3), range(10), strict=True):
        assert pixels(frame(newer, camera)) == pixels(frame(older, camera))


def test_no_shipped_map_has_a_parallax_origin_for_tileds_versions_to_disagree_on():
    maps = list(paths.LEVELS.rglob("*.tmx"))
    assert maps
    for path in maps:
        root = ElementTree.parse(path).getroot()
        assert [float(root.get(f"parallaxorigin{axis}", 0)) for axis in "xy"] == [0, 0], path
        # Wherever the view is, Tiled then centres on it a sky that is fixed to the screen.
        for sky in root.iterfind("imagelayer[@parallaxx='0'][@parallaxy='0']"):
            if sky.find("image").get("height") == "360":
                assert (sky.get("offsetx"), sky.get("offsety")) == ("-320", "-180"), path


def test_the_starters_backdrops_are_where_they_were_released():
    scenery = load_level(paths.LEVELS / "starter.tmx").map
    offsets = {each.name: each.offset for each in scenery.layers}
    assert scenery.parallax_origin == (320, 180)
    assert [offsets[name] for name in ("Sky", "Town", "Arcade")] == [(0, 0), (0, 91), (0, 241)]


def test_a_repeating_layer_drifts(shop):
    level = load_level(shop.level(image_layer("sheet.png", properties(drift=-6), repeatx=1)))
    assert frame(Scenery(level.map), tick=120).get_at((0, 0)) == colour_at(12, 0)


@pytest.mark.parametrize(("tick", "left"), [(0, 16), (5, 16), (6, 32), (17, 32), (18, 16)])
def test_an_animation_follows_the_ticks(shop, tick, left):
    path = shop.map(shop.sheet(animation(0, (1, 100), (2, 200))), layer([[1]]))
    assert frame(Scenery(read_map(path)), tick=tick).get_at((0, 0)) == colour_at(left, 0)


def test_moving_and_still_things_keep_their_order(shop):
    def drawn(first_tiles, tick):
        tileset = hard_maps.holed(
            shop, *(animation(n, *each) for n, each in enumerate(first_tiles))
        )
        layers = (objects(*hard_maps.props(1, 900)), layer(hard_maps.scatter(1)))
        scenery = Scenery(read_map(shop.map(tileset, *layers, size=hard_maps.SIZE)))
        return pixels(frame(scenery, tick=tick))

    moving = drawn([[(4, 50), (5, 50)], [(6, 50), (7, 50)]], tick=4)
    assert moving == drawn([[(5, 50)], [(7, 50)]], tick=0)


def test_actors_go_after_the_layers_that_are_played_on_and_their_tiles_are_left_out(shop):
    red = image_layer(shop.image("red.png", (4, 4), RED))
    blue = image_layer(shop.image("blue.png", (4, 4), BLUE), offsetx=4)
    things = objects(*DOORS, thing(type="Dirt", gid=1, x=32, y=16), thing(gid=1, x=64, y=16))
    path = shop.map(shop.sheet(), things, red, layer(FLOOR), blue)
    scenery, surface = Scenery(load_level(path).map), pygame.Surface((640, 360))
    scenery.draw_back(surface, (0, 0), Mood.CLEAN, 0)
    assert [surface.get_at((x, 0)) for x in (0, 4, 32, 64)] == [RED, INK, INK, colour_at(0, 0)]
    surface.fill(GREEN)
    scenery.draw_front(surface, (0, 0), Mood.CLEAN, 0)
    assert [surface.get_at((x, 0)) for x in (0, 4)] == [GREEN, BLUE]
    assert preview(read_map(path)).get_at((32, 0)) == colour_at(0, 0)


@pytest.mark.parametrize("side", [8, 24, 32])
def test_other_tile_sizes_are_drawn_on_the_games_grid(shop, side):
    tileset = shop.sheet(source=shop.image("a.png", (side, side), RED), tile=(side, side))
    things = objects(*DOORS, thing(gid=1, x=side, y=2 * side))
    level = load_level(shop.map(tileset, layer(FLOOR), things, tile=(side, side)))
    red = pygame.mask.from_threshold(frame(Scenery(level.map)), RED, (1, 1, 1))
    assert red.get_bounding_rects() == [(16, 16, 16, 16), (0, 80, 128, 16)]


@pytest.mark.parametrize("repeat", [0, 1])
def test_the_grimy_mood_uses_an_images_twin(shop, repeat):
    shop.image("a.grimy.png", colour=BLUE)
    scenery = Scenery(
        read_map(shop.map(image_layer(shop.image("a.png", colour=RED), repeatx=repeat)))
    )
    assert [frame(scenery, mood=mood).get_at((0, 0)) for mood in Mood] == [RED, BLUE]


@pytest.mark.parametrize("twin", ["missing", "smaller", "damaged"])
def test_without_a_usable_twin_an_image_turns_olive_and_keeps_its_holes(shop, twin):
    if twin == "smaller":
        shop.image("a.grimy.png", (2, 2), BLUE)
    if twin == "damaged":
        shop.file("a.grimy.png", b"\x89PNG")
    path = shop.map(image_layer(shop.image("a.png", alpha=lambda x, y: 255 * (x > 0))))
    surface = frame(Scenery(read_map(path)), mood=Mood.GRIMY)
    tones = {surface.get_at((x, y)).hex[1:7] for x in range(1, 64) for y in range(32)}
    assert tones == {"232229", "37373b", "4e4f4b", "6a6b5c", "8a8970", "aaa587", "c8c19e"}
    assert surface.get_at((0, 5)) == INK


def test_the_colour_that_marks_holes_can_be_painted_with(shop):
    path = shop.map(image_layer(shop.image("a.png", colour=(253, 1, 253))))
    assert frame(Scenery(read_map(path))).get_at((0, 0)) == (253, 1, 253)


def test_a_hidden_tile_object_is_not_drawn(shop):
    path = shop.map(shop.sheet(tag("tile", id=0)), objects(thing(gid=1, y=16, visible=0)))
    assert not preview(read_map(path)).get_bounding_rect()


def long_scenery(shop):
    rows = hard_maps.scatter(1, size=(300, 30))
    return Scenery(read_map(shop.map(shop.sheet(), layer(rows), size=(300, 30))))


def test_warming_keeps_ahead_of_a_running_camera_one_chunk_at_a_time(shop, bakes):
    scenery, surface = long_scenery(shop), pygame.Surface((640, 360))
    for _ in range(200):
        scenery.warm((0, 50), Mood.CLEAN)
    for tick in range(600):
        bakes.clear()
        scenery.draw_back(surface, (3 * tick, 50), Mood.CLEAN, tick)
        assert bakes == []
        scenery.warm((3 * tick, 50), Mood.CLEAN)
        assert sum(0 <= row < 4 for _, row in bakes) <= 1


def test_chunks_left_far_behind_are_forgotten(shop, bakes):
    scenery = long_scenery(shop)
    for x in (0, 300, 0, *range(0, 4000, 300), 0):
        frame(scenery, (x, 0))
    assert bakes.count((0, 0)) == 2


def test_released_pictures_are_made_again_the_same(shop, bakes):
    scenery = long_scenery(shop)
    before = pygame.image.tobytes(frame(scenery, (0, 0)), "RGB")
    scenery.release()
    assert pygame.image.tobytes(frame(scenery, (0, 0)), "RGB") == before
    assert bakes.count((0, 0)) == 2
