"""The pictures and sounds of the Harbour's toys keep to their rules."""

from dataclasses import replace

import pygame
import pytest

from soapknights import Controls, World, load_level
from soapknights.storage.settings import Settings
from soapknights.view.painters import paint
from soapknights.view.painters.frost import WEAK_TICKS, paint_air
from soapknights.view.painters.wand import paint_wafts
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.events import Acted, Weapon
from soapknights.world.knight.tuning import ICE_SPEED, SMASH_SPEED
from soapknights.world.terrain import TILE
from tests.autopilot.test_harbour import MAPS
from tests.scenes_in_text import find, happened, hold, rows, scene, until
from tests.view.test_boiler_toys import (
    WHITE,
    YARD,
    Ear,
    bounds,
    count,
    easel,
    pictures_of,
    pixels,
    spray,
    watch,
)
from tests.view.test_toys import VIEW, covered

RINK = rows(("." * 120, 4), (".K" + "." * 116 + "E.", 1), ("i" * 120, 1))
WALLED = RINK.replace(".K" + "." * 12, ".K" + "." * 11 + "X")
ORANGE = (245, 102, 44)


@pytest.fixture(scope="module")
def scenery():
    return scenery_of(load_level("level1"))


def drawn(world, kind, **options):
    return [*paint(find(world, kind), easel(world, **options))]


def test_cold_air_fills_its_box_but_hides_little_and_nothing_of_a_wall():
    world = scene(YARD, areas=[("z", (2, 2, 11, 13), {})])
    frost = find(world, "Frost")
    air = [*paint_air(frost, easel(world, flashes=False))]
    over_the_floor = frost.box.clip(0, 0, VIEW.width, 14 * TILE)
    assert over_the_floor.contains(bounds(air)) and bounds(air).contains(
        over_the_floor.inflate(-2, -2)
    )
    assert covered(air).count() < frost.box.width * frost.box.height / 8


def test_a_ledge_has_a_pale_top_all_its_life_and_dwindles_through_its_last_second(scenery):
    world = World(MAPS["a bridge of spray"])
    frost, amounts = find(world, "Frost"), []
    until(world, lambda: frost.ice, shoot=True)
    column, row = min(frost.ice)
    cell = pygame.Rect(column * TILE, row * TILE, TILE, 2 * TILE)
    while (left := frost.ice.get((column, row), 0) - world.tick) > 15:
        blits = drawn(world, "Frost")
        assert count(pixels(blits).subsurface(cell.move_to(size=(TILE, 2))), WHITE) >= 3
        if left <= WEAK_TICKS + 15:
            amounts.append(
                covered(blits).overlap_area(pygame.Mask(cell.size, fill=True), cell.topleft)
            )
        hold(world, 15)
    assert amounts == sorted(set(amounts), reverse=True) and len(amounts) >= 4
    view, _events, shown = watch(world, scenery, 30)
    assert shown & pictures_of("ledge", "melt") and view.audio.ticks_of("ledge_melt")


def test_a_valve_puts_a_lid_on_a_pool_and_a_mild_frost_starts_without_thawing(scenery):
    world = World(MAPS["a valve that freezes a pool"])
    view, *_ = watch(world, scenery, 5)
    assert not view.audio.ticks_of("frost_thaw") and not view._harbour.in_front(VIEW)
    valve = find(world, "Valve")
    valve.take_hit(world, 1, Weapon.SWORD, valve.feet, 1)
    view, *_ = watch(world, scenery, 90)
    [lid] = world.course.planks
    assert view.audio.ticks_of("frost_freeze")
    assert (
        count(
            pixels(view._harbour.in_front(VIEW)).subsurface(lid.move_to(size=(lid.width, 1))), WHITE
        )
        == lid.width
    )


def test_frost_stills_the_pictures_of_a_fountain_and_a_bubble():
    world = scene(
        YARD.replace(".K..", ".K.Y"), areas=[("F", (9, 8, 1, 6), {}), ("z", (2, 2, 11, 12), {})]
    )
    spray(world, "Wand")
    hold(world, 30)
    before = drawn(world, "Fountain")
    hold(world, 7)
    assert drawn(world, "Fountain") == before
    assert pixels(before).get_at(find(world, "Fountain").box.midtop)[:3] == WHITE
    assert {image for image, _at in paint_wafts(easel(world))} <= pictures_of("frost", "drift")


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (9, 1), (9, 9)])
@pytest.mark.parametrize(("letter", "kind"), [("i", "Ice"), ("X", "IceWall")])
def test_ice_of_any_size_is_drawn_on_its_box(letter, kind, size):
    world = scene(YARD, areas=[(letter, (3, 2, *size), {})])
    assert bounds(drawn(world, kind)) == find(world, kind).box


