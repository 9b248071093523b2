"""Pools are drawn where their water is, and the camera keeps calm around them."""

from itertools import pairwise
from random import Random

import pygame
import pytest
from pygame import Rect

from soapknights import Controls
from soapknights.devices import images
from soapknights.devices.audio import sound_files
from soapknights.ui import colours
from soapknights.view.camera import Camera
from soapknights.view.cast import Cast
from soapknights.view.outfits import Outfit
from soapknights.view.particles import Particles
from soapknights.view.water.bodies import Bodies, Reach, Spill
from soapknights.view.water.fittings import plumbing_of
from soapknights.view.water.ripples import STEP, Ripples
from soapknights.view.water.splashes import Splashes
from soapknights.view.water.waters import Waters
from soapknights.world.knight.tuning import HIGHEST_POP
from soapknights.world.terrain import TILE
from tests.scenes_in_text import find, rows, scene

VIEW = Rect(0, 0, 640, 360)
SKY = colours.PINK
POND = rows(("." * 30, 5), (".K.d" + "." * 25 + "E", 1), ("#" * 5 + "." * 20 + "#" * 5, 6))
POND += "\n" + "#" * 30
WHOLE = ("P", (5, 6, 20, 6), {})


class Show:
    """A world with its water, over a plain sky."""

    def __init__(self, world):
        self.world, self.waters, self.camera = world, Waters(world), Camera(world)
        self.splashes = Splashes(world, self.waters, Particles(), self.camera)
        self.heard = []

    def play(self, ticks, **pressed):
        for _ in range(ticks):
            self.waters.tick += 1
            for event in self.world.step(Controls(**pressed)):
                self.splashes.to(event)
            self.heard += [name for name, _at in self.splashes.update(playing=True)]
            self.camera.follow(self.world, None)

    def picture(self, behind=(), actors=(), clips=(VIEW,)):
        canvas = images.opaque(VIEW.size)
        for clip in clips:
            canvas.set_clip(clip)
            canvas.fill(SKY)
            canvas.fblits(behind)
            self.waters.draw(canvas, VIEW, actors)
        return canvas


def block(colour, at):
    image = images.opaque((12, 12))
    image.fill(colour)
    return image, at


def count(canvas, colour):
    return pygame.mask.from_threshold(canvas, colour, (1, 1, 1)).count()


def is_blue(colour):
    return colour.b > colour.g > colour.r


def pixels(canvas):
    return pygame.image.tobytes(canvas, "RGB")


def test_clean_water_shows_what_is_in_it_and_darkens_with_depth():
    show, at = Show(scene(POND, areas=[WHOLE])), (206, 146)
    plain = show.picture()
    weed = show.picture(behind=[block(colours.INK, (200, 140))])
    duck = show.picture(actors=[block(colours.GOLD, (200, 140))])
    assert is_blue(plain.get_at(at)) and is_blue(weed.get_at(at))
    assert weed.get_at(at).g < plain.get_at(at).g - 40
    assert weed.get_at((230, 146)) == plain.get_at((230, 146))
    assert duck.get_at(at).b < 100 < duck.get_at(at).r < colours.GOLD[0]
    assert plain.get_at((206, 188)).g < plain.get_at((206, 114)).g - 20


@pytest.mark.parametrize("sky", [colours.INK, colours.WHITE, colours.RED])
def test_an_actor_under_water_has_no_box_around_it(sky):
    show, backdrop = Show(scene(POND, areas=[WHOLE])), images.opaque(VIEW.size)
    backdrop.fill(sky)
    behind, unseen = [(backdrop, (0, 0))], (images.blank((60, 70)), (200, 120))
    assert pixels(show.picture(behind, [unseen])) == pixels(show.picture(behind))


def test_terrain_in_a_pools_rectangle_stays_dry():
    picture = Show(scene(POND, areas=[("P", (2, 6, 26, 7), {})])).picture()
    assert picture.get_at((4 * TILE + 8, 8 * TILE))[:3] == SKY
    assert picture.get_at((10 * TILE, 12 * TILE))[:3] == SKY
    assert is_blue(picture.get_at((5 * TILE, 8 * TILE)))


@pytest.mark.parametrize(
    "parts", [[(5, 6, 20, 2), (5, 8, 20, 4)], [(5, 6, 8, 6), (13, 6, 12, 6)]], ids=str
)
def test_pools_that_touch_look_like_one(parts):
    shows = [
        Show(scene(POND, areas=areas)) for areas in ([WHOLE], [("P", each, {}) for each in parts])
    ]
    for show in shows:
        show.waters.ripples.start((180, 6 * TILE), 8, 0)
        show.play(14)
    assert pixels(shows[0].picture()) == pixels(shows[1].picture())


