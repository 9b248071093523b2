"""What the Boiler's pictures tell the player."""

from itertools import combinations

import pygame

from soapknights.view.gloom import Gloom
from soapknights.view.painters import Easel, paint
from soapknights.view.particles import Particles
from soapknights.view.washing import Washing
from soapknights.world.bosses.boiler_attacks import ATTACKS, BREATHE
from tests.scenes_in_text import find, hold
from tests.view.test_gulper import VIEW, covers, outline
from tests.world.test_boiler import fight, light, served


def winding_up(attack, ticks):
    world, boiler = fight()
    if attack:
        boiler.wind_up(attack, world)
        boiler.frame = attack.windup_ticks - ticks
    return world, boiler


def test_each_wind_up_that_hurts_has_a_silhouette_of_its_own_half_a_second_ahead():
    shapes = {each: outline(paint, *winding_up(each, 30)) for each in (None, *ATTACKS[:-1])}
    for (name, one), (other_name, other) in combinations(shapes.items(), 2):
        both = one.overlap_area(other, (0, 0))
        assert both / (one.count() + other.count() - both) < 0.8, (name, other_name)


def test_sparks_show_where_its_flame_will_go():
    world, boiler = winding_up(BREATHE, 30)
    assert covers(outline(paint, world, boiler), world.knight.box)


def test_the_clinker_is_drawn_where_it_is_struck():
    world, boiler = served(3)
    assert covers(outline(paint, world, boiler), boiler.parts()[0].inflate(-40, -40))


def test_each_phase_takes_off_a_coat_of_soot():
    def copper(phase):
        world, boiler = fight(phase)
        body, _ = list(paint(boiler, Easel(world, VIEW, 0, 0, {})))[1]
        colours = (body.get_at((x, y)) for x in range(0, body.width, 2) for y in range(body.height))
        return sum(colour[:3] == (0xAA, 0x4C, 0x41) for colour in colours)

    assert copper(1) < copper(2) < copper(3)


def test_its_lamps_wash_no_colour_into_the_hall():
    world, _ = fight()
    assert not Washing(world).is_clean(find(world, "Lamp").box.center)


def test_the_dark_falls_again_when_it_blows_the_lamps_out():
    world, boiler = fight()
    hold(world, 10)
    gloom = Gloom(world, Particles())

    def brightness():
        for _ in range(120):
            gloom.update(VIEW)
        canvas = pygame.Surface((640, 360))
        canvas.fill("white")
        gloom.draw(canvas, canvas.get_rect(), [])
        return canvas.get_at((60, 60)).r

    boiler.hall.snuff(world)
    assert brightness() < 200
    light(world)
    hold(world, 10)
    assert brightness() == 255
