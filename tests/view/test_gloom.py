"""Each test lays the dark over a plain wall with the actors on it, and sees what is left."""

import pygame
import pytest
from pygame import Rect

from soapknights.devices import images
from soapknights.ui import colours
from soapknights.view.cast import Cast
from soapknights.view.gloom import Gloom
from soapknights.view.gloom.shades import Shade, shades
from soapknights.view.hud import Hud
from soapknights.view.painters.lamp import Mount, mount_of
from soapknights.view.particles import Particles
from soapknights.world.terrain import TILE
from soapknights.world.tuning import BEAT, SCREEN
from soapknights.world.world import World
from tests.scenes_in_text import find, level

VIEW = Rect((0, 0), SCREEN)
WALL = colours.STONE
ALL_OVER = ("N", (0, 0, 40, 23), {})


class Hall:
    """One screen. He stands at column 3, and `far` is at column 30, well out of his light."""

    def __init__(self, far="", areas=(ALL_OVER,), knights=1, flashes=True, **options):
        rows = [*["." * 40] * 17, f"...K{'.' * 26}{far}".ljust(39, ".") + "E", *["#" * 40] * 5]
        rows[13] = "." * 15 + "--" + "." * 23
        self.world = World(level("\n".join(rows), areas=areas, **options), knights=knights)
        self.particles = Particles()
        self.gloom = Gloom(self.world, self.particles)
        self.gloom.flashes = flashes

    def wait(self, ticks):
        for _ in range(ticks):
            self.world.step()
            self.gloom.update(VIEW)

    def pictures(self):
        """Without the dark, and with it."""
        cast, plain = Cast(self.world), images.opaque(SCREEN)
        plain.fill(WALL)
        plain.fblits(cast.blits(self.world, VIEW, 0))
        dark = plain.copy()
        self.gloom.draw(dark, VIEW, cast.shown)
        return plain, dark

    def untouched(self, box):
        """The share of the actors' pixels there that are as they were."""
        plain, dark = (each.subsurface(box) for each in self.pictures())
        actors = pygame.mask.from_threshold(plain, WALL, (1, 1, 1))
        actors.invert()
        same = pygame.mask.from_threshold(plain, 0, (1, 1, 1), dark)
        return same.overlap_area(actors, (0, 0)) / actors.count()

    def light_at(self, *cell):
        """As a share of the wall's own."""
        pixel = self.pictures()[1].get_at([round(each * TILE) for each in cell])
        return pixel.grayscale().r / pygame.Color(WALL).grayscale().r


def colours_in(picture):
    return set(memoryview(picture.get_buffer().raw).cast("I"))


def test_little_shows_but_what_is_near_him_and_it_is_all_in_the_palette():
    hall = Hall()
    assert hall.light_at(6, 16) == 1 > hall.light_at(8.6, 16) > 0.4 > hall.light_at(25, 8) > 0
    plain, dark = hall.pictures()
    table = images.opaque(images.picture("sprites/darkness").size)
    table.blit(images.picture("sprites/darkness"))
    assert colours_in(dark) <= colours_in(table) | colours_in(plain)


def test_each_colour_of_the_table_is_taken_for_itself():
    table, screen, canvas = images.picture("sprites/darkness"), shades(), images.opaque(SCREEN)
    canvas.blit(table, (0, 1 - len(Shade)))
    screen.look(canvas, VIEW)
    tones = range(table.width - 1)
    assert [screen.tones.get_at_mapped((x, 0)) for x in tones] == [*tones]


def test_a_second_knight_has_his_own_light():
    hall = Hall(knights=2)
    hall.world.knights[1].box.centerx = 25 * TILE
    assert hall.light_at(6, 16) == hall.light_at(27, 16) == 1


def test_it_keeps_to_its_rectangle_and_two_that_meet_have_no_seam():
    hall = Hall(areas=[("N", (14, 0, 8, 23), {}), ("N", (22, 0, 8, 23), {})])
    assert hall.light_at(8, 4) == hall.light_at(36, 4) == 1
    assert hall.light_at(15, 4) == hall.light_at(22, 4) == hall.light_at(29, 4) < 0.4


def test_the_ledges_within_a_jump_show():
    hall = Hall()
    assert hall.light_at(16, 13) > 1.5 * hall.light_at(16, 12)
    assert hall.light_at(16, 18) > 1.5 * hall.light_at(26, 18)


@pytest.mark.parametrize(
    ("letter", "kind"), [("e", "Ember"), ("S", "Sign"), ("!", "Lamp"), ("HHH", "Hotplate")]
)
def test_these_are_seen_from_across_the_hall(letter, kind):
    hall = Hall(letter)
    box = find(hall.world, kind).box
    assert hall.untouched(box) == 1


