"""The pictures of the Laundry's toys keep to their rules."""

from collections import Counter
from itertools import pairwise

import pygame
import pytest
from pygame import Rect

from soapknights import Controls
from soapknights.devices import images
from soapknights.view.camera import Camera
from soapknights.view.cast import Cast
from soapknights.view.painters import Easel, paint, strips
from soapknights.view.painters.clothesline import hook_of
from soapknights.view.painters.gate import wound_gap
from soapknights.view.painters.wheel import paint_chains
from soapknights.view.particles import Particles
from soapknights.view.sounds import Machinery
from soapknights.view.toy_reactions import ToyReactions
from soapknights.world.terrain import TILE
from tests.scenes_in_text import find, scene, until

VIEW = Rect(0, 0, 640, 360)
PORTCULLIS = """
    ............
    ........G...
    ........G...
    ........G...
    .K..*...G..E
    ############
"""
HATCH = """
    ............
    ......{}...
    ............
    .K..*......E
    ############
"""


def covered(blits):
    mask = pygame.Mask(VIEW.size)
    for image, at in blits:
        mask.draw(pygame.mask.from_surface(image), at)
    return mask


def easel(world, view=VIEW, plucks=()):
    return Easel(world, view, world.tick, 0, {}, plucks)


def wound_and_left(world):
    """Spray the wheel for a second, and then wait until all is still."""
    for _ in range(60):
        yield world.step(Controls(shoot=True))
    while find(world, "Wheel").clip != "idle":
        yield world.step()


def test_a_wound_gate_moves_smoothly_and_is_shut_just_after_its_thud():
    world = scene(PORTCULLIS, links="*0>G0")
    gate, gaps = find(world, "Gate"), []
    for _ in wound_and_left(world):
        gaps.append(wound_gap(gate, world.tick))
        assert gaps[-1] == 0 or gate.clip != "thud" or gate.frame < 2
    assert (gaps[0], max(gaps), gaps[-1], gate.clip) == (0, gate.length, 0, "thud")
    assert max(abs(a - b) for a, b in pairwise(gaps)) <= 6


@pytest.mark.parametrize(
    "picture", [PORTCULLIS, HATCH.format("GGG"), HATCH.format("GGGG").replace("G...", "G..")]
)
def test_a_wound_gate_is_never_drawn_where_he_can_pass(picture):
    world = scene(picture, links="*0>G0", Wheel={"sink": 6.0})
    gate, seen = find(world, "Gate"), set()
    box = gate.box
    # The head and the posts of a portcullis stay, and so do a hatch's jambs.
    cells = [(x, box.y + 1) for x in range(box.x, box.right, TILE) if gate.hatch]
    cells += [(box.x + 2, y) for y in range(box.y + TILE, box.bottom, TILE)]
    for _ in wound_and_left(world):
        drawn = covered(paint(gate, easel(world)))
        for x, y in cells:
            if not world.terrain.solid_at(x, y):
                seen.add((x, y))
                way = pygame.Mask((TILE - (2 if gate.hatch else 5), TILE - 1), fill=True)
                assert not drawn.overlap(way, (x + 1, y))
    assert seen == set(cells)


def test_a_wheel_is_heard_for_as_long_as_it_moves_and_not_while_the_rules_stand_still():
    world = scene(PORTCULLIS, links="*0>G0")
    machinery, heard, ticks = Machinery(world), Counter(), []
    for _ in wound_and_left(world):
        for name, _at in machinery.beats():
            heard[name] += 1
            ticks.append(world.tick)
        assert not [*machinery.beats()]
    assert set(heard) == {"wheel_spin", "wheel_held", "wheel_unwind"}
    assert max(later - sooner for sooner, later in pairwise([*ticks, world.tick])) <= 40


def test_a_chain_shows_when_both_its_ends_are_out_of_view():
    rows = ["." * 150] * 4 + [".K.*" + "." * 143 + "G.E", "#" * 150]
    world = scene("\n".join(rows), links="*0>G0")
    view = VIEW.move(800, 0)
    boxes = [image.get_rect(topleft=at) for image, at in paint_chains(easel(world, view))]
    shown = [box.clip(view) for box in boxes if box.colliderect(view)]
    assert sum(box.width for box in shown) == view.width


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (1, 4), (2, 3), (7, 2)])
def test_a_sponge_of_any_size_is_drawn_on_its_box_and_through_a_wringing(columns, rows):
    lines = ["." * (columns + 4)] + [".." + "s" * columns + ".."] * rows
    lines[-1] = ".K" + "s" * columns + ".E"
    world = scene("\n".join([*lines, "#" * (columns + 4)]), Sponge={"soaked": True})
    sponge = find(world, "Sponge")
    for tick in range(40):
        drawn = covered(paint(sponge, easel(world)))
        assert drawn.get_at((sponge.box.centerx, sponge.box.bottom - 1))
        world.step(Controls(slash=tick == 1))
    body = drawn.connected_component(sponge.box.center).get_bounding_rects()[0]
    assert (sponge.rows, body.bottom) == (1, sponge.box.bottom + 1)
    assert sponge.box.inflate(8, 16).contains(body)


@pytest.mark.parametrize("end", [(30, 0), (30, 12), (30, -30), (8, 40), (8, -40)])
def test_a_slanted_strip_joins_its_two_points(end):
    rope = images.sprites("Clothesline")["rope"].frame()
    drawn = covered([strips.between(rope, (100, 100), (100 + end[0], 100 + end[1]))])
    for share in (0.05, 0.5, 0.95):
        assert drawn.get_at((100 + int(end[0] * share), 100 + int(end[1] * share)))


def test_a_line_dips_to_his_hanger_twangs_when_he_lets_go_and_comes_to_rest():
    rows = ["." * 36] * 2 + [
        "." + "_" * 34 + ".",
        *["." * 36] * 2,
        "..K" + "." * 32 + "E",
        "#" * 36,
    ]
    world = scene("\n".join(rows))
    cast = Cast(world)
    reactions = ToyReactions(world, Particles(), Camera(world), cast)
    line = find(world, "Clothesline")

    def top_after(ticks, x=None, **pressed):
        for _ in range(ticks):
            world.step(Controls(**pressed))
            reactions.update(world.tick)
        x = x or hook_of(world.knight)[0] - 12
        drawn = covered(paint(line, easel(world, plucks=cast.plucks.values())))
        return next(y for y in range(VIEW.height) if drawn.get_at((x, y))) - line.line.height(x)

    taut = top_after(0, 200)
    until(world, lambda: world.knight.line is not None, jump=True)
    assert top_after(50) > taut + 1
    x = world.knight.box.centerx
    top_after(1, jump=True, down=True)
    tops = [top_after(1, x) - taut for _ in range(40)]
    assert min(tops) < -2 and max(tops) > 2 and tops[-1] == 0
