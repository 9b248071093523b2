"""What the Mangle's pictures tell the player."""

from itertools import combinations

import pygame
from pygame import Rect

from soapknights.devices import images
from soapknights.view.painters import Easel, paint, paint_in_front
from soapknights.world.bosses.mangle_attacks import ATTACKS
from tests.scenes_in_text import find
from tests.world.test_mangle import fight, soak

VIEW = Rect(0, 0, 640, 360)


def drawn(painter, world, mangle):
    return list(painter(mangle, Easel(world, VIEW, 0, 0, {})))


def outline(clip, tick):
    mask = pygame.Mask(VIEW.size)
    image, at = images.sprites("Mangle")[clip].frame(tick).at(*VIEW.midbottom)
    mask.draw(pygame.mask.from_surface(image), at)
    return mask


def test_each_wind_up_has_a_silhouette_of_its_own_half_a_second_ahead():
    shapes = {each.clip: outline(each.windup, each.windup_ticks - 30) for each in ATTACKS}
    shapes["idle"] = outline("idle", 0)
    for (name, one), (other_name, other) in combinations(shapes.items(), 2):
        both = one.overlap_area(other, (0, 0))
        assert both / (one.count() + other.count() - both) < 0.8, (name, other_name)


def test_it_turns_blue_as_it_is_soaked():
    world, mangle = fight()
    blues = []
    for mangle.drops in (0, 20, 40, 64):
        canvas = images.opaque(VIEW.size)
        canvas.fblits(drawn(paint, world, mangle))
        red, _, blue, _ = pygame.transform.average_color(canvas, mangle.box)
        blues.append(blue - red)
    assert blues == sorted(set(blues))


def test_once_it_sags_cues_lead_from_the_nearest_sponge_to_the_knot():
    world, mangle = fight()
    assert drawn(paint_in_front, world, mangle) == []
    soak(world, mangle)
    sponge = find(world, "Sponge")
    world.knight.box.midbottom = sponge.box.midtop
    cues = [image.get_rect(topleft=at) for image, at in drawn(paint_in_front, world, mangle)]
    assert sponge.full.move(0, -32).collidelist(cues) >= 0
    assert mangle.parts()[0].move(0, -16).collidelist(cues) >= 0