def test_a_floe_has_a_pale_top_only_while_it_bears_him():
    world = scene(YARD, areas=[("i", (3, 5, 4, 1), {"cracks": 0.5})])
    floe = find(world, "Ice")
    floe.begin("crack", world)
    for _ in range(30):
        assert bool(count(pixels(drawn(world, "Ice")), WHITE)) == (floe.box in world.course.loose)
        hold(world, 6)
    assert floe.clip == "rise"


def test_an_icicle_has_the_rim_of_danger_until_it_is_a_step_with_a_pale_top():
    world = scene(YARD, areas=[("j", (8, 3, 2, 1), {})])
    icicle = find(world, "Icicle")
    assert count(pixels(drawn(world, "Icicle")), ORANGE)
    spray(world, "Icicle")
    until(world, lambda: icicle.step)
    hold(world, 20)
    canvas = pixels(drawn(world, "Icicle"))
    assert not count(canvas, ORANGE)
    assert count(canvas.subsurface(icicle.home.x, icicle.step, 2 * TILE, 1), WHITE) == 2 * TILE


def test_an_icicle_that_falls_out_of_the_level_is_not_heard_to_land():
    world = scene(YARD.replace("#" * 14, "#####......###"), areas=[("j", (7, 3, 2, 1), {})])
    icicle = spray(world, "Icicle")
    assert "land" not in [each.clip for each in happened(hold(world, 100), Acted)]
    assert icicle.clip == "land" and icicle.step is None


def test_a_gust_is_marked_when_calm_and_warns_before_it_blows(scenery):
    world = scene(YARD, areas=[("g", (1, 1, 12, 12), {"rests": 1.5, "blows": 1.0, "delay": 1.0})])
    gust, looks = find(world, "Gust"), []
    for clip, ticks in (("calm", 10), ("warn", 30), ("blow", 45)):
        view, *_ = watch(world, scenery, ticks)
        blits = drawn(world, "Gust")
        arrows = [each for each in blits if each[0] in pictures_of("gust", f"{clip}4")]
        corners = covered(arrows).get_bounding_rects()
        assert corners[0].unionall(corners).contains(gust.box.inflate(-TILE, -TILE))
        assert bool(view.audio.ticks_of(f"gust_{clip}")) == (clip != "calm")
        looks.append(any(image in pictures_of("gust", "streak4") for image, _at in blits))
    assert looks == [False, False, True]


def test_a_slide_looks_and_sounds_fast_just_when_it_would_smash_and_he_sees_far_ahead(scenery):
    world = scene(RINK)
    view, knight, sights = WorldView(world, scenery, Ear(world)), world.knight, []
    for tick in range(150):
        view.update(world.step(Controls(right=True, slide=tick > 3)))
        assert bool(view._harbour.in_front(VIEW)) == (knight.vx >= SMASH_SPEED)
        if knight.vx == ICE_SPEED:
            sights.append((view.camera.view.right - knight.box.right) / ICE_SPEED)
            assert knight.box.left - view.camera.view.left > 3 * TILE
    assert len(view.audio.ticks_of("slide_fast")) == 1 and view.audio.ticks_of("skate")
    assert min(sights) > 60  # ticks


@pytest.mark.parametrize("flashes", [True, False])
def test_sparkle_obeys_the_flashes_option(flashes, scenery):
    world = scene(WALLED, areas=[("z", (0, 0, 30, 4), {})])
    view, shown = WorldView(world, scenery, Ear(world)), set()
    view.obey(replace(Settings(), flashes=flashes))
    for tick in range(70):
        view.update(world.step(Controls(right=True, slide=tick > 3)))
        blits = *view.particles.blits((0, 0)), *view._harbour.behind(VIEW)
        shown |= {image for image, _at in (*blits, *drawn(world, "Ice", flashes=flashes))}
    assert view.audio.ticks_of("ice_wall_smash") and shown & pictures_of("shards", "block", "blade")
    assert not shown & pictures_of("effects", "clod", "clod_small")
    *_, frozen = watch(World(MAPS["a bridge of spray"]), scenery, 30, flashes, shoot=True)
    for sheet, clip in (
        ("frost", "glint"),
        ("ice", "gleam"),
        ("shards", "smash"),
        ("shards", "crackle"),
    ):
        assert bool((shown | frozen) & pictures_of(sheet, clip)) == flashes, clip