def test_water_drawn_in_two_parts_as_at_a_wash_border_has_no_seam():
    show = Show(scene(POND, areas=[WHOLE]))
    halves = Rect(0, 0, 640, 131), Rect(0, 131, 640, 229)
    assert pixels(show.picture(clips=halves)) == pixels(show.picture())


def test_only_an_open_side_spills_and_it_falls_to_the_water_below():
    world = scene(POND, areas=[WHOLE, ("P", (0, 1, 10, 2), {})])
    spills = [spill for body in Bodies(world).within(VIEW) for spill in body.spills]
    assert spills == [Spill(10 * TILE, TILE, 6 * TILE, 1)]


def test_a_wave_travels_comes_back_from_the_bank_and_dies_away():
    reach, calm, stirred = Reach(0, 200, 50), Ripples(), Ripples()
    stirred.start((0, 50), 16, 0)

    def wave(tick):
        both = (each.dips(reach, 0, 200, tick) for each in (stirred, calm))
        return [dip - swell for dip, swell in zip(*both, strict=True)]

    out, further, back = (wave(tick).index(max(wave(tick))) * STEP for tick in (30, 90, 125))
    assert out < 80 < back < further < 200
    assert not any(wave(200))


def test_scum_hides_what_is_in_it_until_a_ring_has_cleared_it_from_his_side():
    show = Show(scene(POND, links="d0>P0", areas=[WHOLE], Dirt={"health": 1}))
    foul = show.picture(actors=[block(colours.ROSE, (200, 140))])
    assert count(foul, colours.ORANGE) > 20 * TILE and not count(foul, colours.ROSE)
    while not show.waters.clearings:
        show.play(1, shoot=True)
    show.play(36)
    near, far = (show.picture().get_at((x, 140)) for x in (90, 380))
    assert is_blue(near) and not is_blue(far)
    assert count(show.picture(), colours.CREAM) > 100
    show.waters.flashes = False
    assert count(show.picture(), colours.CREAM) < 100
    show.play(90)
    assert not count(show.picture(), colours.ORANGE)
    assert count(show.picture(), colours.ROSE)  # The lilies are out.


def test_a_mud_pool_becomes_the_same_water():
    world = scene("......\nK.d..E\n###~##\n######", links="d0>~0", Dirt={"health": 1})
    show, at = Show(world), (3 * TILE + 8, 3 * TILE - 2)
    assert show.picture().get_at(at)[:3] == SKY
    show.play(40, shoot=True)
    assert is_blue(show.picture().get_at(at))


def test_a_valve_is_heard_to_fill_and_drain_and_its_water_is_drawn_at_every_height():
    pool = ("P", WHOLE[1], {"level": 0.0, "turned": 1.0})
    show = Show(scene(POND.replace(".d", "v."), links="P0>v0", areas=[pool]))
    for wet in (True, False):
        show.play(1, slash=True)
        for _ in range(20):
            show.play(5)
            picture = show.picture()
        assert is_blue(picture.get_at((200, 150))) is wet
    assert show.heard == ["pool_filling", "pool_draining"]
    assert set(show.heard) <= set(sound_files())


