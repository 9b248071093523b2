"""The pictures and sounds of the Harbour's enemies keep to their rules."""

from dataclasses import replace

import pytest

from soapknights import load_level
from soapknights.devices import images
from soapknights.devices.images import Tint
from soapknights.view.cast import Cast
from soapknights.view.painters import paint
from soapknights.view.world_view import scenery_of
from soapknights.world.enemies import slush as slush_rules
from soapknights.world.enemies.walrus import PAUSES
from soapknights.world.events import Acted, Weapon
from tests.scenes_in_text import find, happened, hold, until
from tests.view.test_boiler_toys import ORANGE, WHITE, bounds, count, easel, pixels, watch
from tests.view.test_toys import VIEW
from tests.world.test_harbour_pests import frozen, quay, split, wait_for

FOAM = (176, 244, 250)


@pytest.fixture(scope="module")
def scenery():
    return scenery_of(load_level("level1"))


def drawn(world, thing, tint=Tint.NONE):
    return [*paint(thing, replace(easel(world), tints={thing.number: tint}))]


def flock(clip):
    world = quay("........K.......y.......")
    gulls = find(world, "Gull")
    wait_for(world, gulls, clip)
    return world, gulls


def test_each_half_is_drawn_on_its_box_and_the_one_that_is_left_keeps_its_looks():
    world, slush = split()
    wait_for(world, slush, "quiver")
    hatted, other = drawn(world, slush)
    assert all(
        bounds([hatted]).colliderect(p) != bounds([other]).colliderect(p) for p in slush.parts()
    )
    slush.take_hit(world, 6, Weapon.SWORD, bounds([hatted]).center, 1)
    assert drawn(world, slush) == [other]
    assert happened(world.events, Acted)[-1].clip == "pop"


def test_each_drop_frosts_more_of_the_slush():
    world = quay(".K......h.......")
    slush, frosted = find(world, "Slush"), []
    for slush.chill in range(slush_rules.DROPS_TO_FREEZE):
        frosted.append(count(pixels(drawn(world, slush, Tint.PALE)), FOAM))
    assert frosted[0] == 0
    assert frosted == sorted(set(frosted))


def test_the_block_is_white_along_just_the_top_that_he_stands_on():
    world, slush = frozen(".K......h.......")
    wait_for(world, slush, "block")
    canvas, box = pixels(drawn(world, slush)), slush.box
    white = [x for x in range(VIEW.width) if canvas.get_at((x, box.top))[:3] == WHITE]
    assert white == [*range(box.left, box.right)]


@pytest.mark.parametrize("clip", PAUSES)
def test_a_walruss_pause_is_drawn_to_its_length(clip):
    assert images.sprites("Walrus")[clip].ticks == PAUSES[clip]


def test_a_walrus_wobbles_when_he_bounces_on_it(scenery):
    world = quay(".K......A.......")
    walrus = find(world, "Walrus")
    world.knight.box.midbottom = walrus.box.centerx, walrus.box.top - 12
    hold(world, 1)
    view, _events, _shown = watch(world, scenery, 10, down=True, slash=True)
    (bounced,) = view.cast.bounces.values()
    flat, still = (
        bounds(paint(walrus, replace(easel(world), tick=tick, bounces=view.cast.bounces)))
        for tick in (bounced, bounced + 60)
    )
    assert flat.height < still.height and flat.width > still.width
    assert view.audio.ticks_of("walrus_wobble")


def test_only_gulls_that_mean_to_hurt_him_wind_up_in_orange():
    world, gulls = flock("windup")
    assert count(pixels(drawn(world, gulls)), ORANGE) > 100
    gulls.thieving = True
    assert count(pixels(drawn(world, gulls)), ORANGE) < 10


def test_only_the_gull_that_is_struck_flashes():
    world, gulls = flock("swoop")
    until(world, lambda: gulls.birds[1].past)
    gulls.take_hit(world, 1, Weapon.WATER, gulls.box_of(gulls.birds[1]).center, 1)
    pairs = zip(drawn(world, gulls), drawn(world, gulls, Tint.PALE), strict=True)
    assert [plain != tinted for plain, tinted in pairs] == [False, True, False]


def test_a_gull_is_drawn_though_the_flocks_box_is_far_out_of_view():
    world, gulls = flock("windup")
    gulls.box.x = VIEW.right + 300
    cast = Cast(world)
    cast.blits(world, VIEW, 0)
    assert len(dict(cast.shown)[gulls]) == 3