@pytest.mark.parametrize(("letter", "own"), [("~", {}), ("P", {"foul": True})])
def test_so_is_the_surface_of_a_foul_pool(letter, own):
    hall = Hall(areas=[ALL_OVER, (letter, (20, 16, 14, 2), own)])
    top = hall.world.course.pools[0].top / TILE
    assert hall.light_at(21, top - 0.5) == hall.light_at(33, top - 0.5) == 1


def test_a_pistons_face_shows_and_so_does_the_place_where_it_is_about_to_land():
    hall = Hall(areas=[ALL_OVER, ("I", (26, 11, 3, 2), {"dy": 5.0})])
    hall.wait(3 * BEAT - 1)
    piston = find(hall.world, "Piston").box
    assert hall.untouched(piston) > 0.9
    before = hall.light_at(27.1, 17.9)
    hall.wait(1)
    assert before < 0.4 < hall.light_at(27.1, 17.9)


@pytest.mark.parametrize(
    ("letter", "kind"), [("r", "RangedSlime"), ("k", "Stoker"), ("c", "Crust")]
)
def test_an_enemy_is_eyes_and_an_outline_until_it_winds_up_or_is_near(letter, kind):
    hall = Hall(letter)
    enemy = find(hall.world, kind)
    assert 0 < hall.untouched(enemy.box) < 0.5
    rim = images.picture("sprites/darkness").get_at((50, 1))
    dark = hall.pictures()[1].subsurface(enemy.box.inflate(40, 40))
    assert pygame.mask.from_threshold(dark, rim, (1, 1, 1)).count() > 60
    enemy.play("windup")
    assert hall.untouched(enemy.box) == 1
    enemy.play("idle")
    enemy.box.centerx = 11 * TILE
    assert hall.untouched(enemy.box) == 1


def test_a_shot_shows_all_the_way():
    hall = Hall("r")
    hall.world.knight.box.centerx = 19 * TILE
    while not hall.world.shots:
        hall.wait(1)
    hall.world.knight.box.centerx = 3 * TILE
    hall.wait(12)
    assert hall.untouched(next(iter(hall.world.shots)).box) == 1


def test_a_lamp_glimmers_and_once_washed_its_light_blooms_as_far_as_its_reach():
    hall = Hall("!....!", Lamp={"reach": 8.0})
    night = hall.light_at(18, 8)
    assert hall.light_at(30.5, 14.5) > 1.5 * night
    find(hall.world, "Lamp").run_over(hall.world)
    hall.wait(17)
    assert hall.light_at(30.5, 12) < 1
    hall.wait(60)
    assert hall.light_at(30.5, 12) == 1 > hall.light_at(30.5, 9.5) > night == hall.light_at(30.5, 6)


@pytest.mark.parametrize("flashes", [True, False])
def test_it_lifts_from_the_last_lamp_outward_and_sparkles_only_with_flashes(flashes):
    hall = Hall("!", flashes=flashes, Lamp={"reach": 2.0})
    find(hall.world, "Lamp").run_over(hall.world)
    hall.wait(66)
    assert hall.light_at(30, 10) == 1 > hall.light_at(4, 2)
    assert bool(hall.particles.blits((0, 0))) == flashes
    hall.wait(60)
    plain, dark = hall.pictures()
    assert plain.get_buffer().raw == dark.get_buffer().raw


def test_a_view_that_begins_later_finds_its_lamps_lit():
    hall = Hall("!....!")
    find(hall.world, "Lamp").run_over(hall.world)
    hall.gloom = Gloom(hall.world, hall.particles)
    assert hall.light_at(30.5, 12) == 1


def test_lamps_have_their_own_count():
    worlds = [Hall(far).world for far in ("!d", "!!", "dd")]
    strips = [images.opaque(SCREEN) for _ in worlds]
    for world, strip in zip(worlds, strips, strict=True):
        hud = Hud(world)
        hud.update(world, None, VIEW, 0)
        hud.speaking = False
        hud.draw(strip, world, None, VIEW, 0, {})
    assert len({strip.get_buffer().raw for strip in strips}) == 3


@pytest.mark.parametrize(
    ("cell", "mount", "end"),
    [
        ((8, 12), Mount.POST, 12),
        ((8, 7), Mount.POST, 12),
        ((8, 4), Mount.CHAIN, 1),
        ((2, 6), Mount.BRACKET, 1),
        ((14, 6), Mount.BRACKET, 16),
        ((2, 11), Mount.POST, 12),
    ],
)
def test_a_lamp_is_joined_to_whatever_is_near(cell, mount, end):
    terrain = level("\n".join(["#" * 17, *["#" + "." * 15 + "#"] * 11, "#" * 17])).terrain
    feet = cell[0] * TILE + TILE // 2, cell[1] * TILE
    assert mount_of(feet, terrain) == (mount, end * TILE)