def test_a_pipe_goes_behind_walls_and_does_not_cross_the_level_to_a_far_pool():
    hall = rows(
        ("." * 50, 4), ("#" * 50, 4), ("." * 50, 3), (".Kv" + "." * 46 + "E", 1), ("#" * 50, 1)
    )
    pools = [("P", (column, 1, 6, 11), {}) for column in (4, 40)]
    near, far = plumbing_of(scene(hall, links="P0>v0 P1>v0", areas=pools))
    assert (near.joined, far.joined) == (True, False)
    assert [(top // TILE, foot // TILE) for top, foot in far.lengths] == [(0, 4), (7, 11)]


def test_a_current_shows_only_where_there_is_water():
    still = Show(scene(POND, areas=[WHOLE])).picture()
    running = Show(scene(POND, areas=[WHOLE, ("x", (0, 0, 30, 13), {})])).picture()
    for area, differs in ((Rect(0, 0, 640, 5 * TILE), False), (Rect(96, 128, 200, 48), True)):
        assert (pixels(still.subsurface(area)) != pixels(running.subsurface(area))) is differs


@pytest.mark.parametrize("hero", ["knight", "wizard", "assassin"])
def test_any_hero_can_be_drawn_in_water(hero):
    world = scene(POND)
    cast, knight = Cast(world), world.knight
    cast.hero = Outfit(hero).on_foot
    for knight.clip in ("float", "paddle", "plunge", "dart", "surge", "pop"):
        assert [*cast.knight(knight, 0)]


def diving_from(height):
    """He has walked off a tower of so many rows, and holds jump."""
    wide = "." * 36
    picture = rows(
        ("...." + wide, 30 - height),
        ("...K" + wide, 1),
        ("####" + wide, height),
        ("####" + "P" * 36, 10),
        ("#" * 40, 12),
    )
    show = Show(scene(picture))
    show.camera.shaking = False
    show.play(12, right=True)
    while not show.world.knight.submerged:
        show.play(1)
    return show


def test_the_camera_keeps_still_through_dive_after_dive():
    show, tops, depths = diving_from(5), set(), set()
    show.play(60, jump=True)
    for _ in range(240):
        show.play(1, jump=True)
        tops.add(show.camera.view.top)
        depths.add(show.world.knight.box.bottom)
    assert max(depths) - min(depths) > 8 * TILE
    assert max(tops) - min(tops) <= 1


def test_the_highest_pop_keeps_him_and_the_water_in_view_with_no_lurch():
    show, tops, highest = diving_from(13), [], 0
    surface, knight = find(show.world, "Pool").box.top, show.world.knight
    for _ in range(300):
        show.play(1, jump=True)
        tops.append(show.camera.view.top)
        highest = max(highest, surface - knight.box.bottom)
        assert show.camera.view.contains(knight.box)
        assert show.camera.view.bottom > surface + 2 * TILE
    speeds = [after - before for before, after in pairwise(tops)]
    assert highest >= HIGHEST_POP - 4
    assert max(abs(after - before) for before, after in pairwise(speeds)) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("dy", [-24.0, 12.0])
def test_the_camera_follows_him_up_or_down_a_current_with_no_lurch(dy):
    picture = rows((".....", 55), ("#####", 12))
    areas = [("P", (0, 25, 5, 30), {}), ("x", (0, 25, 5, 30), {"dy": dy})]
    start = ("K", (2, 54 if dy < 0 else 24, 1, 1), {})
    show, tops = Show(scene(picture, areas=[*areas, start])), []
    show.camera.shaking = False
    show.play(12)
    for tick in range(240):
        show.play(1, down=tick < 4, jump=1 < tick < 4)
        tops.append(show.camera.view.top)
        assert show.camera.view.contains(show.world.knight.box)
    speeds = [after - before for before, after in pairwise(tops)]
    assert max(tops) - min(tops) > 2 * TILE
    assert max(abs(after - before) for before, after in pairwise(speeds)) <= 3


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_the_camera_never_lurches_whatever_he_presses_in_a_shaft_of_currents(seed):
    areas = [("P", (0, 16, 8, 30), {}), ("K", (1, 2, 1, 1), {})]
    areas += [("x", (0, 16, 4, 28), {"dy": 26.0}), ("x", (4, 16, 4, 30), {"dy": -40.0})]
    show, dice, tops = Show(scene(rows(("." * 8, 46), ("#" * 8, 1)), areas=areas)), Random(seed), []
    show.camera.shaking = False
    for _ in range(40):
        pressed = {key: dice.random() < 0.5 for key in ("left", "right", "jump", "down", "slash")}
        for _ in range(dice.randrange(10, 60)):
            show.play(1, **pressed)
            tops.append(show.camera.view.top)
            assert show.camera.view.contains(show.world.knight.box)
    speeds = [after - before for before, after in pairwise(tops)]
    assert max(tops) - min(tops) > 12 * TILE
    assert max(abs(after - before) for before, after in pairwise(speeds)) <= 3


@pytest.mark.parametrize(("floor", "shown"), [(".", True), ("#", False)])
def test_the_camera_looks_over_a_brink_at_water_far_below_unless_it_is_roofed(floor, shown):
    top = rows(("." * 20, 20), ("...K" + "." * 16, 1), ("#" * 5 + floor * 15, 1))
    picture = top + "\n" + rows(("#" * 5 + "." * 15, 17), ("#" * 20, 4))
    show = Show(scene(picture, areas=[("P", (5, 35, 15, 4), {})]))
    show.play(90)
    assert (show.camera.view.bottom > 36 * TILE) == shown
    assert show.camera.view.contains(show.world.knight.box)


def test_the_camera_looks_the_way_that_a_current_carries_him():
    picture = rows(("." * 90 + "K" + "." * 29, 1), ("P" * 120, 3), ("#" * 120, 1))
    show = Show(scene(picture, areas=[("x", (0, 1, 120, 3), {"dx": -12.0})]))
    show.play(140)
    assert show.world.knight.facing == 1
    assert show.camera.view.centerx < show.world.knight.feet[0] - 60
