"""What Old Gulper's pictures tell the player."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from soapknights.view.painters import Easel, paint, paint_in_front
from soapknights.world.bosses.gulper_attacks import ATTACKS, BREACH, LASH_OUT
from tests.scenes_in_text import find, hold
from tests.world.test_gulper import fight, stranded, sunk

VIEW = Rect(0, 0, 896, 360)


def outline(painter, world, gulper):
    mask = pygame.Mask(VIEW.size)
    for image, at in painter(gulper, Easel(world, VIEW, 0, 0, {})):
        mask.draw(pygame.mask.from_surface(image), at)
    return mask


def covers(mask, box):
    return mask.overlap(pygame.Mask(box.size, fill=True), box.topleft) is not None


def winding_up(attack, ticks):
    world, gulper, _ = fight()
    if attack:
        gulper.wind_up(attack, world)
        hold(world, attack.windup_ticks - ticks)
    return world, gulper


def test_each_wind_up_has_a_silhouette_of_its_own_half_a_second_ahead():
    shapes = {each: outline(paint, *winding_up(each, 30)) for each in (None, *ATTACKS)}
    for (name, one), (other_name, other) in combinations(shapes.items(), 2):
        both = one.overlap_area(other, (0, 0))
        assert both / (one.count() + other.count() - both) < 0.8, (name, other_name)


@pytest.mark.parametrize("attack", [LASH_OUT, BREACH], ids=lambda attack: attack.clip)
def test_a_mark_shows_where_he_will_strike(attack):
    world, gulper = winding_up(attack, 40)
    assert covers(outline(paint_in_front, world, gulper), Rect(gulper.goal_x, 120, 1, 40))


def test_stranded_he_is_nearly_as_long_as_the_screen():
    whole = outline(paint, *stranded()).get_bounding_rects()
    assert whole[0].unionall(whole).width > 560


def test_a_whisker_is_round_the_valve_until_he_lets_go():
    for (world, gulper, *_), held in ((fight(), True), (sunk(), False)):
        valve = find(world, "Valve").box
        assert covers(outline(paint_in_front, world, gulper), valve.inflate(0, -16)) is held
